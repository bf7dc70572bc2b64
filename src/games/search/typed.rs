//! Matches the letters that a player is typing against a word search's words, and against the grid at the cursor.
//!
//! Case, accents, spaces and punctuation make no difference, so "cafe au lait" is CAFÉ-AU-LAIT.

use super::SearchPlay;
use crate::{
    puzzle::{Direction, Place},
    words::{Lettering, cells},
};

pub(crate) struct TypedWord<'a> {
    play: &'a SearchPlay,
    letters: String,
}

impl<'a> TypedWord<'a> {
    pub(crate) fn new(text: &str, play: &'a SearchPlay) -> Self {
        Self { play, letters: folded(text, play) }
    }

    pub(crate) fn letters(&self) -> &str {
        &self.letters
    }

    /// The words that are spelt exactly so. There can be several, such as ROSE and ROSÉ.
    pub(crate) fn words(&self) -> impl Iterator<Item = usize> {
        self.words_where(|spelling| spelling == self.letters)
    }

    /// The words that start with these letters, or are spelt exactly so.
    pub(crate) fn words_begun(&self) -> impl Iterator<Item = usize> {
        self.words_where(|spelling| spelling.starts_with(&self.letters))
    }

    /// A word may be typed as it is hidden or as it is listed, which may be with an article.
    fn words_where(&self, matches: impl Fn(&str) -> bool) -> impl Iterator<Item = usize> {
        let entries = &self.play.game.puzzle.entries;
        (0..entries.len()).filter(move |&word| {
            [&entries[word].letters, &entries[word].text].iter().any(|spelling| matches(&folded(spelling, self.play)))
        })
    }

    /// The cells to light up: every line from the cursor that spells these letters, whether or not it leads to a word.
    /// If the cursor is on the last letter of a word that the list names, the line starts at the word's other end.
    pub(crate) fn lines(&self) -> Vec<Place> {
        let (play, places) = (self.play, &self.play.game.puzzle.places);
        let ending_here = self.words_begun().filter(|&word| places[word].end() == play.cursor && play.is_named(word));
        let from_cursor = Direction::ALL.map(|direction| Place { start: play.cursor, direction, length: 0 });
        ending_here.map(|word| places[word]).chain(from_cursor).filter_map(|line| self.along(line)).collect()
    }

    /// The first cells in a line's direction, if they spell these letters. A cell such as Æ may stand for two.
    fn along(&self, line: Place) -> Option<Place> {
        let (mut read, mut length) = (String::new(), 0);
        while read.len() < self.letters.len() {
            read += &folded(self.play.game.puzzle.at(line.start.moved(line.direction, length))?, self.play);
            length += 1;
        }
        (length > 0 && read.starts_with(&self.letters)).then_some(Place { length, ..line })
    }
}

fn folded(text: &str, play: &SearchPlay) -> String {
    cells::letters(text, Lettering::folded(play.game.puzzle.language()))
}
