//! The colour themes. Styles are named by what they mean, such as `good` or `faint`. Nothing relies on colour alone: a
//! text attribute or a sign makes the same distinction.

use ratatui::style::{Color, Style};

use crate::{
    app::parts::{COLOURS, Tone},
    config::ThemeName,
};

/// Quiet backgrounds for the words of a grid. They have about the same hues as a theme's inks.
const DARK_TINTS: [u8; COLOURS] = [22, 53, 23, 52, 58, 17, 239, 54, 237, 24];
const LIGHT_TINTS: [u8; COLOURS] = [194, 225, 195, 224, 187, 153, 252, 189, 151, 254];

/// What is known of the terminal.
#[derive(Clone, Copy)]
pub(crate) struct TerminalColours {
    /// Whether `NO_COLOR` is unset.
    pub(crate) has_colour: bool,
    /// A terminal that does not report its background is taken to be dark.
    pub(crate) background: Background,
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
    /// The one word in a grid that stands out from the rest.
    pub(super) bright: Style,
    /// The colours to write words in, if the theme has any.
    inks: Option<[u8; COLOURS]>,
    background: Background,
}

impl Theme {
    pub(super) fn named(name: ThemeName, background: Background) -> Self {
        use Color::*;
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
            bright: Style::new().reversed().bold(),
            inks: None,
            background: match name {
                ThemeName::Dark => Background::Dark,
                ThemeName::Light => Background::Light,
                ThemeName::Terminal | ThemeName::ColourBlind | ThemeName::None => background,
            },
        };
        let coloured = |accent, good, bad, selection: Style, inks| Self {
            accent: none.accent.fg(accent),
            good: none.good.fg(good),
            bad: none.bad.fg(bad),
            selection: selection.bold().underlined(),
            bright: on(16, 221).bold(),
            inks: Some(inks),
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
                let inks = [34, 170, 37, 203, 136, 33, 166, 99, 64, 168];
                coloured(LightBlue, Green, Red, Style::new().fg(White).bg(Blue), inks)
            }
            ThemeName::Dark => {
                let inks = [114, 176, 80, 210, 221, 111, 215, 141, 148, 218];
                fixed(on(253, 234), 245, 240)(coloured(Indexed(111), Indexed(114), Indexed(210), on(231, 25), inks))
            }
            ThemeName::Light => {
                let inks = [28, 127, 30, 160, 94, 26, 166, 56, 64, 161];
                fixed(on(235, 231), 243, 249)(coloured(Indexed(26), Indexed(28), Indexed(160), on(231, 26), inks))
            }
            // This theme sets blues against oranges, which every common kind of colour blindness tells apart.
            ThemeName::ColourBlind => {
                let inks = [32, 166, 133, 136, 69, 130, 244, 38, 172, 103];
                coloured(Indexed(32), Indexed(32), Indexed(166), on(231, 25), inks)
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

    /// The style of a word in a compact grid, if the theme has colours. It sets the colour of the letters as well as
    /// their background, so they can be read even if the terminal's own background was misjudged.
    pub(super) fn tint(&self, colour: usize) -> Option<Style> {
        let (letters, tints) = match self.background {
            Background::Dark => (253, DARK_TINTS),
            Background::Light => (235, LIGHT_TINTS),
        };
        self.inks.map(|_| Style::new().fg(Color::Indexed(letters)).bg(Color::Indexed(tints[colour])))
    }

    /// The colour to write a word in, in the list or in a roomy grid, if the theme has colours.
    pub(super) fn ink(&self, colour: usize) -> Option<Color> {
        self.inks.map(|inks| Color::Indexed(inks[colour]))
    }
}
