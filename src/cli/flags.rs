//! Applies the flags on top of the settings file, so that most commands need to read only the [`Settings`].
//!
//! Three kinds of flag are applied later. Grid flags are applied again over a saved list's options, which outrank the
//! settings. Print flags are set on the order. Flags that shape one letter pool are passed to the app with that game.

use super::{
    args::{CliCommand, GridArgs, PlainFlag, PoolArgs, ReadingArgs, SolveArgs},
    grid_flags::GridFlags,
};
use crate::{
    config::Settings,
    games::pool::{CLASSIC, PoolSettings},
    puzzle::{SearchSettings, Shape},
    words::Language,
};

impl CliCommand {
    pub(super) fn lay_over(&self, language: Option<Language>, settings: &mut Settings) {
        set(&mut settings.pool.language, &language);
        settings.search.language = language.or(settings.search.language);
        match self {
            Self::Pool(flags) => lay_pool(flags, &mut settings.pool),
            Self::Search { grid, plain: PlainFlag { plain } } => {
                settings.search = grid.given().over(settings.search.clone());
                set(&mut settings.search.plain, plain);
            }
            Self::Daily { mode, plain, game: _, date: _ } => {
                set(&mut settings.pool.mode, mode);
                lay_plain(plain, settings);
            }
            Self::Continue(plain) => lay_plain(plain, settings),
            Self::Make(flags) => {
                settings.search = flags.grid.given().over(settings.search.clone());
            }
            Self::Solve(SolveArgs::Pool { dictionary, spelling, .. }) => {
                set(&mut settings.pool.dictionary, dictionary);
                set(&mut settings.pool.spelling, spelling);
            }
            Self::Edit { reading, .. } | Self::Words { reading, .. } | Self::Solve(SolveArgs::Grid { reading, .. }) => {
                settings.search = reading.given().over(settings.search.clone());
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
    // `--trials` and `--draw` apply only to classic games, so either one overrides the mode in the settings.
    if trials.is_some() || draw.is_some() {
        pool.mode = &CLASSIC;
    }
    set(&mut pool.mode, mode);
    set(&mut pool.dictionary, dictionary);
    set(&mut pool.spelling, spelling);
    set(&mut pool.plain, plain);
}

impl GridArgs {
    /// Returns the options that these flags give, as a layer to put over the settings.
    pub(super) fn given(&self) -> SearchSettings {
        let GridFlags { size, level, directions, topic, pick, shape, message, exact, clues, secret } =
            self.flags.clone();
        let (level, topic, shape) = (level.first().copied(), topic.last().copied(), shape.map(Shape::from));
        SearchSettings {
            size,
            level,
            directions,
            topic,
            pick,
            shape,
            message,
            exact,
            clues,
            secret,
            ..self.reading.given()
        }
    }
}

impl ReadingArgs {
    pub(super) fn given(&self) -> SearchSettings {
        let Self { language, accents, skip_articles, .. } = *self;
        SearchSettings { language, accents, skip_articles, ..SearchSettings::default() }
    }
}

fn set<Setting, Flag: Clone + Into<Setting>>(setting: &mut Setting, flag: &Option<Flag>) {
    if let Some(value) = flag {
        *setting = value.clone().into();
    }
}
