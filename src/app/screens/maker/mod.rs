//! Making a puzzle of one's own: the words, a preview that follows each change, and the [`options`].
//!
//! The words may come from a [`source`] that was pasted or opened. The [`dialogs`] to open a file, to print
//! and to save the list stand in front of the panes.

pub(crate) mod dialogs;
mod options;
mod source;

use std::sync::Arc;

use self::{
    dialogs::{Dialog, Outcome},
    options::Field,
    source::Source,
};
use super::{Transition, Update};
use crate::{
    app::{
        Change, Effect, Input, Reply, Shared, Start,
        overlays::Question,
        parts::{Buttons, EntryLine, GridView, Menu, Picked, TextArea},
    },
    choice::cycled,
    config::{Action, Context, Draft, Key},
    game::Kind,
    job::Job,
    search::{FitError, Recipe, SearchGame, Size, choices::Limits},
};

pub(crate) struct MakerScreen {
    pub(crate) words: TextArea,
    pub(crate) options: Menu<Field>,
    pub(crate) focus: Focus,
    pub(crate) dialog: Option<Dialog>,
    /// The latest that has come back. `None` while there are no words.
    pub(crate) preview: Option<Result<(SearchGame, GridView), FitError>>,
    pub(crate) word_count: usize,
    /// The preview is behind the words and options.
    pub(crate) is_working: bool,
    pub(crate) panes: Buttons<Focus>,
    draft: Draft,
    /// The draft as it was when it last changed.
    kept: Draft,
    /// Where the words came from, until they are edited.
    source: Option<Source>,
    /// A file that waits for leave to replace the words.
    offered: Option<Source>,
    recipe: Option<Arc<Recipe>>,
    seed: u64,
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
            dialog: None,
            preview: None,
            word_count: 0,
            is_working: false,
            panes: Buttons::default(),
            kept: draft.clone(),
            draft,
            source: None,
            offered: None,
            recipe: None,
            seed: shared.random.seed(),
        };
        screen.ask_for_preview(shared);
        screen
    }

    fn ask_for_preview(&mut self, shared: &mut Shared) {
        let job = options::order(&self.draft, &shared.settings, self.seed).and_then(|order| Job::new(order).ok());
        self.recipe = job.map(|job| Arc::new(job.into_first_recipe()));
        self.word_count = self.recipe.as_ref().and_then(|recipe| recipe.supply()).map_or(0, |(words, _)| words);
        self.is_working = self.recipe.is_some();
        self.preview.take_if(|_| self.recipe.is_none());
        shared.effects.push(self.recipe.clone().map_or(Effect::Cancel, |recipe| Effect::Preview(recipe, self.seed)));
    }

    /// Stores the draft and brings the preview up to date, if anything has changed.
    fn keep(&mut self, shared: &mut Shared) {
        self.draft.text = self.words.text();
        if self.kept != self.draft {
            self.kept = self.draft.clone();
            shared.kept.draft = Some(self.draft.clone());
            shared.effects.push(Effect::Store(Change::Draft(self.draft.clone())));
            self.ask_for_preview(shared);
        }
    }

    fn show_options(&mut self) {
        self.options.set_rows(options::rows(&self.draft, self.source.as_ref()));
    }

    /// Replaces the words with those of a source, as its choices now read it.
    fn take_source(&mut self, mut source: Source, shared: &mut Shared) {
        match source.read(self.draft.spec.lettering()) {
            Ok(list) => {
                self.words = TextArea::new("");
                self.words.insert_lines(list.lines());
                self.draft.title = list.title().unwrap_or_default().to_owned();
                source.tell(&list, &mut shared.notes);
            }
            Err(error) => shared.notes.push(format!("No words were taken: {error}")),
        }
        self.source = Some(source);
        self.show_options();
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) {
        if let Some(path) = source::as_path(text) {
            shared.effects.push(Effect::ReadFile(path));
        } else if !text.trim().contains(['\n', '\r', '\t']) {
            self.edit_words(&Input::Paste(text.to_owned()), shared);
        } else if self.draft.text.trim().is_empty() {
            self.take_source(Source::new(text.into()), shared);
        } else {
            let mut source = Source::new(text.into());
            match source.read(self.draft.spec.lettering()) {
                Ok(list) => {
                    self.words.insert_lines(list.lines());
                    source.tell(&list, &mut shared.notes);
                }
                Err(error) => shared.notes.push(format!("Nothing was pasted: {error}")),
            }
            self.source = None;
            self.show_options();
        }
    }

    fn edit_words(&mut self, input: &Input, shared: &mut Shared) {
        // Some terminals type a dropped path, and do not paste it.
        if let (Input::Key(Key::Enter), Some(path)) = (input, source::as_path(self.words.line().text())) {
            self.words.line().take();
            // First, since asking for a preview would call the reading off.
            self.keep(shared);
            return shared.effects.push(Effect::ReadFile(path));
        }
        self.words.update(input);
        if self.source.take_if(|_| self.words.text() != self.draft.text).is_some() {
            self.show_options();
        }
    }

    fn edit_options(&mut self, input: &Input, shared: &mut Shared) -> Transition {
        match self.options.update(input) {
            Some(Picked::Edited(Field::Title, text)) => self.draft.title = text,
            Some(Picked::Edited(Field::Spec(choice), text)) => choice.set_text(&mut self.draft.spec, text),
            Some(Picked::Chosen(Field::Clear)) => {
                return Question::confirm(Action::Discard, "Clear the words and the options?", "Yes, start afresh")
                    .cautious()
                    .into();
            }
            Some(Picked::Stepped(Field::Source(part), by)) if let Some(mut source) = self.source.take() => {
                source.step(part, by);
                self.take_source(source, shared);
            }
            Some(Picked::Stepped(Field::Spec(choice), by)) => {
                let limits = self.limits(shared);
                choice.step(&mut self.draft.spec, by, &limits);
                self.show_options();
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

    fn act(&mut self, input: Input, shared: &mut Shared) -> Transition {
        self.focus = self.panes.pressed(&input).unwrap_or(self.focus);
        match (input, self.focus, self.recipe.clone()) {
            (Input::Action(Action::Back), ..) => return Transition::Home,
            (Input::Action(Action::NextPane), ..) => self.focus = cycled(self.focus, 1),
            (Input::Action(Action::Open), ..) => shared.effects.push(Effect::ListFolder(".".into())),
            (Input::Action(Action::Play | Action::Print | Action::SaveList), _, None) => {
                shared.notes.push("Type some words first.".to_owned())
            }
            (Input::Action(Action::Play), ..) => return Transition::NewGame(self.another(shared)),
            (Input::Action(Action::Print), ..) => {
                self.dialog = options::order(&self.draft, &shared.settings, self.seed).map(Dialog::print)
            }
            (Input::Action(Action::SaveList), ..) => self.dialog = Some(Dialog::save(&self.draft)),
            (Input::Confirmed(Action::Open), ..) if let Some(source) = self.offered.take() => {
                self.take_source(source, shared)
            }
            (Input::Confirmed(Action::Discard), ..) => {
                shared.kept.draft = None;
                *self = Self { kept: self.kept.clone(), ..Self::new(shared) };
            }
            (input, Focus::Options, _)
                if !matches!(input, Input::Paste(_)) || self.options.takes_as_typing(Key::Left) =>
            {
                return self.edit_options(&input, shared);
            }
            (Input::Paste(text), ..) => self.paste(&text, shared),
            (input, Focus::Preview, _) if let Some(Ok((_, view))) = &mut self.preview => view.update(&input),
            (input, Focus::Words, _) => self.edit_words(&input, shared),
            _ => {}
        }
        Transition::Stay
    }
}

impl Update for MakerScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        let transition = match self.dialog.as_mut().map(|dialog| dialog.update(&input, shared)) {
            Some(Outcome::Open(transition)) => transition,
            Some(Outcome::Closed) => {
                self.dialog = None;
                Transition::Stay
            }
            None => self.act(input, shared),
        };
        self.keep(shared);
        transition
    }

    fn receive(&mut self, reply: Reply, shared: &mut Shared) -> Transition {
        match reply {
            Reply::Preview(made) => {
                self.is_working = false;
                self.preview = Some(made.map(|puzzle| (SearchGame::new(puzzle.clone()), GridView::new(&puzzle))));
                return Transition::Stay;
            }
            Reply::Folder(folder, entries) => self.dialog = Some(Dialog::picker(&folder, entries)),
            Reply::File(bytes) if self.source.is_some() || self.draft.text.trim().is_empty() => {
                self.dialog = None;
                self.take_source(Source::new(bytes), shared);
                self.keep(shared);
            }
            Reply::File(bytes) => {
                self.dialog = None;
                self.offered = Some(Source::new(bytes));
                return Question::confirm(Action::Open, "Replace the words here with the file's?", "Yes, replace them")
                    .into();
            }
            Reply::NameTaken => {
                return Question::confirm(
                    Action::Print,
                    "There is a file of that name. Replace it?",
                    "Yes, replace it",
                )
                .cautious()
                .into();
            }
            Reply::Printed(_) => self.dialog = None,
            Reply::Failed(_) => {}
        }
        // Other work takes the place of a preview that was under way.
        if self.is_working {
            self.ask_for_preview(shared);
        }
        Transition::Stay
    }

    fn context(&self) -> Context {
        Context::Make
    }

    fn takes_as_typing(&self, key: Key) -> bool {
        match (&self.dialog, self.focus) {
            (Some(dialog), _) => dialog.takes_as_typing(key),
            (None, Focus::Words) => key == Key::Enter || EntryLine::takes(key),
            (None, Focus::Options) => self.options.takes_as_typing(key) || key.is_letter(),
            (None, Focus::Preview) => key.is_letter(),
        }
    }

    fn another(&self, shared: &Shared) -> Start {
        self.recipe
            .clone()
            .map_or_else(|| shared.usual_start(Kind::Search), |recipe| Start::Recipe { recipe, seed: Some(self.seed) })
    }
}
