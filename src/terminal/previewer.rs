//! Previews, which are asked for at every key. One thread makes them all, so no two ever run at once.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use crate::{
    app::{Preview, Ticket},
    job::Order,
    stop::Stop,
};

pub(super) struct Previewer {
    orders: Sender<(Ticket, Box<Order>, Stop)>,
    latest: Stop,
}

impl Previewer {
    /// `deliver` is given each preview that is still wanted when it is ready.
    pub(super) fn start(deliver: impl Fn(Ticket, Preview) + Send + 'static) -> Self {
        let (orders, queue) = mpsc::channel::<(Ticket, Box<Order>, Stop)>();
        thread::spawn(move || {
            for (ticket, order, stop) in queue.into_iter().filter(|(.., stop)| !stop.is_asked()) {
                let preview = Preview::of(*order, &stop);
                if !stop.is_asked() {
                    deliver(ticket, preview);
                }
            }
        });
        Self { orders, latest: Stop::default() }
    }

    /// Calls off the last one, whether it has started or not.
    pub(super) fn ask(&mut self, ticket: Ticket, order: Box<Order>) {
        self.cancel();
        self.latest = Stop::default();
        _ = self.orders.send((ticket, order, self.latest.clone()));
    }

    pub(super) fn cancel(&self) {
        self.latest.ask();
    }
}
