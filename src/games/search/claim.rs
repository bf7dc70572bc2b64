//! Parses a word-search move that is typed instead of marked on the grid. The move is a row and a column, perhaps with
//! a direction or a word (`12 7`, `12 7 se`, `12 7 comet`), or just `se` or `comet` at the cursor.

use super::{SearchPlay, TypedWord};
use crate::{
    puzzle::{Cell, Direction, Puzzle},
    text::wording::shortened,
    words::{Accents, cells},
};

pub(crate) struct Claim<'a> {
    pub(crate) cell: Cell,
    /// A direction, a word, or nothing.
    pub(crate) rest: &'a str,
}

impl<'a> Claim<'a> {
    /// Parses a move. The error is a message for the player.
    pub(crate) fn parse(text: &'a str, cursor: Cell, puzzle: &Puzzle) -> Result<Self, String> {
        let place = leading_number(text).and_then(|(row, rest)| Some((row, leading_number(rest)?)));
        match place {
            Some((row, (column, rest))) => {
                let cell = Cell { row: row.wrapping_sub(1), column: column.wrapping_sub(1) };
                let outside = || format!("Rows go from 1 to {}, and columns to {}", puzzle.height(), puzzle.width());
                puzzle.contains(cell).then_some(Self { cell, rest }).ok_or_else(outside)
            }
            None if text.contains(char::is_alphabetic) => Ok(Self { cell: cursor, rest: text.trim() }),
            None => Err("Give a row and a column, as in 12 7".to_owned()),
        }
    }

    /// Finds the other end of the claimed word. If two words match, it prefers one that has not been found.
    pub(crate) fn other_end(&self, play: &SearchPlay) -> Result<Cell, String> {
        let (game, direction) = (&play.game, self.rest.parse::<Direction>().ok());
        let named: Vec<usize> = TypedWord::new(self.rest, play).words().collect();
        let from_here = game.puzzle.places.iter().enumerate().filter_map(|(word, place)| {
            let line = place.leading_from(self.cell)?;
            (named.contains(&word) || direction == Some(line.direction)).then_some((game.is_found(word), line.end()))
        });
        let here = format!("row {}, column {}", self.cell.row + 1, self.cell.column + 1);
        from_here.min().map(|(_, end)| end).ok_or_else(|| match direction {
            Some(direction) => format!("No word runs {} from {here}", direction.in_words()),
            None => format!("{} has no end at {here}", shortened(&cells::capitals(self.rest, Accents::Keep), 24)),
        })
    }
}

/// The number that a text starts with, and what follows it and any spaces or commas.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let text = text.trim();
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest.trim_start_matches([' ', ','])))
}
