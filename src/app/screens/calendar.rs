//! The calendar screen, which shows which daily puzzles have been played and opens those of past days.

use std::collections::HashMap;

use jiff::{Span, civil::Date};

use super::Behaviour;
use crate::{
    app::{
        Input, Shared, Start, Transition,
        parts::{Buttons, Menu, Picked, Row},
    },
    config::Action,
    games::{Kind, streak::is_in_time},
};

pub(crate) struct CalendarScreen {
    pub(crate) today: Date,
    pub(crate) day: Date,
    /// What has become of each daily puzzle that was played.
    pub(crate) played: HashMap<(Kind, Date), Standing>,
    pub(crate) days: Buttons<Date>,
    /// The games of the selected day.
    pub(crate) games: Menu<Kind>,
    /// Whether the keys go to the menu of games rather than to the days.
    pub(crate) is_choosing_game: bool,
}

/// What a daily puzzle has done for the streak. Of two plays of one puzzle, the later variant here is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// It was begun or finished, but has not earned its day.
    Played,
    /// It was finished too late to earn its day.
    Late,
    Earned,
}

/// Returns the standing of every daily puzzle in the history or among the saves.
fn standings(shared: &Shared) -> HashMap<(Kind, Date), Standing> {
    let standing = |has_earned: bool, is_late: bool| match (has_earned, is_late) {
        (true, _) => Standing::Earned,
        (false, true) => Standing::Late,
        (false, false) => Standing::Played,
    };
    let finished = shared.data.history.iter().filter_map(|record| {
        let (completion, day) = (record.completion, record.completion.daily?);
        Some(((record.kind(), day), standing(completion.earned, !is_in_time(day, completion.date))))
    });
    let open = shared.data.under_way().filter_map(|game| {
        Some(((game.kind(), game.session.daily?), standing(game.session.has_earned_its_day, false)))
    });
    let mut all: Vec<_> = finished.chain(open).collect();
    all.sort_by_key(|&(_, standing)| standing);
    all.into_iter().collect()
}

impl CalendarScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        let games = Menu::new(rows(shared.today, shared));
        Self {
            today: shared.today,
            day: shared.today,
            played: standings(shared),
            days: Buttons::default(),
            games,
            is_choosing_game: false,
        }
    }

    fn move_by(&mut self, action: Action) {
        let span = match action {
            Action::Left => Span::new().days(-1),
            Action::Right => Span::new().days(1),
            Action::Up => Span::new().weeks(-1),
            Action::Down => Span::new().weeks(1),
            Action::PageUp => Span::new().months(-1),
            Action::PageDown => Span::new().months(1),
            _ => return,
        };
        self.day = self.day.saturating_add(span).min(self.today);
    }
}

impl Behaviour for CalendarScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        match input {
            Input::Action(Action::Back) if !self.is_choosing_game => return Transition::Back,
            Input::Action(Action::Back) => self.is_choosing_game = false,
            Input::Action(Action::Choose) if !self.is_choosing_game => self.is_choosing_game = true,
            Input::Action(action) if !self.is_choosing_game => self.move_by(action),
            _ => {
                self.day = self.days.pressed(&input).unwrap_or(self.day);
                if let Some(Picked::Chosen(kind)) = self.games.update(&input) {
                    return Transition::Open(Start::Daily(kind, self.day));
                }
            }
        }
        self.games.set_rows(rows(self.day, shared));
        Transition::Stay
    }
}

fn rows(day: Date, shared: &Shared) -> Vec<Row<Kind>> {
    Kind::all()
        .map(|kind| Row::new(kind, format!("{} {}", kind.signs().0, kind.title()), shared.daily_state(kind, day)))
        .collect()
}
