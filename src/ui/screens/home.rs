//! Draws the home screen: the program's name in tiles, above the menu.

use ratatui::{Frame, layout::Rect};

use super::{Chrome, View};
use crate::{
    app::{Point, parts::Buttons, screens::home::HomeScreen},
    config::Action,
    ui::{
        layout::centred,
        theme::Theme,
        widgets::{HELP, MenuPanel, Rack, Tiles, UP_DOWN},
    },
};

const NAME: &str = "WORDHOARD";
/// The menu's width, which is enough for a mode with a result and a streak beside it.
const WIDTH: u16 = 67;

impl View for HomeScreen {
    fn size(&self, _: Rect) -> (u16, u16) {
        (120, 36)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let mut menu = centred(area, WIDTH, self.menu.rows.len() + 2);
        let rack = Rack::fitting(NAME, area.width, area.height.saturating_sub(menu.height + 1).min(6));
        if rack.height() >= 3 && rack.is_one_row() {
            menu.y += rack.height().div_ceil(2);
            let banner = Rect { y: menu.y.saturating_sub(rack.height() + 1), height: rack.height(), ..area };
            frame.render_stateful_widget(
                Tiles { letters: NAME, rack: &rack, used: &[], wave: None, theme },
                banner,
                &mut Buttons::default(),
            );
        }
        frame.render_stateful_widget(MenuPanel::new("", theme), menu, &mut self.menu);
        None
    }

    fn chrome(&self) -> Chrome {
        let mut offers = vec![(UP_DOWN, "move"), (&[Action::Choose], "choose")];
        if self.menu.can_step() {
            offers.push((&[Action::Left, Action::Right], "mode"));
        }
        offers.extend([(&[Action::NewGame][..], "new game"), HELP, (&[Action::Quit], "quit")]);
        let about = "The letter pool has several modes, and each one's help gives its rules. Games are saved after \
                     every move, so you can leave at any time.";
        Chrome::of_menu(&offers, about)
    }
}
