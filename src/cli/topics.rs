//! `wordhoard topics`: lists the built-in word lists.

use super::{error::Result, output};
use crate::words::topics::Topic;

/// Prints only the names, so that a script can loop over them.
pub(super) fn run() -> Result {
    let mut names: Vec<_> = Topic::all().iter().map(Topic::to_string).collect();
    names.sort();
    output::print_lines(names)
}
