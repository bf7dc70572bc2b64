//! Finds the entries that are unlike the rest of their list. A guess that went wrong usually leaves some.

use super::looks::{is_lower_case, mostly};
use crate::lists::{line::word_count, section::Item};

/// Returns the items that may be a heading, a remark or a clue, and not a word.
pub(in crate::lists) fn oddities<'a>(items: &[&'a Item]) -> Vec<&'a Item> {
    let are_lower_case = mostly(items, |item| is_lower_case(&item.text));
    let are_single_words = mostly(items, |item| word_count(&item.text) == 1);
    let are_short = mostly(items, |item| word_count(&item.text) < 4);
    let have_digits = |item: &Item| item.text.contains(|character: char| character.is_ascii_digit());
    let are_letters = mostly(items, |item| !have_digits(item));
    let clued = items.iter().filter(|item| item.clue.is_some()).count();
    let is_odd = |item: &&Item| {
        let words = word_count(&item.text);
        let is_capitalised = item.text.starts_with(char::is_uppercase);
        // The item has a clue where few do, or lacks one where most have one.
        let is_the_exception =
            if item.clue.is_some() { 4 * clued <= items.len() } else { 4 * clued >= 3 * items.len() };
        let is_a_long_phrase = (are_short && words >= 4) || (are_single_words && is_capitalised && words > 2);
        let is_a_capitalised_phrase = are_lower_case && is_capitalised && words > 1;
        (are_letters && have_digits(item))
            || (is_capitalised && is_the_exception)
            || (item.clue.is_none() && (is_a_long_phrase || is_a_capitalised_phrase))
    };
    items.iter().copied().filter(is_odd).collect()
}
