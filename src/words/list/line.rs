//! What one line of a word list holds, judged without its neighbours.

const SEPARATORS: [char; 8] = [',', ';', '\t', '|', '，', '、', '；', '،'];
const CLUE_MARKS: [&str; 12] = [":", "：", "- ", "– ", "—", " -- ", " = ", " (", "->", "=>", "→", " ::"];
const PARTS_OF_SPEECH: [&str; 5] = ["n.", "v.", "adj.", "adv.", "prep."];
const QUOTES: [char; 11] = ['"', '\'', '“', '”', '„', '‘', '’', '«', '»', '`', '*'];

/// Splits off numbering or a bullet. `weak` also takes what might be part of an entry instead:
/// the start of "7 up", "E. coli" or Word's "o" bullet.
pub(super) fn without_marker(line: &str, weak: bool) -> Option<&str> {
    let is_bullet = |c: char| !c.is_alphanumeric() && !c.is_whitespace() && !"([¿¡#".contains(c);
    let (head, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    let label = head.trim_matches(['(', '[', '#', ']', ')', '.', ':']);
    let is_number = !label.is_empty() && label.len() < 8 && label.chars().all(|c| c.is_ascii_digit() || c == '.');
    let is_letter =
        (label.len() == 1 && label.is_ascii()) || (!label.is_empty() && label.chars().all(|c| "ivxIVX".contains(c)));
    let rest = rest.trim_start();
    let after_dash = rest.strip_prefix(['-', '–', '—']).map(str::trim_start);

    let marked = if is_number && after_dash.is_some() {
        after_dash
    } else if (is_number && label != head) || (is_letter && head.ends_with([')', ']'])) || head.chars().all(is_bullet) {
        Some(rest)
    } else if line.starts_with("[ ]") {
        line.get(3..)
    } else if weak && !rest.is_empty() && (is_number || head == "o" || (is_letter && head.ends_with('.'))) {
        Some(rest)
    } else {
        // With no space after it: "1.cat", "•cat".
        let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
        match after_digits.len() < line.len() {
            true => after_digits.strip_prefix(['.', ')', '、']).filter(|rest| rest.starts_with(char::is_alphabetic)),
            false => line.strip_prefix(|c| is_bullet(c) && !QUOTES.contains(&c) && !SEPARATORS.contains(&c)),
        }
    };
    marked.map(str::trim_start)
}

/// The parts between separators that are outside quotes and brackets. A further number in the
/// middle of a line ("1. cat  2. dog") separates too.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    let balanced = |open, close| line.matches(open).count() == line.matches(close).count();
    let (quotes, brackets) = (line.matches('"').count().is_multiple_of(2), balanced('(', ')'));
    let (mut quoted, mut depth) = (false, 0_usize);
    // The comma of "Martin Luther King, Jr." is the name's own.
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

/// Splits an entry from a clue that follows a colon or a spaced dash, or stands in brackets.
pub(super) fn split_clue(text: &str) -> Option<(&str, &str)> {
    let part_of_speech =
        text.rsplit_once(' ').filter(|(word, part)| PARTS_OF_SPEECH.contains(part) && !word.contains(' '));
    if part_of_speech.is_some() {
        return part_of_speech;
    }
    let (at, mark) = CLUE_MARKS.iter().filter_map(|mark| Some((text.find(mark)?, *mark))).min()?;
    let (entry, mut clue) = (&text[..at], &text[at + mark.len()..]);
    if clue.starts_with("//") && entry.contains("](") {
        return None;
    }
    if mark == " (" {
        clue = match clue.strip_suffix(')').filter(|inner| !inner.contains(['(', ')'])) {
            Some(inner) => inner,
            // "run (verb): to hurry" keeps its bracket, but "run (verb), walk" is two entries.
            None if clue.split_once(')').is_some_and(|(_, after)| after.starts_with(SEPARATORS)) => return None,
            None => &text[at..],
        };
    }
    (fields(entry).nth(1).is_none() && !entry.trim_end().ends_with(SEPARATORS) && entry.contains(char::is_alphabetic))
        .then_some((entry, clue))
}

/// An entry or heading without its quotes, emphasis and closing punctuation.
pub(super) fn bare(text: &str) -> &str {
    // Of a Markdown link, only the text.
    let link =
        text.strip_prefix('[').and_then(|rest| rest.split_once("](")).filter(|(_, target)| target.ends_with(')'));
    let text = link.map_or(text, |(text, _)| text);
    // A web page leaves its footnote marks behind: "Mercury[1]".
    let is_footnote = |mark: &str| mark.strip_suffix(']').is_some_and(|number| number.parse::<u16>().is_ok());
    let text = text.rsplit_once('[').filter(|(_, mark)| is_footnote(mark)).map_or(text, |(entry, _)| entry);
    // A list copied from a program has a bracket on its first entry, and the other on its last.
    let lone = if text.contains('[') == text.contains(']') { "" } else { "[]" };
    let is_wrapping =
        |c: char| c.is_whitespace() || c == '_' || QUOTES.contains(&c) || SEPARATORS.contains(&c) || lone.contains(c);
    let trimmed = text.trim_start_matches(is_wrapping);
    // An apostrophe that nothing opened belongs to the word: "girls'".
    let was_opened = text[..text.len() - trimmed.len()].contains(['\'', '‘']);
    trimmed.trim_end_matches(|c| (is_wrapping(c) && (was_opened || !"'’".contains(c))) || c == '.' || c == ':')
}

/// A clue without the quotes around the whole of it.
pub(super) fn unquoted(clue: &str) -> String {
    let clue = clue.trim().trim_end_matches([',', ';', '\t', ' ']);
    match clue.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => inner.replace("\"\"", "\""),
        // "(adj.) - plentiful" has the mark that stood between the entry and its clue.
        _ if clue.starts_with('(') => {
            let (note, rest) = clue.split_at(clue.find(')').map_or(0, |at| at + 1));
            format!("{note} {}", rest.trim_start_matches([' ', ':', '-', '–', '—', '=']))
        }
        _ => clue.to_owned(),
    }
}

/// Whether the text names a numbered part of a course, as "Week 3 spellings" does.
pub(super) fn is_label(text: &str) -> bool {
    const PARTS: [&str; 12] =
        ["week", "term", "year", "grade", "unit", "lesson", "list", "set", "group", "chapter", "section", "level"];
    let words = || text.split([' ', '#']).filter(|word| !word.is_empty());
    words().zip(words().skip(1)).any(|(word, next)| {
        PARTS.iter().any(|part| part.eq_ignore_ascii_case(word)) && next.starts_with(|c: char| c.is_ascii_digit())
    })
}

/// Whether the text is a phrase about a list, as "Halloween word search" is.
pub(super) fn names_a_list(text: &str) -> bool {
    const NAMES: [&str; 7] = ["words", "word search", "wordsearch", "word list", "word bank", "spelling", "vocabulary"];
    let text = text.to_lowercase();
    text.contains(' ') && NAMES.iter().any(|name| text.starts_with(name) || text.contains(&format!(" {name}")))
}

pub(super) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// A heading without its hashes, emphasis and closing colon. Quotes go only if they stand around all of it.
pub(super) fn bare_heading(text: &str) -> &str {
    let text = text.trim_matches(['#', ' ', '*', '_']).trim_end_matches([':', '：', ',', ';', '*', '_', ' ']);
    if bare(text).contains(QUOTES) { text } else { bare(text) }
}

pub(super) fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub(super) fn is_lower_case(text: &str) -> bool {
    bare(text).starts_with(char::is_lowercase)
}

/// Whether more than half of some items pass a test.
pub(super) fn mostly<T>(items: impl IntoIterator<Item = T>, passes: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if passes(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Tells numbering from the starts of "3 pigs, 4 seasons, 7 dwarfs" and "J. K. Rowling, C. S. Lewis".
pub(super) fn counts_up(markers: &[&str]) -> bool {
    const LETTERS: [&str; 2] =
        ["a b c d e f g h i j k l m n o p q r s t u v w x y z", "i ii iii iv v vi vii viii ix x xi xii"];
    let counts = |value: &dyn Fn(&str) -> Option<usize>| {
        let values =
            Vec::from_iter(markers.iter().map(|marker| value(&marker.trim_matches(['.', ')']).to_lowercase())));
        let steps = || values.array_windows().map(|[first, second]| first.zip(*second));
        // A new section may start again from one.
        let counts_on = |step: Option<(usize, usize)>| {
            step.is_some_and(|(first, second)| second == first + 1 || (second == 1 && first > 1))
        };
        mostly(steps(), counts_on) && (values[0] == Some(1) || values.len() > 3)
    };
    counts(&|marker| marker.parse::<u32>().ok().map(|number| number as usize))
        || LETTERS.iter().any(|order| counts(&|marker| Some(order.split(' ').position(|letter| letter == marker)? + 1)))
}
