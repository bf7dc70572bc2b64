//! Finds the entries that do not look like one word or name, and so should perhaps have been split or left out.

use std::collections::BTreeMap;

use crate::{
    lists::{
        CellAddress, Choices, Form, Outline, Reading, Role,
        document::CellMarkup,
        doubt::{Doubt, Unclear},
        line::{alternatives, fields, in_csv_quotes, word_count},
        markers::unmarked,
        propose::{SAMPLE, is_english, is_lower_case, mostly, names_a_list, names_words},
        section::Item,
    },
    words::{Unhidden, cells::has_two_scripts},
};

/// The signs that part things when they stand inside an entry.
const SIGNS: &str = "|;=~\\>@•→⇒—；、，";
const WORDS_WITH_A_SLASH: [&str; 4] = ["and/or", "either/or", "km/h", "m/s"];
const MAIL_FIELDS: [&str; 5] = ["From", "To", "Cc", "Sent", "Subject"];
const FORM_FIELDS: [&str; 10] = ["Name", "Date", "Class", "Title", "Topic", "Theme", "Test", "Due", "Note", "Source"];

pub(super) fn doubts(outline: &Outline, readings: &[Reading], choices: &Choices) -> Vec<Doubt> {
    let sample: Vec<_> = outline.items().take(SAMPLE).collect();
    let (list, flags) = (ListShape::of(&sample), flags_that_split(outline, &sample));
    let has_clue_column: Vec<_> =
        readings.iter().map(|reading| reading.columns_with(Role::Clues).next().is_some()).collect();
    let is_a_quotation = |item: &Item| outline.document.text_at(item.place).starts_with('>');
    let doubt = |item: &Item| {
        let row = outline.document.row_at(item.place);
        let (cell, column) =
            (row.cell_at(item.place.column)?, readings[item.place.sheet].column_of(row, item.place.column));
        let is_whole = column.is_some_and(|column| column.form == Form::Whole);
        let why = match on_its_own(item, column.is_some_and(|column| names_words(&column.name))) {
            Some(why) => why,
            None if is_whole => cell.text.contains('\t').then_some(Unclear::Joined)?,
            None if is_a_quotation(item) && !is_a_quotation(sample[0]) => Unclear::Quotation,
            None if !flags.is_empty() && prose_length(&item.text) > 2 => Unclear::Sentence,
            None => list.among_others(item, column.is_none() || !has_clue_column[item.place.sheet])?,
        };
        let is_quoted = cell.markup == CellMarkup::Quoted || cell.text.contains(&in_csv_quotes(&item.text));
        // A line that lacks the sign given with `--clue-after` has not been vouched for.
        let is_chosen = match &choices.form {
            Some(Form::ClueAfter(_)) => item.clue.is_some(),
            form => form.is_some() || (is_whole && !choices.columns.is_empty()),
        };
        (!is_quoted && !is_chosen).then(|| Doubt { place: item.place, text: item.text.clone(), why, flags })
    };
    outline.items().filter_map(doubt).collect()
}

/// Judges the part of an entry that would be hidden. Under a header such as Word, "input/output" is one entry.
fn on_its_own(item: &Item, is_named_a_word: bool) -> Option<Unclear> {
    if item.text.chars().all(|character| character.is_ascii_alphabetic()) {
        return None;
    }
    let hidden = Unhidden::of(&item.text, |_| false).removed_from(&item.text);
    let text = hidden.trim_matches(|character: char| !character.is_alphanumeric());
    if hidden.contains(char::REPLACEMENT_CHARACTER) {
        Some(Unclear::NotAsShown)
    } else if mixes_scripts(text) {
        Some(Unclear::Scripts)
    } else if hidden.contains(['(', ')', '{', '}', '<']) || (hidden.starts_with('#') && hidden.contains(':')) {
        // A bracket with no partner is left by a wrong split, and "#columns:" is a setting of Anki's out of its place.
        Some(Unclear::Sign)
    } else if has_a_sign(text, hidden.ends_with(['.', '!', '?']) && !is_lower_case(text))
        && !(is_named_a_word && alternatives(text).len() > 1 && !text.contains(" / "))
    {
        Some(Unclear::Sign)
    } else {
        (prose_length(text) > 7).then_some(Unclear::Sentence)
    }
}

/// Matches "окно window", but not "β-carotene" or "Tシャツ".
fn mixes_scripts(text: &str) -> bool {
    let has_a_greek_letter = text.matches(|letter| ('α'..='ω').contains(&letter)).count() == 1;
    has_two_scripts(text) && !has_a_greek_letter && text.contains(|c: char| c == ' ' || c.is_ascii_lowercase())
}

/// Matches "Jag/Vi" and "die Gabel, -n", but not "AC/DC", "Paris, France" or "Yes, please!".
fn has_a_sign(text: &str, is_a_sentence: bool) -> bool {
    let is_an_acronym = !text.contains(|c: char| c.is_alphabetic() && !c.is_uppercase());
    let goes_on_as_a_name = |rest: &str| rest.trim_start().starts_with(|c: char| c.is_uppercase() || c.is_numeric());
    text.contains(|character| SIGNS.contains(character))
        || [" -", " –", " + "].iter().any(|sign| text.contains(sign))
        || (text.contains('/') && !is_an_acronym && !WORDS_WITH_A_SLASH.contains(&text))
        || (!is_a_sentence && !text.split(',').skip(1).all(goes_on_as_a_name))
}

type Test = fn(&Item) -> bool;

/// What most entries of a list are like.
struct ListShape {
    has_short_entries: bool,
    has_clues: bool,
    has_a_mail_header: bool,
    /// The entries, in small letters, that come again and again with a clue, as "Example: …" would.
    labels: Vec<String>,
    /// The first entry, if just one entry has no clue.
    lone_first: Option<CellAddress>,
    /// A fault that shows only because most entries have it, with the test for that fault.
    common_fault: Option<(Unclear, Test)>,
}

impl ListShape {
    fn of(items: &[&Item]) -> Self {
        let count = |test: Test| items.iter().filter(|item| test(item)).count();
        let is_even = items.iter().all(|item| word_count(&item.text) == word_count(&items[0].text));
        let faults: [(Unclear, Test); 4] = [
            (Unclear::Digits, |item| has_a_stray_number(&item.text)),
            (Unclear::Heading, |item| item.clue.as_deref().is_some_and(is_a_list) && !is_lower_case(&item.text)),
            (Unclear::Joined, |item| {
                item.clue.is_none() && (has_two_languages(&item.text) || prose_length(&item.text) > 4)
            }),
            // Lines of just three words each are like "go went gone", since phrases would differ in length.
            (
                Unclear::Joined,
                if is_even { |item| item.clue.is_none() && prose_length(&item.text) > 2 } else { |_| false },
            ),
        ];
        Self {
            has_short_entries: 3 * count(|item| word_count(&item.text) <= 2) >= items.len(),
            has_clues: 3 * count(|item| item.clue.is_some()) >= 2 * items.len(),
            labels: labels_among(items),
            lone_first: items
                .first()
                .filter(|_| count(|item| item.clue.is_none()) == 1 && items.len() > 3)
                .map(|item| item.place),
            has_a_mail_header: count(|item| MAIL_FIELDS.contains(&&*item.text)) > 2,
            common_fault: faults
                .into_iter()
                .find(|&(why, test)| (items.len() > 1 || why == Unclear::Heading) && 2 * count(test) > items.len()),
        }
    }

    fn among_others(&self, item: &Item, lacks_a_cell_for_its_clue: bool) -> Option<Unclear> {
        let text = item.text.as_str();
        if let Some((why, _)) = self.common_fault.filter(|(_, test)| test(item)) {
            Some(why)
        } else if item.clue.is_some() {
            let is_a_field = (MAIL_FIELDS.contains(&text) && (self.has_a_mail_header || !self.has_clues))
                || (FORM_FIELDS.contains(&text) && !self.has_clues)
                || self.labels.iter().any(|label| *label == text.to_lowercase());
            is_a_field.then_some(Unclear::Field).or((!self.has_clues && names_a_list(text)).then_some(Unclear::Header))
        } else if self.has_clues && lacks_a_cell_for_its_clue {
            let is_a_title = self.lone_first == Some(item.place) && !is_lower_case(text);
            // The sign before its clue may be missing, or be one that is not known.
            is_a_title.then_some(Unclear::Header).or((word_count(text) > 2).then_some(Unclear::Joined))
        } else {
            let shortest = if is_lower_case(text) { 6 } else { 4 };
            (self.has_short_entries && prose_length(text) >= shortest).then_some(Unclear::Sentence)
        }
    }
}

fn labels_among(items: &[&Item]) -> Vec<String> {
    let mut counts = BTreeMap::<String, usize>::new();
    for item in items.iter().filter(|item| item.clue.is_some()) {
        *counts.entry(item.text.to_lowercase()).or_default() += 1;
    }
    counts
        .into_iter()
        .filter(|&(_, count)| count > 2 || (count == 2 && items.len() == 2))
        .map(|(text, _)| text)
        .collect()
}

/// The number of words in a text, or 0 if half of them have capitals, as in "The Lord of the Rings".
fn prose_length(text: &str) -> usize {
    if mostly(text.split(' '), |word| !word.starts_with(char::is_uppercase)) { word_count(text) } else { 0 }
}

/// Matches "1-spoon", but not "7 dwarfs", "21st" or "3D".
fn has_a_stray_number(text: &str) -> bool {
    let word = text.trim_start_matches(char::is_numeric).trim_start_matches(['-', '_', ':']);
    text.starts_with(char::is_numeric) && word.chars().take_while(|letter| letter.is_alphabetic()).count() > 2
}

fn is_a_list(clue: &str) -> bool {
    fields(clue).count() > 1 && fields(clue).all(|field| word_count(field) <= 2)
}

/// Matches "apple manzana" and "hund-dog". A short first word may be an article, and a capitalised one a name.
fn has_two_languages(text: &str) -> bool {
    let parts = text.split_once([' ', '-']).filter(|(first, _)| first.chars().count() > 3);
    parts.is_some_and(|(first, rest)| {
        is_english(first) != is_english(rest) && (is_english(first) || is_lower_case(first))
    })
}

/// The flags that would part every word of a list from its clue, if there is no risk that they would cut a phrase.
fn flags_that_split(outline: &Outline, items: &[&Item]) -> &'static str {
    let starts_a_clue = |item: &&Item| {
        let parts = unmarked(outline.document.text_at(item.place), false).split_once(' ');
        parts.is_some_and(|(word, clue)| {
            let has_other_script = clue.split(' ').all(|part| has_two_scripts(&format!("{word}{part}")));
            !has_two_scripts(word)
                && (has_other_script
                    || (is_lower_case(word) && clue.starts_with(char::is_uppercase) && word_count(clue) > 2))
        })
    };
    let is_word_and_clue =
        |pair: &[&Item]| matches!(pair, [word, clue] if word_count(&word.text) <= 2 && word_count(&clue.text) > 2);
    if items.iter().any(|item| item.clue.is_some() || !outline.document.row_at(item.place).is_line) {
        ""
    } else if items.iter().all(starts_a_clue) {
        "--clue-after space"
    } else if items.len() > 2 && items.chunks(2).all(is_word_and_clue) {
        "--clue-after line"
    } else {
        ""
    }
}
