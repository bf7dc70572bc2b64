//! The commands and their flags, as clap parses them. The doc comments here are the text of `--help`.
//!
//! More flags are in [`grid_flags`](super::grid_flags) and [`print_flags`](super::print_flags).

use std::{path::PathBuf, str::FromStr};

use clap::{Args, Parser, Subcommand};
use jiff::civil::Date;
use strum::VariantArray;

use super::{
    grid_flags::GridFlags,
    parsers::{Switch, one_of},
    print_flags::PrintFlags,
};
use crate::{
    choice::value::{line_of_text, number_in},
    games::{
        Kind, pool,
        pool::{Draw, MODES, Mode, TIMES},
    },
    lists::{Choices, ClueAfter, Form, LONGEST_TITLE, Name, Sections},
    print::{Format, job::MOST_PUZZLES},
    words::{Accents, Language, Spelling},
};

const REPORT_FORMATS: &[Format] = &[Format::Text, Format::Json];

const EXAMPLES: &str = "Examples:
  wordhoard                              the home screen
  wordhoard pool --size 12 --time 120    twelve tiles against the clock
  wordhoard search --topic space         play a built-in topic
  wordhoard search spellings.txt         play your own words
  wordhoard edit term.xlsx               see how a file is read, and print it
  wordhoard make spellings.txt --count 30 --title \"Year 4, week 3\" -o class.pdf
  wordhoard solve pool NRACXFLENY        every word that the letters make";

const MAKE_EXAMPLES: &str = "Examples:
  wordhoard make spellings.txt --count 30 --title \"Year 4, week 3\" -o class.pdf
  wordhoard make term.txt --each-section --size auto -o booklet.pdf
  wordhoard make --topic ocean --shape heart --message \"Well done\" -o heart.svg";

/// Two word games for the terminal, and word-search worksheets that are always right
#[derive(Parser)]
#[command(name = "wordhoard", version, after_help = EXAMPLES, max_term_width = 100, args_override_self = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<CliCommand>,
    /// Read settings from this file
    #[arg(long, global = true, value_name = "FILE", help_heading = "Settings")]
    pub(super) config: Option<PathBuf>,
    /// The language of the words, such as es, tr or he
    #[arg(long, global = true, value_name = "TAG", value_parser = Language::from_str, help_heading = "Settings")]
    pub(super) language: Option<Language>,
}

#[derive(Subcommand)]
pub(super) enum CliCommand {
    /// Play the letter pool
    Pool(PoolArgs),
    /// Play a word search of a file or of a built-in topic
    Search {
        #[command(flatten)]
        plain: PlainFlag,
        #[command(flatten)]
        grid: GridArgs,
    },
    /// Write word searches as text, JSON, PDF, pictures, or a web page to play
    #[command(after_help = MAKE_EXAMPLES)]
    Make(MakeArgs),
    /// Open Make a puzzle, on a word list if one is named
    Edit {
        /// A word list
        file: Option<PathBuf>,
        #[command(flatten)]
        reading: ReadingArgs,
    },
    /// Show how a list is read, before any paper is spent
    Words {
        /// A word list, or - for standard input
        file: PathBuf,
        /// How to write it
        #[arg(long, value_parser = one_of(REPORT_FORMATS), default_value = "text", ignore_case = true)]
        format: Format,
        /// Print each line or cell, with what became of it
        #[arg(long)]
        explain: bool,
        #[command(flatten)]
        reading: ReadingArgs,
    },
    /// Find the words in a pool of letters or in a grid
    #[command(subcommand)]
    Solve(SolveArgs),
    /// Play the day's puzzle, which is the same for everyone
    Daily {
        /// Which game
        #[arg(value_parser = one_of(&Kind::GAMES), ignore_case = true)]
        game: Kind,
        /// Which of the day's letter pools [default: classic]
        #[arg(long, value_parser = one_of(MODES), ignore_case = true)]
        mode: Option<&'static Mode>,
        /// Another day's
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
        date: Option<Date>,
        #[command(flatten)]
        plain: PlainFlag,
    },
    /// Resume the game played last
    Continue(PlainFlag),
    /// Show games, bests and streaks
    Stats {
        /// How to write them
        #[arg(long, value_parser = one_of(REPORT_FORMATS), default_value = "text", ignore_case = true)]
        format: Format,
    },
    /// Show what a word means
    Define {
        /// The word, in any form
        #[arg(required = true)]
        word: Vec<String>,
    },
    /// List the built-in topics
    Topics,
    /// Show, find or create the settings file
    #[command(subcommand)]
    Config(ConfigAction),
    /// Write a completion script for a shell
    Completions {
        /// Which shell
        shell: clap_complete::Shell,
    },
    /// Print the notices of the embedded data and fonts
    #[command(alias = "licenses")]
    Licences,
    /// Write the manual page
    Man,
}

#[derive(Args)]
pub(super) struct PoolArgs {
    /// Ten trials, every word to find, or two minutes [default: classic]
    #[arg(long, value_parser = one_of(MODES), ignore_case = true)]
    pub(super) mode: Option<&'static Mode>,
    /// How many tiles, from 3 to 26 [default: 10, or 8 in a hoard]
    #[arg(long, value_name = "N", value_parser = |text: &str| number_in(pool::SIZES, text))]
    pub(super) size: Option<usize>,
    /// How many trials a classic game has, from 1 to 100 [default: 10]
    #[arg(long, value_name = "N", value_parser = |text: &str| number_in(pool::TRIALS, text))]
    pub(super) trials: Option<usize>,
    /// Play these tiles
    #[arg(long)]
    pub(super) letters: Option<String>,
    /// Make sure of plenty of words, take A-Z evenly, or shuffle one word [default: playable]
    #[arg(long, value_parser = one_of(Draw::VARIANTS), ignore_case = true)]
    pub(super) draw: Option<Draw>,
    /// Use this list of words, one a line
    #[arg(long, value_name = "FILE")]
    pub(super) dictionary: Option<PathBuf>,
    /// Which spellings of the built-in dictionary score [default: any]
    #[arg(long, value_parser = one_of(Spelling::VARIANTS), ignore_case = true)]
    pub(super) spelling: Option<Spelling>,
    /// Draw the same tiles again
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Race against the clock; 0 is no limit
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| number_in(TIMES, text))]
    pub(super) time: Option<usize>,
    #[command(flatten)]
    pub(super) plain: PlainFlag,
}

#[derive(Args)]
pub(super) struct PlainFlag {
    /// Play line by line, for a screen reader or a pipe
    #[arg(long, switch())]
    pub(super) plain: Option<bool>,
}

#[derive(Args, Default, PartialEq)]
pub(super) struct GridArgs {
    /// A word list or a puzzle's JSON, or - for standard input
    pub(super) file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) flags: GridFlags,
    /// Make the same puzzle again
    #[arg(long, value_name = "N", help_heading = "The grid")]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) reading: ReadingArgs,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Reading the list")]
pub(super) struct ReadingArgs {
    /// Take the words from this column, by its header or its number; may be repeated
    #[arg(long, value_name = "C")]
    column: Vec<Name>,
    /// Take the clues from this column
    #[arg(long, value_name = "C")]
    clue_column: Option<Name>,
    /// Say whether the first row is a header
    #[arg(long, switch())]
    header: Option<bool>,
    /// The clue follows this text or the first space, or is on the next line
    #[arg(long, value_name = "TEXT|space|line", allow_hyphen_values = true)]
    clue_after: Option<ClueAfter>,
    /// A section for each row, each column, or each value of a column
    #[arg(long, value_name = "rows|columns|C")]
    sections: Option<Sections>,
    /// Use only this section
    #[arg(long, value_name = "NAME|N")]
    section: Option<Name>,
    /// Use the list as it was read, in spite of any doubts
    #[arg(long)]
    as_read: bool,
    /// Keep accented letters, or fold them to plain ones [default: keep]
    #[arg(long, value_parser = one_of(Accents::VARIANTS), ignore_case = true)]
    pub(super) accents: Option<Accents>,
    /// With --language, list a leading article (le, die, the) and do not hide it
    #[arg(long, switch())]
    pub(super) skip_articles: Option<bool>,
    #[arg(from_global)]
    pub(super) language: Option<Language>,
}

impl ReadingArgs {
    pub(super) fn choices(&self, language: Language) -> Choices {
        Choices {
            columns: self.column.clone(),
            clue_column: self.clue_column.clone(),
            header: self.header,
            form: self.clue_after.clone().map(Form::ClueAfter),
            sections: self.sections.clone(),
            section: self.section.clone(),
            language,
            is_csv: false,
            is_as_read: self.as_read,
        }
    }
}

#[derive(Args)]
pub(super) struct MakeArgs {
    #[command(flatten)]
    pub(super) grid: GridArgs,
    /// What to write [default: as the extension of --output says, or text]
    #[arg(long, value_parser = one_of(Format::VARIANTS), ignore_case = true, help_heading = "Output")]
    pub(super) format: Option<Format>,
    /// Write to this file
    #[arg(short, long, value_name = "PATH", help_heading = "Output")]
    pub(super) output: Option<PathBuf>,
    /// How many different puzzles [default: 1, or one for each --topic]
    #[arg(long, value_name = "N", value_parser = |text: &str| number_in(1..=MOST_PUZZLES, text), help_heading = "Output")]
    pub(super) count: Option<usize>,
    /// Use no word in two puzzles; goes with --pick and --count
    #[arg(long, help_heading = "Output")]
    pub(super) no_repeats: bool,
    /// One puzzle from each headed section of the file
    #[arg(long, switch(), requires = "file", help_heading = "Output")]
    pub(super) each_section: Option<bool>,
    /// The title, in place of the file's own
    #[arg(long, value_name = "TEXT", value_parser = |text: &str| line_of_text(text, LONGEST_TITLE), help_heading = "Output")]
    pub(super) title: Option<String>,
    #[command(flatten)]
    pub(super) print: PrintFlags,
}

#[derive(Subcommand)]
pub(super) enum SolveArgs {
    /// Print every word that the letters make, longest first
    Pool {
        /// From 3 to 26 letters
        letters: String,
        /// Use this list of words, one a line
        #[arg(long, value_name = "FILE")]
        dictionary: Option<PathBuf>,
        /// Which spellings of the built-in dictionary to list [default: any]
        #[arg(long, value_parser = one_of(Spelling::VARIANTS), ignore_case = true)]
        spelling: Option<Spelling>,
        /// List only the common words
        #[arg(long)]
        common: bool,
    },
    /// Print every place of every word in a grid
    Grid {
        /// A file with one row of letters a line
        grid: PathBuf,
        /// A word list
        words: PathBuf,
        /// How to write the places
        #[arg(long, value_parser = one_of(REPORT_FORMATS), default_value = "text", ignore_case = true)]
        format: Format,
        #[command(flatten)]
        reading: ReadingArgs,
    },
}

#[derive(Clone, Copy, Subcommand)]
pub(super) enum ConfigAction {
    /// Print the settings in force
    Show,
    /// Print where the settings file is, or would be
    Path,
    /// Write a commented settings file, if there is none
    Init,
}

fn date(text: &str) -> Result<Date, &'static str> {
    Date::strptime("%Y-%m-%d", text).ok().filter(|_| text.len() == 10).ok_or("use a real date, written YYYY-MM-DD")
}
