//! Lists as people save them, and the `words` command.

use serde_json::{Value, json};

use crate::home::{Home, fixture, fixture_text, strings};

/// Checks each file of a folder of fixtures against the folder's `expected.json`.
fn assert_read_as_expected(folder: &str) {
    let cases: Value = fixture_text(&format!("{folder}/expected.json")).parse().unwrap();
    for (name, case) in cases.as_object().unwrap() {
        let home = Home::new().with(name, fixture(&format!("{folder}/{name}")));
        let wanted =
            |key| case.get(key).filter(|array| array.is_array()).map(|array| strings(array, None)).unwrap_or_default();
        if case.get("error").is_some() {
            home.refuses(&format!("make {name}"), 1, &wanted("error"));
            continue;
        }
        let make = format!("make {name} --size 40 --seed 1");
        if case["may_stop"] == true && home.run(&make).out.is_empty() {
            home.refuses(&make, 1, &["--as-read", &format!("wordhoard edit {name}")]);
            continue;
        }
        let with_flags = format!("{make} {}", wanted("with").join(" "));
        if let Some(sections) = case.get("sections") {
            let puzzles = home.json(&format!("{with_flags} --each-section"));
            let section = |puzzle: &Value| {
                (puzzle["title"].as_str().unwrap().to_owned(), Value::from(strings(&puzzle["words"], Some("letters"))))
            };
            assert_eq!(puzzles.iter().map(section).collect::<Value>(), *sections, "{name}");
        }
        let (ran, puzzle) = (home.run(&with_flags), &home.json(&with_flags)[0]);
        if case.get("letters").is_some() {
            let (mut letters, mut expected) = (strings(&puzzle["words"], Some("letters")), wanted("letters"));
            if case["any_order"] == true {
                letters.sort();
                expected.sort();
            }
            assert_eq!(letters, expected, "{name}");
        }
        if case.get("letters").is_some() && case.get("clues") != Some(&Value::Null) {
            assert_eq!(strings(&puzzle["words"], Some("clue")), wanted("clues"), "{name}");
        }
        assert!(
            case.get("entries").is_none() || strings(&puzzle["words"], Some("entry")) == wanted("entries"),
            "{name}"
        );
        assert!(case.get("title").is_none_or(|title| *title == puzzle["title"]), "{name}");
        assert!(wanted("says").iter().all(|text| ran.err.contains(text)), "{name}: {}", ran.err);
        if let Some(flag) = case["asks"].as_str() {
            let unaided = home.run(&make);
            assert!(unaided.out == ran.out || unaided.err.contains(flag), "{name}: {unaided:?}");
        }
    }
}

#[test]
fn everyday_lists_read_as_expected() {
    assert_read_as_expected("lists");
}

#[test]
fn tables_workbooks_and_documents_read_as_expected() {
    assert_read_as_expected("structured");
}

#[test]
fn lists_that_people_have_published_read_as_expected() {
    assert_read_as_expected("published");
}

#[test]
fn ordinary_files_are_read_rightly_and_never_refused() {
    assert_read_as_expected("ordinary");
}

#[test]
fn files_that_no_rule_can_be_sure_of_are_read_rightly_or_stop() {
    assert_read_as_expected("doubtful");
}

#[test]
fn a_list_in_doubt_stops_each_command_that_would_use_it() {
    let home =
        Home::new().with("a.txt", "Sol - sun\nJag/Vi - I/we\nRegn - rain\n").with("grid.txt", "SOLXX\nJAGVI\nREGNX");
    for command in ["make a.txt -o sheet.pdf", "search a.txt --plain", "solve grid grid.txt a.txt"] {
        home.refuses(command, 1, &["line 2: \"Jag/Vi\" holds a sign", "`wordhoard edit a.txt`", "--as-read"]);
    }
    assert!(!home.path("sheet.pdf").exists());
    assert!(home.out("solve grid grid.txt a.txt --as-read").contains("JAGVI row 2"));
    assert_eq!(home.json("make a.txt --as-read")[0]["words"][1]["letters"], "JAGVI");
    let doubts = |flags: &str| home.json(&format!("words a.txt {flags}"))[0]["doubts"].clone();
    assert_eq!(doubts(""), json!([{ "text": "Jag/Vi", "why": "holds a sign that may part two things" }]));
    assert_eq!(doubts("--clue-after -"), json!([]));
}

#[test]
fn the_message_quotes_three_places_and_one_of_each_kind_first() {
    let home =
        Home::new().with("a.txt", "le/la - the\nun/une - a\nil/on - one\nmon/ma - my\nchat 猫 - cat\nchien - dog\n");
    insta::assert_snapshot!(home.run("make a.txt").err);
}

#[test]
fn brackets_and_skipped_articles_are_listed_and_not_hidden() {
    let list = "(le) chat\npont (m.): a bridge\nrue (a street)\nl’eau\nla gare\nlapin\nle";
    let home = Home::new().with("list.txt", list);
    let make = "make list.txt --language fr --skip-articles";
    let puzzle = &home.json(make)[0];
    assert_eq!(strings(&puzzle["words"], Some("letters")), ["CHAT", "PONT", "RUE", "EAU", "GARE", "LAPIN", "LE"]);
    assert_eq!(strings(&puzzle["words"], Some("clue")), ["a bridge", "a street"]);
    let listed = "\n(le) CHAT\nPONT (m.)\nRUE\nl’EAU\nla GARE\n";
    assert!(home.out(make).contains(listed));
    assert!(home.out(&format!("{make} --clues")).contains("a bridge (4)"));
    home.out(&format!("{make} -o made.json"));
    assert!(home.out("make made.json").contains(listed));
    assert!(home.out("make list.txt --language fr").contains("\nLA GARE\n"));
    assert!(home.run("make list.txt --skip-articles").err.contains("--language"));
}

#[test]
fn what_a_format_marks_is_obeyed() {
    assert_read_as_expected("marked");
}

#[test]
fn lists_in_other_languages_read_as_expected() {
    assert_read_as_expected("languages");
}

#[test]
fn words_shows_the_reading_as_a_table_or_as_json() {
    let home =
        Home::new().with("term.csv", "Autumn\nWeek,Word,Clue,Page\n1,ice cream,cold,7\n1,Café,,9\n2,oak,a tree,4");
    insta::assert_snapshot!(
        home.out("words term.csv --sections week")
            + &home.out("words term.csv --sections week --section 2 --format json")
    );
}

#[test]
fn explain_says_what_became_of_each_line_and_json_has_what_was_left_out() {
    let home = Home::new().with("list.txt", "# Pond\nName: ____\n\nWord\tClue\tPage\nnewt\tsmall\t3\nNewt\n");
    insta::assert_snapshot!(home.out("words list.txt --explain"));
    let left_out = &home.json("words list.txt --format json")[0]["left_out"];
    assert_eq!(left_out[0], serde_json::json!({ "text": "Name: ____", "why": "a blank to fill in" }));
    assert_eq!(strings(left_out, Some("text")), ["Name: ____", "Word", "Clue", "Page", "3", "Newt"]);
}

#[test]
fn dates_head_sections_and_a_stray_cell_is_named_as_the_cause() {
    let school = |name: &str| Home::new().with(name, fixture(&format!("school/{name}")));
    let weeks = school("dated-weeks.xlsx").json("make dated-weeks.xlsx --sections week --each-section");
    assert_eq!(weeks[1]["title"], "Week 2026-09-14");
    school("stray-cell.xls").refuses("make stray-cell.xls", 1, &["stray cell"]);
}

#[test]
fn solve_grid_reads_a_list_as_make_does() {
    let home = Home::new()
        .with("config.toml", "[search]\naccents = 'fold'")
        .with("list.csv", "en,fr\ncoffee,café\npupil,élève");
    let text = home.out("make list.csv --column fr");
    let home = home.with("grid.txt", text.split("\n\n").next().unwrap());
    assert!(home.out("solve grid grid.txt list.csv --column fr").starts_with("CAFE row"));
}

#[test]
fn format_2_of_a_saved_list_has_options_which_beat_the_settings_and_yield_to_flags() {
    let list = fixture("format-2/list.txt");
    let windows = format!("\u{feff}{}", str::from_utf8(&list).unwrap().replace('\n', "\r\n"));
    let home = Home::new().with("a.txt", list).with("b.txt", windows).with(crate::settings::OWN, "[search]\nsize = 30");
    for name in ["a.txt", "b.txt"] {
        let week: Value = home.out(&format!("make {name} --section 2 --format json")).parse().unwrap();
        assert_eq!((&week["title"], &week["width"], &week["clues"]), (&json!("Week 2"), &json!(9), &json!("both")));
        assert_eq!(week["words"][0]["letters"], "VACHE");
        let all: Value = home
            .out(&format!("make {name} --each-section=false --size 20 --language en --format json"))
            .parse()
            .unwrap();
        assert_eq!((&all["title"], &all["width"]), (&json!("Year 4: autumn"), &json!(20)));
        assert_eq!(
            (&all["words"][0]["letters"], &all["words"][1]["letters"]),
            (&json!("LECHAT"), &json!("MISSIONIMPOSSIBLE"))
        );
    }
    let home = home.with("c.txt", "#wordhoard list {\"level\":\"tricky\"}\n#\notter\n");
    home.refuses("make c.txt", 1, &["c.txt: the options on its first line cannot be read", "easy, medium"]);
}

#[test]
fn a_likely_slip_is_kept_and_noted_in_an_english_list_alone() {
    let home = Home::new().with("a.txt", "otter\nbuisness\nheron\n");
    let ran = home.run("make a.txt");
    assert!(ran.out.contains("BUISNESS") && ran.err.contains("\"buisness\" (business?)"), "{ran:?}");
    assert!(!home.run("make a.txt --language fr").err.contains("business"));
    assert!(!home.with("b.csv", "Spanish,English\nperro,dog\ngato,cat").run("make b.csv").err.contains("misspelt"));
}

#[test]
fn the_brackets_around_a_list_from_a_program_take_no_letter_with_them() {
    for list in ["[apple, pear, banana]", "['apple', 'pear', 'banana']"] {
        let puzzle = &Home::new().with("list.txt", list).json("make list.txt")[0];
        assert_eq!(strings(&puzzle["words"], Some("entry")), ["apple", "pear", "banana"]);
    }
}

#[test]
fn the_clues_and_headings_of_other_sections_are_left_out_with_their_words() {
    let home =
        Home::new().with("a.csv", "Word,Clue\nWeek 1\ncat,purrs\ndog,barks\nWeek 2\noak,has acorns\nash,has keys\n");
    let reading = &home.json("words a.csv --section 2")[0];
    assert_eq!(strings(&reading["left_out"], Some("text")), ["Word", "Clue", "Week 1", "cat", "purrs", "dog", "barks"]);
}

#[test]
fn a_saved_list_makes_the_puzzles_that_it_made_on_screen_unless_a_flag_says_otherwise() {
    for (sections, flags, titles) in [
        ("\"each\"", "", &["Pets", "Trees"][..]),
        ("\"each\"", "--each-section=false", &["Term"]),
        ("\"each\"", "--section pets", &["Pets"]),
        ("\"together\"", "", &["Term"]),
        ("{\"only\":1}", "", &["Trees"]),
        ("{\"only\":1}", "--each-section", &["Pets", "Trees"]),
    ] {
        let list =
            format!("#wordhoard list {{\"sections\":{sections}}}\n# Term\n# Pets\ncat\ndog\n# Trees\noak\nash\n");
        let puzzles = Home::new().with("a.txt", list).json(&format!("make a.txt {flags}"));
        assert_eq!(puzzles.iter().map(|puzzle| &puzzle["title"]).collect::<Vec<_>>(), titles, "{sections} {flags}");
    }
}

#[test]
fn a_saved_list_keeps_its_accents_folded() {
    let home = Home::new().with("a.txt", "#wordhoard list {\"accents\":\"fold\"}\n#\ncafé\n");
    let letters = |flags: &str| home.json(&format!("make a.txt {flags}"))[0]["words"][0]["letters"].clone();
    assert_eq!([letters(""), letters("--accents keep")], ["CAFE", "CAFÉ"]);
}

#[test]
fn an_exact_list_keeps_the_size_that_it_was_saved_with() {
    let list = |options: &str| format!("#wordhoard list {options}\n#\notter\nheron\nvole\n");
    let home =
        Home::new().with("exact.txt", list(r#"{"exact":true,"size":9}"#)).with("loose.txt", list(r#"{"size":9}"#));
    // Three words cannot fill such a grid, and the error says which grid was tried.
    home.refuses("make exact.txt --message river", 1, &["9×9"]);
    home.refuses("make exact.txt --message river --size 10", 1, &["10×10"]);
    assert!(!home.run("make loose.txt --message river --exact").err.contains("9×9"));
}
