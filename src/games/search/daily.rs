//! The daily word search. The date picks its topic, and the day of the week picks its twist, such as clues or a shape.

use jiff::civil::{Date, Weekday};

use super::{SearchOutcome, SearchPlay, SearchSave};
use crate::{
    cancel::CancelToken,
    games::rotation::in_turn,
    puzzle::{FitError, Level, Options, Recipe, Secret, Shape, Size, WordSource},
    random::{Random, hash},
    words::{Listing, topics::Topic},
};

/// The month and the day on which a festival's topic takes the place of the usual one.
const FESTIVALS: [(i8, i8, &str); 4] =
    [(1, 1, "new-year"), (2, 14, "valentine"), (10, 31, "halloween"), (12, 25, "christmas")];

pub(crate) fn deal(day: Date, seed: u64) -> Result<SearchPlay, FitError> {
    recipe(day).make(seed, &CancelToken::default()).map(SearchPlay::new)
}

/// What the history keeps of a daily puzzle, which is enough to show it again.
pub(crate) fn outcome(play: &SearchPlay) -> SearchOutcome {
    SearchOutcome { solved: serde_json::to_string(&SearchSave::of(play)).ok(), ..play.outcome() }
}

/// Restores a finished puzzle. It is `None` if only its result was kept.
pub(crate) fn replay(outcome: &SearchOutcome) -> Option<SearchPlay> {
    serde_json::from_str::<SearchSave>(outcome.solved.as_ref()?).ok()?.into_play()
}

/// The day's topic. The topics rotate in a fixed order, and there are more of them than a month has days.
pub(crate) fn topic(day: Date) -> Topic {
    let festival = FESTIVALS.iter().find(|&&(month, number, _)| (month, number) == (day.month(), day.day()));
    festival.and_then(|(.., name)| name.parse().ok()).unwrap_or_else(|| {
        let mut topics: Vec<_> = Topic::all().into_iter().filter(|topic| topic.is_daily).collect();
        Random::new(0, hash("daily topics")).shuffle(&mut topics);
        in_turn(&topics, day)
    })
}

/// A few words on what is special about each day of the week.
pub(crate) fn twist(day: Date) -> &'static str {
    rules(day).0
}

fn recipe(day: Date) -> Recipe {
    Recipe::new(WordSource::Topic(topic(day)), &rules(day).1)
}

/// The day's twist and its options. Every grid has about as many cells as the square one, and fits a window of 80×24.
fn rules(day: Date) -> (&'static str, Options) {
    let square = Options { size: Size::square(15), ..Options::default() };
    let shapes = [(Shape::Circle, 17), (Shape::Heart, 19), (Shape::Diamond, 20)];
    let (shape, side) = shapes[usize::from(day.day().unsigned_abs()) % shapes.len()].clone();
    let exact = Options { exact: true, size: Size::Auto, ..Options::default() };
    match day.weekday() {
        Weekday::Monday => ("nothing backwards", Options { level: Level::Medium, ..square }),
        Weekday::Tuesday => ("clues", Options { clues: Listing::Clues, ..square }),
        Weekday::Wednesday => ("a shape", Options { shape, size: Size::square(side), ..square }),
        Weekday::Thursday => ("a hidden message", exact),
        Weekday::Friday => ("secret words", Options { secret: Secret(3), ..square }),
        Weekday::Saturday => ("expert", Options { level: Level::Expert, ..square }),
        Weekday::Sunday => ("a shape and a message", Options { shape, ..exact }),
    }
}
