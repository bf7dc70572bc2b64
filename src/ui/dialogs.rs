//! What stands in front of a screen: notes, the help and questions.

use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
};

use super::canvas::{Canvas, cells_of, centred, fitted, padded, wrapped};
use crate::{
    app::{Dialog, Pane, Question, Target},
    config::{Action, Context},
};

const NOTES_WIDTH: u16 = 33;
const HELP_WIDTH: u16 = 66;
const KEYS_WIDTH: u16 = 14;

/// `stage` is the part of the window that the screen took.
pub(super) fn draw(canvas: &mut Canvas, window: Rect, stage: Rect) {
    let body = stage.inner(Margin::new(0, 1));
    match &canvas.app.dialog {
        Some(Dialog::Help) => {
            canvas.target(body, Target::Action(Action::Back));
            help(canvas, if body.height >= 20 { body } else { window.inner(Margin::new(0, 1)) });
        }
        Some(Dialog::Question(question)) => {
            canvas.target(body, Target::Nothing);
            ask(canvas, body, question);
        }
        None => {}
    }
    if !canvas.app.unread_notes().is_empty() {
        notes(canvas, body);
    }
}

/// In a corner, to leave the grid in view; but as wide as a path needs, since a broken one cannot be copied.
fn notes(canvas: &mut Canvas, body: Rect) {
    let (app, base) = (canvas.app, canvas.theme.base);
    let words = app.unread_notes().iter().flat_map(|note| note.split(' '));
    let width =
        cells_of(words.map(|word| word.chars().count() + 4).max().unwrap_or(0)).max(NOTES_WIDTH).min(body.width);
    let paragraphs = app.unread_notes().iter().map(|note| wrapped(note, width.saturating_sub(4), base));
    let lines = Vec::from_iter(paragraphs).join(&Line::default());
    let height = cells_of(lines.len() + 2).min(body.height);
    let panel = Rect::new(body.right() - width, body.bottom() - height, width, height);
    canvas.clear(panel);
    let close =
        app.settings.keys.key(app.context(), Action::Back).map(|key| format!(" · {key} closes")).unwrap_or_default();
    let inside = canvas.panel(panel, &format!("Note{close}"));
    canvas.scrolling_lines(Pane::Notes, panel, padded(inside), lines);
}

fn help(canvas: &mut Canvas, body: Rect) {
    let (app, theme, context) = (canvas.app, canvas.theme, canvas.app.context());
    let width = HELP_WIDTH.min(body.width).saturating_sub(4);
    let rules = match context {
        Context::Pool => {
            "Type words made from the tiles, using each tile once at most. A word scores its length, and a wrong one \
             costs the trial. Hints and the answer key make a game assisted, so it sets no record."
        }
        Context::Search => {
            "Find each word in the grid, and mark its two ends in either order, or drag along it. Hints and the \
             answer key make a game assisted, so it sets no record."
        }
        Context::Menu | Context::Question => {
            "Games are saved after every move, so you can leave at any time and come back."
        }
    };
    let mut lines = wrapped(rules, width, theme.base);
    lines.push(Line::default());
    for binding in app.settings.keys.bindings() {
        let mut keys = Vec::from_iter(binding.keys_in(context).map(|key| key.symbol())).join(", ");
        if !keys.is_empty() {
            let column = KEYS_WIDTH.max(cells_of(keys.chars().count() + 1));
            for mut line in wrapped(binding.purpose, width.saturating_sub(column), theme.base) {
                line.spans.insert(0, Span::styled(fitted(&std::mem::take(&mut keys), column), theme.accent));
                lines.push(line);
            }
        }
    }
    for note in &app.notes {
        lines.push(Line::default());
        lines.extend(wrapped(note, width, theme.faint));
    }
    let panel = centred(body, HELP_WIDTH, lines.len() + 2);
    canvas.clear(panel);
    let inside = canvas.panel(panel, "Help");
    canvas.scrolling_lines(Pane::Dialog, panel, padded(inside), lines);
}

fn ask(canvas: &mut Canvas, body: Rect, question: &Question) {
    let (theme, width) = (canvas.theme, body.width.min(42));
    let mut lines = wrapped(&question.text, width - 4, theme.strong);
    if lines.len() + question.answers.len() + 2 < body.height.into() {
        lines.push(Line::default());
    }
    let panel = centred(body, width, lines.len() + question.answers.len() + 2);
    canvas.clear(panel);
    let inside = padded(canvas.panel(panel, ""));
    for (index, (row, (label, _))) in inside.rows().skip(lines.len()).zip(&question.answers).enumerate() {
        let style = if index == question.selected { theme.cursor } else { theme.base };
        canvas.widget(row, Span::styled(fitted(&format!(" {label}"), row.width), style));
        canvas.target(row, Target::Row(index));
    }
    canvas.lines(inside, lines);
}
