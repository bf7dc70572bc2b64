//! Draws the menu of settings.

use ratatui::{Frame, layout::Rect};

use super::{Chrome, View};
use crate::{
    app::{Point, screens::settings::SettingsScreen},
    config::Action,
    ui::{
        theme::Theme,
        widgets::{HELP, HOME, MenuPanel, UP_DOWN},
    },
};

impl View for SettingsScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        frame.render_stateful_widget(
            MenuPanel::new("Settings", theme),
            MenuPanel::place(&self.menu, area),
            &mut self.menu,
        );
        None
    }

    fn chrome(&self) -> Chrome {
        Chrome::of_menu(
            &[(&[Action::Left, Action::Right], "change"), (UP_DOWN, "move"), HELP, HOME],
            "A change is written to the settings file at once, and holds from the next new game.",
        )
    }
}
