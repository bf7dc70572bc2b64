//! The word search's screen: the grid, with the words beside it.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::Span,
};
use unicode_width::UnicodeWidthStr;

use super::{Chrome, View};
use crate::{
    app::{Point, screens::search::SearchScreen},
    config::Action,
    search::Puzzle,
    ui::{
        layout::cells_of,
        text::clipped,
        theme::Theme,
        widgets::{ARROWS, Backdrop, HELP, LetterGrid, Pitch, WordColumns},
    },
};

/// The list's panel is squeezed to the first width before the grid has to scroll, and grows to the second.
const LIST_WIDTHS: (u16, u16) = (18, 44);
const USUAL_LIST_WIDTH: u16 = 33;

fn pitch_for(puzzle: &Puzzle, window: Rect) -> Pitch {
    Pitch::for_room(puzzle, (window.width.saturating_sub(USUAL_LIST_WIDTH), window.height.saturating_sub(3)))
}

pub(super) fn stage_size(puzzle: &Puzzle, window: Rect) -> (u16, u16) {
    let (width, height) = pitch_for(puzzle, window).panel_size(puzzle);
    ((width + 4 + LIST_WIDTHS.1).max(80), (height + 3).max(24))
}

/// How far apart the letters stand, and how many columns of `area` the grid's panel takes.
pub(super) fn grid_share(puzzle: &Puzzle, window: Rect, area: Rect) -> (Pitch, u16) {
    let pitch = pitch_for(puzzle, window);
    // The list takes what the grid leaves, and then the grid's margins too, up to its usual width.
    let beside_grid = area.width.saturating_sub(pitch.panel_size(puzzle).0);
    let list_width = beside_grid.saturating_sub(4).max(beside_grid.min(USUAL_LIST_WIDTH));
    // Beside a grid that must scroll anyway, it keeps a share of the window.
    let least = LIST_WIDTHS.0.clamp(area.width / 4, area.width / 2).min(USUAL_LIST_WIDTH);
    (pitch, area.width - list_width.clamp(least, LIST_WIDTHS.1))
}

impl View for SearchScreen {
    fn size(&self, window: Rect) -> (u16, u16) {
        stage_size(&self.play.game.puzzle, window)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let (game, shows_key) = (&self.play.game, self.shows_key);
        let (pitch, grid_width) = grid_share(&game.puzzle, frame.area(), area);
        // If the whole grid fits only without a row for messages, they are written on its border.
        let (width, height) = pitch.panel_size(&game.puzzle);
        let panels = Rect { height: area.height - u16::from(area.height != height || grid_width < width), ..area };
        let [left, right] = Layout::horizontal([Constraint::Length(grid_width), Constraint::Fill(1)]).areas(panels);
        let selection = self.selection().or(self.anchor.and_then(|anchor| anchor.line_to(anchor)));
        let grid = LetterGrid { game, pitch, cursor: Some(self.cursor), selection, shows_key, theme };
        frame.render_stateful_widget(grid, left, &mut self.grid);
        frame.render_stateful_widget(WordColumns { play: &self.play, shows_key, theme }, right, &mut self.list);

        if let Some(message) = self.message() {
            let text = format!(" {} ", clipped(&message.text, area.width - 4));
            let width = cells_of(text.width());
            let place = Rect::new(area.x + (grid_width.saturating_sub(width) / 2).max(1), area.bottom() - 1, width, 1);
            frame.render_widget(Backdrop(theme), place);
            frame.render_widget(Span::styled(text, theme.tone(message.tone)), place);
        }
        None
    }

    fn chrome(&self) -> Chrome {
        use Action::*;
        let back = match (self.anchor, self.shows_key) {
            (Some(_), _) => "cancel",
            (None, true) => "back",
            (None, false) => "home",
        };
        let offers = [
            (ARROWS, "move"),
            (&[Mark], if self.anchor.is_some() { "mark end" } else { "mark" }),
            (&[Answers], if self.shows_key { "hide answers" } else { "answers" }),
            (&[Hint], "hint"),
            (&[Print], "PDF"),
            HELP,
            (&[Back], back),
        ];
        let more = &[UpLeft, UpRight, DownLeft, DownRight, PageUp, PageDown, First, Last, ListUp, ListDown];
        let about = "Find each word in the grid, and mark its two ends in either order, or drag along it. Hints and \
                     the answer key make a game assisted, so it sets no record.";
        Chrome::of_game(self.game(), &offers, more, about)
    }
}
