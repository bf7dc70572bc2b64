//! Draws the menu of saved games.

use ratatui::{Frame, layout::Rect};

use super::{Chrome, View};
use crate::{
    app::{Point, screens::saved::SavedScreen},
    config::Action,
    ui::{
        theme::Theme,
        widgets::{HELP, HOME, MenuPanel, UP_DOWN},
    },
};

impl View for SavedScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        frame.render_stateful_widget(
            MenuPanel::new("Saved games", theme),
            MenuPanel::place(&self.menu, area),
            &mut self.menu,
        );
        None
    }

    fn chrome(&self) -> Chrome {
        Chrome::of_menu(
            &[(&[Action::Choose], "play"), (&[Action::Discard], "give up"), (UP_DOWN, "move"), HELP, HOME],
            "These games are unfinished. Each goes on from where you left it.",
        )
    }
}
