//! `make`, as PDF and SVG.

use std::fs;

use serde_json::Value;

use crate::home::{Home, strings, word_cells};

fn unspaced(text: &str) -> String {
    text.split_whitespace().collect()
}

/// Each page's text, without its spaces, since a reader has to guess at those.
pub(crate) fn pages(home: &Home, arguments: &str) -> Vec<String> {
    home.out(&format!("{arguments} -o out.pdf"));
    let pages = pdf_extract::extract_text_by_pages(home.path("out.pdf")).unwrap();
    pages.iter().map(|page| unspaced(page)).collect()
}

fn grid_letters(puzzle: &Value) -> String {
    puzzle["grid"].as_array().unwrap().iter().flat_map(|row| strings(row, None)).collect()
}

#[test]
fn the_text_of_each_sheet_and_key_equals_its_json() {
    let home = Home::new().with("mixed.txt", "# Łódź (and) \\ more\nкошка\nlet’s\nγατα\nice cream");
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

type Point = (f32, f32);

/// What the painting operators of a page of `out.pdf` do.
fn operations(home: &Home, page: u32) -> Vec<pdf_extract::content::Operation> {
    let document = pdf_extract::Document::load(home.path("out.pdf")).unwrap();
    document.get_and_decode_page_content(document.get_pages()[&page]).unwrap().operations
}

/// The names of the fonts in which the first page shows any text as long as `word`.
fn pdf_fonts(home: &Home, word: &str) -> Vec<String> {
    let document = pdf_extract::Document::load(home.path("out.pdf")).unwrap();
    let fonts = document.get_page_fonts(document.get_pages()[&1]).unwrap();
    let (mut current, mut names) = (String::new(), Vec::new());
    for operation in operations(home, 1) {
        if operation.operator == "Tf" {
            let name = fonts[operation.operands[0].as_name().unwrap()].get(b"BaseFont").unwrap();
            current = String::from_utf8_lossy(name.as_name().unwrap()).into_owned();
        } else if operation.operator == "Tj" && operation.operands[0].as_str().unwrap().len() == 2 * word.len() {
            names.push(current.clone());
        }
    }
    names
}

/// Checks that after the frame, each outline surrounds the cells of one word and no others.
#[track_caller]
fn assert_rings_are_around_words(outlines: &[Vec<Point>], puzzle: &Value) {
    let bounds = |axis: fn(&Point) -> f32| {
        outlines[0].iter().map(axis).fold((f32::MAX, 0_f32), |(low, high), at| (low.min(at), high.max(at)))
    };
    let ((left, right), (top, _)) = (bounds(|point| point.0), bounds(|point| point.1));
    // The frame stands 0.18 of a cell out from the letters.
    let cell = (right - left) / 20.36;
    let centre =
        |&(row, column): &(usize, usize)| (left + cell * (column as f32 + 0.68), top + cell * (row as f32 + 0.68));
    let surrounded = |ring: &Vec<Point>| {
        let is_inside = |(x, y): Point| {
            let edges = ring.iter().zip(ring.iter().cycle().skip(1));
            edges.filter(|(a, b)| (a.1 > y) != (b.1 > y) && x < a.0 + (b.0 - a.0) * (y - a.1) / (b.1 - a.1)).count() % 2
                == 1
        };
        (0..400).map(|index| (index / 20, index % 20)).filter(|cell| is_inside(centre(cell))).collect::<Vec<_>>()
    };
    let mut words = word_cells(puzzle);
    words.iter_mut().for_each(|cells| cells.sort());
    assert_eq!(outlines[1..].iter().map(surrounded).collect::<Vec<_>>(), words);
}

#[test]
fn a_key_rings_each_word_in_a_pdf_and_in_an_svg() {
    let home = Home::new();
    let puzzle = &home.json("make words.txt --seed 2")[0];
    home.out("make words.txt --seed 2 -o out.pdf");
    let (mut outlines, mut points) = (Vec::new(), Vec::new());
    for operation in operations(&home, 2) {
        let numbers: Vec<_> = operation.operands.iter().filter_map(|operand| operand.as_float().ok()).collect();
        match operation.operator.as_str() {
            "m" | "l" | "c" => points.extend(numbers.chunks(2).map(|pair| (pair[0], 842.0 - pair[1]))),
            "S" => outlines.push(std::mem::take(&mut points)),
            _ => points.retain(|_| operation.operator == "h"),
        }
    }
    assert_rings_are_around_words(&outlines, puzzle);

    home.out("make words.txt --seed 2 -o out.svg");
    let svg = home.text("out-key.svg");
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let outline = |path: &str| {
        let numbers: Vec<_> = path.split(['M', 'L', 'C', 'Z', ' ']).filter_map(|number| number.parse().ok()).collect();
        numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect()
    };
    let paths = svg.descendants().filter(|node| node.has_attribute("stroke")).filter_map(|node| node.attribute("d"));
    assert_rings_are_around_words(&paths.map(outline).collect::<Vec<_>>(), puzzle);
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
    assert!(pages.len() == 1 && pages[0].contains("algorithmJavaprogram"), "{pages:?}");
}

#[test]
fn long_clues_flow_on_to_further_pages_and_stay_inside_them() {
    let clue = |letter: char| format!("{} end{letter}", "a long and winding clue ".repeat(12));
    let list: String = ('a'..='z').map(|letter| format!("word{letter}: {}\n", clue(letter))).collect();
    let home = Home::new().with("clues.txt", list);
    let pages = pages(&home, "make clues.txt --clues --no-key");
    assert!(pages.len() > 1 && ('a'..='z').all(|letter| pages.concat().contains(&unspaced(&clue(letter)))));

    let svg = home.out("make clues.txt --clues --no-key --format svg");
    assert!(svg.contains("endz"));
    for text in roxmltree::Document::parse(&svg).unwrap().descendants().filter(|node| node.has_tag_name("text")) {
        let number = |name| text.attribute(name).unwrap().parse::<f32>().unwrap();
        assert!(
            (30.0..565.0).contains(&number("x")) && (30.0..820.0).contains(&number("y")) && number("font-size") >= 7.5
        );
    }
}

#[test]
fn another_font_is_embedded_and_a_bad_one_is_refused() {
    let home = Home::new().with("bold.ttf", include_bytes!("../../assets/fonts/DejaVuSans-Bold.ttf"));
    assert!(pages(&home, "make words.txt --font bold.ttf")[0].contains("COMPUTER"));
    // The built-in bold is used only for titles, and the built-in regular for words.
    let svg = home.out("make words.txt --font bold.ttf --format svg");
    assert!(!svg.contains("font-weight") && home.out("make words.txt --format svg").contains("font-weight"));
    let fonts = pdf_fonts(&home, "COMPUTER");
    assert!(fonts.iter().all(|name| name.ends_with("+DejaVuSans-Bold")) && !fonts.is_empty(), "{fonts:?}");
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

#[test]
fn large_print_on_a_wide_page_takes_a_second_page_rather_than_fail() {
    let words = "advertising, anniversary, butterflies, calculation, celebration, competition, dragonflies, \
        electricity, environment, grandfather, hummingbird, imagination, kingfishers, lighthouses, \
        marshmallow, neighbourly, observatory, photography, rattlesnake, thermometer";
    let home = Home::new().with("words.txt", words);
    let pages = pages(&home, "make words.txt --size 17 --seed 1 --large-print --paper 11x8.5in --no-key");
    assert!(pages.len() == 2 && pages[1].to_lowercase().contains("thermometer"), "{pages:?}");
}

#[test]
fn the_arrows_of_a_narrow_sheet_stay_with_their_label() {
    let home = Home::new();
    home.out("make --topic ocean --seed 1 --large-print --paper 5x9in -o out.svg");
    let svg = home.text("out.svg");
    let line = svg.split("</text>").find(|line| line.contains("Directions")).unwrap();
    let arrows = |text: &str| text.chars().filter(|letter| "←↑→↓↖↗↘↙".contains(*letter)).count();
    assert!(!line.contains("Find") && arrows(line) > 0 && arrows(line) == arrows(&svg), "{line}");
}

#[test]
fn large_print_that_cannot_be_names_the_size_that_can() {
    let home = Home::new();
    let error = home.refuses("make words.txt --size 30 --large-print --paper a5 -o out.pdf", 1, &["16 points"]);
    let side: usize = error.split("--size ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    home.out(&format!("make words.txt --size {side} --seed 1 --large-print --paper a5 -o out.svg"));
    home.refuses(&format!("make words.txt --size {} --large-print --paper a5 -o out.pdf", side + 1), 1, &["16 points"]);
    for svg in [home.text("out.svg"), home.text("out-key.svg")] {
        let mut colours = svg.split("=\"#").skip(1).map(|rest| &rest[..3]).peekable();
        assert!(colours.peek().is_some() && colours.all(|colour| ["000", "fff"].contains(&colour)), "{svg}");
    }
}

#[test]
fn a_booklet_keeps_the_title_of_its_file() {
    let home = Home::new().with("term.txt", "# Spring term\n\n## One\ncat\ndog\n\n## Two\nhen\nowl\n");
    assert!(pages(&home, "make term.txt --each-section")[1].starts_with("SpringtermTwo"));
    assert!(pages(&home, "make term.txt --each-section --book")[0].starts_with("Springterm"));
    home.refuses("make term.txt --book -o out.svg", 2, &["PDF"]);
}

#[test]
fn clues_stay_on_their_own_half_of_a_shared_page() {
    let arguments =
        "make --topic ocean --pick 8 --size 15 --clues --message Well+done --count 2 --per-page 2 --seed 1 --no-key";
    let pages = pages(&Home::new(), arguments);
    assert!(pages.len() == 1 && !pages[0].contains("continued"), "{pages:?}");
}

#[test]
fn a_page_with_no_room_for_its_sheet_is_refused() {
    let (home, title) = (Home::new(), "Many+words+".repeat(18));
    for flags in [
        "--paper 4x4in --per-page 2 --message Well+done".to_owned(),
        format!("--paper 4x4in --title {title} --large-print"),
    ] {
        home.refuses(&format!("make words.txt {flags} -o out.pdf"), 1, &["no room", "larger paper"]);
    }
    assert_eq!(home.files_in(""), ["words.txt"]);
}

#[test]
fn copies_repeat_each_sheet_but_not_its_key() {
    let home = Home::new().with("pets.txt", "cat\ndog");
    let once = pages(&home, "make words.txt --seed 5 --count 2");
    assert_eq!(
        pages(&home, "make words.txt --seed 5 --count 2 --copies 2"),
        [0, 0, 1, 1, 2, 3].map(|page| &*once[page])
    );
    assert_eq!(pages(&home, "make words.txt --copies 30 --per-page 2").len(), 16);
    let text = home.out("make pets.txt --seed 1 --size 4");
    let [grid, list, key] = text.split("\n\n").collect::<Vec<_>>()[..] else { panic!("{text}") };
    assert_eq!(home.out("make pets.txt --seed 1 --size 4 --copies 2"), [grid, list, grid, list, key].join("\n\n"));
    home.refuses("make words.txt --copies 2 -o a.html", 2, &["for a PDF or text"]);
    home.refuses("make words.txt --copies 1000 --count 6 -o a.pdf", 2, &["limit of 5,000"]);
}

#[test]
fn keys_can_be_a_file_of_their_own() {
    let home = Home::new();
    let together = pages(&home, "make words.txt --seed 5 --count 2");
    assert_eq!(pages(&home, "make words.txt --seed 5 --count 2 --keys-apart"), together[..2]);
    let keys = pdf_extract::extract_text_by_pages(home.path("out-key.pdf")).unwrap();
    assert_eq!(keys.iter().map(|page| unspaced(page)).collect::<Vec<_>>(), together[2..]);
    home.refuses("make words.txt --keys-apart -o a.html", 2, &["--no-key"]);
}

#[test]
fn a_list_that_runs_on_gets_a_note_and_shares_no_page_with_another_sheet() {
    let (home, arguments) = (Home::new(), "make --topic ocean --seed 1 --no-key");
    let pages_of = |flags: &str| pages(&home, &format!("{arguments} {flags}"));
    assert!(home.run(&format!("{arguments} --clues --per-page 2 -o out.pdf")).err.contains("runs on"));
    let one = pages_of("--clues --per-page 2");
    assert_eq!(pages_of("--clues --per-page 2 --copies 2"), [&one[..], &one].concat());
    assert_eq!(pages_of("--paper 297x210mm").len(), 1);
}

#[test]
fn a_sheet_asks_to_solve_clues_only_if_it_shows_some() {
    let asks = |secret: &str| {
        pages(&Home::new(), &format!("make --topic animals --clues --secret {secret}"))[0].contains("Solvetheclues")
    };
    assert!(asks("3") && !asks("all"));
}
