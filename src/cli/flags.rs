//! The one place where flags are laid over the settings file. After this, commands read only the settings.

use super::args::{Command, GridArgs, ReadingArgs, SolveArgs};
use crate::{config::Settings, words::Language};

impl Command {
    pub(super) fn lay_over(&self, language: Option<Language>, settings: &mut Settings) {
        set(&mut settings.pool.language, &language);
        set(&mut settings.search.language, &language);
        match self {
            Self::Pool(flags) => {
                let pool = &mut settings.pool;
                set(&mut pool.size, &flags.size);
                set(&mut pool.trials, &flags.trials);
                set(&mut pool.draw, &flags.draw);
                set(&mut pool.time, &flags.time);
                set(&mut pool.plain, &flags.plain.plain);
                set(&mut pool.spelling, &flags.spelling);
                set(&mut pool.dictionary, &flags.dictionary);
            }
            Self::Search { grid, plain } => {
                lay_grid(grid, settings);
                set(&mut settings.search.plain, &plain.plain);
            }
            Self::Daily { plain, .. } | Self::Continue(plain) => {
                set(&mut settings.pool.plain, &plain.plain);
                set(&mut settings.search.plain, &plain.plain);
            }
            Self::Make(flags) => {
                lay_grid(&flags.grid, settings);
                let (print, flags) = (&mut settings.print, &flags.page);
                print.book = flags.book;
                set(&mut print.per_page, &flags.per_page);
                set(&mut print.keys_per_page, &flags.keys_per_page);
                set(&mut print.large_print, &flags.large_print);
                set(&mut print.paper, &flags.paper);
                set(&mut print.lowercase, &flags.lowercase);
                set(&mut print.no_key, &flags.no_key);
                set(&mut print.font, &flags.font);
            }
            Self::Solve(SolveArgs::Pool { dictionary, spelling, .. }) => {
                set(&mut settings.pool.dictionary, dictionary);
                set(&mut settings.pool.spelling, spelling);
            }
            Self::Words { reading, .. } | Self::Solve(SolveArgs::Grid { reading, .. }) => {
                lay_reading(reading, settings)
            }
            _ => {}
        }
    }
}

fn lay_grid(flags: &GridArgs, settings: &mut Settings) {
    lay_reading(&flags.reading, settings);
    let search = &mut settings.search;
    if let Some(&level) = flags.level.first() {
        search.set_level(level);
    }
    set(&mut search.size, &flags.size);
    set(&mut search.directions, &flags.directions);
    set(&mut search.topic, &flags.topic);
    set(&mut search.pick, &flags.pick);

    set(&mut search.shape, &flags.shape);
    set(&mut search.secret, &flags.secret);
    set(&mut search.clues, &flags.clues);
}

fn lay_reading(flags: &ReadingArgs, settings: &mut Settings) {
    set(&mut settings.search.accents, &flags.accents);
}

fn set<Setting, Flag: Clone + Into<Setting>>(setting: &mut Setting, flag: &Option<Flag>) {
    if let Some(value) = flag {
        *setting = value.clone().into();
    }
}
