//! Other languages, in grids, on paper and in the letter pool.

use std::collections::BTreeSet;

use crate::home::{Home, strings};

#[test]
fn in_small_letters_the_grid_spells_each_word_as_the_list_does() {
    for word in ["fuß", "ışık", "σκύλος"] {
        let text = Home::new().with("list.txt", word).out("make list.txt --lowercase --directions E");
        let [grid, list, ..] = text.split("\n\n").collect::<Vec<_>>()[..] else { panic!("{text}") };
        assert!(list == word && grid.replace(' ', "").contains(word), "{text}");
    }
}

#[test]
fn easy_words_in_hebrew_and_arabic_read_from_right_to_left() {
    for list in ["שלום\nחתול\nספר", "سلام\nكتاب\nقمر"] {
        let puzzles = Home::new().with("list.txt", list).json("make list.txt --level easy --count 10");
        let ways: BTreeSet<_> =
            puzzles.iter().flat_map(|puzzle| strings(&puzzle["words"], Some("direction"))).collect();
        assert_eq!(ways, ["S", "W"].into());
    }
}

#[test]
fn a_language_fills_the_grid_from_its_whole_alphabet_and_gets_no_english_clues() {
    let home = Home::new().with("ru.txt", "кот, дом").with("fr.txt", "pain, chat");
    let grid = home.out("make ru.txt --language ru --seed 1 --size 90 --no-key");
    assert_eq!(grid.chars().filter(|letter| letter.is_alphabetic()).collect::<BTreeSet<_>>().len(), 33);
    assert_eq!(strings(&home.json("make fr.txt --language fr --clues")[0]["words"], Some("clue")), [""; 0]);
}

#[test]
fn a_pdf_takes_greek_hebrew_and_arabic_and_its_text_can_be_copied() {
    // A page has its glyphs from left to right, and this reader does not turn them round.
    for (word, copied) in [("πρωτεΐνη", "ΠΡΩΤΕΪΝΗ"), ("שלום", "םולש"), ("كتاب", "باتك"), ("سلام", "مالس")]
    {
        let home = Home::new().with("list.txt", word);
        home.out("make list.txt -o out.pdf");
        let text: String = pdf_extract::extract_text(home.path("out.pdf")).unwrap().split_whitespace().collect();
        assert!(text.contains(copied), "{text}");
    }
    let svg = Home::new().with("list.txt", "שלום").out("make list.txt --language he --format svg");
    assert!(svg.contains(r#"direction="rtl" unicode-bidi="embed">שלום<"#));
}

#[test]
fn a_pool_takes_the_alphabet_of_its_dictionary() {
    let home = Home::new().with("uk.txt", "кіт\nїжак\nтік\nкітка").with("es.txt", "año\nano\nsoñar");
    let out = home.feed("pool --dictionary uk.txt --language uk --letters кітїжа", "їжак\nкітка\n").out;
    assert!(out.contains("4 points for ЇЖАК!") && out.contains("КІТКА is an invalid word!"), "{out}");
    assert!(!home.out("pool --dictionary uk.txt --language uk").lines().nth(1).unwrap().is_ascii());
    assert_eq!(home.out("solve pool oña --dictionary es.txt --language es"), "AÑO\n");
    home.refuses("pool --language es", 2, &["--dictionary"]);
}

#[test]
fn a_stored_grid_with_accented_greek_capitals_is_listed_with_them() {
    let words = r#"[{"entry":"γά","letters":"ΓΆ","clue":null,"row":1,"column":1,"direction":"E"}]"#;
    let puzzle = format!(r#"{{"format":1,"title":null,"width":2,"height":1,"grid":[["Γ","Ά"]],"words":{words}}}"#);
    assert_eq!(Home::new().with("old.json", puzzle).out("make old.json --no-key"), "Γ Ά\n\nΓΆ\n");
}

#[test]
fn a_list_in_small_letters_keeps_the_capital_of_a_name() {
    for (typed, listed) in [
        ("February,because,NASA,New York", "February,because,NASA,New York"),
        ("FEBRUARY,BECAUSE", "february,because"),
        ("March,April,May,June,July", "March,April,May,June,July"),
        ("Apple,Ice cream,February,Pear", "apple,ice cream,February,pear"),
        ("Hund,Katze,Straße", "Hund,Katze,Straße"),
    ] {
        let text = Home::new().with("list.txt", typed.replace(',', "\n")).out("make list.txt --lowercase");
        let [grid, list, ..] = text.split("\n\n").collect::<Vec<_>>()[..] else { panic!("{text}") };
        assert_eq!((list.replace('\n', ",").as_str(), grid.contains(char::is_uppercase)), (listed, false));
    }
}

#[test]
fn a_sheet_counts_the_cells_that_its_message_really_takes() {
    let home = Home::new().with("list.txt", "otter\nheron");
    for (flags, count) in [("Viel+Spaß", 9), ("Viel+Spaß --lowercase", 8), ("Cœur", 4), ("Cœur --accents fold", 5)]
    {
        let sheet = home.out(&format!("make list.txt --format html --message {flags}"));
        assert!(sheet.contains(&format!("the first {count} letters")), "{flags}");
        assert_eq!(sheet.matches(r#"<td class="spells">"#).count(), count);
    }
}
