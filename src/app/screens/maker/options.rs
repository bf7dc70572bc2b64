//! The options of a puzzle that is being made.

use super::source::{Part, Source as File};
use crate::{
    app::parts::Row,
    config::{Draft, Settings},
    search::{
        Recipe, Source,
        choices::{self, SpecChoice},
    },
    text::one_line,
    words::WordList,
};

#[derive(Clone, Copy)]
pub(crate) enum Field {
    Source(Part),
    Title,
    Spec(&'static SpecChoice),
    Clear,
}

pub(super) fn rows(draft: &Draft, source: Option<&File>) -> Vec<Row<Field>> {
    let mut rows = source.map(|source| source.rows(Field::Source)).unwrap_or_default();
    rows.push(Row::text(Field::Title, "Title", &one_line(&draft.title)).about("Printed at the top of the sheet."));
    rows.extend(choices::ALL.iter().map(|choice| Row::of(Field::Spec(choice), choice, &draft.spec)));
    rows.push(Row::new(Field::Clear, "Clear", "").about("Clears the words and the options, to start afresh."));
    rows
}

/// How to make the draft's puzzle, and how many words it has. `None` if it has none.
pub(super) fn recipe(draft: &Draft, settings: &Settings) -> Option<(Recipe, usize)> {
    let list = WordList::typed(&draft.text, draft.spec.lettering()).ok()?;
    let count = list.entries().len();
    let mut recipe = Recipe::new(Source::List(list), &draft.spec, &settings.offensive);
    if !draft.title.trim().is_empty() {
        recipe.retitle(&one_line(&draft.title), false);
    }
    Some((recipe, count))
}
