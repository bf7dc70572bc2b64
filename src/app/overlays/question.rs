//! The overlay that asks before anything is ended, given up or replaced. Each answer carries its command.

use crate::{
    app::{
        Command, Input, Request, Start, Transition,
        parts::{Menu, Picked, Row},
    },
    config::Action,
    games::Game,
};

pub(crate) struct Question {
    pub(crate) text: String,
    /// The first answer is "yes". The last is "no", which does nothing.
    pub(crate) answers: Menu<Option<Command>>,
}

impl Question {
    /// Makes a question with a row for each way to say yes, and then one for no.
    pub(crate) fn new(text: impl Into<String>, answers: impl IntoIterator<Item = (&'static str, Command)>) -> Self {
        let mut rows: Vec<_> = answers.into_iter().map(|(label, answer)| Row::new(Some(answer), label, "")).collect();
        rows.push(Row::new(None, "No", ""));
        Self { text: text.into(), answers: Menu::new(rows) }
    }

    /// Makes a yes-or-no question. On "yes", the open screen is given the command.
    pub(crate) fn confirm(text: impl Into<String>, yes: &'static str, command: Command) -> Self {
        Self::new(text, [(yes, command)])
    }

    pub(crate) fn new_game(unfinished: &Game, start: Start) -> Self {
        let text = format!("Start a new game? {} is unfinished ({}).", unfinished.name(), unfinished.counter());
        let keep = Command::Start { start: start.clone(), give_up: None };
        let give_up = Command::Start { start, give_up: Some(unfinished.session.id) };
        Self::new(text, [("Yes, and keep that one for later", keep), ("Yes, and give that one up", give_up)])
    }

    /// Asks whether to replace a file. `request` is the work that would replace it.
    pub(crate) fn replace(text: String, request: Request) -> Self {
        Self::new(text, [("Yes, replace it", Command::Request(request))]).cautious()
    }

    /// Selects "no" to begin with, for something that cannot be undone.
    pub(crate) fn cautious(mut self) -> Self {
        self.answers.select(usize::MAX);
        self
    }

    pub(super) fn update(&mut self, input: &Input) -> Transition {
        let answer = match (input, self.answers.update(input)) {
            (Input::Action(Action::Yes), _) => self.answers.rows[0].key.clone().flatten(),
            (Input::Action(Action::No), _) => None,
            (_, Some(Picked::Chosen(answer))) => answer,
            _ => return Transition::Stay,
        };
        answer.map_or(Transition::Back, Transition::BackWith)
    }
}
