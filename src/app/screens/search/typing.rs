//! Lets the player claim a word by typing it, with the cursor on either end. No Enter is needed.

use super::SearchScreen;
use crate::{
    app::parts::{Status, Tone},
    config::Key,
    games::search::TypedWord,
    puzzle::Place,
    text::{clean, wording::shortened},
};

/// No grid has a line longer than this, even with a space after each letter.
const MOST_CHARACTERS: usize = 400;
pub(crate) const WHERE_TO_TYPE: &str = "Move to either end of a word, then type it";

/// What has been typed since the cursor last moved.
#[derive(Default)]
pub(super) struct Typing {
    text: String,
    /// How many bytes of the text made up the last whole word. They are kept, since CAT may go on to be CATS.
    finished: usize,
}

impl SearchScreen {
    /// The word that is being typed, if one is under way.
    pub(crate) fn typed(&self) -> Option<&str> {
        (self.typing.text.len() > self.typing.finished).then_some(&self.typing.text)
    }

    /// The lines of cells that spell what has been typed so far.
    pub(super) fn typed_lines(&self) -> Vec<Place> {
        self.typed().map(|text| TypedWord::new(text, &self.play).lines()).unwrap_or_default()
    }

    /// Space and Enter usually mark an end. They belong to the typing during a word, and also straight after one, where
    /// many people press them from habit.
    pub(super) fn continues_typing(&self, key: Key) -> bool {
        let has_just_finished = !self.typing.text.is_empty() && !self.typing.text.ends_with(' ');
        matches!(key, Key::Char(' ') | Key::Enter) && (self.typed().is_some() || has_just_finished)
    }

    pub(super) fn type_key(&mut self, key: Key) {
        match key {
            Key::Char(digit @ '0'..='9') if self.typed().is_none() => self.open_entry(&digit.to_string()),
            Key::Char(character) => self.type_text(&character.to_string()),
            Key::Backspace if self.typed().is_some() => {
                self.typing.text.pop();
                self.advise();
            }
            Key::Enter => self.give_verdict(),
            Key::Ctrl('u' | 'w') => self.cancel_selection(),
            _ => {}
        }
    }

    pub(super) fn type_text(&mut self, text: &str) {
        clean(text).chars().take(MOST_CHARACTERS).for_each(|character| self.type_character(character));
    }

    fn type_character(&mut self, character: char) {
        if self.typing.text.chars().count() >= MOST_CHARACTERS {
            return;
        }
        let (before, was_under_way) = (TypedWord::new(&self.typing.text, &self.play), self.typed().is_some());
        // After a slip, many people type the word again without erasing.
        let is_slip = was_under_way && before.words_begun().next().is_none() && before.lines().is_empty();
        if is_slip && self.starts_at_cursor(character) {
            self.typing = Typing::default();
        }
        self.typing.text.push(character);
        let typed = TypedWord::new(&self.typing.text, &self.play);
        // A space or a hyphen changes no letter, so it neither starts a word nor finishes one.
        if typed.letters() == before.letters() {
            if !was_under_way {
                self.typing.finished = self.typing.text.len();
            }
            return;
        }
        // If the last word does not go on to be a longer one, what followed it starts a new word.
        if typed.words_begun().next().is_none() {
            self.typing = Typing { text: self.typing.text.split_off(self.typing.finished), finished: 0 };
        }
        self.play.anchor = None;
        if self.take_whole_word() {
            self.typing.finished = self.typing.text.len();
        } else {
            self.advise();
        }
    }

    fn starts_at_cursor(&self, first_letter: char) -> bool {
        !TypedWord::new(&first_letter.to_string(), &self.play).lines().is_empty()
    }

    /// Acts on the typed text if it is a whole word, and returns whether it was.
    fn take_whole_word(&mut self) -> bool {
        let (play, typed) = (&self.play, TypedWord::new(&self.typing.text, &self.play));
        let line_from_cursor = |word: usize| play.game.puzzle.places[word].leading_from(play.cursor);
        let is_left = |&word: &usize| !play.game.is_found(word);
        let words: Vec<usize> = typed.words().collect();
        let words_left = || words.iter().copied().filter(is_left);

        if let Some(line) = words_left().find_map(line_from_cursor) {
            self.claim_between(line.start, line.end());
        } else if let Some(word) = words_left().find(|&word| play.is_open_clue(word)) {
            self.confirm_answer(word);
        } else if typed.words_begun().filter(is_left).any(|word| line_from_cursor(word).is_some()) {
            // The player is on the way to CATS, and need not be told that CAT is elsewhere.
            return false;
        } else if let Some(word) = words_left().find(|&word| play.is_named(word)) {
            self.set_status(Tone::Plain, format!("Move to either end of {}, then type it", self.name_of(word)));
            self.select_typed(word);
        } else if let Some(&word) = words.iter().find(|&&word| play.game.is_found(word)) {
            self.set_status(Tone::Plain, format!("{} was found earlier", self.name_of(word)));
        } else {
            return false;
        }
        true
    }

    /// Writes a right answer beside its clue. The word is then still to be found.
    pub(super) fn confirm_answer(&mut self, word: usize) {
        self.play.answered.insert(word);
        self.list.refresh(&self.play, self.session.shows_key);
        self.set_status(
            Tone::Good,
            format!("Yes, {} is {}. Now find it", self.play.number_of(word), self.name_of(word)),
        );
        self.select_typed(word);
    }

    /// Selects a word that was typed away from its ends, so that a hint will be for that word.
    fn select_typed(&mut self, word: usize) {
        self.list.select(word);
        if self.session.shows_key {
            self.open_answer_key();
        }
    }

    /// Says what is wrong, if the letters so far match nothing at the cursor. A clue's answer may be typed anywhere.
    fn advise(&mut self) {
        let is_astray = self.typed().is_some() && self.typed_lines().is_empty() && !self.play.game.puzzle.shows_clues();
        let began_well = self.typing.text.starts_with(|letter| self.starts_at_cursor(letter));
        let advice = if began_well { "No line from here spells that" } else { WHERE_TO_TYPE };
        self.status = is_astray.then(|| Status::new(Tone::Plain, advice));
    }

    /// Enter ends a word that has come to nothing. The verdict is the same for a secret word that lies elsewhere.
    fn give_verdict(&mut self) {
        if let Some(text) = self.typed() {
            let word = shortened(TypedWord::new(text, &self.play).letters(), 24);
            let verdict = if self.play.game.puzzle.shows_clues() { "answers no clue" } else { "is not on the list" };
            self.set_status(Tone::Bad, format!("{word} {verdict}"));
        }
        self.typing = Typing::default();
    }

    fn name_of(&self, word: usize) -> String {
        self.play.game.puzzle.entries[word].in_capitals()
    }

    fn set_status(&mut self, tone: Tone, text: String) {
        self.status = Some(Status::new(tone, text));
    }
}
