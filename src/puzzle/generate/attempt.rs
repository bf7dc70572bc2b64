//! Makes one grid at one size: places the words, lays the message, fills the rest, and starts again if that fails.

use super::{
    budget::{Budget, BudgetSize},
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

pub(super) fn make(plan: &Plan, seed: u64, budget_size: BudgetSize, cancel: &CancelToken) -> Result<Puzzle, Failure> {
    // No real list has been packed tighter than about 1.3 letters a cell.
    let is_hopeless = 2 * (plan.letters + plan.message.len()) > 3 * plan.empty_board.free;
    let budget = &mut Budget::new(plan.letters, if is_hopeless { BudgetSize::Brief } else { budget_size }, cancel);
    let random = &mut Random::new(seed, plan.purpose);
    let mut unchecked_tries = if plan.words.len() <= FEW_WORDS { 3_usize } else { 0 };
    let mut cause = None;
    while !budget.is_spent() {
        let mut board = plan.empty_board.clone();
        let check = if unchecked_tries > 0 { Check::Later } else { Check::EachWord };
        unchecked_tries = unchecked_tries.saturating_sub(1);
        let scattered = scatter(plan, &mut board, check, random, budget).filter(|_| board.free >= plan.message.len());
        let mut placements = match scattered {
            Some(placements) => placements,
            None => {
                board = plan.empty_board.clone();
                match pack(plan, &mut board, random, budget) {
                    Ok(placements) => placements,
                    Err(_) if cause.is_some() => break,
                    Err(waiting) => return Err(plan.failure(waiting)),
                }
            }
        };
        if !plan.message.is_empty() && !message::lay(plan, &mut board, &mut placements, random, budget) {
            cause = Some(Cause::MessageSpellsWord);
        } else if fill(plan, &mut board, random) {
            return Ok(plan.puzzle(&board, &placements, seed));
        } else {
            cause = Some(Cause::Unfillable);
            budget.spend(Budget::CHECK * board.cells.len());
        }
    }
    Err((cause.unwrap_or(Cause::Unfillable), Vec::new()))
}
