//! The state of the word list beside a word search, in which a word can be selected.

use super::{Buttons, Scroll};
use crate::{
    app::Input,
    config::Action,
    games::search::SearchPlay,
    words::{Entry, Listing},
};

#[derive(Default)]
pub(crate) struct WordPanel {
    /// The listed words in the puzzle's order, with any secret ones last.
    pub(crate) items: Vec<WordItem>,
    /// How many secret words are neither found nor shown.
    pub(crate) secrets: usize,
    pub(crate) selected: Option<usize>,
    /// What the next frame should scroll to.
    pub(crate) reveal: Option<Reveal>,
    pub(crate) scroll: Scroll,
    pub(crate) buttons: Buttons<usize>,
}

pub(crate) struct WordItem {
    /// The word's index in the puzzle.
    pub(crate) word: usize,
    pub(crate) label: String,
    pub(crate) is_found: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Reveal {
    Word(usize),
    StillToFind,
}

impl WordPanel {
    /// Rebuilds the list from the game. A secret word joins the end once it is found or the answer key is shown.
    pub(crate) fn refresh(&mut self, play: &SearchPlay, shows_key: bool) {
        let game = &play.game;
        let mut words: Vec<_> =
            game.puzzle.list_order().into_iter().map(|word| (word, &game.puzzle.entries[word])).collect();
        words.retain(|&(word, entry)| !entry.is_secret || shows_key || game.is_found(word));
        self.secrets = game.word_count() - words.len();
        self.selected = self.selected.filter(|selected| words.iter().any(|(word, _)| word == selected));
        let item = |(number, (word, entry)): (usize, (usize, &Entry))| {
            let is_found = game.is_found(word);
            let label = entry.label(match game.puzzle.listing {
                Listing::Clues if shows_key || is_found => Listing::Words,
                Listing::Clues if play.answered.contains(&word) => Listing::Both,
                listing => listing,
            });
            WordItem {
                word,
                label: if game.puzzle.is_numbered(entry) { format!("{number}. {label}") } else { label },
                is_found,
            }
        };
        self.items = (1..).zip(words).map(item).collect();
    }

    /// Returns the items in display order. If they do not all fit, those still to find come first.
    pub(crate) fn in_order(&self, overflows: bool) -> Vec<&WordItem> {
        let mut items: Vec<_> = self.items.iter().collect();
        items.sort_by_key(|item| overflows && item.is_found);
        items
    }

    pub(crate) fn select(&mut self, word: usize) {
        self.selected = Some(word);
        self.reveal = Some(Reveal::Word(word));
    }

    pub(crate) fn update(&mut self, input: &Input) {
        let words: Vec<_> = self.in_order(self.scroll.overflows()).iter().map(|item| item.word).collect();
        let at = words.iter().position(|&word| Some(word) == self.selected);
        let to = match (input, at) {
            (Input::Action(Action::ListUp | Action::ListDown), None) => 0,
            (Input::Action(Action::ListUp), Some(at)) => at.saturating_sub(1),
            (Input::Action(Action::ListDown), Some(at)) => (at + 1).min(self.items.len() - 1),
            _ => {
                if let Some(word) = self.buttons.pressed(input) {
                    self.selected = (self.selected != Some(word)).then_some(word);
                }
                self.scroll.update(input);
                return;
            }
        };
        if let Some(&word) = words.get(to) {
            self.select(word);
        }
    }
}
