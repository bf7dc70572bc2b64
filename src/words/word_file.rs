//! Reads a player's own dictionary for the letter pool. The file has one word a line or is a Hunspell `.dic`, and may
//! have millions of words.

use unicode_normalization::char::is_combining_mark;

use super::index::LONGEST;
use crate::{
    text::{self, wording::thousands},
    words::{Language, Lettering, cells},
};

/// The characters below this have their tiles worked out once. That covers Latin, Greek, Cyrillic, Hebrew and Arabic.
const TABLED: char = '\u{700}';

/// Returns the words in capitals, run together in one string for each length in bytes, and notes on what was skipped.
pub(super) fn read(text: &str, language: Language) -> (Vec<String>, Vec<String>) {
    let mut lines = text.lines();
    let is_hunspell =
        lines.next().is_some_and(|first| first.trim().parse::<u32>().is_ok()) && lines.any(|line| line.contains('/'));
    // A spreadsheet's export of one column may quote it, or leave separators behind it.
    let entries = || {
        let stems = text
            .lines()
            .skip(is_hunspell.into())
            .map(|line| if is_hunspell { line.split(['/', '\t']).next().unwrap_or(line) } else { line });
        stems
            .map(|line| line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | ',' | ';')))
            .filter(|entry| !entry.is_empty())
    };
    let starting_with = |case: fn(char) -> bool| entries().filter(|entry| entry.starts_with(case)).count();
    let is_mostly_lower_case = starting_with(char::is_lowercase) > starting_with(char::is_uppercase);
    let has_lower_case = text.contains(char::is_lowercase);
    let has_capital_nouns = language.has_capital_nouns();
    // In a language that capitalises nouns, only a second capital rules a word out, as an abbreviation.
    let is_name = |entry: &str| match has_capital_nouns {
        true => entry.chars().skip(1).any(char::is_uppercase) && has_lower_case,
        false => is_mostly_lower_case && entry.starts_with(char::is_uppercase),
    };

    let tiles = TileSpellings::new(language);
    let mut shelves = vec![String::new(); LONGEST + 1];
    let (mut word, mut all, mut names, mut others) = (String::new(), 0, 0, 0);
    for entry in entries() {
        all += 1;
        if is_name(entry) {
            names += usize::from(!entry.contains('\''));
        } else if let Some(shelf) = tiles.spell(entry, &mut word).and_then(|()| shelves.get_mut(word.len())) {
            shelf.push_str(&word);
        } else {
            others += 1;
        }
    }

    let mut notes = Vec::new();
    if is_hunspell {
        notes.push(
            "This is a Hunspell dictionary. Only its stems were read, so most inflections are missing.".to_owned(),
        );
    }
    if language.is_unset() && 4 * names > all {
        notes.push(format!(
            "{} capitalised entries were skipped as names. If they are German nouns, give --language de.",
            thousands(names)
        ));
    }
    if 2 * others > all {
        notes.push(format!("{} of its {} entries were skipped, as they hold more than letters, such as a space, a digit or an apostrophe.", thousands(others), thousands(all)));
    }
    (shelves, notes)
}

/// A table of the tiles that spell each character.
struct TileSpellings {
    lettering: Lettering,
    /// An item is `None` if its character is not a letter, or is one only together with its neighbour.
    table: Vec<Option<String>>,
}

impl TileSpellings {
    fn new(language: Language) -> Self {
        let lettering = Lettering::folded(language);
        let tile = |character: char| {
            (character.is_alphabetic() && !is_combining_mark(character))
                .then(|| cells::letters(&character.to_string(), lettering))
        };
        Self {
            lettering,
            table: ('\0'..TABLED).map(|character| tile(character).filter(|tile| !tile.is_empty())).collect(),
        }
    }

    /// Writes an entry's tiles into `word`. Returns `None` if the entry has anything but letters.
    fn spell(&self, entry: &str, word: &mut String) -> Option<()> {
        word.clear();
        for character in entry.chars() {
            match self.table.get(character as usize) {
                Some(Some(tile)) => word.push_str(tile),
                _ if character.is_ascii_graphic() || character == '\u{2bc}' => return None,
                _ => {
                    *word = cells::capitals(&text::clean(entry), self.lettering);
                    return (!word.is_empty() && word.chars().all(char::is_alphabetic)).then_some(());
                }
            }
        }
        Some(())
    }
}
