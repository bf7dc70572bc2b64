use std::path::Path;

use super::*;
use crate::{
    app::{Printed, screens::maker::MakerScreen},
    puzzle::{FitError, Level, Puzzle},
    words::Entry,
};

fn making(keys: &str) -> Player {
    let mut player = Player::home("");
    player.choose("Make a puzzle").keys(keys);
    player
}

fn file(text: &str) -> Reply {
    Reply::File(OpenedList::new("list.txt", text.as_bytes()))
}

fn maker(player: &Player) -> &MakerScreen {
    let Screen::Maker(screen) = &player.app.screen else { panic!("no puzzle is being made") };
    screen
}

fn previewed(player: &Player) -> Result<Puzzle, String> {
    let preview = maker(player).preview.made.as_ref().unwrap().as_ref();
    preview.map(|(game, _)| Puzzle::clone(&game.puzzle)).map_err(FitError::in_brief)
}

#[test]
fn what_is_typed_is_previewed_and_then_played() {
    let mut player = making("quail<enter>ice cream: cold<enter>hern<left>o<tab>Bird food");
    let puzzle = previewed(&player).unwrap();
    assert_eq!(puzzle.entries.iter().map(Entry::letters).collect::<Vec<_>>(), ["QUAIL", "ICECREAM", "HERON"]);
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
            matches!(player.request(), Request::ReadFile(path) if path == Path::new("/tmp/my list.txt")),
            "{dropped}"
        );
        player.reply(file("cat\ndog"));
        assert!(maker(player.keys("n")).words.text().starts_with("otter"), "typed words go only on a yes");
    }
    player.input(Input::Paste("/tmp/list.txt".into())).reply(file("cat\ndog"));
    assert_eq!(maker(player.keys("y")).words.text(), "cat\ndog\n");
}

#[test]
fn printing_asks_before_it_replaces_a_file_and_the_form_stays_until_it_is_done() {
    let mut player = making("otter<ctrl-p>30<enter>");
    let Request::Print { order, stem, if_taken } = player.request() else { panic!("nothing was printed") };
    assert_eq!((order.count, stem.as_str(), if_taken), (30, "word-search", IfTaken::Replace(Vec::new())));
    let with_leave = IfTaken::Replace(vec!["word-search.pdf".into()]);
    let if_yes = Request::Print { order, stem, if_taken: with_leave.clone() };
    let taken = || Reply::NameTaken { question: "Replace it?".to_owned(), if_yes: if_yes.clone() };
    assert!(matches!(player.reply(taken()).keys("<enter>").app.overlays[..], [Overlay::Print(_)]), "Enter is no");
    player.keys("<enter>").reply(taken()).keys("y");
    assert!(matches!(player.request(), Request::Print { if_taken, .. } if if_taken == with_leave));
    assert!(player.reply(Reply::Printed(Printed::default())).app.overlays.is_empty());
}

#[test]
fn a_saved_list_is_played_from_the_topics() {
    let mut player = making("otter<enter>heron<ctrl-s>Riv/ers<enter>");
    let Request::SaveList { name, text, .. } = player.request() else { panic!("nothing was saved") };
    player.reply(Reply::ListSaved { name, text }).keys("<esc><esc>");
    assert_eq!(player.choose("Topics").choose("Riv ers").game().counter(), "Found 0 of 2");
}

#[test]
fn a_game_that_is_tried_leads_back_to_the_maker_which_prints_that_puzzle() {
    for keys in ["<ctrl-g>", "<ctrl-g><ctrl-n>"] {
        let mut player = making("otter<enter>heron");
        let tried = player.keys(keys).search_play().game.puzzle.to_json();
        assert_eq!(previewed(player.keys("<esc>")).unwrap().to_json(), tried);
        let Request::Print { order, .. } = player.keys("<ctrl-p><enter>").request() else { panic!("not printed") };
        assert_eq!(Preview::of(*order, &CancelToken::default()).puzzle.unwrap().unwrap().to_json(), tried);
        assert!(matches!(player.keys("<esc><esc><esc>").app.screen, Screen::Home(_)));
    }
}

#[test]
fn a_new_draft_has_the_options_of_the_settings() {
    let mut player = Player::home("search = { shape = 'diamond', secret = 1, size = 9 }\nprint.lowercase = true");
    let puzzle = previewed(player.choose("Make a puzzle").keys("Straße<enter>heron")).unwrap();
    assert_eq!((puzzle.letter(1, 1), puzzle.secrets().count(), puzzle.width()), (None, 1, 9));
    assert_eq!(puzzle.entries[0].length(), 6, "in small letters, ß takes one cell");
}

#[test]
fn only_the_latest_preview_is_shown_and_leaving_calls_it_off() {
    let mut player = making("");
    player.is_slow = true;
    let asked = player.keys("ox<enter>yak").effects.drain(..).filter_map(|effect| match effect {
        Effect::Start(ticket, Request::Preview(order)) => {
            Some(Event::Reply(ticket, Reply::Preview(Preview::of(*order, &CancelToken::default()).into())))
        }
        _ => None,
    });
    for event in asked.into_iter().collect::<Vec<_>>().into_iter().rev() {
        player.send(event);
    }
    assert_eq!(previewed(&player).unwrap().entries[1].letters(), "YAK");
    assert!(matches!(player.keys("s<esc>").effects.last(), Some(Effect::Cancel(_))));
}

const WEEKS: &str = "# Week 1<enter>otter<enter>heron<enter># Week 2<enter>stoat<enter>vole<enter>newt";

#[test]
fn each_section_is_a_sheet_and_the_one_with_the_cursor_is_previewed_and_played() {
    let mut player = making(WEEKS);
    assert_eq!(previewed(&player).unwrap().title.as_deref(), Some("Week 2"));
    assert_eq!(previewed(player.keys("<up><up><up><up>")).unwrap().title.as_deref(), Some("Week 1"));
    assert_eq!(player.printed(), ["Week 1: otter heron", "Week 2: stoat vole newt"]);
    assert_eq!(player.keys("<ctrl-g>").game().title(), "Word search · Week 1");
    assert_eq!(player.keys("<esc><tab>Term<down><right><right>").printed(), ["Week 2: stoat vole newt"]);
    assert_eq!(player.keys("<right>").printed(), ["Term: otter heron stoat vole newt"]);
}

#[test]
fn typing_a_clue_turns_the_clues_on_until_it_is_erased() {
    let mut player = making("otter<enter>heron: w");
    assert!(maker(&player).preview.shows_clues());
    assert!(!maker(player.keys("<backspace>")).preview.shows_clues());
    // Once they have been turned off, another clue leaves them so.
    player.keys("wades<tab><down><down><down><down><left><tab><tab><enter>newt: swims");
    assert_eq!((previewed(&player).unwrap().entries.len(), maker(&player).preview.shows_clues()), (3, false));
}

#[test]
fn a_saved_list_keeps_its_title_and_its_options() {
    let mut player = making("otter<enter>heron<tab>\"Rivers\":<down><left><left><ctrl-s><enter>");
    let Request::SaveList { name, text, .. } = player.request() else { panic!("nothing was saved") };
    let options = r#"{"format":2,"sections":"each","size":"auto","level":"easy"}"#;
    assert_eq!(text, format!("#wordhoard list {options}\n# \"Rivers\":\notter\nheron\n"));
    player.reply(Reply::ListSaved { name, text }).keys("<esc><esc>");
    let puzzle = player.choose("Topics").choose("Rivers").search_play().game.puzzle;
    assert_eq!((puzzle.title.as_deref(), puzzle.level), (Some("\"Rivers\":"), Level::Easy));
}

#[test]
fn a_slip_is_marked_once_its_line_is_left_and_is_changed_only_on_request() {
    let marked = |player: &Player| {
        maker(player).remarks.shown().map(|(row, remark)| (row, remark.text.clone())).collect::<Vec<_>>()
    };
    let mut player = making("otter<enter>big buisness");
    assert_eq!(marked(&player), []);
    assert_eq!(
        marked(player.keys("<enter>Otter<enter>学校 xuéxiào<enter>"))[..2],
        [(1, "buisness → business?".into()), (2, "\"Otter\" is a repeat.".into())]
    );
    assert!(marked(&player)[2].1.contains("two scripts"));
    assert_eq!(previewed(&player).unwrap().entries[1].text(), "big buisness");
    assert_eq!(previewed(player.keys("<up><up><up><ctrl-t>")).unwrap().entries[1].text(), "big business");
}

#[test]
fn a_note_is_in_the_help_of_its_own_screen_alone() {
    let mut player = making("");
    player.drop_file("a.pdf", b"%PDF-1.4").keys("o");
    assert!(player.app.shared.notes.all[0].starts_with("a.pdf: "));
    assert!(player.keys("<esc>").app.shared.notes.all.is_empty());
}

fn many_words(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("longword{number}")).collect()
}

#[test]
fn a_long_line_is_never_cut() {
    for separator in [", ", " ", "; "] {
        let (words, mut player) = (many_words(60), making(""));
        let line = words.join(separator);
        player.input(Input::Paste(line.clone()));
        if let Screen::File(_) = player.app.screen {
            player.keys("<enter>");
        }
        for mut player in [player, making(&line)] {
            assert_eq!(player.printed(), [format!(": {}", words.join(" "))]);
        }
    }
}

#[test]
fn a_title_or_a_message_is_taken_whole_or_refused_with_a_note() {
    let (text, mut player) = (many_words(30).join(" "), making("otter<tab>Rivers"));
    player.input(Input::Paste(text.clone()));
    assert!(player.app.shared.notes.unread()[0].contains("at most 200 characters"));
    let puzzle = previewed(player.keys(&"<down>".repeat(5)).input(Input::Paste(text.clone()))).unwrap();
    assert_eq!((puzzle.title.as_deref(), puzzle.message.as_deref()), (Some("Rivers"), Some(text.as_str())));
}

#[test]
fn a_burst_of_keys_is_read_stored_and_previewed_once() {
    let (text, mut player) = (many_words(1000).join("\n"), making(""));
    player.is_slow = true;
    player.effects.clear();
    for character in text.chars() {
        player.send_in_burst(Event::Key(if character == '\n' { Key::Enter } else { Key::Char(character) }));
    }
    // Quitting in the same burst must not come before the words are stored.
    let effects = &player.keys("<ctrl-c>").effects[..];
    assert!(
        matches!(effects, [Effect::Store(Change::Draft(draft)), Effect::Start(_, Request::Preview(_)), Effect::Quit] if draft.text == text)
    );
}

#[test]
fn a_line_that_looks_like_a_path_goes_only_if_it_is_one() {
    let mut player = making("/ai/ rain<enter>");
    player.reply(Reply::Failed("no such file".into())).keys("/lists/a.txt<enter>").reply(file("cat"));
    assert_eq!(maker(player.keys("<down><enter>")).words.text(), "/ai/ rain\ncat\n");
}

#[test]
fn a_title_that_was_typed_first_outlasts_the_words_that_come() {
    assert_eq!(making("<tab>Week 3<tab>").drop_file("a", b"# Pets\ncat\ndog").printed(), ["Week 3: cat dog"]);
}

#[test]
fn a_number_on_the_print_form_is_the_one_that_was_typed() {
    for (typed, count) in [("05", 5), ("0", 1), ("120", 120), ("999", 200)] {
        let Request::Print { order, .. } = making("otter<ctrl-p>").keys(typed).keys("<enter>").request() else {
            panic!()
        };
        assert_eq!(order.count, count, "{typed}");
    }
}
