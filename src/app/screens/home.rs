//! The home screen: a menu of the games and the other screens. It is always at the bottom of the stack.
//!
//! Its rows never move, so that a player can find each by habit.

use jiff::civil::Date;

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
        parts::{Menu, Picked, Row, Value},
    },
    choice::cycled,
    config::Action,
    games::{Game, Kind},
    text::wording::counted,
};

pub(crate) struct HomeScreen {
    pub(crate) menu: Menu<HomeItem>,
    /// The tiles and the trials of a new classic game, for the help.
    pub(crate) classic: (usize, usize),
    /// Whether any of today's puzzles has been played.
    pub(crate) can_share: bool,
    /// The game that was last opened from here: its kind, and its day if it is a daily puzzle.
    opened: Option<(Kind, Option<Date>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HomeItem {
    /// Resumes the last game of this kind, or starts one.
    Play(Kind),
    Daily(Kind),
    Topics,
    Calendar,
    Maker,
    Saved,
    Statistics,
    Settings,
    Quit,
}

impl HomeScreen {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let mut home = Self { menu: Menu::new(Vec::new()), classic: (0, 0), can_share: false, opened: None };
        home.refresh(shared);
        if let Some((kind, day)) = shared.data.latest_kind() {
            home.go_to_game(kind, day.is_some(), shared);
        }
        home
    }

    fn refresh(&mut self, shared: &Shared) {
        self.menu.set_rows(rows(shared));
        self.classic = (shared.settings.pool.size, shared.settings.pool.trials);
        self.can_share = Kind::all().any(|kind| {
            shared.daily_record(kind, shared.today).is_some() || shared.daily_under_way(kind, shared.today).is_some()
        });
    }

    /// Puts the cursor on a game's row, and turns the letter pool's row to that game's mode.
    fn go_to_game(&mut self, kind: Kind, is_daily: bool, shared: &mut Shared) {
        if let (Kind::Pool(mode), false) = (kind, is_daily) {
            shared.data.mode = Some(mode);
            self.refresh(shared);
        }
        let item = if is_daily { HomeItem::Daily(kind) } else { HomeItem::Play(kind) };
        self.menu.select(self.menu.rows.iter().position(|row| row.key == Some(item)).unwrap_or(0));
    }

    /// The id of the unfinished game that the selected row would resume.
    fn selected_game(&self, shared: &Shared) -> Option<u64> {
        let game = match *self.menu.key()? {
            HomeItem::Play(kind) => shared.last_played(kind),
            HomeItem::Daily(kind) => {
                shared.data.saved.iter().rfind(|game| Start::Daily(kind, shared.today).resumes(game))
            }
            _ => None,
        };
        game.map(|game| game.session.id)
    }
}

impl Behaviour for HomeScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        match (&input, self.selected_game(shared)) {
            (Input::Action(Action::Discard), Some(id)) => return ask_to_give_up(id, shared),
            (Input::Action(Action::Copy), _) => shared.copy_share(Some(shared.today)),
            (&Input::Command(Command::GiveUp(id)), _) => shared.discard(id),
            _ => {}
        }
        // The date or the saved games may have changed.
        self.refresh(shared);
        let item = match self.menu.update(&input) {
            Some(Picked::Chosen(item)) => item,
            Some(Picked::Stepped(_, by)) => {
                shared.choose_mode(cycled(shared.mode(), by));
                self.refresh(shared);
                return Transition::Stay;
            }
            _ => return Transition::Stay,
        };
        if matches!(item, HomeItem::Topics | HomeItem::Maker) {
            shared.effects.push(Effect::Reload);
        }
        match item {
            HomeItem::Play(kind) => match self.selected_game(shared) {
                Some(id) => Transition::Open(Start::Resume(id)),
                None => Transition::NewGame(shared.usual_start(kind)),
            },
            HomeItem::Daily(kind) => Transition::Open(Start::Daily(kind, shared.today)),
            HomeItem::Topics => TopicsScreen::new(shared).into(),
            HomeItem::Calendar => CalendarScreen::new(shared).into(),
            HomeItem::Maker => MakerScreen::new(shared).into(),
            HomeItem::Saved if shared.data.saved.is_empty() => Transition::Stay,
            HomeItem::Saved => SavedScreen::new(shared).into(),
            HomeItem::Statistics => StatisticsScreen::new(shared).into(),
            HomeItem::Settings => SettingsScreen::new(shared).into(),
            HomeItem::Quit => Transition::Leave(Effect::Quit),
        }
    }

    fn waits_below(&self) -> bool {
        true
    }

    /// After a puzzle of another day, the cursor stays on the calendar.
    fn resume(&mut self, shared: &mut Shared) {
        self.refresh(shared);
        if let Some((kind, day)) = self.opened.take().filter(|(_, day)| day.is_none_or(|day| day == shared.today)) {
            self.go_to_game(kind, day.is_some(), shared);
        }
    }

    fn notice_game(&mut self, game: &Game) {
        self.opened = Some((game.kind(), game.session.daily));
    }

    fn new_game_start(&self, shared: &Shared) -> Start {
        shared.usual_start(match self.menu.key() {
            Some(&(HomeItem::Play(kind) | HomeItem::Daily(kind))) => kind,
            Some(HomeItem::Topics) => Kind::Search,
            _ => shared.usual_pool(),
        })
    }
}

fn rows(shared: &Shared) -> Vec<Row<HomeItem>> {
    let mut rows = vec![Row::heading("Play")];
    rows.extend(Kind::GAMES.map(|game| play_row(game.in_mode(shared.mode()), shared)));
    rows.push(Row::new(HomeItem::Topics, "Topics", "choose the words and the kind of puzzle"));
    rows.push(Row::new(HomeItem::Maker, "Make a puzzle", "your words, to play or print"));

    rows.push(today_heading(shared));
    let daily_row =
        |kind| Row::new(HomeItem::Daily(kind), format!("Daily {kind}"), shared.daily_state(kind, shared.today));
    rows.extend(Kind::all().map(daily_row));
    rows.push(Row::new(HomeItem::Calendar, "Calendar", "other days"));

    let saved = match shared.data.saved.len() {
        0 => "none".to_owned(),
        games => counted(games, "game"),
    };
    rows.push(Row::heading("More"));
    rows.push(Row::new(HomeItem::Saved, "Saved games", saved));
    rows.push(Row::new(HomeItem::Statistics, "Statistics", ""));
    rows.push(Row::new(HomeItem::Settings, "Settings", ""));
    rows.push(Row::new(HomeItem::Quit, "Quit", ""));
    rows
}

/// The letter pool's row is also where its mode is chosen.
fn play_row(kind: Kind, shared: &Shared) -> Row<HomeItem> {
    let (item, label) = (HomeItem::Play(kind), kind.game().title());
    let detail = shared.last_played(kind).map_or(kind.about().to_owned(), |game| format!("resume: {}", game.counter()));
    match kind {
        Kind::Pool(mode) => Row::variant(item, label, mode.to_string(), detail),
        Kind::Search => Row::new(item, label, detail),
    }
}

/// The streak has a tick once today counts.
fn today_heading(shared: &Shared) -> Row<HomeItem> {
    let (today, streak) = (shared.today, shared.streak());
    let is_done = Kind::all().all(|kind| shared.daily_record(kind, today).is_some());
    let label = format!("{} · {}", if is_done { "Today is done" } else { "Today" }, today.strftime("%-d %B"));
    let detail = match streak.current {
        0 => String::new(),
        days if streak.counts(today) => format!("✓ {days}-day streak"),
        days => format!("{days}-day streak"),
    };
    Row { value: Value::Detail(detail), ..Row::heading(label) }
}
