//! Styles, named by what they mean. Whatever colour tells apart, an attribute or a sign tells apart too.

use ratatui::style::{Color, Style};

use crate::{app::parts::Tone, config::ThemeName};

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
    /// Words take these in turn: first as ink, and then as a highlighter.
    words: Vec<(Color, Color)>,
}

impl Theme {
    pub(super) fn named(name: ThemeName) -> Self {
        use Color::*;
        let indexed =
            |pairs: &[(u8, u8)]| Vec::from_iter(pairs.iter().map(|&(ink, marker)| (Indexed(ink), Indexed(marker))));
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
            words: Vec::new(),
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
            ThemeName::None => Self { words: Vec::new(), ..none },
            // Yellow ink cannot be read on white, and the background here could be either.
            ThemeName::Terminal => {
                let inks = [Green, Magenta, Cyan, Red, LightBlue];
                let own = inks.into_iter().zip([LightGreen, LightMagenta, LightCyan, LightRed, LightYellow]);
                let words = own.chain(indexed(&[(166, 215), (99, 147), (100, 186), (168, 218), (66, 152)])).collect();
                coloured(LightBlue, Green, Red, Style::new().fg(White).bg(Blue), words)
            }
            ThemeName::Dark => {
                let words = indexed(&[114, 176, 80, 210, 186, 111, 215, 141, 148, 218].map(|colour| (colour, colour)));
                fixed(on(253, 234), 245, 240)(coloured(Indexed(111), Indexed(114), Indexed(210), on(231, 25), words))
            }
            ThemeName::Light => {
                let inks = [28, 127, 30, 160, 94, 26, 166, 56, 64, 161].into_iter();
                let words = indexed(&Vec::from_iter(inks.zip([157, 219, 159, 217, 229, 153, 223, 189, 192, 218])));
                fixed(on(235, 231), 243, 249)(coloured(Indexed(26), Indexed(28), Indexed(160), on(231, 26), words))
            }
            // Blues against oranges, which every common kind of colour blindness tells apart.
            ThemeName::ColourBlind => {
                let words = indexed(&[(32, 117), (166, 214), (133, 182), (136, 229)]);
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

    /// A word that the answer key shows.
    pub(super) fn revealed(&self, word: usize) -> Style {
        self.colours(word).map_or(self.strong, |(ink, _)| self.strong.fg(ink))
    }

    pub(super) fn found(&self, word: usize) -> Style {
        self.colours(word)
            .map_or(self.strong.underlined(), |(_, marker)| Style::new().fg(Color::Indexed(16)).bg(marker))
    }

    fn colours(&self, word: usize) -> Option<(Color, Color)> {
        self.words.get(word.checked_rem(self.words.len())?).copied()
    }
}
