//! The file screen's pop-up menus, which set the role of a row, column or cell, or how lines are split. Within a menu,
//! every row starts with a different letter, so that one key chooses it.

use crate::{
    app::{Command, overlays::CommandMenu, parts::Row},
    lists::{CellAddress, ClueAfter, Extent, Form, ListFile, Marking, Role, Why},
};

const LEFT_OUT: Role = Role::LeftOut(Why::Chosen);

pub(super) fn of_row(file: &ListFile, place: CellAddress) -> CommandMenu {
    let say = |role: Role, label: &str, detail: &str| row(place, Extent::Row, role, label, detail);
    let own = file.document.row_at(place);
    let mut rows = vec![say(Role::Words, "words", ""), say(Role::Clues, "clues", "for the words above")];
    if own.cells.len() > 1 {
        rows.push(say(Role::ColumnHeadings, "headings", "each starts a section below it"));
        rows.push(say(Role::Heading, "one heading", "for all the columns"));
        rows.push(say(Role::LeftOut(Why::Header), "names", "of the columns"));
    } else {
        rows.push(say(Role::Heading, "heading", "starts a section"));
    }
    if own.cells[0].text.contains(':') {
        rows.push(say(Role::HeadedWords, "a heading: words", "either side of the colon"));
    }
    rows.extend([say(Role::Title, "title", ""), say(LEFT_OUT, "left out", "")]);
    if file.readings.len() > 1 {
        rows.push(row(place, Extent::Sheet, LEFT_OUT, "sheet left out", "with all its rows"));
    }
    CommandMenu::new("This row is", rows)
}

pub(super) fn of_column(place: CellAddress) -> CommandMenu {
    let say = |role: Role, label: &str, detail: &str| row(place, Extent::Column, role, label, detail);
    let rows = vec![
        say(Role::Words, "words", ""),
        say(Role::Clues, "clues", "for the words beside them"),
        say(Role::Heading, "headings", "each names the section of its row"),
        say(LEFT_OUT, "left out", ""),
    ];
    CommandMenu::new("This column is", rows)
}

pub(super) fn of_cell(place: CellAddress) -> CommandMenu {
    let say = |role: Role, label: &str, detail: &str| row(place, Extent::Cell, role, label, detail);
    let rows = vec![
        say(Role::Words, "words", ""),
        say(Role::Clues, "clue", "for the word beside it"),
        say(Role::ColumnHeadings, "heading", "starts a section below it"),
        say(Role::Title, "title", ""),
        say(LEFT_OUT, "left out", ""),
    ];
    CommandMenu::new("This cell is", rows)
}

/// Offers the ways to split a line. `text` is the cursor's row, whose first sign is offered as a clue separator.
pub(super) fn of_forms(text: &str) -> CommandMenu {
    let say = |form: Form, label: &str, detail: &str| Row::new(Command::Split(Some(form)), label, detail);
    let mut rows = vec![
        say(Form::Whole, "one entry", "Paris, France"),
        say(Form::List, "list", "cat, dog, hen"),
        say(Form::Spaces, "separate words", "cat dog hen"),
        say(Form::ClueAfter(ClueAfter::Space), "word, then clue", "otter swims in rivers"),
        say(Form::ClueFirst, "clue, then word", "a baby dog - puppy"),
        say(Form::ClueAfter(ClueAfter::Line), "by turns a word", "and its clue on the next"),
    ];
    let is_sign = |character: char| !character.is_alphanumeric() && !" '’".contains(character);
    let after_a_word = text.trim_start_matches(|character: char| !character.is_alphabetic());
    if let Some(mark) = after_a_word.split(|character| !is_sign(character)).find(|mark| !mark.is_empty()) {
        let form = Form::ClueAfter(ClueAfter::Text(mark.to_owned()));
        rows.push(say(form, "entry, sign, clue", &format!("otter {mark} it swims")));
    }
    rows.push(Row::new(Command::Split(None), "as first read", ""));
    CommandMenu::new("Each line or cell is", rows)
}

fn row(place: CellAddress, extent: Extent, role: Role, label: &str, detail: &str) -> Row<Command> {
    Row::new(Command::Mark(Marking { place, extent, role }), label, detail)
}
