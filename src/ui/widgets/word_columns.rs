//! Draws the list of words or clues beside a word search.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{PanelScrollbar, panel};
use crate::{
    app::parts::{Reveal, WordItem, WordPanel},
    games::search::SearchPlay,
    text::wording::counted,
    ui::{
        layout::{inside, to_u16},
        text::{fitted, hanging},
        theme::Theme,
    },
};

/// The width of a word's place in the answer key, such as " ↘ r12 c20".
const PLACE_WIDTH: u16 = 11;
const TICK_WIDTH: u16 = 2;

/// Words go in as many columns as it takes to show them all, and clues wrap in one.
pub(crate) struct WordColumns<'a> {
    pub(crate) play: &'a SearchPlay,
    pub(crate) colours: &'a [usize],
    pub(crate) shows_key: bool,
    /// How many rows to leave empty at the bottom of the panel.
    pub(crate) spare_rows: u16,
    pub(crate) theme: &'a Theme,
}

impl WordColumns<'_> {
    fn wrapped(&self, label: &str, width: u16) -> Vec<String> {
        hanging(label, width, if self.play.game.puzzle.listing.is_words() { "" } else { "   " })
    }

    fn lines(&self, item: &WordItem, is_selected: bool, text_width: u16, place_width: u16) -> Vec<Line<'static>> {
        let theme = self.theme;
        let inked = theme.ink(self.colours[item.word]).map_or(theme.strong, |ink| theme.strong.fg(ink));
        let (tick, style) = match item.is_found {
            true => (Span::styled("✓ ", inked), theme.faint),
            false if self.play.hint.is_some_and(|hint| hint.word == item.word) => {
                (Span::styled("› ", theme.accent), theme.accent)
            }
            false => (Span::raw("  "), if self.shows_key { inked } else { theme.base }),
        };
        let style = if is_selected { theme.cursor } else { style };
        let lines = self.wrapped(&item.label, text_width).into_iter();
        let mut lines: Vec<_> = lines
            .map(|line| Line::from(vec![Span::raw("  "), Span::styled(fitted(&line, text_width), style)]))
            .collect();
        let place = self.play.game.puzzle.places[item.word];
        let place = format!(" {} r{:<2} c{}", place.direction.arrow(), place.row(), place.column());
        lines[0].spans[0] = tick;
        lines[0].push_span(Span::styled(place.chars().take(place_width.into()).collect::<String>(), theme.faint));
        lines
    }
}

impl StatefulWidget for WordColumns<'_> {
    type State = WordPanel;

    fn render(self, area: Rect, buffer: &mut Buffer, list: &mut WordPanel) {
        let counter = self.play.game.counter();
        let title = match self.shows_key {
            true if area.width >= 32 => format!("Answer key · {counter}"),
            true => "Answer key".to_owned(),
            false => counter,
        };
        panel(&title, self.theme).render(area, buffer);
        let mut room = if area.width >= 32 { inside(area) } else { area.inner(Margin::new(1, 1)) };
        room.height = room.height.saturating_sub(u16::from(list.secrets > 0) + self.spare_rows);

        let widest = to_u16(list.items.iter().map(|item| item.label.width()).max().unwrap_or(0)).min(room.width);
        let wanted = if !self.play.game.puzzle.listing.is_words() {
            1
        } else {
            to_u16(list.items.len().div_ceil(room.height.max(1).into())).max(1)
        };
        let has_places =
            self.shows_key && wanted.saturating_mul(TICK_WIDTH + widest + PLACE_WIDTH + 1) <= room.width + 1;
        let place_width = if has_places { PLACE_WIDTH } else { 0 };
        let text_width = widest.min(room.width.saturating_sub(TICK_WIDTH + place_width)).max(1);
        let column_width = TICK_WIDTH + text_width + place_width + 1;
        let columns = usize::from(wanted.min((room.width + 1) / column_width).max(1));
        let height = |item: &WordItem| {
            if item.label.width() <= text_width.into() { 1 } else { self.wrapped(&item.label, text_width).len() }
        };
        let total = list.items.iter().map(height).sum::<usize>().div_ceil(columns);
        let overflows = total > room.height.into();
        if !overflows {
            room.height = to_u16(total);
        }
        if list.secrets > 0 && area.height > 2 {
            let secrets = Line::styled(format!("+ {}", counted(list.secrets, "secret word")), self.theme.accent);
            secrets.render(Rect { y: room.bottom(), height: 1, ..room }, buffer);
        }
        let items = list.in_order(overflows);

        // Find each item's column and lines. A list that scrolls is filled row by row, to keep its first items on top.
        let mut next = 0;
        let mut places = Vec::new();
        for item in &items {
            let (column, top) = if overflows { (next % columns, next / columns) } else { (next / total, next % total) };
            places.push((column, top..top + height(item)));
            next += height(item);
        }
        let lines_of =
            |is_wanted: &dyn Fn(&&WordItem) -> bool| Some(places[items.iter().rposition(is_wanted)?].1.clone());
        let mut scroll = list.scroll;
        match list.reveal {
            Some(Reveal::Word(word)) => {
                if let Some(lines) = lines_of(&|item| item.word == word) {
                    scroll.follow(lines.start, lines.len());
                }
            }
            Some(Reveal::StillToFind) => {
                let end = lines_of(&|item| !item.is_found).map_or(0, |lines| lines.end);
                scroll.by(-(scroll.shown().end.saturating_sub(end) as isize));
            }
            None => {}
        }

        let shown = scroll.fit(area.into(), room.height.into(), total);
        let mut buttons = Vec::new();
        for (item, (column, lines)) in
            items.iter().zip(places).filter(|(_, (_, lines))| lines.start < shown.end && lines.end > shown.start)
        {
            let texts = self.lines(item, list.selected == Some(item.word), text_width, place_width);
            for (line, text) in lines.zip(texts).filter(|(line, _)| shown.contains(line)) {
                let place = Rect::new(
                    room.x + to_u16(column) * column_width,
                    room.y + to_u16(line - shown.start),
                    column_width,
                    1,
                )
                .intersection(room);
                text.render(place, buffer);
                buttons.push((place.into(), item.word));
            }
        }
        PanelScrollbar::down(&scroll, self.theme).render(area, buffer);
        list.scroll = scroll;
        list.buttons.0 = buttons;
        list.reveal = None;
    }
}
