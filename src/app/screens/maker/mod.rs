//! The maker, which is the "Make a puzzle" screen. It has the player's words, the [`options`], and a [`preview`] that
//! follows each change.
//!
//! The words may be typed, or come from a paste or a file through [`intake`]. Previewing, playing and printing all
//! start from the same [`Order`], so all three have the same puzzle.

mod intake;
mod options;
mod preview;
mod remarks;

use std::{mem, sync::Arc};

use self::{options::MakerField, preview::PreviewPane, remarks::Remarks};
use super::Behaviour;
use crate::{
    app::{
        Command, Draft, Input, Request, Shared, Start, Transition,
        overlays::{ListForm, Overlay, Question},
        parts::{Buttons, EntryLine, Menu, Picked, TextArea},
    },
    choice::{cycled, value::line_of_text},
    config::{Action, Context, Key},
    games::{Game, Kind},
    lists::{LONGEST_TITLE, Outline, Sectioning},
    print::job::{Job, Order},
    puzzle::choices::Limits,
    text::as_path,
    words::Listing,
};

pub(crate) struct MakerScreen {
    pub(crate) words: TextArea,
    pub(crate) options: Menu<MakerField>,
    pub(crate) preview: PreviewPane,
    pub(crate) remarks: Remarks,
    pub(crate) focus: MakerPane,
    pub(crate) panes: Buttons<MakerPane>,
    seed: u64,
    draft: Draft,
    /// The sections and words parsed from the draft's text.
    outline: Outline,
    /// The draft as it was last stored, for detecting changes.
    stored: Draft,
    /// The sections that the preview was last requested for.
    previewed: Sectioning,
    /// Whether keys have changed the pane of words, and the draft has not caught up yet.
    is_draft_stale: bool,
    /// Whether typing a clue turned the clues on, so that erasing the last one turns them off.
    are_clues_automatic: bool,
    /// The draft as it came from a file with no corrections. Until it is edited, replacing it loses nothing.
    draft_of_file: Option<Draft>,
    /// The line that was just entered, if it looks like a path. It is removed only once its file has been read.
    row_of_path: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum MakerPane {
    Words,
    Options,
    Preview,
    Clues,
}

impl MakerScreen {
    pub(in crate::app) fn new(shared: &mut Shared) -> Self {
        let usual = &shared.settings.usual_search();
        let draft = shared.data.draft.clone().map_or_else(|| Draft::new(usual), |draft| draft.resumed(usual));
        let outline = draft.outline().unwrap_or_default();
        let mut screen = Self {
            words: TextArea::new(&draft.text),
            options: Menu::new(options::rows(&draft, &outline)),
            preview: PreviewPane::default(),
            remarks: Remarks::default(),
            focus: MakerPane::Words,
            panes: Buttons::default(),
            seed: shared.random.seed(),
            stored: draft.clone(),
            previewed: draft.sections,
            is_draft_stale: false,
            are_clues_automatic: false,
            draft,
            outline,
            draft_of_file: None,
            row_of_path: None,
        };
        screen.update_remarks();
        screen.ask_for_preview(shared);
        screen
    }

    /// Returns the sections to preview and play. If each has its own sheet, that is the one with the cursor.
    fn shown_sections(&self) -> Sectioning {
        match self.draft.sections {
            Sectioning::Each => Sectioning::Only(self.outline.section_at(self.words.row + 1)),
            other => other,
        }
    }

    /// Returns the order that prints these sections, or `None` if the draft is empty or cannot be read.
    fn order(&self, sections: Sectioning, shared: &Shared) -> Option<Order> {
        let draft = Draft { sections, ..self.draft.clone() };
        draft.order(&shared.settings, self.seed).ok().filter(|_| draft.has_words())
    }

    /// Returns the job for the sections that are previewed, or `None` if there are no words.
    fn job(&self, shared: &Shared) -> Option<Job> {
        Job::new(self.order(self.shown_sections(), shared)?).ok()
    }

    fn ask_for_preview(&mut self, shared: &mut Shared) {
        self.previewed = self.shown_sections();
        self.preview.ask(self.order(self.previewed, shared), shared);
    }

    /// Stores the draft and brings the preview up to date, if anything has changed.
    fn store_changes(&mut self, shared: &mut Shared) {
        self.sync_draft();
        self.remarks.unfinished.take_if(|row| *row != self.words.row || self.focus != MakerPane::Words);
        if self.stored != self.draft {
            self.update_remarks();
            self.stored = self.draft.clone();
            shared.keep_draft(self.draft.clone());
            self.ask_for_preview(shared);
        } else if self.previewed != self.shown_sections() {
            self.ask_for_preview(shared);
        }
    }

    /// Brings the draft up to date with the pane of words.
    fn sync_draft(&mut self) {
        let text = self.words.text();
        if self.draft.text != text {
            self.draft.text = text;
            self.outline = self.draft.outline().unwrap_or_default();
            self.show_options();
        }
    }

    fn update_remarks(&mut self) {
        let are_apart = self.draft.sections != Sectioning::Together;
        self.remarks.all = self.outline.remarks(self.draft.options.lettering(), are_apart);
    }

    pub(crate) fn doubt_count(&self) -> usize {
        self.outline.doubts.len()
    }

    fn has_clues(&self) -> bool {
        self.outline.items().any(|item| item.clue.is_some())
    }

    fn show_options(&mut self) {
        self.options.set_rows(options::rows(&self.draft, &self.outline));
    }

    fn edit_words(&mut self, input: &Input) -> Transition {
        // Some terminals type a dropped file's path instead of pasting it.
        let path = matches!(input, Input::Key(Key::Enter)).then(|| as_path(self.words.line().text())).flatten();
        if path.is_some() {
            self.row_of_path = Some(self.words.row);
            self.words.line().edit(Key::End);
        }
        self.words.update(input);
        self.is_draft_stale = true;
        if matches!(input, Input::Key(Key::Char(_) | Key::Backspace | Key::Delete)) {
            self.remarks.unfinished = Some(self.words.row);
        }
        path.map_or(Transition::Stay, |path| Transition::Wait(Request::ReadFile(path)))
    }

    /// Reads the typed words. The first clue turns the clues on, and erasing the last turns them off again.
    fn read_typing(&mut self) {
        let had_clues = self.has_clues();
        self.sync_draft();
        if !had_clues && self.has_clues() && self.draft.options.clues.is_words() {
            (self.draft.options.clues, self.are_clues_automatic) = (Listing::Clues, true);
            self.show_options();
        } else if self.are_clues_automatic && self.draft.options.clues == Listing::Clues && !self.has_clues() {
            (self.draft.options.clues, self.are_clues_automatic) = (Listing::Words, false);
            self.show_options();
        }
    }

    fn edit_options(&mut self, input: &Input, shared: &mut Shared) -> Transition {
        match self.options.update(input) {
            Some(Picked::Edited(field, text)) => {
                let taken = match field {
                    MakerField::Grid(choice) => choice.set_text(&mut self.draft.options, text),
                    _ => line_of_text(&text, LONGEST_TITLE).map(|_| self.draft.title = text),
                };
                if let Err(allowed) = taken {
                    shared.notes.push(format!("That would be too long: {allowed}."));
                    self.show_options();
                }
            }
            Some(Picked::Stepped(MakerField::Grid(choice), by)) => {
                let own_shape = shared.settings.search.options().shape;
                let limits = Limits { words: self.preview.word_count, side: self.preview.side(), own_shape };
                choice.step(&mut self.draft.options, by, &limits);
                self.show_options();
            }
            Some(Picked::Stepped(MakerField::Sections, by)) => {
                options::step_sections(&mut self.draft, &self.outline, by);
                self.show_options();
            }
            Some(Picked::Chosen(MakerField::Clear)) => {
                let text = "Clear the words and the options?";
                return Question::confirm(text, "Yes, start afresh", Command::ClearDraft).cautious().into();
            }
            _ => {}
        }
        Transition::Stay
    }

    fn run_command(&mut self, command: Command, shared: &mut Shared) -> Transition {
        match command {
            Command::OfferFile(opened) => return self.offer(opened, shared),
            Command::OfferList(name) => return self.offer_list(name, shared),
            Command::OpenFile(opened, how) => return self.open(opened, how, shared),
            Command::TakeWords(taken) => self.take(*taken, shared),
            Command::NameDraft(name) => self.draft.name = name,
            Command::ClearDraft => {
                shared.data.draft = None;
                self.preview.cancel(shared);
                *self = Self { stored: self.stored.clone(), ..Self::new(shared) };
            }
            _ => {}
        }
        Transition::Stay
    }

    fn handle_input(&mut self, input: Input, shared: &mut Shared) -> Transition {
        self.focus = self.panes.pressed(&input).unwrap_or(self.focus);
        let is_in_a_text_option = self.focus == MakerPane::Options && self.options.is_on_text();
        if !matches!(input, Input::Command(_)) {
            self.row_of_path = None;
        }
        match input {
            Input::Command(command) => return self.run_command(command, shared),
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::NextPane) => {
                self.focus = cycled(self.focus, 1);
                if self.focus == MakerPane::Clues && !self.preview.shows_clues() {
                    self.focus = MakerPane::Words;
                }
            }
            Input::Action(Action::Mend) => self.remarks.mend(&mut self.words),
            Input::Action(Action::Open) => {
                let folder = shared.data.form_defaults.folder.clone().unwrap_or(".".into());
                return Transition::Wait(Request::ListFolder(folder));
            }
            Input::Action(Action::Play | Action::Print | Action::SaveList) if self.job(shared).is_none() => {
                shared.notes.push("Type some words first.".to_owned())
            }
            Input::Action(Action::Play) => return Transition::NewGame(self.new_game_start(shared)),
            Input::Action(Action::Print) if let Some(order) = self.order(self.draft.sections, shared) => {
                return Transition::print_form(order, shared);
            }
            Input::Action(Action::SaveList) => return Transition::Cover(Overlay::SaveList(ListForm::new(&self.draft))),
            Input::Paste(text) if !is_in_a_text_option => return self.paste(text, shared),
            input => match (self.focus, &mut self.preview.made) {
                (MakerPane::Words, _) => return self.edit_words(&input),
                (MakerPane::Options, _) => return self.edit_options(&input, shared),
                (MakerPane::Preview, Some(Ok((_, view)))) => view.update(&input),
                (MakerPane::Preview, _) => {}
                (MakerPane::Clues, _) => _ = self.preview.clues.update(&input),
            },
        }
        Transition::Stay
    }
}

impl Behaviour for MakerScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        let transition = self.handle_input(input, shared);
        if !self.is_draft_stale {
            self.store_changes(shared);
        }
        transition
    }

    fn catch_up(&mut self, shared: &mut Shared) {
        if mem::take(&mut self.is_draft_stale) {
            self.read_typing();
            self.store_changes(shared);
        }
    }

    fn waits_below(&self) -> bool {
        true
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.preview.cancel(shared);
    }

    fn resume(&mut self, shared: &mut Shared) {
        self.ask_for_preview(shared);
    }

    /// Adopts the game's seed, so that the puzzle that was played last is the one that is printed.
    fn notice_game(&mut self, game: &Game) {
        self.seed = game.seed().unwrap_or(self.seed);
    }

    fn context(&self) -> Context {
        Context::Make
    }

    fn takes_as_typing(&self, key: Key) -> bool {
        match self.focus {
            MakerPane::Words => key == Key::Enter || EntryLine::takes(key),
            MakerPane::Options => self.options.takes_as_typing(key) || key.is_letter(),
            MakerPane::Preview | MakerPane::Clues => key.is_letter(),
        }
    }

    fn new_game_start(&self, shared: &Shared) -> Start {
        match self.job(shared) {
            Some(job) => Start::Recipe { recipe: Arc::new(job.into_first_recipe()), seed: Some(self.seed) },
            None => shared.usual_start(Kind::Search),
        }
    }
}
