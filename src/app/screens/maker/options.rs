//! The options of a puzzle that is being made.

use super::source::{Part, Source};
use crate::{
    app::parts::Row,
    config::{Draft, Settings},
    job::{Order, Words},
    print::Format,
    search::choices::{self, SpecChoice},
    text::one_line,
    words::Outline,
};

#[derive(Clone, Copy)]
pub(crate) enum Field {
    Source(Part),
    Title,
    Spec(&'static SpecChoice),
    Clear,
}

pub(super) fn rows(draft: &Draft, source: Option<&Source>) -> Vec<Row<Field>> {
    let mut rows = source.map(|source| source.rows(Field::Source)).unwrap_or_default();
    rows.push(Row::text(Field::Title, "Title", &one_line(&draft.title)).about("Printed at the top of the sheet."));
    rows.extend(choices::ALL.iter().map(|choice| Row::of(Field::Spec(choice), choice, &draft.spec)));
    rows.push(Row::new(Field::Clear, "Clear", "").about("Clears the words and the options, to start afresh."));
    rows
}

/// The draft's puzzle, as it would be printed. `None` if its text cannot be read.
pub(super) fn order(draft: &Draft, settings: &Settings, seed: u64) -> Option<Order> {
    let words = Words::List(Outline::typed(&draft.text).ok()?);
    let title = Some(one_line(&draft.title));
    Some(Order { title, spec: draft.spec.clone(), ..Order::new(words, settings, Format::Pdf, seed) })
}
