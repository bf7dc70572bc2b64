//! What the player has done with each day's puzzles: their state, what they mean for the streak, and the text to share.

use jiff::civil::Date;

use super::{Effect, Shared, Start};
use crate::{
    games::{Game, Kind, Record, daily, streak::is_in_time},
    text::wording::counted,
};

impl Shared {
    pub(super) fn daily_record(&self, kind: Kind, day: Date) -> Option<&Record> {
        let records =
            self.data.history.iter().filter(|record| record.completion.daily == Some(day) && record.kind() == kind);
        records.min_by_key(|record| !record.has_details())
    }

    /// Returns the save of a daily puzzle that has been begun.
    pub(super) fn daily_under_way(&self, kind: Kind, day: Date) -> Option<&Game> {
        self.data.under_way().filter(|game| Start::Daily(kind, day).resumes(game)).last()
    }

    /// Describes a daily puzzle for a menu: its result, its progress, or its subject if it has not been begun.
    pub(super) fn daily_state(&self, kind: Kind, day: Date) -> String {
        match (self.daily_record(kind, day), self.daily_under_way(kind, day)) {
            (Some(record), _) => format!("✓ {}", record.result()),
            (None, Some(saved)) => saved.counter(),
            (None, None) => daily::subject(kind, day),
        }
    }

    /// If `start` is a finished daily puzzle that cannot be opened again, returns a sentence that gives its result.
    pub(crate) fn bare_result(&self, start: &Start) -> Option<String> {
        let Start::Daily(kind, day) = *start else { return None };
        let record = self.daily_record(kind, day).filter(|_| self.resumed(start).is_none())?;
        Some(format!("{}: {}. Only this result was kept.", record.name(), record.result()))
    }

    /// Gives the streak if the day counts, and otherwise says why it does not.
    pub(super) fn streak_remark(&self, day: Date) -> String {
        let streak = self.streak();
        if streak.counts(day) {
            format!("Daily streak: {}", counted(streak.current, "day"))
        } else if is_in_time(day, self.today) {
            "The day does not count yet. Reach Apprentice in a daily, or finish the search, without the answers."
                .to_owned()
        } else {
            "This day is too long ago to count for your streak.".to_owned()
        }
    }

    /// Returns one text that tells how each of a day's puzzles went, if any was played.
    pub(super) fn share(&self, day: Date) -> Option<String> {
        let lines_of = |kind: Kind| match (self.daily_record(kind, day), self.daily_under_way(kind, day)) {
            (Some(record), _) => {
                Some(daily::replay(record).map_or(format!("{kind}: {}", record.result()), |game| daily::share(&game)))
            }
            (None, saved) => saved.map(daily::share),
        };
        let games: Vec<String> = Kind::all().filter_map(lines_of).collect();
        let streak = match self.streak().current {
            days @ 2.. if day == self.today => format!(" · {days}-day streak"),
            _ => String::new(),
        };
        (!games.is_empty()).then(|| format!("wordhoard {day}{streak}\n{}", games.join("\n")))
    }

    /// The texts to print when the program ends.
    pub(crate) fn shares(&self) -> Vec<String> {
        self.days_to_share.iter().filter_map(|&day| self.share(day)).collect()
    }

    pub(super) fn copy_share(&mut self, day: Option<Date>) {
        if let Some(text) = day.and_then(|day| self.share(day)) {
            self.days_to_share.extend(day);
            self.effects.push(Effect::Copy(text));
            self.notes.push("Copied, if your terminal allows it. It is also printed when you quit.".to_owned());
        }
    }
}
