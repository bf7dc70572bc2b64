//! Every reader that a command gives a user's file to, on arbitrary bytes.

use std::{
    fmt,
    io::{self, Write},
    str::FromStr,
};

use proptest::{prelude::*, sample::select};

use crate::{
    config,
    lists::{Choices, Form, ListFile, WordList},
    puzzle::{Drawing, Generator, Grid, Options, PuzzleFile, Size},
    words::{Accents, Dictionary},
};

/// What the readers give a meaning to, and what tends to break one.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\n\n", "\r", " ", "\t", ",", ";", "|", ":", " - ", " (", ")", "\"", "'", "#", "=", "---", "•", "o", "1. ", "12", "a)",
    "[ ]", "cat", "Big dog", "x", "word", "clue", "Week 3", "sep=", "é", "e\u{301}", "\u{301}", "ß", "ŉ", "İ", "猫", "👩‍👧", "ᄀ", "ᅡ",
    "\u{600}", "\u{feff}", "\u{202e}", "\x1b[", "\x1b]", "\x07", "\u{9b}", "[pool]", "[keys]", "size = ", "[\"", "\"]", "#separator:", "#tags column:2\n", "Word,", "|---|", "{", "}",
];

const FILES: &[&[u8]] = &[
    include_bytes!("../../tests/fixtures/sources/two.xlsx"),
    include_bytes!("../../tests/fixtures/sources/two.ods"),
    include_bytes!("../../tests/fixtures/sources/two.docx"),
    include_bytes!("../../tests/fixtures/sources/two.xls"),
    include_bytes!("../../tests/fixtures/structured/json-list.json"),
    include_bytes!("../../tests/fixtures/structured/anki.txt"),
];

fn with_byte(bytes: &[u8], at: prop::sample::Index, byte: u8) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    *at.get_mut(&mut bytes) = byte;
    bytes
}

/// A sound zip file, with one byte changed in one of its parts.
fn repacked(file: &[u8], changed: usize, at: prop::sample::Index, byte: u8) -> Vec<u8> {
    let (mut old, mut new) =
        (zip::ZipArchive::new(io::Cursor::new(file)).unwrap(), zip::ZipWriter::new(io::Cursor::new(Vec::new())));
    for index in 0..old.len() {
        let is_changed = index == changed % old.len();
        let mut part = old.by_index(index).unwrap();
        let contents = io::read_to_string(&mut part).unwrap().into_bytes();
        let options = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        new.start_file(String::from_utf8_lossy(part.name_raw()), options).unwrap();
        new.write_all(&if is_changed { with_byte(&contents, at, byte) } else { contents }).unwrap();
    }
    new.finish().unwrap().into_inner()
}

fn any_choices() -> impl Strategy<Value = Choices> {
    fn any_of<T: FromStr + fmt::Debug>(texts: &'static [&str]) -> impl Strategy<Value = Option<T>> {
        prop::option::weighted(0.3, select(texts)).prop_map(|text| text?.parse().ok())
    }
    const NAMES: &[&str] = &["1", "2", "word", "rows", "columns"];
    (any_of(NAMES), any_of(NAMES), any::<Option<bool>>(), any_of(&["line", "space", ","]), any_of(NAMES), any_of(NAMES))
        .prop_map(|(column, clue_column, header, clue_after, sections, section)| Choices {
            columns: column.into_iter().collect::<Vec<_>>(),
            clue_column,
            header,
            form: clue_after.map(Form::ClueAfter),
            sections,
            section,
            ..Choices::default()
        })
}

fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces = || prop::collection::vec(select(PIECES), 0..30).prop_map(|pieces| pieces.concat());
    let puzzle = include_bytes!("../../tests/fixtures/format-1/puzzle.json");
    prop_oneof![
        1 => prop::collection::vec(any::<u8>(), 0..60),
        1 => pieces().prop_map(|text| "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()),
        1 => (0..puzzle.len(), select(&b"09-\"n["[..])).prop_map(|(at, byte)| [&puzzle[..at], &[byte], &puzzle[at + 1..]].concat()),
        1 => (select(FILES), any::<prop::sample::Index>(), any::<u8>()).prop_map(|(file, at, byte)| with_byte(file, at, byte)),
        1 => (select(&FILES[..3]), 0..12_usize, any::<prop::sample::Index>(), select(&b"09<>/&\"A"[..]))
            .prop_map(|(file, part, at, byte)| repacked(file, part, at, byte)),
        5 => pieces().prop_map(String::into_bytes),
    ]
}

proptest! {
    #![proptest_config(crate::tests::seeded_cases(4000))]

    #[test]
    fn no_bytes_make_a_reader_panic_or_let_a_control_character_through(bytes in any_bytes(), choices in any_choices()) {
        let text = String::from_utf8_lossy(&bytes);
        let mut shown = Vec::new();
        shown.extend(Dictionary::read(&bytes).err().map(|error| error.to_string()));
        shown.extend(Grid::read(&bytes).err().map(|error| error.to_string()));
        shown.extend(Drawing::read(&bytes).err());
        shown.extend(ListFile::read(&bytes, &choices).and_then(|file| file.outline()).and_then(|outline| WordList::sections(&outline, Accents::Fold.into())).err().map(|error| error.to_string()));
        _ = config::parse(&text, "".as_ref(), |_| {});
        _ = PuzzleFile::read(&text);
        if let Ok(list) = WordList::read(&bytes, Accents::Keep) {
            shown.extend(list.notes().iter().cloned().chain(list.title().map(str::to_owned)));
            shown.extend(list.entries().iter().flat_map(|entry| [entry.in_capitals(), entry.label(crate::words::Listing::Clues)]));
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
