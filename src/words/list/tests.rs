//! Word lists as people save them, a kind at a time.

use crate::{
    text::ReadError,
    words::{Accents, WordList},
};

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
            "oak, silver birch, and elm.",
            "oak[1]\nsilver birch[12]\nelm",
            "oak/silver birch\nelm",
            "Word\noak\nsilver birch\nelm",
            "1. oak\t3. silver birch\n2. elm",
            "Name: ______   Date: ______\nClass ......\noak\nsilver birch\nelm: ______",
            "Words can go across, down, or diagonally.\noak\nsilver birch\nelm",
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
            "Name: ____\nForest trees\nDirections: Circle each word you find.\n\n1. oak\n2. elm\n\n",
            "Forest trees,,\n,,\nNo,Word,Clue\n1,oak,\n2,elm,",
        ],
    );
    all_read_as("# Spelling words | oak | elm", &["Spelling words\noak\nelm", "Spelling words: oak, elm"]);
    all_read_as("oak | elm | cat | dog", &["Trees\noak\nelm\n\nPets\ncat\ndog", "oak     elm\ncat     dog"]);
}

#[test]
fn entries_that_only_look_like_titles_or_numbering_are_kept_whole() {
    for text in [
        "New York\nParis\nRome",
        "Roald Dahl\nJ. K. Rowling\nC. S. Lewis\nA. A. Milne",
        "3 little pigs\nbig bad wolf\n7 dwarfs",
        "name\ndate\nAC/DC\nword",
    ] {
        all_read_as(&text.replace('\n', " | "), &[text]);
    }
    all_read_as(
        "Rosa Parks | Martin Luther King, Jr | Ruby Bridges",
        &["Rosa Parks\n\"Martin Luther King, Jr\"\nRuby Bridges"],
    );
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
            "oak- big, and has acorns\nice cream- a cold sweet",
            "word, clue\noak\tbig, and has acorns\nice cream\ta cold sweet",
            "Question,Answer\n\"big, and has acorns\",oak\na cold sweet,ice cream",
            "word;clue\noak;\"big,\tand has acorns\"\nice cream;a cold sweet",
            "Definition;Term;Page\nbig, and has acorns;oak;3\na cold sweet;ice cream;4",
            "word,clue\noak,\"big,\nand has acorns\"\nice cream,a cold sweet",
            "| Word | Clue |\n|---|---|\n| oak | big, and has acorns |\n| ice cream | a cold sweet |",
        ],
    );
}

#[test]
fn a_clue_may_come_first_or_follow_a_part_of_speech() {
    all_read_as("puppy: a baby dog | kid: a baby goat", &["a baby dog - puppy\na baby goat - kid"]);
    all_read_as(
        "ample: (adj.) more than enough",
        &["ample (adj.) - more than enough", "ample (adj.): more than enough"],
    );
}

#[test]
fn whatever_is_merged_left_out_or_guessed_is_noted() {
    for (text, noted) in [
        ("ice cream\nIce-cream\npie", "Ice-cream"),
        ("cat\nI\ndog", "\"I\""),
        ("cat\n1066\ndog", "1066"),
        ("cat, 1066, dog", "1066"),
        ("Pets: cat, dog", "read as a clue"),
        ("Fruit\tMeat\tFish\nfig\tham\tcod\npear\tbeef\teel", "make it the title"),
        ("Name: ____\ncat", "Name"),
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

#[test]
fn documents_in_other_formats_are_refused() {
    for bytes in [&b"{\\rtf1\\ansi cat}"[..], b"%PDF-1.7", b"a\0b", b"\n<!DOCTYPE html>"] {
        assert_eq!(WordList::read(bytes, Accents::Keep).unwrap_err(), ReadError::NotText);
    }
}
