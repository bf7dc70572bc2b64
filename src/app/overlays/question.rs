//! Asking before anything is ended, given up or replaced. A question carries what each answer does.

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
    /// The first is "yes". The last is "no", and does nothing.
    pub(crate) answers: Menu<Option<Command>>,
}

impl Question {
    /// With a row for each way to say yes, and then one for no.
    pub(crate) fn new(text: impl Into<String>, answers: impl IntoIterator<Item = (&'static str, Command)>) -> Self {
        let mut rows: Vec<_> = answers.into_iter().map(|(label, answer)| Row::new(Some(answer), label, "")).collect();
        rows.push(Row::new(None, "No", ""));
        Self { text: text.into(), answers: Menu::new(rows) }
    }

    /// On "yes", the open screen is given the command.
    pub(crate) fn confirm(text: impl Into<String>, yes: &'static str, command: Command) -> Self {
        Self::new(text, [(yes, command)])
    }

    pub(crate) fn new_game(unfinished: &Game, start: Start) -> Self {
        let text = format!("Start a new game? {} is unfinished ({}).", unfinished.name(), unfinished.counter());
        let keep = Command::Start { start: start.clone(), give_up: None };
        let give_up = Command::Start { start, give_up: Some(unfinished.session.id) };
        Self::new(text, [("Yes, and keep that one for later", keep), ("Yes, and give that one up", give_up)])
    }

    /// `request` is the work that would replace a file.
    pub(crate) fn replace(text: String, request: Request) -> Self {
        Self::new(text, [("Yes, replace it", Command::Request(request))]).cautious()
    }

    /// With "no" selected, for something that cannot be undone.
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
