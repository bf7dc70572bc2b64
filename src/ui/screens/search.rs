//! Draws the word search: the grid, with the words beside it.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::Line,
    widgets::Paragraph,
};

use super::{Chrome, View};
use crate::{
    app::{Point, screens::search::SearchScreen},
    config::Action,
    puzzle::Puzzle,
    ui::{
        layout::{inside, padded},
        text::{clipped, wrapped},
        theme::Theme,
        widgets::{EntryField, HELP, LetterGrid, Pitch, WordColumns, panel},
    },
};

/// The list's panel is squeezed to the first width before the grid has to scroll, and grows to the second.
const LIST_WIDTHS: (u16, u16) = (18, 48);
const USUAL_LIST_WIDTH: u16 = 33;
/// If the list is at least this wide, messages get a panel below it. Otherwise they get a row below the grid and list.
const WIDTH_FOR_MESSAGES: u16 = 30;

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
        let has_panel = area.width - grid_width >= WIDTH_FOR_MESSAGES && area.height >= 14;
        let [panels, row] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length((!has_panel).into())]).areas(area);
        let [left, right] = Layout::horizontal([Constraint::Length(grid_width), Constraint::Fill(1)]).areas(panels);
        let [right, below] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(if has_panel { 4 } else { 0 })]).areas(right);

        let selection = self.selection().or(self.play.anchor.and_then(|anchor| anchor.line_to(anchor)));
        let grid = LetterGrid {
            cursor: Some(self.play.cursor),
            selection,
            picked: self.list.selected,
            shows_key,
            ..LetterGrid::new(game, pitch, theme)
        };
        frame.render_stateful_widget(grid, left, &mut self.grid);
        let list = WordColumns { play: &self.play, colours: &self.grid.colours, shows_key, theme };
        frame.render_stateful_widget(list, right, &mut self.list);

        frame.render_widget(panel("", theme), below);
        let mut room = if has_panel { inside(below) } else { padded(row) };
        if let Some(entry) = &mut self.entry {
            frame.render_stateful_widget(
                EntryField { prompt: "› ", style_of: &|_| theme.strong },
                Rect { height: 1, ..room },
                entry,
            );
            room = Rect { y: room.y + 1, height: room.height - 1, ..room };
        }
        if let Some(message) = self.message() {
            let mut lines = wrapped(
                &message.text,
                room.width,
                if self.entry.is_some() { theme.faint } else { theme.tone(message.tone) },
            );
            if lines.len() > room.height.into() {
                lines = vec![Line::styled(clipped(&message.text, room.width), theme.tone(message.tone))];
            }
            frame.render_widget(Paragraph::new(lines), room);
        }
        self.entry.as_ref()?.caret
    }

    fn chrome(&self) -> Chrome {
        use Action::*;
        let about = "Find each word in the grid, and mark its two ends or drag along it. Or type the row and column of \
                     either end and then the word, as in 12 7 comet, or its compass direction, as in 12 7 se. \
                     Hints and the answer key make a game assisted, so it sets no record.";
        if self.entry.is_some() {
            return Chrome::of_game(
                self.game(),
                &[(&[Submit], "claim"), HELP, (&[Back], "close")],
                &[Erase, Clear],
                about,
            );
        }
        let back = match (self.play.anchor.is_some() || self.list.selected.is_some(), self.session.shows_key) {
            (true, _) => "cancel",
            (false, true) => "back",
            (false, false) => "home",
        };
        let offers = [
            (&[Mark][..], if self.play.anchor.is_some() { "other end" } else { "mark an end" }),
            (&[Type], "type a place"),
            (&[Answers], if self.session.shows_key { "hide answers" } else { "answers" }),
            (&[Hint], "hint"),
            (&[Print], "PDF"),
            HELP,
            (&[Back], back),
        ];
        let more = &[
            Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight, PageUp, PageDown, First, Last, ListUp,
            ListDown, Print,
        ];

        Chrome::of_game(self.game(), &offers, more, about)
    }
}
