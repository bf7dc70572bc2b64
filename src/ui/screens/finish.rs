//! The end of a word search: the solved grid, with the time and any message beside it.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
};

use super::{
    Chrome, View,
    ending::remarks,
    search::{grid_share, stage_size},
};
use crate::{
    app::{Point, screens::finish::FinishScreen},
    config::Action,
    text::wording::{clock, counted},
    ui::{
        layout::inside,
        text::wrapped,
        theme::Theme,
        widgets::{ARROWS, HELP, HOME, LetterGrid, Pane},
    },
};

impl View for FinishScreen {
    fn size(&self, window: Rect) -> (u16, u16) {
        stage_size(&self.play.game.puzzle, window)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let game = &self.play.game;
        let (pitch, grid_width) = grid_share(&game.puzzle, frame.area(), area);
        let grid_width = if area.width - grid_width >= 26 { grid_width } else { 0 };
        let [left, right] = Layout::horizontal([Constraint::Length(grid_width), Constraint::Fill(1)]).areas(area);
        let grid = LetterGrid { game, pitch, cursor: None, selection: None, shows_key: false, theme };
        frame.render_stateful_widget(grid, left, &mut self.grid);

        let width = inside(right).width;
        let time = clock(self.ending.game.session.elapsed.as_secs());
        let mut lines = wrapped("Puzzle complete!", width, theme.good);
        lines.extend(wrapped(
            &format!("You found {} in {time}.", counted(game.word_count(), "word")),
            width,
            theme.base,
        ));
        if let Some(message) = &game.puzzle.message {
            lines.extend(wrapped("The letters left over say:", width, theme.faint));
            lines.extend(wrapped(message, width, theme.accent));
        }
        lines.extend(remarks(&self.ending, width, theme));
        frame.render_stateful_widget(Pane::new(&game.counter(), lines, theme), right, &mut self.summary);
        None
    }

    fn chrome(&self) -> Chrome {
        let offers = [(&[Action::NewGame][..], "new game"), (&[Action::Print], "PDF"), HELP, HOME];
        Chrome::of_game(self.ending.game.clone(), &offers, ARROWS, "You have found every word.")
    }
}
