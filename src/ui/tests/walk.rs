//! A long random walk through the whole app, drawing as it goes.

use std::{collections::BTreeSet, time::Duration};

use ratatui::layout::Position;

use super::*;
use crate::{
    app::{Effect, PoolPlay, SearchPlay, Target},
    config::Key,
    random::Random,
    words::Dictionary,
};

const STEPS: usize = 100_000;

/// One input, or a few that make a right move, without which games would rarely end.
fn inputs(player: &Player, regions: &Regions, size: (u16, u16), random: &mut Random) -> Vec<Event> {
    let position = Position::new(random.below(size.0.into()) as u16, random.below(size.1.into()) as u16);
    let cell = if let Target::Cell(cell) = regions.target_at(position) { Some(cell) } else { None };
    match (random.below(24), player.app.playing().map(|session| &session.play)) {
        (0..12, _) => {
            let binding = random.choose(player.app.settings.keys.bindings());
            vec![Event::Key(*random.choose(&binding.keys))]
        }
        (12..15, _) => vec![Event::Key(Key::Char(*random.choose(&['a', 'e', 'T', 's', 'r', 'é', '猫', '7'])))],
        (15..18, _) => vec![Event::Press(regions.target_at(position))],
        (18, _) => cell.map(Event::Drag).into_iter().collect(),
        (19, _) => vec![Event::Release(cell)],
        (20, _) => Vec::from_iter(regions.pane_at(position, random.below(2) == 0).map(|pane| Event::Scroll(pane, 3))),
        (21, _) => vec![Event::Passed(Duration::from_millis(random.below(9000) as u64))],
        (_, Some(Play::Pool(play))) => {
            let word = play.game.answers().all().nth(random.below(20)).unwrap_or("\x1b[2J\n");
            vec![Event::Paste(word.to_owned()), Event::Key(Key::Enter)]
        }
        (_, Some(Play::Search(play))) => {
            let place = random.choose(&play.game.puzzle.places);
            vec![Event::Press(Target::Cell(place.start)), Event::Release(Some(place.end()))]
        }
        (_, None) => vec![Event::Key(Key::Down)],
    }
}

fn check_pool(play: &PoolPlay) {
    let (game, mut seen) = (&play.game, BTreeSet::new());
    assert!(game.played().len() <= game.trials());
    for trial in game.played() {
        let fits = |letter| trial.word.matches(letter).count() <= game.letters().as_str().matches(letter).count();
        let scores = trial.word.chars().all(fits) && Dictionary::built_in().contains(&trial.word);
        assert_eq!(trial.points, if scores { trial.word.len() } else { 0 }, "{}", trial.word);
        assert!(seen.insert(&trial.word), "{} took two trials", trial.word);
    }
}

fn check_search(play: &SearchPlay) {
    let game = &play.game;
    assert!(play.anchor.into_iter().chain([play.cursor]).all(|cell| game.puzzle.contains(cell)));
    assert_eq!(game.found().len(), (0..game.word_count()).filter(|&word| game.is_found(word)).count());
}

#[test]
fn a_random_walk_neither_panics_nor_breaks_a_rule() {
    let mut random = Random::new(1, 0);
    let mut player = Player::home("[pool]\ntime = 90\n[search]\nsize = 9");
    let (mut size, mut regions, mut finished) = ((0, 0), Regions::default(), 0);
    for _ in 0..STEPS {
        if random.below(20) == 0 {
            size = (random.below(100) as u16, random.below(32) as u16);
        }
        for event in inputs(&player, &regions, size, &mut random) {
            player.send(event);
        }
        (_, regions) = drawn(&mut player, size, true);
        if let Some(session) = player.app.shown() {
            assert!(session.assisted || !session.shows_key);
            assert!(!session.is_over() || player.app.playing().is_none());
            match &session.play {
                Play::Pool(play) => check_pool(play),
                Play::Search(play) => check_search(play),
            }
        }
        finished += player.effects.drain(..).filter(|effect| matches!(effect, Effect::Finish(..))).count();
    }
    let figures = player.app.statistics();
    assert!(figures.pool.games >= 20 && figures.search.games >= 3, "the walk should finish games: {figures:?}");
    assert_eq!(finished, figures.pool.games + figures.search.games);
}
