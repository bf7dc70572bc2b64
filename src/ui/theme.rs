//! The colour themes. Styles are named by what they mean, such as `good` or `faint`. Nothing relies on colour alone: a
//! text attribute or a sign makes the same distinction.

use ratatui::style::{Color, Style};

use crate::{
    app::parts::{COLOURS, Tone},
    config::ThemeName,
};

/// Highlighter colours on which black letters can be read, and which show on a dark or a light background.
const MARKERS: [u8; COLOURS] = [114, 176, 80, 210, 221, 111, 215, 141, 148, 218];

/// Quiet tints of about the same hues, on which the text's own colour can still be read.
const DARK_TINTS: [u8; COLOURS] = [22, 53, 23, 52, 58, 17, 239, 54, 237, 24];
const LIGHT_TINTS: [u8; COLOURS] = [194, 225, 195, 224, 229, 153, 223, 189, 193, 254];

/// What is known of the terminal.
#[derive(Clone, Copy)]
pub(crate) struct TerminalColours {
    /// Whether `NO_COLOR` is unset.
    pub(crate) has_colour: bool,
    /// `None` until the terminal has reported its background, which some never do.
    pub(crate) background: Option<Background>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Background {
    Dark,
    Light,
}

pub(super) struct Theme {
    pub(super) base: Style,
    pub(super) faint: Style,
    pub(super) border: Style,
    pub(super) strong: Style,
    pub(super) accent: Style,
    pub(super) good: Style,
    pub(super) bad: Style,
    /// The cursor in a grid, and the chosen row of a list.
    pub(super) cursor: Style,
    pub(super) selection: Style,
    /// The colours for the words of a grid. Each is an ink to write a word in, and a highlighter to draw over it.
    words: Option<[(Color, Color); COLOURS]>,
    /// The background, if it is known. A tint suits only one kind.
    background: Option<Background>,
}

impl Theme {
    pub(super) fn named(name: ThemeName, background: Option<Background>) -> Self {
        use Color::*;
        let indexed = |inks: [u8; COLOURS], markers: [u8; COLOURS]| {
            Some(std::array::from_fn(|at| (Indexed(inks[at]), Indexed(markers[at]))))
        };
        let on = |ink, paper| Style::new().fg(Indexed(ink)).bg(Indexed(paper));
        let none = Self {
            base: Style::new(),
            faint: Style::new().dim(),
            border: Style::new().dim(),
            strong: Style::new().bold(),
            accent: Style::new().bold(),
            good: Style::new().bold(),
            bad: Style::new().bold(),
            cursor: Style::new().reversed().bold(),
            selection: Style::new().reversed().dim().underlined(),
            words: None,
            background: match name {
                ThemeName::Dark => Some(Background::Dark),
                ThemeName::Light => Some(Background::Light),
                ThemeName::None => None,
                ThemeName::Terminal | ThemeName::ColourBlind => background,
            },
        };
        let coloured = |accent, good, bad, selection: Style, words| Self {
            accent: none.accent.fg(accent),
            good: none.good.fg(good),
            bad: none.bad.fg(bad),
            selection: selection.bold().underlined(),
            words,
            ..none
        };
        let fixed = |base, faint, border| {
            move |theme| Self {
                base,
                faint: Style::new().fg(Indexed(faint)),
                border: Style::new().fg(Indexed(border)),
                ..theme
            }
        };
        match name {
            ThemeName::None => none,
            // Yellow ink cannot be read on white, and the background here could be either.
            ThemeName::Terminal => {
                let words = indexed([34, 170, 37, 203, 136, 33, 166, 99, 64, 168], MARKERS);
                coloured(LightBlue, Green, Red, Style::new().fg(White).bg(Blue), words)
            }
            ThemeName::Dark => {
                let words = indexed(MARKERS, MARKERS);
                fixed(on(253, 234), 245, 240)(coloured(Indexed(111), Indexed(114), Indexed(210), on(231, 25), words))
            }
            ThemeName::Light => {
                let words = indexed([28, 127, 30, 160, 94, 26, 166, 56, 64, 161], MARKERS);
                fixed(on(235, 231), 243, 249)(coloured(Indexed(26), Indexed(28), Indexed(160), on(231, 26), words))
            }
            // This theme sets blues against oranges, which every common kind of colour blindness tells apart.
            ThemeName::ColourBlind => {
                let words = indexed(
                    [32, 166, 133, 136, 69, 130, 244, 38, 172, 103],
                    [117, 214, 182, 229, 69, 173, 252, 38, 222, 103],
                );
                coloured(Indexed(32), Indexed(32), Indexed(166), on(231, 25), words)
            }
        }
    }

    /// The cursor's style, for laying over text that has colours of its own.
    pub(super) fn highlight(&self) -> Style {
        self.cursor.fg(self.base.fg.unwrap_or(Color::Reset)).not_dim()
    }

    pub(super) fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Plain => self.strong,
        }
    }

    /// Returns the tint behind a found word of this colour, if the terminal's background is known.
    pub(super) fn tint(&self, colour: usize) -> Option<Color> {
        let tints = if self.background? == Background::Dark { DARK_TINTS } else { LIGHT_TINTS };
        Some(Color::Indexed(tints[colour]))
    }

    /// The ink and the highlighter of one of the words' colours, if the theme has any.
    pub(super) fn word(&self, colour: usize) -> Option<(Color, Color)> {
        self.words.map(|words| words[colour])
    }
}
