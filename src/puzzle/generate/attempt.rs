//! Makes one grid at one size: places the words, lays the message, fills the rest, and starts again if that fails.

use super::{
    effort::{Effort, Patience},
    error::Cause,
    fill::fill,
    message,
    pack::pack,
    plan::{Failure, Plan},
    scatter::{Check, scatter},
};
use crate::{cancel::CancelToken, puzzle::Puzzle, random::Random};

/// A list this short seldom has a fault, so its first few tries skip the check after each word.
const FEW_WORDS: usize = 30;

pub(super) fn make(plan: &Plan, seed: u64, patience: Patience, cancel: &CancelToken) -> Result<Puzzle, Failure> {
    // No real list has been packed tighter than about 1.3 letters a cell.
    let is_hopeless = 2 * (plan.letters + plan.message.len()) > 3 * plan.blank.free;
    let effort = &mut Effort::new(plan.letters, if is_hopeless { Patience::Brief } else { patience }, cancel);
    let random = &mut Random::new(seed, plan.purpose);
    let mut unchecked_tries = if plan.words.len() <= FEW_WORDS { 3_usize } else { 0 };
    let mut cause = None;
    while !effort.is_spent() {
        let mut board = plan.blank.clone();
        let check = if unchecked_tries > 0 { Check::Later } else { Check::EachWord };
        unchecked_tries = unchecked_tries.saturating_sub(1);
        let scattered = scatter(plan, &mut board, check, random, effort).filter(|_| board.free >= plan.message.len());
        let mut homes = match scattered {
            Some(homes) => homes,
            None => {
                board = plan.blank.clone();
                match pack(plan, &mut board, random, effort) {
                    Ok(homes) => homes,
                    Err(_) if cause.is_some() => break,
                    Err(waiting) => return Err(plan.failure(waiting)),
                }
            }
        };
        if !plan.message.is_empty() && !message::lay(plan, &mut board, &mut homes, random, effort) {
            cause = Some(Cause::MessageSpellsWord);
        } else if fill(plan, &mut board, random) {
            return Ok(plan.puzzle(&board, &homes, seed));
        } else {
            cause = Some(Cause::Unfillable);
            effort.spend(Effort::CHECK * board.cells.len());
        }
    }
    Err((cause.unwrap_or(Cause::Unfillable), Vec::new()))
}
