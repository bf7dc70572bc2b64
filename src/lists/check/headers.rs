//! Finds a header that was taken for words: the first row of a section, if it is unlike the rows below it.

use crate::lists::{
    Outline, Reading,
    doubt::{Doubt, Unclear},
    line::word_count,
    propose::{SAMPLE, is_a_column_name, is_lower_case, mostly, names_words, names_words_or_clues},
    section::Item,
};

pub(super) fn doubts(outline: &Outline, readings: &[Reading]) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    for (index, section) in outline.sections.iter().enumerate() {
        let rows = section.items.chunk_by(|first, second| first.place.row == second.place.row).take(SAMPLE);
        let (rows, place) = (rows.map(texts_of).collect::<Vec<_>>(), section.items[0].place);
        let is_first = index == 0 || outline.sections[index - 1].items[0].place.sheet != place.sheet;
        let is_top = is_first && readings[place.sheet].columns.values().all(|column| column.name.is_empty());
        let row = outline.document.row_at(place);
        if has_names(&rows) || (is_top && !row.is_line && stands_out(&rows)) {
            // `--header` can only mean the top of a table that has no header yet.
            let flags = if is_top && index == 0 && rows[0].len() > 1 { "--header or --header=false" } else { "" };
            doubts.push(Doubt { place, text: row.joined(), why: Unclear::Header, flags });
        }
    }
    doubts
}

fn texts_of(row: &[Item]) -> Vec<&str> {
    row.iter().flat_map(|item| [Some(item.text.as_str()), item.clue.as_deref()]).flatten().collect()
}

/// Whether the first row has the names of columns. If the next has some too, they are a list of languages or the like.
fn has_names(rows: &[Vec<&str>]) -> bool {
    let [top, next, ..] = rows else { return false };
    let has_a_name = |row: &[&str]| row.iter().any(|text| names_words_or_clues(text));
    let are_names = match top[..] {
        [only] => names_words(only) && !is_lower_case(only),
        _ => has_a_name(top) && mostly(top, |text| is_a_column_name(text)),
    };
    are_names && next.len() > 1 && !has_a_name(next)
}

/// Whether the first row alone has capitals throughout, or alone has no long cell.
fn stands_out(rows: &[Vec<&str>]) -> bool {
    let [top, body @ ..] = rows else { return false };
    let has_capitals = top.iter().all(|text| text.starts_with(char::is_uppercase))
        && mostly(body, |row| row.iter().all(|text| is_lower_case(text)));
    let is_short = top.iter().all(|text| word_count(text) <= 2)
        && body.iter().all(|row| row.iter().any(|text| word_count(text) > 4));
    let is_above_a_table = body.len() > 1 && body.iter().all(|row| row.len() > 1);
    is_above_a_table && (has_capitals || (is_short && top.len() > 1))
}
