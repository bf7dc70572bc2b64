//! What must hold for any text at all.

use proptest::{prelude::*, sample::select};

use super::*;

/// Each `w` becomes a word that is nowhere else in the file.
const PARTS: &[&str] = &[
    "w", "w", "w", "W", "\n", "\n", "\n", "\n\n", ",", ", ", "\t", ";", ": ", " - ", " ", "- ", "1. ", "# ", "\"", "|",
    "Word", "Clue", "Week 1", "Name: __", " (w)", "/", "W w w w.", "total", "7",
];

fn any_text() -> impl Strategy<Value = String> {
    prop::collection::vec(select(PARTS), 0..40).prop_map(|parts| {
        let unique = |(at, letter): (usize, char)| match letter {
            'w' | 'W' => {
                format!("{letter}z{}{}z", char::from(b'a' + (at / 20) as u8), char::from(b'a' + (at % 20) as u8))
            }
            other => other.to_string(),
        };
        let text = parts.concat().replace("Word", "\u{1}").replace("Week", "\u{2}");
        text.chars().enumerate().map(unique).collect::<String>().replace('\u{1}', "Word").replace('\u{2}', "Week")
    })
}

proptest! {
    #![proptest_config(crate::tests::seeded_cases(6000))]

    #[test]
    fn nothing_in_a_file_goes_missing(text in any_text()) {
        let outline = match ListFile::read(text.as_bytes(), &Choices::default()) {
            Err(ReadError::Line { cause, .. }) if cause.contains("quote") && text.contains('"') => return Ok(()),
            file => file.unwrap().outline().unwrap(),
        };
        let mut accounted: Vec<_> = outline.items().flat_map(|item| [Some(item.text.clone()), item.clue.clone()]).flatten().collect();
        for (sheet, own) in outline.document.sheets.iter().enumerate() {
            for (row, cell) in own.rows.iter().enumerate().flat_map(|(row, own)| own.cells.iter().map(move |cell| (row, cell))) {
                match outline.fates[&CellAddress { sheet, row, column: cell.column }] {
                    // These must be among the entries, but for the heading in "Week 1: cat, dog".
                    Fate::Words if cell.text.contains("Week") => accounted.extend(cell.text.split(':').next().map(str::to_owned)),
                    Fate::Words | Fate::Clue => {}
                    Fate::LeftOut(Why::Numbering) if cell.text.contains('z') => {
                        prop_assert!(outline.notes.iter().any(|note| note.starts_with("Left out")), "{text:?}");
                        accounted.push(cell.text.to_string());
                    }
                    Fate::Heading | Fate::Title | Fate::LeftOut(_) => accounted.push(cell.text.to_string()),
                }
            }
        }
        let accounted = accounted.join(" ");
        for (at, _) in text.match_indices(['w', 'W']).filter(|&(at, _)| text[at + 1..].starts_with('z')) {
            prop_assert!(accounted.contains(&text[at..at + 5]), "{} of {text:?}", &text[at..at + 5]);
        }
    }

    #[test]
    fn what_is_written_for_the_screen_is_read_back_the_same(pairs in prop::collection::vec((any_text(), prop::option::of(any_text())), 1..4)) {
        let json: Vec<_> = pairs.iter().map(|(word, clue)| serde_json::json!({ "word": word, "clue": clue })).collect();
        let whole = Choices { form: Some(Form::Whole), clue_column: "clue".parse().ok(), ..Choices::default() };
        let outline = ListFile::read(serde_json::to_string(&json).unwrap().as_bytes(), &whole).and_then(|file| file.outline());
        let outline = outline.unwrap_or_default();
        let entries = |outline: &crate::lists::Outline| outline.items().map(|item| (item.text.clone(), item.clue.clone())).collect::<Vec<_>>();
        prop_assert_eq!(entries(&typed::read("", &typed::written(&outline).join("\n")).unwrap()), entries(&outline));
    }
}
