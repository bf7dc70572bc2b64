//! Helpers for two common kinds of clap flag: an on/off switch, and a choice among named values.

use std::fmt;

use clap::{
    Arg,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::text::named_among;

pub(super) trait Switch {
    /// `--name` turns something on, and `--name=false` turns off what the settings turned on.
    fn switch(self) -> Self;
}

impl Switch for Arg {
    fn switch(self) -> Self {
        self.value_name("false")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true")
            .hide_possible_values(true)
    }
}

/// Returns a parser that accepts the name of one of `values`, and lets the help and completions list them.
pub(super) fn one_of<T>(values: &'static [T]) -> impl TypedValueParser<Value = T>
where
    T: fmt::Display + Copy + Send + Sync,
{
    PossibleValuesParser::new(values.iter().map(T::to_string)).try_map(|name| named_among(values, &name))
}
