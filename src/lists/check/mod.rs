//! Judges the result of reading a list. No rule can know every layout, but a wrong reading is easy to recognise from
//! the [`entries`], [`headers`] and [`columns`] that it leaves.
//!
//! Nothing is in doubt that a flag says, that quotes enclose, or that the user chose on screen.

mod columns;
mod entries;
mod headers;

use std::collections::BTreeSet;

use super::{
    Choices, Fate, Outline, Reading,
    document::CellMarkup,
    doubt::{Doubt, Unclear},
};

/// Returns the doubts in the file's order, with at most one for a cell.
pub(super) fn check(outline: &Outline, readings: &[Reading], choices: &Choices) -> Vec<Doubt> {
    if choices.is_as_read {
        return Vec::new();
    }
    let mut doubts = if choices.header == Some(false) { Vec::new() } else { headers::doubts(outline, readings) };
    doubts.extend(entries::doubts(outline, readings, choices));
    doubts.extend(formatted_numbers(outline));
    doubts.retain(|doubt| !readings[doubt.place.sheet].is_marked(doubt.place));
    for sheet in outline.sections.iter().map(|section| section.items[0].place.sheet).collect::<BTreeSet<_>>() {
        doubts.extend(columns::doubt(sheet, &outline.document.sheets[sheet], &readings[sheet]));
    }
    doubts.sort_by_key(|doubt| doubt.place);
    doubts.dedup_by_key(|doubt| doubt.place);
    doubts
}

/// The numbers that would be printed, but not as their sheet shows them.
fn formatted_numbers(outline: &Outline) -> impl Iterator<Item = Doubt> {
    let printed = outline.fates.iter().filter(|(_, fate)| matches!(fate, Fate::Clue | Fate::Heading));
    printed.filter_map(|(&place, _)| {
        let cell =
            outline.document.row_at(place).cell_at(place.column).filter(|cell| cell.markup == CellMarkup::Formatted)?;
        Some(Doubt { place, text: cell.text.to_string(), why: Unclear::NotAsShown, flags: "" })
    })
}
