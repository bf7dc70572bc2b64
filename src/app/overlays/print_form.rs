//! Choosing how a puzzle is printed, and the name of its PDF.

use std::{mem, ops::RangeInclusive};

use super::Outcome;
use crate::{
    app::{
        IfTaken, Input, Request,
        parts::{Menu, Picked, Row},
    },
    choice::{Choice, stepped},
    config::{Action, Habits, Key, PrintHabit, PrintSettings, choices::PRINT},
    job::Order,
    text::file_name,
};

const COPIES: RangeInclusive<usize> = 1..=200;
const USUAL_STEM: &str = "word-search";

pub(crate) struct PrintForm {
    pub(crate) menu: Menu<Field>,
    order: Box<Order>,
    /// As they were before the form changed any.
    settings: PrintSettings,
    /// The last key was a digit, so another adds to the number of copies.
    is_typing_copies: bool,
    name: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Field {
    Copies,
    Page(&'static Choice<PrintSettings>),
    Name,
}

impl PrintForm {
    pub(crate) fn new(mut order: Order, habits: &Habits) -> Self {
        let settings = order.print.clone();
        if let Some(habit) = habits.print.as_ref().filter(|habit| habit.settings == settings) {
            (order.count, order.print) = (stepped(habit.count, 0, COPIES), habit.chosen.clone());
        }
        let name = format!("{}.pdf", or_usual(&file_name(order.name().unwrap_or_default())));
        let mut form =
            Self { menu: Menu::new(Vec::new()), order: Box::new(order), settings, is_typing_copies: false, name };
        form.show();
        form
    }

    fn show(&mut self) {
        let copies = Row::choice(Field::Copies, "Copies", self.order.count.to_string());
        let mut rows = vec![copies.about("Type a number. Each copy hides the words in other places.")];
        rows.extend(PRINT.iter().map(|choice| Row::of(Field::Page(choice), choice, &self.order.print)));
        let name = Row::text(Field::Name, "File", &self.name);
        rows.push(name.about("Saved in the current folder, unless you give a path."));
        self.menu.set_rows(rows);
    }

    pub(super) fn update(&mut self, input: &Input, habits: &mut Habits) -> Outcome {
        let was_typing_copies = mem::take(&mut self.is_typing_copies);
        match (input, self.menu.key()) {
            (Input::Action(Action::Choose | Action::Print), _) => {
                let (count, chosen, settings) = (self.order.count, self.order.print.clone(), self.settings.clone());
                habits.print = Some(PrintHabit { count, chosen, settings });
                return Outcome::Wait(self.request());
            }
            (Input::Key(Key::Char(key)), Some(Field::Copies)) if let Some(digit) = key.to_digit(10) => {
                let tens = if was_typing_copies { 10 * self.order.count } else { 0 };
                self.order.count = stepped(tens, digit as isize, COPIES);
                self.is_typing_copies = true;
            }
            _ => match self.menu.update(input) {
                Some(Picked::Stepped(Field::Copies, by)) => self.order.count = stepped(self.order.count, by, COPIES),
                Some(Picked::Stepped(Field::Page(choice), by)) => choice.step(&mut self.order.print, by, &()),
                // The row has the new name already, and making it afresh would move its cursor.
                Some(Picked::Edited(_, name)) => {
                    self.name = name;
                    return Outcome::Stay;
                }
                _ => return Outcome::Stay,
            },
        }
        self.show();
        Outcome::Stay
    }

    fn request(&self) -> Request {
        let stem = or_usual(self.name.trim().trim_end_matches(".pdf")).to_owned();
        Request::Print { order: self.order.clone(), stem, if_taken: IfTaken::Ask }
    }
}

fn or_usual(stem: &str) -> &str {
    if stem.is_empty() { USUAL_STEM } else { stem }
}
