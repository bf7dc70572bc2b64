//! The screen on which a word search is played. This file moves the cursor and marks words with the keys. `pointer.rs`
//! handles the mouse, `typing.rs` a typed word, `entry.rs` a typed place, `answer_key.rs` the answer key, and
//! `transcript.rs` plain play.

mod answer_key;
mod entry;
mod pointer;
mod transcript;
mod typing;

use std::time::Duration;

pub(crate) use self::typing::WHERE_TO_TYPE;
use self::{pointer::Button, typing::Typing};
use super::{Behaviour, Transcript, finish::FinishScreen};
use crate::{
    app::{
        Command, Input, Mouse, Shared, Start, Transition,
        overlays::Question,
        parts::{EntryLine, GridView, Reveal, Status, Tone, WordPanel},
    },
    config::{Action, Context, Key},
    games::{
        Game, Play, Session,
        search::{MarkResult, SearchPlay},
    },
    puzzle::{Cell, Direction, Place, Puzzle},
    text::wording::shortened,
};

pub(crate) struct SearchScreen {
    pub(crate) session: Session,
    pub(crate) play: SearchPlay,
    pub(crate) grid: GridView,
    pub(crate) list: WordPanel,
    /// The line for typing a word's place, while it is open.
    pub(crate) entry: Option<EntryLine>,
    status: Option<Status>,
    button: Button,
    typing: Typing,
    /// The letters that the player has bound to actions, which therefore do not type.
    bound_letters: Vec<Key>,
}

impl SearchScreen {
    pub(super) fn new(session: Session, play: SearchPlay, shared: &Shared) -> Self {
        let mut grid = GridView::new(&play.game.puzzle);
        let mut list = WordPanel::default();
        list.refresh(&play, session.shows_key);
        grid.follow(play.cursor);
        let mut screen = Self {
            session,
            play,
            grid,
            list,
            entry: None,
            typing: Typing::default(),
            bound_letters: shared.settings.keys.letters_bound_in_a_search(),
            status: None,
            button: Button::Up,
        };
        if session.shows_key {
            screen.open_answer_key();
        }
        screen
    }

    pub(crate) fn game(&self) -> Game {
        Game { session: self.session, play: Play::Search(self.play.clone()) }
    }

    /// Returns the lines of cells to light up: the one that is being marked, or those that spell the typed letters.
    pub(crate) fn lit_lines(&self) -> Vec<Place> {
        match self.play.anchor {
            Some(anchor) => self.selection().or(anchor.line_to(anchor)).into_iter().collect(),
            None => self.typed_lines(),
        }
    }

    /// Returns the line from the marked end to the cursor, if it is straight.
    fn selection(&self) -> Option<Place> {
        self.play.anchor?.line_to(self.play.cursor)
    }

    /// Returns the message to show: the result of the last move, the marked letters, the hint, or how to type a place.
    pub(crate) fn message(&self) -> Option<Status> {
        let selected = self.selection().and_then(|line| self.play.game.puzzle.reading(line));
        let text = selected.map(|letters| format!("{letters}…")).or_else(|| self.play.hint_text());
        let text = text.or_else(|| self.entry.is_some().then(|| "Row, column and word, as in 12 7 comet".to_owned()));
        self.status.clone().or(text.map(|text| Status::new(Tone::Plain, text)))
    }

    fn move_to(&mut self, cell: Cell) {
        self.play.cursor = cell;
        self.grid.follow(cell);
        self.select_at_cursor();
        if self.play.anchor.is_some() {
            self.status = None;
        }
    }

    /// Moves the cursor or the list, if the action is one that does.
    fn navigate(&mut self, action: Action) {
        let page = self.grid.rows.distance(Action::PageDown).map_or(1, isize::unsigned_abs);
        if matches!(action, Action::PageUp | Action::PageDown | Action::ListUp | Action::ListDown) {
            self.update_list(&Input::Action(action));
        }
        let (direction, steps) = match action {
            Action::First => (Direction::W, usize::MAX),
            Action::Last => (Direction::E, usize::MAX),
            // Paging is for whatever does not fit. If that is only the list, the cursor stays.
            Action::PageUp | Action::PageDown if self.list.scroll.overflows() && !self.grid.rows.overflows() => return,
            Action::PageUp => (Direction::N, page),
            Action::PageDown => (Direction::S, page),
            _ => match direction_of(action) {
                Some(direction) => (direction, 1),
                None => return,
            },
        };
        let path = (1..=steps).map(|steps| self.play.cursor.moved(direction, steps));
        self.move_to(path.take_while(|&cell| self.play.game.puzzle.contains(cell)).last().unwrap_or(self.play.cursor));
    }

    /// Marks one end of a word at the cursor. Marking the same cell twice cancels the mark.
    fn mark(&mut self) {
        self.status = None;
        match self.play.anchor.take() {
            None => self.play.anchor = self.play.game.puzzle.at(self.play.cursor).map(|_| self.play.cursor),
            Some(anchor) if anchor != self.play.cursor => self.claim_between(anchor, self.play.cursor),
            Some(_) => {}
        }
    }

    fn claim_between(&mut self, one_end: Cell, other_end: Cell) {
        let mark = self.play.mark(one_end, other_end);
        self.status = Some(status_of(&mark, &self.play.game.puzzle));
        if let MarkResult::Found(word) = mark {
            self.list.refresh(&self.play, self.session.shows_key);
            self.list.selected = self.session.shows_key.then_some(word);
            self.list.reveal = Some(Reveal::StillToFind);
        }
    }

    fn hint(&mut self) {
        let before = self.play.hint;
        self.play.next_hint(self.list.selected);
        self.session.conduct.hints += usize::from(self.play.hint != before);
        self.cancel_selection();
        if let Some(hint) = self.play.hint {
            self.list.selected = self.list.selected.map(|_| hint.word);
            self.move_to(self.play.game.puzzle.places[hint.word].start);
            self.list.reveal = Some(Reveal::Word(hint.word));
        }
    }

    /// Saves the puzzle as a PDF. A printed answer key makes the game assisted, just as one on the screen does.
    fn print(&mut self, with_key: bool, shared: &mut Shared) -> Transition {
        self.session.conduct.assisted |= with_key;
        self.save_or_finish(shared);
        Transition::print(&self.play, with_key, shared)
    }

    fn cancel_selection(&mut self) {
        self.play.anchor = None;
        self.typing = Typing::default();
        self.status = None;
    }

    fn save_or_finish(&self, shared: &mut Shared) -> Transition {
        let game = self.game();
        if game.is_over() {
            return FinishScreen::new(self.session, self.play.clone(), shared).into();
        }
        shared.save(game);
        Transition::Stay
    }
}

impl Behaviour for SearchScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        // Any action or click ends the word that was being typed.
        let was_typing = self.typed().is_some();
        if matches!(input, Input::Action(_) | Input::Mouse(Mouse::Press, _)) {
            self.typing = Typing::default();
            self.status.take_if(|_| was_typing);
        }
        match (&input, &mut self.entry) {
            (Input::Action(Action::Submit), Some(entry)) => {
                let text = entry.take();
                self.entry = None;
                self.submit(&text);
                return self.save_or_finish(shared);
            }
            (Input::Action(Action::Back | Action::Hint | Action::Answers) | Input::Mouse(Mouse::Press, _), Some(_)) => {
                self.entry = None;
                if matches!(input, Input::Action(Action::Back)) {
                    return Transition::Stay;
                }
            }
            (_, Some(entry)) => {
                entry.update(&input);
                return Transition::Stay;
            }
            (_, None) => {}
        }
        match input {
            Input::Key(key) => self.type_key(key),
            Input::Paste(text) => self.type_text(&text),
            Input::Action(Action::Type) => self.open_entry(""),
            Input::Line(entry) => self.submit(&entry),
            Input::Mouse(mouse, point) => self.handle_mouse(mouse, point),
            Input::Action(Action::Mark) => self.mark(),
            Input::Action(Action::Hint) => self.hint(),
            Input::Action(Action::Print) if shared.settings.print.no_key => return self.print(false, shared),
            Input::Action(Action::Print) if self.session.can_be_spoiled() => return ask_about_the_key(),
            Input::Action(Action::Print) => return self.print(true, shared),
            Input::Command(Command::Print { with_key }) => return self.print(with_key, shared),
            Input::Action(Action::Back) if self.play.anchor.is_some() || was_typing => self.cancel_selection(),
            Input::Action(Action::Back) if self.session.shows_key => self.toggle_answer_key(),
            Input::Action(Action::Back) if self.list.selected.is_some() => self.list.selected = None,
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Answers) if self.session.can_be_spoiled() => return Transition::spoil(),
            Input::Action(Action::Answers) | Input::Command(Command::ShowAnswers) => self.toggle_answer_key(),
            Input::Action(action) => self.navigate(action),
            _ => return Transition::Stay,
        }
        self.save_or_finish(shared)
    }

    fn context(&self) -> Context {
        if self.entry.is_some() { Context::Typing } else { Context::Search }
    }

    fn takes_as_typing(&self, key: Key) -> bool {
        match key {
            _ if self.entry.is_some() => matches!(key, Key::Char(_) | Key::Home | Key::End),
            Key::Char(letter) if key.is_letter() => ![letter, letter.to_ascii_lowercase()]
                .iter()
                .any(|&letter| self.bound_letters.contains(&Key::Char(letter))),
            _ => self.continues_typing(key),
        }
    }

    fn unfinished_game(&self) -> Option<Game> {
        Some(self.game())
    }

    fn new_game_start(&self, shared: &Shared) -> Start {
        shared.another_like(&self.play)
    }

    fn transcript(&self, after: Option<&Input>) -> Transcript {
        self.transcript_after(after)
    }

    /// The clock stops while the grid is covered.
    fn next_tick(&self, is_covered: bool) -> Option<Duration> {
        (!is_covered).then(|| self.session.next_second())
    }

    fn tick(&mut self, time: Duration, is_covered: bool, shared: &mut Shared) -> Transition {
        if !is_covered && self.session.tick(time) { self.save_or_finish(shared) } else { Transition::Stay }
    }
}

fn ask_about_the_key() -> Transition {
    let print = |with_key| Command::Print { with_key };
    let text = "Save a PDF? With its answer key, this daily puzzle counts as assisted.";
    Question::new(text, [("Yes, the puzzle alone", print(false)), ("Yes, with its key", print(true))]).into()
}

fn direction_of(action: Action) -> Option<Direction> {
    match action {
        Action::Up => Some(Direction::N),
        Action::Down => Some(Direction::S),
        Action::Left => Some(Direction::W),
        Action::Right => Some(Direction::E),
        Action::UpLeft => Some(Direction::NW),
        Action::UpRight => Some(Direction::NE),
        Action::DownLeft => Some(Direction::SW),
        Action::DownRight => Some(Direction::SE),
        _ => None,
    }
}

fn status_of(mark: &MarkResult, puzzle: &Puzzle) -> Status {
    let name = |word: &usize| puzzle.entries[*word].in_capitals();
    match mark {
        MarkResult::Found(word) => Status::new(Tone::Good, format!("Found {}!", name(word))),
        MarkResult::FoundBefore(word) => Status::new(Tone::Plain, format!("{} was found earlier", name(word))),
        MarkResult::InsideAnother(word) => {
            Status::new(Tone::Plain, format!("{} also has a place of its own: find that", name(word)))
        }
        MarkResult::NotListed(letters) => {
            Status::new(Tone::Bad, format!("{} is not on the list", shortened(letters, 24)))
        }
        MarkResult::NotALine => Status::new(Tone::Bad, "Words lie in straight lines"),
    }
}
