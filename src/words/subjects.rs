//! The senses that words have in one subject, so that MEAN can be an average in a list of maths words. A subject is
//! either one of a school's, from `assets/definitions/subjects`, or a built-in topic. All are model-written.

use std::{cmp::Reverse, collections::HashMap, sync::LazyLock};

use super::{
    Accents, cells,
    definitions::{Sense, define},
    topics::Topic,
};

/// The school subjects. The first string has the starts of the words that name the subject in a title. The second has
/// lines of `term, part of speech: meaning`. A term may have a second wording, in case the first contains another answer.
const SCHOOL: [(&str, &str); 15] = [
    ("art", include_str!("../../assets/definitions/subjects/art.txt")),
    ("biolog science", include_str!("../../assets/definitions/subjects/biology.txt")),
    ("chemi science", include_str!("../../assets/definitions/subjects/chemistry.txt")),
    ("citizen government", include_str!("../../assets/definitions/subjects/citizenship.txt")),
    ("comput coding", include_str!("../../assets/definitions/subjects/computing.txt")),
    ("drama", include_str!("../../assets/definitions/subjects/drama.txt")),
    ("english grammar punctuation", include_str!("../../assets/definitions/subjects/english.txt")),
    ("geograph", include_str!("../../assets/definitions/subjects/geography.txt")),
    ("history", include_str!("../../assets/definitions/subjects/history.txt")),
    ("math geometry algebra", include_str!("../../assets/definitions/subjects/maths.txt")),
    ("music", include_str!("../../assets/definitions/subjects/music.txt")),
    ("physics science", include_str!("../../assets/definitions/subjects/physics.txt")),
    ("religio", include_str!("../../assets/definitions/subjects/religion.txt")),
    ("sport", include_str!("../../assets/definitions/subjects/sport.txt")),
    ("technolog", include_str!("../../assets/definitions/subjects/technology.txt")),
];

/// A list belongs to a subject if the subject defines a third of its words, and at least this many.
const FEWEST_WORDS: usize = 3;

/// A subject, by its place among the school's and then the topics.
pub(super) type Subject = usize;

/// The subject, the part of speech and the meaning of each term, by its letters.
type TermIndex = HashMap<String, Vec<(Subject, &'static str, &'static str)>>;

static TERMS: LazyLock<TermIndex> = LazyLock::new(|| {
    let mut terms = TermIndex::new();
    for (subject, (_, lines)) in SCHOOL.into_iter().enumerate() {
        for (head, meaning) in lines.lines().filter_map(|line| line.split_once(": ")) {
            let (term, part) = head.split_once(", ").unwrap_or((head, "noun"));
            terms.entry(key(term)).or_default().push((subject, part, meaning));
        }
    }
    for (subject, topic) in (SCHOOL.len()..).zip(Topic::all()) {
        for (word, clue) in topic.entries() {
            terms.entry(key(word)).or_default().push((subject, "noun", clue));
        }
    }
    terms
});

fn key(term: &str) -> String {
    cells::letters(term, Accents::Fold).to_lowercase()
}

/// The senses of a word in every subject that has it, or has the word that it inflects.
pub(super) fn senses(word: &str) -> Vec<(Subject, Sense)> {
    let word = key(word);
    // A term of two words is not in the dictionary, so its plural is found by the ending.
    let singular = word.strip_suffix('s').filter(|_| !word.ends_with("ss")).map(|base| (base.to_owned(), "noun"));
    let bases = define(&word).into_iter().map(|sense| (sense.word, sense.part_of_speech)).chain(singular);
    let mut bases: Vec<_> = bases.filter(|(base, _)| *base != word).collect();
    bases.dedup();
    let of = |term: &str, wanted: Option<&str>| {
        let found = TERMS.get(term).into_iter().flatten().filter(|(_, part, _)| wanted.is_none_or(|own| own == *part));
        found.map(|&(subject, part, meaning)| (subject, Sense::plain(term, part, meaning))).collect::<Vec<_>>()
    };
    of(&word, None).into_iter().chain(bases.iter().flat_map(|(base, part)| of(base, Some(part)))).collect()
}

/// The subjects that a list is of, likeliest first. `counts` says how many of its known `words` each subject has.
pub(super) fn of_list(counts: &HashMap<Subject, usize>, words: usize, title: &str) -> Vec<Subject> {
    let (title, topics) = (title.to_lowercase(), Topic::all());
    let is_in_title = |subject: Subject| {
        let names = match SCHOOL.get(subject) {
            Some((names, _)) => names.split(' ').map(str::to_owned).collect(),
            None => vec![topics[subject - SCHOOL.len()].title.to_lowercase().trim_end_matches('s').to_owned()],
        };
        title
            .split(|character: char| !character.is_alphabetic())
            .any(|word| names.iter().any(|name| word.starts_with(name)))
    };
    let has_a_share = |subject: Subject, share: usize| counts[&subject] >= FEWEST_WORDS.max(words.div_ceil(share));
    // A list about science, or about the Romans, draws on several subjects. Once one is certain, others need fewer words.
    let is_any_sure = counts.keys().any(|&subject| has_a_share(subject, 3));
    let mut subjects: Vec<_> = counts
        .keys()
        .copied()
        .filter(|&subject| is_in_title(subject) || (is_any_sure && has_a_share(subject, 5)))
        .collect();
    subjects.sort_by_key(|&subject| (Reverse(counts[&subject]), subject));
    subjects
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Offensive;

    #[test]
    fn every_line_has_a_meaning_that_is_clean_and_lacks_its_term() {
        for line in SCHOOL.iter().flat_map(|(_, lines)| lines.lines()) {
            let (head, meaning) = line.split_once(": ").unwrap();
            let (term, part) = head.split_once(", ").unwrap();
            assert!(["noun", "verb", "adjective", "adverb"].contains(&part), "{line}");
            let mut words = meaning.split(|character: char| !character.is_alphabetic());
            assert!(!words.any(|word| word == term || Offensive::default().contains(&word.to_uppercase())), "{line}");
        }
    }
}
