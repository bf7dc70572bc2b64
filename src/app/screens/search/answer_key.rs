//! The answer key over a word search. While it is shown, one word is always selected, and the view follows that word.

use super::SearchScreen;
use crate::app::Input;

impl SearchScreen {
    pub(super) fn toggle_answer_key(&mut self) {
        self.session.shows_key = !self.session.shows_key;
        self.session.conduct.assisted = true;
        self.list.refresh(&self.play, self.session.shows_key);
        self.cancel_selection();
        if self.session.shows_key {
            self.open_answer_key();
        } else {
            self.list.selected = None;
            self.grid.follow(self.play.cursor);
        }
    }

    /// Keeps the selected word if there is one. Otherwise it selects the one at the cursor, or the first still to find.
    pub(super) fn open_answer_key(&mut self) {
        let first_left = self.list.items.iter().find(|item| !item.is_found).map(|item| item.word);
        if let Some(word) = self.list.selected.or(self.word_at_cursor()).or(first_left) {
            let place = self.play.game.puzzle.places[word];
            self.list.select(word);
            self.grid.follow_within(place.start, place);
        }
    }

    /// Gives the list an input. If that selects a word of the key, the cursor goes to its first letter.
    pub(super) fn update_list(&mut self, input: &Input) {
        let before = self.list.selected;
        self.list.update(input);
        if self.session.shows_key
            && self.list.selected != before
            && let Some(word) = self.list.selected.or(before)
        {
            self.list.select(word);
            self.cancel_selection();
            self.move_to(self.play.game.puzzle.places[word].start);
        }
    }

    /// Selects the word that the cursor is on, if the key is shown, and brings it into view.
    pub(super) fn select_at_cursor(&mut self) {
        if self.session.shows_key
            && let Some(word) = self.word_at_cursor()
        {
            self.list.select(word);
            self.grid.follow_within(self.play.cursor, self.play.game.puzzle.places[word]);
        }
    }

    /// Where words cross, the selected one comes first, so that the cursor can run along it.
    fn word_at_cursor(&self) -> Option<usize> {
        let places = &self.play.game.puzzle.places;
        let mut words = self.list.selected.into_iter().chain(0..places.len());
        words.find(|&word| places[word].cells().any(|cell| cell == self.play.cursor))
    }
}
