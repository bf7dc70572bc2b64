//! The screens at the end of a game.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, cells_of, centred, fitted, hanging, padded, wrapped},
    chrome::{self, HELP, HOME, Offer},
    grid, search,
};
use crate::{
    app::{Pane, Play, PoolPlay, PoolResults, Results, SearchPlay, Target, clock, percent},
    config::Action,
    text::wording::counted,
    words::lexicon::definitions,
};

const AGAIN: Offer = (&[Action::NewGame], "new game");

pub(super) fn draw(canvas: &mut Canvas, window: Rect, results: &Results) -> Rect {
    match &results.session.play {
        Play::Pool(play) => {
            results.pool.as_ref().map_or(window, |pool| pool_review(canvas, window, results, play, pool))
        }
        Play::Search(play) => search_finish(canvas, window, results, play),
    }
}

/// What either game adds to its own figures.
fn remarks(canvas: &Canvas, results: &Results, width: u16) -> Vec<Line<'static>> {
    let theme = canvas.theme;
    let remarks = [
        results.is_record.then(|| ("A new personal best!".to_owned(), theme.good)),
        results.session.assisted.then(|| ("Assisted, so it sets no record.".to_owned(), theme.faint)),
        results
            .daily
            .as_ref()
            .filter(|(streak, _)| *streak > 0)
            .map(|(streak, _)| (format!("Daily streak: {}", counted(*streak, "day")), theme.base)),
        results.daily.as_ref().map(|(_, share)| (share.clone(), theme.accent.not_bold())),
    ];
    remarks.into_iter().flatten().flat_map(|(text, style)| wrapped(&text, width, style)).collect()
}

fn search_finish(canvas: &mut Canvas, window: Rect, results: &Results, play: &SearchPlay) -> Rect {
    let (theme, session) = (canvas.theme, &results.session);
    let search::Arrangement { stage, pitch, grid_width, .. } = search::arrange(window, play);
    let body =
        chrome::frame(canvas, stage, &session.title(), Some(session), &[AGAIN, (&[Action::Print], "PDF"), HELP, HOME]);
    let grid_width = if body.width - grid_width >= 26 { grid_width } else { 0 };
    let [left, panel] = Layout::horizontal([Constraint::Length(grid_width), Constraint::Fill(1)]).areas(body);
    if grid_width > 0 {
        grid::draw(canvas, left, pitch, play, false);
    }
    let inside = padded(canvas.panel(panel, &play.game.counter()));
    let summary =
        format!("You found {} in {}.", counted(play.game.word_count(), "word"), clock(session.elapsed.as_secs()));
    let message = play.game.puzzle.message.as_ref().map(|message| {
        [wrapped("The letters left over say:", inside.width, theme.faint), wrapped(message, inside.width, theme.accent)]
            .concat()
    });
    let paragraphs = [
        wrapped("Puzzle complete!", inside.width, theme.good),
        wrapped(&summary, inside.width, theme.base),
        message.unwrap_or_default(),
        remarks(canvas, results, inside.width),
    ];
    let lines = Vec::from_iter(paragraphs.into_iter().filter(|lines| !lines.is_empty())).join(&Line::default());
    canvas.scrolling_lines(
        Pane::List,
        panel,
        centred(inside, inside.width, lines.len()),
        lines.into_iter().map(Line::centered).collect(),
    );
    stage
}

fn pool_review(canvas: &mut Canvas, window: Rect, results: &Results, play: &PoolPlay, pool: &PoolResults) -> Rect {
    const SELECT: Offer = (&[Action::Left, Action::Up, Action::Down, Action::Right], "select a word");
    let (theme, session, game, review) = (canvas.theme, &results.session, &play.game, &pool.review);
    let stage = centred(window, 110, 30);
    let body = chrome::frame(canvas, stage, &session.title(), Some(session), &[AGAIN, SELECT, HELP, HOME]);
    let width = body.width - 4;
    let best = format!("Best possible: {} ({}%)", review.best, percent(game.score(), review.best));
    let next = review.rank.next.map(|(name, score)| format!(" · {name} at {score}")).unwrap_or_default();
    let last = if session.is_out_of_time() {
        Some(("Time is up!", theme.bad))
    } else {
        play.status.as_ref().map(|status| (&*status.text, theme.tone(status.tone)))
    };
    let mut summary = [
        wrapped(&game.total(), width, theme.good),
        wrapped(&best, width, theme.base),
        wrapped(&format!("Rank: {}{next}", review.rank.name), width, theme.base),
        remarks(canvas, results, width),
    ]
    .concat();
    if let Some((text, style)) = last.filter(|_| body.height >= 18 || session.is_out_of_time()) {
        summary.splice(0..0, wrapped(text, width, style.not_bold()));
    }
    let [top, rest] = Layout::vertical([
        Constraint::Length(cells_of(summary.len() + 2).min(body.height.saturating_sub(6).max(4))),
        Constraint::Fill(1),
    ])
    .areas(body);
    let inside = canvas.panel(top, &game.letters().to_string());
    canvas.scrolling_lines(Pane::Summary, top, inside, summary.into_iter().map(Line::centered).collect());

    // A narrow window shows only the list that the chosen word is in.
    let on_missed = canvas.app.selected < pool.missed;
    let list_width =
        (cells_of(pool.words.iter().map(String::len).max().unwrap_or(0)) + 7).clamp(16, 24).min(rest.width / 2);
    let both = rest.width >= 2 * list_width + 28;
    let widths =
        [both || on_missed, both || !on_missed].map(|shown| Constraint::Length(if shown { list_width } else { 0 }));
    let [missed, yours, meaning] = Layout::horizontal([widths[0], widths[1], Constraint::Fill(1)]).areas(rest);
    word_list(canvas, missed, "Best missed", Pane::List, pool, 0..pool.missed);
    word_list(canvas, yours, "Your words", Pane::Played, pool, pool.missed..pool.words.len());
    meaning_panel(canvas, meaning, pool.words.get(canvas.app.selected), play);
    stage
}

fn word_list(
    canvas: &mut Canvas,
    panel: Rect,
    title: &str,
    pane: Pane,
    pool: &PoolResults,
    words: std::ops::Range<usize>,
) {
    if panel.is_empty() {
        return;
    }
    let (theme, inside) = (canvas.theme, canvas.panel(panel, title));
    for (row, index) in inside.rows().zip(canvas.scrolled(pane, panel, inside.height, words.len())) {
        let (index, word) = (words.start + index, &pool.words[words.start + index]);
        let styles = if index == canvas.app.selected { [theme.cursor; 2] } else { [theme.base, theme.faint] };
        let name = Span::styled(fitted(&format!(" {word}"), row.width.saturating_sub(4)), styles[0]);
        canvas.widget(row, Line::from(vec![name, Span::styled(format!("{:>3} ", word.len()), styles[1])]));
        canvas.target(row, Target::Row(index));
    }
}

fn meaning_panel(canvas: &mut Canvas, panel: Rect, word: Option<&String>, play: &PoolPlay) {
    let theme = canvas.theme;
    let is_rare = word.is_some_and(|word| !play.game.answers().common().any(|common| common == word));
    let title = word.map(|word| format!("{word}{}", if is_rare { " (rare)" } else { "" })).unwrap_or_default();
    let inside = padded(canvas.panel(panel, &title));
    let Some(word) = word else { return };
    let mut lines = Vec::new();
    let mut heading = String::new();
    for sense in definitions::define(word) {
        if sense.heading(word) != heading {
            heading = sense.heading(word);
            lines.extend(wrapped(&heading, inside.width, theme.accent));
        }
        lines.extend(hanging(&format!("• {}", sense.gloss), inside.width, "  ").into_iter().map(Line::from));
    }
    if lines.is_empty() {
        lines = wrapped("There is no definition for this one.", inside.width, theme.faint);
    }
    canvas.scrolling_lines(Pane::Detail, panel, inside, lines);
}
