//! Turns definitions into clues for word searches and hints for the letter pool. A clue never gives its word away, and
//! uses the sense that best suits the rest of the list.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap, HashSet},
};

use super::definitions::{Sense, define};
use crate::{
    cancel::CancelToken,
    words::{Accents, Entry, Offensive, cells, inflection::Inflection},
};

/// At least this many words must share a field of meaning for it to count as the list's theme.
const FEWEST_ALIKE: usize = 3;
/// Only this many letters of a title's word are looked for in a gloss, so that "Computing" finds "computer".
const STEM: usize = 6;
/// The fields of animals, the body, food and plants. Only these are clear enough to outrank a plain meaning.
const THEMES: [char; 4] = ['F', 'I', 'N', 'U'];
const BLANK: &str = "___";
/// A clue needs this many words for each blank, since "The act of ___" is no clue.
const WORDS_PER_BLANK: usize = 8;

/// The most usual plain meaning. WordNet's first sense is too often a strange one to be a hint.
pub(crate) fn hint(word: &str, offensive: &Offensive) -> Option<String> {
    fair_senses(word, offensive).into_iter().find(|sense| sense.is_plain).map(|sense| sense.gloss)
}

/// Finds clues for any number of puzzles, and looks each word up once.
#[derive(Default)]
pub(crate) struct Clues(HashMap<String, Vec<Sense>>);

impl Clues {
    /// Returns the entries, with a different definition for each that has no clue. The other entries guide the choice
    /// of sense: among animals, BADGER is not "annoy".
    pub(crate) fn added_to(
        &mut self,
        entries: &[Entry],
        title: Option<&str>,
        offensive: &Offensive,
        cancel: &CancelToken,
    ) -> Vec<Entry> {
        let mut alike: HashMap<char, usize> = HashMap::new();
        for entry in entries {
            if cancel.is_cancelled() {
                return entries.to_vec();
            }
            let senses = self.0.entry(entry.text.clone()).or_insert_with(|| {
                if entry.language.may_be_english() { fair_senses(&entry.word(), offensive) } else { Vec::new() }
            });
            let nouns = senses.iter().filter(|sense| sense.part_of_speech == "noun");
            for field in nouns.map(|sense| sense.field).collect::<BTreeSet<_>>() {
                *alike.entry(field).or_default() += 1;
            }
        }
        alike.retain(|_, &mut count| count >= FEWEST_ALIKE.max(entries.len() / 2));
        let title = title.unwrap_or_default().to_lowercase();
        let stems = title.split(|c: char| !c.is_alphabetic()).map(|word| word.trim_end_matches('s'));
        let stems: Vec<_> =
            stems.filter(|word| word.len() >= STEM - 1).map(|word| word.get(..STEM).unwrap_or(word)).collect();
        let aptness = |sense: &Sense| {
            let is_alike = alike.contains_key(&sense.field);
            let names_the_title = stems.iter().any(|stem| sense.gloss.contains(stem));
            (is_alike && THEMES.contains(&sense.field), sense.is_plain, is_alike && !sense.is_plain, names_the_title)
        };
        let mut taken: HashSet<String> = entries.iter().filter_map(|entry| entry.clue.clone()).collect();
        let mut entries = entries.to_vec();
        for entry in entries.iter_mut().filter(|entry| entry.clue.is_none()) {
            let free = self.0[&entry.text].iter().filter(|sense| !taken.contains(&sense.gloss));
            if let Some(sense) = free.min_by_key(|sense| Reverse(aptness(sense))) {
                entry.clue = Some(sense.gloss.clone());
                entry.has_wordnet_clue = !sense.is_plain;
                taken.insert(sense.gloss.clone());
            }
        }
        entries
    }
}

/// The senses that have no offensive word. Any word of a gloss that would give `entry` away becomes a blank.
fn fair_senses(entry: &str, offensive: &Offensive) -> Vec<Sense> {
    let letters = |text: &str| cells::letters(text, Accents::Fold);
    let parts = entry.split([' ', '-']).map(letters).filter(|part| part.len() > 2);
    let telltales: Vec<String> = parts.chain([letters(entry)]).collect();
    let blanked = |sense: Sense| {
        let tells = |word: &str| {
            let word = letters(word);
            if sense.is_plain {
                // Plain meanings were written to hold no relative of their base word.
                return word == letters(entry);
            }
            // POISON gives POISONOUS away too.
            let is_stem = word.len() >= STEM - 1 && letters(entry).starts_with(&word);
            is_stem || telltales.iter().chain([&letters(&sense.word)]).any(|part| word.contains(part))
        };
        // After a colon or a semicolon come examples and asides, which a clue can do without.
        let first_clause = sense.gloss.split([':', ';']).next().unwrap_or_default();
        let gloss = if sense.gloss.split(' ').any(tells) { first_clause } else { &sense.gloss };
        let words: Vec<_> = gloss.split(' ').map(|word| if tells(word) { BLANK } else { word }).collect();
        let blanks = words.iter().filter(|&&word| word == BLANK).count();
        let is_clean =
            !sense.gloss.to_uppercase().split(|c: char| !c.is_alphabetic()).any(|word| offensive.contains(word));
        let form = Inflection::of(entry, &sense.word, sense.part_of_speech)
            .map(|form| format!(" ({form})"))
            .unwrap_or_default();
        (is_clean && blanks * WORDS_PER_BLANK <= words.len())
            .then(|| Sense { gloss: words.join(" ") + &form, ..sense.clone() })
    };
    define(entry).into_iter().filter_map(blanked).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lists::WordList, words::Listing};

    #[test]
    fn a_clue_never_holds_its_word() {
        assert!(define("saw").iter().any(|sense| sense.gloss.contains("saw")));
        for word in ["saw", "cherry", "flex", "otter", "rainbow"] {
            let clue = hint(word, &Offensive::default()).unwrap();
            assert!(!clue.to_lowercase().contains(word), "{word}: {clue}");
        }
        assert_eq!(hint("", &Offensive::default()), None);
    }

    fn clued(words: &str) -> Vec<Entry> {
        let list = WordList::of(None, words.split(' ').map(|word| (word, None)));
        Clues::default().added_to(list.entries(), None, &Offensive::default(), &CancelToken::default())
    }

    #[test]
    fn the_clue_of_an_inflection_gives_its_form_with_its_length() {
        for (word, end) in [
            ("hop", "foot (3)"),
            ("hopped", "foot (past tense, 6)"),
            ("hopping", "foot (-ing form, 7)"),
            ("foxes", "(plural, 5)"),
            ("firemen", "(plural, 7)"),
            ("eats", "(-s form, 4)"),
            ("forgiven", "(past participle, 8)"),
            ("swum", "(past participle, 4)"),
            ("larger", "(comparative, 6)"),
            ("happiest", "(superlative, 8)"),
        ] {
            let label = clued(word)[0].label(Listing::Clues);
            assert!(label.ends_with(end), "{word}: {label}");
        }
    }

    #[test]
    fn a_hint_is_never_from_wordnet() {
        assert!(clued("anorthite")[0].has_wordnet_clue && !clued("otter")[0].has_wordnet_clue);
        assert_eq!(hint("anorthite", &Offensive::default()), None);
    }

    #[test]
    fn no_two_words_get_the_same_clue() {
        let entries = clued("cat cats colour color");
        assert_eq!(entries.iter().filter_map(Entry::clue).collect::<BTreeSet<_>>().len(), 4);
    }

    #[test]
    fn the_other_words_and_the_title_choose_the_sense() {
        for (list, title, expected) in [
            ("bat otter seal badger", None, "flies"),
            ("crane otter seal badger", None, "bird"),
            ("date lemon plum fig", None, "fruit"),
            ("date because friend quickly", None, "day"),
            ("mouse", Some("Computing"), "computer"),
        ] {
            let list = WordList::of(None, list.split(' ').map(|word| (word, None)));
            let entries =
                Clues::default().added_to(list.entries(), title, &Offensive::default(), &CancelToken::default());
            assert!(entries[0].clue().unwrap().contains(expected), "{:?}", entries[0]);
        }
    }
}
