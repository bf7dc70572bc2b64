//! The options of a puzzle that is being made.

use super::source::{Part, Source};
use crate::{
    app::parts::Row,
    config::Draft,
    search::choices::{self, SpecChoice},
    text::one_line,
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
