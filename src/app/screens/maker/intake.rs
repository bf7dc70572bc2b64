//! How the maker takes in words that were pasted, dropped or opened. Anything but a plain list or a saved one goes to
//! the file screen first, where its reading can be corrected.

use super::{MakerPane, MakerScreen};
use crate::{
    app::{
        ChosenWords, Command, Draft, Input, ListOrigin, OpenedList, ReplaceOrAdd, Request, Shared, Transition,
        overlays::Question,
        parts::TextArea,
        screens::file::{FileScreen, MOST_WORDS, too_many_words},
    },
    config::Key,
    lists::{Choices, Saved, Sectioning, typed},
    text::as_path,
};

/// A paste of one line with more characters than this is a list, and not part of an entry.
const LONGEST_ENTRY: usize = 300;

impl MakerScreen {
    pub(super) fn paste(&mut self, text: String, shared: &mut Shared) -> Transition {
        if let Some(path) = as_path(&text) {
            Transition::Wait(Request::ReadFile(path))
        } else if text.trim().contains(['\n', '\r', '\t']) || text.chars().count() > LONGEST_ENTRY {
            let how = if self.draft.has_words() { ReplaceOrAdd::Add } else { ReplaceOrAdd::Replace };
            self.open(
                OpenedList { origin: ListOrigin::Paste, ..OpenedList::new("Pasted text", text.into_bytes()) },
                how,
                shared,
            )
        } else {
            self.edit_words(&Input::Paste(text))
        }
    }

    /// Opens a file's words, but asks first if the draft's words would be lost.
    pub(super) fn offer(&mut self, opened: OpenedList, shared: &mut Shared) -> Transition {
        if let Some(row) = self.row_of_path.take() {
            self.words.remove_line(row);
            self.sync_draft();
        }
        if self.draft_of_file.as_ref().is_some_and(|draft| draft.has_same_typing(&self.draft))
            || shared.data.would_keep(&self.draft)
        {
            return self.open(opened, ReplaceOrAdd::Replace, shared);
        }
        let open = |how: ReplaceOrAdd| Command::OpenFile(opened.clone(), how);
        let answers = [
            ("Yes, replace them", open(ReplaceOrAdd::Replace)),
            ("Keep them, and add the file's", open(ReplaceOrAdd::Add)),
        ];
        Question::new("Replace the words here with the file's?", answers).into()
    }

    pub(super) fn offer_list(&mut self, name: String, shared: &mut Shared) -> Transition {
        match shared.saved_list(&name) {
            Ok(list) => {
                let opened = OpenedList::new(name, list.as_list().to_string().into_bytes());
                return self.offer(OpenedList { origin: ListOrigin::SavedList, ..opened }, shared);
            }
            Err(error) => shared.notes.push(format!("{name}: {error}")),
        }
        Transition::Stay
    }

    pub(super) fn open(&mut self, mut opened: OpenedList, how: ReplaceOrAdd, shared: &mut Shared) -> Transition {
        let (name, origin) = (opened.name.clone(), opened.origin);
        opened.choices = Choices { language: self.draft.options.language, ..opened.choices.for_file(&name) };
        let is_saved_list = Saved::from_bytes(&opened.bytes).map(|list| Draft::of_list(&list, &shared.settings.search));
        match (FileScreen::new(opened, how, shared), is_saved_list) {
            (Err(error), _) => shared.notes.push(format!("{name}: {error}")),
            (Ok(file), Some(Ok(list))) if how == ReplaceOrAdd::Replace && file.word_count() <= MOST_WORDS => self
                .replace_by(
                    Draft { name: if origin == ListOrigin::SavedList { name } else { String::new() }, ..list },
                    true,
                ),
            (Ok(file), _) if file.is_plain() => self.take(file.taken(), shared),
            (Ok(file), list) => {
                if let Some(Err(error)) = list {
                    shared.notes.push(format!("{name}: {error}"));
                }
                return file.into();
            }
        }
        Transition::Stay
    }

    pub(super) fn take(&mut self, ChosenWords { outline, how, is_as_in_file }: ChosenWords, shared: &mut Shared) {
        let lines = typed::written(&outline);
        if how == ReplaceOrAdd::Replace {
            // A title that was typed before any words is meant for these.
            let own_title = Some(self.draft.title.clone()).filter(|title| !title.is_empty() && !self.draft.has_words());
            let is_as_in_file = is_as_in_file && own_title.is_none();
            let (text, title) = (lines.join("\n") + "\n", own_title.or(outline.title).unwrap_or_default());
            let options = self.draft.options.clone();
            let draft = Draft { text, title, name: String::new(), sections: Sectioning::Each, options };
            return self.replace_by(draft, is_as_in_file);
        } else if self.outline.items().count() + outline.items().count() > MOST_WORDS {
            return shared.notes.push(too_many_words());
        }
        self.words.insert_lines(lines.into_iter());
    }

    fn replace_by(&mut self, draft: Draft, is_as_in_file: bool) {
        self.words = TextArea::new(&draft.text);
        self.outline = draft.outline().unwrap_or_default();
        // With several sections the cursor starts at the top, for browsing. Otherwise it is at the end, for adding.
        if self.outline.sections.len() > 1 {
            self.words.go_to(0);
            self.words.line().edit(Key::Home);
        }
        self.draft = Draft { text: self.words.text(), ..draft };
        self.draft_of_file = is_as_in_file.then(|| self.draft.clone());
        (self.focus, self.are_clues_automatic) = (MakerPane::Words, false);
        self.show_options();
    }
}
