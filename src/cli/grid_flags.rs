//! The flags that describe a word search, shared by `make` and `search`. The fields' comments are the text of `--help`.

use std::{path::PathBuf, str::FromStr};

use clap::{ArgAction, Args};
use strum::VariantArray;

use super::parsers::{Switch, one_of};
use crate::{
    choice::value::{line_of_text, number_in},
    puzzle::{Direction, LONGEST_MESSAGE, Level, PICKS, Secret, Size, parse_directions},
    words::{Listing, topics::Topic},
};

/// An alias that hides the `Vec` from clap, so that it parses the whole list as one value.
type Directions = Vec<Direction>;

#[derive(Args, Clone, Default, PartialEq)]
pub(super) struct GridFlags {
    /// The grid, with sides from 2 to 200 [default: 20]
    #[arg(long, value_name = "N|WIDTHxHEIGHT|auto", value_parser = Size::from_str, help_heading = "The grid")]
    pub(super) size: Option<Size>,
    /// How well the words are hidden; make takes several, with commas [default: hard]
    #[arg(long, value_parser = one_of(Level::VARIANTS), ignore_case = true, help_heading = "The grid")]
    #[arg(value_delimiter = ',', action = ArgAction::Set)]
    pub(super) level: Vec<Level>,
    /// The ways that words may read, in place of the level's
    #[arg(long, value_name = "E,S,SE,...", value_parser = parse_directions, help_heading = "The grid")]
    pub(super) directions: Option<Directions>,
    /// Use a built-in list; `wordhoard topics` names them. Make takes several in turn
    #[arg(long, value_name = "NAME", value_parser = Topic::from_str, conflicts_with = "file")]
    #[arg(value_delimiter = ',', help_heading = "The words")]
    pub(super) topic: Vec<Topic>,
    /// Hide only this many of the words, picked at random
    #[arg(long, value_name = "N", value_parser = |text: &str| number_in(PICKS, text), help_heading = "The words")]
    pub(super) pick: Option<usize>,
    /// circle, diamond, heart, star, or a text file that draws a shape
    #[arg(long, value_name = "NAME|FILE", help_heading = "The grid")]
    pub(super) shape: Option<PathBuf>,
    /// Spell this in the first unused cells
    #[arg(long, value_name = "TEXT", value_parser = |text: &str| line_of_text(text, LONGEST_MESSAGE))]
    #[arg(help_heading = "The grid")]
    pub(super) message: Option<String>,
    /// Leave no filler, so that all the unused cells spell the message; the size is then auto
    #[arg(long, switch(), help_heading = "The grid")]
    pub(super) exact: Option<bool>,
    /// List clues in place of the words, or both together
    #[arg(long, switch(), value_name = "false|both", value_parser = one_of(Listing::VARIANTS), help_heading = "The words")]
    pub(super) clues: Option<Listing>,
    /// Hide this many of the words without listing them
    #[arg(long, value_name = "N|all", value_parser = Secret::from_str, help_heading = "The words")]
    pub(super) secret: Option<Secret>,
}
