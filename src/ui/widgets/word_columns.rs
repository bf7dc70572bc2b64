//! The words to find.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::{Paragraph, StatefulWidget, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{Thumb, panel};
use crate::{
    app::parts::Scroll,
    game::SearchPlay,
    ui::{
        layout::{cells_of, padded},
        text::{fitted, hanging},
        theme::Theme,
    },
};

/// The columns of " ↘ r12 c20".
const PLACE_WIDTH: u16 = 11;

/// Words go in as many columns as it takes to show them all. Clues wrap in one.
pub(crate) struct WordColumns<'a> {
    pub(crate) play: &'a SearchPlay,
    pub(crate) shows_key: bool,
    pub(crate) theme: &'a Theme,
}

impl StatefulWidget for WordColumns<'_> {
    type State = Scroll;

    fn render(self, area: Rect, buffer: &mut Buffer, scroll: &mut Scroll) {
        let Self { play, shows_key, theme } = self;
        let (game, inside) = (&play.game, area.inner(Margin::new(1, 1)));
        panel(&game.counter(), theme).render(area, buffer);
        let inside = if inside.width >= 20 { padded(inside) } else { inside };
        let label = |word: usize| {
            let entry = &game.puzzle.entries[word];
            let as_clue = play.clues && entry.clue.is_some() && !shows_key && !game.is_found(word);
            if play.clues { format!("{}. {}", word + 1, entry.label(as_clue)) } else { entry.label(false) }
        };
        let labels: Vec<String> = (0..game.word_count()).map(label).collect();
        let widest = cells_of(labels.iter().map(|label| label.width()).max().unwrap_or(0)).min(inside.width);
        // Where the whole place does not fit, the key gives just the direction.
        let place_width = match shows_key {
            true if widest + 2 + PLACE_WIDTH <= inside.width => PLACE_WIDTH,
            true => 2,
            false => 0,
        };
        let text_width = widest.min(inside.width.saturating_sub(2 + place_width)).max(1);
        let column_width = 2 + text_width + place_width + 1;
        let wanted = game.word_count().div_ceil(usize::from(inside.height.max(1)));
        let columns = if play.clues { 1 } else { wanted.min(usize::from((inside.width + 1) / column_width)).max(1) };

        let item = |word: usize| {
            let (tick, style) = match (game.is_found(word), play.hint.is_some_and(|hint| hint.word == word)) {
                (true, _) => (Span::styled("✓ ", theme.good), theme.faint),
                (false, true) => (Span::styled("› ", theme.accent), theme.accent),
                (false, false) => (Span::raw("  "), if shows_key { theme.revealed(word) } else { theme.base }),
            };
            let place = game.puzzle.places[word];
            let place = format!(" {} r{:<2} c{}", place.direction.arrow(), place.row(), place.column());
            let place = String::from_iter(place.chars().take(place_width.into()));
            let lines = hanging(&labels[word], text_width, if play.clues { "   " } else { "" }).into_iter().enumerate();
            lines.map(move |(index, line)| {
                let (tick, place) = if index == 0 { (tick.clone(), place.as_str()) } else { (Span::raw("  "), "") };
                [
                    tick,
                    Span::styled(fitted(&line, text_width), style),
                    Span::styled(fitted(place, place_width + 1), theme.faint),
                ]
            })
        };
        let height = |word: usize| if labels[word].width() <= text_width.into() { 1 } else { item(word).count() };
        let rows = game.word_count().div_ceil(columns);
        let shown = scroll.fit(area.into(), inside.height.into(), (0..rows).map(height).sum());
        // Only what is in view is built: a list can have thousands of words.
        let (mut first_row, mut skipped) = (0, 0);
        while first_row < rows && skipped + height(first_row) <= shown.start {
            (first_row, skipped) = (first_row + 1, skipped + height(first_row));
        }
        let lines = (first_row..rows).flat_map(|row| {
            let beside: Vec<Span> = (row + rows..game.word_count()).step_by(rows).flat_map(item).flatten().collect();
            item(row).map(move |spans| Line::from([spans.to_vec(), beside.clone()].concat()))
        });
        Paragraph::new(Vec::from_iter(lines.skip(shown.start - skipped).take(shown.len()))).render(inside, buffer);
        Thumb::down(scroll, theme).render(area, buffer);
    }
}
