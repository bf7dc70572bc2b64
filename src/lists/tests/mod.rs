//! Word lists as people save them, a kind at a time.

mod archives;
mod doubts;
mod entries;
mod formats;
mod properties;
mod workbooks;

use archives::{ods, xlsx, xlsx_with_columns, zipped};

use super::{CellAddress, Choices, Fate, Form, ListFile, Why, WordList, typed};
use crate::{text::ReadError, words::Accents};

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
    list.title().map(|title| format!("# {title}")).into_iter().chain(entries).collect::<Vec<_>>().join(" | ")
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
            "Name: ___\tDate: ___\n# Forest trees\n\tWord\tMy sentence\n1\toak\n2\telm",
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
        &["Rosa Parks\n\"Martin Luther King, Jr\"\nRuby Bridges", "Rosa Parks\nMartin Luther King, Jr.\nRuby Bridges"],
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
        "ample (adj.): more than enough",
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
        ("Fruit\tMeat\tFish\nfig\tham\tcod\npear\tbeef\teel", "may be a header"),
        ("Name: ____\ncat", "Name"),
        ("cat\nR&D", "R&D"),
        ("badge\nChallenge Words\nedge", "\"Challenge Words\""),
        ("silver birch", "split at its spaces"),
        ("cat,chat\ndog,chien", "unlike the first"),
        ("Trees\n\noak\nelm", "make it the title"),
        ("Week 1\ncat\nWeek 2\ndog", "Week 2"),
        ("学校 xuéxiào\n老师 lǎoshī", "two scripts"),
        ("c\x07at\ndog", "Control characters"),
    ] {
        assert!(read(text).notes().concat().contains(noted), "{text:?}: {:?}", read(text).notes());
    }
    assert_eq!(read("mother-in-law\ndon’t\nice cream\nEarl Grey\nSt. Mary's").notes(), [""; 0]);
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

/// "Heading: word word / Heading: word".
fn sections(bytes: &[u8], choices: &Choices) -> String {
    let lists =
        WordList::sections(&ListFile::read(bytes, choices).unwrap().outline().unwrap(), Accents::Keep.into()).unwrap();
    let words = |list: &WordList| {
        list.entries()
            .iter()
            .map(|entry| entry.text().to_owned() + &entry.clue().map(|clue| format!("={clue}")).unwrap_or_default())
            .collect::<Vec<_>>()
            .join(" ")
    };
    lists
        .iter()
        .map(|list| format!("{}: {}", list.title().unwrap_or_default(), words(list)))
        .collect::<Vec<_>>()
        .join(" / ")
}

#[test]
fn every_source_gives_the_same_sections() {
    let fixture =
        |name: &str| std::fs::read(format!("{}/tests/fixtures/sources/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let texts = [
        "## Trees\n| Word | Clue |\n|--|--|\n| oak | has acorns |\n| fir | R&D |\n\n## Pets\n| Word | Clue |\n|--|--|\n| cat | purrs |",
        r#"{"Trees": {"oak": "has acorns", "fir": "R&D"}, "Pets": {"cat": "purrs"}}"#,
        r#"[{"title": "Trees", "words": [{"word": "oak", "hint": "has acorns"}, {"word": "fir", "hint": "R&D"}]},
            {"title": "Pets", "words": [{"word": "cat", "hint": "purrs"}]}]"#,
        "Trees:\noak -> has acorns\nfir → R&D\nPets:\ncat => purrs",
    ];
    let files = ["two.xlsx", "two.ods", "two.xls", "two.docx"].map(fixture);
    for (index, bytes) in files.iter().map(Vec::as_slice).chain(texts.map(str::as_bytes)).enumerate() {
        assert_eq!(
            sections(bytes, &Choices::default()),
            "Trees: oak=has acorns fir=R&D / Pets: cat=purrs",
            "source {index}"
        );
    }
}

#[test]
fn the_person_has_the_last_word() {
    let name = |name: &str| name.parse().unwrap();
    let table = "Unit,English,Part,French\n1,cat,noun,chat\n,dog,noun,chien\n2,red,adjective,rouge";
    let none = Choices::default;
    for (text, choices, expected) in [
        (
            table,
            Choices { columns: vec![name("french")], clue_column: Some(name("2")), ..none() },
            ": chat=cat chien=dog rouge=red",
        ),
        (
            table,
            Choices { columns: vec![name("2"), name("4")], header: Some(true), ..none() },
            ": cat chat dog chien red rouge",
        ),
        (
            table,
            Choices { columns: vec![name("English")], sections: "unit".parse().ok(), ..none() },
            "Unit 1: cat dog / Unit 2: red",
        ),
        ("Word,Clue\ncat,dog", Choices { header: Some(false), ..none() }, ": Word Clue cat dog"),
        (
            "Pets;Trees\ncat;oak\ndog;",
            Choices { sections: "columns".parse().ok(), ..none() },
            "Pets: cat dog / Trees: oak",
        ),
        (
            "pets,cat,dog\ntrees,oak",
            Choices { sections: "rows".parse().ok(), section: Some(name("Trees")), ..none() },
            "trees: oak",
        ),
        (
            "cat\nIt purrs, softly.\ndog\nIt barks.",
            Choices { form: "line".parse().ok().map(Form::ClueAfter), ..none() },
            ": cat=It purrs, softly. dog=It barks.",
        ),
        (
            "cat soft, furry\ndog loud, loyal",
            Choices { form: "space".parse().ok().map(Form::ClueAfter), ..none() },
            ": cat=soft, furry dog=loud, loyal",
        ),
    ] {
        assert_eq!(sections(text.as_bytes(), &choices), expected, "{choices:?}");
    }
    let error = ListFile::read(table.as_bytes(), &Choices { columns: vec![name("German")], ..none() }).err().unwrap();
    assert!(error.to_string().contains("no column \"German\". Its columns are 1 \"Unit\", 2 \"English\""), "{error}");
}

#[test]
fn a_table_gives_its_words_and_names_what_it_leaves_out() {
    let text = "Headword,Word,Part of speech,Example\nx1,oak,noun,The oak is tall.\nx2,elm,noun,An elm fell down.";
    assert_eq!(reading(text), "oak | elm");
    assert!(read(text).notes().concat().contains("\"Part of speech\" and \"Example\". --column"));
    all_read_as(
        "oak: a tree | elm: another",
        &["#separator:Semicolon\n#html:true\n#guid column:1\nx1;<b>oak</b>;a&nbsp;tree\nx2;elm;another"
            .replace("a&nbsp;tree", "\"a&nbsp;tree\"")
            .as_str()],
    );
    all_read_as("ful | less | careful | hopeless", &["-ful\n-less\ncareful\nhopeless"]);
    all_read_as("brave: adj. | sprint: v.", &["brave adj.\nsprint v."]);
    all_read_as(
        "word | work | world",
        &["word\nwork\nworld", "- word\n- work\nThese all start alike\nand so do others\n- world"],
    );
}

#[test]
fn what_cannot_be_read_says_why() {
    let locked =
        [&b"\xd0\xcf\x11\xe0"[..], &"EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()]
            .concat();
    let workbook = include_bytes!("../../../tests/fixtures/sources/two.xlsx");
    for (bytes, why) in [
        (&b"12\n34\n56"[..], "only numbers"),
        (b"{\"cat\": ", "JSON is broken"),
        (b"// saved\n[\n {\n  \"word\": \"cat\"\n }\n]", "before its JSON"),
        (b"# cat : a pet\n# oak : a tree", "every line is a heading"),
        (b"# Pets\n<table>\n<tr><td>cat</td></tr>\n</table>", "HTML"),
        (&locked, "password"),
        (&workbook[..900], "damaged"),
    ] {
        let error = WordList::read(bytes, Accents::Keep).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
}

#[test]
fn a_named_column_stands_as_it_is_unless_its_cells_are_lists() {
    all_read_as(
        "Mission: Impossible: a film | pre- and post-war: long ago",
        &["Word,Clue\nMission: Impossible,a film\npre- and post-war,long ago"],
    );
    all_read_as(
        "salt, pepper, oil | 10. Downing | Oslo",
        &["Word;Page\n\"salt, pepper, oil\";4\n10. Downing;9\nOslo;2"],
    );
    all_read_as("oak | elm | ash | cat | dog | hen", &["Page;Words\n4;oak, elm, ash\n9;cat, dog, hen"]);
}

#[test]
fn a_title_with_a_colon_stays_whole_in_json_and_under_any_header() {
    for text in [
        "Word,Year\nMission: Impossible,1996\nStar Wars: A New Hope,1977\n\"Run, Lola\",1998",
        "Word\nMission: Impossible\nStar Wars: A New Hope\n\"Run, Lola\"",
        "```csv\n# Films\nWord\nMission: Impossible\nStar Wars: A New Hope\n\"Run, Lola\"\n```",
        r#"["Mission: Impossible", "Star Wars: A New Hope", "Run, Lola"]"#,
    ] {
        let list = read(text);
        let entries: Vec<_> = list.entries().iter().map(|entry| (entry.text(), entry.clue())).collect();
        assert_eq!(entries, [("Mission: Impossible", None), ("Star Wars: A New Hope", None), ("Run, Lola", None)]);
    }
    all_read_as("Noun | Word | Verb | cat: a pet | Phrase", &["Noun\nWord\nVerb\ncat: a pet\nPhrase"]);
    let list = read(r#"["otter: it swims", "Heron: A wading bird"]"#);
    assert_eq!(list.entries().iter().map(|entry| entry.letters()).collect::<Vec<_>>(), ["OTTER", "HERON"]);
    assert!(list.notes()[0].starts_with("Each cell was split"));
}

#[test]
fn several_entries_may_stand_in_one_string_or_between_several_slashes() {
    all_read_as("to | too | two", &[r#"{"words": "to, too, two"}"#, "to/too/two"]);
}

#[test]
fn a_doubt_has_one_note() {
    for (text, start) in [
        (
            "(un)happy\nplay(ing)\n(le) chat\n(l')eau",
            "Hidden without the letters in brackets: \"(un)happy\" and \"play(ing)\".",
        ),
        ("cat dog hen\n\"cow pig rat\"", "\"cat dog hen\" may be several words"),
        ("Red Riding Hood\nwolf\ngrandma\nbasket\nforest", "\"Red Riding Hood\" was read as part"),
        ("A\napple\nant\nape\narm\naxe", "Left out, as one letter"),
    ] {
        let list = read(text);
        assert!(matches!(list.notes(), [note] if note.starts_with(start)), "{:?}", list.notes());
    }
}

#[test]
fn a_header_may_name_languages() {
    let table = "English;Deutsch\ndog;Hund\ncat;Katze";
    assert_eq!(reading(table), "dog: Hund | cat: Katze");
    let german = Choices { language: "de".parse().unwrap(), ..Choices::default() };
    assert_eq!(sections(table.as_bytes(), &german), ": Hund=dog Katze=cat");
    assert_eq!(reading("English,French\nGerman,Spanish"), "English | French | German | Spanish");
}

#[test]
fn the_language_hints_at_an_old_encoding() {
    let bytes = encoding_rs::WINDOWS_1254.encode("ağ\nev").0;
    assert_ne!(sections(&bytes, &Choices::default()), ": ağ ev");
    assert_eq!(sections(&bytes, &Choices { language: "tr".parse().unwrap(), ..Choices::default() }), ": ağ ev");
    for (tag, encoding, text) in [
        ("zh-TW", encoding_rs::BIG5, "學校 老師"),
        ("zh-Hant", encoding_rs::BIG5, "學校 老師"),
        ("zh", encoding_rs::GBK, "学校 老师"),
        ("sr-Latn", encoding_rs::WINDOWS_1250, "čaša đak"),
        ("sr", encoding_rs::WINDOWS_1251, "чаша ђак"),
    ] {
        let choices = Choices { language: tag.parse().unwrap(), ..Choices::default() };
        assert_eq!(sections(&encoding.encode(&text.replace(' ', "\n")).0, &choices), format!(": {text}"));
    }
}

#[test]
fn a_marked_title_needs_no_note() {
    assert_eq!(read("# Trees\noak\nelm\n").notes(), [""; 0]);
}
