//! Writes a puzzle's hidden message into the first cells that the words leave free.

use super::{
    board::{Board, Home},
    effort::Effort,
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
    homes: &mut [Home],
    random: &mut Random,
    effort: &mut Effort,
) -> bool {
    let mut faults = count_faults(plan, board, effort);
    for _ in 0..MOST_MOVES {
        if faults == 0 || effort.is_spent() {
            break;
        }
        let word = random.below(homes.len());
        board.lift(homes[word]);
        if let Some(home) = lay_anywhere(plan, board, &plan.words[word], Check::Later, random, effort) {
            let now = count_faults(plan, board, effort);
            if now <= faults {
                (faults, homes[word]) = (now, home);
            }
            board.lift(home);
        }
        board.lay(&plan.words[word], homes[word]);
    }
    if faults == 0 {
        write(plan, board);
    }
    faults == 0
}

/// Lays the message and returns whether it has no fault. It moves no word, since an exact grid has no room for that.
pub(super) fn lay_as_it_falls(plan: &Plan, board: &mut Board, effort: &mut Effort) -> bool {
    let is_sound = count_faults(plan, board, effort) == 0;
    write(plan, board);
    is_sound
}

/// The faults that the board would have with the message on it; a letter with no cell counts as one.
fn count_faults(plan: &Plan, board: &mut Board, effort: &mut Effort) -> usize {
    let written = write(plan, board);
    let faults = plan.faults(board).len() + plan.message.len() - written.len();
    written.into_iter().for_each(|index| board.release(index));
    effort.spend(Effort::SCAN * board.cells.len());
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
