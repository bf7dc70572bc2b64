//! What makes a grid look made by hand.

use std::collections::BTreeSet;

use super::*;

/// How many of a thousand letters of some grids are among these.
fn share_of(letters: &str, words: &str, options: &Options) -> usize {
    let all = sound(words, options, 25).iter().map(picture).collect::<String>().replace('\n', "");
    1000 * all.chars().filter(|&letter| letters.contains(letter)).count() / all.chars().count()
}

fn in_language(tag: &str) -> Options {
    Options { language: tag.parse().unwrap(), ..Options::default() }
}

#[test]
fn filler_is_as_frequent_as_in_the_language_except_at_the_easy_level() {
    let words = "otter heron badger";
    for level in [Level::Medium, Level::Hard] {
        let options = Options { level, ..Options::default() };
        assert!(
            (2..12).contains(&share_of("QXZJ", words, &options))
                && (110..140).contains(&share_of("E", words, &options))
        );
    }
    assert!((130..170).contains(&share_of("QXZJ", words, &Options { level: Level::Easy, ..Options::default() })));
    assert!((40..70).contains(&share_of("Z", "kot pies", &in_language("pl"))));
}

#[test]
fn where_no_frequencies_are_known_the_list_gives_them_and_every_letter_is_possible() {
    let [often, never] = ["Α", "Ψ"].map(|letter| share_of(letter, "θάλασσα αλάτι καράβι νερό", &in_language("el")));
    assert!(never >= 5 && often > 8 * never, "{often} and {never}");
}

#[test]
fn a_rare_letter_of_the_list_is_always_in_the_filler() {
    sound("quiz jinx", &sized("10"), 50);
}

#[test]
fn latin_words_never_lie_in_another_script() {
    assert_eq!(share_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "otter heron", &in_language("ru")), 1000);
}

/// The pairs of words that run the same way, and of which three letters or more are neighbours.
fn side_by_side(puzzle: &Puzzle) -> usize {
    let touch = |a: Cell, b: Cell| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) == 1;
    let are_side_by_side = |one: &Place, other: &Place| {
        one.direction.axis() == other.direction.axis()
            && !one.cells().any(|cell| other.cells().any(|shared| shared == cell))
            && one.cells().filter(|&cell| other.cells().any(|near| touch(cell, near))).count() >= 3
    };
    let places = puzzle.places.iter().enumerate();
    places.map(|(at, one)| puzzle.places[..at].iter().filter(|other| are_side_by_side(one, other)).count()).sum()
}

#[test]
fn where_there_is_room_no_word_lies_alongside_another() {
    for &level in Level::VARIANTS {
        let puzzles = sound(REFERENCE, &Options { level, ..Options::default() }, 40);
        assert_eq!(puzzles.iter().map(side_by_side).sum::<usize>(), 0, "{level}");
    }
}

#[test]
fn a_topic_gives_twenty_words_at_most_or_one_for_every_twenty_cells() {
    let words = |source: WordSource, side: usize, pick: Option<usize>| {
        let options = Options { size: Size::square(side), pick, ..Options::default() };
        Recipe::new(source, &options).make(1, &CancelToken::default()).unwrap().entries.len()
    };
    let animals = "animals".parse().unwrap();
    let chosen = || WordSource::of_topic(Some(animals));
    assert_eq!([17, 20, 25].map(|side| words(chosen(), side, None)), [20, 20, 31]);
    assert!(words(chosen(), 10, None) < 12);
    assert_eq!(words(chosen(), 20, Some(37)), 37);
    assert!(words(WordSource::Topic(animals), 20, None) > 30, "a daily puzzle has no such limit");
}

#[test]
fn a_topics_words_cover_about_half_a_small_grid_in_every_direction_alike() {
    let recipe = Recipe::new(WordSource::of_topic(None), &Options { size: Size::square(14), ..Options::default() });
    let puzzles: Vec<_> = (0..1000).map(|seed| recipe.make(seed, &CancelToken::default()).unwrap()).collect();
    for puzzle in &puzzles[..200] {
        let covered = puzzle.places.iter().flat_map(|place| place.cells()).collect::<std::collections::HashSet<Cell>>();
        assert!((85..=125).contains(&covered.len()), "seed {}: {}", puzzle.seed, covered.len());
    }
    let directions: Vec<_> = puzzles.iter().flat_map(|puzzle| &puzzle.places).map(|place| place.direction).collect();
    for direction in Direction::ALL {
        let share = 1000 * directions.iter().filter(|&&other| other == direction).count() / directions.len();
        assert!((110..=140).contains(&share), "{direction}: {share} in a thousand");
    }
}

/// The letters of the list that are nowhere between its words.
fn lone_letters(puzzle: &Puzzle) -> BTreeSet<char> {
    let taken: Vec<_> = puzzle.places.iter().flat_map(|place| place.cells()).collect();
    let cells = (0..puzzle.height()).flat_map(|row| (0..puzzle.width()).map(move |column| Cell { row, column }));
    let filler: String = cells.filter(|cell| !taken.contains(cell)).filter_map(|cell| puzzle.at(cell)).collect();
    puzzle.entries.iter().flat_map(|entry| entry.letters.chars()).filter(|&letter| !filler.contains(letter)).collect()
}

#[test]
fn auto_leaves_room_for_every_letter_and_in_a_small_grid_the_rarest_come_first() {
    const WORDS: &str = "café zebra quick jump fox why";
    for shape in Shape::BUILT_IN {
        for puzzle in sound(WORDS, &Options { shape, ..sized("auto") }, 50) {
            assert_eq!(lone_letters(&puzzle), BTreeSet::new(), "seed {}", puzzle.seed);
        }
    }
    for puzzle in sound(WORDS, &sized("6"), 50) {
        let lone = lone_letters(&puzzle);
        assert!(lone.contains(&'E') && !"ÉQZJX".chars().any(|letter| lone.contains(&letter)), "{lone:?}");
    }
}
