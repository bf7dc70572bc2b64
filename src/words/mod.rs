//! Everything about words.
//!
//! [`list`] reads the words that a person gives, and [`lexicon`] holds the ones that are built in. Both
//! ask [`cells`] which letters a word puts in a grid or on tiles, and that depends on its [`Language`].
//! [`remarks`] checks a list against the lexicon.

pub(crate) mod cells;
mod inflection;
mod language;
pub(crate) mod lexicon;
mod list;
mod listing;
mod remarks;
mod unhidden;

pub use cells::Accents;
pub(crate) use cells::Lettering;
pub(crate) use language::{BookLabels, Labels, Language, PlayLabels};
pub use lexicon::Dictionary;
pub(crate) use lexicon::{Offensive, Spelling, Tier};
pub(crate) use list::{
    CellAddress, Choices, ClueAfter, Extent, Fate, Form, LONGEST_TITLE, ListFile, Marking, Name, Outline, Reading,
    Role, Saved, Sections, Sheet, Why, typed,
};
pub use list::{Entry, WordList};
pub(crate) use listing::Listing;
pub(crate) use remarks::Remark;
pub(crate) use unhidden::Unhidden;
