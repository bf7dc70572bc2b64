//! Writing to standard output and standard error. Commands use this because `println!` panics on a closed pipe.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

use super::error::Result;

pub(super) fn buffered<W: Write>(destination: W) -> BufWriter<W> {
    BufWriter::with_capacity(1 << 16, destination)
}

pub(super) fn print_lines(lines: impl IntoIterator<Item = impl Display>) -> Result {
    let mut out = buffered(io::stdout().lock());
    lines.into_iter().try_for_each(|line| writeln!(out, "{line}"))?;
    Ok(out.flush()?)
}

pub(super) fn print_bytes(bytes: &[u8]) -> Result {
    let mut out = io::stdout().lock();
    Ok(out.write_all(bytes).and_then(|()| out.flush())?)
}

/// Writes a line to standard error, where it does not mix with the results.
pub(super) fn remark(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

pub(super) fn notes(notes: &[String]) {
    notes.iter().for_each(|note| remark(format_args!("note: {note}")));
}
