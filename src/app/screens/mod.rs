//! The state and behaviour of each screen, one module to a screen.
//!
//! Each screen is a struct that implements [`Behaviour`]: it takes input, and returns a [`Transition`] that says where
//! to go next. The file of the same name under `ui/screens` draws it.

pub(crate) mod calendar;
pub(crate) mod file;
pub(crate) mod finish;
pub(crate) mod home;
pub(crate) mod maker;
pub(crate) mod overtime;
pub(crate) mod pool;
pub(crate) mod review;
pub(crate) mod saved;
pub(crate) mod search;
pub(crate) mod settings;
pub(crate) mod statistics;
pub(crate) mod topics;

use std::time::Duration;

use super::{
    Command, IfTaken, Input, Request, Shared, Start, Transition,
    overlays::{CommandMenu, Overlay, PrintForm, Question},
    parts::Status,
};
use crate::{
    config::{Context, Key},
    games::{Game, Play, pool::PoolPlay, search::SearchPlay},
    print::{
        Format,
        job::{Order, Words},
    },
    puzzle::{Puzzle, SearchSettings},
};

/// Generates the `Screen` enum, its two accessors, and a conversion from each screen to a `Transition`.
macro_rules! screens {
    ($($variant:ident($screen:ty)),+ $(,)?) => {
        pub(crate) enum Screen {
            $($variant(Box<$screen>)),+
        }

        $(impl From<$screen> for Transition {
            fn from(screen: $screen) -> Self {
                Self::Show(Screen::$variant(Box::new(screen)))
            }
        })+

        impl Screen {
            pub(crate) fn behaviour(&self) -> &dyn Behaviour {
                match self { $(Self::$variant(screen) => &**screen),+ }
            }

            pub(super) fn behaviour_mut(&mut self) -> &mut dyn Behaviour {
                match self { $(Self::$variant(screen) => &mut **screen),+ }
            }
        }
    };
}

screens! {
    Home(home::HomeScreen),
    Pool(pool::PoolScreen),
    Overtime(overtime::OvertimeScreen),
    Review(review::ReviewScreen),
    Search(search::SearchScreen),
    Finish(finish::FinishScreen),
    Topics(topics::TopicsScreen),
    Calendar(calendar::CalendarScreen),
    Maker(maker::MakerScreen),
    File(file::FileScreen),
    Saved(saved::SavedScreen),
    Statistics(statistics::StatisticsScreen),
    Settings(settings::SettingsScreen),
}

/// How a screen behaves. Most need only `update`.
pub(crate) trait Behaviour {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition;

    /// Does the work that typing has put off, so that a burst of keys pays for it only once.
    fn catch_up(&mut self, _shared: &mut Shared) {}

    /// Whether it waits below a screen that it opens, to be shown again on the way back. Otherwise it is replaced.
    fn waits_below(&self) -> bool {
        false
    }

    /// Called when another screen takes its place.
    fn leave(&mut self, _shared: &mut Shared) {}

    /// Called when the screen is shown again after waiting below another.
    fn resume(&mut self, _shared: &mut Shared) {}

    /// Called on a waiting screen when a game is opened above it.
    fn notice_game(&mut self, _game: &Game) {}

    /// Which of the keymap's keys are in force.
    fn context(&self) -> Context {
        Context::Menu
    }

    /// Whether a key is text here, whatever action it is bound to.
    fn takes_as_typing(&self, _key: Key) -> bool {
        false
    }

    /// Returns the current state of the unfinished game on this screen, if there is one.
    fn unfinished_game(&self) -> Option<Game> {
        None
    }

    /// Returns the game that the new-game key starts from this screen.
    fn new_game_start(&self, shared: &Shared) -> Start {
        shared.usual_start(shared.usual_pool())
    }

    /// How long until the screen changes by itself. `is_covered` says whether an overlay stands in front.
    fn next_tick(&self, _is_covered: bool) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _time: Duration, _is_covered: bool, _shared: &mut Shared) -> Transition {
        Transition::Stay
    }

    /// Returns what plain play prints after an input, or at the start for `None`.
    fn transcript(&self, _after: Option<&Input>) -> Transcript {
        Transcript::default()
    }
}

/// The entry that asks for a hint in plain play.
pub(crate) const HINT_ENTRY: &str = "?";

/// One turn of plain play.
#[derive(Default)]
pub(crate) struct Transcript {
    /// Advice for a person at a terminal, which is not part of the game's own output.
    pub(crate) tip: Option<String>,
    pub(crate) lines: Vec<String>,
    /// The prompt for the next entry, or `None` once the game is over.
    pub(crate) prompt: Option<&'static str>,
}

impl Transcript {
    /// Returns the last turn of a letter pool.
    fn last(verdict: Option<&Status>, play: &PoolPlay) -> Self {
        let ladder = play.ladder();
        let next = ladder.next_rank(&play.game).map(|next| format!(": {}", next.still_needed())).unwrap_or_default();
        let tip = Some(format!("{}{next}.", ladder.rank(play.game.score())));
        let lines = verdict.map(|verdict| verdict.text.clone()).into_iter().chain([play.game.total()]).collect();
        Self { tip, lines, prompt: None }
    }
}

impl Transition {
    /// Saves a game's puzzle as a PDF, under a name that no file has.
    fn print(play: &SearchPlay, with_key: bool, shared: &Shared) -> Self {
        let puzzle = &play.game.puzzle;
        let mut order = shared.settings.order(Words::Made(vec![Puzzle::clone(puzzle)]), Format::Pdf, puzzle.seed);
        // The puzzle is printed as it is played, whatever the settings would now make.
        order.search = SearchSettings::default();
        order.print.no_key = !with_key;
        let stem = format!("word-search-{}", puzzle.seed);
        Self::Wait(Request::Print { order: Box::new(order), stem, if_taken: IfTaken::Number })
    }

    fn print_form(order: Order, shared: &Shared) -> Self {
        Self::Cover(Overlay::Print(PrintForm::new(order, &shared.data.form_defaults)))
    }

    /// Asks before the answer key spoils a daily puzzle.
    fn spoil() -> Self {
        let text = "Show the answers? This daily puzzle is then assisted, and cannot earn its day.";
        Question::confirm(text, "Yes, show them", Command::ShowAnswers).cautious().into()
    }
}

impl From<Question> for Transition {
    fn from(question: Question) -> Self {
        Self::Cover(Overlay::Question(question))
    }
}

impl From<CommandMenu> for Transition {
    fn from(pick: CommandMenu) -> Self {
        Self::Cover(Overlay::Commands(pick))
    }
}

impl Screen {
    pub(super) fn home(shared: &mut Shared) -> Self {
        Self::Home(Box::new(home::HomeScreen::new(shared)))
    }

    /// Saves a game and returns its screen. A game that is already over gets its review or finish screen.
    pub(super) fn open(game: Game, shared: &mut Shared) -> Self {
        if !game.session.is_recorded {
            shared.save(game.clone());
        }
        match game.play.clone() {
            Play::Pool(play) if game.is_over() => {
                let ending = shared.finish(game);
                Self::Review(Box::new(review::ReviewScreen::new(ending, play.clone(), &play.game, shared)))
            }
            Play::Search(play) if game.is_over() => {
                Self::Finish(Box::new(finish::FinishScreen::new(game.session, play, shared)))
            }
            Play::Pool(play) => Self::Pool(Box::new(pool::PoolScreen::new(game.session, play, shared))),
            Play::Search(play) => Self::Search(Box::new(search::SearchScreen::new(game.session, play, shared))),
        }
    }
}
