//! The word search's screen: the grid, with the words beside it.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{
    canvas::{Canvas, cells_of, centred, clipped, fitted, hanging, padded},
    chrome::{self, HELP, HOME, Offer},
    grid::{self, Pitch},
};
use crate::{
    app::{Pane, SearchPlay, Session},
    config::Action,
};

/// The list's panel is squeezed to the first width before the grid has to scroll, and grows to the second.
const LIST_WIDTHS: (u16, u16) = (18, 44);
const USUAL_LIST_WIDTH: u16 = 33;
/// The columns of " ↘ r12 c20".
const PLACE_WIDTH: u16 = 11;

pub(super) struct Arrangement {
    pub(super) stage: Rect,
    pub(super) pitch: Pitch,
    pub(super) grid_width: u16,
    /// Whether messages get a row of their own. Otherwise they are written on the bottom border.
    has_message_row: bool,
}

pub(super) fn arrange(window: Rect, play: &SearchPlay) -> Arrangement {
    let puzzle = &play.game.puzzle;
    let pitch =
        Pitch::for_room(puzzle, (window.width.saturating_sub(USUAL_LIST_WIDTH), window.height.saturating_sub(3)));
    let (width, height) = pitch.panel_size(puzzle);
    let stage = centred(window, (width + 4 + LIST_WIDTHS.1).max(80), (height + 3).max(24));
    // The list takes what the grid leaves, and then the grid's margins too, up to its usual width.
    let beside_grid = stage.width.saturating_sub(width);
    let list_width = beside_grid.saturating_sub(4).max(beside_grid.min(USUAL_LIST_WIDTH));
    // Beside a grid that must scroll anyway, it keeps a share of the window.
    let least = LIST_WIDTHS.0.clamp(stage.width / 4, stage.width / 2).min(USUAL_LIST_WIDTH);
    let grid_width = stage.width - list_width.clamp(least, LIST_WIDTHS.1);
    Arrangement { stage, pitch, grid_width, has_message_row: stage.height != height + 2 || grid_width < width }
}

pub(super) fn draw(canvas: &mut Canvas, window: Rect, session: &Session, play: &SearchPlay) -> Rect {
    const MOVE: Offer = (&[Action::Left, Action::Up, Action::Down, Action::Right], "move");
    let mark: Offer = (&[Action::Mark], if play.anchor.is_some() { "mark end" } else { "mark" });
    let answers: Offer = (&[Action::Answers], if session.shows_key { "hide answers" } else { "answers" });
    let back: Offer = match (play.anchor, session.shows_key) {
        (Some(_), _) => (&[Action::Back], "cancel"),
        (None, true) => (&[Action::Back], "back"),
        (None, false) => HOME,
    };
    let offers = [MOVE, mark, answers, (&[Action::Hint], "hint"), (&[Action::Print], "PDF"), HELP, back];
    let Arrangement { stage, pitch, grid_width, has_message_row } = arrange(window, play);
    let body = chrome::frame(canvas, stage, &session.title(), Some(session), &offers);
    let [panels, _] = Layout::vertical([Constraint::Fill(1), Constraint::Length(has_message_row.into())]).areas(body);
    let [left, right] = Layout::horizontal([Constraint::Length(grid_width), Constraint::Fill(1)]).areas(panels);
    grid::draw(canvas, left, pitch, play, session.shows_key);
    word_list(canvas, right, play, session.shows_key);

    if let Some(message) = play.message() {
        let text = format!(" {} ", clipped(&message.text, body.width - 4));
        let width = cells_of(text.width());
        let place = Rect::new(body.x + (grid_width.saturating_sub(width) / 2).max(1), body.bottom() - 1, width, 1);
        canvas.clear(place);
        canvas.widget(place, Span::styled(text, canvas.theme.tone(message.tone)));
    }
    stage
}

/// Words go in as many columns as it takes to show them all; clues wrap in one.
fn word_list(canvas: &mut Canvas, panel: Rect, play: &SearchPlay, shows_key: bool) {
    let (theme, game) = (canvas.theme, &play.game);
    let inside = canvas.panel(panel, &game.counter());
    let inside = if inside.width >= 20 { padded(inside) } else { inside };
    let label = |word: usize| {
        let entry = &game.puzzle.entries[word];
        let as_clue = play.clues && entry.clue.is_some() && !shows_key && !game.is_found(word);
        if play.clues { format!("{}. {}", word + 1, entry.label(as_clue)) } else { entry.label(false) }
    };
    let labels: Vec<String> = (0..game.word_count()).map(label).collect();
    let widest = cells_of(labels.iter().map(|label| label.width()).max().unwrap_or(0)).min(inside.width);
    // Where the whole place does not fit, the key gives just the direction.
    let place_width = match shows_key {
        true if widest + 2 + PLACE_WIDTH <= inside.width => PLACE_WIDTH,
        true => 2,
        false => 0,
    };
    let text_width = widest.min(inside.width.saturating_sub(2 + place_width)).max(1);
    let column_width = 2 + text_width + place_width + 1;
    let wanted = game.word_count().div_ceil(usize::from(inside.height.max(1)));
    let columns = if play.clues { 1 } else { wanted.min(usize::from((inside.width + 1) / column_width)).max(1) };

    let item = |word: usize| {
        let (tick, style) = match (game.is_found(word), play.hint.is_some_and(|hint| hint.word == word)) {
            (true, _) => (Span::styled("✓ ", theme.good), theme.faint),
            (false, true) => (Span::styled("› ", theme.accent), theme.accent),
            (false, false) => (Span::raw("  "), if shows_key { theme.revealed(word) } else { theme.base }),
        };
        let place = game.puzzle.places[word];
        let place = format!(" {} r{:<2} c{}", place.direction.arrow(), place.row(), place.column());
        let place = String::from_iter(place.chars().take(place_width.into()));
        let lines = hanging(&labels[word], text_width, if play.clues { "   " } else { "" }).into_iter().enumerate();
        lines.map(move |(index, line)| {
            let (tick, place) = if index == 0 { (tick.clone(), place.as_str()) } else { (Span::raw("  "), "") };
            [
                tick,
                Span::styled(fitted(&line, text_width), style),
                Span::styled(fitted(place, place_width + 1), theme.faint),
            ]
        })
    };
    let height = |word: usize| if labels[word].width() <= text_width.into() { 1 } else { item(word).count() };
    let rows = game.word_count().div_ceil(columns);
    let shown = canvas.scrolled(Pane::List, panel, inside.height, (0..rows).map(height).sum());
    // Only what is in view is built: a list can have thousands of words.
    let (mut first_row, mut skipped) = (0, 0);
    while first_row < rows && skipped + height(first_row) <= shown.start {
        (first_row, skipped) = (first_row + 1, skipped + height(first_row));
    }
    let lines = (first_row..rows).flat_map(|row| {
        let beside: Vec<Span> = (row + rows..game.word_count()).step_by(rows).flat_map(item).flatten().collect();
        item(row).map(move |spans| Line::from([spans.to_vec(), beside.clone()].concat()))
    });
    canvas.lines(inside, lines.skip(shown.start - skipped));
}
