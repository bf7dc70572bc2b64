//! Draws the board of a letter pool: the tiles, with the entry under them and whatever else there is room for.

use ratatui::{
    buffer::Buffer,
    layout::{Flex, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::{EntryField, Rack, RankBar, Tiles, TimeLeft, blocks::Blocks, countdown::Countdown, panel};
use crate::{
    app::{Point, parts::TileBoard},
    games::pool::PoolGame,
    ui::{
        layout::{centred, to_u16},
        text::{status_lines, wrapped},
        theme::Theme,
    },
};

const PROMPT: &str = "Enter word: ";
/// The entry line is centred for a word of this length, so that it does not creep sideways as one is typed.
const USUAL_ENTRY: usize = 7;
/// The rows reserved for a verdict, so that the tiles do not move when one appears.
const VERDICT_HEIGHT: u16 = 2;
/// The number of gaps: one each under the clock, the heading, the tiles, the entry and the message.
const GAPS: u16 = 5;
const WIDEST_GAP: u16 = 2;

pub(crate) struct BoardPanel<'a> {
    pub(crate) game: &'a PoolGame,
    pub(crate) heading: String,
    pub(crate) time_left: Option<TimeLeft>,
    pub(crate) hint: Option<String>,
    pub(crate) foot: Foot<'a>,
    pub(crate) theme: &'a Theme,
}

pub(crate) enum Foot<'a> {
    Rank(RankBar<'a>),
    Text(&'a str),
}

/// The height of each part, from the top. A part for which there is no room has 0.
struct Heights {
    time_left: u16,
    heading: u16,
    marks: u16,
    rack: Rack,
    note: u16,
    entry: u16,
    message: u16,
    foot: u16,
    gap: u16,
}

impl StatefulWidget for BoardPanel<'_> {
    type State = TileBoard;

    fn render(self, area: Rect, buffer: &mut Buffer, board: &mut TileBoard) {
        let Self { game, theme, .. } = self;
        // The border is dropped if the hint would otherwise be cut short.
        let mut room = area.inner(Margin::new(1, 1));
        if to_u16(self.hint_lines(room).len()) > self.room_for_message(room) {
            room = area;
        } else {
            panel("", theme).render(area, buffer);
        }
        let message = self.message(board, room);
        let heights = self.heights(to_u16(message.len()), room);
        let Heights { ref rack, gap, .. } = heights;
        let [time_left, _, heading, marks, _, tiles, note, _, entry, _, below, foot] = Layout::vertical([
            heights.time_left,
            heights.time_left.min(gap),
            heights.heading,
            heights.marks,
            gap,
            rack.height(),
            heights.note,
            gap,
            heights.entry,
            gap,
            heights.message,
            heights.foot,
        ])
        .flex(Flex::Center)
        .areas(room);

        if let Some(clock) = self.time_left {
            Countdown { time_left: clock, theme }.render(time_left, buffer);
        }
        Line::styled(self.heading.as_str(), theme.strong).centered().render(heading, buffer);
        self.trial_marks(marks.width).centered().render(marks, buffer);
        let (letters, used) = (game.letters().as_str(), game.letters().tiles_for(board.entry.text()));
        Tiles { letters, rack, used: &used, wave: board.cheer(), theme }.render(tiles, buffer, &mut board.tiles);
        if game.hides_a_word_of_every_tile() {
            Line::styled("One word uses every tile.", theme.faint).centered().render(note, buffer);
        }
        self.draw_entry(&used, entry, buffer, board);
        Paragraph::new(message).centered().render(below, buffer);
        match self.foot {
            Foot::Rank(bar) => bar.render(foot, buffer),
            Foot::Text(text) => {
                Paragraph::new(wrapped(text, text_width(foot), theme.faint)).centered().render(foot, buffer)
            }
        }
    }
}

impl BoardPanel<'_> {
    fn rack(&self, width: u16, height: u16) -> Rack {
        Rack::fitting(self.game.letters().as_str(), width, height)
    }

    fn hint_lines(&self, room: Rect) -> Vec<Line<'static>> {
        let wrap = |hint: &String| wrapped(hint, text_width(room), self.theme.accent.not_bold());
        self.hint.as_ref().map(wrap).unwrap_or_default()
    }

    /// Returns how many rows are left after the smallest tiles and the entry.
    fn room_for_message(&self, room: Rect) -> u16 {
        room.height.saturating_sub(self.rack(room.width, 0).height() + 1)
    }

    /// Returns the verdict and the hint. With room for only one, the verdict stays until the next word is begun.
    fn message(&self, board: &TileBoard, room: Rect) -> Vec<Line<'static>> {
        let lines_of = |status| status_lines(status, text_width(room), self.theme);
        let (verdict, hint) = (board.status.as_ref().map(lines_of).unwrap_or_default(), self.hint_lines(room));
        if hint.is_empty() || to_u16(verdict.len() + hint.len()) <= self.room_for_message(room) {
            [verdict, hint].concat()
        } else if verdict.is_empty() || board.is_typing() {
            hint
        } else {
            verdict
        }
    }

    /// Shares out the rows, starting with the parts that matter most.
    fn heights(&self, message_lines: u16, room: Rect) -> Heights {
        let (letters, is_race) = (self.game.letters().as_str(), self.time_left.is_some());
        let smallest_rack = self.rack(room.width, 0).height();
        let mut spare = Spare(self.room_for_message(room));
        let mut message = spare.take(message_lines.max(VERDICT_HEIGHT).min(spare.0));
        let mut time_left = spare.take_if(is_race, 1);
        let heading = spare.take(1);
        let mut foot = spare.take(1);

        // Large tiles come with a large entry and a large clock, or not at all.
        let for_rack = smallest_rack + spare.0;
        let with_large_tiles = if is_race { 2 * Blocks::HEIGHT } else { Blocks::HEIGHT };
        let mut rack = self.rack(room.width, for_rack.saturating_sub(with_large_tiles));
        if !rack.is_large() {
            rack = Rack::small(letters, room.width, for_rack);
        }
        spare.take(rack.height() - smallest_rack);
        let entry = 1 + spare.take_if(rack.is_large(), Blocks::HEIGHT - 1);
        foot += spare.take(1);
        let note = spare.take_if(self.game.has_a_word_of_every_tile(), 1);
        time_left += spare.take_if(time_left > 0, Blocks::HEIGHT);
        let marks = spare.take_if(self.game.rules().trials.is_some_and(|trials| trials <= room.width.into()), 1);

        // The last gap is part of the message, so that a long one can grow into it and move nothing.
        let air = spare.0 + message.saturating_sub(VERDICT_HEIGHT);
        let gap = (air / GAPS).min(spare.0 / (GAPS - 1)).min(WIDEST_GAP);
        message = message.max(VERDICT_HEIGHT.min(message) + gap);
        Heights { time_left, heading, marks, rack, note, entry, message, foot, gap }
    }

    fn draw_entry(&self, used: &[Option<usize>], area: Rect, buffer: &mut Buffer, board: &mut TileBoard) {
        // A letter that the pool lacks is marked before it can cost a trial.
        let style_of = &|at: usize| if used[at].is_some() { self.theme.strong } else { self.theme.bad.reversed() };
        let text = board.entry.text();
        let is_large = area.height >= Blocks::HEIGHT && Blocks::width(text) < area.width && Blocks::can_draw(text);
        if is_large && !text.is_empty() {
            let place = centred(area, Blocks::width(text), Blocks::HEIGHT);
            // A block letter would be unreadable in reverse video.
            let style_of = &|at: usize| if used[at].is_some() { self.theme.strong } else { self.theme.bad.dim() };
            Blocks { text, style_of }.render(place, buffer);
            let x = place.x + to_u16(board.entry.input.cursor()) * Blocks::WIDTH;
            board.entry.caret = Some(Point { x, y: place.bottom() - 1 });
        } else {
            let prompt = if PROMPT.len() + used.len() < text_width(area).into() { PROMPT } else { "" };
            let place = centred(area, prompt.len() + used.len().max(USUAL_ENTRY) + 1, 1);
            EntryField { prompt, style_of }.render(place, buffer, &mut board.entry);
        }
    }

    fn trial_marks(&self, width: u16) -> Line<'static> {
        let trials = self.game.rules().trials.unwrap_or(0);
        let is_spaced = 2 * trials <= width.into();
        let mark = |trial: usize| {
            let (sign, style) = match self.game.played().get(trial) {
                Some(trial) if trial.points > 0 => ("●", self.theme.good),
                Some(_) => ("✗", self.theme.bad),
                None => ("○", self.theme.faint),
            };
            Span::styled(if is_spaced && trial > 0 { format!(" {sign}") } else { sign.to_owned() }, style)
        };
        (0..trials).map(mark).collect()
    }
}

/// Rows that are not yet given to anything.
struct Spare(u16);

impl Spare {
    /// Takes this many rows, or none if there are too few. Returns how many it took.
    fn take(&mut self, rows: u16) -> u16 {
        let taken = if rows <= self.0 { rows } else { 0 };
        self.0 -= taken;
        taken
    }

    fn take_if(&mut self, is_wanted: bool, rows: u16) -> u16 {
        if is_wanted { self.take(rows) } else { 0 }
    }
}

fn text_width(room: Rect) -> u16 {
    room.width.saturating_sub(2)
}
