//! What every option has in common, whether it is given as a flag, in the settings file or on a form.
//!
//! [`value`] parses an option from text. A [`Choice`] describes an option as a row of a form, so that each form on
//! screen is only a list of choices.

pub(crate) mod value;

use std::ops::RangeInclusive;

use strum::VariantArray;

/// A row of a form, which shows and edits one option of a `T`. `Limits` is whatever else decides the values on offer.
pub(crate) struct Choice<T, Limits = ()> {
    pub(crate) label: &'static str,
    /// Returns a line of help for the option, which may depend on its current value.
    pub(crate) about: fn(&T) -> &'static str,
    /// Returns the current value as text.
    pub(crate) shown: fn(&T) -> String,
    pub(crate) edit: Edit<T, Limits>,
}

pub(crate) enum Edit<T, Limits> {
    /// Moves to the next value for 1, or to the previous one for -1.
    Step(fn(&mut T, isize, &Limits)),
    /// Sets the value from typed text. The error says what is allowed.
    Type(fn(&mut T, String) -> Result<(), String>),
}

impl<T, Limits> Choice<T, Limits> {
    pub(crate) fn step(&self, options: &mut T, by: isize, limits: &Limits) {
        if let Edit::Step(step) = self.edit {
            step(options, by, limits);
        }
    }

    pub(crate) fn set_text(&self, options: &mut T, text: String) -> Result<(), String> {
        if let Edit::Type(set) = self.edit { set(options, text) } else { Ok(()) }
    }
}

pub(crate) fn on_or_off(is_on: bool) -> String {
    if is_on { "on" } else { "off" }.to_owned()
}

/// Steps a number up or down, stopping at its limits.
pub(crate) fn stepped(value: usize, by: isize, limits: RangeInclusive<usize>) -> usize {
    value.saturating_add_signed(by).clamp(*limits.start(), *limits.end())
}

/// Steps to the next or previous variant of an enum, wrapping round at the ends.
pub(crate) fn cycled<T: VariantArray + Clone + PartialEq>(value: T, by: isize) -> T {
    next_of(T::VARIANTS, &value, by)
}

/// Steps through `values`, wrapping round at the ends. A value that is not among them counts as the first.
pub(crate) fn next_of<T: Clone + PartialEq>(values: &[T], value: &T, by: isize) -> T {
    let at = values.iter().position(|other| other == value).unwrap_or(0);
    values[(at as isize + by).rem_euclid(values.len() as isize) as usize].clone()
}
