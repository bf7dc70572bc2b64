//! The last step in making a grid: writes filler between the words, and redraws any that spells a forbidden word.

use std::collections::HashSet;

use super::{
    board::{Board, Span},
    plan::Plan,
    scatter::random_placement,
};
use crate::{
    puzzle::{
        Level,
        alphabet::{EMPTY, Letter, WALL},
    },
    random::Random,
};

const REDRAWS: usize = 12;
const NEAR_MISS_TRIES: usize = 30;

/// Fills every empty cell. Fails if there is a fault that no change of filler mends.
pub(super) fn fill(plan: &Plan, board: &mut Board, random: &mut Random) -> bool {
    if plan.level == Level::Expert {
        plan.words.iter().for_each(|word| plant_near_miss(plan, board, word, random));
    }
    let indices = board.indices();
    // One random draw serves four cells. The board's margin completes the last group of four.
    for cells in board.cells[indices.start..indices.end + 3].as_chunks_mut::<4>().0 {
        let bits = random.bits();
        for (quarter, cell) in cells.iter_mut().enumerate() {
            let sixteen_bits = usize::from((bits >> (16 * quarter)) as u16);
            // Multiplying and shifting scales the bits to an index, which is quicker than dividing.
            let letter = plan.filler.bag[(sixteen_bits * plan.filler.bag.len()) >> 16];
            *cell = std::hint::select_unpredictable(*cell == EMPTY, letter, *cell);
        }
    }
    let is_sound = plan.faults(board).into_iter().all(|fault| mend(plan, board, fault, random));
    if is_sound && !plant_listed(plan, board, random) {
        plant_rarest(plan, board);
    }
    is_sound
}

/// Redraws filler until no fault starts where `found` does. Returns whether it succeeded.
fn mend(plan: &Plan, board: &mut Board, found: Span, random: &mut Random) -> bool {
    // The longest word from a cell can hide a shorter one, which must be mended too.
    while let Some(fault) = board.fault_from(found.start, found.axis, &plan.matcher) {
        let filler = board.along(fault).filter(|&index| board.holders[index] == 0);
        let Some(index) = filler.last() else { return false };
        let mut letters =
            (0..REDRAWS).map(|_| *random.choose(&plan.filler.bag)).chain(plan.filler.reserve.iter().copied());
        if !letters.any(|letter| try_letter(plan, board, index, letter)) {
            return false;
        }
    }
    true
}

/// Writes a word with one letter wrong, if there is room for it.
fn plant_near_miss(plan: &Plan, board: &mut Board, word: &[Letter], random: &mut Random) {
    let mut miss = word.to_vec();
    let wrong = word.len() - 1 - random.below(word.len() / 2);
    miss[wrong] = *random.choose(&plan.filler.bag);
    let direction = plan.direction_for(word, random);
    let mut placements = (0..NEAR_MISS_TRIES).map(|_| random_placement(board, word.len(), direction, random));
    if let Some(placement) = placements.find(|&placement| board.shared(&miss, placement).is_some()) {
        for (offset, index) in board.along(placement.span).enumerate() {
            board.cells[index] = placement.letter(&miss, offset);
        }
    }
}

/// Puts each of the list's letters in the filler, and returns whether there were cells for them all.
fn plant_listed(plan: &Plan, board: &mut Board, random: &mut Random) -> bool {
    let indices = board.indices();
    // Cells are tried at random, and then in order, so that the last few are found too.
    let at_random = (0..2 * indices.len()).map(|_| indices.start + random.below(indices.len()));
    let mut candidates = at_random.chain(indices.clone());
    let is_needed = |letter: Letter| plan.filler.listed.binary_search(&letter).is_ok();
    plan.filler.listed.iter().all(|&letter| {
        board.filler_has(letter) || candidates.any(|index| try_planting(plan, board, index, letter, is_needed))
    })
}

/// With too few cells, the letters that would stand out most take the places of those that would not.
fn plant_rarest(plan: &Plan, board: &mut Board) {
    let filler: Vec<_> =
        board.indices().filter(|&index| board.holders[index] == 0 && board.cells[index] != WALL).collect();
    let mut planted = HashSet::new();
    for &letter in plan.filler.by_rarity.iter().take(filler.len()) {
        if !board.filler_has(letter) {
            for &index in &filler {
                if try_planting(plan, board, index, letter, |old| planted.contains(&old)) {
                    break;
                }
            }
        }
        planted.insert(letter);
    }
}

/// Tries to put a letter in a filler cell, unless that would replace the filler's only copy of one that `is_needed`.
fn try_planting(
    plan: &Plan,
    board: &mut Board,
    index: usize,
    letter: Letter,
    is_needed: impl Fn(Letter) -> bool,
) -> bool {
    let old = board.cells[index];
    if board.holders[index] > 0 || old == WALL || !try_letter(plan, board, index, letter) {
        return false;
    }
    let was_spare = !is_needed(old) || board.filler_has(old);
    if !was_spare {
        board.cells[index] = old;
    }
    was_spare
}

/// Puts a letter in a filler cell, unless a fault would run through it.
fn try_letter(plan: &Plan, board: &mut Board, index: usize, letter: Letter) -> bool {
    let old = std::mem::replace(&mut board.cells[index], letter);
    let is_sound = !board.has_fault_at(index, &plan.matcher);
    if !is_sound {
        board.cells[index] = old;
    }
    is_sound
}
