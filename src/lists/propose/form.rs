//! Guesses the [`Form`] of a sheet's lines, which says how they are split into entries and clues.

use super::{looks::mostly, view::RowView};
use crate::{
    lists::{
        Choices, ClueAfter, Form, Reading, Role,
        line::{bare, fields, split_clue, word_count},
    },
    text::wording::quoted,
};

pub(super) fn propose(views: &[RowView], has_header: bool, choices: &Choices, reading: &mut Reading) {
    reading.lines = match &choices.form {
        Some(form) => form.clone(),
        None => guess(views, has_header, &mut reading.notes),
    };
    // A workbook with one column and no header is only lines.
    if !has_header && reading.columns.len() == 1 {
        for column in reading.columns.values_mut().filter(|column| column.role == Role::Words) {
            column.form = reading.lines.clone();
        }
    }
}

fn guess(views: &[RowView], has_header: bool, notes: &mut Vec<String>) -> Form {
    let open: Vec<_> = views.iter().filter(|view| view.role.is_none()).collect();
    let lines: Vec<_> = open.iter().map(|view| view.text.unwrap_or_default()).collect();
    if !has_header && matches!(open[..], [only] if only.open_text().is_some_and(is_bare_words)) {
        let remedy = "Put quotes around a phrase, or give --clue-after if it has a clue.";
        notes.push(format!("The one line was split at its spaces. {remedy}"));
        Form::Spaces
    } else if let Some(mark) = own_mark(&lines) {
        notes.push(format!("Clues were taken to follow {}. --clue-after says otherwise.", quoted(mark)));
        Form::ClueAfter(ClueAfter::Text(mark.to_owned()))
    } else if has_clues_first(&lines) {
        notes.push("The clues were taken to come first. To have them second, give --clue-after.".to_owned());
        Form::ClueFirst
    } else {
        Form::List
    }
}

/// Guesses the form of lines that were typed on screen, where a lone short phrase is still one entry.
pub(in crate::lists) fn of_typed(lines: &[&str]) -> Form {
    match lines {
        [only] if is_bare_words(only) && word_count(only) > 3 => Form::Spaces,
        _ if has_clues_first(lines) => Form::ClueFirst,
        _ => Form::List,
    }
}

/// Whether a line is words with only spaces between them, as in "cat dog hen".
fn is_bare_words(line: &str) -> bool {
    let is_unpunctuated = split_clue(line).is_none() && fields(line).nth(1).is_none();
    line.contains(' ') && is_unpunctuated && bare(line) == line.trim_end_matches('.')
}

/// Whether most lines have the clue first, as in "a baby dog - puppy".
fn has_clues_first(lines: &[&str]) -> bool {
    let is_backwards = |line: &&str| {
        let counts = split_clue(line).map(|(first, second)| (word_count(first), word_count(second)));
        matches!(counts, Some((3.., 1))) && !line.ends_with(')') && !line.contains(" / ")
    };
    lines.len() > 1 && mostly(lines, is_backwards)
}

/// Finds an unusual clue mark that most lines have, as in "keel///the spine of a boat".
fn own_mark<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let is_sign = |character: char| "/~=>^@*#+".contains(character);
    let mark_of = |line: &'a str| {
        let rest = line.trim_start_matches(|character| !is_sign(character));
        let mark = &rest[..rest.len() - rest.trim_start_matches(is_sign).len()];
        let is_own = !["", "/", "*", "**", "+", "#"].contains(&mark) && rest.len() < line.len();
        (is_own && split_clue(line).is_none_or(|(entry, _)| entry.len() > line.len() - rest.len())).then_some(mark)
    };
    let mark = lines.iter().find_map(|line| mark_of(line))?;
    (lines.len() > 1 && mostly(lines, |line| mark_of(line) == Some(mark))).then_some(mark)
}
