//! Draws the letter pool: the board, with the score or a hoard's words beside it.

use ratatui::{
    Frame,
    layout::{Constraint, Flex, Layout, Rect},
    text::{Line, Span},
    widgets::Paragraph,
};
use unicode_width::UnicodeWidthStr;

use super::{Chrome, View};
use crate::{
    app::{
        Point,
        parts::Buttons,
        screens::pool::{AnswerKey, PoolScreen},
    },
    config::Action,
    games::{
        Game,
        pool::{PoolGame, PoolHint, SidePanel, length},
    },
    text::wording::{clock, counted},
    ui::{
        layout::{inside, to_u16},
        text::wrapped,
        theme::Theme,
        widgets::{
            Blanks, BoardPanel, Foot, HELP, HOME, KeyHint, PanelScrollbar, Rack, RankBar, ScorePanel, Tiles, TimeLeft,
            UP_DOWN, panel,
        },
    },
};

/// The least width for the words to go beside the board, and the least height for them to go under it instead.
const ROOM_FOR_WORDS: (u16, u16) = (50, 20);
pub(super) const LARGEST_SIZE: (u16, u16) = (200, 50);

impl View for PoolScreen {
    fn size(&self, _: Rect) -> (u16, u16) {
        LARGEST_SIZE
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        if self.is_face_down {
            draw_face_down(&self.game(), &self.play.game, frame, area, theme);
            return None;
        }
        let (game, offensive) = (&self.play.game, &self.offensive);
        let [mut board, words] = board_and_words(area, game);
        if game.rules().mode.goal.side_panel() == SidePanel::Blanks {
            let blanks = Blanks {
                game,
                score: game.score(),
                hint: self.play.hint.as_ref(),
                in_view: self.in_view.as_deref(),
                picked: self.picked.as_deref(),
                buttons: &mut self.blanks,
                offensive,
                theme,
            };
            frame.render_stateful_widget(blanks, words, &mut self.words);
        } else {
            let score = ScorePanel { trials: game.played(), targets: &self.targets, offensive, theme };
            frame.render_stateful_widget(score, words, &mut self.words);
        }
        if let Some(key) = &mut self.key {
            let below = Constraint::Length(if board.height >= 14 { 7 } else { 0 });
            let [top, rest] = Layout::vertical([Constraint::Fill(1), below]).areas(board);
            draw_answer_key(key, game, frame, top, theme);
            board = rest;
        }

        let panel = BoardPanel {
            game,
            heading: if words.is_empty() {
                format!("{} · Score {}", game.counter(), game.score())
            } else {
                game.counter()
            },
            time_left: game.rules().seconds.zip(self.game().time_left()).map(|(limit, left)| TimeLeft { left, limit }),
            hint: self.play.hint.as_ref().filter(|_| self.key.is_none()).map(PoolHint::text),
            foot: Foot::Rank(RankBar { ladder: self.targets.ladder, game, theme }),
            theme,
        };
        frame.render_stateful_widget(panel, board, &mut self.board);
        self.board.entry.caret
    }

    fn chrome(&self) -> Chrome {
        use Action::*;
        const SUBMIT: KeyHint = (&[Submit], "submit");
        const SHUFFLE: KeyHint = (&[Shuffle], "shuffle");
        const HINT: KeyHint = (&[Hint], "hint");
        let hints: &[KeyHint] = match self.key {
            _ if self.is_face_down => &[(&[Submit], "start"), HELP, HOME],
            Some(_) => &[(&[Answers], "hide answers"), (UP_DOWN, "scroll"), SUBMIT, HELP, (&[Back], "back")],
            // Most hoards are ended by the player.
            None if self.play.game.requires_every_word() => {
                &[SUBMIT, HINT, (UP_DOWN, "pick a blank"), (&[EndGame], "end"), SHUFFLE, HELP, HOME]
            }
            None => &[SUBMIT, SHUFFLE, (&[Answers], "answers"), HINT, HELP, HOME],
        };
        Chrome::of_game(
            self.game(),
            hints,
            &[Clear, Shuffle, Hint, Answers, EndGame],
            self.play.game.rules().mode.about,
        )
    }
}

/// The words of a hoard are the main thing to look at, so they get more of the width than a score does.
pub(super) fn board_and_words(area: Rect, game: &PoolGame) -> [Rect; 2] {
    if area.width < ROOM_FOR_WORDS.0 {
        let height = if area.height >= ROOM_FOR_WORDS.1 { area.height - 12 } else { 0 };
        return Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(area);
    }
    let width = match game.rules().mode.goal.side_panel() {
        SidePanel::Blanks => (area.width - 44).clamp(20, 36).max(area.width * 3 / 10),
        SidePanel::Score => (area.width * 3 / 10).clamp(17, 34),
    };
    Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]).areas(area)
}

/// Draws a race that is waiting to start or to go on: blank tiles, above one line of rules.
fn draw_face_down(game: &Game, pool: &PoolGame, frame: &mut Frame, area: Rect, theme: &Theme) {
    let (room, backs) = (inside(area), "?".repeat(pool.letters().count()));
    let time = clock(game.time_left().unwrap_or_default());
    let (rules, start) = match game.session.conduct.paused {
        true => (format!("Paused, with {time} left."), "Press Enter to go on"),
        false => (
            format!("Make words of {} letters or more in {time}. Long ones score most.", pool.rules().mode.shortest),
            "Press Enter to start",
        ),
    };
    let lines = [wrapped(&rules, room.width, theme.base), wrapped(start, room.width, theme.accent)].concat();
    let rack = Rack::fitting(&backs, room.width, room.height.saturating_sub(to_u16(lines.len()) + 1).min(6));
    let [tiles, text] =
        Layout::vertical([rack.height(), to_u16(lines.len())]).spacing(1).flex(Flex::Center).areas(room);
    frame.render_widget(panel("", theme), area);
    frame.render_stateful_widget(
        Tiles { letters: &backs, rack: &rack, used: &[], wave: None, theme },
        tiles,
        &mut Buttons::default(),
    );
    frame.render_widget(Paragraph::new(lines).centered(), text);
}

/// Draws the answer key. Only the rows in view are built, since a large pool has tens of thousands of words.
fn draw_answer_key(key: &mut AnswerKey, game: &PoolGame, frame: &mut Frame, area: Rect, theme: &Theme) {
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
    frame.render_widget(PanelScrollbar::down(&key.scroll, theme), area);
}
