//! Places words at random. The generator tries this first, and it is enough for a list that has room.

use super::{
    board::{Board, Placement},
    budget::Budget,
    plan::Plan,
};
use crate::{
    puzzle::{Direction, Level, alphabet::Letter},
    random::Random,
};

/// A blocked word keeps its direction for this many tries, so that directions stay equally likely.
const TRIES_PER_DIRECTION: usize = 300;
const DIRECTION_DRAWS: usize = 12;
/// How many crossings the expert level compares for each word.
const CROSSING_TRIES: usize = 60;

/// When faults are looked for. Few short lists have any, so one scan at the end is quickest for them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Check {
    EachWord,
    Later,
}

/// Lays every word of the plan, or gives up at the first that finds no place.
pub(super) fn scatter(
    plan: &Plan,
    board: &mut Board,
    check: Check,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Vec<Placement>> {
    let mut placements = Vec::with_capacity(plan.words.len());
    for word in &plan.words {
        if budget.is_cancelled() {
            return None;
        }
        let crossing = match plan.level {
            Level::Expert => crossing_placement(plan, board, word, &placements, random),
            _ => None,
        };
        placements.push(match crossing {
            Some(placement) if try_laying(plan, board, word, placement, check, budget) => placement,
            _ => lay_anywhere(plan, board, word, check, random, budget)?,
        });
    }
    Some(placements)
}

/// Lays a word at random. It avoids lying alongside a word that runs the same way, unless no other place turns up.
pub(super) fn lay_anywhere(
    plan: &Plan,
    board: &mut Board,
    word: &[Letter],
    check: Check,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Placement> {
    for _ in 0..DIRECTION_DRAWS {
        let direction = plan.direction_for(word, random);
        let mut alongside = None;
        for _ in 0..TRIES_PER_DIRECTION {
            let placement = random_placement(board, word.len(), direction, random);
            budget.spend(Budget::TRY);
            if board.shared(word, placement).is_none() {
                continue;
            }
            if board.has_word_alongside(placement.span) {
                alongside = alongside.or(Some(placement));
            } else if try_laying(plan, board, word, placement, check, budget) {
                return Some(placement);
            }
        }
        if alongside.is_some_and(|placement| try_laying(plan, board, word, placement, check, budget)) {
            return alongside;
        }
    }
    None
}

/// A random place in the rectangle, which must have room for a word of this length. The place may not be free.
pub(super) fn random_placement(board: &Board, length: usize, direction: Direction, random: &mut Random) -> Placement {
    let (down, across) = Direction::ALL[direction.axis()].step();
    let reach = |step: isize| step.unsigned_abs() * (length - 1);
    let row = random.below(board.height - reach(down));
    let column = random.below(board.width - reach(across)) + if across < 0 { length - 1 } else { 0 };
    Placement::new(board.index(row, column), direction, length)
}

/// Lays a word where it fits, and takes it back if that breaks a promise.
fn try_laying(
    plan: &Plan,
    board: &mut Board,
    word: &[Letter],
    placement: Placement,
    check: Check,
    budget: &mut Budget,
) -> bool {
    board.lay(word, placement);
    let is_sound = check == Check::Later || !plan.has_fault_along(board, placement.span, budget);
    if !is_sound {
        board.lift(placement);
    }
    is_sound
}

/// Samples places that cross a word already laid, and returns the one that shares most letters.
fn crossing_placement(
    plan: &Plan,
    board: &Board,
    word: &[Letter],
    laid: &[Placement],
    random: &mut Random,
) -> Option<Placement> {
    let direction = plan.direction_for(word, random);
    let candidates = (0..CROSSING_TRIES.min(laid.len() * 20)).filter_map(|_| {
        let other = random.choose(laid).span;
        let index = board.along(other).nth(random.below(other.length))?;
        let here = Placement::new(index, direction, word.len());
        let offset = (0..word.len()).find(|&offset| here.letter(word, offset) == board.cells[index])?;
        let placement =
            Placement::new(index.checked_sub(offset * board.step(direction.axis()))?, direction, word.len());
        let shared = board.shared(word, placement)?;
        (other.axis != direction.axis() && !board.has_word_alongside(placement.span)).then_some((shared, placement))
    });
    candidates.max_by_key(|&(shared, _)| shared).map(|(_, placement)| placement)
}
