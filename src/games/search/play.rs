//! A word search in progress: a [`SearchGame`], with the player's cursor, half-made mark and hint.

use std::{collections::BTreeSet, sync::Arc};

use super::{MarkResult, SearchGame, SearchOutcome, target};
use crate::{
    games::{Clock, Progress},
    puzzle::{Cell, Place, Puzzle, Recipe},
    random::hash,
    text::wording::{clock, shortened},
    words::Entry,
};

#[derive(Clone)]
pub(crate) struct SearchPlay {
    pub(crate) game: SearchGame,
    pub(crate) hint: Option<SearchHint>,
    /// The words whose clues have been answered. They may still have to be found.
    pub(crate) answered: BTreeSet<usize>,
    pub(crate) cursor: Cell,
    /// The first end of the line that the player is marking, until they choose the other.
    pub(crate) anchor: Option<Cell>,
    /// The recipe for another puzzle like this one. A save does not keep it.
    pub(crate) recipe: Option<Arc<Recipe>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchHint {
    pub(crate) word: usize,
    /// The direction is revealed when the player asks a second time.
    pub(crate) with_direction: bool,
}

impl SearchPlay {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        let cursor = first_letter(&puzzle);
        Self {
            game: SearchGame::new(puzzle),
            hint: None,
            answered: BTreeSet::new(),
            cursor,
            anchor: None,
            recipe: None,
        }
    }

    pub(crate) fn mark(&mut self, one_end: Cell, other_end: Cell) -> MarkResult {
        let mark = self.game.mark(one_end, other_end);
        self.hint.take_if(|hint| self.game.is_found(hint.word));
        mark
    }

    /// Whether the list gives a word's clue in place of the word, and the player has not yet answered or found it.
    pub(crate) fn is_open_clue(&self, word: usize) -> bool {
        let entry = &self.game.puzzle.entries[word];
        let is_clue = self.game.puzzle.is_numbered(entry);
        is_clue && !self.answered.contains(&word) && !self.game.is_found(word)
    }

    /// Whether the list shows the word itself, so that a message may name it too.
    pub(crate) fn is_named(&self, word: usize) -> bool {
        self.game.is_found(word) || !(self.game.puzzle.entries[word].is_secret || self.is_open_clue(word))
    }

    /// Advances the hint: it gives a word's first cell, and then its direction. It is for the `selected` word if that is
    /// still to find, and otherwise takes the words in turn.
    pub(crate) fn next_hint(&mut self, selected: Option<usize>) {
        let after = self.hint.map_or(0, |hint| hint.word + 1);
        let unfinished = self.hint.filter(|hint| !hint.with_direction).map(|hint| hint.word);
        let mut words = selected.into_iter().chain(unfinished).chain(after..self.game.word_count()).chain(0..after);
        let word = words.find(|&word| !self.game.is_found(word));
        let with_direction = self.hint.map(|hint| hint.word) == word;
        self.hint = word.map(|word| SearchHint { word, with_direction });
    }

    /// Whether a time is within the puzzle's target, and a phrase that compares the two.
    pub(crate) fn against_target(&self, seconds: u64) -> (bool, String) {
        let target = target::seconds(&self.game.puzzle);
        (seconds <= target, target::comparison(seconds, target))
    }

    /// What the history keeps of the game.
    pub(crate) fn outcome(&self) -> SearchOutcome {
        let (words, puzzle) = (self.game.word_count(), &self.game.puzzle);
        let title = puzzle.title.as_deref().unwrap_or_default().to_owned();
        SearchOutcome { title, words, width: puzzle.width(), height: puzzle.height(), solved: None }
    }

    /// Where a word stands in the list, counted from 1.
    pub(crate) fn number_of(&self, word: usize) -> usize {
        self.game.puzzle.entries[..=word].iter().filter(|entry| !entry.is_secret).count()
    }

    pub(crate) fn hint_text(&self) -> Option<String> {
        let hint = self.hint?;
        let (entry, place) = self.game.puzzle.words().nth(hint.word)?;
        let name = if self.is_named(hint.word) {
            shortened(&entry.in_capitals(), 16)
        } else if entry.is_secret {
            "A secret word".to_owned()
        } else {
            format!("Clue {}", self.number_of(hint.word))
        };
        Some(match hint.with_direction {
            false => format!("{name} starts at row {}, column {}", place.row(), place.column()),
            true => format!("{name} reads {} {}", place.direction.in_words(), place.direction.arrow()),
        })
    }
}

/// Where the cursor starts. In a shaped grid, the top left cell may be empty.
fn first_letter(puzzle: &Puzzle) -> Cell {
    let mut cells = (0..puzzle.height()).flat_map(|row| (0..puzzle.width()).map(move |column| Cell { row, column }));
    cells.find(|&cell| puzzle.at(cell).is_some()).unwrap_or_default()
}

impl Progress for SearchPlay {
    fn subject(&self) -> Option<&str> {
        self.game.puzzle.title.as_deref()
    }

    /// Names the first word, but only if the list already shows it.
    fn glimpse(&self) -> Option<String> {
        let (puzzle, first) = (&self.game.puzzle, &self.game.puzzle.entries[0]);
        (!puzzle.shows_clues() && !first.is_secret).then(|| format!("{}…", first.text))
    }

    fn counter(&self) -> String {
        self.game.counter()
    }

    fn seed(&self) -> Option<u64> {
        Some(self.game.puzzle.seed)
    }

    fn clock(&self) -> Clock {
        Clock::Up
    }

    fn moves(&self) -> Vec<u64> {
        self.game.found().iter().map(|&word| word as u64).collect()
    }

    fn puzzle_id(&self) -> u64 {
        let word = |(entry, place): (&Entry, Place)| format!("{} {} {}", entry.letters, place.row(), place.column());
        hash(&self.game.puzzle.words().map(word).collect::<String>())
    }

    fn is_begun(&self) -> bool {
        let has_words = !self.game.found().is_empty() || !self.answered.is_empty();
        has_words || self.cursor > first_letter(&self.game.puzzle) || self.anchor.is_some()
    }

    fn is_played_out(&self) -> bool {
        self.game.is_over()
    }

    fn is_enough_for_a_streak(&self) -> bool {
        self.game.is_over()
    }

    fn result_to_share(&self, seconds: u64) -> [String; 2] {
        if !self.game.is_over() {
            return [self.counter().to_lowercase(), format!("⬜ {}", clock(seconds))];
        }
        let (is_within, comparison) = self.against_target(seconds);
        let sign = if is_within { '🟩' } else { '🟨' };
        [format!("{} words in {}", self.game.word_count(), clock(seconds)), format!("{sign} {comparison}")]
    }
}
