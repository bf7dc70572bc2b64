//! The letter pool's screen: the tiles and the entry, with the score beside them.

use ratatui::{
    Frame,
    layout::{Constraint, Flex, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::{Paragraph, Row, Table},
};
use unicode_width::UnicodeWidthStr;

use super::{Chrome, View};
use crate::{
    app::{
        Point,
        screens::pool::{AnswerKey, CHEER, PoolScreen},
    },
    config::Action,
    pool::{Goal, Length, PoolGame, Trial, length},
    text::wording::counted,
    ui::{
        layout::{cells_of, centred, inside},
        text::{status_lines, wrapped},
        theme::Theme,
        widgets::{EntryField, HELP, HOME, Offer, Rack, RankBar, Thumb, Tiles, UP_DOWN, panel},
    },
};

/// A narrower window has no score panel, and shows the total beside the counter.
const WIDTH_FOR_SCORE: u16 = 50;
const PROMPT: &str = "Enter word: ";
/// The entry line is centred for a word of this length, so that it does not creep sideways as one is typed.
const USUAL_ENTRY: usize = 7;

impl View for PoolScreen {
    fn size(&self, _: Rect) -> (u16, u16) {
        (200, 50)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let has_score = area.width >= WIDTH_FOR_SCORE;
        let score_width = if has_score { (area.width * 3 / 10).clamp(17, 34) } else { 0 };
        let [mut board, score] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(score_width)]).areas(area);
        // The score keeps room for its latest words. In a short window, only the longest lengths are shown.
        let lengths = cells_of(self.goal.lengths.len() + 2).min(area.height.saturating_sub(7)).min(area.height / 2);
        let lengths = if lengths >= 3 { lengths } else { 0 };
        let [score, goal] = Layout::vertical([Constraint::Fill(1), Constraint::Length(lengths)]).areas(score);
        self.draw_score(frame, score, theme);
        draw_lengths(&self.goal, frame, goal, theme);
        if let Some(key) = &mut self.key {
            let below = Constraint::Length(if area.height >= 14 { 7 } else { 0 });
            let [top, rest] = Layout::vertical([Constraint::Fill(1), below]).areas(board);
            draw_key(key, &self.play.game, frame, top, theme);
            board = rest;
        }
        frame.render_widget(panel("", theme), board);
        self.draw_board(frame, board.inner(Margin::new(1, 1)), !has_score, theme);
        self.entry.caret
    }

    fn chrome(&self) -> Chrome {
        use Action::*;
        let offers: &[Offer] = match self.key {
            Some(_) => {
                &[(&[Answers], "hide answers"), (UP_DOWN, "scroll"), (&[Submit], "submit"), HELP, (&[Back], "back")]
            }
            None => &[
                (&[Submit], "submit"),
                (&[Shuffle], "shuffle"),
                (&[Answers], "answers"),
                (&[Hint], "hint"),
                HELP,
                HOME,
            ],
        };
        let about = self.play.game.rules().mode.about();
        Chrome::of_game(self.game(), offers, &[Erase, Clear, Shuffle, Hint, EndGame, Up, Down, PageUp, PageDown], about)
    }
}

impl PoolScreen {
    fn draw_board(&mut self, frame: &mut Frame, area: Rect, with_total: bool, theme: &Theme) {
        let game = &self.play.game;
        let width = area.width.saturating_sub(2);
        let counter = if with_total { format!("{} · Score {}", game.counter(), game.score()) } else { game.counter() };
        let mut above = vec![Line::styled(counter, theme.strong)];
        let mut below = self.status.as_ref().map(|status| status_lines(status, width, theme)).unwrap_or_default();
        below.extend(self.play.hint.iter().flat_map(|hint| wrapped(&hint.text(), width, theme.accent.not_bold())));

        // The tiles get what the counter, the entry, the verdict and the rank leave. Then come the marks, and then air.
        let rank_height = if area.height >= 11 { 2 } else { u16::from(area.height >= 8) };
        let verdict_height = cells_of(below.len()).clamp(2, 4).min(area.height.saturating_sub(3));
        let spare = area.height.saturating_sub(2 + verdict_height + rank_height);
        let rack = Rack::fitting(game.letters().as_str(), area.width, spare);
        if let Some(trials) = game.rules().trials.filter(|&trials| spare > rack.height() && trials <= width.into()) {
            above.push(trial_marks(game, trials, width, theme));
        }
        let gap = (spare.saturating_sub(rack.height() + 1) / 6).min(2);
        // A long verdict grows into the gap below it, so that the tiles stay where they are.
        let heights =
            [cells_of(above.len()) + gap, rack.height() + gap, 1 + gap, verdict_height.max(2 + 2 * gap), rank_height];
        let [upper, tiles, entry, lower, rank] = Layout::vertical(heights).flex(Flex::Center).areas(area);
        frame.render_widget(Paragraph::new(above).centered(), upper);
        frame.render_widget(Paragraph::new(below).centered(), lower);
        let pace = self.play.pace(self.session.elapsed);
        frame.render_widget(RankBar { ladder: self.goal.ladder, score: game.score(), pace, theme }, rank);

        let used = game.letters().tiles_for(self.entry.text());
        let letters = game.letters().as_str();
        let wave = (!self.cheer.is_zero()).then(|| 1.0 - self.cheer.div_duration_f32(CHEER));
        frame.render_stateful_widget(Tiles { letters, rack: &rack, used: &used, wave, theme }, tiles, &mut self.tiles);
        // A letter that the pool lacks is marked before it can cost a trial.
        let style_of = &|at: usize| if used[at].is_some() { theme.strong } else { theme.bad.reversed() };
        let prompt = if PROMPT.len() + used.len() < width.into() { PROMPT } else { "" };
        let entry = centred(entry, prompt.len() + used.len().max(USUAL_ENTRY) + 1, entry.height);
        frame.render_stateful_widget(EntryField { prompt, style_of }, entry, &mut self.entry);
    }

    fn draw_score(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) {
        let game = &self.play.game;
        let [list, total] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inside(area));
        let shown = self.score.fit(area.into(), list.height.into(), game.played().len());
        let row = |trial: usize| {
            let Trial { word, points } = &game.played()[trial];
            let word = if self.offensive.contains(word) { "*".repeat(length(word)) } else { word.clone() };
            let (points, ink, mark) = match points {
                0 => ("✗".to_owned(), theme.faint, theme.bad),
                _ => (points.to_string(), theme.base, theme.good),
            };
            let number = Line::styled((trial + 1).to_string(), theme.faint).right_aligned();
            Row::new([number, Line::styled(word, ink), Line::styled(points, mark).right_aligned()])
        };
        let digits = if list.width >= 18 { cells_of(game.played().len().max(10).to_string().len()) } else { 0 };
        let columns = [Constraint::Length(digits), Constraint::Fill(1), Constraint::Length(2)];
        frame.render_widget(panel("Score", theme), area);
        frame.render_widget(Table::new(shown.map(row), columns), list);
        frame.render_widget(Thumb::down(&self.score, theme), area);
        frame.render_widget(Line::styled("Total", theme.strong), total);
        frame.render_widget(Line::styled(game.score().to_string(), theme.strong).right_aligned(), total);
    }
}

/// How many common words of each length are left.
fn draw_lengths(goal: &Goal, frame: &mut Frame, area: Rect, theme: &Theme) {
    let row = |length: &Length| {
        let left = match length.left {
            0 => Line::styled("✓", theme.good),
            left => Line::raw(left.to_string()),
        };
        Row::new([Line::styled(counted(length.letters, "letter"), theme.faint), left.right_aligned()])
    };
    let digits = goal.lengths.iter().map(|length| length.words.to_string().len()).max().unwrap_or(1);
    let columns = [Constraint::Fill(1), Constraint::Length(cells_of(digits))];
    frame.render_widget(panel("Still to find", theme), area);
    frame.render_widget(Table::new(goal.lengths.iter().map(row), columns), inside(area));
}

fn trial_marks(game: &PoolGame, trials: usize, width: u16, theme: &Theme) -> Line<'static> {
    let is_spaced = 2 * trials <= width.into();
    let mark = |trial: usize| {
        let (sign, style) = match game.played().get(trial) {
            Some(trial) if trial.points > 0 => ("●", theme.good),
            Some(_) => ("✗", theme.bad),
            None => ("○", theme.faint),
        };
        Span::styled(if is_spaced && trial > 0 { format!(" {sign}") } else { sign.to_owned() }, style)
    };
    (0..trials).map(mark).collect()
}

/// Only the rows in view are built: a large pool has tens of thousands of words.
fn draw_key(key: &mut AnswerKey, game: &PoolGame, frame: &mut Frame, area: Rect, theme: &Theme) {
    let room = inside(area);
    let per_row = |group: &[String]| (usize::from(room.width.saturating_sub(2)) / (group[0].width() + 2)).max(1);
    let rows = || key.groups.iter().flat_map(|group| group.chunks(per_row(group)).enumerate());
    let shown = key.scroll.fit(area.into(), room.height.into(), rows().count());
    let mut lines = Vec::new();
    for (row, words) in rows().skip(shown.start).take(shown.len()) {
        let length = if row == 0 { length(&words[0]).to_string() } else { String::new() };
        let mut line = Line::from(Span::styled(format!("{length:>2}"), theme.accent));
        for word in words {
            let style = if game.has_played(word) { theme.good.underlined() } else { theme.base };
            line.extend([Span::raw("  "), Span::styled(word, style)]);
        }
        lines.push(line);
    }
    let title = format!("Answer key · {}", counted(key.groups.iter().map(Vec::len).sum(), "word"));
    frame.render_widget(panel(&title, theme), area);
    frame.render_widget(Paragraph::new(lines), room);
    frame.render_widget(Thumb::down(&key.scroll, theme), area);
}
