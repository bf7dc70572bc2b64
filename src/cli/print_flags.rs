//! The flags of `make` that say how a puzzle is printed. They are generated from the table of print [`OPTIONS`].

use std::ffi::OsString;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};

use super::{
    error::{Error, Result},
    parsers::Switch,
};
use crate::print::job::{
    Order,
    options::{OPTIONS, OptionValue, PrintOption},
};

/// Each flag that was given, with its value.
pub(super) struct PrintFlags(Vec<(&'static PrintOption, OsString)>);

impl PrintFlags {
    /// Applies the flags to an order, overriding its settings. Returns a note for each flag that can have no effect.
    pub(super) fn lay_over(&self, order: &mut Order) -> Result<Vec<String>> {
        for (option, value) in &self.0 {
            option.set(order, value).map_err(|allowed| {
                Error::Usage(format!("invalid value '{}' for '--{}': {allowed}", value.display(), option.name))
            })?;
        }
        let checked = self.0.iter().filter_map(|(option, value)| option.check(order, value).transpose());
        checked.map(|note| note.map_err(|refusal| Error::Usage(refusal.to_owned()))).collect()
    }
}

impl Args for PrintFlags {
    fn augment_args(command: Command) -> Command {
        command.args(OPTIONS.iter().map(|option| {
            let arg = Arg::new(option.name).long(option.name).help(option.help).help_heading("The page");
            match option.value {
                OptionValue::Switch(_) => arg.switch().value_parser(value_parser!(bool)),
                OptionValue::File(_) => arg.value_name("FILE").value_parser(value_parser!(std::path::PathBuf)),
                OptionValue::Text { name, .. } => arg.value_name(name),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for PrintFlags {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let given =
            |option: &'static PrintOption| Some((option, matches.get_raw(option.name)?.next_back()?.to_owned()));
        Ok(Self(OPTIONS.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
