//! The order of a host's work: store first, and then send.

use alloc::vec::Vec;
use core::fmt;

use super::{Guest, Message, Room, host::Checkpoint};
use crate::{games::Game, saves::Entry};

/// A request or a timeout that a room has dealt with, but has told nobody of yet.
///
/// Store its [`entry`](Self::entry), and then call [`stored`](Self::stored) for the messages. Until then it
/// borrows the room, so nobody can hear of a move that a crash would lose. If it is dropped, as when the store
/// fails, the move is taken back.
#[must_use = "the move is taken back unless `stored` is called"]
pub struct Handled<'a, G: Game> {
    pub(super) room: &'a mut Room<G>,
    pub(super) reply: Option<Message<G>>,
    /// `None` if nothing was played.
    pub(super) before: Option<Checkpoint>,
}

/// The messages to send, in the order of the fields.
#[derive(Debug)]
#[must_use]
pub struct Outbox<G: Game> {
    /// After a move, a [`Message::Update`] for each guest. Send it on every connection of that guest.
    pub updates: Vec<(Guest, Message<G>)>,
    /// The answer to a request, for the connection that it came from.
    pub reply: Option<Message<G>>,
}

impl<G: Game> Handled<'_, G> {
    /// If a move was played, its index in the [record's entries](crate::Record::entries), and the entry.
    ///
    /// After a move is taken back, the next one has the same index. So a store that may hold a write which
    /// it reported as failed must replace by index, or the room must be resumed from it.
    pub fn entry(&self) -> Option<(usize, Entry)> {
        let index = self.before.as_ref()?.entry_count;
        let entry = self.room.table().entries(index).next()?;
        Some((index, entry))
    }

    /// Says that any entry is safe in the store, and gives the messages.
    pub fn stored(mut self) -> Outbox<G> {
        let mut updates = Vec::new();
        if let Some(before) = self.before.take() {
            for guest in Guest::all(self.room.table().game().seats()) {
                updates.push((guest, Message::Update(self.room.update(guest, before.event_count))));
            }
        }
        Outbox { updates, reply: self.reply.take() }
    }
}

impl<G: Game> Drop for Handled<'_, G> {
    fn drop(&mut self) {
        if let Some(before) = self.before.take() {
            self.room.go_back_to(before);
        }
    }
}

impl<G: Game> fmt::Debug for Handled<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Handled").field("is_played", &self.before.is_some()).finish_non_exhaustive()
    }
}
