//! The rows of the maker's Options pane.

use crate::{
    app::{Draft, parts::Row},
    choice::next_of,
    lists::{Outline, Sectioning},
    puzzle::{choices, choices::GridChoice},
    text::one_line,
};

#[derive(Clone, Copy)]
pub(crate) enum MakerField {
    Title,
    Sections,
    Grid(&'static GridChoice),
    Clear,
}

pub(super) fn rows(draft: &Draft, outline: &Outline) -> Vec<Row<MakerField>> {
    let has_sections = outline.sections.len() > 1;
    let about_title = match draft.sections {
        Sectioning::Each | Sectioning::Only(_) if has_sections => "Names the list. A sheet has its section's heading.",
        _ => "Printed at the top of the sheet.",
    };
    let mut rows = vec![Row::text(MakerField::Title, "Title", &one_line(&draft.title)).about(about_title)];
    if has_sections {
        rows.push(sections_row(draft.sections, outline));
    }
    rows.extend(choices::ALL.iter().map(|choice| Row::of(MakerField::Grid(choice), choice, &draft.options)));
    rows.push(Row::new(MakerField::Clear, "Clear", "").about("Clears the words and the options, to start afresh."));
    rows
}

fn sections_row(sections: Sectioning, outline: &Outline) -> Row<MakerField> {
    let (value, about) = match sections {
        Sectioning::Each => ("each".to_owned(), "A sheet for each section. The preview has the one with the cursor."),
        Sectioning::Together => ("together".to_owned(), "One sheet, with the words of all the sections."),
        Sectioning::Only(section) => {
            let mut headings = outline.headings();
            (headings.swap_remove(section.min(headings.len() - 1)), "One sheet, of this section alone.")
        }
    };
    Row::choice(MakerField::Sections, "Sections", value).about(about)
}

pub(super) fn step_sections(draft: &mut Draft, outline: &Outline, by: isize) {
    let alone = (0..outline.sections.len()).map(Sectioning::Only);
    let values: Vec<_> = [Sectioning::Each].into_iter().chain(alone).chain([Sectioning::Together]).collect();
    draft.sections = next_of(&values, &draft.sections, by);
}
