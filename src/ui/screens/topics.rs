//! Draws the menu of topics, below the line that filters it.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Margin, Rect},
};

use super::{Chrome, View};
use crate::{
    app::{
        Point,
        screens::topics::{TopicItem, TopicsScreen},
    },
    config::Action,
    ui::{
        layout::centred,
        theme::Theme,
        widgets::{EntryField, HELP, HOME, KeyHint, MenuPanel, UP_DOWN},
    },
};

impl View for TopicsScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let [top, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(centred(area, 56, area.height));
        let field = EntryField { prompt: "Type to find: ", style_of: &|_| theme.strong };
        frame.render_stateful_widget(field, top.inner(Margin::new(2, 0)), &mut self.filter);
        frame.render_stateful_widget(MenuPanel::new("Topics", theme), list, &mut self.menu);
        self.filter.caret
    }

    fn chrome(&self) -> Chrome {
        use Action::*;
        let hints: &[KeyHint] = match self.menu.key() {
            Some(TopicItem::List(_)) => &[
                (&[Choose], "play"),
                (&[EditList], "edit"),
                (&[Print], "print"),
                (&[DeleteList], "delete"),
                HELP,
                HOME,
            ],
            Some(TopicItem::Topic(_)) => &[(&[Choose], "play"), (UP_DOWN, "move"), (&[Print], "print"), HELP, HOME],
            _ => &[(&[Left, Right], "change"), (UP_DOWN, "move"), HELP, HOME],
        };
        Chrome::of_menu(
            hints,
            "Each topic makes a new word search. In an exact one, all the letters left over spell a message. The level, size and kind chosen here last until you quit. A list of your own has the options that it was saved with.",
        )
    }
}
