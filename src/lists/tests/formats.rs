//! What the text formats and Word say for themselves: quoting, markup and settings.

use super::*;

#[test]
fn an_inch_mark_leaves_the_quoting_of_other_cells_alone() {
    all_read_as(
        "nail: a 5\" spike | Paris, France: He said, \"go\" | ruler: draws lines",
        &[
            "Word,Clue\nnail,a 5\" spike\n\"Paris, France\",\"He said, \"\"go\"\"\"\nruler,draws lines",
            "Word, Clue\nnail, a 5\" spike\n\"Paris, France\", \"He said, \"\"go\"\"\"\nruler, draws lines",
            "Word;Clue\nnail;a 5\" spike\nParis, France;He said, \"go\"\nruler;draws lines",
        ],
    );
}

#[test]
fn a_quote_that_is_never_closed_is_named_by_its_line() {
    for end in ["ruler,draws lines", "ruler,\"draws, measures\"\npen,writes"] {
        let error =
            WordList::read(format!("Word,Clue\n\nnail,\"a spike\n{end}").as_bytes(), Accents::Keep).unwrap_err();
        assert_eq!(error.to_string(), "line 3: a quote opens a cell here, and is never closed.");
    }
}

#[test]
fn excel_states_the_delimiter_in_any_letter_case() {
    for first in ["sep=;", "SEP=;", "\"Sep=;\"", "sep=;;"] {
        all_read_as(
            "cat: small, furry pet | dog: a loyal pet",
            &[&format!("{first}\ncat;small, furry pet\ndog;a loyal pet")],
        );
    }
}

#[test]
fn markdown_is_read_as_it_is_shown() {
    all_read_as(
        "oak | fish & chips | elm",
        &[
            "---\nlayout: page\ntags: [a, b]\n---\n\noak\nfish &amp; chips\nelm",
            "---\ntitle: x\n---\noak, fish &amp; chips,\nelm,",
            "---\noak\nfish & chips\n---\nelm",
            "<!-- ash\n\nfir -->\n- oak <!-- old -->\n- fish &#38; chips\n<!-- x --> - elm",
            "- [oak](http://example.org/a_(b))\n- fish \\& <b>chips</b>\n- ![a tree](elm.png) e**l**m<br>",
            "<div>\noak<br>\nfish &amp; chips\n</div>\n\n    elm",
            "oak\n-\n`fish & chips`\n\n***\n_elm_",
        ],
    );
    all_read_as(
        "pipe: the sign | on a key | heron: a tall bird",
        &[
            "| Word | Clue |\n|---|---|\n| **pipe** | the sign \\| on a key |\n| heron | a tall<br>bird |",
            "Beast | About it\n:-- | --\npipe | the sign \\| on a key\nheron | a *tall* bird",
            "**pipe:** the sign | on a key\n**heron**: a _tall_ bird",
        ],
    );
    all_read_as("# Food | oak | fish & chips | elm | ash", &["## Food ##\noak, fish &amp; chips\nelm, ash"]);
}

#[test]
fn signs_that_only_look_like_markdown_stay_in_a_clue() {
    for text in
        ["many: 2*3*4", "cat: _a_\nhat: _at\ndog: do_", "key: press <enter>", "eau: l`eau\nair: l`air", "bin: C:\\bin"]
    {
        all_read_as(&text.replace('\n', " | "), &[text]);
    }
}

#[test]
fn anki_may_name_its_columns() {
    all_read_as(
        "heron: a tall bird | otter: it swims",
        &[
            "#separator:Semicolon\n#columns:Clue;Word\na tall bird;heron\nit swims;otter",
            "#columns:Sound\tFront\tMeaning\nherrun\theron\ta tall bird\notta\totter\tit swims",
            "#columns:Vorderseite\tRückseite\nheron\ta tall bird\notter\tit swims",
            "#tags column:1\nbirds\theron\ta tall bird\nmammals\totter\tit swims",
        ],
    );
}

#[test]
fn an_ipuz_puzzle_is_refused_by_name() {
    for text in [r#"{"version": "http://ipuz.org/v2", "clues": {"Across": [[1, "Pet"]]}}"#, r#"ipuz({"version": 1})"#] {
        assert!(WordList::read(text.as_bytes(), Accents::Keep).unwrap_err().to_string().contains("ipuz"));
    }
}

#[test]
fn the_arrow_that_word_makes_parts_a_word_from_its_clue() {
    for (font, code) in [("Wingdings", "F0E0"), ("Wingdings", "F0E8"), ("Symbol", "F0AE")] {
        let line = format!(r#"<p><r><t>chien</t><sym font="{font}" char="{code}"/><t>dog</t></r></p>"#);
        let file = zipped(&[("word/document.xml", &format!("<document><body>{line}</body></document>"))]);
        assert_eq!(sections(&file, &Choices::default()), ": chien=dog");
    }
}

#[test]
fn below_the_header_of_one_column_every_row_is_a_word() {
    let rows = "Spelling bee\nmoss\n\nFerns\nreed\n10. Downing\n11. Downing";
    all_read_as("Spelling bee | moss | Ferns | reed | 10. Downing | 11. Downing", &[&format!("Word\n{rows}")]);
    let csv = Choices::default().for_file("plants.CSV");
    for (text, read) in [
        ("word\nmoss", ": moss"),
        ("word,\nmoss,\nfern,", ": moss fern"),
        ("My plants\n\nword\nmoss", "My plants: moss"),
    ] {
        assert_eq!(sections(text.as_bytes(), &csv), read);
    }
    assert_eq!(sections(b"word\nwork", &Choices::default().for_file("sounds.txt")), ": word work");
}

#[test]
fn a_code_fence_may_stand_around_any_format() {
    for text in ["sep=;\ncat;a pet", "#SEPARATOR:Pipe\n#COLUMNS:Clue|Word\na pet|cat", "{\"cat\": \"a pet\"}"] {
        all_read_as("cat: a pet", &[text, &format!("```text\n{text}\n```\n")]);
    }
}
