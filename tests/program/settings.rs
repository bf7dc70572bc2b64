use crate::home::Home;

pub(crate) const OWN: &str = if cfg!(windows) { "data/wordhoard/config.toml" } else { "config/wordhoard/config.toml" };

fn trials(number: usize) -> String {
    format!("[pool]\ntrials = {number}\n")
}

fn counter(home: &Home, flags: &str) -> String {
    home.out(&format!("pool {flags}")).lines().next().unwrap().to_owned()
}

#[test]
fn the_first_file_found_is_used_and_a_flag_beats_it() {
    let home = Home::new().with(OWN, trials(2)).with("config.toml", "[build]\njobs = 4");
    assert_eq!(counter(&home, ""), "Trial 1 of 2:");
    let home = home.with("config.toml", trials(3)).with("named.toml", trials(4)).with("flag.toml", trials(5));
    assert_eq!(counter(&home, ""), "Trial 1 of 3:");
    for (flags, expected) in
        [("", "of 4:"), ("--config flag.toml", "of 5:"), ("--config flag.toml --trials 6", "of 6:")]
    {
        let output = home.command(&format!("pool {flags}")).env("WORDHOARD_CONFIG", "named.toml").output().unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains(expected), "{flags}");
    }
}

#[test]
fn a_flag_turns_off_what_the_file_turned_on() {
    let home = Home::new().with("config.toml", "[search]\n[print]\nlowercase = true").with("list.txt", "Straße");
    assert!(home.out("make list.txt").contains("\nStraße\n"));
    assert!(home.out("make --lowercase=false list.txt").contains("\nSTRASSE\n"));
}

#[test]
fn a_missing_file_stops_only_the_game_that_needs_it() {
    let home = Home::new().with("config.toml", "[pool]\ndictionary = 'gone.txt'");
    home.refuses("pool", 1, &["gone.txt"]);
    assert!(home.out("daily pool").starts_with("Trial 1 of 10"));
}

#[test]
fn a_byte_order_mark_and_crlf_read_the_same() {
    let home = Home::new().with("config.toml", "\u{feff}[pool]\r\ntrials = 3\r\n[search]\r\nsize = \"14x12\"\r\n");
    assert_eq!(counter(&home, ""), "Trial 1 of 3:");
    assert_eq!(home.json("make words.txt")[0]["height"], 12);
}

#[test]
fn a_wrong_setting_names_the_file_the_line_and_the_nearest_key() {
    let home = Home::new().with("config.toml", "[pool]\ntrails = 3\n");
    home.refuses("pool", 1, &["config.toml, line 2", "did you mean trials?"]);
    home.refuses("pool --config missing.toml", 1, &["missing.toml", "no such file"]);
}

#[test]
fn init_writes_the_commented_file_once() {
    let home = Home::new();
    let defaults = home.out("config show");
    assert_eq!(home.out("config init"), home.out("config path"));
    assert_eq!(home.text(OWN), include_str!("../../assets/config.toml"));
    assert_eq!(home.out("config show"), defaults);
    home.refuses("config init", 1, &["exists already"]);
}

#[test]
fn large_print_obeys_any_size_in_the_settings_and_chooses_one_only_if_there_is_none() {
    let width = |settings: &str| {
        let home = Home::new().with("config.toml", settings).with("four.txt", "cat\ndog\nhen\nfox");
        home.json("make four.txt --large-print")[0]["width"].as_u64().unwrap()
    };
    assert_eq!([19, 20, 21].map(|size| width(&format!("[search]\nsize = {size}"))), [19, 20, 21]);
    assert!(width("[search]") < 10 && width(include_str!("../../assets/config.toml")) < 10);
}

#[test]
fn settings_that_give_choosing_and_printing_one_key_still_open() {
    let home = Home::new().with("config.toml", "[pool]\n[keys]\nchoose = 'F5'\nprint = 'F5'");
    assert_eq!(home.out("config show").matches("F5").count(), 2);
}
