//! The saved form of an unfinished word search. It is part of the save format, so a new field needs a default.

use std::{borrow::Cow, collections::BTreeSet};

use serde::{Deserialize, Serialize};

use super::{SearchPlay, play::SearchHint};
use crate::{
    choice::value,
    puzzle::{Cell, Level, PuzzleFile},
};

#[derive(Serialize, Deserialize)]
pub(crate) struct SearchSave<'a> {
    found: Cow<'a, [usize]>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    answered: BTreeSet<usize>,
    cursor: Cell,
    anchor: Option<Cell>,
    #[serde(with = "value::name")]
    level: Level,
    /// The hinted word's index, and whether its direction has been given.
    hint: Option<(usize, bool)>,
    puzzle: PuzzleFile<'a>,
}

impl<'a> SearchSave<'a> {
    pub(crate) fn of(play: &'a SearchPlay) -> Self {
        Self {
            found: play.game.found().into(),
            answered: play.answered.clone(),
            cursor: play.cursor,
            anchor: play.anchor,
            level: play.game.puzzle.level,
            hint: play.hint.map(|hint| (hint.word, hint.with_direction)),
            puzzle: PuzzleFile::from(&*play.game.puzzle),
        }
    }

    pub(crate) fn into_play(self) -> Option<SearchPlay> {
        let mut puzzle = self.puzzle.into_puzzle().ok()?;
        puzzle.level = self.level;
        let mut play = SearchPlay::new(puzzle);
        play.answered = self.answered;
        play.cursor = self.cursor;
        play.anchor = self.anchor;
        play.hint = self.hint.map(|(word, with_direction)| SearchHint { word, with_direction });
        let is_sound = self.found.iter().all(|&word| play.game.find(word))
            && self.anchor.into_iter().chain([self.cursor]).all(|cell| play.game.puzzle.contains(cell))
            && play.hint.is_none_or(|hint| hint.word < play.game.word_count());
        is_sound.then_some(play)
    }
}
