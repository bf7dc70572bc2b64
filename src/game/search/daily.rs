//! The day's word search.

use jiff::civil::{Date, Weekday};

use super::SearchPlay;
use crate::{
    game::rota::in_turn,
    random::{Random, hash},
    search::{FitError, Level, Recipe, Secret, Shape, Source, Spec},
    stop::Stop,
    words::{Offensive, lexicon::topics::Topic},
};

/// The month and the day on which a festival's topic takes the place of the usual one.
const FESTIVALS: [(i8, i8, &str); 4] =
    [(1, 1, "new-year"), (2, 14, "valentine"), (10, 31, "halloween"), (12, 25, "christmas")];

pub(crate) fn deal(day: Date, seed: u64) -> Result<SearchPlay, FitError> {
    recipe(day).make(seed, &Stop::default()).map(SearchPlay::new)
}

/// A word search ends only when every word is found.
pub(crate) fn replay(day: Date, seed: u64) -> Result<SearchPlay, FitError> {
    let mut play = deal(day, seed)?;
    for word in 0..play.game.word_count() {
        play.game.find(word);
    }
    Ok(play)
}

/// The everyday topics come round in one fixed order, and there are more of them than a month has days.
pub(crate) fn topic(day: Date) -> Topic {
    let festival = FESTIVALS.iter().find(|&&(month, number, _)| (month, number) == (day.month(), day.day()));
    festival.and_then(|(.., name)| name.parse().ok()).unwrap_or_else(|| {
        let mut topics = Topic::everyday();
        Random::new(0, hash("daily topics")).shuffle(&mut topics);
        in_turn(&topics, day)
    })
}

/// Each day of the week has its own twist.
fn recipe(day: Date) -> Recipe {
    let topic = topic(day);
    let usual = Spec::default();
    let message = topic.message.to_owned();
    let shape =
        [Shape::Circle, Shape::Heart, Shape::Star, Shape::Diamond][usize::from(day.day().unsigned_abs()) % 4].clone();
    let spec = match day.weekday() {
        Weekday::Monday => Spec { level: Level::Medium, ..usual },
        Weekday::Tuesday => Spec { clues: true, ..usual },
        Weekday::Wednesday => Spec { shape, ..usual },
        Weekday::Thursday => Spec { message, ..usual },
        Weekday::Friday => Spec { secret: Secret(3), ..usual },
        Weekday::Saturday => Spec { level: Level::Expert, ..usual },
        Weekday::Sunday => Spec { shape, message, ..usual },
    };
    Recipe::new(Source::Topic(topic), &spec, &Offensive::default())
}
