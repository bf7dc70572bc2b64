//! The first screen: a menu of the games and of everything around them.

use super::{
    Transition, Update,
    calendar::CalendarScreen,
    maker::MakerScreen,
    saved::{SavedScreen, give_up},
    settings::SettingsScreen,
    statistics::StatisticsScreen,
    topics::TopicsScreen,
};
use crate::{
    app::{
        Effect, Input, SavedGame, Shared, Start,
        parts::{Menu, Picked, Row},
    },
    config::Action,
    game::{Kind, daily},
    text::wording::counted,
};

pub(crate) struct HomeScreen {
    pub(crate) menu: Menu<Command>,
}

#[derive(Clone, Copy)]
pub(crate) enum Command {
    New(Kind),
    Daily(Kind),
    Resume(Kind, u64),
    Topics,
    Calendar,
    Maker,
    Saved,
    Statistics,
    Settings,
    Quit,
}

impl HomeScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { menu: Menu::new(rows(shared)) }
    }
}

impl Update for HomeScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        if let (Input::Action(Action::Discard) | Input::Confirmed(Action::Discard), Some(&Command::Resume(_, id))) =
            (&input, self.menu.key())
        {
            let transition = give_up(id, &input, shared);
            self.menu.set_rows(rows(shared));
            return transition;
        }
        // The date may have changed.
        self.menu.set_rows(rows(shared));
        let Some(Picked::Chosen(command)) = self.menu.update(&input) else { return Transition::Stay };
        match command {
            Command::New(kind) => Transition::NewGame(shared.usual_start(kind)),
            Command::Daily(kind) => Transition::Open(Start::Daily(kind, shared.today)),
            Command::Resume(_, id) => Transition::Open(Start::Resume(id)),
            Command::Topics => TopicsScreen::new(shared).into(),
            Command::Calendar => CalendarScreen::new(shared).into(),
            Command::Maker => MakerScreen::new(shared).into(),
            Command::Saved => SavedScreen::new(shared).into(),
            Command::Statistics => StatisticsScreen::new(shared).into(),
            Command::Settings => SettingsScreen::new(shared).into(),
            Command::Quit => Transition::Leave(Effect::Quit),
        }
    }

    fn another(&self, shared: &Shared) -> Start {
        shared.usual_start(match self.menu.key() {
            Some(&(Command::New(kind) | Command::Daily(kind) | Command::Resume(kind, _))) => kind,
            Some(Command::Topics) => Kind::Search,
            _ => Kind::Pool,
        })
    }
}

fn rows(shared: &Shared) -> Vec<Row<Command>> {
    let last = shared.kept.saved.last().map(|saved| &saved.game);
    let rows = [
        Some(Row::heading("Play")),
        last.map(|game| Row::new(Command::Resume(game.kind(), game.session.id), "Continue", game.name())),
        Some(game_row(Kind::Pool, "make words from tiles", shared)),
        Some(game_row(Kind::Search, "find words in a grid", shared)),
        Some(Row::new(Command::Topics, "Topics", "choose a word search")),
        Some(Row::new(Command::Maker, "Make a puzzle", "your words, to play or print")),
        Some(Row::heading("Today")),
        Some(daily_row(Kind::Pool, shared)),
        Some(daily_row(Kind::Search, shared)),
        Some(Row::new(Command::Calendar, "Calendar", "other days")),
        Some(Row::heading("More")),
        last.map(|_| Row::new(Command::Saved, "Saved games", counted(shared.kept.saved.len(), "game"))),
        Some(Row::new(Command::Statistics, "Statistics", "")),
        Some(Row::new(Command::Settings, "Settings", "")),
        Some(Row::new(Command::Quit, "Quit", "")),
    ];
    rows.into_iter().flatten().collect()
}

fn game_row(kind: Kind, about: &str, shared: &Shared) -> Row<Command> {
    match shared.last_played(kind) {
        Some(SavedGame { game, .. }) => {
            Row::new(Command::Resume(kind, game.session.id), kind.title(), format!("resume: {}", game.counter()))
        }
        None => Row::new(Command::New(kind), kind.title(), about),
    }
}

fn daily_row(kind: Kind, shared: &Shared) -> Row<Command> {
    let mut detail = shared.daily_state(kind, shared.today).unwrap_or_else(|| match kind {
        Kind::Pool => shared.today.strftime("%-d %B").to_string(),
        Kind::Search => daily::topic(shared.today).title.to_owned(),
    });
    if let streak @ 2.. = shared.statistics().tally(kind).streak {
        detail += &format!(" · streak {streak}");
    }
    Row::new(Command::Daily(kind), format!("Daily {kind}"), detail)
}
