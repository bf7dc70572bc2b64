//! A word search being played.

use std::{mem, time::Duration};

use super::{Transition, Update, finish::FinishScreen};
use crate::{
    app::{
        Bookmark, Input, Mouse, Point, SavedGame, Shared, Start,
        parts::{GridView, Scroll, Status, Tone},
    },
    config::{Action, Context},
    game::{Game, Play, SearchPlay, Session},
    search::{Cell, Direction, Mark, Place, Puzzle},
    text::wording::shortened,
};

pub(crate) struct SearchScreen {
    pub(crate) session: Session,
    pub(crate) play: SearchPlay,
    pub(crate) cursor: Cell,
    /// The end that has been marked.
    pub(crate) anchor: Option<Cell>,
    pub(crate) shows_key: bool,
    pub(crate) grid: GridView,
    pub(crate) list: Scroll,
    status: Option<Status>,
    button: Button,
}

/// The mouse button, as far as the grid is concerned.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    Up,
    Down,
    /// It has moved to another cell while down.
    Dragging,
}

impl SearchScreen {
    pub(super) fn new(session: Session, play: SearchPlay, bookmark: &Bookmark) -> Self {
        let &Bookmark { cursor, anchor, shows_key, .. } = bookmark;
        let mut grid = GridView::default();
        grid.follow(cursor);
        Self {
            session,
            play,
            cursor,
            anchor,
            shows_key,
            grid,
            list: Scroll::default(),
            status: None,
            button: Button::Up,
        }
    }

    pub(crate) fn game(&self) -> Game {
        Game { session: self.session, play: Play::Search(self.play.clone()) }
    }

    /// From the marked end to the cursor, while that is a straight line.
    pub(crate) fn selection(&self) -> Option<Place> {
        self.anchor?.line_to(self.cursor)
    }

    /// The line under the grid: what the last mark came to, the letters being selected, or the hint.
    pub(crate) fn message(&self) -> Option<Status> {
        let selected = self.selection().and_then(|line| self.play.game.puzzle.reading(line));
        let text = selected.map(|letters| format!("{letters}…")).or_else(|| self.play.hint_text());
        self.status.clone().or(text.map(|text| Status::new(Tone::Plain, text)))
    }

    fn move_to(&mut self, cell: Cell) {
        self.cursor = cell;
        self.grid.follow(cell);
        if self.anchor.is_some() {
            self.status = None;
        }
    }

    /// Moves the cursor or the list, if the action is one that does.
    fn steer(&mut self, action: Action) {
        let page = self.grid.rows.distance(Action::PageDown).map_or(1, isize::unsigned_abs);
        if matches!(action, Action::PageUp | Action::PageDown | Action::ListUp | Action::ListDown) {
            self.list.update(&Input::Action(action));
        }
        let (direction, steps) = match action {
            Action::Up => (Direction::N, 1),
            Action::Down => (Direction::S, 1),
            Action::Left => (Direction::W, 1),
            Action::Right => (Direction::E, 1),
            Action::UpLeft => (Direction::NW, 1),
            Action::UpRight => (Direction::NE, 1),
            Action::DownLeft => (Direction::SW, 1),
            Action::DownRight => (Direction::SE, 1),
            Action::First => (Direction::W, usize::MAX),
            Action::Last => (Direction::E, usize::MAX),
            // Paging is for whatever does not fit. If that is only the list, the cursor stays.
            Action::PageUp | Action::PageDown if self.list.overflows() && !self.grid.rows.overflows() => return,
            Action::PageUp => (Direction::N, page),
            Action::PageDown => (Direction::S, page),
            _ => return,
        };
        let path = (1..=steps).map(|steps| self.cursor.moved(direction, steps));
        self.move_to(path.take_while(|&cell| self.play.game.puzzle.contains(cell)).last().unwrap_or(self.cursor));
    }

    /// Marks one end at the cursor, or the other. Marking the same cell twice lets go.
    fn mark(&mut self) {
        self.status = None;
        match self.anchor.take() {
            None => self.anchor = self.play.game.puzzle.at(self.cursor).map(|_| self.cursor),
            Some(anchor) if anchor != self.cursor => {
                let mark = self.play.mark(anchor, self.cursor);
                self.status = Some(status_of(&mark, &self.play.game.puzzle));
            }
            Some(_) => {}
        }
    }

    fn point(&mut self, mouse: Mouse, point: Point) {
        self.grid.wheel(mouse, point);
        self.list.update(&Input::Mouse(mouse, point));
        match (mouse, self.grid.cell_at(point)) {
            (Mouse::Press, Some(cell)) => {
                self.grid.hold_still();
                self.cursor = cell;
                self.mark();
                self.button = Button::Down;
            }
            // Some terminals report no motion between the press and the release.
            (Mouse::Drag | Mouse::Release, Some(cell)) => self.drag(cell),
            _ => {}
        }
        if mouse == Mouse::Release && mem::replace(&mut self.button, Button::Up) == Button::Dragging {
            self.mark();
        }
    }

    fn drag(&mut self, cell: Cell) {
        // Whatever the press did with an old mark, a drag starts where the button went down.
        if self.button == Button::Down && cell != self.cursor {
            self.anchor = Some(self.cursor);
            self.status = None;
            self.button = Button::Dragging;
        }
        if self.button == Button::Dragging {
            self.cursor = cell;
        }
    }

    fn hint(&mut self) {
        self.session.assisted = true;
        self.play.next_hint();
        self.let_go();
        if let Some(hint) = self.play.hint {
            self.move_to(self.play.game.puzzle.places[hint.word].start);
        }
    }

    fn let_go(&mut self) {
        self.anchor = None;
        self.status = None;
    }

    fn save_or_finish(&self, shared: &mut Shared) -> Transition {
        match self.saved() {
            Some(saved) if !saved.game.is_over() => {
                shared.save(saved);
                Transition::Stay
            }
            _ => FinishScreen::new(self.session, self.play.clone(), shared).into(),
        }
    }
}

impl Update for SearchScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        match input {
            Input::Mouse(mouse, point) => self.point(mouse, point),
            Input::Action(Action::Mark) => self.mark(),
            Input::Action(Action::Hint) => self.hint(),
            Input::Action(Action::Print) => return Transition::print(&self.play),
            Input::Action(Action::Back) if self.anchor.is_some() => self.let_go(),
            Input::Action(Action::Back) if !self.shows_key => return Transition::Home,
            Input::Action(Action::Back | Action::Answers) => {
                self.shows_key = !self.shows_key;
                self.session.assisted = true;
            }
            Input::Action(action) => self.steer(action),
            _ => return Transition::Stay,
        }
        self.save_or_finish(shared)
    }

    fn context(&self) -> Context {
        Context::Search
    }

    fn saved(&self) -> Option<SavedGame> {
        let bookmark =
            Bookmark { shows_key: self.shows_key, cursor: self.cursor, anchor: self.anchor, ..Bookmark::default() };
        Some(SavedGame { game: self.game(), bookmark })
    }

    fn another(&self, shared: &Shared) -> Start {
        shared.another_like(&self.play)
    }

    /// The clock stops while the grid is covered.
    fn next_tick(&self, is_covered: bool) -> Option<Duration> {
        (!is_covered).then(|| self.session.next_second())
    }

    fn pass(&mut self, time: Duration, is_covered: bool, shared: &mut Shared) -> Transition {
        if !is_covered && self.session.pass(time) { self.save_or_finish(shared) } else { Transition::Stay }
    }
}

fn status_of(mark: &Mark, puzzle: &Puzzle) -> Status {
    let name = |word: &usize| puzzle.entries[*word].label(false);
    match mark {
        Mark::Found(word) => Status::new(Tone::Good, format!("Found {}!", name(word))),
        Mark::FoundBefore(word) => Status::new(Tone::Plain, format!("{} was found earlier", name(word))),
        Mark::InsideAnother(word) => {
            Status::new(Tone::Plain, format!("{} also has a place of its own: find that", name(word)))
        }
        Mark::NotListed(letters) => Status::new(Tone::Bad, format!("{} is not on the list", shortened(letters, 24))),
        Mark::NotALine => Status::new(Tone::Bad, "Words lie in straight lines"),
    }
}
