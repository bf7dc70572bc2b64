//! Draws the words of a hoard, the mode in which every common word is to be found. They go shortest first, and each is
//! a row of dots until it is found.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::{PanelScrollbar, panel};
use crate::{
    app::parts::{Buttons, Scroll},
    games::pool::{PoolGame, PoolHint, length},
    text::wording::counted,
    ui::{
        layout::{inside, to_u16},
        text::masked,
        theme::Theme,
    },
    words::Offensive,
};

pub(crate) struct Blanks<'a> {
    pub(crate) game: &'a PoolGame,
    pub(crate) score: usize,
    pub(crate) hint: Option<&'a PoolHint>,
    /// A word to scroll to.
    pub(crate) in_view: Option<&'a str>,
    pub(crate) picked: Option<&'a str>,
    /// The widget records here where it drew each blank.
    pub(crate) buttons: &'a mut Buttons<String>,
    pub(crate) offensive: &'a Offensive,
    pub(crate) theme: &'a Theme,
}

enum BlankRow<'a> {
    Heading(String),
    Words(&'a [&'a str]),
}

impl StatefulWidget for Blanks<'_> {
    type State = Scroll;

    fn render(self, area: Rect, buffer: &mut Buffer, scroll: &mut Scroll) {
        let (game, room) = (self.game, inside(area));
        let common: Vec<_> = game.answers().common().collect();
        let mut extras: Vec<_> = game.bonus_finds().map(|find| find.word.as_str()).collect();
        extras.sort_unstable();
        let lengths = common.chunk_by(|a, b| length(a) == length(b)).rev();
        let mut groups: Vec<_> = lengths.map(|words| (counted(length(words[0]), "letter"), words)).collect();
        if !extras.is_empty() {
            groups.push(("Bonus words".to_owned(), &extras));
        }

        let mut rows = Vec::new();
        for (heading, words) in groups {
            let longest = words.iter().map(|word| length(word)).max().unwrap_or(0);
            rows.push(BlankRow::Heading(heading));
            rows.extend(words.chunks(((usize::from(room.width) + 1) / (longest + 1)).max(1)).map(BlankRow::Words));
        }
        // Where there is room to spare, a gap goes before each heading but the first.
        if 2 * rows.len() <= room.height.into() {
            let with_gap =
                |row| if let BlankRow::Heading(_) = row { vec![BlankRow::Words(&[]), row] } else { vec![row] };
            rows = rows.into_iter().flat_map(with_gap).skip(1).collect();
        }
        let holds = |row: &BlankRow, word: &str| matches!(row, BlankRow::Words(words) if words.contains(&word));
        if let Some(row) = self.in_view.and_then(|word| rows.iter().position(|row| holds(row, word))) {
            scroll.follow(row, 1);
        }
        // Only the rows in view are built: a large hoard has thousands of words.
        let shown = scroll.fit(area.into(), room.height.into(), rows.len());
        self.buttons.0.clear();
        for (row, line) in rows[shown.clone()].iter().zip(room.rows()) {
            let BlankRow::Words(words) = row else { continue };
            for (column, word) in words.iter().enumerate().filter(|(_, word)| !game.has_played(word)) {
                let place =
                    Rect { x: line.x + to_u16(column * (length(word) + 1)), width: to_u16(length(word)), ..line };
                self.buttons.0.push((place.intersection(line).into(), (*word).to_owned()));
            }
        }
        let lines = rows.drain(shown).map(|row| match row {
            BlankRow::Heading(heading) => Line::styled(heading, self.theme.accent.not_bold()),
            BlankRow::Words(words) => words.iter().flat_map(|word| [self.word(word), Span::raw(" ")]).collect(),
        });
        panel(&counted(self.score, "point"), self.theme).render(area, buffer);
        Paragraph::new(lines.into_iter().collect::<Vec<_>>()).render(room, buffer);
        PanelScrollbar::down(scroll, self.theme).render(area, buffer);
    }
}

impl Blanks<'_> {
    fn word(&self, word: &str) -> Span<'static> {
        let (game, theme) = (self.game, self.theme);
        if game.has_played(word) {
            let is_latest = game.finds().last().is_some_and(|find| find.word == word);
            return Span::styled(masked(word, self.offensive), if is_latest { theme.good } else { theme.base });
        }
        let hint = self.hint.filter(|hint| hint.word == word);
        let given = hint.map(PoolHint::start).unwrap_or_default();
        let style = match hint {
            _ if self.picked == Some(word) => theme.cursor,
            Some(_) => theme.accent.underlined(),
            None => theme.faint,
        };
        Span::styled(format!("{given:·<width$}", width = length(word)), style)
    }
}
