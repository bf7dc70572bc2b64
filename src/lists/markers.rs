//! Recognises and strips the bullets and numbers that stand before the items of a list.

pub(super) const SEPARATORS: [char; 8] = [',', ';', '\t', '|', '，', '、', '；', '،'];
pub(super) const QUOTES: [char; 11] = ['"', '\'', '“', '”', '„', '‘', '’', '«', '»', '`', '*'];

/// What follows a bullet or a number, if the line starts with one.
pub(super) fn after_marker(line: &str) -> Option<&str> {
    let rules = [after_number, after_letter, after_bullet, after_tick_box, after_joined_number, after_joined_bullet];
    rules.iter().find_map(|rule| rule(line)).map(str::trim_start)
}

/// Like `after_marker`, for a marker that might be part of the entry or its clue instead: "7 up", "10 - ten",
/// "E. coli", or Word's "o" bullet.
pub(super) fn after_bare_marker(line: &str) -> Option<&str> {
    let (head, rest) = head_and_rest(line);
    let rest = rest.strip_prefix(['-', '–', '—']).map_or(rest, str::trim_start);
    let is_marker =
        is_number(head.trim_end_matches(':')) || head == "o" || head.strip_suffix('.').is_some_and(is_letter);
    (is_marker && !rest.is_empty()).then_some(rest)
}

/// The line without any marker. There may be two, as in "- [ ] cat" and "1. • cat".
pub(super) fn unmarked(line: &str, has_bare_numbers: bool) -> &str {
    let bare = after_bare_marker(line).filter(|_| has_bare_numbers);
    match after_marker(line).or(bare) {
        Some(rest) => after_marker(rest).unwrap_or(rest),
        None => line,
    }
}

/// Matches "1. cat", "(2) dog" and "3. - hen".
fn after_number(line: &str) -> Option<&str> {
    let (head, rest) = head_and_rest(line);
    let label = undecorated(head);
    let is_decorated = label != head.trim_end_matches(':');
    (is_number(label) && is_decorated).then(|| rest.strip_prefix(['-', '–', '—']).unwrap_or(rest))
}

/// Matches "a) cat" and "(iv) dog".
fn after_letter(line: &str) -> Option<&str> {
    let (head, rest) = head_and_rest(line);
    (is_letter(undecorated(head)) && head.ends_with([')', ']'])).then_some(rest)
}

/// Matches "• cat" and "- dog".
fn after_bullet(line: &str) -> Option<&str> {
    let (head, rest) = head_and_rest(line);
    head.chars().all(is_bullet).then_some(rest)
}

/// Matches "[ ] cat".
fn after_tick_box(line: &str) -> Option<&str> {
    line.strip_prefix("[ ]")
}

/// Matches "1.cat".
fn after_joined_number(line: &str) -> Option<&str> {
    let after_digits =
        line.strip_prefix(|c: char| c.is_ascii_digit())?.trim_start_matches(|c: char| c.is_ascii_digit());
    after_digits.strip_prefix(['.', ')', '、']).filter(|rest| rest.starts_with(char::is_alphabetic))
}

/// Matches "•cat".
fn after_joined_bullet(line: &str) -> Option<&str> {
    line.strip_prefix(|c| is_bullet(c) && !QUOTES.contains(&c) && !SEPARATORS.contains(&c))
}

fn head_and_rest(line: &str) -> (&str, &str) {
    let (head, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    (head, rest.trim_start())
}

fn undecorated(head: &str) -> &str {
    head.trim_matches(['(', '[', '#', ']', ')', '.', ':'])
}

fn is_bullet(character: char) -> bool {
    !character.is_alphanumeric() && !character.is_whitespace() && !"([（¿¡#".contains(character)
}

fn is_number(label: &str) -> bool {
    (1..8).contains(&label.len()) && label.chars().all(|c| c.is_ascii_digit() || c == '.')
}

/// Whether a label is one ASCII letter or a Roman numeral.
fn is_letter(label: &str) -> bool {
    matches!(label.as_bytes(), [letter] if letter.is_ascii_alphabetic())
        || (!label.is_empty() && label.chars().all(|c| "ivxIVX".contains(c)))
}
