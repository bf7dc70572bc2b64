//! What stands in front of a screen. The help, a question and a notice of slow work take the keys until they are closed.
//! [`Notes`] sit in a corner, and go away at the next key.

mod busy;
mod help;
mod notes;
mod question;

pub(crate) use busy::Busy;
pub(crate) use help::Help;
pub(crate) use notes::Notes;
pub(crate) use question::{Answer, Question};

pub(crate) enum Overlay {
    Busy(Busy),
    Help(Help),
    Question(Question),
}
