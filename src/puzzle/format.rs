//! Reads and writes a [`Puzzle`] as JSON, for both puzzle files and saved games. Format 1 must always stay readable.

use std::{borrow::Cow, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Cell, Level, Place, Puzzle, SIDES,
    alphabet::{Alphabet, EMPTY},
};
use crate::{
    lists::LONGEST_TITLE,
    text,
    text::wording::{quoted, shortened},
    words::{Entry, Language, Lettering, Listing, Unhidden, cells},
};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct PuzzleFile<'a> {
    format: u64,
    #[serde(default)]
    seed: u64,
    title: Option<Cow<'a, str>>,
    width: usize,
    height: usize,
    grid: Vec<Vec<Option<Cow<'a, str>>>>,
    words: Vec<JsonWord<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Language::is_unset")]
    language: Language,
    #[serde(default, skip_serializing_if = "Listing::is_words")]
    clues: Listing,
}

#[derive(Serialize, Deserialize)]
struct JsonWord<'a> {
    entry: Cow<'a, str>,
    letters: Cow<'a, str>,
    clue: Option<Cow<'a, str>>,
    row: usize,
    column: usize,
    direction: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    secret: bool,
}

impl<'a> From<&'a Puzzle> for PuzzleFile<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        let cell = |&code: &u16| (code != EMPTY).then(|| Cow::from(&puzzle.graphemes()[usize::from(code)]));
        let word = |(entry, place): (&'a Entry, Place)| JsonWord {
            entry: entry.text().into(),
            letters: entry.letters().into(),
            clue: entry.clue().map(Cow::from),
            row: place.row(),
            column: place.column(),
            direction: place.direction.to_string().into(),
            secret: entry.is_secret,
        };
        Self {
            format: FORMAT,
            seed: puzzle.seed,
            title: puzzle.title.as_deref().map(Cow::from),
            width: puzzle.width(),
            height: puzzle.height(),
            grid: puzzle.codes().chunks(puzzle.width()).map(|row| row.iter().map(cell).collect()).collect(),
            words: puzzle.words().map(word).collect(),
            message: puzzle.message.as_deref().map(Cow::from),
            language: puzzle.language(),
            clues: puzzle.listing,
        }
    }
}

impl Puzzle {
    /// The puzzle as one line of JSON, in the form that `wordhoard make --format json` writes, and that
    /// `wordhoard search` plays.
    pub fn to_json(&self) -> String {
        // Only a map with keys that are not text can fail, and there is none.
        serde_json::to_string(&PuzzleFile::from(self)).unwrap_or_default()
    }
}

impl PuzzleFile<'_> {
    /// Whether some text is meant as a puzzle file, even if it is broken. Other JSON is a word list.
    pub(crate) fn is_puzzle_file(bytes: &[u8]) -> bool {
        let start =
            String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 16)]).replace(['\0', ' ', '\n', '\r', '\t'], "");
        let has_key = |key: &str, value: fn(char) -> bool| start.split(key).skip(1).any(|rest| rest.starts_with(value));
        let is_object = start.trim_start_matches(['\u{feff}', '\u{fffd}']).starts_with('{');
        // No word list has a grid of cells, so that marks a puzzle file even if other text comes before it.
        has_key("\"grid\":[", |first| first == '[')
            || (is_object && has_key("\"format\":", |first| first.is_ascii_digit()))
    }

    /// Reads the puzzles of a file. It is an error if there are none.
    pub(crate) fn read(text: &str) -> Result<Vec<Puzzle>, String> {
        // A newer format may not parse at all, so its number is looked at first.
        check_format(format_of(text.as_bytes()).unwrap_or(FORMAT))?;
        let files = serde_json::Deserializer::from_str(text).into_iter::<PuzzleFile>();
        let puzzles = files
            .map(|file| file.map_err(|error| shortened(&error.to_string(), 200))?.into_puzzle().and_then(check_text));
        let puzzles = puzzles.collect::<Result<Vec<_>, _>>()?;
        if puzzles.is_empty() { Err("it is empty".to_owned()) } else { Ok(puzzles) }
    }

    /// Validates every part and builds the puzzle, since a file may have been made or edited by anything.
    pub(crate) fn into_puzzle(self) -> Result<Puzzle, String> {
        check_format(self.format)?;
        if self.width.max(self.height) > *SIDES.end() || self.width.min(self.height) == 0 {
            return Err(format!("a grid has 1 to {} cells a side", SIDES.end()));
        }
        if self.grid.len() != self.height || self.grid.iter().any(|row| row.len() != self.width) {
            return Err(format!("its grid is not {}×{}, as it says", self.width, self.height));
        }
        let mut alphabet = Alphabet::default();
        let code = |cell: &Option<Cow<str>>| {
            let Some(cell) = cell else { return Ok(EMPTY) };
            let is_letter = cells::takes_a_cell(cell) && cells::split(cell).count() == 1 && text::clean(cell) == *cell;
            is_letter
                .then(|| alphabet.add(cell))
                .flatten()
                .ok_or_else(|| format!("the cell {} is not one letter", quoted(cell)))
        };
        let cells = self.grid.iter().flatten().map(code).collect::<Result<_, _>>()?;
        let (entries, places): (Vec<_>, _) =
            self.words.iter().map(|word| word.checked(self.language)).collect::<Result<_, _>>()?;
        let puzzle = Puzzle {
            seed: self.seed,
            title: self.title.map(|title| shortened(&text::one_line(&title), LONGEST_TITLE + 1).into()),
            width: self.width,
            cells,
            alphabet: Arc::new(alphabet),
            entries: entries.into(),
            places,
            level: Level::default(),
            message: self.message.map(|message| text::one_line(&message).into()),
            listing: self.clues,
        };
        let misplaced = puzzle.words().find(|&(entry, place)| puzzle.reading(place).as_ref() != Some(&entry.letters));
        match misplaced.map(|(entry, _)| quoted(&entry.letters)) {
            Some(word) => Err(format!("{word} is not where it is said to be")),
            None if puzzle.entries.is_empty() => Err("it has no words".to_owned()),
            None => Ok(puzzle),
        }
    }
}

impl JsonWord<'_> {
    fn checked(&self, language: Language) -> Result<(Entry, Place), String> {
        let text = text::one_line(&self.entry);
        // The file does not say which parts of an entry are not hidden, but its letters do.
        let is_true = |unhidden: &Unhidden| is_spelt_by(&unhidden.removed_from(&text), &self.letters);
        let ways = [Unhidden::default(), Unhidden::of(&text, |_| false), Unhidden::of(&text, |_| true)];
        let entry = Entry {
            unhidden: ways.into_iter().find(is_true).unwrap_or_default(),
            text,
            letters: self.letters.to_string(),
            clue: self.clue.as_deref().map(text::one_line),
            has_built_in_clue: false,
            line: None,
            is_secret: self.secret,
            language,
        };
        let start = Cell { row: self.row.wrapping_sub(1), column: self.column.wrapping_sub(1) };
        let direction = self.direction.parse().map_err(|allowed| format!("for a direction, {allowed}"))?;
        match entry.length() {
            length @ 2.. => Ok((entry, Place { start, direction, length })),
            _ => Err(format!("{} is too short to be a word", quoted(&self.letters))),
        }
    }
}

/// Refuses a puzzle whose entries or message do not match its letters, or people would look for what is not there.
fn check_text(puzzle: Puzzle) -> Result<Puzzle, String> {
    if let Some(entry) = puzzle.entries.iter().find(|entry| !is_spelt_by(&entry.word(), &entry.letters)) {
        return Err(format!(
            "the entry {} does not match its letters, {}",
            quoted(&entry.text),
            quoted(&entry.letters)
        ));
    }
    // Some stored right-to-left puzzles have their message written from the left, and they must still open.
    if puzzle.is_right_to_left() {
        return Ok(puzzle);
    }
    let spelt: String = puzzle.message_cells().into_iter().filter_map(|cell| puzzle.at(cell)).collect();
    if let Some(message) = puzzle.message.as_deref().filter(|message| !is_spelt_by(message, &spelt)) {
        return Err(format!("the letters left over do not spell the message {}", quoted(message)));
    }
    Ok(puzzle)
}

/// Compares a word with its letters. Accents are ignored, since the file does not say whether they were kept.
fn is_spelt_by(word: &str, letters: &str) -> bool {
    let bare = |text: &str| cells::letters(&text.to_lowercase().to_uppercase(), Lettering::folded(Language::default()));
    word.eq_ignore_ascii_case(letters) || bare(word) == bare(letters)
}

/// The `format` of the first JSON object, whatever else it holds.
pub(crate) fn format_of(json: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }
    Some(serde_json::Deserializer::from_slice(json).into_iter::<Version>().next()?.ok()?.format)
}

fn check_format(format: u64) -> Result<(), String> {
    match format {
        FORMAT => Ok(()),
        0 => Err("there is no format 0".to_owned()),
        _ => Err(format!("it is in format {format}, which needs a newer release")),
    }
}
