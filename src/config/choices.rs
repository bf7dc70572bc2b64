//! The settings that can be changed on screen, as rows of a form. Those of a word search stand beside its spec.

use strum::VariantArray;

use super::{KeysPerPage, Paper, PoolSettings, PrintSettings, TIMES, UiSettings};
use crate::{
    choice::{Choice, Edit, cycled, next_of, on_or_off, stepped},
    pool::{self, Draw},
    text::wording::clock,
};

pub(crate) const POOL: &[Choice<PoolSettings>] = &[
    Choice {
        keys: &["size"],
        label: "Pool size",
        about: |_| "How many tiles a classic game has.",
        shown: |pool| pool.size.to_string(),
        edit: Edit::Step(|pool, by, ()| pool.size = stepped(pool.size, by, pool::SIZES)),
    },
    Choice {
        keys: &["trials"],
        label: "Trials",
        about: |_| "How many words you may try in a classic game.",
        shown: |pool| pool.trials.to_string(),
        edit: Edit::Step(|pool, by, ()| pool.trials = stepped(pool.trials, by, pool::TRIALS)),
    },
    Choice {
        keys: &["draw"],
        label: "Draw",
        about: |pool| match pool.draw {
            Draw::Playable => "The tiles are sure to make plenty of words.",
            Draw::Uniform => "Every letter is as likely as any other, so a pool can be hard.",
            Draw::Anagram => "The tiles are one word, shuffled, so a word can use them all.",
        },
        shown: |pool| pool.draw.to_string(),
        edit: Edit::Step(|pool, by, ()| pool.draw = cycled(pool.draw, by)),
    },
    Choice {
        keys: &["time"],
        label: "Time",
        about: |_| "How long a classic game may take.",
        shown: |pool| if pool.time == 0 { "no limit".to_owned() } else { clock(pool.time as u64) },
        edit: Edit::Step(|pool, by, ()| pool.time = stepped(pool.time, 30 * by, TIMES)),
    },
    Choice {
        keys: &["spelling"],
        label: "Spelling",
        about: |_| "Whether COLOUR, COLOR or both will score.",
        shown: |pool| pool.spelling.to_string(),
        edit: Edit::Step(|pool, by, ()| pool.spelling = cycled(pool.spelling, by)),
    },
];

pub(crate) const UI: &[Choice<UiSettings>] = &[
    Choice {
        keys: &["theme"],
        label: "Theme",
        about: |_| "The colours of the screen. \"terminal\" keeps your terminal's own.",
        shown: |ui| ui.theme.to_string(),
        edit: Edit::Step(|ui, by, ()| ui.theme = cycled(ui.theme, by)),
    },
    Choice {
        keys: &["mouse"],
        label: "Mouse",
        about: |_| "With it off, the terminal has the mouse for selecting text.",
        shown: |ui| on_or_off(ui.mouse),
        edit: Edit::Step(|ui, _, ()| ui.mouse = !ui.mouse),
    },
];

pub(crate) const PRINT: &[Choice<PrintSettings>] = &[
    Choice {
        keys: &["paper"],
        label: "Paper",
        about: |_| "The size of a page.",
        shown: |print| print.paper.to_string(),
        edit: Edit::Step(|print, by, ()| print.paper = next_of(&Paper::NAMED, &print.paper, by)),
    },
    Choice {
        keys: &["per-page"],
        label: "Sheets",
        about: |_| "Two to a page have a line to cut along.",
        shown: |print| format!("{} a page", print.per_page),
        edit: Edit::Step(|print, by, ()| print.per_page = cycled(print.per_page, by)),
    },
    Choice {
        keys: &["keys-per-page", "no-key"],
        label: "Answer key",
        about: |_| "The keys come after all the sheets.",
        shown: |print| keys_on_a_page(print).map_or("off".to_owned(), |keys| format!("{keys} a page")),
        edit: Edit::Step(|print, by, ()| {
            let values = Vec::from_iter(KeysPerPage::VARIANTS.iter().copied().map(Some).chain([None]));
            print.keys_per_page = next_of(&values, &keys_on_a_page(print), by);
            print.no_key = print.keys_per_page.is_none();
        }),
    },
    Choice {
        keys: &["large-print"],
        label: "Large print",
        about: |_| "Nothing under 16 points, and nothing grey.",
        shown: |print| on_or_off(print.large_print),
        edit: Edit::Step(|print, _, ()| print.large_print = !print.large_print),
    },
];

/// `None` if there are to be no keys.
fn keys_on_a_page(print: &PrintSettings) -> Option<KeysPerPage> {
    (!print.no_key).then(|| print.keys_per_page.unwrap_or_default())
}
