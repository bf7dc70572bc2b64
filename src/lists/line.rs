//! Splits one line or cell into its entries and clues, according to a [`Form`]. It never looks at another line.

use super::{
    ClueAfter, Form,
    markers::{QUOTES, SEPARATORS, after_marker, unmarked},
};

const CLUE_MARKS: [&str; 11] = [":", "：", "- ", "– ", "—", " -- ", " = ", "->", "=>", "→", " ::"];
const PARTS_OF_SPEECH: [&str; 5] = ["n.", "v.", "adj.", "adv.", "prep."];

/// An entry and its clue, as they stand in a line.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Piece {
    pub(super) text: String,
    pub(super) clue: Option<String>,
}

/// What the reading and the neighbouring cells have already decided about a line.
#[derive(Clone, Copy, Default)]
pub(super) struct LineContext {
    pub(super) has_bare_numbers: bool,
    /// Whether the clue is in another cell, so that no part of this one is a clue.
    pub(super) has_clue: bool,
    /// How many cells of words come before this one in its row.
    pub(super) before: usize,
}

pub(super) fn pieces(text: &str, form: &Form, context: LineContext) -> Vec<Piece> {
    if *form == Form::Whole {
        return vec![match closing_bracket(text) {
            Some((entry, clue)) if !context.has_clue => Piece { text: entry.to_owned(), clue: Some(clue.to_owned()) },
            _ => Piece { text: text.to_owned(), clue: None },
        }];
    }
    if let Some(piece) = in_quotes(text) {
        return vec![piece];
    }
    // With `--clue-after -`, the 1 of "1 - uno" is its clue even where the numbers count up.
    let is_the_clue = matches!(form, Form::ClueAfter(_))
        && with_clue(unmarked(text, true), form).is_none()
        && with_clue(text, form).is_some();
    let text = unmarked(text, context.has_bare_numbers && !is_the_clue);
    let parts = match form {
        Form::Spaces => text.split(' ').collect(),
        Form::Entry => vec![text],
        _ if context.has_clue && *form != Form::List => vec![text],
        _ if with_clue(text, form).is_some() => vec![text],
        _ => fields(text).collect(),
    };
    let mut pieces = Vec::new();
    for (index, part) in parts.into_iter().enumerate() {
        let mut part = after_marker(part).filter(|rest| !rest.is_empty()).unwrap_or(part);
        // Drop the conjunction in "oak, elm, and ash".
        if context.before + index > 1 {
            part = part.strip_prefix("and ").or(part.strip_prefix("or ")).unwrap_or(part);
        }
        let (entry, clue) = match with_clue(part, form) {
            Some((number, word)) if !context.has_clue && is_number(number) && has_letters(word) => {
                (word, tidy_clue(number))
            }
            Some((entry, clue)) if !context.has_clue => (entry, tidy_clue(clue)),
            _ => (part, None),
        };
        let entries = alternatives(bare(entry)).into_iter().filter(|entry| entry.contains(char::is_alphanumeric));
        pieces.extend(entries.map(|entry| Piece { text: entry.to_owned(), clue: clue.clone() }));
    }
    pieces
}

/// Puts text in quotes, and doubles any that it has.
pub(super) fn in_csv_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Reads a quoted entry, as in `"Mission: Impossible": a film`. It is kept whole, and a quote inside it is doubled.
fn in_quotes(line: &str) -> Option<Piece> {
    let inside = line.strip_prefix('"')?;
    let end = inside.replace("\"\"", "  ").find('"')?;
    let clue = match inside[end + 1..].trim() {
        "" => None,
        rest => Some(rest.strip_prefix(':')?.trim().to_owned()).filter(|clue| !clue.is_empty()),
    };
    Some(Piece { text: inside[..end].replace("\"\"", "\""), clue })
}

fn with_clue<'a>(text: &'a str, form: &Form) -> Option<(&'a str, &'a str)> {
    match form {
        Form::ClueAfter(ClueAfter::Text(mark)) => text.split_once(mark.as_str()),
        Form::ClueAfter(ClueAfter::Space) => text.split_once([' ', '\t']),
        Form::ClueAfter(ClueAfter::Line) => text.split_once('\n'),
        Form::ClueFirst => {
            split_clue(text).map(
                |(first, second)| {
                    if word_count(second) > word_count(first) { (first, second) } else { (second, first) }
                },
            )
        }
        _ => split_clue(text),
    }
}

/// Splits "busy/business", "le / la" and "to/too/two" into entries, but not "AC/DC" or "and/or".
pub(super) fn alternatives(entry: &str) -> Vec<&str> {
    let is_outside_brackets = |part: &str| part.contains('(') == part.contains(')');
    let shortest = if entry.matches('/').count() > 1 && !entry.contains(|c: char| c.is_ascii_digit()) { 2 } else { 3 };
    let are_words = entry.contains(" / ") || entry.split('/').all(|part| part.trim().chars().count() >= shortest);
    if entry.contains('/') && are_words && entry.split('/').all(is_outside_brackets) {
        entry.split('/').map(bare).collect()
    } else {
        vec![entry]
    }
}

/// Splits a line at the separators that are outside quotes and brackets, and at later numbers, as in "1. cat  2. dog".
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    let balanced = |open, close| line.matches(open).count() == line.matches(close).count();
    let (quotes, brackets) = (line.matches('"').count().is_multiple_of(2), balanced('(', ')'));
    let (mut quoted, mut depth) = (false, 0_usize);
    // The comma in "Martin Luther King, Jr." is part of the name.
    let is_a_name =
        [", Jr", ", Sr"].iter().any(|end| line.trim_end_matches('.').ends_with(end)) && line.matches(',').count() == 1;
    let parts = line.split(move |c| {
        match c {
            '"' if quotes => quoted = !quoted,
            '(' if brackets => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        !quoted && !is_a_name && depth == 0 && (SEPARATORS.contains(&c) || c == '•' || c == '\n')
    });
    parts.flat_map(split_at_numbers).map(str::trim).filter(|part| part.contains(char::is_alphanumeric))
}

fn split_at_numbers(text: &str) -> impl Iterator<Item = &str> {
    let is_number = move |at: &usize| {
        let rest = &text[at + 1..];
        let digits = rest.bytes().take(4).take_while(u8::is_ascii_digit).count();
        (1..4).contains(&digits) && [". ", ") "].iter().any(|end| rest[digits..].starts_with(end))
    };
    let mut start = 0;
    let ends = text.match_indices(' ').map(|(at, _)| at).filter(is_number).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end)..end])
}

/// Splits an entry from its clue, by the usual marks.
pub(super) fn split_clue(text: &str) -> Option<(&str, &str)> {
    let rules = [after_a_number, closing_part_of_speech, at_a_mark, closing_bracket, after_a_bracket];
    let (entry, clue) = rules.iter().find_map(|rule| rule(text))?;
    // In "cat, dog: pets" the colon comes too late to make the line one entry.
    let is_one_entry = fields(entry).nth(1).is_none() && !entry.trim_end().ends_with(SEPARATORS);
    (is_one_entry && has_letters(entry)).then_some((entry, clue))
}

/// Finds a word after a number or a sum, which is then its clue: "10 - ten", or "9 - 2 = seven".
pub(super) fn after_a_number(text: &str) -> Option<(&str, &str)> {
    let splits = CLUE_MARKS.iter().chain(&["="]).filter(|_| !text.starts_with(char::is_alphabetic));
    let splits = splits.filter_map(|mark| text.rsplit_once(mark)).filter(|(number, _)| is_number(number));
    let (number, word) = splits.min_by_key(|(number, word)| (word.len(), number.len()))?;
    at_a_mark(word).is_none().then_some((word, number))
}

/// Splits off a final part of speech, as in "brave adj."
fn closing_part_of_speech(text: &str) -> Option<(&str, &str)> {
    text.rsplit_once(' ').filter(|(word, part)| PARTS_OF_SPEECH.contains(part) && !word.contains(' '))
}

/// Splits at the first clue mark outside brackets, as in "otter: it swims" and "pont (m.) - a bridge".
fn at_a_mark(text: &str) -> Option<(&str, &str)> {
    let first = |from: usize| {
        let mut starts = text[from..].match_indices([':', '：', '-', '–', '—', ' ', '=', '→']).map(|(at, _)| from + at);
        starts.find_map(|at| Some((at, *CLUE_MARKS.iter().find(|mark| text[at..].starts_with(**mark))?)))
    };
    let (mut at, mut mark) = first(0)?;
    if let Some(open) = text[..at].rfind('(').filter(|&open| !text[open..at].contains(')')) {
        (at, mark) = first(open + text[open..].find(')')?)?;
    }
    Some((&text[..at], &text[at + mark.len()..]))
}

/// Splits off a final clue in brackets, as in "otter (it swims)".
fn closing_bracket(text: &str) -> Option<(&str, &str)> {
    let (entry, clue) = text.strip_suffix(')')?.rsplit_once(" (")?;
    (!clue.contains(')') && entry.contains('(') == entry.contains(')')).then_some((entry, clue))
}

/// Splits after a bracket, as in "run (verb) to hurry". If a comma follows the bracket, the line is a list instead.
fn after_a_bracket(text: &str) -> Option<(&str, &str)> {
    let open = text.find(" (")?;
    match text[open..].find(')').map(|close| text.split_at(open + close + 1)) {
        Some((_, rest)) if rest.starts_with(SEPARATORS) => None,
        Some((entry, rest)) if rest.contains(char::is_alphanumeric) => Some((entry, rest)),
        Some((entry, _)) => Some((&text[..open], &entry[open + 2..entry.len() - 1])),
        None => Some(text.split_at(open)),
    }
}

/// An entry or heading without its quotes, emphasis and closing punctuation.
pub(super) fn bare(text: &str) -> &str {
    // A web page leaves its footnote marks behind: "Mercury[1]".
    let is_footnote = |mark: &str| mark.strip_suffix(']').is_some_and(|number| number.parse::<u16>().is_ok());
    let text = text.rsplit_once('[').filter(|(_, mark)| is_footnote(mark)).map_or(text, |(entry, _)| entry);
    // A list copied from a program has a bracket on its first entry, and the other on its last.
    let lone = if text.contains('[') == text.contains(']') { "" } else { "[]" };
    let is_padding = |c: char| c.is_whitespace() || c == '_' || SEPARATORS.contains(&c) || lone.contains(c);
    let trimmed = |is_outer: &dyn Fn(char) -> bool| {
        let text = text.trim_start_matches(is_outer);
        let inner = text.trim_end_matches(|c| is_outer(c) || c == '.' || c == ':');
        // The last stop of "U.S.A." is its own.
        let is_initials = inner.chars().rev().nth(1) == Some('.') && text[inner.len()..].starts_with('.');
        &text[..inner.len() + usize::from(is_initials)]
    };
    let (quoted, inner) = (trimmed(&is_padding), trimmed(&|c| is_padding(c) || QUOTES.contains(&c)));
    // Quotes go only if they stand around all of it. An apostrophe at one end belongs to the word, as in "girls'".
    let has_own_quotes = inner.contains(|c| QUOTES.contains(&c) && !"'’*`".contains(c))
        || quoted.starts_with(['\'', '‘', '’']) != quoted.ends_with(['\'', '‘', '’']);
    if has_own_quotes { quoted } else { inner }
}

/// A clue without the quotes around the whole of it. A blank to fill in is no clue.
fn tidy_clue(clue: &str) -> Option<String> {
    let clue = clue.trim().trim_end_matches([',', ';', '\t', ' ']);
    let clue = in_quotes(clue).filter(|piece| piece.clue.is_none()).map_or(clue.to_owned(), |piece| piece.text);
    clue.contains(|character| !"_.… ".contains(character)).then_some(clue)
}

/// A heading without its hashes, emphasis and closing colon.
pub(super) fn bare_heading(text: &str) -> &str {
    bare(text.trim_matches(['#', ' ', '*', '_']).trim_end_matches([':', '：', ',', ';', '*', '_', ' ']))
}

pub(super) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether there is a word in the text. The x of "3 x 4" is a sign, and not a letter.
pub(super) fn has_letters(text: &str) -> bool {
    let is_a_factor = |part: &str| part.contains(char::is_numeric) && !part.contains(char::is_alphabetic);
    text.contains(char::is_alphabetic) && !text.split(['x', 'X']).all(is_a_factor)
}

/// Whether the text is a number or a sum.
fn is_number(text: &str) -> bool {
    text.contains(char::is_numeric) && !has_letters(text)
}
