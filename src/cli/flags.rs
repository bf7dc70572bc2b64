//! Where flags are laid over the settings file. After this, commands read only the settings.
//! A saved list has options of its own, which come between the two.
//!
//! The flags of a game or a page are taken apart with no `..`, so a flag that is forgotten here does not compile.

use std::mem;

use super::args::{CliCommand, GridArgs, PageArgs, PlainFlag, PoolArgs, ReadingArgs, SolveArgs};
use crate::{
    config::Settings,
    games::pool::{CLASSIC, PoolSettings},
    print::PrintSettings,
    puzzle::Spec,
    terminal,
    words::Language,
};

impl CliCommand {
    pub(super) fn lay_over(&self, language: Option<Language>, settings: &mut Settings) {
        set(&mut settings.pool.language, &language);
        set(&mut settings.search.language, &language);
        match self {
            Self::Pool(flags) => lay_pool(flags, &mut settings.pool),
            Self::Search { grid, plain: PlainFlag { plain } } => {
                lay_grid(grid, &mut settings.search);
                set(&mut settings.search.plain, plain);
            }
            Self::Daily { mode, plain, game: _, date: _ } => {
                set(&mut settings.pool.mode, mode);
                lay_plain(plain, settings);
            }
            Self::Continue(plain) => lay_plain(plain, settings),
            Self::Make(flags) => {
                lay_grid(&flags.grid, &mut settings.search);
                lay_page(&flags.page, &mut settings.print);
            }
            Self::Solve(SolveArgs::Pool { dictionary, spelling, .. }) => {
                set(&mut settings.pool.dictionary, dictionary);
                set(&mut settings.pool.spelling, spelling);
            }
            Self::Edit { reading, .. } | Self::Words { reading, .. } | Self::Solve(SolveArgs::Grid { reading, .. }) => {
                lay_reading(reading, &mut settings.search)
            }
            _ => {}
        }
    }
}

fn lay_plain(PlainFlag { plain }: &PlainFlag, settings: &mut Settings) {
    set(&mut settings.pool.plain, plain);
    set(&mut settings.search.plain, plain);
}

fn lay_pool(flags: &PoolArgs, pool: &mut PoolSettings) {
    let PoolArgs { mode, trials, draw, dictionary, spelling, plain: PlainFlag { plain }, .. } = flags;
    // A command that names one of classic's own flags means classic, whichever mode the settings have.
    if trials.is_some() || draw.is_some() {
        pool.mode = &CLASSIC;
    }
    set(&mut pool.mode, mode);
    set(&mut pool.dictionary, dictionary);
    set(&mut pool.spelling, spelling);
    set(&mut pool.plain, plain);
}

pub(super) fn lay_grid(flags: &GridArgs, spec: &mut Spec) {
    *spec = flags.spec.laid_over(mem::take(spec));
    lay_reading(&flags.reading, spec);
}

pub(super) fn lay_reading(flags: &ReadingArgs, spec: &mut Spec) {
    set(&mut spec.language, &flags.language);
    set(&mut spec.accents, &flags.accents);
    set(&mut spec.skip_articles, &flags.skip_articles);
}

fn lay_page(flags: &PageArgs, print: &mut PrintSettings) {
    let PageArgs {
        paper,
        per_page,
        keys_per_page,
        no_key,
        keys_apart,
        copies,
        large_print,
        lowercase,
        font,
        dpi,
        crop,
        book,
        author,
    } = flags;
    set(&mut print.paper, paper);
    set(&mut print.per_page, per_page);
    set(&mut print.keys_per_page, keys_per_page);
    set(&mut print.no_key, no_key);
    set(&mut print.keys_apart, keys_apart);
    set(&mut print.copies, copies);
    set(&mut print.large_print, large_print);
    set(&mut print.lowercase, lowercase);
    set(&mut print.font, font);
    set(&mut print.dpi, dpi);
    set(&mut print.crop, crop);
    print.book = *book;
    print.author = author.clone().filter(|author| !author.is_empty());
    if *book {
        print.year = terminal::today().year();
    }
}

fn set<Setting, Flag: Clone + Into<Setting>>(setting: &mut Setting, flag: &Option<Flag>) {
    if let Some(value) = flag {
        *setting = value.clone().into();
    }
}
