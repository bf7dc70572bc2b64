//! Puzzles with no filler.

use super::*;
use crate::words::cells;

const RIVER: &str =
    "otter badger heron stoat vole newt toad wren hare mole kingfisher dragonfly willow reed trout swan";

fn exact(message: &str, size: &str) -> Options {
    Options { exact: true, message: message.into(), ..sized(size) }
}

/// The letters that no word uses, row by row.
fn left_over(puzzle: &Puzzle) -> String {
    let taken: Vec<_> = puzzle.places.iter().flat_map(|place| place.cells()).collect();
    let cells = (0..puzzle.height()).flat_map(|row| (0..puzzle.width()).map(move |column| Cell { row, column }));
    cells.filter(|cell| !taken.contains(cell)).filter_map(|cell| puzzle.at(cell)).collect()
}

#[test]
fn every_topic_leaves_just_its_own_message() {
    for (seed, topic) in (0..).zip(Topic::all()) {
        let options = Options { shape: Shape::BUILT_IN[seed as usize % 4].clone(), ..exact("", "auto") };
        let recipe = Recipe::new(WordSource::Topic(topic), &options);
        let puzzle = recipe.make(seed, &CancelToken::default()).unwrap_or_else(|error| panic!("{topic}: {error}"));
        let hidden = WordList::of(None, puzzle.entries.iter().map(|entry| (entry.text.as_str(), entry.clue())));
        assert_eq!(left_over(&puzzle), cells::letters(topic.message, options.lettering()), "{topic}");
        assert_eq!(judge::faults(&puzzle, &hidden, &options, &Offensive::default()), [""; 0], "{topic}");
    }
}

#[test]
fn a_list_is_used_whole_at_any_level() {
    for (words, level) in [
        (RIVER, Level::Hard),
        (RIVER, Level::Easy),
        (REFERENCE, Level::Medium),
        ("кошка собака ёжик мышь", Level::Hard),
    ] {
        for puzzle in sound(words, &Options { level, ..exact("Well done, all!", "auto") }, 3) {
            assert_eq!(left_over(&puzzle), "WELLDONEALL");
        }
    }
}

#[test]
fn a_size_that_cannot_be_exact_says_how_many_letters_to_add_or_take_away() {
    for (size, advice) in [("15", "add about 149 letters"), ("10x6", "take away about 28 letters")] {
        let error = generator(&list(RIVER), &exact("Well done", size)).generate(1).unwrap_err();
        assert!(error.to_string().contains(advice), "{error}");
        sound(RIVER, &exact("Well done", &error.size_that_works().unwrap().to_string()), 1);
    }
}

#[test]
fn a_list_needs_a_message() {
    let error = generator(&list(RIVER), &exact("!", "auto")).generate(1).unwrap_err();
    assert!(error.to_string().contains("--message"), "{error}");
}

#[test]
fn about_half_of_a_lists_words_lie_along_the_diagonals() {
    let puzzles = sound(&RIVER.replace(" kingfisher dragonfly", ""), &exact("Well done", "auto"), 10);
    let places: Vec<_> = puzzles.iter().flat_map(|puzzle| &puzzle.places).collect();
    let diagonals = places.iter().filter(|place| place.direction.axis() % 2 == 1).count();
    assert!((35..=60).contains(&(100 * diagonals / places.len())), "{diagonals} of {}", places.len());
}

#[test]
fn a_list_that_fails_at_its_likeliest_sizes_is_tried_at_looser_ones() {
    let words = "aubergine tweets chrysalis maneuver practicing conker anteater yoghurt sulfur selfie ox airplanes grandad \
                 moms hi plow pajamas centimetre antonym starling rainforest meerkat eh cannot puffin mustaches licorice artifact";
    let directions = ["E", "N", "SE"].map(|name| name.parse().unwrap()).into();
    let options = Options { level: Level::Easy, directions, ..exact("Happy birthday to you all", "auto") };
    let puzzle = generator(&list(words), &options).generate(609).unwrap();
    assert_eq!(left_over(&puzzle), "HAPPYBIRTHDAYTOYOUALL");
}
