//! A puzzle's [`Options`] as the rows of an on-screen form: each row's label, its explanation, and how it is edited.

use super::{Direction, Level, Options, SIDES, Secret, Shape, Size};
use crate::{
    choice::{Choice, Edit, cycled, next_of, on_or_off, stepped, value::line_of_text},
    words::{Language, Listing},
};

/// The built-in topics need this much room. One step below it is "auto".
const SMALLEST_SIDE: usize = 6;

pub(crate) type GridChoice = Choice<Options, Limits>;

/// What a form knows about its puzzle, which limits the values that a row offers.
#[derive(Default)]
pub(crate) struct Limits {
    pub(crate) words: usize,
    /// The side that the grid has now, or else the least that would hold the words.
    pub(crate) side: Option<usize>,
    /// The user's own shape, which is offered beside the built-in ones.
    pub(crate) own_shape: Shape,
}

pub(crate) const LEVEL: GridChoice = Choice {
    label: "Level",
    about: |options| match options.level {
        _ if !options.directions.is_empty() => "Words run in the directions that the settings file names.",
        Level::Easy => "Words run across and down.",
        Level::Medium => "Words also run diagonally, but never backwards.",
        Level::Hard => "Words run in all eight directions.",
        Level::Expert => "Words also cross, among near misses.",
    },
    shown: |options| match &options.directions[..] {
        [] => options.level.to_string(),
        directions => directions.iter().map(Direction::to_string).collect::<Vec<_>>().join(","),
    },
    edit: Edit::Step(|options, by, _| {
        options.level = cycled(options.level, by);
        // Directions override the level's own, so a new level would seem to do nothing if they stayed.
        options.directions.clear();
    }),
};

pub(crate) const SIZE: GridChoice = Choice {
    label: "Size",
    about: |_| "Letters a side. Auto takes the smallest that hides the words well.",
    shown: |options| options.size.to_string(),
    edit: Edit::Step(step_size),
};

/// One row that sets several options at once, for choosing a game quickly.
pub(crate) const KIND: GridChoice = Choice {
    label: "Kind",
    about: |_| "Clues, secret words, a shape, or exact, where the letters left over spell a message.",
    shown: |options| match options {
        Options { exact: true, .. } => "exact".to_owned(),
        Options { clues: Listing::Clues, .. } => "clues".to_owned(),
        Options { secret: Secret(1..), .. } => "secret words".to_owned(),
        Options { shape, .. } if !shape.is_rectangle() => shape.name(),
        _ => "plain".to_owned(),
    },
    edit: Edit::Step(step_kind),
};

/// All the single options, in the order that *Make a puzzle* shows them.
pub(crate) const ALL: &[GridChoice] = &[
    LEVEL,
    SIZE,
    Choice {
        label: "Shape",
        about: |_| "The outline of the grid.",
        shown: |options| options.shape.name(),
        edit: Edit::Step(|options, by, limits| {
            let mut shapes = Shape::BUILT_IN.to_vec();
            if !shapes.contains(&limits.own_shape) {
                shapes.push(limits.own_shape.clone());
            }
            options.shape = next_of(&shapes, &options.shape, by);
        }),
    },
    Choice {
        label: "Clues",
        about: |options| match options.clues {
            Listing::Both => "Lists each word with its clue, as for a vocabulary.",
            _ => "Lists clues in place of the words. A word with none gets its meaning.",
        },
        shown: |options| match options.clues {
            Listing::Both => "both".to_owned(),
            listing => on_or_off(listing == Listing::Clues),
        },
        edit: Edit::Step(|options, by, _| options.clues = cycled(options.clues, by)),
    },
    Choice {
        label: "Message",
        about: |options| match options.exact {
            true => "Spelt by all the letters that no word uses.",
            false => "Spelt by the first letters that no word uses.",
        },
        shown: |options| options.message.clone(),
        edit: Edit::Type(|options, text| line_of_text(&text, super::LONGEST_MESSAGE).map(|_| options.message = text)),
    },
    Choice {
        label: "Exact",
        about: |_| "No filler: all the letters left over spell the message.",
        shown: |options| on_or_off(options.exact),
        edit: Edit::Step(|options, _, _| {
            options.exact = !options.exact;
            // An exact puzzle fits very few sizes, so the generator should choose one.
            if options.exact {
                options.size = Size::Auto;
            }
        }),
    },
    Choice {
        label: "Secret",
        about: |_| "How many words are hidden without being listed.",
        shown: |options| options.secret.to_string(),
        edit: Edit::Step(|options, by, limits| {
            options.secret = Secret(stepped(options.secret.0.min(limits.words), by, 0..=limits.words));
        }),
    },
    Choice {
        label: "Pick",
        about: |_| "How many of the words to hide. Each puzzle picks its own.",
        shown: |options| options.pick.map_or("all".to_owned(), |pick| pick.to_string()),
        edit: Edit::Step(|options, by, limits| {
            let all = limits.words.max(1);
            let pick = stepped(options.pick.unwrap_or(all).min(all), by, 1..=all);
            options.pick = (pick < all).then_some(pick);
        }),
    },
    Choice {
        label: "Language",
        about: |_| "Sets the capitals, the filler and the labels of the sheet.",
        shown: |options| options.language.name(),
        edit: Edit::Step(|options, by, _| options.language = next_of(&Language::known(), &options.language, by)),
    },
    Choice {
        label: "Articles",
        about: |_| "Whether the le of le chat is hidden too. It needs a language.",
        shown: |options| if options.skip_articles { "only listed" } else { "hidden" }.to_owned(),
        edit: Edit::Step(|options, _, _| options.skip_articles = !options.skip_articles),
    },
];

fn step_kind(options: &mut Options, by: isize, _: &Limits) {
    let plain =
        Options { clues: Listing::Words, secret: Secret(0), shape: Shape::default(), exact: false, ..options.clone() };
    let mut kinds = vec![
        plain.clone(),
        Options { clues: Listing::Clues, ..plain.clone() },
        Options { secret: Secret(3), ..plain.clone() },
        Options { exact: true, size: Size::Auto, ..plain.clone() },
    ];
    let shapes = Shape::BUILT_IN.iter().filter(|shape| !shape.is_rectangle());
    kinds.extend(shapes.map(|shape| Options { shape: shape.clone(), ..plain.clone() }));
    let now = kinds.iter().find(|kind| (KIND.shown)(kind) == (KIND.shown)(options)).unwrap_or(&plain);
    *options = next_of(&kinds, now, by);
}

/// A step up goes straight to a size that holds the words, and a step from "auto" starts at the size that it took.
fn step_size(options: &mut Options, by: isize, limits: &Limits) {
    let side = match (options.size, limits.side) {
        (Size::Fixed { width, height }, Some(needed)) if by > 0 => (width.max(height) + 1).max(needed),
        (Size::Fixed { width, height }, _) => width.max(height).saturating_add_signed(by),
        (Size::Auto, Some(taken)) => taken.saturating_add_signed(by).max(SMALLEST_SIDE),
        (Size::Auto, None) => SMALLEST_SIDE,
    };
    options.size = if side < SMALLEST_SIDE && by < 0 {
        Size::Auto
    } else {
        let (width, height) = options.shape.scaled_to(side.clamp(SMALLEST_SIDE, *SIDES.end()));
        Size::Fixed { width, height }
    };
}
