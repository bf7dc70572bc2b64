//! Builds an exact puzzle from a topic, by laying some of its words until only the message's cells are left.

use std::cmp::Reverse;

use super::super::{
    board::{Board, Placement},
    budget::Budget,
    openings::Openings,
    plan::Plan,
};
use crate::random::Random;

/// Longer words go first, but chance adds up to this much to a length, so that puzzles differ in their words.
const JITTER: usize = 5;
/// No word is likely to cover fewer new cells than this, so a placement that leaves fewer to cover is a dead end.
const FEWEST_TO_COVER: usize = 3;

/// Returns the placement of each word that was laid, or `None` if the words ran out before the cells were covered.
pub(super) fn lay_some(
    plan: &Plan,
    hand: &[usize],
    board: &mut Board,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Vec<Option<Placement>>> {
    let mut order: Vec<_> = (0..plan.words.len()).collect();
    random.shuffle(&mut order);
    order.sort_by_cached_key(|&word| Reverse((hand.contains(&word), plan.words[word].len() + random.below(JITTER))));
    let mut openings = Openings::new(board);
    let mut placements = vec![None; plan.words.len()];
    let mut words_on_axis = [0; 4];
    let mut found = Vec::new();
    for word in order {
        let letters = &plan.words[word];
        // The least used axis is tried first, or the diagonals would be crowded out.
        let mut directions: Vec<_> = plan.directions_for(letters).collect();
        random.shuffle(&mut directions);
        directions.sort_by_key(|direction| words_on_axis[direction.axis()]);
        for direction in directions {
            found.clear();
            openings.find::<1>(board, letters, direction, &mut found);
            budget.spend(Budget::CHECK * letters.len() + Budget::TRY * found.len());
            found.retain(|&placement| {
                board.shared(letters, placement).is_some_and(|shared| is_a_step(plan, board, letters.len() - shared))
            });
            if found.is_empty() {
                continue;
            }
            let placement = *random.choose(&found);
            board.lay(letters, placement);
            if plan.has_fault_along(board, placement.span, budget) {
                board.lift(placement);
                continue;
            }
            for index in board.along(placement.span) {
                openings.update(index, board.cells[index], board.cells[index]);
            }
            words_on_axis[direction.axis()] += 1;
            placements[word] = Some(placement);
            break;
        }
        if board.free == plan.message.len() {
            return Some(placements);
        }
    }
    None
}

/// Whether covering this many more cells ends the work, or leaves room to go on.
fn is_a_step(plan: &Plan, board: &Board, cells: usize) -> bool {
    match board.free.checked_sub(cells + plan.message.len()) {
        Some(still_to_cover) => cells > 0 && (still_to_cover == 0 || still_to_cover >= FEWEST_TO_COVER),
        None => false,
    }
}
