//! What stands in front of a screen. The help and a question take the keys until they are closed.
//! [`Notes`] sit in a corner, and go away at the next key.

mod help;
mod notes;
mod question;

pub(crate) use help::Help;
pub(crate) use notes::Notes;
pub(crate) use question::{Answer, Question};

pub(crate) enum Overlay {
    Help(Help),
    Question(Question),
}
