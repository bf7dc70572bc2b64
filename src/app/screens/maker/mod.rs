//! Making a puzzle of one's own: the words, a preview that follows each change, and the [`options`].
//!
//! The words may come from a [`source`] that was pasted or opened. Previewing, playing and printing all start from
//! the same [`Order`], so all three have the same puzzle.

mod options;
mod source;

use std::sync::Arc;

use self::{options::Field, source::Source};
use super::{Transition, Update};
use crate::{
    app::{
        Change, Command, Effect, Input, Preview, Request, Shared, Start, Ticket,
        overlays::{ListForm, Overlay, PrintForm, Question},
        parts::{Buttons, EntryLine, GridView, Menu, Picked, TextArea},
    },
    choice::cycled,
    config::{Action, Context, Draft, Key},
    game::Kind,
    job::{Job, Order, Words},
    print::Format,
    search::{FitError, SearchGame, Size, choices::Limits},
    text::{as_path, one_line},
};

pub(crate) struct MakerScreen {
    pub(crate) words: TextArea,
    pub(crate) options: Menu<Field>,
    pub(crate) focus: Focus,
    /// The latest that has come back. `None` while there are no words.
    pub(crate) preview: Option<Result<(SearchGame, GridView), FitError>>,
    pub(crate) word_count: usize,
    /// The ticket of the preview that will catch up with the words and options, while the one shown is behind.
    pub(crate) awaited: Option<Ticket>,
    pub(crate) panes: Buttons<Focus>,
    pub(in crate::app) seed: u64,
    draft: Draft,
    /// The draft as it was when it last changed.
    kept: Draft,
    /// Where the words came from, until they are edited.
    source: Option<Source>,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Focus {
    Words,
    Options,
    Preview,
}

impl MakerScreen {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let usual = &shared.settings.search;
        let draft = shared.kept.draft.clone().map_or_else(|| Draft::new(usual), |draft| draft.resumed(usual));
        let mut screen = Self {
            words: TextArea::new(&draft.text),
            options: Menu::new(options::rows(&draft, None)),
            focus: Focus::Words,
            preview: None,
            word_count: 0,
            awaited: None,
            panes: Buttons::default(),
            seed: shared.random.seed(),
            kept: draft.clone(),
            draft,
            source: None,
        };
        screen.ask_for_preview(shared);
        screen
    }

    /// After its puzzle has been tried, perhaps with another seed.
    pub(in crate::app) fn resumed(mut self: Box<Self>, shared: &mut Shared) -> Box<Self> {
        self.ask_for_preview(shared);
        self
    }

    fn order(&self, shared: &Shared) -> Order {
        let usual = Order::new(Words::Typed(self.draft.text.clone()), &shared.settings, Format::Pdf, self.seed);
        Order { title: Some(one_line(&self.draft.title)), spec: self.draft.spec.clone(), ..usual }
    }

    /// `None` if there are no words.
    fn job(&self, shared: &Shared) -> Option<Job> {
        Job::new(self.order(shared)).ok()
    }

    fn ask_for_preview(&mut self, shared: &mut Shared) {
        if self.draft.text.trim().is_empty() {
            (self.awaited, self.preview, self.word_count) = (None, None, 0);
            shared.effects.push(Effect::CancelPreview);
        } else {
            let ticket = *self.awaited.insert(shared.new_ticket());
            shared.effects.push(Effect::Preview(ticket, Box::new(self.order(shared))));
        }
    }

    pub(in crate::app) fn take_preview(&mut self, ticket: Ticket, preview: Preview) {
        if self.awaited.take_if(|awaited| *awaited == ticket).is_none() {
            return;
        }
        self.word_count = preview.words;
        self.preview = preview.puzzle.map(|made| {
            let puzzle = made?;
            let view = GridView::new(&puzzle);
            Ok((SearchGame::new(puzzle), view))
        });
    }

    /// Stores the draft and brings the preview up to date, if anything has changed.
    fn keep(&mut self, shared: &mut Shared) {
        self.draft.text = self.words.text();
        if self.kept != self.draft {
            self.kept = self.draft.clone();
            shared.kept.draft = Some(self.draft.clone());
            shared.effects.push(Effect::Store(Change::Draft(Box::new(self.draft.clone()))));
            self.ask_for_preview(shared);
        }
    }

    fn show_options(&mut self) {
        self.options.set_rows(options::rows(&self.draft, self.source.as_ref()));
    }

    /// Replaces the words with those of a source, as its choices now read it.
    fn take_source(&mut self, mut source: Source, shared: &mut Shared) {
        match source.read(self.order(shared).lettering()) {
            Ok((list, lines)) => {
                self.words = TextArea::new("");
                self.words.insert_lines(lines.into_iter());
                self.draft.title = list.title().unwrap_or_default().to_owned();
                source.tell(&list, &mut shared.notes);
            }
            Err(error) => shared.notes.push(format!("No words were taken: {error}")),
        }
        self.source = Some(source);
        self.show_options();
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) -> Transition {
        if let Some(path) = as_path(text) {
            return Transition::Wait(Request::ReadFile(path));
        } else if !text.trim().contains(['\n', '\r', '\t']) {
            return self.edit_words(&Input::Paste(text.to_owned()));
        }
        let mut source = Source::new(text.into());
        if self.draft.text.trim().is_empty() {
            self.take_source(source, shared);
            return Transition::Stay;
        }
        match source.read(self.order(shared).lettering()) {
            Ok((list, lines)) => {
                self.words.insert_lines(lines.into_iter());
                source.tell(&list, &mut shared.notes);
            }
            Err(error) => shared.notes.push(format!("Nothing was pasted: {error}")),
        }
        self.source = None;
        self.show_options();
        Transition::Stay
    }

    fn edit_words(&mut self, input: &Input) -> Transition {
        // Some terminals type a dropped path, and do not paste it.
        if let (Input::Key(Key::Enter), Some(path)) = (input, as_path(self.words.line().text())) {
            self.words.line().take();
            return Transition::Wait(Request::ReadFile(path));
        }
        self.words.update(input);
        if self.source.is_some() && self.words.text() != self.draft.text {
            self.source = None;
            self.show_options();
        }
        Transition::Stay
    }

    fn edit_options(&mut self, input: &Input, shared: &mut Shared) -> Transition {
        match self.options.update(input) {
            Some(Picked::Edited(Field::Title, text)) => self.draft.title = text,
            Some(Picked::Edited(Field::Spec(choice), text)) => choice.set_text(&mut self.draft.spec, text),
            Some(Picked::Stepped(Field::Spec(choice), by)) => {
                let limits = self.limits(shared);
                choice.step(&mut self.draft.spec, by, &limits);
                self.show_options();
            }
            Some(Picked::Stepped(Field::Source(part), by)) if let Some(mut source) = self.source.take() => {
                source.step(part, by);
                self.take_source(source, shared);
            }
            Some(Picked::Chosen(Field::Clear)) => {
                let text = "Clear the words and the options?";
                return Question::confirm(text, "Yes, start afresh", Command::ClearDraft).cautious().into();
            }
            _ => {}
        }
        Transition::Stay
    }

    fn limits(&self, shared: &Shared) -> Limits {
        let side = match &self.preview {
            Some(Ok((game, _))) => Some(game.puzzle.width().max(game.puzzle.height())),
            Some(Err(error)) => error.size_that_works().and_then(Size::longer_side),
            None => None,
        };
        Limits { words: self.word_count, side, own_shape: shared.settings.search.shape.clone() }
    }

    fn obey(&mut self, command: Command, shared: &mut Shared) -> Transition {
        let has_own_words = self.source.is_none() && !self.draft.text.trim().is_empty();
        match command {
            Command::OfferFile(bytes) if has_own_words => {
                let text = "Replace the words here with the file's?";
                return Question::confirm(text, "Yes, replace them", Command::TakeFile(bytes)).into();
            }
            Command::OfferFile(bytes) | Command::TakeFile(bytes) => self.take_source(Source::new(bytes), shared),
            Command::ClearDraft => {
                shared.kept.draft = None;
                *self = Self { kept: self.kept.clone(), ..Self::new(shared) };
            }
            _ => {}
        }
        Transition::Stay
    }

    fn act(&mut self, input: Input, shared: &mut Shared) -> Transition {
        self.focus = self.panes.pressed(&input).unwrap_or(self.focus);
        let is_in_a_text_option = self.focus == Focus::Options && self.options.is_on_text();
        match input {
            Input::Command(command) => return self.obey(command, shared),
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::NextPane) => self.focus = cycled(self.focus, 1),
            Input::Action(Action::Open) => return Transition::Wait(Request::ListFolder(".".into())),
            Input::Action(Action::Play | Action::Print | Action::SaveList) if self.job(shared).is_none() => {
                shared.notes.push("Type some words first.".to_owned())
            }
            Input::Action(Action::Play) => return Transition::NewGame(self.another(shared)),
            Input::Action(Action::Print) => {
                return Transition::Cover(Overlay::Print(PrintForm::new(self.order(shared))));
            }
            Input::Action(Action::SaveList) => return Transition::Cover(Overlay::SaveList(ListForm::new(&self.draft))),
            Input::Paste(text) if !is_in_a_text_option => return self.paste(&text, shared),
            input => match (self.focus, &mut self.preview) {
                (Focus::Words, _) => return self.edit_words(&input),
                (Focus::Options, _) => return self.edit_options(&input, shared),
                (Focus::Preview, Some(Ok((_, view)))) => view.update(&input),
                (Focus::Preview, _) => {}
            },
        }
        Transition::Stay
    }
}

impl Update for MakerScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        let transition = self.act(input, shared);
        self.keep(shared);
        transition
    }

    fn context(&self) -> Context {
        Context::Make
    }

    fn takes_as_typing(&self, key: Key) -> bool {
        match self.focus {
            Focus::Words => key == Key::Enter || EntryLine::takes(key),
            Focus::Options => self.options.takes_as_typing(key) || key.is_letter(),
            Focus::Preview => key.is_letter(),
        }
    }

    fn another(&self, shared: &Shared) -> Start {
        match self.job(shared) {
            Some(job) => Start::Recipe { recipe: Arc::new(job.into_first_recipe()), seed: Some(self.seed) },
            None => shared.usual_start(Kind::Search),
        }
    }
}
