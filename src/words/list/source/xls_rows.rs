//! Which rows of an .xls workbook are hidden. calamine does not tell, so this walks the file's records.

use std::{
    collections::BTreeSet,
    io::{Cursor, Read},
    iter,
};

/// The kinds of record, as [MS-XLS] numbers them.
const SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
const END: u16 = 0x000a;
/// In the thirteenth byte of a row's record.
const IS_HIDDEN: u8 = 0x20;

/// The records of a workbook.
pub(super) struct Records(Vec<u8>);

impl Records {
    pub(super) fn of(file: &[u8]) -> Option<Self> {
        let (mut container, mut stream) = (cfb::CompoundFile::open(Cursor::new(file)).ok()?, Vec::new());
        container.open_stream("Workbook").ok()?.take(file.len() as u64).read_to_end(&mut stream).ok()?;
        Some(Self(stream))
    }

    /// Sheets and rows count from 0.
    pub(super) fn hidden_rows(&self, sheet: usize) -> Option<BTreeSet<usize>> {
        let start = u32::from_le_bytes(*self.bodies(0, SHEET).nth(sheet)?.first_chunk()?);
        let hidden =
            self.bodies(start as usize, ROW).filter(|row| row.get(12).is_some_and(|flags| flags & IS_HIDDEN != 0));
        Some(hidden.map(|row| u16::from_le_bytes([row[0], row[1]]).into()).collect())
    }

    /// The records of one kind, from `start` to the end of that part. Each is a kind, a length and a body.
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
