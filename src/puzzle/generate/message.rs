//! Writes a puzzle's hidden message into the first cells that the words leave free.

use super::{
    board::{Board, Placement},
    budget::Budget,
    plan::Plan,
    scatter::{Check, lay_anywhere},
};
use crate::{puzzle::alphabet::EMPTY, random::Random};

const MOST_MOVES: usize = 3000;

/// Lays the message without a fault, and returns whether it could. An innocent message can hold an offensive word, as
/// "WELL DONE CLASS" does, so words are moved about until one cuts through it.
pub(super) fn lay(
    plan: &Plan,
    board: &mut Board,
    placements: &mut [Placement],
    random: &mut Random,
    budget: &mut Budget,
) -> bool {
    let mut faults = count_faults(plan, board, budget);
    for _ in 0..MOST_MOVES {
        if faults == 0 || budget.is_spent() {
            break;
        }
        let word = random.below(placements.len());
        board.lift(placements[word]);
        if let Some(placement) = lay_anywhere(plan, board, &plan.words[word], Check::Later, random, budget) {
            let now = count_faults(plan, board, budget);
            if now <= faults {
                (faults, placements[word]) = (now, placement);
            }
            board.lift(placement);
        }
        board.lay(&plan.words[word], placements[word]);
    }
    if faults == 0 {
        write(plan, board);
    }
    faults == 0
}

/// Lays the message and returns whether it has no fault. It moves no word, since an exact grid has no room for that.
pub(super) fn lay_as_it_falls(plan: &Plan, board: &mut Board, budget: &mut Budget) -> bool {
    let is_sound = count_faults(plan, board, budget) == 0;
    write(plan, board);
    is_sound
}

/// The faults that the board would have with the message on it; a letter with no cell counts as one.
fn count_faults(plan: &Plan, board: &mut Board, budget: &mut Budget) -> usize {
    let written = write(plan, board);
    let faults = plan.faults(board).len() + plan.message.len() - written.len();
    written.into_iter().for_each(|index| board.release(index));
    budget.spend(Budget::SCAN * board.cells.len());
    faults
}

fn write(plan: &Plan, board: &mut Board) -> Vec<usize> {
    let columns = |row: usize| {
        let (start, width) = (board.index(row, 0), board.width);
        (0..width).map(move |column| start + if plan.is_right_to_left { width - 1 - column } else { column })
    };
    let free = (0..board.height).flat_map(columns).filter(|&index| board.cells[index] == EMPTY);
    let cells: Vec<_> = free.take(plan.message.len()).collect();
    cells.iter().zip(&plan.message).for_each(|(&index, &letter)| board.hold(index, letter));
    cells
}
