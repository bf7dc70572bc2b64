//! Asking before anything is ended or given up.

use super::{App, Dialog, Session, Start};
use crate::config::Action;

pub(crate) struct Question {
    pub(crate) text: String,
    /// The first is "yes", and the last is "no".
    pub(crate) answers: Vec<(&'static str, Answer)>,
    pub(crate) selected: usize,
}

pub(crate) enum Answer {
    /// Starts a game, and gives up the one with this id, if any.
    Start(Start, Option<u64>),
    Discard(u64),
    EndGame,
    Cancel,
}

impl Question {
    pub(super) fn new_game(unfinished: &Session, start: Start) -> Self {
        let answers = vec![
            ("Yes, and keep that one for later", Answer::Start(start.clone(), None)),
            ("Yes, and give that one up", Answer::Start(start, Some(unfinished.id))),
            ("No", Answer::Cancel),
        ];
        Self {
            text: format!("Start a new game? {} is unfinished ({}).", unfinished.name(), unfinished.counter()),
            answers,
            selected: 0,
        }
    }

    pub(super) fn discard(session: &Session) -> Self {
        let answers = vec![("Yes, give it up", Answer::Discard(session.id)), ("No", Answer::Cancel)];
        Self { text: format!("Give up {} for good ({})?", session.name(), session.counter()), answers, selected: 1 }
    }

    pub(super) fn end_game() -> Self {
        let answers = vec![("Yes, show the review", Answer::EndGame), ("No", Answer::Cancel)];
        Self { text: "End the game with the score so far?".to_owned(), answers, selected: 0 }
    }
}

impl App {
    pub(super) fn ask(&mut self, question: Question) {
        self.open(Dialog::Question(question));
    }

    pub(super) fn answer(&mut self, action: Action) {
        let Some(Dialog::Question(question)) = &mut self.dialog else { return };
        let last = question.answers.len() - 1;
        let chosen = match action {
            Action::Yes => 0,
            Action::No | Action::Back => last,
            Action::Choose => question.selected.min(last),
            Action::Up | Action::Down => {
                let step = if action == Action::Up { -1 } else { 1 };
                question.selected = question.selected.saturating_add_signed(step).min(last);
                return;
            }
            _ => return,
        };
        let (_, answer) = question.answers.swap_remove(chosen);
        self.dialog = None;
        match answer {
            Answer::Start(start, given_up) => {
                if let (true, Some(id)) = (self.start_or_note(start), given_up) {
                    self.discard(id);
                }
            }
            Answer::Discard(id) => {
                self.discard(id);
                self.selected = self.selected.saturating_sub(1);
                if self.sessions.is_empty() {
                    self.go_home();
                }
            }
            Answer::EndGame => self.finish(),
            Answer::Cancel => {}
        }
    }
}
