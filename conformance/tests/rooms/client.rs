//! A client that does what the manual tells one to do.

use tabletop_common::{
    Game,
    room::{Guest, Request, Update},
};

pub(crate) struct Client<G: Game> {
    pub(crate) guest: Guest,
    pub(crate) latest: Option<Update<G>>,
    pub(crate) events: Vec<G::Event>,
}

impl<G: Game> Client<G> {
    pub(crate) fn new(guest: Guest) -> Self {
        Self { guest, latest: None, events: Vec::new() }
    }

    pub(crate) fn join(&self) -> Request<G::Action> {
        Request::Join { next_event: self.events.len() }
    }

    /// Gives a join if the update shows that events were missed.
    pub(crate) fn take(&mut self, update: Update<G>) -> Option<Request<G::Action>> {
        let Some(already_heard) = self.events.len().checked_sub(update.first_event) else {
            return Some(self.join());
        };
        self.events.extend(update.events.iter().skip(already_heard).cloned());
        if self.latest.as_ref().is_none_or(|latest| latest.position < update.position) {
            self.latest = Some(update);
        }
        None
    }
}
