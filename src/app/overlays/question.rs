//! Asking before anything is ended or given up.

use crate::{
    app::{
        Input, Start,
        parts::{Menu, Picked, Row},
    },
    config::Action,
    game::Game,
};

pub(crate) struct Question {
    pub(crate) text: String,
    /// The first is "yes", and the last is "no".
    pub(crate) answers: Menu<Answer>,
}

#[derive(Clone)]
pub(crate) enum Answer {
    /// Starts a game, and gives up the one with this id, if any.
    Start {
        start: Start,
        give_up: Option<u64>,
    },
    /// Tells the screen to go ahead with the action that it asked about.
    Confirm(Action),
    Cancel,
}

impl Question {
    pub(crate) fn new_game(unfinished: &Game, start: Start) -> Self {
        let give_up = Some(unfinished.session.id);
        let answers = Menu::new(vec![
            Row::new(Answer::Start { start: start.clone(), give_up: None }, "Yes, and keep that one for later", ""),
            Row::new(Answer::Start { start, give_up }, "Yes, and give that one up", ""),
            Row::new(Answer::Cancel, "No", ""),
        ]);
        Self {
            text: format!("Start a new game? {} is unfinished ({}).", unfinished.name(), unfinished.counter()),
            answers,
        }
    }

    pub(crate) fn confirm(action: Action, text: impl Into<String>, yes: &str) -> Self {
        let answers = Menu::new(vec![Row::new(Answer::Confirm(action), yes, ""), Row::new(Answer::Cancel, "No", "")]);
        Self { text: text.into(), answers }
    }

    /// With "no" selected, for something that cannot be undone.
    pub(crate) fn cautious(mut self) -> Self {
        self.answers.select(usize::MAX);
        self
    }

    pub(crate) fn update(&mut self, input: &Input) -> Option<Answer> {
        match (input, self.answers.update(input)) {
            (Input::Action(Action::Yes), _) => self.answers.rows[0].key.clone(),
            (Input::Action(Action::No | Action::Back), _) => Some(Answer::Cancel),
            (_, Some(Picked::Chosen(answer))) => Some(answer),
            _ => None,
        }
    }
}
