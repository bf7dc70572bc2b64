//! The result of a daily letter pool as two lines of text and emoji, to paste into a chat. They give away no letter.

use super::{Checklist, Ladder, PoolGame, Trial, length};
use crate::text::wording::counted;

const BAR_LENGTH: usize = 10;

pub(super) fn lines(game: &PoolGame, ladder: Ladder) -> [String; 2] {
    let score = game.score();
    let squares: String = match (game.rules().trials, game.checklist()) {
        (Some(trials), _) => (0..trials).map(|trial| square(game.played().get(trial), game)).collect(),
        (None, Some(Checklist { found, all })) => bar(found, all),
        (None, None) => bar(score, ladder.par),
    };
    let has_every_tile = game.finds().any(|find| length(&find.word) == game.letters().count());
    let every_tile = if has_every_tile { " · every tile in one word" } else { "" };
    [
        format!("{}, {}", ladder.rank(score), counted(score, "point")),
        format!("{squares} {}{every_tile}", game.words_found()),
    ]
}

fn square(trial: Option<&Trial>, game: &PoolGame) -> char {
    match trial.map(|trial| (trial.points, length(&trial.word))) {
        None => '⬜',
        Some((0, _)) => '🟥',
        Some((_, letters)) if letters == game.letters().count() => '🟪',
        Some((_, 8..)) => '🟦',
        Some((_, 6..)) => '🟩',
        Some(_) => '🟨',
    }
}

/// A progress bar. It rounds down, so it is full only when `part` reaches `whole`.
fn bar(part: usize, whole: usize) -> String {
    let full = (part * BAR_LENGTH / whole.max(1)).min(BAR_LENGTH);
    "🟩".repeat(full) + &"⬜".repeat(BAR_LENGTH - full)
}
