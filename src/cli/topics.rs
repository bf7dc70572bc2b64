//! `wordhoard topics`

use super::{error::Result, output};
use crate::words::lexicon::topics::Topic;

/// Only the names, so that a script can loop over them.
pub(super) fn run() -> Result {
    output::print_lines(Topic::all())
}
