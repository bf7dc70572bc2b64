//! When a list is in doubt, when it never is, and what settles it.

use super::*;
use crate::lists::{Doubt, doubt::Unclear};

fn doubts_with(bytes: &[u8], choices: &Choices) -> Vec<Doubt> {
    ListFile::read(bytes, choices).unwrap().outline().unwrap().doubts
}

fn doubts(text: &str) -> Vec<Doubt> {
    doubts_with(text.as_bytes(), &Choices::default())
}

#[test]
fn a_wrong_reading_is_known_by_its_result() {
    for (text, place, why) in [
        ("light, sight | chain\nmoon, spoon", "sight | chain", Unclear::Sign),
        ("gato - cat\nbueno/a - good", "bueno/a", Unclear::Sign),
        ("#html:false\ndie Gabel, -n\tfork\nhell\tbright", "die Gabel, -n", Unclear::Sign),
        ("wake up просыпаться\nsleep спать", "wake up просыпаться", Unclear::Scripts),
        ("apple苹果\npear梨", "apple苹果", Unclear::Scripts),
        ("1-spoon-cuchara\n2-fork-tenedor", "1-spoon-cuchara", Unclear::Digits),
        ("apple manzana\nhouse casita\nhorse caballo", "apple manzana", Unclear::Joined),
        ("go went gone\nsee saw seen", "go went gone", Unclear::Joined),
        ("otter it swims in rivers\nheron a tall and grey bird", "otter it swims in rivers", Unclear::Joined),
        ("cat: a pet\ndog it barks\nhen: it clucks", "dog it barks", Unclear::Joined),
        ("legion\ntoga\nvilla\nSent from my phone", "Sent from my phone", Unclear::Sentence),
        ("Pets: cat, dog, hen\nTrees: oak, elm, ash", "Pets", Unclear::Heading),
        ("Subject: Romans\nlegion\ntoga\nvilla", "Subject", Unclear::Field),
        ("Word - Meaning\ncat - a pet\noak - a tree", "Word - Meaning", Unclear::Header),
        ("Fruit\tMeat\tFish\nfig\tham\tcod\npear\tbeef\teel", "Fruit, Meat, Fish", Unclear::Header),
        ("beast,fact\notter,it swims in cold rivers\nheron,it stands on one leg", "beast, fact", Unclear::Header),
        ("Hund,perro\nKatze,gato", "perro", Unclear::Column),
        ("cat,a pet\ndog,a friend", "a pet", Unclear::Column),
        ("Hund,dog,perro\nKatze,cat,gato\nPferd,horse,caballo", "dog", Unclear::Column),
        ("keel\nthe spine of it\nmast\na tall pole", "the spine of it", Unclear::Sentence),
        ("sep=;\nValues;\ncat;a furry pet\ndog;a loyal pet", "Values", Unclear::Header),
        ("Word;Keywords\nAPI;code, link, plug\nbug;fault, slip, flaw", "code, link, plug", Unclear::Column),
        ("#separator:Semicolon\ncat\ta pet\ndog\ta friend", "cat a pet", Unclear::Joined),
        ("print(\ncat\ndog", "print(", Unclear::Sign),
        ("waffle\nyacht\nWords from Dutch: Challenge\neasel", "Words from Dutch", Unclear::Header),
        ("- chulo\n> guapo\n- oler\n> cheirar", "guapo", Unclear::Quotation),
        ("cat: a pet\nUse: my cat\ndog: a pal\nUse: my dog\nhen: a bird\nUse: my hen", "Use", Unclear::Field),
        ("# Notes\nAnn Smith\n# Terms\nGit - a tool\nFork - a copy\nPush - to send", "Ann Smith", Unclear::Header),
        ("unit,en,pos\n2,oven,noun\n2,pan,noun\n2,pot,noun\n3,lid,noun", "pos", Unclear::Column),
        ("Hund;Dog\n0;0\nTier;Animal", "Dog", Unclear::Column),
        ("Pets: cat, dog", "Pets", Unclear::Heading),
        ("dog;pies\ncat;kot", "pies", Unclear::Column),
        ("spoon,noun,stir\nplate,noun,wash\noven,noun,heat", "noun", Unclear::Column),
        ("#html:false\nBrücke\tbrükə\tbridge\nWiese\tviːzə\tmeadow", "brükə", Unclear::Clues),
        ("caf\u{fffd}\ntea", "caf\u{fffd}", Unclear::NotAsShown),
    ] {
        let first = doubts(text).into_iter().next().map(|doubt| (doubt.text, doubt.why));
        assert_eq!(first, Some((place.to_owned(), why)), "{text:?}");
    }
}

#[test]
fn an_ordinary_list_is_never_in_doubt() {
    for text in [
        "R2-D2\nSt. Mary's\nrock 'n' roll\nAC/DC\nC++\nH2O\n7-Eleven\nApollo 11\nand/or\nβ-carotene\nTシャツ\nR&D\nM*A*S*H",
        "tea\nEarl Grey\nmilk\nThe Lord of the Rings\nSir Arthur Conan Doyle\njack in the box\nWord\nSubject",
        "Apollo 11\nApollo 13\nVostok 1",
        "1st\n2nd\n3rd\n21st century",
        "well-known\nco-operate\nre-enter",
        "le chat\nla table\nles trains\nune page",
        "Amazon river\nSahara desert\nBengal tiger",
        "a piece of cake\nbreak a leg\nonce in a blue moon\nunder the weather",
        "Subject: who does the verb\nObject: what it is done to\nName: a proper noun",
        "happy: glad, merry, jolly\nsad: glum, blue, low",
        "cat: a pet\nice cream\nhen: it clucks",
        "word1\nword2\nword3",
        "2026-09-07\tcat\tdog\n2026-09-14\then\towl",
        "| Spanish | German |\n|--|--|\n| La cuenta, por favor. | Die Rechnung, bitte. |\n| Hola | Hallo |",
        "> cat\n> dog",
        "cat,hen\ndog,rat\nfox,bat",
        "maple, oak, silver birch,\nwillow, yew, horse chestnut tree\nelm",
        "chien, chat, vache, lapin\ncheval, mouton, poule, canard",
        "Word,Clue\ninput/output,two ways\n\"ready, steady, go\",a start",
        "word,translation,type\ndevotion,преданность,noun\ndauntless,бесстрашный,adjective",
        "#html:false\notter\tit swims\tThe otter dives.\nheron\tit wades\tA heron stands.",
        "\"Jag/Vi\": I or we\nSol: sun",
        "[\"salt, pepper\", \"猫 cat\"]",
        "|Word\t|Clue\t|\n|---\t|---\t|\n|cat\t|a pet|\n\n# More\n|Phrase\t|Clue\t|\n|---\t|---\t|\n|hot dog|a meal|\n|hen|a bird|",
    ] {
        assert_eq!(doubts(text), [], "{text:?}");
    }
}

#[test]
fn a_flag_is_named_only_if_it_settles_the_doubt() {
    let after = |text: &str| Choices { form: text.parse().ok().map(Form::ClueAfter), ..Choices::default() };
    let header = Choices { header: Some(true), ..Choices::default() };
    let columns = Choices { columns: vec!["1".parse().unwrap()], clue_column: "3".parse().ok(), ..Choices::default() };
    for (text, flags, choices, words) in [
        ("окно window, pane\nдверь a door", "--clue-after space", after("space"), ": окно=window, pane дверь=a door"),
        (
            "anvil A smith hammers on it.\ntongs They hold hot iron.",
            "--clue-after space",
            after("space"),
            ": anvil=A smith hammers on it. tongs=They hold hot iron.",
        ),
        (
            "cove\nA small sheltered bay\ndune\nA hill of sand",
            "--clue-after line",
            after("line"),
            ": cove=A small sheltered bay dune=A hill of sand",
        ),
        (
            "Fruit,Meat,Fish\nfig,ham,cod\npear,beef,eel",
            "--header or --header=false",
            header,
            ": fig ham cod pear beef eel",
        ),
        ("学校;xuéxiào;school\n铅笔;qiānbǐ;pencil", "--column and --clue-column", columns, ": 学校=school 铅笔=pencil"),
    ] {
        assert_eq!(doubts(text)[0].flags, flags, "{text:?}");
        assert_eq!(doubts_with(text.as_bytes(), &choices), [], "{text:?}");
        assert_eq!(sections(text.as_bytes(), &choices), words);
    }
    for text in [
        "Pets: cat, dog",
        "harbour 港口\nas well 也",
        "окно window\nice cream",
        "ice cream A cold and sweet food.\nfig A fruit with many seeds.",
    ] {
        assert_eq!(doubts(text)[0].flags, "", "{text:?}");
    }
}

#[test]
fn only_the_section_that_is_used_can_be_in_doubt() {
    let text = b"# One\ncat - a pet\n# Two\nle/la - the";
    let count =
        |section: &str| doubts_with(text, &Choices { section: section.parse().ok(), ..Choices::default() }).len();
    assert_eq!([count("One"), count("Two")], [0, 1]);
}

#[test]
fn a_number_is_in_doubt_if_its_sheet_shows_it_in_another_way() {
    let file = include_bytes!("../../../tests/fixtures/doubtful/formatted-numbers.xlsx");
    let texts: Vec<_> = doubts_with(file, &Choices::default()).into_iter().map(|doubt| doubt.text).collect();
    assert_eq!(texts, ["0.5", "0.3333333333333333", "0.25"]);
    let row = |word: &str, value: &str| {
        format!(r#"<row><c t="inlineStr"><is><t>{word}</t></is></c><c><v>{value}</v></c></row>"#)
    };
    let plain = xlsx(&(row("half", "0.5") + &row("tenth", "0.1")));
    assert_eq!(
        (doubts_with(&plain, &Choices::default()), sections(&plain, &Choices::default())),
        (vec![], ": half=0.5 tenth=0.1".to_owned())
    );
}

#[test]
fn what_was_accepted_is_written_so_that_it_is_not_doubted_again() {
    let outline = ListFile::read(b"Sol - sun\nJag/Vi - I", &Choices::default()).unwrap().outline().unwrap();
    assert_eq!(typed::written(&outline), ["Sol: sun", "\"Jag/Vi\": I"]);
}
