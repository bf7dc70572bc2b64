//! The print settings as rows of a form.

use super::{Paper, PrintSettings};
use crate::choice::{Choice, Edit, cycled, next_of, on_or_off};

pub(crate) const PAPER: Choice<PrintSettings> = Choice {
    label: "Paper",
    about: |_| "The size of a page.",
    shown: |print| print.paper.to_string(),
    edit: Edit::Step(|print, by, ()| print.paper = next_of(&Paper::NAMED, &print.paper, by)),
};

pub(crate) const SHEETS_PER_PAGE: Choice<PrintSettings> = Choice {
    label: "Sheets a page",
    about: |_| "Two to a page have a line to cut along.",
    shown: |print| print.per_page.to_string(),
    edit: Edit::Step(|print, by, ()| print.per_page = cycled(print.per_page, by)),
};

pub(crate) const KEYS_OF_A_PDF: Choice<PrintSettings> = Choice {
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

pub(crate) const KEYS_PER_PAGE: Choice<PrintSettings> = Choice {
    label: "Keys a page",
    about: |_| "Small keys save paper.",
    shown: |print| print.keys_per_page.unwrap_or_default().to_string(),
    edit: Edit::Step(|print, by, ()| print.keys_per_page = Some(cycled(print.keys_per_page.unwrap_or_default(), by))),
};

pub(crate) const KEYS_OF_A_PICTURE: Choice<PrintSettings> = Choice {
    label: "Answer keys",
    about: |_| "Each key is a picture whose name ends in -key.",
    shown: |print| if print.no_key { "left out" } else { "own files" }.to_owned(),
    edit: Edit::Step(|print, _, ()| print.no_key = !print.no_key),
};

pub(crate) const ANSWERS_BUTTON: Choice<PrintSettings> = Choice {
    label: "Answers button",
    about: |_| "Even without it, the answers are in the page's source.",
    shown: |print| on_or_off(!print.no_key),
    edit: Edit::Step(|print, _, ()| print.no_key = !print.no_key),
};

pub(crate) const CROP: Choice<PrintSettings> = Choice {
    label: "Crop",
    about: |_| "Only the title, the grid and the list, as for a slide.",
    shown: |print| on_or_off(print.crop),
    edit: Edit::Step(|print, _, ()| print.crop = !print.crop),
};

pub(crate) const LOWERCASE: Choice<PrintSettings> = Choice {
    label: "Small letters",
    about: |_| "For young readers. A name keeps its capital in the list.",
    shown: |print| on_or_off(print.lowercase),
    edit: Edit::Step(|print, _, ()| print.lowercase = !print.lowercase),
};

pub(crate) const LARGE_PRINT: Choice<PrintSettings> = Choice {
    label: "Large print",
    about: |_| "Nothing under 16 points, and nothing grey.",
    shown: |print| on_or_off(print.large_print),
    edit: Edit::Step(|print, _, ()| print.large_print = !print.large_print),
};
