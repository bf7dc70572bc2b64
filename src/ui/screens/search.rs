//! Draws the word search: the grid, with the words beside it.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::Paragraph,
};

use super::{Chrome, View};
use crate::{
    app::{
        Point,
        screens::search::{SearchScreen, WHERE_TO_TYPE},
    },
    config::Action,
    puzzle::Puzzle,
    ui::{
        layout::{padded, to_u16},
        text::{clipped, wrapped},
        theme::Theme,
        widgets::{Backdrop, EntryField, HELP, HOME, KeyHint, LetterGrid, Pitch, WordColumns},
    },
};

/// The list's panel is squeezed to the first width before the grid has to scroll, and grows to the second.
const LIST_WIDTHS: (u16, u16) = (18, 48);
const USUAL_LIST_WIDTH: u16 = 33;
/// If the list's panel is at least this wide, messages take its last rows. Otherwise they get one below the two panels.
const WIDTH_FOR_MESSAGES: u16 = 30;
const MESSAGE_ROWS: u16 = 3;

fn pitch_for(puzzle: &Puzzle, window: Rect) -> Pitch {
    Pitch::for_room(puzzle, (window.width.saturating_sub(USUAL_LIST_WIDTH), window.height.saturating_sub(2)))
}

pub(super) fn stage_size(puzzle: &Puzzle, window: Rect) -> (u16, u16) {
    let (width, height) = pitch_for(puzzle, window).panel_size(puzzle);
    (width + LIST_WIDTHS.1, (height + 2).max(24))
}

/// Returns how far apart the letters stand, and how many columns of `area` the grid's panel takes.
pub(super) fn grid_share(puzzle: &Puzzle, window: Rect, area: Rect) -> (Pitch, u16) {
    let pitch = pitch_for(puzzle, window);
    // The list takes what the grid leaves. Beside a grid that must scroll anyway, it keeps a share of the window.
    let least = LIST_WIDTHS.0.clamp(area.width / 4, area.width / 2).min(USUAL_LIST_WIDTH);
    (pitch, area.width - area.width.saturating_sub(pitch.panel_size(puzzle).0).clamp(least, LIST_WIDTHS.1))
}

impl View for SearchScreen {
    fn size(&self, window: Rect) -> (u16, u16) {
        stage_size(&self.play.game.puzzle, window)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let (game, shows_key) = (&self.play.game, self.session.shows_key);
        let (pitch, grid_width) = grid_share(&game.puzzle, frame.area(), area);
        let is_in_panel = area.width - grid_width >= WIDTH_FOR_MESSAGES && area.height >= 14;
        let [panels, _] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length((!is_in_panel).into())]).areas(area);
        let [left, right] = Layout::horizontal([Constraint::Length(grid_width), Constraint::Fill(1)]).areas(panels);

        let lit = self.lit_lines();
        let grid = LetterGrid {
            cursor: Some(self.play.cursor),
            lit: &lit,
            picked: self.list.selected,
            shows_key,
            ..LetterGrid::new(game, pitch, theme)
        };
        frame.render_stateful_widget(grid, left, &mut self.grid);
        let spare_rows = if is_in_panel { MESSAGE_ROWS } else { 0 };
        let list = WordColumns { play: &self.play, colours: &self.grid.colours, shows_key, spare_rows, theme };
        frame.render_stateful_widget(list, right, &mut self.list);

        let room = if is_in_panel { right.inner(Margin::new(1, 1)) } else { area };
        self.draw_messages(frame, room, is_in_panel, theme)
    }

    fn chrome(&self) -> Chrome {
        use Action::*;
        let about = "Move to either end of a word and type it. You can also mark its two ends, drag along it, or type \
                     its row, column and direction, as in 12 7 se. A game with a hint, or whose answers you have seen, \
                     sets no best.";
        if self.entry.is_some() {
            return Chrome::of_game(
                self.game(),
                &[(&[Submit], "claim"), HELP, (&[Back], "close")],
                &[Erase, Clear],
                about,
            );
        }
        let back = if self.list.selected.is_some() { (&[Back][..], "cancel") } else { HOME };
        let hints: &[KeyHint] = match self.play.anchor {
            _ if self.typed().is_some() => &[(&[Answers], "answers"), (&[Hint], "hint"), HELP, (&[Back], "clear")],
            Some(_) => &[(&[Mark], "other end"), HELP, (&[Back], "cancel")],
            None if self.session.shows_key => &[
                (&[ListUp, ListDown], "select a word"),
                (&[Answers], "hide answers"),
                (&[Print], "PDF"),
                HELP,
                (&[Back], "back"),
            ],
            None => &[
                (&[Left, Up, Down, Right], "move"),
                (&[Mark], "mark an end"),
                (&[Answers], "answers"),
                (&[Hint], "hint"),
                (&[Print], "PDF"),
                HELP,
                back,
            ],
        };
        let more = &[
            Up,
            Down,
            Left,
            Right,
            UpLeft,
            UpRight,
            DownLeft,
            DownRight,
            PageUp,
            PageDown,
            First,
            Last,
            ListUp,
            ListDown,
            Mark,
            Type,
            Hint,
            Answers,
            Print,
            Action::View,
        ];
        Chrome::of_game(self.game(), hints, more, about)
    }
}

impl SearchScreen {
    /// Draws the messages at the bottom of `room`, over whatever is there. A message is never cut short.
    fn draw_messages(&mut self, frame: &mut Frame, room: Rect, has_rows: bool, theme: &Theme) -> Option<Point> {
        let (mut lines, width) = (Vec::new(), padded(room).width);
        if let Some(message) = self.message() {
            let style = if self.entry.is_some() { theme.faint } else { theme.tone(message.tone) };
            lines = wrapped(&message.text, width, style);
        }
        if self.entry.is_some() {
            lines.push(Line::default());
        } else if let Some(typed) = self.typed() {
            lines.push(Line::styled(
                clipped(&format!("› {}", self.play.game.puzzle.language().upper(typed)), width),
                theme.strong,
            ));
        } else if let Some(word) = self.list.selected.filter(|_| self.session.shows_key) {
            lines.extend(place_lines(&self.play.game.puzzle, word, width, has_rows, theme));
        } else if lines.is_empty() && self.play.game.found().is_empty() {
            let is_clues = self.play.game.puzzle.shows_clues();
            let advice = if is_clues { "Type a clue's answer, then find it" } else { WHERE_TO_TYPE };
            lines = wrapped(advice, width, theme.faint);
        }
        let height = to_u16(lines.len()).min(room.height);
        let area = Rect { y: room.bottom() - height, height, ..room };
        frame.render_widget(Backdrop(theme), area);
        frame.render_widget(Paragraph::new(lines), padded(area));

        let entry = self.entry.as_mut()?;
        frame.render_stateful_widget(
            EntryField { prompt: "› ", style_of: &|_| theme.strong },
            padded(area).rows().next_back()?,
            entry,
        );
        entry.caret
    }
}

/// Says where a word is, as in "OTTER  row 11, column 12 ↖ up and left". The direction's name is left out if it would
/// need a row of its own and there is none to spare.
fn place_lines(puzzle: &Puzzle, word: usize, width: u16, has_rows: bool, theme: &Theme) -> Vec<Line<'static>> {
    let (place, way) = (puzzle.places[word], puzzle.places[word].direction.in_words());
    let name = Line::from(Span::styled(clipped(&puzzle.entries[word].in_capitals(), width), theme.bright));
    let start = format!("row {}, column {} {}", place.row(), place.column(), place.direction.arrow());
    let after_name = |text: String| Some(name.clone() + Span::raw(text)).filter(|line| line.width() <= width.into());
    match (after_name(format!("  {start} {way}")), after_name(format!("  {start}"))) {
        (Some(whole), _) => vec![whole],
        (None, Some(line)) if has_rows => vec![line, format!("reads {way}").into()],
        (None, Some(line)) => vec![line],
        (None, None) => vec![name, start.into()],
    }
}
