//! Small tests of what a piece of text looks like, such as a label or a sentence. The guesses are built on them.

use crate::{
    lists::line::{bare, fields, word_count},
    words::Dictionary,
};

/// Whether the text names a numbered part of a course, as "Week 3 spellings" does.
pub(super) fn is_label(text: &str) -> bool {
    const PARTS: &str = "week term year grade unit lesson list set group chapter section level \
                         semaine leçon unité woche lektion semana lección unidad settimana";
    let words = || text.split([' ', '#']).filter(|word| !word.is_empty());
    words().zip(words().skip(1)).any(|(word, next)| {
        PARTS.split(' ').any(|part| part.eq_ignore_ascii_case(word)) && next.starts_with(|c: char| c.is_ascii_digit())
    })
}

/// Whether the text is a phrase about a list, as "Halloween word search" is.
pub(in crate::lists) fn names_a_list(text: &str) -> bool {
    const NAMES: [&str; 7] = ["words", "word search", "wordsearch", "word list", "word bank", "spelling", "vocabulary"];
    let text = text.to_lowercase();
    text.contains(' ') && NAMES.iter().any(|name| text.starts_with(name) || text.contains(&format!(" {name}")))
}

/// Whether the text starts with a small letter. An opening bracket is skipped, so "(le) chat" does.
pub(in crate::lists) fn is_lower_case(text: &str) -> bool {
    bare(text).trim_start_matches(['(', '[']).starts_with(char::is_lowercase)
}

/// Whether the built-in dictionary has every word of the text.
pub(in crate::lists) fn is_english(text: &str) -> bool {
    let dictionary = Dictionary::built_in();
    let mut words = text.split(|character: char| !character.is_alphabetic());
    words.all(|word| word.is_ascii() && (word.len() < 3 || dictionary.contains(word)))
}

/// Whether more than half of some items pass a test.
pub(in crate::lists) fn mostly<T>(items: impl IntoIterator<Item = T>, passes: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if passes(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Whether markers count up. Those of "3 pigs, 4 seasons, 7 dwarfs" and "J. K. Rowling, C. S. Lewis" do not.
pub(super) fn counts_up(markers: &[&str]) -> bool {
    const LETTERS: [&str; 2] =
        ["a b c d e f g h i j k l m n o p q r s t u v w x y z", "i ii iii iv v vi vii viii ix x xi xii"];
    let counts = |value: &dyn Fn(&str) -> Option<usize>| {
        let values: Vec<_> =
            markers.iter().map(|marker| value(&marker.trim_matches(['.', ')', ':']).to_lowercase())).collect();
        let steps = || values.array_windows().map(|[first, second]| first.zip(*second));
        // A new section may start again from one.
        let counts_on = |step: Option<(usize, usize)>| {
            step.is_some_and(|(first, second)| second == first + 1 || (second == 1 && first > 1))
        };
        // A list of numerals also counts up, until it leaps from 20 to 100.
        let is_a_leap = |step: Option<(usize, usize)>| step.is_some_and(|(first, second)| second >= first + 10);
        mostly(steps(), counts_on) && !steps().any(is_a_leap) && (values[0] == Some(1) || values.len() > 3)
    };
    counts(&|marker| marker.parse::<u32>().ok().map(|number| number as usize))
        || LETTERS.iter().any(|order| counts(&|marker| Some(order.split(' ').position(|letter| letter == marker)? + 1)))
}

/// Whether the text is a blank to fill in, such as "Name: ______".
pub(super) fn is_blank_to_fill(text: &str) -> bool {
    const LABELS: [&str; 6] = ["name", "date", "class", "period", "teacher", "score"];
    let mut words = text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty());
    [":", "__", "...", "…"].iter().any(|blank| text.contains(blank))
        && words.all(|word| LABELS.iter().any(|label| label.eq_ignore_ascii_case(word)))
}

/// Whether the text is a sentence, such as "Find the words below."
pub(super) fn is_sentence(text: &str) -> bool {
    !is_lower_case(text) && text.ends_with(['.', '!', '?']) && text.split(',').any(|part| word_count(part) >= 4)
}

pub(super) fn is_address(text: &str) -> bool {
    !text.contains(' ') && ["http://", "https://", "www."].iter().any(|start| text.starts_with(start))
}

/// Whether the text is a list of short items, such as "cat, ice cream, dog".
pub(super) fn is_list(text: &str) -> bool {
    fields(text).nth(1).is_some() && fields(text).all(|field| word_count(field) <= 2)
}
