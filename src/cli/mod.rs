//! The command line: one file a command.

mod args;
mod config;
mod define;
mod error;
mod grid;
mod inputs;
mod make;
mod manual;
mod output;
mod play;
mod progress;
mod solve;
mod stats;
mod topics;

#[cfg(test)]
mod tests;

use std::process::ExitCode;

use clap::Parser;

use self::{
    args::{Cli, Command},
    error::Result,
};
use crate::store::SettingsFile;

/// The `wordhoard` program. It is public only for `main` to call, and is no part of the API.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let outcome = Cli::try_parse().map_err(error::Error::from).and_then(dispatch);
    outcome.map_or_else(error::Error::report, |()| ExitCode::SUCCESS)
}

fn dispatch(cli: Cli) -> Result {
    let file = SettingsFile::find(cli.config.as_deref());
    match cli.command {
        None => play::home(file),
        Some(Command::Pool(args)) => play::pool(args, file),
        Some(Command::Search(args)) => play::search(&args, file),
        Some(Command::Daily { game, date }) => play::daily(game, date, file),
        Some(Command::Continue) => play::resume(file),
        Some(Command::Make(args)) => make::run(&args, file.load()?),
        Some(Command::Solve(args)) => solve::run(args, &file.load()?),
        Some(Command::Stats { format }) => stats::run(format),
        Some(Command::Define { word }) => define::run(&word.join(" ")),
        Some(Command::Topics) => topics::run(),
        Some(Command::Config(action)) => config::run(action, &file),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::man(),
    }
}
