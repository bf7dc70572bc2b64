//! The reasons why a print job can fail.

use crate::{
    print::{FontError, PrintError},
    puzzle::FitError,
    text::ReadError,
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum JobError {
    /// The parts of the order do not go together.
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Words(#[from] ReadError),
    /// The list runs out before every puzzle has words of its own.
    #[error("{0}")]
    TooFewWords(String),
    /// The only puzzle could not be made.
    #[error(transparent)]
    Unfit(FitError),
    /// Some of a batch could not be made, and these are their names.
    #[error("in {0}, {1}")]
    SomeUnfit(String, FitError),
    /// The user's font cannot be used. The string is the name of its file.
    #[error("{0}: {1}")]
    Font(String, FontError),
    #[error(transparent)]
    Print(#[from] PrintError),
}

impl JobError {
    /// A shorter message for the screen, where there is less room and there are no flags.
    pub(crate) fn in_brief(&self) -> String {
        match self {
            Self::Unfit(error) => error.in_brief(),
            Self::SomeUnfit(names, error) => format!("in {names}, {}", error.in_brief()),
            other => other.to_string(),
        }
    }
}
