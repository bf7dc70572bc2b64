//! Declares every print option once, in a table.
//!
//! An entry of [`OPTIONS`] gives an option's flag, its help, the formats that it suits and its row on the print form.
//! The command line and the form are both made from this table, and a job uses it to ignore the settings that are for
//! other formats. To add an option, add its field to [`PrintSettings`] and its entry here.

use std::{ffi::OsStr, ops::RangeInclusive, path::PathBuf};

use super::Order;
use crate::{
    choice::{
        Choice, Edit, cycled, next_of, on_or_off,
        value::{line_of_text, number_in},
    },
    lists::LONGEST_TITLE,
    print::{
        Format::{self, Html, Json, Pdf, Png, Svg, Text},
        Paper, PrintSettings,
        settings::DPIS,
    },
    text::named,
};

const COPY_COUNTS: RangeInclusive<usize> = 1..=1000;
const ALL: &[Format] = &[Text, Json, Html, Pdf, Png, Svg];
const PAGED: &[Format] = &[Pdf, Png, Svg];
const ALL_BUT_JSON: &[Format] = &[Text, Html, Pdf, Png, Svg];

pub(crate) struct PrintOption {
    /// The name of the flag, and of the key under `[print]` if it has one.
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) value: OptionValue,
    formats: &'static [Format],
    /// What else must be true of the order, besides its format, for the option to have a use.
    also_requires: fn(&Order) -> bool,
    /// The option is about the answer keys, so it has no effect without them.
    needs_keys: bool,
    /// The error for a flag that cannot be obeyed. Without one, such a flag is harmless and gets only a note.
    refusal: Option<&'static str>,
    /// Returns the option's row on the print form for a format, if it has one.
    row: fn(Format) -> Option<&'static Choice<PrintSettings>>,
}

/// The kind of value that a flag takes, and where it goes in the [`Order`].
pub(crate) enum OptionValue {
    Switch(fn(&mut Order) -> &mut bool),
    File(fn(&mut Order) -> &mut Option<PathBuf>),
    Text {
        /// What the help calls the value.
        name: &'static str,
        /// The value that is the same as not giving the flag.
        usual: &'static str,
        set: fn(&mut Order, &str) -> Result<(), String>,
    },
}

/// The defaults for an entry of the table.
const USUAL: PrintOption = PrintOption {
    name: "",
    help: "",
    value: OptionValue::Text { name: "", usual: "", set: |_, _| Err("this option has no value".to_owned()) },
    formats: &[],
    also_requires: |_| true,
    needs_keys: false,
    refusal: None,
    row: |_| None,
};

/// This entry is a separate constant because the print form gives it a special row, in which a number can be typed.
pub(crate) const COPIES: PrintOption = PrintOption {
    name: "copies",
    help: "Print each sheet this many times, and its key once",
    value: OptionValue::Text {
        name: "N",
        usual: "1",
        set: |order, text| number_in(COPY_COUNTS, text).map(|copies| order.copies = copies),
    },
    formats: &[Pdf, Text],
    also_requires: |order| !order.book,
    refusal: Some("--copies is for a PDF or text, and not for a book. Give -o a name that ends in .pdf."),
    ..USUAL
};

/// The help and the print form show the options in this order.
pub(crate) const OPTIONS: &[PrintOption] = &[
    COPIES,
    PrintOption {
        name: "crop",
        help: "A PNG or SVG of only the title, the grid and the list",
        value: OptionValue::Switch(|order| &mut order.print.crop),
        formats: &[Png, Svg],
        refusal: Some("--crop is for a picture. Give -o a name that ends in .png or .svg."),
        row: |_| {
            Some(&Choice {
                label: "Crop",
                about: |_| "Only the title, the grid and the list, as for a slide.",
                shown: |print| on_or_off(print.crop),
                edit: Edit::Step(|print, _, ()| print.crop = !print.crop),
            })
        },
        ..USUAL
    },
    PrintOption {
        name: "paper",
        help: "a4, letter, a5, or a size such as 6x9in or 148x210mm [default: a4]",
        value: OptionValue::Text {
            name: "PAPER",
            usual: "a4",
            set: |order, text| text.parse().map(|paper| order.print.paper = paper).map_err(str::to_owned),
        },
        formats: ALL,
        // Large print suits the grid to the paper, whatever the format.
        also_requires: |order| order.format.is_paged() || order.print.large_print,
        row: |format| {
            format.is_paged().then_some(&Choice {
                label: "Paper",
                about: |_| "The size of a page.",
                shown: |print| print.paper.to_string(),
                edit: Edit::Step(|print, by, ()| print.paper = next_of(&Paper::NAMED, &print.paper, by)),
            })
        },
        ..USUAL
    },
    PrintOption {
        name: "per-page",
        help: "Sheets on a page of a PDF: 1 or 2",
        value: OptionValue::Text {
            name: "N",
            usual: "1",
            set: |order, text| {
                named(text).map(|sheets| order.print.per_page = sheets).map_err(|error| error.to_string())
            },
        },
        formats: &[Pdf],
        refusal: Some("--per-page is for a PDF. Give -o a name that ends in .pdf."),
        row: |_| {
            Some(&Choice {
                label: "Sheets a page",
                about: |_| "Two to a page have a line to cut along.",
                shown: |print| print.per_page.to_string(),
                edit: Edit::Step(|print, by, ()| print.per_page = cycled(print.per_page, by)),
            })
        },
        ..USUAL
    },
    PrintOption {
        name: "large-print",
        help: "Nothing under 16 points, and nothing grey",
        value: OptionValue::Switch(|order| &mut order.print.large_print),
        // It may choose the size of the grid, so it has an effect on every format.
        formats: ALL,
        row: |_| {
            Some(&Choice {
                label: "Large print",
                about: |_| "Nothing under 16 points, and nothing grey.",
                shown: |print| on_or_off(print.large_print),
                edit: Edit::Step(|print, _, ()| print.large_print = !print.large_print),
            })
        },
        ..USUAL
    },
    PrintOption {
        name: "no-key",
        help: "Leave out the answer keys",
        value: OptionValue::Switch(|order| &mut order.print.no_key),
        formats: &[Text, Pdf, Png, Svg],
        row: |format| Some(if format == Pdf { &KEYS_OF_A_PDF } else { &KEYS_OF_A_PICTURE }),
        ..USUAL
    },
    PrintOption {
        name: "answers",
        help: "Give a web page a button that shows the answers",
        value: OptionValue::Switch(|order| &mut order.print.answers),
        formats: &[Html],
        row: |_| {
            Some(&Choice {
                label: "Answers button",
                about: |_| "Even without it, the answers are in the page's source.",
                shown: |print| on_or_off(print.answers),
                edit: Edit::Step(|print, _, ()| print.answers = !print.answers),
            })
        },
        ..USUAL
    },
    PrintOption {
        name: "keys-apart",
        help: "Put the keys of a PDF in a file of their own, whose name ends in -key",
        value: OptionValue::Switch(|order| &mut order.print.keys_apart),
        formats: PAGED,
        also_requires: |order| !order.book,
        needs_keys: true,
        refusal: Some("--keys-apart is for loose sheets in a PDF. To leave the keys out, give --no-key."),
        ..USUAL
    },
    PrintOption {
        name: "keys-per-page",
        help: "Keys on a page of a PDF: 1, 2, 4 or 6",
        value: OptionValue::Text {
            name: "N",
            usual: "1",
            set: |order, text| text.parse().map(|keys| order.print.keys_per_page = Some(keys)),
        },
        formats: &[Pdf],
        needs_keys: true,
        refusal: Some("--keys-per-page is for a PDF. Give -o a name that ends in .pdf."),
        row: |_| {
            Some(&Choice {
                label: "Keys a page",
                about: |_| "Small keys save paper.",
                shown: |print| print.keys_per_page.unwrap_or_default().to_string(),
                edit: Edit::Step(|print, by, ()| {
                    print.keys_per_page = Some(cycled(print.keys_per_page.unwrap_or_default(), by))
                }),
            })
        },
        ..USUAL
    },
    PrintOption {
        name: "lowercase",
        help: "Small letters, for young readers",
        value: OptionValue::Switch(|order| &mut order.print.lowercase),
        formats: ALL_BUT_JSON,
        row: |_| {
            Some(&Choice {
                label: "Small letters",
                about: |_| "For young readers. A name keeps its capital in the list.",
                shown: |print| on_or_off(print.lowercase),
                edit: Edit::Step(|print, _, ()| print.lowercase = !print.lowercase),
            })
        },
        ..USUAL
    },
    PrintOption {
        name: "font",
        help: "Use this TrueType or OpenType font",
        value: OptionValue::File(|order| &mut order.print.font),
        formats: PAGED,
        ..USUAL
    },
    PrintOption {
        name: "dpi",
        help: "Dots an inch of a PNG, from 50 to 600 [default: 200]",
        value: OptionValue::Text {
            name: "N",
            usual: "200",
            set: |order, text| number_in(DPIS, text).map(|dpi| order.print.dpi = dpi),
        },
        formats: &[Png],
        refusal: Some("--dpi is for a PNG. Give -o a name that ends in .png."),
        ..USUAL
    },
    PrintOption {
        name: "book",
        help: "A PDF to bind, with a title page, contents, instructions and page numbers",
        value: OptionValue::Switch(|order| &mut order.book),
        formats: &[Pdf],
        refusal: Some("--book is for a PDF. Give -o a name that ends in .pdf."),
        ..USUAL
    },
    PrintOption {
        name: "author",
        help: "The author of a book",
        value: OptionValue::Text {
            name: "TEXT",
            usual: "",
            set: |order, text| line_of_text(text, LONGEST_TITLE).map(|author| order.author = author),
        },
        formats: &[Pdf],
        also_requires: |order| order.book,
        refusal: Some("--author is for a book. Give --book too."),
        ..USUAL
    },
];

const KEYS_OF_A_PDF: Choice<PrintSettings> = Choice {
    label: "Answer keys",
    about: |_| "To post the sheets without their answers, keep the keys apart.",
    shown: |print| {
        let place = if print.keys_apart { "own file" } else { "at the end" };
        if print.no_key { "left out" } else { place }.to_owned()
    },
    edit: Edit::Step(|print, by, ()| {
        let now = (print.no_key, print.keys_apart && !print.no_key);
        (print.no_key, print.keys_apart) = next_of(&[(false, false), (false, true), (true, false)], &now, by);
    }),
};

const KEYS_OF_A_PICTURE: Choice<PrintSettings> = Choice {
    label: "Answer keys",
    about: |_| "Each key is a picture whose name ends in -key.",
    shown: |print| if print.no_key { "left out" } else { "own files" }.to_owned(),
    edit: Edit::Step(|print, _, ()| print.no_key = !print.no_key),
};

impl PrintOption {
    pub(crate) fn suits(&self, order: &Order) -> bool {
        self.formats.contains(&order.format) && (self.also_requires)(order)
    }

    /// Returns the option's row on the print form, if it has one and can affect this order.
    pub(crate) fn row(&self, order: &Order) -> Option<&'static Choice<PrintSettings>> {
        (self.row)(order.format).filter(|_| self.suits(order) && !self.lacks_keys(order))
    }

    fn lacks_keys(&self, order: &Order) -> bool {
        self.needs_keys && order.print.no_key
    }

    /// Stores a flag's value in the order. The error says what is allowed.
    pub(crate) fn set(&self, order: &mut Order, value: &OsStr) -> Result<(), String> {
        match self.value {
            OptionValue::Switch(field) => *field(order) = value == "true",
            OptionValue::File(field) => *field(order) = Some(value.into()),
            OptionValue::Text { set, .. } => set(order, &value.to_string_lossy())?,
        }
        Ok(())
    }

    /// Resets the option to its default, for an order that it does not suit.
    pub(super) fn reset(&self, order: &mut Order) {
        match self.value {
            OptionValue::Switch(field) => *field(order) = false,
            OptionValue::File(field) => *field(order) = None,
            OptionValue::Text { usual, set, .. } => _ = set(order, usual),
        }
    }

    /// Checks a flag against the whole order. A flag that can have no effect gives a note or an error.
    pub(crate) fn check(&self, order: &Order, value: &OsStr) -> Result<Option<String>, &'static str> {
        let (name, is_usual) = (self.name, matches!(self.value, OptionValue::Text { usual, .. } if value == usual));
        if matches!(self.value, OptionValue::Switch(_)) && value != "true" {
            return Ok(None);
        }
        match self.refusal {
            _ if self.suits(order) => {
                Ok(self.lacks_keys(order).then(|| format!("--{name} has no effect with --no-key.")))
            }
            Some(refusal) if !is_usual => Err(refusal),
            // The value asks for what would happen anyway, as `--copies 1` does for a book.
            Some(_) => Ok(None),
            None => Ok(Some(format!("--{name} has no effect on {} output.", order.format.noun()))),
        }
    }
}
