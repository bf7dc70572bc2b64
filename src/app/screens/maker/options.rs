//! The options of a puzzle that is being made.

use super::source::{Part, Source};
use crate::{
    app::{
        choices::{about_level, cycled, next_of, on_or_off, stepped},
        parts::Row,
    },
    config::{Draft, Settings},
    search::{Options, Recipe, SIDES, Secret, Shape, Size},
    text::one_line,
    words::{Language, Lettering, WordList},
};

const SHAPES: [&str; 5] = ["rectangle", "circle", "diamond", "heart", "star"];
/// One step below this is "auto".
const SMALLEST: usize = 5;

#[derive(Clone, Copy)]
pub(crate) enum Field {
    Source(Part),
    Title,
    Level,
    Size,
    Shape,
    Clues,
    Message,
    Secret,
    Language,
    Clear,
}

pub(super) fn rows(draft: &Draft, source: Option<&Source>) -> Vec<Row<Field>> {
    let shape = if draft.shape.is_empty() { SHAPES[0] } else { &draft.shape };
    let mut rows = source.map(|source| source.rows(Field::Source)).unwrap_or_default();
    rows.extend([
        Row::text(Field::Title, "Title", &one_line(&draft.title)).about("Printed at the top of the sheet."),
        Row::choice(Field::Level, "Level", draft.level.to_string()).about(about_level(draft.level)),
        Row::choice(Field::Size, "Size", draft.size.to_string())
            .about("Letters a side. Auto takes the smallest that hides the words well."),
        Row::choice(Field::Shape, "Shape", one_line(shape)).about("The outline of the grid."),
        Row::choice(Field::Clues, "Clues", on_or_off(draft.clues))
            .about("Lists clues in place of the words. A word with none gets its meaning."),
        Row::text(Field::Message, "Message", &one_line(&draft.message))
            .about("Spelt by the first letters that no word uses."),
        Row::choice(Field::Secret, "Secret", draft.secret.to_string())
            .about("How many words are hidden without being listed."),
        Row::choice(Field::Language, "Language", draft.language.name())
            .about("Sets the capitals, the filler and the labels of the sheet."),
        Row::new(Field::Clear, "Clear", "").about("Clears the words and the options, to start afresh."),
    ]);
    rows
}

/// `working` is the size that the preview has, or one that it would fit.
pub(super) fn step(draft: &mut Draft, field: Field, by: isize, working: Option<Size>, word_count: usize) {
    match field {
        Field::Level => draft.level = cycled(draft.level, by),
        Field::Shape => draft.shape = next_of(&SHAPES, &draft.shape.as_str(), by).to_owned(),
        Field::Language => draft.language = next_of(&Language::known(), &draft.language, by),
        Field::Clues => draft.clues = !draft.clues,
        Field::Secret => draft.secret = Secret(stepped(draft.secret.0, by, 0..=word_count)),
        Field::Size => {
            let working = if let Some(Size::Fixed { width, .. }) = working { width } else { SMALLEST };
            let side = match draft.size {
                Size::Fixed { width, .. } if by > 0 => (width + 1).max(working),
                Size::Fixed { width, .. } => width - 1,
                Size::Auto => working.saturating_add_signed(by).max(SMALLEST),
            };
            draft.size = if side < SMALLEST { Size::Auto } else { Size::square(side.min(*SIDES.end())) };
        }
        Field::Source(_) | Field::Title | Field::Message | Field::Clear => {}
    }
}

/// How to make the draft's puzzle, and how many words it has. `None` if it has none.
pub(super) fn recipe(draft: &Draft, settings: &Settings) -> Option<(Recipe, usize)> {
    let options = Options {
        size: draft.size,
        level: draft.level,
        directions: Vec::new(),
        pick: None,
        lettering: Lettering { language: draft.language, ..settings.search.lettering() },
        secret: draft.secret,
        message: Some(one_line(&draft.message)).filter(|message| message.contains(char::is_alphanumeric)),
        ..settings.search_options(Shape::named(&draft.shape).unwrap_or_default())
    };
    let list = WordList::typed(&draft.text, options.lettering).ok()?;
    let count = list.entries().len();
    let mut recipe = Recipe::of_list(list, options);
    recipe.clues = draft.clues;
    if !draft.title.trim().is_empty() {
        recipe.retitle(&one_line(&draft.title), false);
    }
    Some((recipe, count))
}
