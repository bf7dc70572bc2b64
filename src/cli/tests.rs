//! Every reader that a command gives a user's file to, on arbitrary bytes.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::{
    config,
    search::{Drawing, Generator, Grid, Options, PuzzleFile, Size},
    words::{Accents, Dictionary, WordList},
};

/// What the readers give a meaning to, and what tends to break one.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\n\n", "\r", " ", "\t", ",", ";", "|", ":", " - ", " (", ")", "\"", "'", "#", "=", "---", "•", "o", "1. ", "12", "a)",
    "[ ]", "cat", "Big dog", "x", "word", "clue", "Week 3", "sep=", "é", "e\u{301}", "\u{301}", "ß", "ŉ", "İ", "猫", "👩‍👧", "ᄀ", "ᅡ",
    "\u{600}", "\u{feff}", "\u{202e}", "\x1b[", "\x1b]", "\x07", "\u{9b}", "[pool]", "[keys]", "size = ", "{", "}",
];

fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces = || prop::collection::vec(select(PIECES), 0..30).prop_map(|pieces| pieces.concat());
    let puzzle = include_bytes!("../../tests/fixtures/format-1/puzzle.json");
    prop_oneof![
        1 => prop::collection::vec(any::<u8>(), 0..60),
        1 => pieces().prop_map(|text| "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()),
        1 => (0..puzzle.len(), select(&b"09-\"n["[..])).prop_map(|(at, byte)| [&puzzle[..at], &[byte], &puzzle[at + 1..]].concat()),
        5 => pieces().prop_map(String::into_bytes),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_bytes_make_a_reader_panic_or_let_a_control_character_through(bytes in any_bytes()) {
        let text = String::from_utf8_lossy(&bytes);
        let mut shown = Vec::new();
        shown.extend(Dictionary::read(&bytes).err().map(|error| error.to_string()));
        shown.extend(Grid::read(&bytes).err().map(|error| error.to_string()));
        shown.extend(Drawing::read(&bytes).err());
        shown.extend(WordList::read_sections(&bytes, Accents::Fold).err().map(|error| error.to_string()));
        _ = config::parse(&text, "".as_ref());
        _ = PuzzleFile::read(&text);
        if let Ok(list) = WordList::read(&bytes, Accents::Keep) {
            shown.extend(list.notes().iter().cloned().chain(list.title().map(str::to_owned)));
            shown.extend(list.entries().iter().flat_map(|entry| [entry.label(false), entry.label(true)]));
            // Whatever was read must make a puzzle that can be saved and opened again.
            if list.entries().iter().all(|entry| entry.length() < 20) {
                let puzzle = Generator::new(&list, &Options { size: Size::Auto, ..Options::default() }).generate(0).unwrap();
                let reopened = PuzzleFile::read(&puzzle.to_json());
                prop_assert_eq!(reopened.map(|puzzles| puzzles[0].places.clone()), Ok(puzzle.places));
            }
        }
        prop_assert!(!shown.concat().contains(char::is_control), "{shown:?}");
    }
}
