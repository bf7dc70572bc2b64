//! Helpers for text that is read from a file or written in a message.
//!
//! Every reader starts here: [`decode()`] turns bytes into text, and [`clean()`] removes whatever would be unsafe to
//! show in a terminal. [`wording`] keeps notes and errors short and consistent.

mod clean;
mod decode;
mod error;
mod names;
mod paths;
pub(crate) mod wording;

pub(crate) use clean::{clean, is_wrapper, one_line, stated_delimiter};
pub(crate) use decode::{decode, decode_from};
pub(crate) use error::{MOST_BYTES, MOST_CELLS, MOST_ENTRIES};
pub use error::{ParseError, ReadError};
pub(crate) use names::{named, named_among};
pub(crate) use paths::{as_path, file_name};
