//! `make`, as HTML. The tests in `tests/browser` play these pages.

use crate::home::Home;

#[test]
fn a_page_is_one_small_file_with_every_puzzle_and_the_same_from_the_same_seed() {
    let home = Home::new();
    home.out("make --topic ocean --size 40 --clues --seed 1 -o a.html");
    assert!(home.text("a.html").len() < 60_000);
    assert_eq!(home.out("make --topic ocean --size 40 --clues --seed 1 --format html"), home.text("a.html"));
    home.out("make words.txt --count 3 -o b.HTM");
    assert_eq!(home.text("b.HTM").matches("<section ").count(), 3);
    assert_eq!(home.files_in(""), ["a.html", "b.HTM", "words.txt"]);
    home.refuses("make words.txt --count 1001 -o c.html", 2, &["limit of 1,000"]);
}

#[test]
fn a_page_has_its_labels_in_the_language_and_the_users_text_as_text() {
    let home = Home::new().with("list.json", r#"[{"word": "chat", "clue": "</script><img src=\"x\">"}]"#);
    let page = home.out("make list.json --clues --language fr --title <b>&amp; --format html");
    assert!(page.contains(r#"<html lang="fr">"#) && page.contains(">Indice</button>"));
    assert!(page.contains("<title>&lt;b&gt;&amp;amp;</title>") && page.contains("&lt;img src=&quot;x&quot;&gt;"));
    assert_eq!((page.matches("</script>").count(), page.matches("<img").count()), (1, 0));
}

#[test]
fn a_page_has_a_button_for_the_answers_only_when_that_is_asked_for() {
    let has_it =
        |home: Home, flags: &str| home.out(&format!("make words.txt --format html {flags}")).contains(">Answers<");
    assert_eq!(["", "--no-key", "--answers"].map(|flags| has_it(Home::new(), flags)), [false, false, true]);
    assert!(has_it(Home::new().with(crate::settings::OWN, "[print]\nanswers = true"), ""));
}
