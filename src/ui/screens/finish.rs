//! Draws the end of a word search: the solved grid, with the time and any hidden message beside it.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::Line,
};

use super::{
    Chrome, View,
    ending::{copy_offer, remarks},
    search::{grid_share, stage_size},
};
use crate::{
    app::{Point, screens::finish::FinishScreen},
    config::Action,
    text::wording::{clock, counted},
    ui::{
        layout::{inside, to_u16},
        text::wrapped,
        theme::Theme,
        widgets::{HELP, HOME, LetterGrid, Pane, WordColumns},
    },
};

impl View for FinishScreen {
    fn size(&self, window: Rect) -> (u16, u16) {
        stage_size(&self.play.game.puzzle, window)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let game = &self.play.game;
        let (pitch, grid_width) = grid_share(&game.puzzle, frame.area(), area);
        let is_wide = area.width - grid_width >= 26;
        let width = inside(area).width - if is_wide { grid_width } else { 0 };
        let lines = self.summary_lines(width, theme);
        let height = Constraint::Length(to_u16(lines.len() + 2).min(area.height / 2));
        let (grid, summary, list) = if is_wide {
            let [left, right] = Layout::horizontal([Constraint::Length(grid_width), Constraint::Fill(1)]).areas(area);
            let [summary, list] = Layout::vertical([height, Constraint::Fill(1)]).areas(right);
            (left, summary, list)
        } else {
            let [summary, grid] = Layout::vertical([height, Constraint::Fill(1)]).areas(area);
            (grid, summary, Rect::ZERO)
        };
        let message = self.lit_message().to_vec();
        let solved = LetterGrid { picked: self.picked(), message: &message, ..LetterGrid::new(game, pitch, theme) };
        frame.render_stateful_widget(solved, grid, &mut self.grid);
        frame.render_stateful_widget(Pane::new("", lines, theme), summary, &mut self.summary);
        let words =
            WordColumns { play: &self.play, colours: &self.grid.colours, shows_key: false, spare_rows: 0, theme };
        frame.render_stateful_widget(words, list, &mut self.list);

        None
    }

    fn chrome(&self) -> Chrome {
        let mut hints: Vec<_> = copy_offer(&self.ending).into_iter().collect();
        hints.extend([(&[Action::NewGame][..], "new game"), (&[Action::Print], "PDF"), HELP, HOME]);
        Chrome::of_game(
            self.ending.game.clone(),
            &hints,
            &[Action::Up, Action::Down, Action::Left, Action::Right, Action::ListUp, Action::ListDown, Action::View],
            "You have found every word. Select one to pick out its stroke.",
        )
    }
}

impl FinishScreen {
    fn summary_lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let game = &self.play.game;
        let time = clock(self.ending.game.session.elapsed.as_secs());
        let mut lines = wrapped("★ Puzzle complete! ★", width, theme.good);
        lines.extend(wrapped(
            &format!("You found {} in {time}.", counted(game.word_count(), "word")),
            width,
            theme.base,
        ));
        let (is_within, comparison) = self.play.against_target(self.ending.game.session.elapsed.as_secs());
        lines.extend(wrapped(
            &format!("{comparison}."),
            width,
            if is_within { theme.good.not_bold() } else { theme.faint },
        ));
        if let Some(message) = &game.puzzle.message {
            lines.extend(wrapped("The letters left over say:", width, theme.faint));
            lines.extend(wrapped(message, width, theme.accent));
        }
        lines.extend(remarks(&self.ending, width, theme));
        lines.into_iter().map(Line::centered).collect()
    }
}
