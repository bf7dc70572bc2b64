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
