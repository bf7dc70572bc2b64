//! Places the words of a crowded list by local search, when placing them at random has failed.
//!
//! A move forces one word into a place where it nearly fits, lifts the words in its way, and lays those
//! and a few waiting ones wherever they share most letters. It is kept if it leaves the board about as
//! tight as before, or tighter, and breaks no promise; so the board is sound between moves.
//! A word that waits grows more urgent, until it is worth lifting easier ones to make room for it.
//!
//! For an exact puzzle, tighter is better only until the words leave just the cells of the message.

use std::hint::select_unpredictable;

use super::{
    board::{Board, Placement},
    budget::Budget,
    openings::Openings,
    plan::Plan,
    scatter::random_placement,
};
use crate::{puzzle::alphabet::EMPTY, random::Random};

/// Costs are counted in sixteenths of a cell.
const CELL: usize = 16;

/// The cost, in an exact puzzle, of leaving one cell too many. It outweighs the gain from a free cell.
const EXCESS_COST: usize = CELL * 3 / 2;

/// The starting cost, in an exact puzzle, of adding a word to an axis that all the words use. It fades, so that a hard
/// list is still packed, though then mostly across and down.
const SAME_AXIS_COST: usize = 24 * CELL;

// These were tuned on lists of 60 to 70 common words in 20×20.
/// The percentage chance of accepting each further cell that a move loses.
const ACCEPT_WORSE_PERCENT: usize = 26;
/// After this many moves, the waiting words grow more urgent.
const ROUND: usize = 40;
/// The percentage of moves that force a waiting word, rather than any word.
const WAITING_WORD_PERCENT: usize = 10;
/// How many waiting words a move tries to lay.
const RETRIES: usize = 3;
/// With fewer near fits than this, a forced word looks at worse ones too.
const FEW_FITS: usize = 10;
/// The cost to a forced word of overwriting a letter, where taking an empty cell costs 1.
const CLASH_COST: usize = 3;
/// The most that chance may add to the cost of a place, in cells.
const NOISE: usize = 3;

/// Returns every word's placement, or else the fewest words that were left waiting before the budget ran out.
pub(super) fn pack(
    plan: &Plan,
    board: &mut Board,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<Placement>, Vec<usize>> {
    let mut packer = Packer {
        openings: Openings::new(board),
        through: vec![Vec::new(); board.cells.len()],
        placements: vec![None; plan.words.len()],
        waiting: (0..plan.words.len()).rev().collect(),
        urgency: vec![0; plan.words.len()],
        waiting_cost: 0,
        waiting_letters: plan.letters,
        words_on_axis: [0; 4],
        same_axis_cost: if plan.is_exact { SAME_AXIS_COST } else { 0 },
        undo_log: Vec::new(),
        found: Vec::new(),
        queue: Vec::new(),
        plan,
        board,
        random,
        budget,
    };
    packer.total_waiting_cost();
    packer.start_greedily();
    packer.search()
}

struct Packer<'a> {
    plan: &'a Plan,
    board: &'a mut Board,
    random: &'a mut Random,
    budget: &'a mut Budget,
    openings: Openings,
    /// The words that hold each cell.
    through: Vec<Vec<usize>>,
    placements: Vec<Option<Placement>>,
    waiting: Vec<usize>,
    urgency: Vec<usize>,
    /// The sum of the waiting words' costs.
    waiting_cost: usize,
    waiting_letters: usize,
    words_on_axis: [usize; 4],
    same_axis_cost: usize,
    /// The undo log of the current move: each word that changed, and the placement that it had.
    undo_log: Vec<(usize, Option<Placement>)>,
    // These are kept between moves only to save allocating.
    found: Vec<Placement>,
    queue: Vec<usize>,
}

impl Packer<'_> {
    fn start_greedily(&mut self) {
        for word in 0..self.placements.len() {
            if self.budget.is_cancelled() {
                return;
            }
            let somewhere = self.random_placement(word);
            self.openings.look_around(self.board, somewhere.span.start);
            self.lay_tightly(word);
            self.end_move(true);
        }
    }

    fn search(&mut self) -> Result<Vec<Placement>, Vec<usize>> {
        let mut fewest = self.waiting.clone();
        loop {
            for _ in 0..ROUND {
                if self.waiting.is_empty() && self.board.free >= self.plan.message.len() && self.excess(0) == 0 {
                    return Ok(self.placements.iter().flatten().copied().collect());
                } else if self.waiting.len() < fewest.len() {
                    fewest.clone_from(&self.waiting);
                }
                if self.budget.is_spent() {
                    return Err(fewest);
                }
                self.try_move();
            }
            self.waiting.iter().for_each(|&word| self.urgency[word] += 1);
            // Urgency also fades, or in time every word would have the same.
            let faded = self.random.below(self.urgency.len());
            self.urgency[faded] = self.urgency[faded] * 3 / 4;
            self.total_waiting_cost();
            self.same_axis_cost = self.same_axis_cost * 511 / 512;
        }
    }

    /// The cost of leaving a word unplaced. It is at least the cells that the word takes, so laying it is never a loss.
    /// Long words cost extra, since they are hard to lay late.
    fn waiting_cost(&self, word: usize) -> usize {
        let length = self.plan.words[word].len();
        CELL * length + CELL / 3 * length.saturating_sub(6) + self.urgency[word]
    }

    fn total_waiting_cost(&mut self) {
        self.waiting_cost = self.waiting.iter().map(|&word| self.waiting_cost(word)).sum();
        self.budget.spend(4 * self.waiting.len());
    }

    /// The score that the search maximises: the free cells, less the costs.
    fn score(&self) -> isize {
        let unevenness: usize =
            self.axis_costs().into_iter().zip(self.beyond_a_quarter()).map(|(cost, words)| cost * words / 2).sum();
        (CELL * self.board.free) as isize - (self.waiting_cost + EXCESS_COST * self.excess(0) + unevenness) as isize
    }

    /// For each axis, how many more words it has than its share.
    fn beyond_a_quarter(&self) -> [usize; 4] {
        self.words_on_axis.map(|words| words.saturating_sub(self.placements.len() / 4))
    }

    /// What one more word costs on each axis.
    fn axis_costs(&self) -> [usize; 4] {
        if self.same_axis_cost == 0 {
            return [0; 4];
        }
        self.beyond_a_quarter().map(|words| self.same_axis_cost * words / self.placements.len())
    }

    /// How many cells too many an exact puzzle would leave in the end, if `shared` more letters were shared.
    fn excess(&self, shared: usize) -> usize {
        if !self.plan.is_exact {
            return 0;
        }
        (self.board.free + shared).saturating_sub(self.waiting_letters + self.plan.message.len())
    }

    fn try_move(&mut self) {
        let mut loss = self.random.below(CELL);
        while self.random.below(100) < ACCEPT_WORSE_PERCENT {
            loss += CELL;
        }
        let least = self.score() - loss as isize;
        let word = match self.random.below(100) < WAITING_WORD_PERCENT && !self.waiting.is_empty() {
            true => *self.random.choose(&self.waiting),
            false => self.random.below(self.placements.len()),
        };
        let mut queue = std::mem::take(&mut self.queue);
        queue.clear();
        queue.extend((0..RETRIES.min(self.waiting.len())).map(|_| *self.random.choose(&self.waiting)));
        let is_forced = self.force(word, &mut queue);
        if is_forced {
            // Words are numbered longest first, and long ones need first pick.
            queue.sort_unstable();
            queue.dedup();
            queue.iter().for_each(|&word| self.lay_tightly(word));
        }
        self.queue = queue;
        self.end_move(is_forced && self.score() >= least);
    }

    /// Moves a word to a new place, and adds the words that it displaces to `displaced`.
    fn force(&mut self, word: usize, displaced: &mut Vec<usize>) -> bool {
        let letters = &self.plan.words[word];
        let old = self.placements[word];
        let anywhere = self.random_placement(word);
        self.openings.look_around(self.board, old.unwrap_or(anywhere).span.start);
        // An exact puzzle that is too tight already needs its holes filled.
        let (empty_cost, shared_cost) = if self.excess(0) > 0 { (0, 1) } else { (1, 0) };
        self.change(word, None);
        self.find::<2>(word);
        if self.found.len() < FEW_FITS {
            self.find::<4>(word);
        }
        let (mut best, axis_costs) = ((usize::MAX, anywhere), self.axis_costs());
        for &placement in self.found.iter().filter(|&&placement| Some(placement) != old) {
            let cost = |(offset, index): (usize, usize)| {
                let cell = self.board.cells[index];
                let taken_cost =
                    select_unpredictable(cell == placement.letter(letters, offset), shared_cost, CLASH_COST);
                select_unpredictable(cell == EMPTY, empty_cost, taken_cost)
            };
            let cost = self.board.along(placement.span).enumerate().map(cost).sum::<usize>() * 64
                + axis_costs[placement.span.axis] * 64 / CELL
                + self.random.below(NOISE * 64);
            best = if cost < best.0 { (cost, placement) } else { best };
        }
        let placement = best.1;
        for (offset, index) in self.board.along(placement.span).enumerate() {
            while self.board.cells[index] != placement.letter(letters, offset)
                && let Some(&other) = self.through[index].last()
            {
                self.change(other, None);
                displaced.push(other);
            }
        }
        let fits = self.board.shared(letters, placement).is_some();
        if fits {
            self.change(word, Some(placement));
        }
        fits
    }

    /// Lays a waiting word where it shares most letters, if it fits anywhere.
    fn lay_tightly(&mut self, word: usize) {
        if self.placements[word].is_some() {
            return;
        }
        self.find::<1>(word);
        let letters = &self.plan.words[word];
        let (mut best, axis_costs) = (None, self.axis_costs());
        for &placement in &self.found {
            let Some(shared) = self.board.shared(letters, placement) else { continue };
            let costs = 2 * CELL * self.excess(shared) + axis_costs[placement.span.axis];
            let score = ((CELL * shared) as isize - costs as isize, self.random.below(1024));
            if best.is_none_or(|(best, _)| score >= best) {
                best = Some((score, placement));
            }
        }
        if let Some((_, placement)) = best {
            self.change(word, Some(placement));
        }
    }

    fn find<const CLASHES: usize>(&mut self, word: usize) {
        let letters = &self.plan.words[word];
        self.found.clear();
        for direction in self.plan.directions_for(letters) {
            self.openings.find::<CLASHES>(self.board, letters, direction, &mut self.found);
            self.budget.spend(self.openings.windows() * 4 * letters.len().min(4 + 2 * CLASHES) * (CLASHES + 1) / 2);
        }
        self.budget.spend(Budget::TRY + self.found.len() * (letters.len() + 4));
    }

    fn random_placement(&mut self, word: usize) -> Placement {
        let letters = &self.plan.words[word];
        let direction = self.plan.direction_for(letters, self.random);
        random_placement(self.board, letters.len(), direction, self.random)
    }

    /// Ends a move, and undoes it unless it is wanted and sound. Lifting a word can make a fault too,
    /// since what lay inside it may still be spelt by the words that crossed it.
    fn end_move(&mut self, wanted: bool) {
        let mut touched = self.undo_log.iter().filter_map(|&(word, old)| old.or(self.placements[word]));
        let keep =
            wanted && !touched.any(|placement| self.plan.has_fault_along(self.board, placement.span, self.budget));
        while let Some((word, placement)) = self.undo_log.pop() {
            if !keep {
                self.set_placement(word, placement);
            }
        }
    }

    fn change(&mut self, word: usize, placement: Option<Placement>) {
        if self.placements[word] != placement {
            self.undo_log.push((word, self.placements[word]));
            self.set_placement(word, placement);
        }
    }

    /// Lifts a laid word, or lays a waiting one.
    fn set_placement(&mut self, word: usize, placement: Option<Placement>) {
        let letters = &self.plan.words[word];
        let Some(changed) = placement.or(self.placements[word]) else { return };
        if placement.is_some() {
            self.board.lay(letters, changed);
            if let Some(at) = self.waiting.iter().rposition(|&other| other == word) {
                self.waiting.swap_remove(at);
            }
            self.waiting_cost -= self.waiting_cost(word);
            self.waiting_letters -= letters.len();
            self.words_on_axis[changed.span.axis] += 1;
        } else {
            self.board.lift(changed);
            self.waiting.push(word);
            self.waiting_cost += self.waiting_cost(word);
            self.waiting_letters += letters.len();
            self.words_on_axis[changed.span.axis] -= 1;
        }
        for (offset, index) in self.board.along(changed.span).enumerate() {
            self.openings.update(index, changed.letter(letters, offset), self.board.cells[index]);
            match placement {
                Some(_) => self.through[index].push(word),
                None => self.through[index].retain(|&other| other != word),
            }
        }
        self.placements[word] = placement;
        self.budget.spend(letters.len() * 6);
    }
}
