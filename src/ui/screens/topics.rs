//! The menu of topics.

use ratatui::{Frame, layout::Rect};

use super::{Chrome, View};
use crate::{
    app::{Point, screens::topics::TopicsScreen},
    config::Action,
    ui::{
        theme::Theme,
        widgets::{HELP, HOME, MenuPanel, UP_DOWN},
    },
};

impl View for TopicsScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        frame.render_stateful_widget(
            MenuPanel::new("Topics", theme),
            MenuPanel::place(&self.menu, area),
            &mut self.menu,
        );
        None
    }

    fn chrome(&self) -> Chrome {
        Chrome::of_menu(
            &[(&[Action::Choose], "play"), (&[Action::Left, Action::Right], "change"), (UP_DOWN, "move"), HELP, HOME],
            "Each topic makes a new word search. The level and size chosen here last until you quit.",
        )
    }
}
