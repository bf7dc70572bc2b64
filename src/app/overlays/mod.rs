//! What stands in front of a screen. Overlays lie on one stack, and the top one takes the keys until it is closed.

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
    /// Says that the slow work with this ticket is under way. Only cancelling and quitting work meanwhile.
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
            Self::Commands(pick) => pick.update(input),
            Self::Files(picker) => picker.update(input, shared),
            Self::Print(form) => form.update(input, shared),
            Self::SaveList(form) => form.update(input),
        }
    }

    /// Which keys are in force. `None` if they are those of whatever is behind it.
    pub(super) fn context(&self) -> Option<Context> {
        match self {
            Self::Busy(..) | Self::Help(_) => None,
            Self::Question(_) => Some(Context::Question),
            Self::Commands(_) | Self::Files(_) | Self::Print(_) | Self::SaveList(_) => Some(Context::Make),
        }
    }

    /// A letter is never a command in a form, so that a slip does not quit.
    pub(super) fn takes_as_typing(&self, key: Key) -> bool {
        match self {
            Self::Busy(..) | Self::Help(_) | Self::Question(_) => false,
            Self::Commands(_) | Self::Files(_) => key.is_letter(),
            Self::Print(form) => key.is_letter() || form.menu.takes_as_typing(key),
            Self::SaveList(form) => form.menu.takes_as_typing(key),
        }
    }
}
