//! Finds a column whose role was guessed on no evidence, by comparing its cells with the first column of words.

use std::collections::BTreeSet;

use crate::{
    lists::{
        CellAddress, Reading, Role, Sheet, Why,
        doubt::{Doubt, Unclear},
        line::{has_letters, word_count},
        propose::{SAMPLE, is_english, mostly},
    },
    text::one_line,
    words::cells::has_two_scripts,
};

/// A column, as its cells beside those of the first column of words.
struct Comparison<'a> {
    /// The column's first cell.
    place: CellAddress,
    role: Role,
    pairs: Vec<(&'a str, &'a str)>,
}

/// Returns the first doubt of a sheet, since the same flags settle them all. `number` is the sheet's, from 0.
pub(super) fn doubt(number: usize, sheet: &Sheet, reading: &Reading) -> Option<Doubt> {
    let columns = guessed_columns(number, sheet, reading);
    let with = |role: Role| columns.iter().filter(move |column| column.role == role);
    let is_the_only_other = reading.columns_with(Role::Words).count() == 2;
    let (column, why) = match with(Role::Words).find(|column| column.is_unlike(is_the_only_other)) {
        Some(words) => (words, Unclear::Column),
        None if with(Role::LeftOut(Why::Column)).any(Comparison::could_be_clues) => {
            (with(Role::Clues).next()?, Unclear::Clues)
        }
        None => return None,
    };
    Some(Doubt { place: column.place, text: one_line(column.pairs[0].1), why, flags: "--column and --clue-column" })
}

/// Only a column that most rows have is compared, since a plain list with commas has lines of every length.
fn guessed_columns<'a>(number: usize, sheet: &'a Sheet, reading: &Reading) -> Vec<Comparison<'a>> {
    let rows =
        sheet.rows.iter().enumerate().filter(|&(index, row)| row.cells.len() > 1 && reading.rows[index] == Role::Words);
    let rows: Vec<_> = rows.take(SAMPLE).collect();
    // A column of dates or numbers is never hidden, whatever its role.
    let has_words = |column: &usize| mostly(&rows, |(_, row)| has_letters(row.cell(*column)));
    let Some(first) = reading.columns_with(Role::Words).find(has_words) else { return Vec::new() };
    let compare = |column: usize, role: Role| {
        let both: Vec<_> =
            rows.iter().filter(|(_, row)| has_letters(row.cell(first)) && has_letters(row.cell(column))).collect();
        let place = CellAddress { sheet: number, row: both.first()?.0, column };
        let pairs = both.iter().map(|(_, row)| (row.cell(first), row.cell(column))).collect();
        (both.len() > 1 && 2 * both.len() > rows.len()).then_some(Comparison { place, role, pairs })
    };
    let guessed = reading.columns.iter().filter(|&(&column, own)| column != first && own.is_guessed);
    guessed.filter_map(|(&column, own)| compare(column, own.role)).collect()
}

impl Comparison<'_> {
    fn is_unlike(&self, is_the_only_other: bool) -> bool {
        let differ = |&(word, other): &(&str, &str)| {
            has_two_scripts(&format!("{word}{other}")) || word_count(word).abs_diff(word_count(other)) > 1
        };
        // Just two columns are most likely two languages, unless both are English.
        let are_english = || mostly(&self.pairs, |(word, other)| is_english(word) && is_english(other));
        let contrasts = || self.only_one_is(is_english) || self.only_one_is(|cell| word_count(cell) == 1);
        mostly(&self.pairs, differ)
            || self.has_labels()
            || (is_the_only_other && !are_english())
            || ((is_the_only_other || self.pairs.len() > 2) && contrasts())
    }

    /// Whether nearly all the cells of one column pass a test, and most of the other's fail it.
    fn only_one_is(&self, test: fn(&str) -> bool) -> bool {
        let words = self.pairs.iter().filter(|(word, _)| test(word)).count();
        let others = self.pairs.iter().filter(|(_, other)| test(other)).count();
        10 * words.max(others) >= 9 * self.pairs.len() && 2 * words.min(others) < self.pairs.len()
    }

    /// A column of examples has the words in it, and so could not.
    fn could_be_clues(&self) -> bool {
        !self.has_labels() && mostly(&self.pairs, |(word, other)| !other.contains(word))
    }

    /// Whether either column repeats a few values, such as parts of speech.
    fn has_labels(&self) -> bool {
        let (words, others): (BTreeSet<_>, BTreeSet<_>) = self.pairs.iter().copied().unzip();
        self.pairs.len() > 2 && 3 * words.len().min(others.len()) <= 2 * self.pairs.len()
    }
}
