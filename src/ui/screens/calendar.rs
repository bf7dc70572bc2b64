//! A month of days, over the two games of the selected one.

use jiff::civil::Date;
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};

use super::{Chrome, View};
use crate::{
    app::{Point, screens::calendar::CalendarScreen},
    config::Action,
    game::Kind,
    ui::{
        layout::{cells_of, centred, inside},
        theme::Theme,
        widgets::{HELP, HOME, MenuRows, Offer, UP_DOWN, panel},
    },
};

const DAY_WIDTH: u16 = 6;
/// Its border, the names of the days, six weeks and the two games.
const HEIGHT: u16 = 2 + 1 + 6 + 3;

impl View for CalendarScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let area = centred(area, 7 * DAY_WIDTH + 4, HEIGHT);
        frame.render_widget(panel(&self.day.strftime("%B %Y").to_string(), theme), area);
        let [month, games] = Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(inside(area));
        let width = (month.width / 7).min(DAY_WIDTH);
        let place = |column: i8, row: u16| {
            Rect::new(month.x + cells_of(column) * width, month.y + row, width, 1).intersection(month)
        };
        for (column, name) in (0..).zip(["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"]) {
            frame.render_widget(Span::styled(name, theme.faint), place(column, 0));
        }

        let first = self.day.first_of_month();
        let week_of = |day: Date| cells_of((day.day() - 1 + first.weekday().to_monday_zero_offset()) / 7);
        // A very short window shows only the weeks up to the selected one.
        let hidden = (week_of(self.day) + 2).saturating_sub(month.height);
        self.days.0.clear();
        for day in first
            .series(jiff::Span::new().days(1))
            .take_while(|day| day.month() == first.month())
            .filter(|&day| week_of(day) >= hidden)
        {
            let style = match day {
                _ if day == self.day && !self.is_choosing_game => theme.cursor,
                _ if day == self.day || day == self.today => theme.accent.underlined(),
                _ if day > self.today => theme.faint,
                _ => theme.base,
            };
            let mark = |kind: Kind, sign: &'static str| {
                Span::styled(if self.finished.contains(&(kind, day)) { sign } else { "" }, theme.good)
            };
            let line = Line::from(vec![
                Span::styled(format!("{:>2}", day.day()), style),
                mark(Kind::POOL, "●"),
                mark(Kind::Search, "■"),
            ]);
            let place = place(day.weekday().to_monday_zero_offset(), 1 + week_of(day) - hidden);
            frame.render_widget(line, place);
            if day <= self.today {
                self.days.0.push((place.into(), day));
            }
        }
        frame.render_stateful_widget(MenuRows::new(theme).focused(self.is_choosing_game), games, &mut self.games);
        None
    }

    fn chrome(&self) -> Chrome {
        use Action::*;
        let offers: &[Offer] = match self.is_choosing_game {
            true => &[(UP_DOWN, "game"), (&[Choose], "open"), HELP, (&[Back], "back")],
            false => {
                &[(&[Choose], "choose"), (&[Left, Up, Down, Right], "day"), (&[PageUp, PageDown], "month"), HELP, HOME]
            }
        };
        let about = "● marks a day whose letter pool you finished, and ■ its word search. A missed day can be caught up, and still counts for your streak.";
        Chrome { title: "Daily puzzles".to_owned(), more: &[], ..Chrome::of_menu(offers, about) }
    }
}
