//! Reports what became of each line or cell of a word list, for `wordhoard words`.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use crate::{
    lists::{CellAddress, Fate, Outline, Why, WordList},
    text::{
        one_line,
        wording::{quoted, shortened},
    },
};

/// A cell's text is cut to this many characters, so that its fate fits on the same line.
const LONGEST_TEXT: usize = 40;

/// Returns each text that was left out of the list, with the reason, in the file's order.
pub(super) fn left_out(outline: &Outline, list: &WordList) -> Vec<(String, Why)> {
    let mut all = Vec::new();
    for (&place, &fate) in &outline.fates {
        if let Fate::LeftOut(why) = fate {
            all.push((place, one_line(outline.document.text_at(place)), why));
        }
    }
    all.extend(list.dropped.iter().map(|(item, why)| (item.place, item.text.clone(), *why)));
    all.sort_by_key(|&(place, ..)| place);
    all.into_iter().map(|(_, text, why)| (text, why)).collect()
}

/// Returns a line for each cell, giving its position, its text and its fate.
pub(super) fn lines(outline: &Outline, list: &WordList) -> Vec<String> {
    let entries = entries_by_place(outline, list);
    let text_at = |place: CellAddress| shortened(&one_line(outline.document.text_at(place)), LONGEST_TEXT);
    let width = outline.fates.keys().map(|&place| text_at(place).width()).max().unwrap_or(0);
    let (mut lines, mut sheet) = (Vec::new(), None);
    for (&place, &fate) in &outline.fates {
        if outline.document.sheets.len() > 1 && sheet.replace(place.sheet) != Some(place.sheet) {
            lines.push(format!("Sheet {}", quoted(&outline.document.sheets[place.sheet].name)));
        }
        let row = outline.document.row_at(place);
        let column = if row.is_line { String::new() } else { format!(":{}", place.column + 1) };
        let fate = match fate {
            Fate::Words => entries.get(&place).map(|entries| entries.join(", ")).unwrap_or_default(),
            Fate::Clue => "clue".to_owned(),
            Fate::Heading => "heading".to_owned(),
            Fate::Title => "title".to_owned(),
            Fate::LeftOut(why) => format!("left out: {why}"),
        };
        let text = text_at(place);
        lines.push(format!("{:>4}{column:<3}  {text}{}  {fate}", row.line, " ".repeat(width - text.width())));
    }
    lines
}

/// Describes the entries that came from each cell of words, including those that were dropped.
fn entries_by_place(outline: &Outline, list: &WordList) -> BTreeMap<CellAddress, Vec<String>> {
    let mut dropped = BTreeMap::<(CellAddress, &str), Vec<Why>>::new();
    for (item, why) in &list.dropped {
        dropped.entry((item.place, &item.text)).or_default().push(*why);
    }
    let mut entries = BTreeMap::<CellAddress, Vec<String>>::new();
    // Go backwards, because if a cell has the same word twice, it is the later one that was dropped.
    for item in outline.items().collect::<Vec<_>>().into_iter().rev() {
        let why = dropped.get_mut(&(item.place, &item.text)).and_then(Vec::pop);
        entries.entry(item.place).or_default().push(match (why, &item.clue) {
            (Some(why), _) => format!("left out: {} is {why}", quoted(&item.text)),
            (None, Some(clue)) => format!("word {} with clue {}", quoted(&item.text), quoted(clue)),
            (None, None) => format!("word {}", quoted(&item.text)),
        });
    }
    entries.values_mut().for_each(|entries| entries.reverse());
    entries
}
