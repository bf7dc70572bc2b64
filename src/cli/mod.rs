//! The command line: reads the arguments, runs a command and gives the exit status.
//!
//! [`args`] defines the commands and their flags, and [`flags`] applies the flags on top of the settings file. The
//! interactive commands are in [`play`], and most others have a file of their own. A command fails with an
//! [`error::Error`], which decides the exit status.

mod args;
mod config;
mod define;
mod destination;
mod doubts;
mod error;
mod explain;
mod flags;
mod grid;
mod grid_flags;
mod inputs;
mod licences;
mod make;
mod manual;
mod output;
mod parsers;
mod play;
mod print_flags;
mod progress;
mod solve;
mod stats;
mod topics;
mod words;

#[cfg(test)]
mod tests;

use std::process::ExitCode;

use clap::Parser;

use self::{
    args::{Cli, CliCommand},
    error::Result,
};
use crate::{config::Settings, store::SettingsFile};

/// Runs the `wordhoard` program. It is public only for `main` to call, and is not part of the API.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let outcome = Cli::try_parse().map_err(error::Error::from).and_then(dispatch);
    outcome.map_or_else(error::Error::report, |()| ExitCode::SUCCESS)
}

fn dispatch(cli: Cli) -> Result {
    let file = SettingsFile::find(cli.config.as_deref());
    let Some(command) = &cli.command else { return play::home(file.load()?, &file) };
    // Only the commands that use the settings load them, so that a mistake in the file does not stop the others.
    let settings = || -> Result<Settings> {
        let mut settings = file.load()?;
        command.lay_over(cli.language, &mut settings);
        Ok(settings)
    };
    match command {
        CliCommand::Pool(args) => play::pool(args, settings()?, &file),
        CliCommand::Search { grid, .. } => play::search(grid, settings()?, &file),
        CliCommand::Daily { game, mode, date, .. } => play::daily(*game, *mode, *date, settings()?, &file),
        CliCommand::Continue(_) => play::resume(settings()?, &file),
        CliCommand::Make(args) => make::run(args, settings()?, &file.path),
        CliCommand::Edit { file: list, reading } => play::edit(list.as_deref(), reading, settings()?, &file),
        CliCommand::Solve(args) => solve::run(args, &settings()?),
        CliCommand::Words { file, format, explain, reading } => {
            words::run(file, reading, *format, *explain, &settings()?)
        }
        CliCommand::Stats { format } => stats::run(*format),
        CliCommand::Define { word } => define::run(&word.join(" "), cli.language.unwrap_or_default()),
        CliCommand::Topics => topics::run(),
        CliCommand::Config(action) => config::run(*action, &file),
        CliCommand::Completions { shell } => manual::completions(*shell),
        CliCommand::Licences => licences::run(),
        CliCommand::Man => manual::man(),
    }
}
