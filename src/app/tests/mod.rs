//! The rules, as keys typed and what comes of them.

mod around;
mod file;
mod library;
mod maker;
mod modes;
mod pool;
mod records;
mod search;
mod search_typing;
mod streak;

use std::time::Duration;

use super::{script::Player, *};

fn seconds(count: u64) -> Event {
    Event::Tick(Duration::from_secs(count))
}
