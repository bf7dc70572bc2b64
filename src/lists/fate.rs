//! What becomes of each cell or line of a list's file: how it is used, or why it is left out.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// The cell gives one entry or several, perhaps with a clue.
    Words,
    Clue,
    Heading,
    Title,
    LeftOut(Why),
}

/// Why something is left out. It displays as a phrase that can follow "is", such as "a repeat".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub(crate) enum Why {
    #[strum(to_string = "not wanted")]
    Chosen,
    #[strum(to_string = "a blank to fill in")]
    Blank,
    #[strum(to_string = "an instruction or a remark")]
    Remark,
    #[strum(to_string = "unlike the list around it")]
    NotListed,
    #[strum(to_string = "a web address")]
    Address,
    #[strum(to_string = "a total")]
    Total,
    #[strum(to_string = "a clue with no word")]
    NoWord,
    #[strum(to_string = "a header")]
    Header,
    #[strum(to_string = "numbering")]
    Numbering,
    #[strum(to_string = "a tick box")]
    TickBox,
    #[strum(to_string = "in a column that is not used")]
    Column,
    #[strum(to_string = "on a sheet without the columns that were named")]
    Sheet,
    #[strum(to_string = "hidden in the file")]
    Hidden,
    #[strum(to_string = "a formula with no value")]
    NoValue,
    #[strum(to_string = "a setting of the file")]
    Setting,
    #[strum(to_string = "other data, beside the list")]
    OtherData,
    #[strum(to_string = "in another section")]
    OtherSection,
    #[strum(to_string = "a repeat")]
    Repeat,
    #[strum(to_string = "too short to hide")]
    TooShort,
    #[strum(to_string = "without letters to hide")]
    NoLetters,
}
