//! Draws each screen. A file here implements [`View`] for the state in the module of the same name in `app/screens`.
//!
//! A view draws the body of its screen, and returns a [`Chrome`] that holds the text for the header, footer and help.

mod calendar;
mod ending;
mod file;
mod finish;
mod home;
mod maker;
mod overtime;
mod pool;
mod review;
mod saved;
mod search;
mod settings;
mod statistics;
mod topics;

use ratatui::{Frame, layout::Rect};

use super::{
    theme::Theme,
    widgets::{HOME, KeyHint},
};
use crate::{
    app::{Point, parts::Status, screens::Screen},
    config::Action,
    games::Game,
};

pub(super) fn view_of(screen: &mut Screen) -> &mut dyn View {
    match screen {
        Screen::Home(screen) => &mut **screen,
        Screen::Pool(screen) => &mut **screen,
        Screen::Overtime(screen) => &mut **screen,
        Screen::Review(screen) => &mut **screen,
        Screen::Search(screen) => &mut **screen,
        Screen::Finish(screen) => &mut **screen,
        Screen::Topics(screen) => &mut **screen,
        Screen::Calendar(screen) => &mut **screen,
        Screen::Maker(screen) => &mut **screen,
        Screen::File(screen) => &mut **screen,
        Screen::Saved(screen) => &mut **screen,
        Screen::Statistics(screen) => &mut **screen,
        Screen::Settings(screen) => &mut **screen,
    }
}

pub(super) trait View {
    /// The most columns and rows that the screen can use, including its header and footer.
    fn size(&self, _window: Rect) -> (u16, u16) {
        (80, 36)
    }

    /// Draws what lies between the header and the footer. Returns where the text cursor is, if there is one.
    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) -> Option<Point>;

    fn chrome(&self) -> Chrome;
}

/// What the header, the footer and the help say of a screen.
pub(super) struct Chrome {
    pub(super) title: String,
    pub(super) game: Option<Game>,
    /// The status at the right of the header.
    pub(super) status: Option<Status>,
    pub(super) hints: Vec<KeyHint>,
    /// The actions that also work here, and that only the help lists.
    pub(super) more: &'static [Action],
    /// The first paragraph of the help.
    pub(super) about: String,
}

impl Chrome {
    fn of_menu(hints: &[KeyHint], about: &str) -> Self {
        Self {
            title: "wordhoard".to_owned(),
            game: None,
            status: None,
            hints: hints.to_vec(),
            more: &[],
            about: about.to_owned(),
        }
    }

    fn of_game(game: Game, hints: &[KeyHint], more: &'static [Action], about: &str) -> Self {
        Self { title: game.title(), game: Some(game), more, ..Self::of_menu(hints, about) }
    }

    /// Relabels the footer's "home" hint, for when going back leads somewhere else.
    pub(super) fn lead_back_to(&mut self, label: &'static str) {
        for hint in self.hints.iter_mut().filter(|hint| **hint == HOME) {
            hint.1 = label;
        }
    }
}
