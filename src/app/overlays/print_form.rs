//! The form for choosing how a puzzle is printed, and the name of its file.

use std::{mem, ops::RangeInclusive};

use crate::{
    app::{
        FormDefaults, IfTaken, Input, LastPrint, Request, Shared, Transition,
        parts::{Menu, Picked, Row},
    },
    choice::{Choice, next_of, stepped},
    config::{Action, Key},
    print::{
        Format, PrintSettings,
        job::{
            Order,
            options::{COPIES, OPTIONS},
        },
    },
    text::{file_name, named},
};

const NUMBERS: RangeInclusive<usize> = 1..=200;
const FORMATS: [Format; 3] = [Format::Pdf, Format::Html, Format::Png];
const USUAL_STEM: &str = "word-search";

pub(crate) struct PrintForm {
    pub(crate) menu: Menu<PrintField>,
    order: Box<Order>,
    /// The print settings as they were before the form changed any.
    settings: PrintSettings,
    /// The digits that have just been typed, to which another one adds.
    typed_number: usize,
    name: String,
}

#[derive(Clone, Copy)]
pub(crate) enum PrintField {
    Puzzles,
    Format,
    Copies,
    Page(&'static Choice<PrintSettings>),
    Name,
}

impl PrintForm {
    pub(crate) fn new(mut order: Order, form_defaults: &FormDefaults) -> Self {
        let settings = order.print.clone();
        if let Some(last) = form_defaults.print.as_ref().filter(|last| last.settings == settings) {
            order.count = stepped(last.count, 0, NUMBERS);
            order.copies = stepped(last.copies, 0, NUMBERS);
            order.print = last.chosen.clone();
            order.format = offered(&last.format).unwrap_or(order.format);
        }
        let name = format!("{}.{}", or_usual(&file_name(order.name().unwrap_or_default())), order.format);
        let mut form = Self { menu: Menu::new(Vec::new()), order: Box::new(order), settings, typed_number: 0, name };
        form.show();
        form
    }

    /// Rebuilds the menu, with only the rows that apply to the chosen format.
    fn show(&mut self) {
        let Order { count, format, print, copies, .. } = &*self.order;
        let about = match format {
            Format::Html => "One file, to play in a browser. For iPads, post it and send a link.",
            Format::Png => "A picture of each sheet, for a slide or a newsletter.",
            _ => "For paper. There is also a web page to play, and a picture.",
        };
        let puzzles = Row::choice(PrintField::Puzzles, "Different puzzles", count.to_string());
        let mut rows = vec![
            puzzles.about("Type a number. Each hides the words in other places."),
            Row::choice(PrintField::Format, "Format", format.to_string().to_uppercase()).about(about),
        ];
        if COPIES.suits(&self.order) {
            let copies = Row::choice(PrintField::Copies, "Copies of each", copies.to_string());
            rows.push(copies.about("Type a number. The copies are alike, and share one key."));
        }
        let choices = OPTIONS.iter().filter_map(|option| option.row(&self.order));
        rows.extend(choices.map(|choice| Row::of(PrintField::Page(choice), choice, print)));
        let name = Row::text(PrintField::Name, "File", &self.name);
        rows.push(name.about("Saved in the current folder, unless you give a path."));
        self.menu.set_rows(rows);
    }

    pub(super) fn update(&mut self, input: &Input, shared: &mut Shared) -> Transition {
        let typed_number = mem::take(&mut self.typed_number);
        match (input, self.menu.key().copied()) {
            (Input::Action(Action::Choose | Action::Print), _) => {
                return Transition::Wait(self.request(shared));
            }
            (Input::Key(Key::Char(key)), Some(field @ (PrintField::Puzzles | PrintField::Copies)))
                if let Some(digit) = key.to_digit(10) =>
            {
                self.typed_number = (10 * typed_number + digit as usize).min(*NUMBERS.end());
                *self.number(field) = self.typed_number.max(*NUMBERS.start());
            }
            _ => match self.menu.update(input) {
                Some(Picked::Stepped(PrintField::Page(choice), by)) => choice.step(&mut self.order.print, by, &()),
                Some(Picked::Stepped(PrintField::Format, by)) => {
                    self.order.format = next_of(&FORMATS, &self.order.format, by);
                    self.name = format!("{}.{}", self.stem_and_format().0, self.order.format);
                }
                Some(Picked::Stepped(field, by)) => *self.number(field) = stepped(*self.number(field), by, NUMBERS),
                // The row has the new name already, and rebuilding it would move its cursor.
                Some(Picked::Edited(_, name)) => {
                    self.name = name;
                    return Transition::Stay;
                }
                _ => return Transition::Stay,
            },
        }
        self.show();
        Transition::Stay
    }

    fn number(&mut self, field: PrintField) -> &mut usize {
        if let PrintField::Copies = field { &mut self.order.copies } else { &mut self.order.count }
    }

    /// Splits the file name. A typed extension overrides the Format row.
    fn stem_and_format(&self) -> (&str, Format) {
        let name = self.name.trim();
        let typed = name.rsplit_once('.').and_then(|(stem, extension)| Some((stem, offered(extension)?)));
        let (stem, format) = typed.unwrap_or((name, self.order.format));
        (or_usual(stem), format)
    }

    fn request(&self, shared: &mut Shared) -> Request {
        let ((stem, format), Order { count, print, copies, .. }) = (self.stem_and_format(), &*self.order);
        let print = Some(LastPrint {
            count: *count,
            copies: *copies,
            format: format.to_string(),
            chosen: print.clone(),
            settings: self.settings.clone(),
        });
        shared.set_form_defaults(FormDefaults { print, ..shared.data.form_defaults.clone() });
        let order = Box::new(Order { format, ..Order::clone(&self.order) });
        Request::Print { order, stem: stem.to_owned(), if_taken: IfTaken::Replace(Vec::new()) }
    }
}

fn offered(extension: &str) -> Option<Format> {
    named(&extension.to_lowercase()).ok().filter(|format| FORMATS.contains(format))
}

fn or_usual(stem: &str) -> &str {
    if stem.is_empty() { USUAL_STEM } else { stem }
}
