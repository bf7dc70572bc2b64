//! `make --book`, and large print.

use pdf_extract::{Dictionary, Document, Object};

use crate::{home::Home, sheets::pages};

fn catalog(home: &Home) -> Dictionary {
    Document::load(home.path("out.pdf")).unwrap().catalog().unwrap().clone()
}

#[test]
fn a_large_print_book_of_a_hundred_exact_puzzles_has_each_of_its_parts_once_and_a_page_for_each_puzzle() {
    let home = Home::new();
    let arguments = "make --count 100 --book --exact --large-print --paper letter --keys-per-page 4 --seed 1 \
                     --title Tea+Time --author Mary+Smith";
    let pages = pages(&home, arguments);
    assert_eq!(pages.len(), 132);
    assert_eq!(pages[0], "TeaTime100word-searchpuzzleswithanswersMarySmith");
    let year = pages[1].strip_prefix("TeaTime©").and_then(|rest| rest.strip_suffix("MarySmithAllrightsreserved."));
    assert!(year.unwrap().parse::<u16>().unwrap() >= 2026);
    assert!(pages[2].starts_with("Contents") && pages[3].ends_with("Answers1064"));
    assert!(["Howtoplay", "spellamessage", "beginonpage106.", "Example"].iter().all(|text| pages[4].contains(text)));
    assert!(!pages[4].contains("clues"));
    for (index, puzzle) in home.json("make --count 100 --exact --seed 1").iter().enumerate() {
        let heading = format!("Puzzle{}{}", index + 1, puzzle["title"].as_str().unwrap().replace(' ', ""));
        assert!(pages[5 + index].starts_with(&heading), "{heading}");
    }
    assert_eq!(pages[105], "Answers106");

    let document = Document::load(home.path("out.pdf")).unwrap();
    let info = document.get_dictionary(document.trailer.get(b"Info").unwrap().as_reference().unwrap()).unwrap();
    assert_eq!(info.get(b"Author").unwrap().as_str().unwrap(), b"Mary Smith");
    home.refuses("make --author Mary -o a.pdf", 2, &["--book"]);
}

#[test]
fn notes_tell_of_small_keys_and_of_a_book_that_cannot_be_bound() {
    let home = Home::new().with("pets.txt", "cat\ndog");
    let notes = |flags: &str| home.run(&format!("make pets.txt --size 4 --book -o out.pdf {flags}")).err;
    assert!(notes("--count 3").contains("At 8 pages the book is too thin"));
    assert!(notes("--count 470 --paper letter").contains("At 592 pages the book is too thick"));
    assert!(!notes("--count 470 --paper 6x9in").contains("note"));
    assert!(notes("--count 20 --large-print --keys-per-page 6").contains("they are not large print"));
    assert!(!notes("--count 20 --large-print").contains("note"));
}

#[test]
fn a_pdf_states_its_language_and_its_direction_and_a_book_is_worded_in_that_language() {
    let home = Home::new().with("he.txt", "חתול\nכלב").with("fr.txt", "chien\nlapin");
    assert!(pages(&home, "make fr.txt --language fr --book")[2].contains("Exemple"));
    assert_eq!(catalog(&home).get(b"Lang").unwrap().as_str().unwrap(), b"fr");
    assert!(catalog(&home).get(b"ViewerPreferences").unwrap().as_dict().unwrap().is_empty());
    home.out("make he.txt --language he --book -o out.pdf");
    let preferences = catalog(&home).get(b"ViewerPreferences").and_then(Object::as_dict).unwrap().clone();
    assert_eq!(preferences.get(b"Direction").unwrap().as_name().unwrap(), b"R2L");
}

#[test]
fn large_print_gives_a_short_list_a_small_grid_and_no_seed() {
    let home = Home::new();
    let width = |flags: &str| home.json(&format!("make {flags}"))[0]["width"].as_u64().unwrap();
    assert!(width("words.txt --large-print") <= 13 && width("--topic ocean --large-print") <= 16);
    assert_eq!([width("words.txt"), width("words.txt --large-print --size 20")], [20, 20]);
    assert!(pages(&home, "make words.txt --large-print")[0].ends_with("Puzzle1"));
}

#[test]
fn a_topic_in_large_print_stays_on_one_sheet_of_small_paper() {
    let home = Home::new();
    for flags in ["--book --paper 6x9in", "--book --paper 6x9in --exact", "--paper a5", "--per-page 2", "--clues"] {
        let ran = home.run(&format!("make --count 24 --large-print --seed 1 {flags} -o out.pdf"));
        assert!(ran.err.ends_with("seed 1\n") && !ran.err.contains("runs on"), "{flags}: {ran:?}");
    }
}

#[test]
fn the_limits_on_paper_are_those_of_the_manual() {
    let home = Home::new().with("pets.txt", "cat\ndog");
    assert!(include_str!("../../docs/printing.md").contains("99 to 1,219 mm"));
    for paper in ["99x1219mm", "1219x99mm", "600x100mm", "48x3.9in"] {
        home.out(&format!("make pets.txt --size 4 --book --author Mary --paper {paper} -o out.pdf"));
    }
    for paper in ["98x200mm", "200x1220mm"] {
        home.refuses(&format!("make pets.txt --paper {paper} -o out.pdf"), 2, &["99 to 1,219 mm"]);
    }
}

#[test]
fn a_page_size_that_print_on_demand_lacks_gets_a_note() {
    let is_noted = |paper: &str| {
        Home::new().run(&format!("make words.txt --book --paper {paper} -o b.pdf")).err.contains("does not print")
    };
    assert_eq!(
        ["a4", "letter", "4x6in", "9x12in", "8x12in", "11x8.5in", "5x5.5in"].map(is_noted),
        [false, false, false, true, true, true, true]
    );
}

#[test]
fn sheets_ask_to_be_printed_on_one_side_and_a_book_does_not() {
    let asks = |flags: &str| {
        let home = Home::new();
        home.out(&format!("make words.txt {flags} -o a.pdf"));
        String::from_utf8_lossy(&std::fs::read(home.path("a.pdf")).unwrap()).contains("/Duplex /Simplex")
    };
    assert_eq!(["", "--book"].map(asks), [true, false]);
}
