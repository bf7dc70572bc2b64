use std::path::Path;

use super::*;
use crate::{
    app::screens::maker::MakerScreen,
    search::{FitError, Puzzle},
    words::Entry,
};

fn making(keys: &str) -> Player {
    let mut player = Player::home("");
    player.choose("Make a puzzle").keys(keys);
    player
}

fn maker(player: &Player) -> &MakerScreen {
    let Screen::Maker(screen) = &player.app.screen else { panic!("no puzzle is being made") };
    screen
}

fn previewed(player: &Player) -> Result<Puzzle, String> {
    let preview = maker(player).preview.as_ref().unwrap().as_ref();
    preview.map(|(game, _)| Puzzle::clone(&game.puzzle)).map_err(FitError::in_brief)
}

#[test]
fn what_is_typed_is_previewed_and_then_played() {
    let mut player = making("quail<enter>ice cream: cold<enter>hern<left>o<tab>Bird food");
    let puzzle = previewed(&player).unwrap();
    assert_eq!(Vec::from_iter(puzzle.entries.iter().map(Entry::letters)), ["QUAIL", "ICECREAM", "HERON"]);
    assert_eq!(player.keys("<ctrl-g>").search_play().game.puzzle.places, puzzle.places);
    assert_eq!(player.game().title(), "Word search · Bird food");
}

#[test]
fn a_word_that_is_too_long_is_named_with_a_size_that_works() {
    let mut player = making("rhinoceros<tab><down><down><left><left>");
    assert_eq!(previewed(&player).unwrap_err(), "\"rhinoceros\" is too long · size 10 works");
    assert_eq!(previewed(player.keys("<right>")).unwrap().width(), 10);
}

#[test]
fn a_paste_goes_through_the_reader_and_a_dropped_path_is_opened() {
    let mut player = making("otter");
    player.input(Input::Paste("1. heron - wades\r2. newt".into()));
    assert_eq!(maker(&player).words.text(), "otter\nheron: wades\nnewt\n");
    for dropped in ["'/tmp/my list.txt' ", "/tmp/my\\ list.txt", "file:///tmp/my%20list.txt"] {
        player.input(Input::Paste(dropped.into()));
        assert!(
            matches!(player.effects.pop(), Some(Effect::ReadFile(path)) if path == Path::new("/tmp/my list.txt")),
            "{dropped}"
        );
    }
    player.send(Event::Reply(Reply::File(b"cat\ndog".into())));
    assert!(maker(player.keys("n")).words.text().starts_with("otter"), "typed words go only on a yes");
}

#[test]
fn a_section_of_a_workbook_is_chosen_among_the_options() {
    let mut player = making("");
    player.send(Event::Reply(Reply::File(
        include_bytes!("../../../tests/fixtures/structured/a-column-a-week.xlsx").into(),
    )));
    let puzzle = previewed(player.keys("<tab><right><right>")).unwrap();
    assert_eq!((puzzle.title.as_deref(), maker(&player).words.text().as_str()), (Some("Week 2"), "calendar\ncentre\n"));
}

#[test]
fn printing_asks_before_it_replaces_a_file() {
    let job = |player: &mut Player| match player.effects.pop() {
        Some(Effect::Print(job)) => (job.order.count, job.if_taken == IfTaken::Replace),
        _ => panic!("nothing was printed"),
    };
    let mut player = making("otter<ctrl-p>30<enter>");
    assert_eq!(job(&mut player), (30, false));
    assert_eq!(job(player.send(Event::Reply(Reply::NameTaken)).keys("y")), (30, true));
}

#[test]
fn a_saved_list_is_played_from_the_topics() {
    let mut player = making("otter<enter>heron<ctrl-s>Rivers<enter><esc><esc>");
    assert_eq!(player.choose("Topics").choose("Rivers").game().counter(), "Found 0 of 2");
}
