//! Draws the home screen: the program's name in tiles, above the menu.

use ratatui::{Frame, layout::Rect};

use super::{Chrome, View};
use crate::{
    app::{Point, parts::Buttons, screens::home::HomeScreen},
    config::Action,
    text::wording::counted,
    ui::{
        layout::centred,
        theme::Theme,
        widgets::{HELP, MenuPanel, Rack, Tiles, UP_DOWN},
    },
};

const NAME: &str = "WORDHOARD";
/// The menu's width, which is enough for a topic with its twist.
const WIDTH: u16 = 66;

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
        let mut hints = vec![(UP_DOWN, "move"), (&[Action::Choose], "choose")];
        if self.menu.can_step() {
            hints.push((&[Action::Left, Action::Right], "mode"));
        }
        if self.can_share {
            hints.push((&[Action::Copy], "copy the day"));
        }
        hints.extend([(&[Action::NewGame][..], "new game"), HELP, (&[Action::Quit], "quit")]);
        let (tiles, trials) = (counted(self.classic.0, "tile"), counted(self.classic.1, "trial"));
        let about = format!(
            "The classic letter pool has {tiles} and {trials}, and its other modes are on the same row. A day counts for \
             your streak when a daily pool reaches Apprentice or the daily search is finished, without the answers. \
             Games are saved after every move, so you can leave at any time."
        );
        Chrome { more: &[Action::Discard], ..Chrome::of_menu(&hints, &about) }
    }
}
