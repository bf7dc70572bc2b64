//! What part each line of a word list plays, judged beside its neighbours.

use super::line::{bare, fields, is_label, names_a_list, split_clue, without_marker, word_count};
use crate::text::{MOST_ENTRIES, ReadError, is_wrapper};

/// A line with something on it.
pub(super) struct Line<'a> {
    pub(super) number: usize,
    /// Without its marker.
    pub(super) text: &'a str,
    pub(super) form: Form,
    pub(super) after_gap: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Heading,
    /// Numbered or bulleted.
    Marked,
    WithClue,
    Separated,
    Plain,
}

impl Line<'_> {
    pub(super) fn is_lower_case(&self) -> bool {
        bare(self.text).starts_with(char::is_lowercase)
    }
}

/// The text with tabs between its columns, if spaces lay it out in columns.
pub(super) fn with_tabs(text: &str) -> Option<String> {
    fn columns<'a>(line: &'a str, gap: &'a str) -> impl Iterator<Item = &'a str> {
        line.split(gap).map(str::trim).filter(|column| !column.is_empty())
    }
    let is_laid_out = |line: &&str| {
        let is_cell = |column: &str| column.ends_with(char::is_alphabetic);
        !line.contains('\t')
            && split_clue(line).is_none()
            && columns(line, "   ").filter(|text| is_cell(text)).count() > 1
    };
    let laid_out = text.lines().filter(is_laid_out).count();
    let filled = text.lines().filter(|line| line.contains(char::is_alphanumeric)).count();
    (laid_out >= filled.div_ceil(2).max(filled.min(2)))
        .then(|| text.lines().map(|line| Vec::from_iter(columns(line, "  ")).join("\t") + "\n").collect())
}

/// The lines that hold something, each in the form that it shows by itself.
pub(super) fn lines(text: &str) -> Result<Vec<Line<'_>>, ReadError> {
    let filled = || text.lines().map(str::trim).filter(|line| line.contains(char::is_alphanumeric));
    let count = filled().count();
    if count > 2 * MOST_ENTRIES {
        return Err(ReadError::TooManyEntries);
    }
    let weakly_marked = filled().filter(|line| without_marker(line, true) != without_marker(line, false));
    let markers = Vec::from_iter(weakly_marked.filter_map(|line| line.split([' ', '\t', '.']).next()));
    let weak = (markers.len() >= count / 2 && counts_up(&markers)) || filled().any(|line| line.starts_with("o\t"));

    let mut lines: Vec<Line> = Vec::with_capacity(count);
    let mut after_gap = true;
    for (index, whole) in text.lines().map(str::trim).enumerate() {
        if !whole.contains(char::is_alphanumeric) || is_wrapper(whole) {
            let is_underline = whole.len() >= 3 && whole.chars().all(|c| c == '=' || c == '-');
            if let Some(line) = lines.last_mut().filter(|line| is_underline && !after_gap && line.after_gap) {
                line.form = Form::Heading;
            }
            after_gap = true;
            continue;
        }
        let mut text = whole;
        for _ in 0..2 {
            // Twice, for "- [ ] cat" and "1. • cat".
            text = without_marker(text, weak && text == whole).unwrap_or(text);
        }
        lines.push(Line { number: index + 1, text, form: form_of(text, text != whole), after_gap });
        after_gap = false;
    }
    Ok(lines)
}

/// Tells numbering from the starts of "3 pigs, 7 dwarfs" and "J. K. Rowling, C. S. Lewis".
fn counts_up(markers: &[&str]) -> bool {
    markers.array_windows().any(|&[first, second]| match (first.parse::<u32>(), second.parse::<u32>()) {
        (Ok(first), Ok(second)) => first + 1 == second,
        _ => matches!((first, second), ("a", "b") | ("A", "B") | ("i", "ii") | ("I", "II") | ("o", "o")),
    })
}

fn form_of(text: &str, is_marked: bool) -> Form {
    let ends_in_colon = text.trim_end_matches(['*', '_', ' ', ',', ';', '"']).ends_with([':', '：']);
    if text.starts_with('#') || (!is_marked && ends_in_colon && !text.contains(": ")) {
        Form::Heading
    } else if is_marked {
        Form::Marked
    } else if split_clue(text).is_some() {
        Form::WithClue
    } else if fields(text).nth(1).is_some() {
        Form::Separated
    } else {
        Form::Plain
    }
}

/// Takes out what a worksheet has around its words: blanks for a name, instructions and a column's header.
pub(super) fn take_asides<'a>(lines: &mut Vec<Line<'a>>) -> Vec<&'a str> {
    // Where sentences are many, they are the entries.
    let has_few_sentences = 3 * lines.iter().filter(|line| is_instruction(line)).count() <= lines.len();
    let (mut asides, mut after_aside, first) = (Vec::new(), false, lines.first().map(|line| line.number));
    lines.retain_mut(|line| {
        let is_header = Some(line.number) == first && ["Word", "Words"].contains(&bare(line.text));
        let is_aside = line.form != Form::Marked
            && (is_header || is_blank_to_fill(line.text) || (has_few_sentences && is_instruction(line)));
        line.after_gap |= std::mem::replace(&mut after_aside, is_aside);
        asides.extend(is_aside.then_some(line.text));
        !is_aside
    });
    asides
}

fn is_blank_to_fill(text: &str) -> bool {
    const LABELS: [&str; 6] = ["name", "date", "class", "period", "teacher", "score"];
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    [":", "__", "...", "…"].iter().any(|blank| text.contains(blank))
        && words.all(|word| LABELS.iter().any(|label| label.eq_ignore_ascii_case(word)))
}

fn is_instruction(line: &Line) -> bool {
    let is_sentence = !line.is_lower_case()
        && line.text.ends_with(['.', '!', '?'])
        && !line.text.contains('\t')
        && fields(line.text).any(|part| word_count(part) >= 4);
    match line.form {
        Form::Plain | Form::Separated => is_sentence,
        Form::WithClue => {
            is_sentence && ["Directions:", "Instructions:"].iter().any(|lead| line.text.starts_with(lead))
        }
        Form::Heading | Form::Marked => false,
    }
}

/// Finds the headings that no mark shows, by what they say or by how they stand out from the lines below.
pub(super) fn find_headings(lines: &mut [Line]) {
    let has_capitalised_blocks = lines.array_windows().filter(|[line, next]| leads_lower_case(line, next)).count() > 1;
    let first_marked = lines.iter().position(|line| line.form == Form::Marked).unwrap_or(0);
    let is_mostly_marked = 2 * lines.iter().filter(|line| line.form == Form::Marked).count() > lines.len();
    // From the bottom up, since a title is told by the heading below it.
    for index in (0..lines.len()).rev() {
        let [line, below @ ..] = &lines[index..] else { continue };
        let Some(next) = below.first().filter(|_| !matches!(line.form, Form::Heading | Form::Marked)) else { continue };
        if is_named_heading(line, next, index == 0)
            || (is_mostly_marked && index < first_marked && !line.is_lower_case())
            || (has_capitalised_blocks && leads_lower_case(line, next))
            || (line.form == Form::Plain && stands_out(line, below))
            || (index == 0 && is_title(line, next))
        {
            lines[index].form = Form::Heading;
        }
    }
}

/// "Week 3", or "Spelling words" at the top.
fn is_named_heading(line: &Line, next: &Line, is_first: bool) -> bool {
    let text = bare(line.text);
    match line.form {
        Form::Separated => fields(text).all(is_label),
        Form::WithClue => next.form != Form::WithClue && is_label(text) && !text.contains(','),
        _ => is_label(text) || (is_first && !line.is_lower_case() && names_a_list(text)),
    }
}

/// "Birds", after a gap and above "robin".
fn leads_lower_case(line: &Line, next: &Line) -> bool {
    line.form == Form::Plain && line.after_gap && !line.is_lower_case() && next.is_lower_case() && !next.after_gap
}

/// A plain line above lines of another form, or a phrase set apart from the block below it.
fn stands_out(line: &Line, below: &[Line]) -> bool {
    let (is_phrase, opens_block) = (word_count(line.text) > 1, line.after_gap && !line.is_lower_case());
    let second = below.get(1).filter(|second| !second.after_gap);
    match below[0].form {
        Form::Marked => line.after_gap || !line.is_lower_case(),
        // One comma among plain lines is an entry's own: "Martin Luther King, Jr."
        Form::Separated => {
            opens_block && (below[0].after_gap || second.is_none_or(|second| second.form != Form::Plain))
        }
        Form::WithClue => opens_block && (is_phrase || below[0].after_gap),
        Form::Plain => opens_block && is_phrase && below[0].after_gap && second.is_some(),
        Form::Heading => false,
    }
}

/// A first line may hold a comma, a colon or a dash and still be the title: "Year 4, week 3".
fn is_title(line: &Line, next: &Line) -> bool {
    !line.is_lower_case()
        && match (line.form, next.form) {
            (Form::Plain, below) => below == Form::Heading,
            (Form::Separated, Form::Heading) => next.after_gap && is_label(bare(line.text)),
            (form, below) => form != below && (next.after_gap || below == Form::Marked),
        }
}
