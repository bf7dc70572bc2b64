//! The result of a daily letter pool as a few lines of text and emoji, to paste into a chat. They give away no letter.

use super::{Checklist, Ladder, PoolGame, Trial, length};
use crate::text::wording::counted;

const BAR_LENGTH: usize = 10;

pub(super) fn lines(game: &PoolGame, ladder: Ladder) -> Vec<String> {
    let score = game.score();
    let of_par = format!("{}% of par", ladder.percent(score));
    let (squares, figure) = match (game.rules().trials, game.checklist()) {
        (Some(trials), _) => ((0..trials).map(|trial| square(game.played().get(trial), game)).collect(), of_par),
        (None, Some(Checklist { found, all })) => (bar(found, all), format!("{found} of {all} words")),
        (None, None) => (bar(score, ladder.par), format!("{} · {of_par}", counted(game.finds().count(), "word"))),
    };
    let has_every_tile = game.finds().any(|find| length(&find.word) == game.letters().count());
    let figure = if has_every_tile { figure + " · every tile in one word" } else { figure };
    vec![format!("{}, {}", ladder.rank(score), counted(score, "point")), squares, figure]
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
