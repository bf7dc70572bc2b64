//! Guesses which rows are headings, and which are not part of the list at all.
//!
//! Markup is trusted first. A line without any is judged by what it says, or by how it stands out from the lines below.

use std::mem;

use super::{
    contents::SAMPLE,
    header::{HeaderRow, is_the_name_word},
    looks::{
        counts_up, is_address, is_blank_to_fill, is_label, is_list, is_lower_case, is_sentence, mostly, names_a_list,
    },
    view::{RowShape, RowView},
};
use crate::{
    lists::{
        Choices, ClueAfter, Form, Reading, Role, Sheet, Why,
        document::Markup,
        line::{bare, bare_heading, fields, has_letters, split_clue, word_count},
        markers::{after_bare_marker, after_marker},
    },
    text::wording::{quoted, sampled},
};

/// Whether lines such as "1 cat", "2 - dog" and "c. hen" are numbered. They are if most lines are like that, and count up.
pub(in crate::lists) fn has_bare_numbers(lines: &[&str]) -> bool {
    let is_bare = |line: &&str| after_marker(line).is_none() && after_bare_marker(line).is_some();
    let is_numbered =
        |line: &&&str| is_bare(line) || (line.starts_with(char::is_numeric) && after_marker(line).is_some());
    let markers: Vec<_> =
        lines.iter().filter(is_numbered).filter_map(|line| line.split([' ', '\t', '.']).next()).collect();
    lines.iter().any(is_bare)
        && markers.len() >= lines.len() / 2
        && (counts_up(&markers) || mostly(&markers, |&marker| marker == "o"))
}

/// Reads the marks that people type: "# Birds" and "Birds:" are headings, and ": it wades" is a clue.
pub(super) fn read_typed_marks(views: &mut [RowView]) {
    for view in views.iter_mut().filter(|view| view.role.is_none()) {
        if view.text.is_some() && view.row.cells[0].text.starts_with(": ") {
            view.role = Some(Role::Clues);
        } else if let Some(text) = view.open_text() {
            let ends_in_colon = text.trim_end_matches(['*', '_', ' ', ',', ';', '"']).ends_with([':', '：']);
            if text.starts_with('#') || (ends_in_colon && !text.contains(": ") && !is_blank_to_fill(text)) {
                view.role = Some(Role::Heading);
            }
        }
    }
}

/// Makes every other line the clue of the one above.
pub(super) fn pair(views: &mut [RowView]) {
    for next in 1..views.len() {
        let (word, clue) = (&views[next - 1], &views[next]);
        // A word with no clue is followed by a gap, or by another item.
        let is_apart = (word.is_item && clue.is_item) || (clue.after_gap && word_count(clue.first_text()) <= 2);
        if word.role.is_none() && clue.role.is_none() && !is_apart {
            views[next].role = Some(Role::Clues);
        }
    }
}

pub(super) fn settle(
    sheet: &Sheet,
    views: &mut [RowView],
    header: Option<&HeaderRow>,
    choices: &Choices,
    reading: &mut Reading,
) {
    let marked: Vec<_> = views.iter().map(RowView::is_heading).collect();
    for next in 1..views.len() {
        if views[next].role == Some(Role::Clues) {
            views[next - 1].is_item = true;
        }
    }
    // Below a header, a row is a row of the table, whatever it looks like.
    let table = header.filter(|header| {
        header.names.len() > 1 || choices.is_csv || header.at.is_none_or(|at| views[at].row.mark == Markup::Header)
    });
    let first_of_table = table.map_or(views.len(), |header| header.at.map_or(0, |at| at + 1));
    leave_out_asides(views, first_of_table, &reading.lines);
    if sheet.has_ruled_tables {
        around_tables(views);
    }
    let (above, body) = views.split_at_mut(first_of_table);
    if table.is_some() {
        for view in above.iter_mut().filter(|view| view.role.is_none() && !view.is_item) {
            view.role = Some(Role::Heading);
        }
        among_table_rows(body, reading);
    } else {
        among_lines(above);
    }
    if choices.form.is_none() {
        headed_lists(views);
    }
    let guessed = views.iter().zip(marked).filter(|(view, is_marked)| view.is_heading() && !is_marked);
    let guessed = sampled(guessed.map(|(view, _)| quoted(bare_heading(&view.row.joined()))));
    if !guessed.is_empty() {
        reading.notes.push(format!("Headings, not words: {guessed}. A bullet before one makes it a word."));
    }
    if header.is_none() && !choices.wants_table() && choices.header.is_none() {
        reading.notes.extend(note_on_first_line(views));
    }
}

/// Leaves out what a worksheet has around its words: web addresses, blanks to fill in and instructions.
fn leave_out_asides(views: &mut [RowView], first_of_table: usize, form: &Form) {
    let has_clue = |text: &str| match form {
        Form::ClueAfter(ClueAfter::Text(mark)) => text.contains(mark.as_str()),
        _ => split_clue(text).is_some_and(|(lead, _)| !["Directions", "Instructions"].contains(&lead)),
    };
    let is_remark = |view: &RowView| {
        let is_quotation = view.row.is_line && view.row.cells[0].text.starts_with("> ");
        is_quotation || view.open_text().is_some_and(|text| is_sentence(text) && !has_clue(text))
    };
    // If many lines are sentences, then those are the entries.
    let has_few_remarks = 3 * views.iter().filter(|view| is_remark(view)).count() <= views.len();
    for (at, view) in views.iter_mut().enumerate().filter(|(_, view)| view.role.is_none()) {
        let is_in_table = at >= first_of_table && !view.row.is_line;
        if view.text.is_some_and(is_address) {
            view.role = Some(Role::LeftOut(Why::Address));
        } else if !view.is_item && view.row.texts().all(|text| is_blank_to_fill(text) && has_letters(text)) {
            view.role = Some(Role::LeftOut(Why::Blank));
        } else if is_remark(view) && !is_in_table && has_few_remarks {
            view.role = Some(Role::LeftOut(Why::Remark));
        }
    }
}

/// Beside a ruled table, a capitalised phrase is its heading, or else a greeting or a signature.
fn around_tables(views: &mut [RowView]) {
    for at in 0..views.len() {
        let view = &views[at];
        let Some(text) = view.open_text().filter(|_| view.row.is_line) else { continue };
        if view.shape() == RowShape::Plain && !is_lower_case(text) && word_count(text) > 1 {
            let heads_table = views[at + 1..].first().is_some_and(|next| !next.row.is_line);
            let heads_words =
                views[at + 1..].first().is_some_and(|next| next.is_item || is_lower_case(next.first_text()));
            views[at].role =
                Some(if heads_table || heads_words { Role::Heading } else { Role::LeftOut(Why::NotListed) });
        }
    }
}

/// Under a header, only a row with one cell can be a heading: a label, or text where no word belongs.
fn among_table_rows(body: &mut [RowView], reading: &Reading) {
    let first_column = reading.columns.values().next().map(|column| column.role);
    for view in body.iter_mut().filter(|view| view.role.is_none()) {
        let is_total = view.first_text().eq_ignore_ascii_case("total") && view.is_wide();
        if is_total && !view.row.texts().skip(1).any(has_letters) {
            view.role = Some(Role::LeftOut(Why::Total));
        } else if let Some(text) = view.open_text().filter(|text| has_letters(text)) {
            let is_out_of_place = match first_column {
                Some(Role::Heading) => view.row.is_line,
                Some(Role::LeftOut(_)) => !is_lower_case(text),
                _ => false,
            };
            let is_a_label = is_label(text) && !text.contains(',') && first_column != Some(Role::Heading);
            if is_a_label || is_out_of_place {
                view.role = Some(Role::Heading);
            } else if view.row.is_line && first_column != Some(Role::Words) {
                view.role = Some(Role::LeftOut(Why::NotListed));
            }
        }
    }
}

fn among_lines(views: &mut [RowView]) {
    let mut kept = still_in(views);
    for section in kept.chunk_by_mut(|_, next| !next.is_heading()) {
        among_items(section);
    }
    let mut kept = still_in(views);
    let has_capitalised_blocks = kept.array_windows().filter(|[view, next]| leads_lower_case(view, next)).count() > 1;
    // Work from the bottom up, since a title is recognised by the heading below it.
    for at in (0..kept.len()).rev() {
        let [view, next, rest @ ..] = &kept[at..] else { continue };
        let is_heading = says_so(view, next, at == 0)
            || (has_capitalised_blocks && leads_lower_case(view, next))
            || stands_out(view, next, rest.first().map(|second| &**second))
            || (at == 0 && is_title(view, next));
        if is_heading && view.role.is_none() && !view.is_item {
            kept[at].role = Some(Role::Heading);
        }
    }
}

/// The rows that are neither left out nor clues. One that is left out counts as a gap.
fn still_in<'a, 'b>(views: &'b mut [RowView<'a>]) -> Vec<&'b mut RowView<'a>> {
    let mut is_after_aside = false;
    for view in views.iter_mut() {
        view.after_gap |= mem::replace(&mut is_after_aside, view.is_left_out());
    }
    views.iter_mut().filter(|view| !view.is_left_out() && view.role != Some(Role::Clues)).collect()
}

/// In a section that is mostly bulleted or numbered, an unmarked line is not a word. It is a heading if it opens the
/// file or a new run of items.
fn among_items(section: &mut [&mut RowView]) {
    let items = section.iter().filter(|view| view.is_item && view.text.is_some()).count();
    if items <= section.iter().filter(|view| view.open_text().is_some()).count().max(1) {
        return;
    }
    let first_item = section.iter().position(|view| view.is_item).unwrap_or(0);
    let is_headed = section[0].is_heading();
    for at in 0..section.len() {
        let view = &section[at];
        let Some(text) = view.open_text() else { continue };
        let is_short = word_count(text) <= 4 && view.shape() == RowShape::Plain;
        let opens_run =
            section.get(at + 1).is_some_and(|next| next.is_item) && (view.after_gap || !is_lower_case(text));
        let is_heading = is_label(text) || (at < first_item && !is_headed) || (opens_run && is_short);
        section[at].role = Some(if is_heading { Role::Heading } else { Role::LeftOut(Why::NotListed) });
    }
}

/// Whether a row's wording makes it a heading: "Week 3", or "Spelling words" at the top or above a lower-case word.
fn says_so(view: &RowView, next: &RowView, is_first: bool) -> bool {
    let text = bare(view.first_text());
    match view.shape() {
        RowShape::Separated => view.row.texts().flat_map(fields).all(is_label),
        RowShape::WithClue => next.shape() != RowShape::WithClue && is_label(text) && !text.contains(','),
        _ if is_label(text) => true,
        _ => !is_lower_case(text) && names_a_list(text) && (is_first || is_lower_case(next.first_text())),
    }
}

/// Whether a capitalised line follows a gap and leads a lower-case one, as "Birds" does above "robin".
fn leads_lower_case(view: &RowView, next: &RowView) -> bool {
    let opens_block = view.after_gap && !next.after_gap && view.shape() == RowShape::Plain;
    opens_block && !is_lower_case(view.first_text()) && is_lower_case(next.first_text())
}

/// Whether a capitalised line opens a block of another shape, or is a phrase set apart from the block below it.
fn stands_out(view: &RowView, next: &RowView, second: Option<&RowView>) -> bool {
    if !view.after_gap || view.shape() != RowShape::Plain || is_lower_case(view.first_text()) {
        return false;
    }
    let (is_phrase, is_apart) = (word_count(view.first_text()) > 1, next.after_gap);
    let second = second.filter(|second| !second.after_gap);
    match next.shape() {
        RowShape::Item => true,
        // One comma among plain lines may be an entry's own.
        RowShape::Separated => is_apart || second.is_none_or(|second| second.shape() != RowShape::Plain),
        RowShape::WithClue => is_phrase || is_apart,
        RowShape::Plain => is_phrase && is_apart && second.is_some(),
        RowShape::Heading => false,
    }
}

/// A first line may hold a comma, a colon or a dash and still be the title: "Year 4, week 3".
fn is_title(view: &RowView, next: &RowView) -> bool {
    let is_set_off = match (view.shape(), next.shape()) {
        (RowShape::Plain, below) => below == RowShape::Heading,
        (RowShape::Separated, RowShape::Heading) => next.after_gap && is_label(&view.row.joined()),
        (own, below) => own != below && next.after_gap,
    };
    is_set_off && !is_lower_case(view.first_text())
}

/// "Week 3: cat, dog" is a heading and its words. "Pets: cat, dog" could as well be a word and its clue.
fn headed_lists(views: &mut [RowView]) {
    for view in views {
        let parts = view.open_text().and_then(|text| text.split_once(':'));
        if parts.is_some_and(|(label, list)| is_label(label) || (names_a_list(label) && is_list(list))) {
            view.role = Some(Role::HeadedWords);
        }
    }
}

/// Warns that a first line may be a title or a header, if it is "word", is set apart, or is one of few with a capital.
fn note_on_first_line(views: &[RowView]) -> Option<String> {
    let kept: Vec<_> = views.iter().filter(|view| view.role.is_none()).take(SAMPLE).collect();
    let [first, rest @ ..] = &kept[..] else { return None };
    let ([second, third, ..], text) = (rest, first.open_text()?) else { return None };
    let has_rare_capital = 5 * rest.iter().filter(|view| !is_lower_case(view.first_text())).count() <= rest.len();
    let stands_out = (second.after_gap && !third.after_gap) || has_rare_capital;
    let is_like_a_title = text.starts_with(char::is_uppercase) && text.len() > 1 && split_clue(text).is_none();
    let remedy = "--header leaves it out, and # before it would make it the title.";
    ((is_like_a_title && stands_out) || is_the_name_word(text))
        .then(|| format!("{} was read as part of the list. {remedy}", quoted(text)))
}
