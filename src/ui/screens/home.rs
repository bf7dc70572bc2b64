//! The home screen: the name in tiles, over the menu.

use ratatui::{Frame, layout::Rect};

use super::{Chrome, View};
use crate::{
    app::{Point, parts::Buttons, screens::home::HomeScreen},
    config::Action,
    ui::{
        layout::cells_of,
        theme::Theme,
        widgets::{HELP, MenuPanel, Rack, Tiles, UP_DOWN},
    },
};

const NAME: &str = "WORDHOARD";

impl View for HomeScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let mut menu = MenuPanel::place(&self.menu, area);
        if area.height >= menu.height + 4 && area.width >= 45 {
            menu.y += 2;
            let rack = Rack::fitting(cells_of(NAME.len()), 45, 3);
            let banner = Rect { y: menu.y - 4, height: 3, ..menu };
            frame.render_stateful_widget(
                Tiles { letters: NAME, rack: &rack, used: &[], theme },
                banner,
                &mut Buttons::default(),
            );
        }
        frame.render_stateful_widget(MenuPanel::new("", theme), menu, &mut self.menu);
        None
    }

    fn chrome(&self) -> Chrome {
        Chrome::of_menu(
            &[
                (UP_DOWN, "move"),
                (&[Action::Choose], "choose"),
                (&[Action::NewGame], "new game"),
                HELP,
                (&[Action::Quit], "quit"),
            ],
            "Games are saved after every move, so you can leave at any time and come back.",
        )
    }
}
