//! Measures of whole pages.

use std::sync::Arc;

use proptest::{prelude::*, sample::select};
use strum::VariantArray;

use super::{
    Design, Imprint, KeysPerPage, Paper, PrintSettings, SheetsPerPage,
    arrange::loose_pages,
    book::Book,
    page::{Element, Figure, Page, Paint, Segment, Text},
    sheet::SheetLayout,
    style::Side,
};
use crate::{
    Accents, Generator, Options, Puzzle, Size, WordList,
    words::{Language, Listing},
};

fn puzzles(count: u64, size: &str) -> Vec<Puzzle> {
    let list =
        WordList::read(b"otter, badger, heron, stoat, vole, mole, wren, toad, newt, hare", Accents::Keep).unwrap();
    let generator = Generator::new(&list, &Options { size: size.parse().unwrap(), ..Options::default() });
    let titled = |seed| {
        let mut puzzle = generator.generate(seed).unwrap();
        puzzle.title = Some(format!("Week {}", seed + 1).into());
        puzzle
    };
    (0..count).map(titled).collect()
}

fn texts(page: &Page) -> impl Iterator<Item = &Text> {
    page.elements.iter().filter_map(|mark| if let Element::Text(text) = mark { Some(text) } else { None })
}

fn says(page: &Page, words: &str) -> bool {
    texts(page).any(|text| text.text == words)
}

/// The least distance of any text from the left edge, and from the right.
fn margins(page: &Page, design: &Design) -> (f32, f32) {
    texts(page).fold((page.width, page.width), |(left, right), text| {
        let width = design.fonts.width(&text.text, text.pen);
        let start = text.at.0 - width * text.anchor.share();
        (left.min(start), right.min(page.width - start - width))
    })
}

/// Two texts on one line that run into each other.
fn overlap<'a>(page: &'a Page, design: &Design) -> Option<[&'a str; 2]> {
    let span = |text: &'a Text| {
        let width = design.fonts.width(text.text.trim_end(), text.pen);
        let start = text.at.0 - width * text.anchor.share();
        (text.at.1, start, start + width, text.text.as_str())
    };
    let mut spans: Vec<_> = texts(page).map(span).collect();
    spans.sort_by(|one, next| one.partial_cmp(next).unwrap());
    let pair = spans.windows(2).find(|pair| pair[0].0 == pair[1].0 && pair[0].2 > pair[1].1 + 0.1)?;
    Some([pair[0].3, pair[1].3])
}

fn design_of(settings: &PrintSettings, is_book: bool) -> Design<'static> {
    Design { book: is_book.then(Imprint::default), ..Design::new(settings, None).unwrap() }
}

fn book_settings() -> PrintSettings {
    PrintSettings { paper: Paper::Inches(6.0, 9.0), ..PrintSettings::default() }
}

#[test]
fn the_inner_margin_of_a_book_changes_sides_and_grows_with_it() {
    let design = design_of(&book_settings(), true);
    for (count, pages, inches) in
        [(5, 1..=150, 0.375), (130, 151..=300, 0.5), (410, 501..=700, 0.75), (600, 701..=900, 0.875)]
    {
        let book: Vec<_> = Book::new(&design, &puzzles(count, "8")).pages().collect();
        assert!(pages.contains(&book.len()) && book.len() % 2 == 0, "{}", book.len());
        for (index, page) in book.iter().enumerate() {
            let (left, right) = margins(page, &design);
            let (inner, outer) = if index % 2 == 0 { (left, right) } else { (right, left) };
            assert!(inner >= inches * 72.0 + 17.0 && outer >= 31.0, "page {}: {inner} and {outer}", index + 1);
        }
    }
}

#[test]
fn the_contents_and_the_keys_give_the_page_that_a_puzzle_is_on() {
    let design = design_of(&book_settings(), true);
    let book: Vec<_> = Book::new(&design, &puzzles(40, "10")).pages().collect();
    let contents: Vec<_> = book[2..4].iter().flat_map(texts).map(|text| text.text.as_str()).collect();
    for number in 1..=40 {
        let page = 1 + book.iter().position(|page| says(page, &format!("Puzzle {number}"))).unwrap();
        assert_eq!(texts(&book[page - 1]).last().unwrap().text, page.to_string());
        assert!(contents.windows(2).any(|line| line == [format!("Week {number}"), page.to_string()]));
        assert!(book.iter().any(|keys| says(keys, &format!("Answer key · puzzle {number} · page {page}"))));
    }
    assert!(!book.iter().flat_map(texts).any(|text| text.text == "Name" || text.text.contains("seed")));
}

#[test]
fn large_print_has_no_small_text() {
    for book in [false, true] {
        let design = design_of(&PrintSettings { large_print: true, ..PrintSettings::default() }, book);
        let mut puzzles = puzzles(2, "15");
        puzzles[0].listing = Listing::Clues;
        let mut pages: Vec<_> = Book::new(&design, &puzzles).pages().collect();
        pages.extend([Side::Sheet, Side::Key].into_iter().flat_map(|side| loose_pages(&design, &puzzles, 1, side)));
        assert!(pages.iter().flat_map(texts).all(|text| text.pen.size >= 16.0));
    }
}

#[test]
fn shared_pages_stay_readable_and_within_their_margins() {
    let settings = PrintSettings {
        per_page: SheetsPerPage::Two,
        keys_per_page: Some(KeysPerPage::Six),
        ..PrintSettings::default()
    };
    let (design, puzzles) = (Design::new(&settings, None).unwrap(), puzzles(13, "20"));
    for (side, count) in [(Side::Sheet, 7), (Side::Key, 3)] {
        let pages: Vec<_> = loose_pages(&design, &puzzles, 1, side).collect();
        assert_eq!(pages.len(), count);
        for page in &pages {
            let (left, right) = margins(page, &design);
            assert!(left.min(right) >= 29.0, "{left} and {right}");
            assert!(texts(page).all(|text| text.pen.size >= 7.0 && text.at.1 < page.height - 25.0));
        }
    }
}

fn any_settings() -> impl Strategy<Value = PrintSettings> {
    let side = || prop_oneof![3.9..5_f32, 3.9..12_f32, 3.9..48_f32];
    let sharing = (select(SheetsPerPage::VARIANTS), prop::option::of(select(KeysPerPage::VARIANTS)));
    (side(), side(), sharing, any::<bool>()).prop_map(|(width, height, (per_page, keys_per_page), large_print)| {
        PrintSettings {
            paper: Paper::Inches(width, height),
            per_page,
            keys_per_page,
            large_print,
            ..PrintSettings::default()
        }
    })
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let text = || prop_oneof!["[A-Za-z ]{0,20}", "[A-Za-z ]{0,200}", "W{0,200}"];
    let words = prop::collection::vec(("[c-h]{4,14}", text()), 1..25);
    (words, text(), prop::option::of(text()), select(Listing::VARIANTS)).prop_map(|(words, title, message, listing)| {
        let words = words.iter().map(|(word, clue)| (word.as_str(), Some(clue.as_str())));
        let list = WordList::from_words(words, Accents::Keep).unwrap();
        let mut puzzle =
            Generator::new(&list, &Options { size: Size::Auto, ..Options::default() }).generate(0).unwrap();
        (puzzle.title, puzzle.message, puzzle.listing) = (Some(title.into()), message.map(Into::into), listing);
        puzzle
    })
}

proptest! {
    #![proptest_config(crate::tests::seeded_cases(800))]

    #[test]
    fn any_sheet_on_any_paper_ends_and_is_refused_or_is_all_on_its_pages(settings in any_settings(), is_book: bool, puzzle in any_puzzle()) {
        let book = is_book.then(|| Imprint { author: "Mary Smith".into(), year: 2026 });
        let (design, puzzles) = (Design { book, ..Design::new(&settings, None).unwrap() }, [puzzle]);
        let pages = if is_book {
            Book::new(&design, &puzzles).pages().collect::<Vec<_>>()
        } else {
            [Side::Sheet, Side::Key].into_iter().flat_map(|side| loose_pages(&design, &puzzles, 1, side)).collect::<Vec<_>>()
        };
        if pages.iter().any(|page| page.is_overfull) {
            return Ok(());
        }
        for page in &pages {
            let (left, right) = margins(page, &design);
            prop_assert!(left.min(right) >= 0.0, "{left} and {right}");
            prop_assert!(texts(page).all(|text| (0.0..page.height).contains(&text.at.1)));
            prop_assert_eq!(overlap(page, &design), None);
        }
        let printed: String = pages.iter().flat_map(texts).map(|text| text.text.replace(' ', "")).collect();
        for entry in puzzles[0].entries.iter() {
            // A long item may run on to another page, so it is looked for letter by letter.
            let mut rest = printed.chars();
            let label = entry.label(puzzles[0].listing).replace(' ', "");
            prop_assert!(label.chars().all(|letter| rest.any(|other| other == letter)), "{label}");
        }
    }
}

fn outlines(page: &Page) -> impl Iterator<Item = &Figure> {
    page.elements.iter().filter_map(|mark| if let Element::Figure(outline) = mark { Some(outline) } else { None })
}

#[test]
fn no_line_of_a_book_is_too_thin_to_print() {
    let design = design_of(&PrintSettings { keys_per_page: Some(KeysPerPage::Six), ..book_settings() }, true);
    let book: Vec<_> = Book::new(&design, &puzzles(3, "40")).pages().collect();
    let width = |outline: &Figure| if let Paint::Stroke(_, width) = outline.paint { Some(width) } else { None };
    assert_eq!(book.iter().flat_map(outlines).filter_map(width).reduce(f32::min), Some(0.75));
}

#[test]
fn the_blank_for_an_answer_is_long_enough_for_a_child_and_clear_of_its_clue() {
    let design =
        Design::new(&PrintSettings { per_page: SheetsPerPage::Two, ..PrintSettings::default() }, None).unwrap();
    let mut puzzles = puzzles(1, "12");
    puzzles[0].listing = Listing::Clues;
    for (index, entry) in Arc::make_mut(&mut puzzles[0].entries).iter_mut().enumerate() {
        entry.clue = Some("a word ".repeat(index + 1));
    }
    let page = loose_pages(&design, &puzzles, 1, Side::Sheet).next().unwrap();
    let rule = |outline: &Figure| match outline.path[..] {
        [Segment::Move((from, y)), Segment::Line((to, _))] if y > page.height / 2.0 => Some((from, to, y)),
        _ => None,
    };
    let blanks: Vec<_> = outlines(&page).filter_map(rule).collect();
    assert_eq!(blanks.len(), 10);
    for (from, to, y) in blanks {
        assert!((to - from) / 72.0 * 25.4 > 29.5, "{from} to {to}");
        let mut beside = texts(&page).filter(|text| (text.at.1 - y).abs() < 3.0 && text.at.0 < to);
        assert!(beside.all(|text| text.at.0 + design.fonts.width(&text.text, text.pen) < from));
    }
}

#[test]
fn every_language_has_an_example_for_its_book() {
    let design = design_of(&book_settings(), true);
    for language in Language::known() {
        let mut puzzles = puzzles(1, "10");
        Arc::make_mut(&mut puzzles[0].entries)[0].language = language;
        let book: Vec<_> = Book::new(&design, &puzzles).pages().collect();
        let rings = outlines(&book[2]).filter(|outline| matches!(outline.paint, Paint::Fill(_))).count();
        assert!(says(&book[2], &language.book_labels().example) && rings == 3, "{language}");
    }
}

#[test]
fn on_a_wide_page_the_list_stands_beside_a_grid_of_full_height() {
    let design = design_of(&PrintSettings { paper: Paper::Inches(13.33, 7.5), ..PrintSettings::default() }, false);
    let puzzles = puzzles(1, "15");
    let page = loose_pages(&design, &puzzles, 1, Side::Sheet).next().unwrap();
    for page in [page, SheetLayout::new(&design, &puzzles[0], Side::Sheet, 1).cropped()] {
        let letters: Vec<_> = texts(&page).filter(|text| text.text.len() == 1).map(|text| text.at).collect();
        let (top_left, bottom_right) = (letters[0], letters[letters.len() - 1]);
        assert!(
            page.width > 950.0 && bottom_right.1 - top_left.1 > 0.78 * page.height,
            "{top_left:?} {bottom_right:?}"
        );
        assert!(texts(&page).find(|text| text.text == "OTTER").unwrap().at.0 > bottom_right.0);
    }
}

#[test]
fn the_key_of_a_full_grid_joins_the_letters_of_each_word_with_black_lines() {
    let design =
        design_of(&PrintSettings { keys_per_page: Some(KeysPerPage::Four), ..PrintSettings::default() }, false);
    let marks = |size: &str| {
        let puzzles = puzzles(1, size);
        let page = loose_pages(&design, &puzzles, 1, Side::Key).next().unwrap();
        let links = outlines(&page)
            .filter(|figure| matches!(figure.path[..], [Segment::Move(_), Segment::Line(_), Segment::Move(_), ..]));
        let letters: Vec<_> = links.map(|figure| figure.path.len() / 2 + 1).collect();
        (letters, outlines(&page).filter(|figure| matches!(figure.paint, Paint::Fill(_))).count())
    };
    assert_eq!(marks("7"), (vec![5, 6, 5, 5, 4, 4, 4, 4, 4, 4], 0));
    assert_eq!(marks("12"), (vec![], 10));
}

#[test]
fn a_word_with_no_clue_comes_after_the_clues_and_has_no_number() {
    let mut puzzles = puzzles(1, "12");
    puzzles[0].listing = Listing::Clues;
    for entry in &mut Arc::make_mut(&mut puzzles[0].entries)[1..] {
        entry.clue = Some("a beast".to_owned());
    }
    let design = design_of(&PrintSettings::default(), false);
    for (side, before) in [(Side::Sheet, "a beast (4)"), (Side::Key, "HARE")] {
        let page = loose_pages(&design, &puzzles, 1, side).next().unwrap();
        let all: Vec<_> = texts(&page).map(|text| text.text.as_str()).collect();
        assert!(all.windows(3).any(|three| three == ["9.", before, "OTTER"]) && !all.contains(&"10."), "{all:?}");
    }
}
