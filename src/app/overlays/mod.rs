//! Overlays are the pop-ups that stand in front of a screen: the help, questions, menus, forms and the busy notice.
//!
//! They lie on one stack, and the top one takes the keys until it is closed. Like a screen, an overlay answers input
//! with a [`Transition`]. `ui/overlays.rs` draws them.

mod command_menu;
mod file_picker;
mod help;
mod list_form;
mod print_form;
mod question;

pub(crate) use command_menu::CommandMenu;
pub(crate) use file_picker::FilePicker;
pub(crate) use help::Help;
pub(crate) use list_form::ListForm;
pub(crate) use print_form::PrintForm;
pub(crate) use question::Question;

use super::{Input, Shared, Ticket, Transition};
use crate::config::{Action, Context, Key};

pub(crate) enum Overlay {
    /// A notice that the slow work with this ticket is under way. The player can only cancel, quit or suspend.
    Busy(Ticket, &'static str),
    Help(Help),
    Question(Question),
    Commands(CommandMenu),
    Files(FilePicker),
    Print(PrintForm),
    SaveList(ListForm),
}

impl Overlay {
    pub(super) fn update(&mut self, input: &Input, shared: &mut Shared) -> Transition {
        match self {
            _ if matches!(input, Input::Action(Action::Back)) => Transition::Back,
            Self::Busy(..) => Transition::Stay,
            Self::Help(help) => help.update(input),
            Self::Question(question) => question.update(input),
            Self::Commands(commands) => commands.update(input),
            Self::Files(picker) => picker.update(input, shared),
            Self::Print(form) => form.update(input, shared),
            Self::SaveList(form) => form.update(input),
        }
    }

    /// Returns the keymap context in force, or `None` to use that of whatever is behind this overlay.
    pub(super) fn context(&self) -> Option<Context> {
        match self {
            Self::Busy(..) | Self::Help(_) => None,
            Self::Question(_) => Some(Context::Question),
            Self::Commands(_) | Self::Files(_) | Self::Print(_) | Self::SaveList(_) => Some(Context::Make),
        }
    }

    /// Whether a key is text here. In a form, a letter is never an action, so that a slip does not quit.
    pub(super) fn takes_as_typing(&self, key: Key) -> bool {
        match self {
            Self::Busy(..) | Self::Help(_) | Self::Question(_) => false,
            Self::Commands(_) => key.is_letter(),
            Self::Files(picker) => picker.takes_as_typing(key),
            Self::Print(form) => key.is_letter() || form.menu.takes_as_typing(key),
            Self::SaveList(form) => form.menu.takes_as_typing(key),
        }
    }
}
