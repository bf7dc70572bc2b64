//! Says that slow work is under way. Only cancelling and quitting work while it stands.

use crate::game::Session;

pub(crate) struct Busy {
    pub(crate) text: &'static str,
    /// If the work is a deal, the session that its game will have.
    pub(crate) session: Session,
    /// The game to give up once the new one is there.
    pub(crate) give_up: Option<u64>,
}

impl Busy {
    pub(crate) fn new(text: &'static str) -> Self {
        Self { text, session: Session::default(), give_up: None }
    }
}
