//! A long random walk through the whole app, drawing as it goes.

use std::{
    collections::{BTreeSet, HashSet},
    iter,
    mem::Discriminant,
    time::Duration,
};

use super::*;
use crate::{
    app::{
        Change, Effect, Input, Mouse, OpenedList, Point, Printed, Reply, Request, overlays::Overlay, screens::Screen,
    },
    config::Key,
    games::{
        Kind, Play,
        pool::{MODES, Mode, PoolPlay},
        search::SearchPlay,
    },
    random::Random,
    tests::test_length,
    words::Dictionary,
};

const STEPS_IN_EACH_MODE: usize = 60_000;

/// One input, or a few that make a right move, without which games would rarely end.
fn inputs(player: &Player, size: (u16, u16), random: &mut Random) -> Vec<Event> {
    let anywhere = Point { x: random.below(size.0.into()) as u16, y: random.below(size.1.into()) as u16 };
    let mouse = |mouse, point| Event::Input(Input::Mouse(mouse, point));
    // Left to chance, a walk would stay too long on one screen.
    if random.below(150) == 0 {
        return [Key::Esc; 3].map(Event::Key).into();
    }
    match (random.below(24), &player.app.screen) {
        (12.., _) if let Some(&Overlay::Busy(ticket, _)) = player.app.overlays.last() => {
            let reply = match random.below(5) {
                0 => {
                    Reply::File(OpenedList::new("a.csv", *b"Term 1\nWeek,Word,Clue\n1,cat,purrs\n2,dog\n2,dog\n,,a: b"))
                }
                1 => Reply::Folder("/lists".into(), vec![("/lists/a.txt".into(), false)]),
                2 => Reply::NameTaken { question: "Replace it?".into(), if_yes: Request::ReadFile("a.txt".into()) },
                3 => Reply::ListSaved { name: "Pets".into(), text: "cat\ndog".into() },
                _ => Reply::Printed(Printed { summary: "Saved as a.pdf".into(), ..Printed::default() }),
            };
            vec![Event::Reply(ticket, reply)]
        }
        (0..12, _) => {
            let binding = random.choose(player.app.shared.settings.keys.bindings());
            binding.keys.get(random.below(binding.keys.len().max(1))).copied().map(Event::Key).into_iter().collect()
        }
        (12..15, _) => {
            vec![Event::Key(Key::Char(*random.choose(&['a', 'e', 'T', 's', 'r', 'é', '猫', '7', '1', ' ', 'n'])))]
        }
        (15..18, _) => vec![mouse(Mouse::Press, anywhere)],
        (18..21, _) => vec![mouse(
            *random.choose(&[Mouse::Drag, Mouse::Release, Mouse::Wheel(3), Mouse::WheelAcross(-2)]),
            anywhere,
        )],
        (21, _) => {
            let most = *random.choose(&[9_000, 9_000, 120_000]);
            vec![Event::Tick(Duration::from_millis(random.below(most) as u64))]
        }
        (_, Screen::Pool(screen)) => {
            let word = screen.play.game.answers().all().nth(random.below(20)).unwrap_or("\x1b[2J\n");
            vec![Event::Input(Input::Paste(word.to_owned())), Event::Key(Key::Enter)]
        }
        (22, Screen::Search(screen)) => {
            let game = &screen.play.game;
            let mut text = String::new();
            for (_, (entry, place)) in game.puzzle.words().enumerate().filter(|&(word, _)| !game.is_found(word)).take(3)
            {
                let (row, column, word) = (place.row(), place.column(), entry.text());
                let ways = [
                    format!("{row} {column} {}\n", place.direction),
                    format!("{row} {column}\n{word}"),
                    word.to_owned(),
                ];
                text.push_str(random.choose(&ways).as_str());
            }
            text.chars()
                .map(|character| if character == '\n' { Key::Enter } else { Key::Char(character) })
                .map(Event::Key)
                .collect()
        }
        (_, Screen::Search(screen)) => {
            let place = random.choose(&screen.play.game.puzzle.places);
            let ends = [(Mouse::Press, place.start), (Mouse::Release, place.end())];
            ends.into_iter().filter_map(|(button, cell)| Some(mouse(button, point_of(player, cell)?))).collect()
        }
        (_, Screen::Home(_)) => iter::once(Key::Home)
            .chain(iter::repeat_n(Key::Down, random.below(12)))
            .chain([Key::Enter])
            .map(Event::Key)
            .collect(),
        (22, Screen::Maker(_)) => vec![Event::Key(Key::Ctrl('o'))],
        _ => vec![Event::Key(Key::Down)],
    }
}

fn check_pool(play: &PoolPlay) {
    let (game, mut seen) = (&play.game, BTreeSet::new());
    assert!(game.rules().trials.is_none_or(|trials| game.played().len() <= trials));
    for trial in game.played() {
        let fits = |letter| trial.word.matches(letter).count() <= game.letters().as_str().matches(letter).count();
        let scores = trial.word.chars().all(fits) && Dictionary::built_in().contains(&trial.word);
        let points = match game.rules().mode.name {
            _ if !scores => 0,
            "classic" => trial.word.len(),
            _ => [1, 3, 6, 10, 15, 21, 28][trial.word.len() - 4],
        };
        assert_eq!(trial.points, points, "{}", trial.word);
        assert!(seen.insert(&trial.word), "{} took two trials", trial.word);
    }
}

fn check_search(play: &SearchPlay) {
    let game = &play.game;
    assert!(play.anchor.into_iter().chain([play.cursor]).all(|cell| game.puzzle.contains(cell)));
    assert_eq!(game.found().len(), (0..game.word_count()).filter(|&word| game.is_found(word)).count());
}

/// Returns the screens that it reached.
fn walk(mode: &'static Mode, steps: usize) -> HashSet<Discriminant<Screen>> {
    let mut random = Random::new(1, MODES.iter().position(|&other| other == mode).unwrap() as u64);
    let mut player = Player::home(&format!("[pool]\nmode = '{mode}'\ntime = 90\n[search]\nsize = 9"));
    let (mut size, mut finished) = ((0, 0), 0);
    let mut screens = HashSet::new();
    for _ in 0..steps {
        screens.insert(mem::discriminant(&player.app.screen));
        if random.below(20) == 0 {
            size = (random.below(100) as u16, random.below(32) as u16);
        }
        for event in inputs(&player, size, &mut random) {
            player.send(event);
        }
        drawn(&mut player, size, true);
        if let Screen::Search(screen) = &player.app.screen {
            assert!(!screen.session.shows_key || screen.list.selected.is_some());
            assert!(screen.lit_lines().iter().all(|line| screen.play.game.puzzle.contains(line.end())));
        }
        if let Some(game) = player.app.screen.behaviour().unfinished_game() {
            assert!(game.session.conduct.assisted || !game.session.shows_key);
            assert!(!game.is_over());
            match &game.play {
                Play::Pool(play) => check_pool(play),
                Play::Search(play) => check_search(play),
            }
        }
        finished +=
            player.effects.drain(..).filter(|effect| matches!(effect, Effect::Store(Change::Finish(..)))).count();
    }
    let games = |kind: Kind| player.app.shared.stats(kind).tally().games;
    assert_eq!(finished, Kind::all().map(games).sum::<usize>());
    let both = [Kind::Pool(mode), Kind::Search].map(games);
    assert!(!both.contains(&0), "the walk in {mode} should finish both games: {both:?}");
    screens
}

#[test]
fn a_random_walk_in_each_mode_neither_panics_nor_breaks_a_rule() {
    let steps = test_length(STEPS_IN_EACH_MODE);
    let screens: HashSet<_> = MODES.iter().flat_map(|&mode| walk(mode, steps)).collect();
    assert_eq!(screens.len(), 13, "the walks should reach every screen");
}
