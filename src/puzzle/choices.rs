//! The options of a [`Spec`] as rows of a form: what each is called, what it does, and which values it takes.

use super::{Direction, Level, SIDES, Secret, Shape, Size, Spec};
use crate::{
    choice::{Choice, Edit, cycled, next_of, on_or_off, stepped, value::line_of_text},
    words::{Language, Listing},
};

/// The built-in topics need this much room. One step below it is "auto".
const SMALLEST_SIDE: usize = 6;

pub(crate) type SpecChoice = Choice<Spec, Limits>;

/// What a form knows of the puzzle that it is for.
#[derive(Default)]
pub(crate) struct Limits {
    pub(crate) words: usize,
    /// The side that its grid has now, or else the least that would hold its words.
    pub(crate) side: Option<usize>,
    /// On offer beside the built-in shapes.
    pub(crate) own_shape: Shape,
}

pub(crate) const LEVEL: SpecChoice = Choice {
    keys: &["level", "directions"],
    label: "Level",
    about: |spec| match spec.level {
        _ if !spec.directions.is_empty() => "Words run in the directions that the settings file names.",
        Level::Easy => "Words run across and down.",
        Level::Medium => "Words also run diagonally, but never backwards.",
        Level::Hard => "Words run in all eight directions.",
        Level::Expert => "Words also cross, among near misses.",
    },
    shown: |spec| match &spec.directions[..] {
        [] => spec.level.to_string(),
        directions => directions.iter().map(Direction::to_string).collect::<Vec<_>>().join(","),
    },
    edit: Edit::Step(|spec, by, _| {
        spec.level = cycled(spec.level, by);
        // They replace a level's own, so a new level would seem to do nothing while they stayed.
        spec.directions.clear();
    }),
};

pub(crate) const SIZE: SpecChoice = Choice {
    keys: &["size"],
    label: "Size",
    about: |_| "Letters a side. Auto takes the smallest that hides the words well.",
    shown: |spec| spec.size.to_string(),
    edit: Edit::Step(step_size),
};

/// Several options as one, for choosing a game in a hurry.
pub(crate) const KIND: SpecChoice = Choice {
    keys: &["clues", "secret", "shape", "exact", "size"],
    label: "Kind",
    about: |_| "Clues, secret words, a shape, or exact, where the letters left over spell a message.",
    shown: |spec| match spec {
        Spec { exact: true, .. } => "exact".to_owned(),
        Spec { clues: Listing::Clues, .. } => "clues".to_owned(),
        Spec { secret: Secret(1..), .. } => "secret words".to_owned(),
        Spec { shape, .. } if !shape.is_rectangle() => shape.name(),
        _ => "plain".to_owned(),
    },
    edit: Edit::Step(step_kind),
};

/// All the single options, in the order that *Make a puzzle* shows them.
pub(crate) const ALL: &[SpecChoice] = &[
    LEVEL,
    SIZE,
    Choice {
        keys: &["shape"],
        label: "Shape",
        about: |_| "The outline of the grid.",
        shown: |spec| spec.shape.name(),
        edit: Edit::Step(|spec, by, limits| {
            let mut shapes = Shape::BUILT_IN.to_vec();
            if !shapes.contains(&limits.own_shape) {
                shapes.push(limits.own_shape.clone());
            }
            spec.shape = next_of(&shapes, &spec.shape, by);
        }),
    },
    Choice {
        keys: &["clues"],
        label: "Clues",
        about: |spec| match spec.clues {
            Listing::Both => "Lists each word with its clue, as for a vocabulary.",
            _ => "Lists clues in place of the words. A word with none gets its meaning.",
        },
        shown: |spec| match spec.clues {
            Listing::Both => "both".to_owned(),
            listing => on_or_off(listing == Listing::Clues),
        },
        edit: Edit::Step(|spec, by, _| spec.clues = cycled(spec.clues, by)),
    },
    Choice {
        keys: &["message"],
        label: "Message",
        about: |spec| match spec.exact {
            true => "Spelt by all the letters that no word uses.",
            false => "Spelt by the first letters that no word uses.",
        },
        shown: |spec| spec.message.clone(),
        edit: Edit::Type(|spec, text| line_of_text(&text, super::LONGEST_MESSAGE).map(|_| spec.message = text)),
    },
    Choice {
        keys: &["exact", "size"],
        label: "Exact",
        about: |_| "No filler: all the letters left over spell the message.",
        shown: |spec| on_or_off(spec.exact),
        edit: Edit::Step(|spec, _, _| {
            spec.exact = !spec.exact;
            // Hardly any size but its own will do.
            if spec.exact {
                spec.size = Size::Auto;
            }
        }),
    },
    Choice {
        keys: &["secret"],
        label: "Secret",
        about: |_| "How many words are hidden without being listed.",
        shown: |spec| spec.secret.to_string(),
        edit: Edit::Step(|spec, by, limits| {
            spec.secret = Secret(stepped(spec.secret.0.min(limits.words), by, 0..=limits.words));
        }),
    },
    Choice {
        keys: &["pick"],
        label: "Pick",
        about: |_| "How many of the words to hide. Each puzzle picks its own.",
        shown: |spec| spec.pick.map_or("all".to_owned(), |pick| pick.to_string()),
        edit: Edit::Step(|spec, by, limits| {
            let all = limits.words.max(1);
            let pick = stepped(spec.pick.unwrap_or(all).min(all), by, 1..=all);
            spec.pick = (pick < all).then_some(pick);
        }),
    },
    Choice {
        keys: &["language"],
        label: "Language",
        about: |_| "Sets the capitals, the filler and the labels of the sheet.",
        shown: |spec| spec.language.name(),
        edit: Edit::Step(|spec, by, _| spec.language = next_of(&Language::known(), &spec.language, by)),
    },
    Choice {
        keys: &["skip-articles"],
        label: "Articles",
        about: |_| "Whether the le of le chat is hidden too. It needs a language.",
        shown: |spec| if spec.skip_articles { "only listed" } else { "hidden" }.to_owned(),
        edit: Edit::Step(|spec, _, _| spec.skip_articles = !spec.skip_articles),
    },
];

fn step_kind(spec: &mut Spec, by: isize, _: &Limits) {
    let plain =
        Spec { clues: Listing::Words, secret: Secret(0), shape: Shape::default(), exact: false, ..spec.clone() };
    let mut kinds = vec![
        plain.clone(),
        Spec { clues: Listing::Clues, ..plain.clone() },
        Spec { secret: Secret(3), ..plain.clone() },
        Spec { exact: true, size: Size::Auto, ..plain.clone() },
    ];
    let shapes = Shape::BUILT_IN.iter().filter(|shape| !shape.is_rectangle());
    kinds.extend(shapes.map(|shape| Spec { shape: shape.clone(), ..plain.clone() }));
    let now = kinds.iter().find(|kind| (KIND.shown)(kind) == (KIND.shown)(spec)).unwrap_or(&plain);
    *spec = next_of(&kinds, now, by);
}

/// A step up goes straight to a size that holds the words, and a step from "auto" starts at the size that it took.
fn step_size(spec: &mut Spec, by: isize, limits: &Limits) {
    let side = match (spec.size, limits.side) {
        (Size::Fixed { width, height }, Some(needed)) if by > 0 => (width.max(height) + 1).max(needed),
        (Size::Fixed { width, height }, _) => width.max(height).saturating_add_signed(by),
        (Size::Auto, Some(taken)) => taken.saturating_add_signed(by).max(SMALLEST_SIDE),
        (Size::Auto, None) => SMALLEST_SIDE,
    };
    spec.size = if side < SMALLEST_SIDE && by < 0 {
        Size::Auto
    } else {
        let (width, height) = spec.shape.scaled_to(side.clamp(SMALLEST_SIDE, *SIDES.end()));
        Size::Fixed { width, height }
    };
}
