//! Draws the review of a letter pool: a summary of the score, above the words and the meaning of the selected one.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::Line,
};
use unicode_width::UnicodeWidthStr;

use super::{
    Chrome, View,
    ending::{copy_offer, remarks},
};
use crate::{
    app::{
        Point,
        screens::review::{ReviewPane, ReviewScreen},
    },
    config::Action,
    ui::{
        layout::{inside, to_u16},
        text::{hanging, wrapped},
        theme::Theme,
        widgets::{HELP, HOME, MenuPanel, PAGES, Pane, UP_DOWN},
    },
    words::{Tier, definitions},
};

impl View for ReviewScreen {
    fn size(&self, _: Rect) -> (u16, u16) {
        (120, 40)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point> {
        let summary = self.summary_lines(inside(area).width, theme);
        let height = to_u16(summary.len() + 2).min(area.height.saturating_sub(6).max(4));
        let [top, rest] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);
        let summary = Pane::new(&self.play.game.letters().to_string(), summary, theme);
        frame.render_stateful_widget(summary.focused(self.focus == ReviewPane::Summary), top, &mut self.summary);

        let longest = self.words.rows.iter().map(|row| row.label.width()).max().unwrap_or(0);
        let width = to_u16(longest + 10).min(rest.width / 2);
        let [left, right] = Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).areas(rest);
        frame.render_stateful_widget(MenuPanel::new("", theme), left, &mut self.words);
        let word = self.words.key().map_or("", String::as_str);
        let is_rare = self.play.game.answers().tier_of(word) == Some(Tier::Rare);
        let title = if is_rare { &format!("{word} · a rare find") } else { word };
        let lines = match self.play.game.answers().are_foreign {
            true => wrapped("There are meanings only for English words.", inside(right).width, theme.faint),
            false => meaning_lines(word, inside(right).width, theme),
        };
        let meaning = Pane::new(title, lines, theme);
        frame.render_stateful_widget(meaning.focused(self.focus == ReviewPane::Meaning), right, &mut self.meaning);
        None
    }

    fn chrome(&self) -> Chrome {
        let mut hints = vec![(UP_DOWN, if self.focus == ReviewPane::Words { "select a word" } else { "scroll" })];
        if self.meaning.overflows() || self.summary.overflows() {
            hints.insert(0, (&[Action::Left, Action::Right], "pane"));
        }
        hints.splice(0..0, copy_offer(&self.ending));
        hints.extend([(&[Action::NewGame][..], "new game"), HELP, HOME]);
        Chrome::of_game(
            self.ending.game.clone(),
            &hints,
            PAGES,
            "The ranks are Beginner, Apprentice, Scribe, Scholar, Wordsmith and Wordhoarder, and the points that they need \
             depend on the tiles. A tick marks a word that you played, and a plus one that you found afterwards. Select \
             a word to see what it means.",
        )
    }
}

impl ReviewScreen {
    fn summary_lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let game = &self.play.game;
        let result = format!("{} · {} · {}", game.total(), game.words_found(), self.ladder.rank(game.score()));
        let mut paragraphs = vec![wrapped(&result, width, theme.good)];
        paragraphs.extend(self.next_rank.iter().map(|sentence| wrapped(sentence, width, theme.base)));
        if matches!(game.common_found(), (found @ 1.., all) if found == all) {
            paragraphs.push(wrapped("★ You found every common word! ★", width, theme.good));
        } else if self.next_rank.is_empty() {
            paragraphs.push(wrapped("★ That is the top rank! ★", width, theme.good));
        }
        paragraphs.push(remarks(&self.ending, width, theme));
        paragraphs.concat().into_iter().map(Line::centered).collect()
    }
}

fn meaning_lines(word: &str, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for senses in definitions::define(word).chunk_by(|a, b| a.heading(word) == b.heading(word)) {
        lines.extend(wrapped(&senses[0].heading(word), width, theme.accent));
        for sense in senses {
            lines.extend(hanging(&format!("• {}", sense.gloss), width, "  ").into_iter().map(Line::from));
        }
    }
    if lines.is_empty() && !word.is_empty() {
        lines = wrapped("There is no definition for this one.", width, theme.faint);
    }
    lines
}
