//! How a command fails, and the exit status that follows.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::{store::FileError, text};

pub(super) type Result<T = ()> = std::result::Result<T, Error>;

pub(super) enum Error {
    /// The command could not be carried out. The exit status is 1.
    Failed(String),
    /// The arguments are invalid in a way that clap does not check. The exit status is 2.
    Usage(String),
    /// clap rejected the arguments, or was asked for the help or the version.
    Arguments(clap::Error),
    /// The reader closed the pipe, as `head` does. This counts as success.
    ClosedPipe,
}

impl Error {
    pub(super) fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Arguments(error) if !error.use_stderr() => {
                _ = error.print();
                return ExitCode::SUCCESS;
            }
            Self::Arguments(error) => (error.to_string(), 2),
            Self::Usage(message) => (format!("error: {message}"), 2),
            Self::Failed(message) => (format!("error: {message}"), 1),
        };
        // The message may quote the user's input, which could hold escape codes.
        _ = writeln!(io::stderr(), "{}", text::clean(message.trim_end()));
        ExitCode::from(status)
    }
}

impl From<clap::Error> for Error {
    fn from(error: clap::Error) -> Self {
        Self::Arguments(error)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.downcast::<FileError>() {
            Ok(error) => error.into(),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            Err(error) => Self::Failed(format!("{error}.")),
        }
    }
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        Self::Failed(error.to_string())
    }
}
