//! Draws the board of a letter pool that is over, while the player keeps looking for words.

use ratatui::{Frame, layout::Rect};

use super::{
    Chrome, View,
    pool::{LARGEST_SIZE, board_and_words},
};
use crate::{
    app::{Point, parts::Buttons, screens::overtime::OvertimeScreen},
    config::Action,
    games::pool::SidePanel,
    ui::{
        theme::Theme,
        widgets::{Blanks, BoardPanel, Foot, HELP, HOME, ScorePanel},
    },
};

impl View for OvertimeScreen {
    fn size(&self, _: Rect) -> (u16, u16) {
        LARGEST_SIZE
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let game = &self.play.game;
        let [board, words] = board_and_words(area, game);
        let offensive = &self.offensive;
        if game.rules().mode.goal.side_panel() == SidePanel::Blanks {
            let blanks = Blanks {
                game: &self.unscored,
                score: game.score(),
                hint: None,
                in_view: None,
                picked: None,
                buttons: &mut Buttons::default(),
                offensive,
                theme,
            };
            frame.render_stateful_widget(blanks, words, &mut self.words);
        } else {
            let score = ScorePanel { trials: game.played(), targets: &self.targets, offensive, theme };
            frame.render_stateful_widget(score, words, &mut self.words);
        }
        let foot = match self.unscored.finds().count() - game.finds().count() {
            0 => "Game over. Keep looking, for no score.".to_owned(),
            late => format!("Found since, for no score: {late}"),
        };
        let panel = BoardPanel {
            game: &self.unscored,
            heading: format!("{} · {}", game.total(), self.targets.ladder.rank(game.score())),
            time_left: None,
            hint: None,
            foot: Foot::Text(&foot),
            theme,
        };
        frame.render_stateful_widget(panel, board, &mut self.board);
        self.board.entry.caret
    }

    fn chrome(&self) -> Chrome {
        use Action::*;
        let submit = if self.board.is_typing() { "submit" } else { "see the review" };
        Chrome::of_game(
            self.ending.game.clone(),
            &[(&[Submit], submit), (&[Shuffle], "shuffle"), (&[NewGame], "new game"), HELP, HOME],
            &[Clear],
            "The game is over, and its score is kept. Find more words if you like, before the review shows them.",
        )
    }
}
