//! Reads a grid of letters from text, so that the solver can search a puzzle that was made elsewhere.

use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use crate::{
    puzzle::Cell,
    text,
    text::{
        ReadError,
        wording::{counted, quoted, thousands},
    },
    words::{Lettering, cells},
};

const LONGEST_SIDE: usize = 2000;
const SEPARATORS: &str = " \t,;|\"'";
/// These stand for a cell with no letter.
const GAPS: &str = ".·-_#*";
/// The code of a cell with no letter.
pub(super) const GAP: u32 = 0;

/// A rectangle of letters in which to look for words.
///
/// ```
/// use wordhoard::{Accents, Direction, Grid, WordList};
///
/// let grid = Grid::read(b"t a c\nx y z")?;
/// let solution = grid.solve(&WordList::read(b"cat\ndog", Accents::Keep)?)?;
/// let [[cat], []] = solution.places().collect::<Vec<_>>()[..] else { panic!("one cat, and no dog") };
/// assert_eq!((cat.row(), cat.column(), cat.direction()), (1, 3, Direction::W));
/// assert_eq!(solution.leftover(), "XYZ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    pub(super) width: usize,
    /// The cells row by row, as indices into `graphemes`.
    pub(super) cells: Vec<u32>,
    pub(super) graphemes: Vec<String>,
}

impl Grid {
    /// Reads one row a line, its letters run together or separated by spaces, commas or tabs.
    ///
    /// # Errors
    ///
    /// Fails if the bytes are not text, the rows differ in length, or a side is longer than 2,000 cells.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::read_with(bytes, Lettering::default())
    }

    /// Reads a grid with the same `lettering` as the word list, so that their letters can match.
    pub(crate) fn read_with(bytes: &[u8], lettering: Lettering) -> Result<Self, ReadError> {
        let text = text::clean(&text::decode(bytes)?.text);
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| line.contains(|c| !SEPARATORS.contains(c)) && !text::is_wrapper(line));
        let lines: Vec<(usize, &str)> = lines.take(LONGEST_SIDE + 1).collect();
        let too_large = |line| ReadError::Line {
            line,
            cause: format!("a grid has at most {} cells a side.", thousands(LONGEST_SIDE)),
        };
        if let Some(&(line, _)) = lines.get(LONGEST_SIDE) {
            return Err(too_large(line));
        }

        let mut graphemes = vec![String::new()];
        let mut codes: FxHashMap<&str, u32> = FxHashMap::default();
        let mut rows = Vec::new();
        for &(line, text) in &lines {
            let mut row = Vec::new();
            for cell in cells::split(text).filter(|cell| !SEPARATORS.contains(cell)) {
                if !cells::takes_a_cell(cell) && !GAPS.contains(cell) {
                    return Err(ReadError::Line {
                        line,
                        cause: format!("{} is not a letter. Use a dot for an empty cell.", quoted(cell)),
                    });
                } else if row.len() == LONGEST_SIDE {
                    return Err(too_large(line));
                }
                row.push(*codes.entry(cell).or_insert_with(|| code(cell, lettering, &mut graphemes)));
            }
            rows.push(row);
        }
        let width = rows.first().ok_or(ReadError::NoGrid)?.len();
        let Some(ragged) = rows.iter().position(|row| row.len() != width) else {
            return Ok(Self { width, cells: rows.concat(), graphemes });
        };
        Self::shaped(&lines, &rows, graphemes).ok_or_else(|| {
            let (here, there) = (counted(rows[ragged].len(), "letter"), lines[0].0);
            let cause = format!(
                "this row has {here}, but line {there} has {width}. A grid file holds only rows of one length."
            );
            ReadError::Line { line: lines[ragged].0, cause }
        })
    }

    /// Reads ragged rows as a shape that `make` printed: letters one space apart, and blanks for the cells outside it.
    fn shaped(lines: &[(usize, &str)], rows: &[Vec<u32>], graphemes: Vec<String>) -> Option<Self> {
        let pitch = graphemes.iter().map(|grapheme| grapheme.width()).max()? + 1;
        let mut letters = Vec::new();
        for (row, (&(_, line), codes)) in lines.iter().zip(rows).enumerate() {
            let (mut codes, mut x) = (codes.iter(), 0);
            for cell in cells::split(line) {
                if cell != " " {
                    let code = codes.next().filter(|_| x % pitch == 0 && x / pitch < LONGEST_SIDE)?;
                    letters.push((Cell { row, column: x / pitch }, *code));
                }
                x += cell.width();
            }
        }
        let width = letters.iter().map(|(cell, _)| cell.column + 1).max()?;
        let mut cells = vec![GAP; width * rows.len()];
        letters.into_iter().for_each(|(cell, code)| cells[cell.row * width + cell.column] = code);
        // Without a blank on the left of some row, it is more likely a rectangle with a letter missing.
        cells.chunks(width).any(|row| row[0] == GAP).then_some(Self { width, cells, graphemes })
    }

    pub(crate) fn has_letter(&self, letter: &str) -> bool {
        self.graphemes.iter().any(|own| own == letter)
    }

    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width
    }
}

fn code(cell: &str, lettering: Lettering, graphemes: &mut Vec<String>) -> u32 {
    if GAPS.contains(cell) {
        return GAP;
    }
    // The capital of ß is two letters, which one cell cannot hold.
    let capital = Some(cells::letters(cell, lettering)).filter(|capital| cells::split(capital).count() == 1);
    graphemes.push(capital.unwrap_or_else(|| cell.to_owned()));
    graphemes.len() as u32 - 1
}
