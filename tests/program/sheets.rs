//! `make`, as PDF and SVG.

use std::fs;

use serde_json::Value;

use crate::home::{Home, strings};

fn unspaced(text: &str) -> String {
    text.split_whitespace().collect()
}

/// Each page's text, without its spaces, since a reader has to guess at those.
fn pages(home: &Home, arguments: &str) -> Vec<String> {
    home.out(&format!("{arguments} -o out.pdf"));
    let pages = pdf_extract::extract_text_by_pages(home.path("out.pdf")).unwrap();
    pages.iter().map(|page| unspaced(page)).collect()
}

fn grid_letters(puzzle: &Value) -> String {
    puzzle["grid"].as_array().unwrap().iter().flat_map(|row| strings(row, None)).collect()
}

#[test]
fn the_text_of_each_sheet_and_key_equals_its_json() {
    let home = Home::new().with("mixed.txt", "# Łódź (and) \\ more\nкошка\nlet’s\nγάτα\nice cream");
    for list in ["words.txt", "mixed.txt --shape heart --paper letter", "words.txt --size 40x25"] {
        let arguments = format!("make {list} --seed 5 --count 3");
        let pages = pages(&home, &arguments);
        assert_eq!(pages.len(), 6);
        for (index, puzzle) in home.json(&arguments).iter().enumerate() {
            let title = unspaced(puzzle["title"].as_str().unwrap_or("Word search"));
            let words = unspaced(&strings(&puzzle["words"], Some("entry")).concat().to_uppercase());
            let (grid, number, seed) = (grid_letters(puzzle), index + 1, &puzzle["seed"]);
            let (sheet, key) = (&pages[index], &pages[index + 3]);
            assert!(sheet.starts_with(&format!("{title}NameDate{grid}Find")), "{sheet}");
            assert!(sheet.ends_with(&format!("{words}Puzzle{number}·seed{seed}")), "{sheet}");
            assert_eq!(*key, format!("{title}Answerkey·puzzle{number}{grid}{words}Keytopuzzle{number}·seed{seed}"));
        }
    }
}

#[test]
fn a_class_set_is_small() {
    let home = Home::new();
    home.out("make words.txt --count 30 -o class.pdf");
    assert!(fs::metadata(home.path("class.pdf")).unwrap().len() < 300_000);
}

#[test]
fn no_key_and_lowercase_do_as_they_say() {
    let pages = pages(&Home::new(), "make words.txt --no-key --lowercase");
    assert!(pages.len() == 1 && pages[0].contains("computeralgorithm"), "{pages:?}");
}

#[test]
fn long_clues_flow_on_to_further_pages_and_stay_inside_them() {
    let clue = |letter: char| format!("{} end{letter}", "a long and winding clue ".repeat(12));
    let list = String::from_iter(('a'..='z').map(|letter| format!("word{letter}: {}\n", clue(letter))));
    let home = Home::new().with("clues.txt", list);
    let pages = pages(&home, "make clues.txt --clues --no-key");
    assert!(pages.len() > 1 && ('a'..='z').all(|letter| pages.concat().contains(&unspaced(&clue(letter)))));

    let svg = home.out("make clues.txt --clues --no-key --format svg");
    for text in roxmltree::Document::parse(&svg).unwrap().descendants().filter(|node| node.has_tag_name("text")) {
        let number = |name| text.attribute(name).unwrap().parse::<f32>().unwrap();
        assert!(
            (30.0..565.0).contains(&number("x")) && (30.0..820.0).contains(&number("y")) && number("font-size") >= 7.5
        );
    }
}

#[test]
fn a_letter_that_cannot_be_set_is_named_and_svg_takes_it() {
    for (word, letter) in [("ねこ", "ね"), ("سلام", "--font")] {
        let home = Home::new().with("list.txt", format!("# {word}\n{word}"));
        home.refuses("make list.txt -o out.pdf", 1, &[letter, "SVG"]);
        assert!(!home.path("out.pdf").exists());
        assert!(home.out("make list.txt --format svg").contains(&format!(">{word}</text>")));
    }
}

#[test]
fn another_font_is_embedded_and_a_bad_one_is_refused() {
    let home = Home::new().with("bold.ttf", include_bytes!("../../assets/fonts/DejaVuSans-Bold.ttf"));
    assert!(pages(&home, "make words.txt --font bold.ttf")[0].contains("COMPUTER"));
    home.refuses("make words.txt --font words.txt -o bad.pdf", 1, &["words.txt", "font"]);
}

#[test]
fn svg_has_a_file_for_each_sheet_and_key_and_keeps_text_as_text() {
    let home = Home::new();
    let title = r#"<script>&"]]></svg>"#;
    let arguments = format!("make words.txt --seed 1 --count 2 --title {title}");
    home.out(&format!("{arguments} -o out.svg"));
    assert_eq!(home.files_in(""), ["out-2-key.svg", "out-2.svg", "out-key.svg", "out.svg", "words.txt"]);
    let svg = home.text("out-2.svg");
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let text: String =
        svg.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text()).collect();
    assert!(text.starts_with(&format!("{title}NameDate{}", grid_letters(&home.json(&arguments)[1]))), "{text}");
}
