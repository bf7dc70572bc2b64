use super::*;
use crate::app::Draft;

const TERM: &str = include_str!("../../../tests/fixtures/format-2/list.txt");

/// In the topics, on a saved list.
fn on_list(text: &str, draft: Option<&str>) -> Player {
    let draft = draft.map(|text| Draft { text: text.to_owned(), ..Draft::default() });
    let mut player =
        Player::with_data("", UserData { lists: [("Mine".into(), text.into())].into(), draft, ..UserData::default() });
    player.choose("Topics").keys("<down>");
    player
}

#[test]
fn a_list_that_is_edited_and_saved_again_is_the_same_file() {
    let mut player = on_list(TERM, None);
    let Request::SaveList { name, text, .. } = player.keys("<ctrl-e><ctrl-s><enter>").request() else { panic!() };
    assert_eq!((name.as_str(), text.as_str()), ("Mine", TERM));
}

#[test]
fn a_list_of_format_1_is_edited_printed_and_played_whole() {
    let old = include_str!("../../../tests/fixtures/format-1/list.txt");
    assert_eq!(on_list(old, None).printed(), ["Rivers: otter heron"]);
    assert_eq!(on_list(old, None).keys("<ctrl-e>").printed(), ["Rivers: otter heron"]);
    let puzzle = on_list("# A\notter\n# B\nheron\n", None).keys("<enter>").search_play().game.puzzle;
    assert_eq!((puzzle.title.as_deref(), puzzle.entries.len(), puzzle.width()), (Some("Mine"), 2, 20));
}

#[test]
fn a_list_prints_each_section_and_asks_which_to_play() {
    let weeks = TERM.replace("\"size\":9", "\"size\":\"auto\"");
    assert_eq!(on_list(&weeks, None).printed(), ["Week 1: le chat Mission: Impossible", "Week 2: la vache"]);
    assert_eq!(on_list(&weeks, None).keys("<enter><down><enter>").game().title(), "Word search · Week 2");
    assert_eq!(on_list(&weeks, None).keys("<enter>a").game().counter(), "Found 0 of 3");
    assert!(on_list(&weeks, None).keys("<down>").printed()[0].contains(": "), "a topic prints too");
}

#[test]
fn neither_a_draft_nor_a_list_is_lost_unasked() {
    let mut player = on_list(TERM, Some("otter"));
    assert!(matches!(player.keys("<ctrl-e><enter>").app.screen, Screen::Topics(_)));
    assert_eq!(player.keys("<delete><enter>").changes().count(), 0);
    assert!(matches!(player.keys("<ctrl-e>y").app.screen, Screen::Maker(_)));
    player.keys("<esc>").choose("Topics").keys("<down><delete>y");
    assert!(matches!(player.changes().last(), Some(Change::DeleteList(name)) if name == "Mine"));
    assert!(player.app.shared.data.lists.is_empty());
}

#[test]
fn damaged_options_are_named() {
    for (options, cause) in [("{\"format\":3}", "a later version"), ("{\"size\":", "cannot be read")] {
        let mut player = on_list(&format!("#wordhoard list {options}\n#\notter"), None);
        assert!(player.keys("<enter>").app.shared.notes.unread()[0].contains(cause));
    }
}

#[test]
fn what_is_chosen_among_the_topics_changes_no_setting() {
    let mut player = Player::home("search.size = 12");
    player.choose("Topics").keys("<up><right><right><right><right>");
    assert_eq!(player.app.shared.settings.search, toml::from_str("size = 12").unwrap());
    let puzzle = &player.choose("Ocean").search_play().game.puzzle;
    assert_eq!((puzzle.width(), puzzle.letter(1, 1)), (12, None), "a shape, at the size that it had before exact");
}
