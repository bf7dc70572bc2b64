//! The ways in which the text of a cell or a line can be split into entries and clues.

use std::str::FromStr;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// One entry, as it stands.
    Whole,
    /// One entry, which may have a number before it and a clue after it.
    Entry,
    /// Either one entry as in `Entry`, or several between commas.
    #[default]
    List,
    /// Each word is an entry.
    Spaces,
    /// The clue comes before its entry, as in "a baby dog - puppy".
    ClueFirst,
    ClueAfter(ClueAfter),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ClueAfter {
    Text(String),
    Space,
    Line,
}

impl FromStr for ClueAfter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "" => Err("use space, line, or the text that stands before each clue"),
            "space" => Ok(Self::Space),
            "line" => Ok(Self::Line),
            _ => Ok(Self::Text(text.to_owned())),
        }
    }
}
