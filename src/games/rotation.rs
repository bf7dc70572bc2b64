//! Chooses an item by date, for the daily puzzles. No item repeats until all the others have had a day.

use jiff::civil::{Date, date};

pub(super) fn in_turn<T: Copy>(items: &[T], day: Date) -> T {
    let days = day.duration_since(date(2000, 1, 1)).as_hours() / 24;
    items[days.rem_euclid(items.len() as i64) as usize]
}
