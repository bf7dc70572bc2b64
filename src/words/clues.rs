//! Turns the plain meanings into clues for word searches and hints for the letter pool. A clue uses the sense that best
//! suits the rest of the list, and has no word of that list in it.
//!
//! WordNet's senses are never used, since they were written for adults. They only help to tell what a list is about.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{
    definitions::{Sense, define},
    subjects::{self, Subject},
};
use crate::{
    cancel::CancelToken,
    words::{Accents, Entry, Offensive, cells, inflection::Inflection},
};

/// At least this many words, and half of a list, must share a field of meaning for it to count as the list's theme.
const FEWEST_ALIKE: usize = 3;
/// The fields of animals, the body, food and plants, which are the ones that the plain meanings are marked with.
const THEMES: [char; 4] = ['F', 'I', 'N', 'U'];
const BLANK: &str = "___";
/// No clue could do without these, or without words of two letters, so they do not count as giving an answer away.
const SMALL_WORDS: [&str; 6] = ["AND", "ARE", "FOR", "NOT", "THE", "YOU"];

/// Returns a word's most usual plain meaning, for use as a hint in a game.
pub(crate) fn hint(word: &str, offensive: &Offensive) -> Option<String> {
    define(word).into_iter().find_map(|sense| safe_clue(word, sense, offensive)).map(|sense| sense.gloss)
}

/// Finds clues for any number of puzzles, and looks each word up once.
#[derive(Default)]
pub(crate) struct Clues(HashMap<String, Meanings>);

/// What is known of one word.
#[derive(Default)]
struct Meanings {
    plain: Vec<Sense>,
    in_subjects: Vec<(Subject, Sense)>,
    /// The fields in which it is a noun, in any sense.
    fields: BTreeSet<char>,
    /// How many senses the dictionary has for it, with WordNet's.
    count: usize,
}

impl Clues {
    /// Returns the entries, with a different meaning for each that has no clue, as far as there are fitting ones.
    pub(crate) fn added_to(
        &mut self,
        entries: &[Entry],
        title: Option<&str>,
        offensive: &Offensive,
        cancel: &CancelToken,
    ) -> Vec<Entry> {
        let mut entries = entries.to_vec();
        if entries.iter().all(|entry| entry.clue.is_some() || !entry.language.may_be_english()) {
            return entries;
        }
        for entry in &entries {
            if cancel.is_cancelled() {
                return entries;
            }
            self.0.entry(entry.text.clone()).or_insert_with(|| Meanings::of(&entry.word(), offensive));
        }
        let all: Vec<_> = entries.iter().map(|entry| &self.0[&entry.text]).collect();
        if !is_english(&entries, &all) {
            return entries;
        }
        let known = all.iter().filter(|word| word.count > 0 || !word.in_subjects.is_empty()).count();
        let in_subjects = all.iter().map(|word| word.in_subjects.iter().map(|&(subject, _)| subject).collect());
        let subjects = subjects::of_list(&occurrences(in_subjects), known, title.unwrap_or_default());
        let mut themes = occurrences(all.iter().map(|word| word.fields.clone()));
        themes.retain(|field, count| THEMES.contains(field) && *count >= FEWEST_ALIKE.max(all.len() / 2));

        let answers = HiddenWords::of(entries.iter().map(|entry| entry.letters.as_str()));
        let mut taken: HashSet<String> = entries.iter().filter_map(|entry| entry.clue.clone()).collect();
        for (entry, meanings) in entries.iter_mut().zip(all).filter(|(entry, _)| entry.clue.is_none()) {
            let is_usable = |sense: &&Sense| {
                !taken.contains(&sense.gloss) && !sense.gloss.contains(BLANK) && !answers.are_in(&sense.gloss)
            };
            if let Some(sense) = meanings.fitting(&subjects, &themes).into_iter().find(is_usable) {
                (entry.clue, entry.has_built_in_clue) = (Some(sense.gloss.clone()), true);
                taken.insert(sense.gloss.clone());
            }
        }
        entries
    }
}

impl Meanings {
    fn of(word: &str, offensive: &Offensive) -> Self {
        let (senses, in_subjects) = (define(word), subjects::senses(word).into_iter());
        Self {
            fields: senses.iter().filter(|sense| sense.part_of_speech == "noun").map(|sense| sense.field).collect(),
            count: senses.len(),
            plain: senses.into_iter().filter_map(|sense| safe_clue(word, sense, offensive)).collect(),
            in_subjects: in_subjects
                .filter_map(|(subject, sense)| Some((subject, safe_clue(word, sense, offensive)?)))
                .collect(),
        }
    }

    /// The senses that suit a list, best first. No clue is better than one of the wrong sense, so a word that has a
    /// sense in the list's subject or theme is offered no other, unless it has hardly any other.
    fn fitting(&self, subjects: &[Subject], themes: &HashMap<char, usize>) -> Vec<&Sense> {
        let in_subject = |subject: Subject| self.in_subjects.iter().filter(move |(own, _)| *own == subject);
        let mut senses: Vec<_> =
            subjects.iter().flat_map(|&subject| in_subject(subject)).map(|(_, sense)| sense).collect();
        senses.extend(self.plain.iter().filter(|sense| themes.contains_key(&sense.field)));
        if senses.is_empty() || (self.plain.len() == 1 && self.count <= 3) {
            senses.extend(&self.plain);
        }
        senses
    }
}

/// Whether a list is English, since in a French one PAIN and CHAT must not take English meanings. Most of its words must
/// have a meaning. Names seldom do, so they are not counted if the list also has a few words in small letters.
fn is_english(entries: &[Entry], meanings: &[&Meanings]) -> bool {
    let is_a_small_word = |entry: &Entry| entry.text.chars().all(char::is_lowercase);
    let has_small_words = entries.iter().filter(|entry| is_a_small_word(entry)).count() >= FEWEST_ALIKE;
    let judged = entries.iter().zip(meanings).filter(|(entry, _)| !has_small_words || is_a_small_word(entry));
    let (known, unknown): (Vec<_>, Vec<_>) =
        judged.partition(|(_, word)| word.count > 0 || !word.in_subjects.is_empty());
    known.len() >= unknown.len()
}

/// How many of the sets have each item.
fn occurrences<T: Eq + std::hash::Hash>(sets: impl Iterator<Item = BTreeSet<T>>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    for item in sets.flatten() {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

/// The words of a puzzle, for finding them in a clue.
struct HiddenWords(HashSet<String>);

impl HiddenWords {
    fn of<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let telling = words.filter(|word| word.len() > 2 && !SMALL_WORDS.contains(word));
        Self(telling.flat_map(forms).collect())
    }

    /// Whether the clue has one, in the singular or the plural. An answer may be two of the clue's words.
    fn are_in(&self, clue: &str) -> bool {
        let clue = Inflection::split_from(clue).map_or(clue, |(meaning, _)| meaning);
        let words: Vec<_> = clue.split(|character: char| !character.is_alphanumeric()).map(letters).collect();
        words.iter().cloned().chain(words.windows(2).map(<[String]>::concat)).any(|word| self.0.contains(&word))
    }
}

/// A word in capitals, with what would be its plural and its singular.
fn forms(word: &str) -> Vec<String> {
    let takes_es = |stem: &&str| stem.ends_with(['S', 'X', 'Z', 'H', 'O']);
    let mut forms = vec![word.to_owned(), format!("{word}S")];
    forms.extend(Some(word).filter(takes_es).map(|stem| format!("{stem}ES")));
    forms.extend(word.strip_suffix('Y').map(|stem| format!("{stem}IES")));
    forms.extend(word.strip_suffix("IES").map(|stem| format!("{stem}Y")));
    forms.extend(word.strip_suffix("ES").filter(takes_es).or(word.strip_suffix('S')).map(str::to_owned));
    forms.retain(|form| form.len() > 2);
    forms
}

fn letters(text: &str) -> String {
    cells::letters(text, Accents::Fold)
}

/// A plain sense as a clue for `entry`, unless it has an offensive word. It was written without its base word, but may
/// have an inflection such as the entry, which then becomes a blank.
fn safe_clue(entry: &str, sense: Sense, offensive: &Offensive) -> Option<Sense> {
    let is_offensive = |word: &str| offensive.contains(word);
    if !sense.is_plain || sense.gloss.to_uppercase().split(|c: char| !c.is_alphabetic()).any(is_offensive) {
        return None;
    }
    let words: Vec<_> =
        sense.gloss.split(' ').map(|word| if letters(word) == letters(entry) { BLANK } else { word }).collect();
    let form = Inflection::of(entry, &sense.word, sense.part_of_speech).map(|form| format!(" ({form})"));
    Some(Sense { gloss: words.join(" ") + &form.unwrap_or_default(), ..sense })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        lists::WordList,
        words::{Listing, topics::Topic},
    };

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
    fn neither_a_clue_nor_a_hint_is_ever_from_wordnet() {
        assert!(!define("anorthite").is_empty());
        let has_clue: Vec<_> = clued("anorthite Nero otter").iter().map(|entry| entry.has_built_in_clue).collect();
        assert_eq!(has_clue, [false, false, true]);
        assert_eq!(hint("anorthite", &Offensive::default()), None);
    }

    #[test]
    fn a_list_in_another_language_gets_no_english_meanings() {
        assert!(clued("chien chat pain cheval vache maison").iter().all(|entry| entry.clue.is_none()));
        assert!(
            clued("keep knight baron Godwinson Hardrada Senlac Odo Tostig Stigand Eadgyth")[0]
                .clue()
                .unwrap()
                .contains("tower")
        );
    }

    #[test]
    fn no_built_in_clue_has_another_answer_in_it() {
        let answers = HiddenWords::of(["WHALE", "BERRIES", "FOX", "ICECREAM", "THE"].into_iter());
        let clues = ["whales do", "a whale's tail", "one berry", "foxes", "ice cream", "the whaler", "the foxglove"];
        assert_eq!(clues.map(|clue| answers.are_in(clue)), [true, true, true, true, true, false, false]);

        let mut clashes = Vec::new();
        for topic in Topic::all() {
            let words: Vec<_> = topic.entries().map(|(word, _)| letters(word)).collect();
            let answers = HiddenWords::of(words.iter().map(String::as_str));
            clashes.extend(topic.entries().filter(|(_, clue)| answers.are_in(clue)));
        }
        assert_eq!(clashes, []);
        let entries = clued("river mouth source delta meander tributary estuary sea");
        let clues: Vec<_> = entries.iter().filter_map(Entry::clue).collect();
        assert!(clues.len() > 5 && !clues.iter().any(|clue| clue.contains("river")), "{clues:?}");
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
            ("mean median mode range volume", None, "divided"),
            ("volume area perimeter cube prism", None, "space"),
            ("volume pitch tempo rhythm melody", None, "loud"),
            ("mean kind gentle rude shy", None, "unkind"),
            ("tense verb noun clause adverb", None, "time"),
            ("cell nucleus tissue membrane", None, "living"),
            ("mouth delta meander estuary", None, "river"),
            ("mouse", Some("Computing"), "pointer"),
        ] {
            let list = WordList::of(None, list.split(' ').map(|word| (word, None)));
            let entries =
                Clues::default().added_to(list.entries(), title, &Offensive::default(), &CancelToken::default());
            assert!(entries[0].clue().unwrap().contains(expected), "{:?}", entries[0]);
        }
    }
}
