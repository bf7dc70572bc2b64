//! The letter pool's screen.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, cells_of, centred, fitted, padded, wrapped},
    chrome::{self, HELP, HOME, Offer, UP_DOWN},
    tiles::{Rack, tile},
};
use crate::{
    app::{Pane, PoolPlay, Session, Target},
    config::Action,
    text::wording::counted,
};

/// A narrower window has no score panel, and shows the total beside the counter.
const WIDTH_FOR_SCORE: u16 = 50;

pub(super) fn draw(canvas: &mut Canvas, window: Rect, session: &Session, play: &PoolPlay) -> Rect {
    const SUBMIT: Offer = (&[Action::Submit], "submit");
    const HINT: Offer = (&[Action::Hint], "hint");
    let offers: &[Offer] = match session.shows_key {
        true => &[(&[Action::Answers], "hide answers"), (UP_DOWN, "scroll"), SUBMIT, HELP, (&[Action::Back], "back")],
        false => &[SUBMIT, (&[Action::Shuffle], "shuffle"), (&[Action::Answers], "answers"), HINT, HELP, HOME],
    };
    let stage = centred(window, 110, 30);
    let body = chrome::frame(canvas, stage, &session.title(), Some(session), offers);
    let score_width = if body.width >= WIDTH_FOR_SCORE { (body.width * 3 / 10).clamp(17, 28) } else { 0 };
    let [mut board, score] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(score_width)]).areas(body);
    if score_width > 0 {
        score_panel(canvas, score, play);
    }
    if session.shows_key {
        let [key, rest] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(if body.height >= 14 { 7 } else { 0 })])
                .areas(board);
        answer_key(canvas, key, play);
        board = rest;
    }
    if !board.is_empty() {
        let inside = canvas.panel(board, "");
        draw_board(canvas, inside, play, score_width == 0);
    }
    stage
}

fn draw_board(canvas: &mut Canvas, area: Rect, play: &PoolPlay, with_total: bool) {
    let (theme, game) = (canvas.theme, &play.game);
    let text_width = area.width.saturating_sub(2);
    let counter = if with_total { format!("{} · Score {}", game.counter(), game.score()) } else { game.counter() };
    let mut above = vec![Line::styled(counter, theme.strong)];
    let status = play
        .status
        .as_ref()
        .map_or_else(|| vec![Line::default()], |status| wrapped(&status.text, text_width, theme.tone(status.tone)));
    let hint =
        play.hint.as_ref().map(|hint| wrapped(&hint.text(), text_width, theme.accent.not_bold())).unwrap_or_default();

    // The tiles get what the counter, the entry and the verdict leave; then come the marks, and then air.
    let spare = area.height.saturating_sub(3 + cells_of(hint.len()).min(3));
    let rack = Rack::fitting(cells_of(game.letters().as_str().len()), area.width, spare);
    let mut spare = spare.saturating_sub(rack.height());
    if spare > 0 && game.trials() <= text_width.into() {
        above.push(trial_marks(canvas, play, text_width));
        spare -= 1;
    }
    let gap = u16::from(spare >= 3);
    let below = [vec![entry_line(canvas, play, text_width)], vec![Line::default(); gap.into()], status, hint].concat();
    // A hint grows downwards, so that the tiles stay where they are if there is room.
    let steady = cells_of(above.len()) + rack.height() + 2 + 3 * gap;
    let whole = cells_of(above.len() + below.len()) + rack.height() + 2 * gap;
    let top = (area.height.saturating_sub(steady) / 2).min(area.height.saturating_sub(whole));
    let heights = [top, cells_of(above.len()) + gap, rack.height() + gap].map(Constraint::Length);
    let [_, upper, tiles, lower] =
        Layout::vertical([heights[0], heights[1], heights[2], Constraint::Fill(1)]).areas(area);
    canvas.lines(upper, above.into_iter().map(Line::centered));
    canvas.lines(lower, below.into_iter().map(Line::centered));

    let used = game.letters().tiles_for(&play.entry);
    for (index, letter) in (0..).zip(game.letters().as_str().chars()) {
        let place = rack.place(index, tiles);
        let (ink, edge) = if used.contains(&Some(index.into())) {
            (theme.border, theme.border)
        } else {
            (theme.strong, theme.accent.not_bold())
        };
        tile(canvas, place, letter, ink, edge);
        canvas.target(place, Target::Tile(index.into()));
    }
}

fn trial_marks(canvas: &Canvas, play: &PoolPlay, width: u16) -> Line<'static> {
    let (theme, game) = (canvas.theme, &play.game);
    let is_spaced = 2 * game.trials() <= width.into();
    let mark = |trial: usize| {
        let (sign, style) = match game.played().get(trial) {
            Some(trial) if trial.points > 0 => ("●", theme.good),
            Some(_) => ("✗", theme.bad),
            None => ("○", theme.faint),
        };
        Span::styled(if is_spaced && trial > 0 { format!(" {sign}") } else { sign.to_owned() }, style)
    };
    (0..game.trials()).map(mark).collect()
}

/// A letter that the pool lacks is marked before it can cost a trial.
fn entry_line(canvas: &Canvas, play: &PoolPlay, width: u16) -> Line<'static> {
    const PROMPT: &str = "Enter word: ";
    let theme = canvas.theme;
    let tiles = play.game.letters().tiles_for(&play.entry);
    let prompt = if PROMPT.len() + tiles.len() < width.into() { PROMPT } else { "" };
    let letter = |(letter, tile): (char, &Option<usize>)| {
        Span::styled(letter.to_string(), if tile.is_some() { theme.strong } else { theme.bad.reversed() })
    };
    // Padded, so that the line does not creep sideways as a word of the usual length is typed.
    let padding = " ".repeat(usize::from(width).saturating_sub(prompt.len() + 1).min(7).saturating_sub(tiles.len()));
    let letters = play.entry.chars().zip(&tiles).map(letter);
    [Span::raw(prompt)]
        .into_iter()
        .chain(letters)
        .chain([Span::styled("▏", theme.accent), Span::raw(padding)])
        .collect()
}

/// A row of the score: the trial's number, the word and its points.
fn trial_line(canvas: &Canvas, play: &PoolPlay, index: usize, width: u16) -> Line<'static> {
    let (theme, trial) = (canvas.theme, &play.game.played()[index]);
    let digits = play.game.trials().to_string().len().max(2);
    let (points, ink, mark) = match trial.points {
        0 => ("✗".to_owned(), theme.faint, theme.bad),
        points => (points.to_string(), theme.base, theme.good),
    };
    let number = if width >= 18 { format!("{:>digits$}  ", index + 1) } else { String::new() };
    let is_offensive = canvas.app.settings.offensive.contains(&trial.word);
    let word = if is_offensive { &"*".repeat(trial.word.len()) } else { &trial.word };
    let word = fitted(word, width.saturating_sub(cells_of(number.len() + 3)));
    Line::from(vec![
        Span::styled(number, theme.faint),
        Span::styled(word, ink),
        Span::styled(format!("{points:>3}"), mark),
    ])
}

fn score_panel(canvas: &mut Canvas, panel: Rect, play: &PoolPlay) {
    let inside = padded(canvas.panel(panel, "Score"));
    let [list, total] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inside);
    let lines = (0..play.game.played().len()).map(|index| trial_line(canvas, play, index, list.width)).collect();
    canvas.scrolling_lines(Pane::List, panel, list, lines);
    canvas.widget(total, Line::styled("Total", canvas.theme.strong));
    canvas.widget(total, Line::styled(play.game.score().to_string(), canvas.theme.strong).right_aligned());
}

fn answer_key(canvas: &mut Canvas, panel: Rect, play: &PoolPlay) {
    let (theme, groups) = (canvas.theme, &canvas.app.answer_key);
    let inside =
        padded(canvas.panel(panel, &format!("Answer key · {}", counted(groups.iter().map(Vec::len).sum(), "word"))));
    let per_row = |group: &[String]| (usize::from(inside.width.saturating_sub(2)) / (group[0].len() + 2)).max(1);
    let rows = || groups.iter().flat_map(|group| group.chunks(per_row(group)).enumerate());
    let shown = canvas.scrolled(Pane::Detail, panel, inside.height, rows().count());
    let line = |(row, words): (usize, &[String])| {
        let length =
            Span::styled(if row == 0 { format!("{:>2}", words[0].len()) } else { "  ".to_owned() }, theme.accent);
        let word = |word: &String| {
            [
                Span::raw("  "),
                Span::styled(
                    word.clone(),
                    if play.game.has_played(word) { theme.good.underlined() } else { theme.base },
                ),
            ]
        };
        [length].into_iter().chain(words.iter().flat_map(word)).collect()
    };
    canvas.lines(inside, rows().skip(shown.start).map(line));
}
