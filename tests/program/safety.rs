//! No output harms another file, and no puzzle file prints a wrong sheet.

use crate::home::Home;

#[test]
fn a_puzzle_file_is_checked_whole() {
    let home = Home::new().with("list.txt", "otter\nStraße\nγάτα\nılık\nŁódź\nlet’s go");
    for flags in ["", "--accents fold", "--language tr", "--language de"] {
        home.out(&format!("make list.txt {flags} -o made.json"));
        home.out("make made.json");
    }
    let made = home.text("made.json");
    let home =
        home.with("false.json", made.replace("\"otter\"", "\"giraffe\"")).with("cut.json", &made.as_bytes()[..200]);
    home.refuses("make false.json", 1, &["giraffe", "OTTER"]);
    home.refuses("make cut.json", 1, &["puzzle file"]);
    for above in ["// mine", "```json"] {
        Home::new().with("noted.json", format!("{above}\n{made}")).refuses("make noted.json", 1, &["puzzle file"]);
    }
}

#[test]
fn a_puzzle_file_may_be_larger_than_a_list() {
    let home = Home::new();
    let puzzle = home.out("make words.txt --format json");
    let home = home.with("large.json", format!("{puzzle}{}{puzzle}", " ".repeat(17 << 20)));
    assert_eq!(home.json("make large.json").len(), 2);
}

#[test]
fn paths_may_have_spaces_and_letters_beyond_ascii() {
    let home =
        Home::new().with("Año 4/словарь 単語.txt", "otter\nheron").with("Año 4/mes réglages.toml", "search.size = 7");
    for format in ["txt", "json", "pdf", "svg", "png", "html"] {
        let arguments =
            format!("make Año+4/словарь+単語.txt --config Año+4/mes+réglages.toml -o Año+4/Łódź+1.{format}");
        home.out(&arguments);
        home.out(&arguments);
    }
    assert_eq!(home.json("make Año+4/Łódź+1.json")[0]["width"], 7);
    assert_eq!(home.files_in("Año 4").iter().filter(|name| name.starts_with("Łódź 1")).count(), 8);
    assert_eq!(home.files_in("Año 4").len(), 10);
}

#[test]
#[cfg(windows)]
fn a_name_that_windows_keeps_for_a_device_is_never_a_lost_file() {
    let home = Home::new();
    assert_eq!(home.out("make words.txt -o NUL"), "");
    for name in ["nul.pdf", "con.pdf", "AUX.html"] {
        // Windows 11 lets these be files.
        let ran = home.run(&format!("make words.txt -o {name}"));
        assert!(ran.err.contains("for a device") || home.files_in("").contains(&name.to_owned()), "{ran:?}");
    }
    home.refuses("make con.txt", 1, &["con.txt"]);
}

#[test]
#[cfg(windows)]
fn no_input_is_overwritten_under_another_case() {
    let home = Home::new();
    home.refuses("make words.txt -o WORDS.TXT", 1, &["the word list itself"]);
}

#[cfg(unix)]
mod unix {
    use std::{
        fs,
        os::unix::fs::{PermissionsExt, symlink},
        process::Command,
        time::{Duration, SystemTime},
    };

    use super::Home;

    /// Runs a script in which `$W` is the program, and gives its status.
    fn shell(home: &Home, script: &str) -> Option<i32> {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).env("W", env!("CARGO_BIN_EXE_wordhoard")).envs(home.environment());
        shell.current_dir(home.path("")).output().unwrap().status.code()
    }

    fn hidden(home: &Home, folder: &str) -> usize {
        home.files_in(folder).iter().filter(|name| name.starts_with(".wordhoard")).count()
    }

    #[test]
    fn a_name_for_an_open_file_is_added_to() {
        for output in ["/dev/stdout >> log", "/dev/fd/3 3>> log", "/dev/stdout --format svg >> log"] {
            let home = Home::new().with("log", "earlier\n");
            assert_eq!(shell(&home, &format!("$W make words.txt -o {output}")), Some(0));
            assert!(home.text("log").starts_with("earlier\n") && home.text("log").len() > 400);
        }
    }

    #[test]
    fn no_input_is_overwritten() {
        let home = Home::new().with("in.txt", "cat\ndog\n").with("a-key.svg", "cat\ndog\n").with("own.txt", "[pool]\n");
        let home = home.with("s.txt", "#####\n".repeat(5));
        for (name, arguments) in [
            ("in.txt", "- -o in.txt < in.txt"),
            ("in.txt", "in.txt -o /dev/stdout >> in.txt"),
            ("s.txt", "in.txt --shape s.txt -o s.txt"),
            ("own.txt", "in.txt --config own.txt -o own.txt"),
            ("a-key.svg", "a-key.svg -o a.svg"),
        ] {
            let before = home.text(name);
            assert_eq!((shell(&home, &format!("$W make {arguments}")), home.text(name)), (Some(1), before));
        }
    }

    #[test]
    fn a_dangling_link_is_followed() {
        let home = Home::new();
        symlink("later.txt", home.path("link.txt")).unwrap();
        home.out("make words.txt -o link.txt");
        assert!(home.path("link.txt").is_symlink() && home.text("later.txt").len() > 400);
    }

    #[test]
    fn a_limit_on_size_or_an_interruption_leaves_no_hidden_file() {
        let home = Home::new();
        assert_eq!(shell(&home, "ulimit -f 8; $W make words.txt --count 50 -o many.txt"), Some(1));
        assert!(!home.path("many.txt").exists());
        for signal in ["TERM", "HUP"] {
            let is_writing = format!("ls -A | grep -q '^.wordhoard' || [ -e {signal}.svg ] || ! kill -0 $!");
            let make = format!("$W make words.txt --size 12 --count 300 -o {signal}.svg");
            shell(&home, &format!("{make} & until {is_writing}; do :; done; kill -{signal} $!; wait"));
            assert!(hidden(&home, "") == 0 && home.path(&format!("{signal}-300-key.svg")).exists(), "{signal}");
        }
    }

    #[test]
    fn new_folders_are_private_and_what_a_kill_left_is_cleared() {
        let home = Home::new();
        home.out("config init");
        assert_eq!(fs::metadata(home.path("config/wordhoard")).unwrap().permissions().mode() & 0o777, 0o700);
        let (left, own) = (".wordhoard-a1B2c3D4e5F6g7H8i9J0.unfinished", [".wordhoard-backup", ".wordhoard-list.txt"]);
        for name in own.into_iter().chain([left]) {
            fs::write(home.path(name), "cat\ndog").unwrap();
            let long_ago = SystemTime::now() - Duration::from_secs(120);
            fs::File::open(home.path(name)).unwrap().set_modified(long_ago).unwrap();
        }
        home.out("make .wordhoard-list.txt -o out.txt");
        assert!(!home.path(left).exists() && own.iter().all(|name| home.path(name).exists()));
    }
}

#[test]
fn the_program_carries_the_notices_of_its_data_and_libraries() {
    let notices = Home::new().out("licences");
    for holder in
        ["Kevin Atkinson", "Princeton University", "Wolf Garbe", "Bitstream", "Shutterstock", "Attribution 4.0"]
    {
        assert!(notices.contains(holder), "{holder}");
    }
    for library in ["UNICODE LICENSE V3", "WHATWG", "ratatui 0.", "calamine 0.", "encoding_rs 0."] {
        assert!(notices.contains(library), "{library}");
    }
}
