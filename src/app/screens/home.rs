//! The home screen: a menu of the games and the other screens. It is always at the bottom of the stack.

use super::{
    Behaviour,
    calendar::CalendarScreen,
    maker::MakerScreen,
    saved::{SavedScreen, ask_to_give_up},
    settings::SettingsScreen,
    statistics::StatisticsScreen,
    topics::TopicsScreen,
};
use crate::{
    app::{
        Command, Effect, Input, Shared, Start, Transition,
        parts::{Menu, Picked, Row},
    },
    choice::cycled,
    config::Action,
    games::{Game, Kind},
    text::wording::counted,
};

pub(crate) struct HomeScreen {
    pub(crate) menu: Menu<HomeItem>,
}

#[derive(Clone, Copy)]
pub(crate) enum HomeItem {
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

impl Behaviour for HomeScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        match (&input, self.menu.key()) {
            (Input::Action(Action::Discard), Some(&HomeItem::Resume(_, id))) => return ask_to_give_up(id, shared),
            (&Input::Command(Command::GiveUp(id)), _) => shared.discard(id),
            _ => {}
        }
        // The date or the saved games may have changed.
        self.menu.set_rows(rows(shared));
        let item = match self.menu.update(&input) {
            Some(Picked::Chosen(item)) => item,
            Some(Picked::Stepped(_, by)) => {
                shared.choose_mode(cycled(shared.mode(), by));
                self.menu.set_rows(rows(shared));
                return Transition::Stay;
            }
            _ => return Transition::Stay,
        };
        if matches!(item, HomeItem::Topics | HomeItem::Maker) {
            shared.effects.push(Effect::Reload);
        }
        match item {
            HomeItem::New(kind) => Transition::NewGame(shared.usual_start(kind)),
            HomeItem::Daily(kind) => Transition::Open(Start::Daily(kind, shared.today)),
            HomeItem::Resume(_, id) => Transition::Open(Start::Resume(id)),
            HomeItem::Topics => TopicsScreen::new(shared).into(),
            HomeItem::Calendar => CalendarScreen::new(shared).into(),
            HomeItem::Maker => MakerScreen::new(shared).into(),
            HomeItem::Saved => SavedScreen::new(shared).into(),
            HomeItem::Statistics => StatisticsScreen::new(shared).into(),
            HomeItem::Settings => SettingsScreen::new(shared).into(),
            HomeItem::Quit => Transition::Leave(Effect::Quit),
        }
    }

    fn waits_below(&self) -> bool {
        true
    }

    /// Rebuilds the menu. Rows may have come or gone, so the selected one is found again by its label.
    fn resume(&mut self, shared: &mut Shared) {
        let label = self.menu.rows.get(self.menu.selected).map(|row| row.label.clone());
        self.menu.set_rows(rows(shared));
        let same = self.menu.rows.iter().position(|row| Some(&row.label) == label.as_ref());
        self.menu.select(same.unwrap_or(self.menu.selected));
    }

    /// Resets the selection, so that after a game it is on the first row, which continues the game if it is unfinished.
    fn notice_game(&mut self, _: &Game) {
        self.menu = Menu::new(Vec::new());
    }

    fn new_game_start(&self, shared: &Shared) -> Start {
        shared.usual_start(match self.menu.key() {
            Some(&(HomeItem::New(kind) | HomeItem::Daily(kind) | HomeItem::Resume(kind, _))) => kind,
            Some(HomeItem::Topics) => Kind::Search,
            _ => shared.usual_pool(),
        })
    }
}

fn rows(shared: &Shared) -> Vec<Row<HomeItem>> {
    let last = shared.data.saved.last();
    let games = Kind::GAMES.map(|game| game.in_mode(shared.mode()));
    let mut rows = vec![Row::heading("Play")];
    if let Some(game) = last {
        rows.push(Row::new(HomeItem::Resume(game.kind(), game.session.id), "Continue", game.name()));
    }
    rows.extend(games.map(|kind| game_row(kind, shared)));
    rows.push(Row::new(HomeItem::Topics, "Topics", "clues, shapes and messages too"));
    rows.push(Row::new(HomeItem::Maker, "Make a puzzle", "your words, to play or print"));

    rows.push(Row::heading("Today"));
    rows.extend(games.map(|kind| daily_row(kind, shared)));
    rows.push(Row::new(HomeItem::Calendar, "Calendar", "other days"));

    rows.push(Row::heading("More"));
    if last.is_some() {
        rows.push(Row::new(HomeItem::Saved, "Saved games", counted(shared.data.saved.len(), "game")));
    }
    rows.push(Row::new(HomeItem::Statistics, "Statistics", ""));
    rows.push(Row::new(HomeItem::Settings, "Settings", ""));
    rows.push(Row::new(HomeItem::Quit, "Quit", ""));
    rows
}

fn game_row(kind: Kind, shared: &Shared) -> Row<HomeItem> {
    let (item, detail) = match shared.last_played(kind) {
        Some(game) => (HomeItem::Resume(kind, game.session.id), format!("resume: {}", game.counter())),
        None => (HomeItem::New(kind), kind.about().to_owned()),
    };
    row_of(kind, item, kind.game().title().to_owned(), detail)
}

fn daily_row(kind: Kind, shared: &Shared) -> Row<HomeItem> {
    let mut detail = shared.daily_state(kind, shared.today);
    if let streak @ 2.. = shared.streak().current {
        detail += &format!(" · streak {streak}");
    }
    row_of(kind, HomeItem::Daily(kind), format!("Daily {}", kind.game()), detail)
}

/// A letter pool's row is also where its mode is chosen.
fn row_of(kind: Kind, item: HomeItem, label: String, detail: String) -> Row<HomeItem> {
    match kind {
        Kind::Pool(mode) => Row::variant(item, label, mode.to_string(), detail),
        Kind::Search => Row::new(item, label, detail),
    }
}
