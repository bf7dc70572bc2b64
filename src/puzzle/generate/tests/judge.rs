//! A slow and obvious check of the promises. It sees only the finished puzzle, and shares no code with the generator.

use std::{collections::BTreeSet, iter};

use crate::{Level, Puzzle, WordList, puzzle::Options, words::Offensive};

/// The rows and columns that a word covers. As a set, so that a palindrome counts once.
pub(super) type Cells = BTreeSet<(usize, usize)>;

const STEPS: [(&str, isize, isize); 8] =
    [("N", -1, 0), ("NE", -1, 1), ("E", 0, 1), ("SE", 1, 1), ("S", 1, 0), ("SW", 1, -1), ("W", 0, -1), ("NW", -1, -1)];

fn all_cells(puzzle: &Puzzle) -> impl Iterator<Item = (usize, usize)> {
    (1..=puzzle.height()).flat_map(|row| (1..=puzzle.width()).map(move |column| (row, column)))
}

/// The cells that spell `word` from a start, if they do.
fn spelt(puzzle: &Puzzle, word: &str, (mut row, mut column): (usize, usize), step: (isize, isize)) -> Option<Cells> {
    let (mut rest, mut cells) = (word, Vec::new());
    while !rest.is_empty() {
        rest = rest.strip_prefix(puzzle.letter(row, column)?)?;
        cells.push((row, column));
        (row, column) = (row.wrapping_add_signed(step.0), column.wrapping_add_signed(step.1));
    }
    Some(cells.into_iter().collect())
}

/// All that can be read from edge to edge in each direction, with a space for a gap or an edge.
fn all_lines(puzzle: &Puzzle) -> String {
    let step = |(row, column): (usize, usize), down, across| {
        let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(across));
        ((1..=puzzle.height()).contains(&row) && (1..=puzzle.width()).contains(&column)).then_some((row, column))
    };
    let mut lines = String::new();
    for (_, down, across) in STEPS {
        for edge in all_cells(puzzle).filter(|&cell| step(cell, -down, -across).is_none()) {
            let cells = iter::successors(Some(edge), |&cell| step(cell, down, across));
            lines.extend(cells.map(|(row, column)| puzzle.letter(row, column).unwrap_or(" ")));
            lines.push(' ');
        }
    }
    lines
}

pub(super) fn places(puzzle: &Puzzle, word: &str) -> BTreeSet<Cells> {
    let starts = all_cells(puzzle)
        .filter(|&(row, column)| puzzle.letter(row, column).is_some_and(|first| word.starts_with(first)));
    starts
        .flat_map(|start| STEPS.map(|(_, down, across)| spelt(puzzle, word, start, (down, across))))
        .flatten()
        .collect()
}

pub(super) fn faults(puzzle: &Puzzle, list: &WordList, options: &Options, offensive: &Offensive) -> Vec<String> {
    let mut faults = Vec::new();
    if !puzzle.words().map(|(entry, _)| entry).eq(list.entries()) {
        faults.push("the words are not the list's".to_owned());
    }
    let allowed: Vec<String> = match options.level {
        _ if !options.directions.is_empty() => options.directions.iter().map(ToString::to_string).collect(),
        Level::Easy => ["E", "S"].map(String::from).into(),
        Level::Medium => ["E", "S", "SE", "NE"].map(String::from).into(),
        Level::Hard | Level::Expert => STEPS.map(|(name, ..)| name.to_owned()).into(),
    };
    let mut placements = Vec::new();
    for (entry, place) in puzzle.words() {
        let step = STEPS
            .iter()
            .find(|(name, ..)| *name == place.direction().to_string() && allowed.iter().any(|way| way == name));
        match step.and_then(|&(_, down, across)| {
            spelt(puzzle, entry.letters(), (place.row(), place.column()), (down, across))
        }) {
            Some(cells) => placements.push((entry.letters(), cells)),
            None => faults.push(format!("{} is not where, or how, it should be", entry.letters())),
        }
    }

    let holders = |cells: &Cells| placements.iter().filter(|(_, placement)| placement.is_superset(cells)).count();
    for (word, placement) in &placements {
        if holders(placement) > 1 {
            faults.push(format!("{word} has no place of its own"));
        }
    }
    let lines = all_lines(puzzle);
    for word in list.entries().iter().map(|entry| entry.letters()).chain(offensive.words()) {
        if lines.contains(word) && places(puzzle, word).iter().any(|cells| holders(cells) == 0) {
            faults.push(format!("{word} can be read outside every listed word"));
        }
    }

    let filler: Vec<&str> = all_cells(puzzle)
        .filter(|cell| placements.iter().all(|(_, placement)| !placement.contains(cell)))
        .filter_map(|(row, column)| puzzle.letter(row, column))
        .collect();
    let listed: String = list.entries().iter().map(|entry| entry.letters()).collect();
    if !options.exact && listed.chars().all(|letter| letter > 'ɏ') && filler.iter().any(|letter| letter.is_ascii()) {
        faults.push("the filler is in another script".to_owned());
    }
    for letter in listed.chars().filter(|_| filler.len() >= 60) {
        if !filler.contains(&&*letter.to_string()) {
            faults.push(format!("{letter} gives its word away"));
        }
    }
    faults
}

#[test]
fn the_judge_sees_a_blocked_word_in_every_direction() {
    let list = super::list("otter");
    let puzzle = &super::sound("otter", &Options::default(), 1)[0];
    for (name, down, across) in STEPS {
        let letter = |at: isize| puzzle.letter((10 + at * down) as usize, (10 + at * across) as usize).unwrap();
        let blocked = Offensive::changed(&[(0..8).map(letter).collect::<String>()], &[]);
        assert_eq!(faults(puzzle, &list, &Options::default(), &blocked).len(), 1, "{name}");
    }
}
