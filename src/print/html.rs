//! Writes puzzles as one web page to play in a browser.
//!
//! Every letter and label is in the HTML, so the page is still a plain sheet where scripts cannot run. The script and
//! the styles are in `assets/page`, and the security policy allows those two and nothing else.

use std::{
    collections::{BTreeSet, HashSet},
    fmt::{self, Write},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use html_escape::encode_quoted_attribute as escaped;
use sha2::{Digest, Sha256};

use super::{Design, grid, instructions, list_case::ListCase, style::SheetStyle, svg};
use crate::{
    puzzle::{Cell, Direction, Place, Puzzle},
    words::{Entry, Listing, PlayLabels},
};

const SCRIPT: &str = include_str!("../../assets/page/play.js");
const STYLES: &str = include_str!("../../assets/page/play.css");

pub(super) fn document(design: &Design, puzzles: &[Puzzle]) -> String {
    let mut html = String::new();
    // Writing to a string cannot fail.
    _ = write_document(&mut html, design, puzzles);
    html
}

fn write_document(html: &mut String, design: &Design, puzzles: &[Puzzle]) -> fmt::Result {
    let language = puzzles.first().map(Puzzle::language).unwrap_or_default();
    // The policy allows no `style` attribute, so each size of grid has a class.
    let sizes: BTreeSet<_> = puzzles.iter().map(|puzzle| (puzzle.width(), puzzle.height())).collect();
    let class = |(width, height)| format!(".size-{width}x{height} {{ --columns: {width}; --rows: {height}; }}\n");
    let styles = STYLES.to_owned() + &sizes.into_iter().map(class).collect::<String>();
    let (tag, title) = (language.labels_tag(), escaped(design.title_of(puzzles)));
    let class = if design.is_large_print() { r#" class="large-print""# } else { "" };
    let (styles_hash, script_hash) = (hash(&styles), hash(SCRIPT));
    write!(
        html,
        r#"<!DOCTYPE html>
<html lang="{tag}"{class}>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-{styles_hash}'; script-src 'sha256-{script_hash}'; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{styles}</style>
<main>
<p class="no-script" dir="auto">{}</p>
<select hidden aria-label="{}">"#,
        language.play_labels().no_script,
        language.labels().puzzle
    )?;
    for (number, puzzle) in (1..).zip(puzzles) {
        let level =
            design.level_of(number).map(|level| format!(" · {}", language.play_labels().levels[level as usize]));
        write!(html, "<option>{number}. {}{}</option>", escaped(title_of(puzzle)), level.unwrap_or_default())?;
    }
    writeln!(html, "</select>")?;
    for (number, puzzle) in (1..).zip(puzzles) {
        let list_case = ListCase::of(puzzle, design.style);
        let (has_answers, has_next) = (design.settings.answers, number < puzzles.len());
        PuzzleSection { puzzle, style: design.style, list_case, has_answers, has_next }.write(html)?;
    }
    writeln!(html, "</main>\n<script>{SCRIPT}</script>\n</html>")
}

fn hash(text: &str) -> String {
    BASE64_STANDARD.encode(Sha256::digest(text))
}

fn title_of(puzzle: &Puzzle) -> &str {
    puzzle.title.as_deref().unwrap_or(&puzzle.language().labels().title)
}

struct PuzzleSection<'a> {
    puzzle: &'a Puzzle,
    style: SheetStyle,
    list_case: ListCase,
    has_answers: bool,
    has_next: bool,
}

impl PuzzleSection<'_> {
    fn write(&self, html: &mut String) -> fmt::Result {
        let (puzzle, language) = (self.puzzle, self.puzzle.language());
        let (labels, PlayLabels { found, miss, elsewhere, hint, row, column, .. }) =
            (language.labels(), language.play_labels());
        let (width, height) = (puzzle.width(), puzzle.height());
        let direction = if puzzle.is_right_to_left() { "rtl" } else { "ltr" };
        // Progress is stored under this, so another puzzle in a file of the same name starts afresh.
        let key = &hash(&puzzle.to_json())[..16];
        // This variation selector keeps a tablet from drawing the arrows as emoji.
        let as_text = |task: String, arrow| task.replace(arrow, &format!("{arrow}\u{fe0e}"));
        let task = puzzle.directions().map(Direction::arrow).fold(instructions::words(puzzle), as_text);
        writeln!(
            html,
            r#"<section class="size-{width}x{height}" lang="{}" dir="{direction}" data-key="{key}" data-found="{found}" data-miss="{miss}" data-elsewhere="{elsewhere}" data-hint="{hint}" data-row="{row}" data-column="{column}">
<header><h1 dir="auto">{}</h1>
<p class="pupil"><span>{}</span><span>{}</span></p>
<p class="task" dir="auto">{task}</p></header>"#,
            language.labels_tag(),
            escaped(title_of(puzzle)),
            labels.name,
            labels.date,
        )?;
        self.write_board(html)?;
        writeln!(html, r#"<div class="panel">"#)?;
        self.write_controls(html)?;
        self.write_list(html)?;
        if let Some(message) = &puzzle.message {
            let (task, message) = (instructions::message(puzzle), escaped(&**message));
            writeln!(html, r#"<p class="message" dir="auto">{task} <b translate="no"><bdi>{message}</bdi></b></p>"#)?;
        }
        writeln!(html, "</div>\n</section>")
    }

    /// Writes the grid as a table with an SVG layer. The SVG's unit is a cell, and it includes the quarter-cell margin
    /// that the styles leave around the table.
    fn write_board(&self, html: &mut String) -> fmt::Result {
        let puzzle = self.puzzle;
        let (width, height) = (puzzle.width(), puzzle.height());
        let class = if puzzle.message.is_some() { "board has-message" } else { "board" };
        write!(html, r#"<div class="{class}"><svg aria-hidden="true" viewBox="-.25 -.25 {width}.5 {height}.5">"#)?;
        html.push_str(r#"<path class="frame" d=""#);
        svg::write_path(html, &grid::border_path(puzzle, (0.0, 0.0), 1.0))?;
        writeln!(html, r#""/><g class="strokes"/><g class="selection"/></svg>"#)?;
        // The table always runs left to right, since a right-to-left puzzle is stored as it is seen.
        write!(
            html,
            r#"<table role="grid" translate="no" dir="ltr" aria-label="{}">"#,
            puzzle.language().labels().puzzle
        )?;
        let message_cells: HashSet<Cell> = puzzle.message_cells().into_iter().collect();
        for row in 0..height {
            // End tags may be left out, and would double the size of a large grid.
            html.push_str("<tr>");
            for cell in (0..width).map(|column| Cell { row, column }) {
                html.push_str(if message_cells.contains(&cell) { r#"<td class="spells">"# } else { "<td>" });
                html.push_str(&escaped(&self.style.cased(puzzle.at(cell).unwrap_or_default(), puzzle.language())));
            }
        }
        writeln!(html, "</table></div>")
    }

    fn write_controls(&self, html: &mut String) -> fmt::Result {
        let language = self.puzzle.language();
        let labels = language.play_labels();
        let PlayLabels { how, keys, hint, done, time, hints, unaided, shown, .. } = labels;
        let asking = |class: &str, label: &str, question: &str| {
            format!(r#"<button class="{class}" data-question="{question}">{label}</button>"#)
        };
        let again = asking("again", &labels.again, &labels.ask_again);
        let (mut answers, mut were_shown, mut next) = (String::new(), String::new(), String::new());
        if self.has_answers {
            answers = asking("answers", &language.labels().answers, &labels.ask_answers);
            were_shown = format!(r#"<p class="shown">{shown}</p>"#);
        }
        if self.has_next {
            next = format!(r#"<button class="next">{}</button>"#, labels.next);
        }
        writeln!(
            html,
            r#"<p class="controls play"><span class="count" dir="ltr"></span><button class="hint">{hint}</button>{answers}{again}</p>
<p class="status play" role="status" dir="auto">{how} <span class="keys">{keys}</span></p>
<div class="finish play" tabindex="-1" dir="auto"><p class="stars" aria-hidden="true"></p><h2>{done}</h2>
<p class="time">{time}: <b></b></p><p class="unaided">{unaided}</p><p class="hints">{hints}: <b></b></p>{were_shown}
<p class="buttons">{again}{next}</p></div>"#
        )
    }

    fn write_list(&self, html: &mut String) -> fmt::Result {
        let class = match self.puzzle.listing {
            _ if self.puzzle.shows_clues() => "clues",
            Listing::Both => "pairs",
            _ => "words",
        };
        writeln!(html, r#"<ol class="{class}" translate="no" aria-label="{}">"#, self.puzzle.language().labels().find)?;
        for word in self.puzzle.list_order() {
            self.write_item(html, &self.puzzle.entries[word], self.puzzle.places[word])?;
        }
        writeln!(html, "</ol>")
    }

    fn write_item(&self, html: &mut String, entry: &Entry, place: Place) -> fmt::Result {
        let label = |listing: Listing| escaped(&self.list_case.label(entry, listing)).into_owned();
        let word = label(Listing::Words);
        let prompt = if entry.is_secret { word.clone() } else { label(self.puzzle.listing) };
        let (Cell { row, column }, Cell { row: last_row, column: last_column }) = (place.start, place.end());
        let class = match (entry.is_secret, self.puzzle.shows_clues() && entry.clue.is_none()) {
            (true, _) => r#" class="secret""#,
            (false, true) => r#" class="plain""#,
            (false, false) => "",
        };
        write!(html, r#"<li{class} data-place="{row} {column} {last_row} {last_column}" data-word="{word}">"#)?;
        write!(html, r#"<bdi class="prompt">{prompt}</bdi>"#)?;
        if self.puzzle.shows_clues() && prompt != word {
            write!(html, r#" <b class="solution"><bdi>{word}</bdi></b>"#)?;
        }
        let found = &self.puzzle.language().play_labels().found;
        writeln!(html, r#"<span class="tick" role="img" aria-label="{found}">✓</span></li>"#)
    }
}
