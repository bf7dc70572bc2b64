use super::*;
use crate::app::script::TERM_PLAN;

const LETTER: &[u8] = include_bytes!("../../../tests/fixtures/school/homework-letter.docx");
const FIRST_WEEK: &str =
    "information adoration sensation preparation admiration station vibration donation duration population";

fn opened(bytes: impl AsRef<[u8]>) -> Player {
    let mut player = Player::home("");
    player.choose("Make a puzzle").drop_file("list", bytes.as_ref());
    player
}

/// What the maker has after these keys on the file's screen, and then Enter.
fn mended(text: &str, keys: &str) -> String {
    let mut player = opened(text);
    assert!(matches!(player.app.screen, Screen::File(_)), "{text:?} was not shown");
    let Screen::Maker(maker) = &player.keys(keys).keys("<enter>").app.screen else { panic!("{text:?} was not taken") };
    maker.words.text().trim().replace('\n', "|")
}

#[test]
fn a_term_plan_becomes_a_sheet_for_each_week() {
    let sheets = opened(TERM_PLAN).keys(" n <tab>ch<enter>").printed();
    assert_eq!(sheets.len(), 12);
    assert_eq!(sheets[0], format!("Autumn 1: Week 1: {FIRST_WEEK}"));
    assert_eq!(sheets[6], format!("Autumn 2: Week 1: {FIRST_WEEK}"));
    assert!(sheets.iter().all(|sheet| sheet.rsplit(": ").next().unwrap().split(' ').count() == 10), "{sheets:?}");

    let sheets = opened(TERM_PLAN).keys(" <down>rh<tab>rs<enter>").printed();
    assert_eq!((sheets.len(), &sheets[0]), (6, &format!("Week 1: Suffix -ation: {FIRST_WEEK}")));
}

#[test]
fn leaving_out_the_header_of_one_table_offers_to_leave_out_the_others() {
    let sheets = opened(LETTER).keys(" y<enter>").printed();
    assert_eq!((sheets.len(), &sheets[0]), (3, &format!("Week 1: Suffix -ation: {FIRST_WEEK}")));
    assert!(sheets.iter().all(|sheet| !sheet.contains("Check")));
    let sheets = opened(LETTER).keys(" n<enter>y").printed();
    assert_eq!(sheets.iter().map(|sheet| sheet.contains("Check")).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn a_plain_list_is_taken_at_once() {
    let Screen::Maker(maker) = &opened("# Rivers\n1. otter: it swims\n2. heron").app.screen else { panic!("shown") };
    assert_eq!(maker.words.text(), "otter: it swims\nheron\n");
}

#[test]
fn any_guess_can_be_overruled() {
    let table = "Word,Clue,Note\n\"Mission: Impossible\",a film,old\ncat,it purrs,new";
    for (text, keys, wanted) in [
        (table, "", "\"Mission: Impossible\": a film|cat: it purrs"),
        (table, "lcllcc", "\"Mission: Impossible\": old|cat: new"),
        (table, "llch", "# old|\"Mission: Impossible\": a film||# new|cat: it purrs"),
        (table, "jlxl", "\"Mission: Impossible\"|cat: it purrs"),
        (table, "j ", "cat: it purrs"),
        (table, "rw", "\"Word\": Clue|\"Mission: Impossible\": a film|cat: it purrs"),
        ("Week 1\ncat\nWeek 2\ndog", "jj n ", "# Week 1|cat||# Week 2|dog"),
        ("Week 1\ncat\nWeek 2\ndog", "rw", "Week 1|cat||# Week 2|dog"),
        ("Pets: cat, dog\nFarm: cow, hen", "rajra", "# Pets|cat|dog||# Farm|cow|hen"),
        ("Paris, France\nRome, Italy", "so", "\"Paris, France\"|\"Rome, Italy\""),
        ("keel the spine of a boat\nmast it holds the sail", "sw", "keel: the spine of a boat|mast: it holds the sail"),
        ("keel, the spine\nmast, a pole\nOars, two", "jj se", "keel: the spine|mast: a pole"),
        (
            "keel\nthe spine of a boat\nmast\nit holds the sail",
            "sb",
            "keel: the spine of a boat|mast: it holds the sail",
        ),
    ] {
        assert_eq!(mended(text, keys), wanted, "{text:?} {keys:?}");
    }
}

#[test]
fn a_file_may_be_added_to_typed_words_and_cancelling_loses_none() {
    let mut player = Player::home("");
    player.choose("Make a puzzle").keys("otter").drop_file("a.xlsx", TERM_PLAN).keys("y<esc>");
    assert_eq!(player.printed(), [": otter"]);
    player.drop_file("a.csv", b"Word,Clue\ncat,it purrs").keys("<down><enter><enter>");
    assert_eq!(player.printed(), [": otter cat"]);
}

#[test]
fn a_file_with_too_many_words_or_none_stays_on_screen() {
    let long: String = (0..5001).map(|number| format!("word{number}\n")).collect();
    for (text, keys, note) in
        [(long.as_str(), "", "up to 5,000 words"), ("Word,Clue\ncat,it purrs", "jrl", "Nothing here")]
    {
        let mut player = opened(text);
        assert!(matches!(player.keys(keys).keys("<enter>").app.screen, Screen::File(_)));
        assert!(player.app.shared.notes.unread()[0].contains(note));
    }
}

#[test]
fn a_hidden_column_is_used_only_once_a_key_marks_it() {
    let words_after = |keys: &str| {
        let mut player = opened(include_bytes!("../../../tests/fixtures/sources/hidden-columns.xls"));
        let Screen::Maker(maker) = &player.keys(keys).keys("<enter>").app.screen else { panic!("not taken") };
        maker.words.text()
    };
    assert!(words_after("lcc").contains("root: pupil 4 needs help"));
    for keys in ["", "ro", "jrc", "lcclclro"] {
        assert!(!words_after(keys).contains("pupil"), "{keys}");
    }
}

#[test]
fn a_date_beside_the_words_is_shown_as_left_out() {
    assert_eq!(mended("2026-09-07\tcat\tdog\n2026-09-14\then\towl", ""), "cat|dog|hen|owl");
}

#[test]
fn opening_another_file_asks_first_unless_nothing_would_be_lost() {
    const TABLE: &str = "Word,Clue\ncat,it purrs\ndog,it barks";
    let asks = |player: &mut Player| matches!(player.drop_file("b", b"hen").app.overlays[..], [Overlay::Question(_)]);
    assert!(!asks(opened(TABLE).keys("<enter>")));
    for keys in ["j <enter>", "so<enter>", "<enter>fox", "<enter><tab>Pets<tab>"] {
        assert!(asks(opened(TABLE).keys(keys)), "{keys}");
    }
    assert!(asks(Player::home("").choose("Make a puzzle").input(Input::Paste("cat\ndog".into()))));
}

#[test]
fn corrections_are_not_lost_to_one_key() {
    let mut player = opened("Word,Clue\ncat,it purrs\ndog,it barks");
    assert!(matches!(player.keys("j q<esc><enter>").app.screen, Screen::File(_)));
    assert!(!player.effects.iter().any(|effect| matches!(effect, Effect::Quit)));
    assert!(matches!(player.keys("<esc>y").app.screen, Screen::Maker(_)));
}

const IN_DOUBT: &str = "Sol - sun\nJag/Vi - I\nRegn - rain\ndu/ni - you\nVind - wind";

#[test]
fn the_cursor_starts_on_the_first_doubt_and_a_key_goes_round_the_others() {
    let row_after = |keys: &str| match &opened(IN_DOUBT).keys(keys).app.screen {
        Screen::File(file) => file.cursor.row,
        _ => panic!("not shown"),
    };
    assert_eq!(["", "n", "nn", "<end>n", " n", " nn"].map(row_after), [1, 3, 1, 1, 3, 3]);
}

#[test]
fn words_in_doubt_are_taken_only_once_the_player_has_settled_or_accepted_them() {
    assert!(matches!(opened(IN_DOUBT).keys("<enter><enter>").app.screen, Screen::File(_)));
    assert_eq!(mended(IN_DOUBT, " nrw"), "Sol: sun|Regn: rain|\"du/ni\": you|Vind: wind");
    assert_eq!(mended("Hund,dog\nKatze,cat", "cc"), "Hund: dog|Katze: cat");
    let mut player = opened(IN_DOUBT);
    let Screen::Maker(maker) = &player.keys("<enter>y").app.screen else { panic!("not taken") };
    assert_eq!((maker.words.lines[1].text(), maker.doubt_count()), ("\"Jag/Vi\": I", 0));
}

fn picking() -> Player {
    let lists = [("Week 3".to_owned(), "# Rivers\notter\nheron\n".to_owned())].into();
    let mut player = Player::with_data("", UserData { lists, ..UserData::default() });
    let files =
        ["a week.txt", "birds.csv", "photo.png", "Weekly 2.md"].map(|name| (format!("/lists/{name}").into(), false));
    player.choose("Make a puzzle").keys("<ctrl-o>").reply(Reply::Folder("/lists".into(), files.into()));
    player
}

#[test]
fn typing_filters_the_files_and_saved_lists_that_are_offered() {
    let rows_after = |keys: &str| match &picking().keys(keys).app.overlays[..] {
        [Overlay::Files(picker)] => picker.menu.rows.iter().map(|row| row.label.clone()).collect::<Vec<_>>().join("|"),
        _ => panic!("no picker after {keys}"),
    };
    assert_eq!(rows_after(""), ".|..|a week.txt|birds.csv|Weekly 2.md|Week 3");
    assert_eq!(rows_after("week"), "Weekly 2.md|Week 3|a week.txt");
    assert_eq!(rows_after("k 3"), "Week 3");
    assert_eq!(rows_after("q<enter>"), "No name has that in it");
    assert_eq!(rows_after("q<backspace>bi"), "birds.csv");
}

#[test]
fn a_saved_list_opens_under_its_name() {
    let mut player = picking();
    assert_eq!(player.keys("3<enter>").printed(), ["Rivers: otter heron"]);
    assert_eq!(player.app.shared.data.draft.as_ref().unwrap().name, "Week 3");
}

#[test]
fn the_key_for_a_new_game_never_throws_corrections_away() {
    for keys in ["<ctrl-n>", "r<ctrl-n>", "c<ctrl-n>"] {
        assert!(matches!(opened(TERM_PLAN).keys(keys).app.screen, Screen::File(_)), "{keys}");
    }
}
