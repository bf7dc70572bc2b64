//! Where flags are laid over the settings file. After this, commands read only the settings.
//! A saved list has options of its own, which come between the two.
//!
//! The flags of a game or a page are taken apart with no `..`, so a flag that is forgotten here does not compile.

use super::{
    args::{CliCommand, GridArgs, PageArgs, PlainFlag, PoolArgs, ReadingArgs, SolveArgs},
    grid_flags::GridFlags,
};
use crate::{
    config::Settings,
    games::pool::{CLASSIC, PoolSettings},
    print::PrintSettings,
    puzzle::{SearchSettings, Shape},
    terminal,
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
                lay_page(&flags.page, &mut settings.print);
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
    // A command that names one of classic's own flags means classic, whichever mode the settings have.
    if trials.is_some() || draw.is_some() {
        pool.mode = &CLASSIC;
    }
    set(&mut pool.mode, mode);
    set(&mut pool.dictionary, dictionary);
    set(&mut pool.spelling, spelling);
    set(&mut pool.plain, plain);
}

impl GridArgs {
    /// The options that these flags give, as a layer to lay over the settings.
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
