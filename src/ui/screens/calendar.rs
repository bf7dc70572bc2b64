//! Draws the calendar screen: a month of days, above the games of the selected day.

use jiff::civil::Date;
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};

use super::{Chrome, View};
use crate::{
    app::{
        Point,
        screens::calendar::{CalendarScreen, Standing},
    },
    config::Action,
    games::{Kind, pool::MODES},
    ui::{
        layout::{centred, inside, to_u16},
        theme::Theme,
        widgets::{HELP, HOME, KeyHint, MenuRows, UP_DOWN, panel},
    },
};

const DAY_WIDTH: u16 = 7;
/// The games of a day are each mode of the letter pool, and the word search.
const GAMES: u16 = MODES.len() as u16 + 1;
/// The panel's height: its border, the names of the days, six weeks, a gap and the games.
const HEIGHT: u16 = 2 + 1 + 6 + 1 + GAMES;

impl View for CalendarScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let area = centred(area, 7 * DAY_WIDTH + 4, HEIGHT);
        let legend = Line::from(vec![" ".into(), Span::styled("●", theme.good), " counts  ○ played  + later ".into()]);
        let month_panel = panel(&self.day.strftime("%B %Y").to_string(), theme).title_bottom(legend.right_aligned());
        frame.render_widget(month_panel, area);
        let [month, games] = Layout::vertical([Constraint::Fill(1), Constraint::Length(GAMES)]).areas(inside(area));
        let width = (month.width / 7).min(DAY_WIDTH);
        let place = |column: i8, row: u16| {
            Rect::new(month.x + to_u16(column) * width, month.y + row, width, 1).intersection(month)
        };
        for (column, name) in (0..).zip(["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"]) {
            frame.render_widget(Span::styled(name, theme.faint), place(column, 0));
        }

        let first = self.day.first_of_month();
        let week_of = |day: Date| to_u16((day.day() - 1 + first.weekday().to_monday_zero_offset()) / 7);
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
            let mut line = Line::from(Span::styled(format!("{:>2}", day.day()), style));
            for kind in Kind::all() {
                let (filled, hollow) = kind.signs();
                line.extend(self.played.get(&(kind, day)).map(|standing| match standing {
                    Standing::Earned => Span::styled(filled.to_string(), theme.good),
                    Standing::Played => Span::raw(hollow.to_string()),
                    Standing::Late => Span::raw("+"),
                }));
            }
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
        let hints: &[KeyHint] = match self.is_choosing_game {
            true => &[(UP_DOWN, "game"), (&[Choose], "open"), HELP, (&[Back], "back")],
            false => {
                &[(&[Choose], "choose"), (&[Left, Up, Down, Right], "day"), (&[PageUp, PageDown], "month"), HELP, HOME]
            }
        };
        let about = "A day counts for your streak when one of its pools reaches Apprentice, or its word search is finished, \
                     without the answers, by the end of the next day. Each game has a sign, which is filled if it earned \
                     the day, and hollow if it was played but did not. A plus is a puzzle that was finished later.";
        Chrome { title: "Daily puzzles".to_owned(), ..Chrome::of_menu(hints, about) }
    }
}
