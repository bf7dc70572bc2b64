//! Draws what stands in front of a screen: the help, questions, menus, forms, the busy notice and notes.

use std::mem;

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::Paragraph,
};
use unicode_width::UnicodeWidthStr;

use super::{
    layout::{centred, inside, to_u16},
    screens::Chrome,
    text::{clipped, fitted, wrapped},
    theme::Theme,
    widgets::{Backdrop, HELP, KeyHint, KeyNames, MenuPanel, MenuRows, Pane, UP_DOWN, panel},
};
use crate::{
    app::{
        Point,
        overlays::{Overlay, Question},
        parts::{Menu, Notes},
    },
    config::Action,
};

const NOTES_WIDTH: u16 = 33;
const HELP_WIDTH: u16 = 66;
const QUESTION_WIDTH: u16 = 42;
const KEYS_WIDTH: u16 = 16;

/// What the footer shows in place of the screen's own key hints.
pub(super) fn hints(overlay: &Overlay) -> &'static [KeyHint] {
    use Action::*;
    const CANCEL: KeyHint = (&[Back], "cancel");
    match overlay {
        Overlay::Busy(..) => &[CANCEL, (&[Quit], "quit")],
        Overlay::Help(_) => &[(UP_DOWN, "scroll"), (&[Back], "close")],
        Overlay::Question(_) => &[(&[Choose], "choose"), (&[Yes], "yes"), (&[No], "no")],
        Overlay::Commands(_) => &[(&[Choose], "or a first letter chooses"), CANCEL],
        Overlay::Files(_) => &[(&[Choose], "open"), (UP_DOWN, "move"), HELP, CANCEL],
        Overlay::Print(_) => &[(&[Choose], "save"), (&[Left, Right], "change"), (UP_DOWN, "move"), HELP, CANCEL],
        Overlay::SaveList(_) => &[(&[Choose], "save"), HELP, CANCEL],
    }
}

/// Draws an overlay, given the `chrome` of whatever is behind it. Returns where the text cursor is, if anywhere.
pub(super) fn draw(
    overlay: &mut Overlay,
    chrome: &Chrome,
    keys: &KeyNames,
    notes: &[String],
    frame: &mut Frame,
    body: Rect,
    theme: &Theme,
) -> Option<Point> {
    match overlay {
        Overlay::Busy(_, notice) => draw_busy(notice, frame, body, theme),
        Overlay::Help(help) => {
            let room = if body.height >= 20 { body } else { frame.area().inner(Margin::new(0, 1)) };
            let lines = help_lines(chrome, keys, notes, HELP_WIDTH.min(room.width) - 4, theme);
            let area = centred(room, HELP_WIDTH, lines.len() + 2);
            frame.render_widget(Backdrop(theme), area);
            frame.render_stateful_widget(Pane::new("Help", lines, theme), area, &mut help.scroll);
        }
        Overlay::Question(question) => draw_question(question, frame, body, theme),
        Overlay::Commands(commands) => return draw_form(&commands.title, &mut commands.menu, frame, body, theme),
        Overlay::Files(picker) => return draw_form(&picker.title(), &mut picker.menu, frame, body, theme),
        Overlay::Print(form) => return draw_form("Print", &mut form.menu, frame, body, theme),
        Overlay::SaveList(form) => return draw_form("Save the list", &mut form.menu, frame, body, theme),
    }
    None
}

/// Returns the text of the help: the rules, the keys that work on this screen, and its notes.
fn help_lines(chrome: &Chrome, keys: &KeyNames, notes: &[String], width: u16, theme: &Theme) -> Vec<Line<'static>> {
    const EVERYWHERE: [Action; 3] = [Action::NewGame, Action::Quit, Action::Suspend];
    let offered = chrome.hints.iter().flat_map(|(actions, _)| *actions);
    let actions: Vec<_> = offered.chain(chrome.more).chain(&EVERYWHERE).collect();
    let mut lines = wrapped(&chrome.about, width, theme.base);
    lines.push(Line::default());
    for (mut names, purpose) in keys.explained(&actions) {
        let column = KEYS_WIDTH.max(to_u16(names.width() + 1));
        for mut line in wrapped(purpose, width.saturating_sub(column), theme.base) {
            line.spans.insert(0, Span::styled(fitted(&mem::take(&mut names), column), theme.accent));
            lines.push(line);
        }
    }
    for note in notes {
        lines.push(Line::default());
        lines.extend(wrapped(note, width, theme.faint));
    }
    lines
}

fn draw_form<K: Clone>(title: &str, menu: &mut Menu<K>, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
    let place = MenuPanel::place(menu, area);
    frame.render_widget(Backdrop(theme), place);
    frame.render_stateful_widget(
        MenuPanel::new(&clipped(title, inside(place).width), theme).focused(true),
        place,
        menu,
    );
    menu.caret()
}

fn draw_busy(notice: &str, frame: &mut Frame, body: Rect, theme: &Theme) {
    let area = centred(body, notice.width() + 6, 3);
    frame.render_widget(Backdrop(theme), area);
    frame.render_widget(Paragraph::new(notice).style(theme.strong).centered().block(panel("", theme)), area);
}

fn draw_question(question: &mut Question, frame: &mut Frame, body: Rect, theme: &Theme) {
    let lines = wrapped(&question.text, QUESTION_WIDTH.min(body.width) - 4, theme.strong);
    let answers = question.answers.rows.len();
    let area = centred(body, QUESTION_WIDTH, lines.len() + answers + 3);
    let [text, list] = Layout::vertical([Constraint::Fill(1), Constraint::Length(to_u16(answers))]).areas(inside(area));
    frame.render_widget(Backdrop(theme), area);
    frame.render_widget(panel("", theme), area);
    frame.render_widget(Paragraph::new(lines), text);
    frame.render_stateful_widget(MenuRows::new(theme), list, &mut question.answers);
}

/// Draws the unread notes in a corner, to leave the grid in view. The box widens to fit a long path, since a wrapped
/// one cannot be copied.
pub(super) fn draw_notes(notes: &mut Notes, keys: &KeyNames, frame: &mut Frame, body: Rect, theme: &Theme) {
    let words = notes.unread().iter().flat_map(|note| note.split(' '));
    let Some(longest) = words.map(|word| word.width()).max() else { return };
    let width = to_u16(longest + 4).max(NOTES_WIDTH).min(body.width);
    let paragraphs = notes.unread().iter().map(|note| wrapped(note, width - 4, theme.base));
    let lines = paragraphs.into_iter().collect::<Vec<_>>().join(&Line::default());
    let height = to_u16(lines.len() + 2).min(body.height);
    let area = Rect::new(body.right() - width, body.bottom() - height, width, height);
    let title = keys.first(Action::Back).map_or("Note".to_owned(), |key| format!("Note · {key} closes"));
    frame.render_widget(Backdrop(theme), area);
    frame.render_stateful_widget(Pane::new(&title, lines, theme), area, &mut notes.scroll);
}
