//! Previews, which are asked for at every key. One thread makes them all, so no two ever run at once.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use crate::{
    app::{Preview, Ticket},
    cancel::CancelToken,
    print::job::Order,
};

pub(super) struct Previewer {
    orders: Sender<(Ticket, Box<Order>, CancelToken)>,
    latest: CancelToken,
}

impl Previewer {
    /// `deliver` is given each preview that is still wanted when it is ready.
    pub(super) fn start(deliver: impl Fn(Ticket, Preview) + Send + 'static) -> Self {
        let (orders, queue) = mpsc::channel::<(Ticket, Box<Order>, CancelToken)>();
        thread::spawn(move || {
            for (ticket, order, cancel) in queue.into_iter().filter(|(.., cancel)| !cancel.is_cancelled()) {
                let preview = Preview::of(*order, &cancel);
                if !cancel.is_cancelled() {
                    deliver(ticket, preview);
                }
            }
        });
        Self { orders, latest: CancelToken::default() }
    }

    /// Calls off the last one, whether it has started or not.
    pub(super) fn ask(&mut self, ticket: Ticket, order: Box<Order>) {
        self.cancel();
        self.latest = CancelToken::default();
        _ = self.orders.send((ticket, order, self.latest.clone()));
    }

    pub(super) fn cancel(&self) {
        self.latest.cancel();
    }
}
