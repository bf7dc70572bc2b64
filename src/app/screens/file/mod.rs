//! The file screen, which shows how a file of words was read before the maker takes its words. The player moves a
//! cursor over it and corrects the role of any row, column or cell through the [`menus`]. The words follow at once.

mod menus;

use super::Behaviour;
use crate::{
    app::{
        ChosenWords, Command, Input, ListOrigin, OpenedList, ReplaceOrAdd, Shared, Transition,
        overlays::Question,
        parts::{Buttons, Scroll},
    },
    config::{Action, Context, Key},
    lists::{CellAddress, Doubt, Extent, Fate, Form, ListFile, Marking, Outline, Reading, Role, Sheet, Why},
    text::{ReadError, wording::counted},
};

/// The most words that the maker takes, so that it stays quick. A longer list needs the command line.
pub(super) const MOST_WORDS: usize = 5000;

pub(crate) struct FileScreen {
    pub(crate) opened: OpenedList,
    /// The file and its current reading. It has at least one row.
    pub(crate) file: ListFile,
    pub(crate) outline: Outline,
    /// The cursor keeps its column while it crosses a whole-line row, or a row with no cell there.
    pub(crate) cursor: CellAddress,
    pub(crate) rows: Scroll,
    /// The first of the sheet's columns that is in view.
    pub(crate) first_column: usize,
    pub(crate) cells: Buttons<CellAddress>,
    pub(crate) words: Scroll,
    how: ReplaceOrAdd,
    /// The guessed reading of each sheet, before any corrections.
    proposed: Vec<Reading>,
    /// Every correction so far, to apply again if the file is split in another way.
    markings: Vec<Marking>,
    /// Whether the player has changed the reading, and would lose that work by leaving.
    is_corrected: bool,
    quit_keys: Vec<Key>,
}

impl FileScreen {
    pub(super) fn new(opened: OpenedList, how: ReplaceOrAdd, shared: &Shared) -> Result<Self, ReadError> {
        let file = ListFile::read(&opened.bytes, &opened.choices)?;
        if file.document.sheets.is_empty() {
            return Err(ReadError::NoWords);
        }
        let outline = file.outline()?.without_numbers();
        let mut screen = Self {
            proposed: file.readings.clone(),
            opened,
            file,
            outline,
            cursor: CellAddress::default(),
            rows: Scroll::default(),
            first_column: 0,
            cells: Buttons::default(),
            words: Scroll::default(),
            how,
            markings: Vec::new(),
            is_corrected: false,
            quit_keys: shared.settings.keys.keys_of(Context::File, Action::Quit),
        };
        screen.go_to_sheet(0);
        if let Some(first) = screen.outline.doubts.first() {
            screen.go_to(first.place);
        }
        Ok(screen)
    }

    /// Whether the screen can be skipped, because the file is one list and every line was used without a doubt.
    pub(super) fn is_plain(&self) -> bool {
        let is_used = |fate: &Fate| !matches!(fate, Fate::LeftOut(_));
        let is_one_list =
            self.outline.sections.len() == 1 && self.file.readings.iter().all(|reading| reading.columns.len() < 2);
        is_one_list
            && self.outline.notes.is_empty()
            && self.outline.doubts.is_empty()
            && self.outline.fates.values().all(is_used)
            && self.word_count() <= MOST_WORDS
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.markings.is_empty() && (self.cursor.sheet, self.cursor.row) == (0, 0)
    }

    pub(super) fn taken(&self) -> ChosenWords {
        let is_as_in_file = !self.is_corrected && self.opened.origin != ListOrigin::Paste;
        ChosenWords { outline: self.outline.clone(), how: self.how, is_as_in_file }
    }

    pub(crate) fn word_count(&self) -> usize {
        self.outline.items().count()
    }

    pub(crate) fn doubt_at(&self, place: CellAddress) -> Option<&Doubt> {
        let doubts = &self.outline.doubts;
        doubts.binary_search_by_key(&place, |doubt| doubt.place).ok().map(|index| &doubts[index])
    }

    pub(crate) fn sheet(&self) -> &Sheet {
        &self.file.document.sheets[self.cursor.sheet]
    }

    pub(crate) fn reading(&self) -> &Reading {
        &self.file.readings[self.cursor.sheet]
    }

    /// Returns the cell under the cursor. A whole-line row has only one.
    pub(crate) fn place(&self) -> CellAddress {
        let row = self.file.document.row_at(self.cursor);
        if row.is_line { CellAddress { column: row.cells[0].column, ..self.cursor } } else { self.cursor }
    }

    fn go_to_sheet(&mut self, sheet: usize) {
        let mut columns = self.file.readings[sheet].columns.keys().copied();
        let column = columns.find(|&column| !self.file.document.sheets[sheet].hides(column)).unwrap_or(0);
        self.go_to(CellAddress { sheet, row: 0, column });
    }

    fn go_to(&mut self, place: CellAddress) {
        self.cursor =
            CellAddress { row: place.row.min(self.file.document.sheets[place.sheet].rows.len() - 1), ..place };
        self.rows.follow(self.cursor.row, 2);
    }

    /// Goes round to the first doubt after the last.
    fn go_to_next_doubt(&mut self) {
        let doubts = &self.outline.doubts;
        if let Some(next) = doubts.iter().find(|doubt| doubt.place > self.place()).or(doubts.first()) {
            self.go_to(next.place);
        }
    }

    fn move_across(&mut self, action: Action) {
        let (columns, column) = (&self.reading().columns, self.cursor.column);
        let next = if action == Action::Left {
            columns.range(..column).next_back()
        } else {
            columns.range(column + 1..).next()
        };
        self.cursor.column = next.map_or(column, |(&column, _)| column);
    }

    /// Adopts a new reading, and says whether it could. If not, as when its words are past the limits, a note says why.
    fn read_as(&mut self, file: Result<ListFile, ReadError>, shared: &mut Shared) -> bool {
        match file.and_then(|file| Ok((file.outline()?.without_numbers(), file))) {
            Ok((outline, file)) => {
                (self.outline, self.file, self.is_corrected) = (outline, file, true);
                true
            }
            Err(error) => {
                shared.notes.push(format!("It cannot be read so: {error}"));
                false
            }
        }
    }

    fn mark(&mut self, markings: &[Marking], shared: &mut Shared) {
        if self.read_as(Ok(marked(self.file.clone(), markings)), shared) {
            self.markings.extend(markings);
        }
    }

    /// Applies a marking. If it leaves out a row that repeats, such as a header, offers to leave out the others.
    fn mark_one(&mut self, marking: Marking, shared: &mut Shared) -> Transition {
        self.mark(&[marking], shared);
        let is_row_left_out = marking.extent == Extent::Row && matches!(marking.role, Role::LeftOut(_));
        let twins = if is_row_left_out { self.file.twins(marking.place) } else { Vec::new() };
        let text = match twins.len() {
            0 => return Transition::Stay,
            1 => "Another row is like this one. Leave it out too?".to_owned(),
            count => format!("{count} more rows are like this one. Leave them out too?"),
        };
        let markings = twins.into_iter().map(|place| Marking { place, ..marking }).collect();
        Question::confirm(text, "Yes", Command::MarkTwins(markings)).into()
    }

    fn leave_out_or_put_back(&mut self, shared: &mut Shared) -> Transition {
        let (place, reading) = (self.place(), self.reading());
        let (extent, role) = match reading.rows[place.row] {
            _ if reading.left_out.is_some() => (Extent::Sheet, Role::Words),
            Role::LeftOut(_) => (Extent::Row, self.role_before_it_was_left_out(place)),
            _ => (Extent::Row, Role::LeftOut(Why::Chosen)),
        };
        self.mark_one(Marking { place, extent, role }, shared)
    }

    /// Returns the last role that was given to a row, or else guessed for it, other than being left out.
    fn role_before_it_was_left_out(&self, place: CellAddress) -> Role {
        let is_of_the_row = |marking: &&Marking| {
            marking.extent == Extent::Row && (marking.place.sheet, marking.place.row) == (place.sheet, place.row)
        };
        let said = self.markings.iter().rev().filter(is_of_the_row).map(|marking| marking.role);
        let proposed = self.proposed.get(place.sheet).and_then(|reading| reading.rows.get(place.row)).copied();
        said.chain(proposed).find(|role| !matches!(role, Role::LeftOut(_))).unwrap_or(Role::Words)
    }

    fn split(&mut self, form: Option<Form>, shared: &mut Shared) {
        self.opened.choices.form = form;
        let file = ListFile::read(&self.opened.bytes, &self.opened.choices);
        if let Ok(file) = &file {
            self.proposed.clone_from(&file.readings);
        }
        self.read_as(file.map(|file| marked(file, &self.markings)), shared);
        self.cells = Buttons::default();
        let CellAddress { sheet, row, .. } = self.cursor;
        self.go_to_sheet(sheet);
        self.go_to(CellAddress { row, ..self.cursor });
    }

    fn leave_with_words(&self) -> Transition {
        Transition::BackWith(Command::TakeWords(Box::new(self.taken())))
    }

    fn use_words(&self, shared: &mut Shared) -> Transition {
        shared.notes.push(match self.word_count() {
            0 => "Nothing here is marked as words.".to_owned(),
            1..=MOST_WORDS if self.outline.doubts.is_empty() => return self.leave_with_words(),
            1..=MOST_WORDS => {
                let text = format!(
                    "{} may have been misread. Use the words as they are?",
                    counted(self.outline.doubts.len(), "place")
                );
                return Question::confirm(text, "Yes, use them", Command::UseAsRead).cautious().into();
            }
            _ => too_many_words(),
        });
        Transition::Stay
    }
}

impl Behaviour for FileScreen {
    fn update(&mut self, input: Input, shared: &mut Shared) -> Transition {
        let place = self.place();
        match input {
            Input::Action(Action::Back) if self.is_corrected => {
                let text = "Go back without these words, and lose your corrections?";
                return Question::confirm(text, "Yes, go back", Command::DropFile).cautious().into();
            }
            Input::Action(Action::Back) | Input::Command(Command::DropFile) => return Transition::Back,
            Input::Action(Action::UseWords) => return self.use_words(shared),
            Input::Command(Command::UseAsRead) => return self.leave_with_words(),
            Input::Action(Action::NextDoubt) => self.go_to_next_doubt(),
            Input::Action(Action::LeaveOut) => return self.leave_out_or_put_back(shared),
            Input::Action(Action::RowIs) => return menus::of_row(&self.file, place).into(),
            Input::Action(Action::ColumnIs | Action::CellIs) if self.file.document.row_at(place).is_line => {
                return menus::of_row(&self.file, place).into();
            }
            Input::Action(Action::ColumnIs) => return menus::of_column(place).into(),
            Input::Action(Action::CellIs) => return menus::of_cell(place).into(),
            Input::Action(Action::Split) => return menus::of_forms(&self.file.document.row_at(place).joined()).into(),
            Input::Action(Action::NextSheet) => self.go_to_sheet((place.sheet + 1) % self.file.readings.len()),
            Input::Action(action @ (Action::Left | Action::Right)) => self.move_across(action),
            Input::Action(action) if let Some(distance) = self.rows.distance(action) => {
                self.go_to(CellAddress { row: place.row.saturating_add_signed(distance), ..self.cursor });
            }
            Input::Command(Command::Mark(marking)) => return self.mark_one(marking, shared),
            Input::Command(Command::MarkTwins(markings)) => self.mark(&markings, shared),
            Input::Command(Command::Split(form)) => self.split(form, shared),
            Input::Mouse(..) if let Some(cell) = self.cells.pressed(&input) => self.go_to(cell),
            Input::Mouse(..) => _ = self.rows.update(&input) || self.words.update(&input),
            _ => {}
        }
        Transition::Stay
    }

    fn context(&self) -> Context {
        Context::File
    }

    /// Letters are actions here, so one that quits is ignored once a slip of the finger would lose corrections.
    fn takes_as_typing(&self, key: Key) -> bool {
        self.is_corrected && key.is_letter() && self.quit_keys.contains(&key)
    }
}

pub(super) fn too_many_words() -> String {
    format!("The screen takes up to {}. Leave some out, or use `wordhoard make`.", counted(MOST_WORDS, "word"))
}

fn marked(mut file: ListFile, markings: &[Marking]) -> ListFile {
    for &marking in markings {
        file.mark(marking);
    }
    file
}
