//! A test driver that plays the app from a script of keys. The tests of the layers above `app` use it too.

use std::time::Duration;

use jiff::civil::date;

use super::{
    App, Change, Effect, Ending, Event, Input, OpenedList, Preview, Printed, Reply, Request, Setup, Start, UserData,
    overlays::Overlay,
    parts::Menu,
    screens::{Screen, review::ReviewScreen, search::SearchScreen},
};
use crate::{
    cancel::CancelToken,
    config,
    config::Key,
    games::{Game, Play, pool::PoolPlay, search::SearchPlay},
    lists::WordList,
    print::{
        Format,
        job::{FontFiles, Job},
    },
    puzzle::{Cell, Puzzle, PuzzleFile, Recipe, WordSource},
    words::{Accents, Dictionary, Entry},
};

pub(crate) const WORDS: &str = include_str!("../../tests/fixtures/examples/search-words.txt");

pub(crate) const TERM_PLAN: &[u8] = include_bytes!("../../tests/fixtures/school/term-plan.xlsx");

pub(crate) struct Player {
    pub(crate) app: App,
    /// Every effect so far, except the slow work that the driver has done itself.
    pub(crate) effects: Vec<Effect>,
    /// Whether to leave deals and previews undone, as if they were still running.
    pub(crate) is_slow: bool,
}

impl Player {
    /// Starts at the home screen. `settings` is the text of the settings file.
    pub(crate) fn home(settings: &str) -> Self {
        Self::with_saved(settings, Vec::new())
    }

    pub(crate) fn with_saved(settings: &str, saved: Vec<Game>) -> Self {
        Self::with_data(settings, UserData { saved, ..UserData::default() })
    }

    pub(crate) fn with_data(settings: &str, data: UserData) -> Self {
        let app = App::new(Setup {
            settings: config::parse(settings, "".as_ref(), |_| {}).unwrap(),
            dictionary: Dictionary::built_in(),
            notes: Vec::new(),
            today: date(2026, 3, 14),
            // As in two real runs, new games must not draw the ids of saved ones.
            seed: 1 + data.saved.len() as u64,
            data,
        });
        Self { app, effects: Vec::new(), is_slow: false }
    }

    /// Starts in the reference letter pool.
    pub(crate) fn pool() -> Self {
        Self::home("").dealt("NRACXFLENY")
    }

    /// Starts in a word search of the reference list.
    pub(crate) fn search() -> Self {
        Self::home("").searching(WORDS)
    }

    /// Starts a letter pool in the mode that the settings give, as if these letters had been drawn by chance.
    pub(crate) fn dealt(self, letters: &str) -> Self {
        let mode = self.app.shared.settings.pool.mode;
        let mut player =
            self.started(Start::Pool { mode, flags: None, letters: Some(letters.parse().unwrap()), seed: None });
        let Screen::Pool(screen) = &mut player.app.screen else { panic!("no pool is shown") };
        screen.session.conduct.custom = false;
        if screen.is_face_down {
            player.keys("<enter>");
        }
        player
    }

    pub(crate) fn searching(self, words: &str) -> Self {
        let list = WordList::read(words.as_bytes(), Accents::Keep).unwrap();
        let settings = &self.app.shared.settings;
        let recipe = Recipe::new(WordSource::List(list), &settings.options(&settings.search));
        self.started(Start::Recipe { recipe: recipe.into(), seed: None })
    }

    pub(crate) fn started(mut self, start: Start) -> Self {
        self.app.start(start).unwrap();
        self.send(Event::Tick(Duration::ZERO));
        self
    }

    /// Sends one event, and then `InputDrained`, as happens before a frame is drawn.
    pub(crate) fn send(&mut self, event: Event) -> &mut Self {
        self.send_in_burst(event).send_in_burst(Event::InputDrained)
    }

    pub(crate) fn send_in_burst(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event) {
            match effect {
                Effect::Start(ticket, Request::Deal(new_game)) if !self.is_slow => {
                    self.send(Event::Reply(ticket, new_game.deal(&CancelToken::default())));
                }
                Effect::Start(ticket, Request::Preview(order)) if !self.is_slow => {
                    self.send(Event::Reply(
                        ticket,
                        Reply::Preview(Preview::of(*order, &CancelToken::default()).into()),
                    ));
                }
                effect => self.effects.push(effect),
            }
        }
        self
    }

    /// Answers the slow work that the app is waiting for.
    pub(crate) fn reply(&mut self, reply: Reply) -> &mut Self {
        let Some(&Overlay::Busy(ticket, _)) = self.app.overlays.last() else { panic!("nothing is waited for") };
        self.send(Event::Reply(ticket, reply))
    }

    /// The slow work that was asked for last.
    pub(crate) fn request(&self) -> Request {
        let request =
            |effect: &Effect| if let Effect::Start(_, request) = effect { Some(request.clone()) } else { None };
        self.effects.iter().rev().find_map(request).expect("nothing was asked for")
    }

    pub(crate) fn input(&mut self, input: Input) -> &mut Self {
        self.send(Event::Input(input))
    }

    /// Types `script`, in which a key's name stands in angle brackets: `car<enter>`.
    pub(crate) fn keys(&mut self, script: &str) -> &mut Self {
        for part in script.split_inclusive('>') {
            let (text, name) = part.split_once('<').map_or((part, None), |(text, name)| (text, name.strip_suffix('>')));
            for key in text.chars().map(Key::Char).chain(name.map(|name| name.parse().unwrap())) {
                self.send(Event::Key(key));
            }
        }
        self
    }

    /// Goes down a menu to the row with this label, and chooses it.
    pub(crate) fn choose(&mut self, label: &str) -> &mut Self {
        fn row_of<K>(menu: &Menu<K>, label: &str) -> usize {
            menu.rows.iter().filter(|row| row.key.is_some()).position(|row| row.label == label).unwrap()
        }
        let row = match &self.app.screen {
            Screen::Home(screen) => row_of(&screen.menu, label),
            Screen::Topics(screen) => row_of(&screen.menu, label),
            Screen::Settings(screen) => row_of(&screen.menu, label),
            _ => panic!("no menu is shown"),
        };
        self.keys("<home>").keys(&"<down>".repeat(row)).keys("<enter>")
    }

    pub(crate) fn walk_to(&mut self, cell: Cell) -> &mut Self {
        let cursor = self.search_screen().play.cursor;
        let steps =
            |from: usize, to: usize, back: &str, on: &str| if to < from { back } else { on }.repeat(from.abs_diff(to));
        self.keys(&steps(cursor.row, cell.row, "<up>", "<down>")).keys(&steps(
            cursor.column,
            cell.column,
            "<left>",
            "<right>",
        ))
    }

    pub(crate) fn ends_of(&self, word: usize) -> (Cell, Cell) {
        let place = self.search_play().game.puzzle.places[word];
        (place.start, place.end())
    }

    /// Marks a word with the keyboard.
    pub(crate) fn find(&mut self, word: usize) -> &mut Self {
        let (start, end) = self.ends_of(word);
        self.walk_to(start).keys(" ").walk_to(end).keys(" ")
    }

    pub(crate) fn find_all(&mut self) -> &mut Self {
        (0..self.search_play().game.word_count()).fold(self, Self::find)
    }

    /// The game on the screen, finished or not.
    pub(crate) fn game(&self) -> Game {
        self.ending().map_or_else(|| self.saved(), |ending| ending.game.clone())
    }

    pub(crate) fn saved(&self) -> Game {
        self.app.screen.behaviour().unfinished_game().expect("no game is being played")
    }

    pub(crate) fn ending(&self) -> Option<&Ending> {
        match &self.app.screen {
            Screen::Overtime(screen) => Some(&screen.ending),
            Screen::Review(screen) => Some(&screen.ending),
            Screen::Finish(screen) => Some(&screen.ending),
            _ => None,
        }
    }

    pub(crate) fn pool_play(&self) -> PoolPlay {
        let Play::Pool(play) = self.game().play else { panic!("no pool is shown") };
        play
    }

    pub(crate) fn search_play(&self) -> SearchPlay {
        let Play::Search(play) = self.game().play else { panic!("no word search is shown") };
        play
    }

    pub(crate) fn search_screen(&self) -> &SearchScreen {
        let Screen::Search(screen) = &self.app.screen else { panic!("no word search is being played") };
        screen
    }

    pub(crate) fn review(&self) -> &ReviewScreen {
        let Screen::Review(screen) = &self.app.screen else { panic!("no review is shown") };
        screen
    }

    /// Returns the game's latest message.
    pub(crate) fn message(&self) -> String {
        let status = match &self.app.screen {
            Screen::Pool(screen) => screen.board.status.clone(),
            Screen::Overtime(screen) => screen.board.status.clone(),
            Screen::Review(screen) => screen.last.clone(),
            _ => self.search_screen().message(),
        };
        status.map(|status| status.text).unwrap_or_default()
    }

    /// The titles and words of the puzzles that the print key would save.
    pub(crate) fn printed(&mut self) -> Vec<String> {
        let Request::Print { mut order, .. } = self.keys("<ctrl-p><enter>").request() else { panic!("not printed") };
        self.reply(Reply::Printed(Printed::default()));
        let mut json = Vec::new();
        order.format = Format::Json;
        let fonts = FontFiles { own: None, search: |_| Vec::new() };
        Job::new(*order).unwrap().run(&fonts, &mut json, &CancelToken::default(), || {}).unwrap();
        let summary = |puzzle: &Puzzle| {
            let words = puzzle.entries.iter().map(Entry::text).collect::<Vec<_>>().join(" ");
            format!("{}: {words}", puzzle.title.as_deref().unwrap_or_default())
        };
        PuzzleFile::read(str::from_utf8(&json).unwrap()).unwrap().iter().map(summary).collect()
    }

    /// Drops a file on the maker.
    pub(crate) fn drop_file(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        self.input(Input::Paste(format!("/lists/{name}"))).reply(Reply::File(OpenedList::new(name, bytes)))
    }

    /// Returns the changes that the app has asked to store so far.
    pub(crate) fn changes(&self) -> impl Iterator<Item = &Change> {
        self.effects.iter().filter_map(|effect| if let Effect::Store(change) = effect { Some(change) } else { None })
    }
}
