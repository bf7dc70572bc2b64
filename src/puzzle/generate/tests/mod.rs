//! The four promises, and what the generator says when it cannot keep them.

mod exact;
mod judge;
mod looks;

use proptest::{prelude::*, sample::subsequence};
use strum::VariantArray;

use super::{budget, pack, plan, scatter};
use crate::{
    cancel::CancelToken,
    lists::WordList,
    puzzle::*,
    random::Random,
    words::{Offensive, topics::Topic},
};

const REFERENCE: &str = include_str!("../../../../tests/fixtures/examples/search-words.txt");
const NESTED: &str = include_str!("../../../../tests/fixtures/lists/nested.txt");

fn list(words: &str) -> WordList {
    WordList::of(None, words.split_whitespace().map(|word| (word, None)))
}

fn sized(size: &str) -> Options {
    Options { size: size.parse().unwrap(), ..Options::default() }
}

fn generator(list: &WordList, options: &Options) -> Generator {
    Generator::new(list, options)
}

/// Makes a puzzle for each seed, and has every one judged.
fn sound(words: &str, options: &Options, seeds: u64) -> Vec<Puzzle> {
    sound_without(&Offensive::default(), words, options, seeds)
}

fn sound_without(offensive: &Offensive, words: &str, options: &Options, seeds: u64) -> Vec<Puzzle> {
    let (list, mut puzzles) = (list(words), Vec::new());
    let generator = Generator::new(&list, &Options { offensive: offensive.clone(), ..options.clone() });
    for seed in 0..seeds {
        let puzzle = generator.generate(seed).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert_eq!(judge::faults(&puzzle, &list, options, offensive), [""; 0], "seed {seed}");
        puzzles.push(puzzle);
    }
    puzzles
}

fn picture(puzzle: &Puzzle) -> String {
    let row = |row| (1..=puzzle.width()).map(|column| puzzle.letter(row, column).unwrap_or(".")).collect::<String>();
    (1..=puzzle.height()).map(row).collect::<Vec<_>>().join("\n")
}

/// Small alphabets make repeats, nested words and offensive words likely.
fn any_words() -> impl Strategy<Value = Vec<String>> {
    let words = |word| prop::collection::vec(word, 1..9);
    prop_oneof![
        words("[a-z]{2,7}"),
        words("[asbumt]{2,5}"),
        words("[abc]{2,5}"),
        words("[котéñs]{2,6}"),
        words("[猫犬鳥魚馬]{2,4}")
    ]
}

proptest! {
    #![proptest_config(crate::tests::seeded_cases(400))]

    #[test]
    fn any_list_gets_a_sound_puzzle_or_a_size_that_gives_one(
        words in any_words(),
        (width, height) in (4..16_usize, 4..16_usize),
        directions in subsequence(Direction::ALL.to_vec(), 0..=8),
        level in prop::sample::select(Level::VARIANTS),
        shape in prop::sample::select(&["square", "square", "square", "circle", "diamond", "heart", "star"][..]),
        seed: u64,
    ) {
        let list = list(&words.join(" "));
        let shape = shape.parse().unwrap();
        let mut options = Options { size: Size::Fixed { width, height }, directions, level, shape, ..Options::default() };
        // A brief try fails in milliseconds, where a full one would take a second.
        let brief = generator(&list, &options).at_size(&list.entries().into(), (width, height), seed, budget::BudgetSize::Brief, &CancelToken::default());
        let puzzle = brief.unwrap_or_else(|error| {
            options.size = error.size_that_works().unwrap();
            generator(&list, &options).generate(seed).unwrap()
        });
        prop_assert_eq!(judge::faults(&puzzle, &list, &options, &Offensive::default()), [""; 0], "{}", picture(&puzzle));
    }
}

#[test]
fn awkward_lists_keep_the_promises_at_every_level() {
    for &level in Level::VARIANTS {
        for words in
            [REFERENCE, NESTED, "at to on no in it is as an go up we", "class scrap cockatoo butter", "aa aaa aaaa"]
        {
            sound(words, &Options { level, ..Options::default() }, 15);
        }
    }
}

#[test]
fn a_crowded_list_is_packed() {
    sound(include_str!("../../../../benches/lists/n60_1.txt"), &Options::default(), 1);
    sound("abcde fghij klmno pqrst uvwxy", &sized("5"), 5);
}

#[test]
fn each_direction_is_as_likely_as_another() {
    let generator = generator(&list(REFERENCE), &Options::default());
    let directions: Vec<Direction> =
        (0..2000).flat_map(|seed| generator.generate(seed).unwrap().places).map(|place| place.direction).collect();
    for direction in Direction::ALL {
        let count = directions.iter().filter(|&&other| other == direction).count();
        assert!((2300..=2700).contains(&count), "{direction}: {count} of 20,000");
    }
}

#[test]
fn experts_get_crossings_and_only_the_lists_letters() {
    let cells_taken = |level| {
        let puzzles = sound(REFERENCE, &Options { level, ..Options::default() }, 10);
        let taken = |puzzle: &Puzzle| {
            puzzle.places.iter().flat_map(|place| place.cells()).collect::<std::collections::BTreeSet<_>>().len()
        };
        (puzzles.iter().map(taken).sum::<usize>(), picture(&puzzles[0]))
    };
    let ((hard, _), (expert, grid)) = (cells_taken(Level::Hard), cells_taken(Level::Expert));
    assert!(expert + 40 < hard, "{expert} against {hard}");
    assert!(grid.chars().all(|letter| REFERENCE.to_uppercase().contains(letter)), "{grid}");
}

#[test]
fn a_message_fills_the_first_unused_cells() {
    for (message, letters) in [("Well done, class!", "WELLDONECLASS"), ("Très bien", "TRÈSBIEN")] {
        let options = Options { message: message.into(), shape: Shape::Heart, ..Options::default() };
        for puzzle in sound(REFERENCE, &options, 5) {
            let taken: Vec<_> = puzzle.places.iter().flat_map(|place| place.cells()).collect();
            let cells = (0..400).map(|index| Cell { row: index / 20, column: index % 20 });
            let unused: String =
                cells.filter(|cell| !taken.contains(cell)).filter_map(|cell| puzzle.at(cell)).collect();
            assert!(unused.starts_with(letters), "{unused}");
        }
    }
}

#[test]
fn settings_can_block_more_words() {
    let offensive = Offensive::changed(&["zq", "xy", "foo"].map(String::from), &[]);
    sound_without(&offensive, REFERENCE, &Options::default(), 20);
}

#[test]
fn a_list_that_cannot_fit_names_its_words_and_a_size_that_works() {
    for (words, size, at_fault) in [("ox elephant giraffe", "6", 2), ("abc def ghi jkl mno", "3", 2)] {
        let error = generator(&list(words), &sized(size)).generate(0).unwrap_err();
        assert_eq!(error.words().len(), at_fault, "{error}");
        sound(words, &sized(&error.size_that_works().unwrap().to_string()), 1);
    }
}

#[test]
fn a_list_that_needs_the_largest_grid_is_told_so() {
    let lines =
        include_str!("../../../../assets/dictionary/words.txt").lines().filter_map(|line| line.split(' ').next());
    let words: Vec<_> = lines.filter(|word| word.len() == 8).step_by(2).take(5300).collect();
    assert_eq!(words.len(), 5300);
    let error = generator(&list(&words.join(" ")), &Options::default()).generate(0).unwrap_err();
    assert_eq!(error.size_that_works(), Some(Size::square(200)));
}

#[test]
fn a_pick_differs_by_seed_and_keeps_the_lists_order() {
    let generator = generator(&list("aa bb cc dd ee ff"), &Options { pick: Some(3), ..sized("6") });
    let picked =
        |seed| generator.generate(seed).unwrap().words().map(|(entry, _)| entry.text.clone()).collect::<Vec<_>>();
    assert!((0..20).all(|seed| picked(seed).len() == 3 && picked(seed).is_sorted()));
    assert!((1..20).any(|seed| picked(seed) != picked(0)));
}

#[test]
fn every_topic_makes_a_game_at_every_size_on_the_settings_screen() {
    for (topic, side) in Topic::all().into_iter().flat_map(|topic| [6, 8, 12, 20, 40].map(|side| (topic, side))) {
        let options = sized(&side.to_string());
        let made = Recipe::new(WordSource::Topic(topic), &options).make(side, &CancelToken::default());
        assert!(made.is_ok(), "{} at {side}", topic.title);
    }
}

/// A seed printed on a sheet must go on making that sheet, on any machine.
#[test]
fn seeds_are_pinned() {
    let crowded = "otter badger heron stoat vole newt toad wren hare mole";
    let pinned = [
        (REFERENCE, Options::default()),
        (NESTED, Options { level: Level::Expert, ..sized("auto") }),
        (crowded, sized("7x6")),
        ("кошка собака ёжик", Options { shape: Shape::Circle, level: Level::Easy, ..sized("9") }),
    ];
    insta::assert_snapshot!(pinned.map(|(words, options)| picture(&sound(words, &options, 2)[1])).join("\n\n"));
}

#[test]
fn the_solver_agrees_with_the_judge() {
    for puzzle in sound("ab ba aba abc cab cc", &Options { level: Level::Expert, ..sized("7x5") }, 20) {
        let sought = list("ab aba bab cc abc ac zz");
        let solution = Grid::read(picture(&puzzle).as_bytes()).unwrap().solve(&sought).unwrap();
        for (entry, places) in sought.entries().iter().zip(solution.places()) {
            let cells =
                |place: &Place| judge::Cells::from_iter(place.cells().map(|cell| (cell.row + 1, cell.column + 1)));
            let mut found: Vec<_> = places.iter().map(cells).collect();
            found.sort();
            assert_eq!(
                found,
                judge::places(&puzzle, entry.letters()).into_iter().collect::<Vec<_>>(),
                "{}",
                entry.letters()
            );
        }
    }
}

#[test]
fn a_search_that_is_called_off_gives_up_on_a_list_that_would_fit() {
    let (cancel, generator) = (CancelToken::default(), generator(&list(REFERENCE), &Options::default()));
    assert!(generator.generate_until(1, &cancel).is_ok());
    cancel.cancel();
    assert!(generator.generate_until(1, &cancel).is_err());
}

/// Each makes a whole pass over the words, which for thousands of them takes seconds.
#[test]
fn neither_way_of_placing_words_lays_one_once_it_is_called_off() {
    let plan = plan::Plan::new(list(REFERENCE).entries().into(), &Options::default(), (20, 20));
    let (plan, cancel, random) = (&plan.unwrap(), CancelToken::default(), &mut Random::new(1, 0));
    cancel.cancel();
    let (mut board, budget) =
        (plan.empty_board.clone(), &mut budget::Budget::new(100, budget::BudgetSize::Full, &cancel));
    assert!(scatter::scatter(plan, &mut board, scatter::Check::Later, random, budget).is_none());
    assert!(pack::pack(plan, &mut board, random, budget).is_err());
    assert_eq!(board.free, 400);
}
