//! Word lists as people save them, a kind at a time.

use super::{Accents, ReadError, WordList};

fn read(text: &str) -> WordList {
    WordList::read(text.as_bytes(), Accents::Keep).unwrap()
}

/// "Title | entry: clue | entry".
fn reading(text: &str) -> String {
    let list = read(text);
    let entries = list.entries().iter().map(|entry| match entry.clue() {
        Some(clue) => format!("{}: {clue}", entry.text()),
        None => entry.text().to_owned(),
    });
    Vec::from_iter(list.title().map(|title| format!("# {title}")).into_iter().chain(entries)).join(" | ")
}

#[track_caller]
fn all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(reading(text), expected, "{text:?}");
    }
}

#[test]
fn separators_markers_and_quotes_are_dropped() {
    all_read_as(
        "oak | silver birch | elm",
        &[
            "oak\n\n\nsilver  birch \n elm\n",
            "oak\rsilver\u{a0}birch\r\u{200b}elm",
            "oak\u{2028}silver birch\x0belm",
            "oak, silver birch, elm.",
            "oak;silver birch;elm;;\n;;;\n",
            "oak\tsilver birch\telm",
            "sep=;\n\"oak\";\n\"silver birch\";\n\"elm\";",
            "“oak”\n‘silver birch’\n**elm**",
            "```text\noak\nsilver birch\nelm\n```",
            "word,clue,count\noak,,1\nsilver birch,,2\nelm,,3\nTotal,,6",
            "1. oak\n2) silver birch\n(3) elm",
            "1.oak\n2.silver birch\n3.elm",
            "1. oak  2. silver birch  3. elm",
            "1,oak\n2,silver birch\n3,elm",
            "1\toak\n2\tsilver birch\n3\telm",
            "a. oak\nb. silver birch\nc. elm",
            "•\toak\n\u{f0b7}\tsilver birch\no\telm",
            "- [ ] oak\n- [x] silver birch\n* elm",
            "[\"oak\", \"silver birch\", \"elm\"]",
        ],
    );
}

#[test]
fn titles_are_not_words() {
    all_read_as(
        "# Forest trees | oak | elm",
        &[
            "# Forest trees\noak\nelm",
            "Forest trees:\noak\nelm",
            "Forest trees\n=====\noak\nelm",
            "Forest trees\n\noak\nelm",
            "Forest trees\n1. oak\n2. elm",
            "Forest trees\noak, elm",
            "Forest trees,,\n,,\nNo,Word,Clue\n1,oak,\n2,elm,",
        ],
    );
    all_read_as("New York | Paris | Rome", &["New York\nParis\nRome"]);
}

#[test]
fn clues_follow_a_mark_or_stand_in_a_column() {
    all_read_as(
        "oak: big, and has acorns | ice cream: a cold sweet",
        &[
            "oak: big, and has acorns\nice cream: a cold sweet",
            "1. oak – big, and has acorns\n2. ice cream - a cold sweet",
            "oak\tbig, and has acorns\nice cream\ta cold sweet",
            "oak,\"big, and has acorns\"\nice cream,a cold sweet",
            "Definition;Term;Page\nbig, and has acorns;oak;3\na cold sweet;ice cream;4",
            "word,clue\noak,\"big,\nand has acorns\"\nice cream,a cold sweet",
            "| Word | Clue |\n|---|---|\n| oak | big, and has acorns |\n| ice cream | a cold sweet |",
        ],
    );
}

#[test]
fn whatever_is_merged_left_out_or_guessed_is_noted() {
    for (text, noted) in [
        ("ice cream\nIce-cream\npie", "Ice-cream"),
        ("cat\nI\ndog", "\"I\""),
        ("cat\n1066\ndog", "1066"),
        ("cat\nR&D", "R&D"),
        ("silver birch", "split at its spaces"),
        ("cat,chat\ndog,chien", "for clues"),
        ("Trees\n\noak\nelm", "make it the title"),
        ("Week 1\ncat\nWeek 2\ndog", "Week 2"),
        ("c\x07at\ndog", "Control characters"),
    ] {
        assert!(read(text).notes().concat().contains(noted), "{text:?}: {:?}", read(text).notes());
    }
    assert_eq!(read("mother-in-law\ndon’t\nice cream").notes(), [""; 0]);
}

#[test]
fn a_table_with_only_its_header_has_no_words() {
    assert_eq!(WordList::read(b"Word,Clue\n", Accents::Keep).unwrap_err(), ReadError::NoWords);
}

#[test]
fn too_many_entries_are_refused() {
    assert_eq!(WordList::read("ab,".repeat(100_001).as_bytes(), Accents::Keep).unwrap_err(), ReadError::TooManyEntries);
}
