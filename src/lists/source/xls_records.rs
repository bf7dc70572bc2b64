//! Finds the hidden rows and columns of an .xls workbook. calamine does not report them, so this walks the file's
//! binary records.

use std::{
    io::{Cursor, Read},
    iter,
    ops::Range,
};

/// The kinds of record, as the MS-XLS specification numbers them.
const SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
const COLUMNS: u16 = 0x007d;
const END: u16 = 0x000a;
/// The bits that mean "hidden" among the flags of each kind of record.
const ROW_IS_HIDDEN: usize = 0x20;
const COLUMNS_ARE_HIDDEN: usize = 0x01;

/// The records of a workbook.
pub(super) struct Records(Vec<u8>);

impl Records {
    pub(super) fn of(file: &[u8]) -> Option<Self> {
        let (mut container, mut stream) = (cfb::CompoundFile::open(Cursor::new(file)).ok()?, Vec::new());
        // Excel 95 has the same records under another name.
        let name = if container.exists("Workbook") { "Workbook" } else { "Book" };
        container.open_stream(name).ok()?.take(file.len() as u64).read_to_end(&mut stream).ok()?;
        Some(Self(stream))
    }

    /// Sheets and rows count from 0.
    pub(super) fn hidden_rows(&self, sheet: usize) -> impl Iterator<Item = usize> {
        let hidden = |[row, .., flags]: [usize; 7]| (flags & ROW_IS_HIDDEN != 0).then_some(row);
        self.of_sheet(sheet, ROW).filter_map(numbers).filter_map(hidden)
    }

    /// A column with no width cannot be seen either.
    pub(super) fn hidden_columns(&self, sheet: usize) -> Vec<Range<usize>> {
        let hidden = |[first, last, width, _, flags]: [usize; 5]| {
            (flags & COLUMNS_ARE_HIDDEN != 0 || width == 0).then_some(first..last + 1)
        };
        self.of_sheet(sheet, COLUMNS).filter_map(numbers).filter_map(hidden).collect()
    }

    fn of_sheet(&self, sheet: usize, wanted: u16) -> impl Iterator<Item = &[u8]> {
        let start = self.bodies(0, SHEET).nth(sheet).and_then(<[u8]>::first_chunk);
        start.into_iter().flat_map(move |&start| self.bodies(u32::from_le_bytes(start) as usize, wanted))
    }

    /// The bodies of the records of one kind, from `start` to the next `END`. A record is a kind, a length and a body.
    fn bodies(&self, start: usize, wanted: u16) -> impl Iterator<Item = &[u8]> {
        let mut rest = self.0.get(start..).unwrap_or_default();
        let records = iter::from_fn(move || {
            let (kind, after_kind) = rest.split_first_chunk()?;
            let (length, after_length) = after_kind.split_first_chunk()?;
            let (body, next) = after_length.split_at_checked(u16::from_le_bytes(*length).into())?;
            rest = next;
            Some((u16::from_le_bytes(*kind), body))
        });
        records.take_while(|&(kind, _)| kind != END).filter(move |&(kind, _)| kind == wanted).map(|(_, body)| body)
    }
}

/// The 16-bit numbers that a record starts with.
fn numbers<const N: usize>(body: &[u8]) -> Option<[usize; N]> {
    Some(body.as_chunks().0.first_chunk()?.map(|pair| u16::from_le_bytes(pair).into()))
}
