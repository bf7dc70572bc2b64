//! Which part of a line or a cell is the entry, and how that is listed.

use super::*;

#[test]
fn an_entry_is_listed_as_it_was_typed() {
    let typed = "say \"cheese\"|\"Jaws\" film|the “Titanic”|\"a\" or \"an\"|'Alien' film|say 'ah'|'tis|girls'|U.S.A.|«oui» dit-il";
    all_read_as(&typed.replace('|', " | "), &[&typed.replace('|', "\n")]);
    all_read_as("oak | it's | elm", &["“oak”\n'it's'\n„elm“.", "“oak, it's, elm”"]);
}

#[test]
fn a_number_or_a_sum_beside_a_word_is_its_clue() {
    all_read_as(
        "ten: 10 | twenty: 20",
        &["10 - ten\n20 - twenty", "10: ten\n20=twenty", "10,ten\n20,twenty", "1. 10 → ten\n2. twenty = 20"],
    );
    all_read_as(
        "seven: 9 - 2 | five: 8 - 3 | twelve: 3 x 4 | half: 1/2 | one thousand: 1,000",
        &["9 - 2 = seven\n8 - 3 - five\n3 x 4 = twelve\n1/2: half\n1,000 - one thousand"],
    );
    all_read_as("twelve: 3 x 4 | six: 2 X 3", &["3 x 4\ttwelve\n2 X 3\tsix"]);
    all_read_as("uno: 1 | dos: 2 | tres: 3 | cien: 100", &["1 - uno\n2 - dos\n3 - tres\n100 - cien"]);
    all_read_as("cat | X-ray", &["cat\n3 x 4\n7 + 8 = 15\nX-ray"]);
}

#[test]
fn numbers_that_count_up_are_numbering_unless_a_flag_says_otherwise() {
    all_read_as(
        "uno | dos | tres",
        &["1 - uno\n2 - dos\n3 - tres", "1: uno\n2: dos\n3: tres", "1. uno\n2) dos\n3 - tres"],
    );
    let after_a_dash = Choices { form: "-".parse().ok().map(Form::ClueAfter), ..Choices::default() };
    assert_eq!(sections(b"1 - uno\n2 - dos", &after_a_dash), ": uno=1 dos=2");
    assert_eq!(sections(b"1 - uno - one\n2 - dos - two", &after_a_dash), ": uno=one dos=two");
    let typed = |text: &str| typed::written(&typed::read("", text).unwrap());
    assert_eq!(typed("1 - uno\n2 - dos"), ["uno", "dos"]);
    assert_eq!(typed("1 potato\n2 potato"), ["1 potato", "2 potato"]);
}

#[test]
fn columns_of_one_kind_are_read_alike() {
    all_read_as("myth | gym | hymn | calm | rage", &["Words;Words\nmyth, gym, hymn;calm, rage"]);
    all_read_as("Wolke: cloud | Zange: pliers", &["German,English,German,English\nWolke,cloud,Zange,pliers"]);
}
