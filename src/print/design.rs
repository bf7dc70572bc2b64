//! A [`Design`] gathers everything that decides how pages look: the settings, the fonts and the details of a book. The
//! errors of printing are here too.

use std::io;

use super::{
    FontError, PrintSettings,
    fonts::Fonts,
    page::{Face, Legibility, Page, Pen, Shade},
    style::{SheetStyle, Side},
};
use crate::puzzle::{Level, Puzzle};

/// The smallest font size that counts as large print, in points.
const LARGE_PRINT: f32 = 16.0;

pub(crate) struct Design<'a> {
    pub(super) settings: PrintSettings,
    pub(super) style: SheetStyle,
    pub(super) fonts: Fonts<'a>,
    /// This is set if the pages are to be bound as a book.
    pub(super) book: Option<Imprint>,
    /// The title of the whole book or booklet.
    pub(crate) title: Option<String>,
    /// The levels of difficulty. If there are several, the puzzles take them in turn.
    pub(crate) levels: Vec<Level>,
}

/// Who made a book, and when. The author may be empty.
#[derive(Clone, Default)]
pub(crate) struct Imprint {
    pub(super) author: String,
    pub(super) year: i16,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum PrintError {
    #[error(transparent)]
    Font(#[from] FontError),
    #[error("large print needs letters of 16 points, and these would have {letters:.1}. {}", advice(*side))]
    NotLarge { letters: f32, side: usize },
    #[error(
        "the page has no room for all of a sheet. Use larger paper, fewer to a page, or a shorter title or message."
    )]
    Overfull,
    #[error("the picture would have {millions} million pixels, and the limit is 100 million. Lower --dpi.")]
    TooManyPixels { millions: usize },
    #[error(transparent)]
    Output(#[from] io::Error),
    #[error("it was cancelled.")]
    Stopped,
}

fn advice(side: usize) -> String {
    match side {
        0..2 => "Use larger paper, or fewer to a page.".to_owned(),
        _ => format!("--size {side} is the largest grid that can have them on this page."),
    }
}

impl<'a> Design<'a> {
    /// `font` is the contents of the font file that the settings name.
    pub(crate) fn new(settings: &PrintSettings, font: Option<&'a [u8]>) -> Result<Self, FontError> {
        let (style, fonts) = (SheetStyle::new(settings), Fonts::new(font)?);
        Ok(Self { settings: settings.clone(), style, fonts, book: None, title: None, levels: Vec::new() })
    }

    pub(super) fn author(&self) -> Option<&str> {
        self.book.as_ref().map(|book| book.author.as_str()).filter(|author| !author.is_empty())
    }

    /// The level of a puzzle, by its number from 1, if there are several levels.
    pub(super) fn level_of(&self, number: usize) -> Option<Level> {
        (self.levels.len() > 1).then(|| self.levels[(number - 1) % self.levels.len()])
    }

    pub(super) fn is_large_print(&self) -> bool {
        self.settings.large_print
    }

    /// The smallest font size allowed.
    pub(super) fn least_size(&self) -> f32 {
        if self.is_large_print() { LARGE_PRINT } else { 0.0 }
    }

    pub(super) fn pen(&self, face: Face, size: f32, shade: Shade) -> Pen {
        Pen { face, size: size.max(self.least_size()), shade }
    }

    /// How many sheets, or how many keys, share a page.
    pub(super) fn per_page(&self, side: Side) -> usize {
        let settings = &self.settings;
        match (side, settings.keys_per_page) {
            (Side::Sheet, _) => settings.per_page as usize,
            (Side::Key, Some(keys)) => keys as usize,
            (Side::Key, None) if self.book.is_some() && !settings.large_print => 4,
            (Side::Key, None) => 1,
        }
    }

    /// Sets centred text on as many lines as it needs, and returns the y coordinate below it.
    pub(super) fn paragraph(&self, page: &mut Page, text: &str, pen: Pen, top: f32) -> f32 {
        self.fonts.wrap(text, pen, page.width).iter().fold(top, |y, line| page.centred(line, pen, y))
    }

    /// The title of the whole printout: its own, or else one that all the puzzles share, or else the default.
    pub(super) fn title_of<'t>(&'t self, puzzles: &'t [Puzzle]) -> &'t str {
        let shared = puzzles
            .first()
            .and_then(|first| first.title.as_deref())
            .filter(|&title| puzzles.iter().all(|puzzle| puzzle.title.as_deref() == Some(title)));
        let language = puzzles.first().map(Puzzle::language).unwrap_or_default();
        self.title.as_deref().or(shared).unwrap_or(&language.labels().title)
    }

    /// Fails if large print was asked for and a grid's letters are too small for it.
    pub(super) fn check(&self, legibility: Legibility) -> Result<(), PrintError> {
        if legibility.letters < self.least_size() {
            return Err(PrintError::NotLarge { letters: legibility.letters, side: legibility.large_print_side });
        }
        Ok(())
    }
}
