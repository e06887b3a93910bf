//! The connections of one table. Sending never waits, so a slow client holds up nobody.

use axum::extract::ws::Utf8Bytes;
use tabletop_common::{SeatSet, room::Guest};
use tokio::sync::mpsc;

use crate::{Limits, frames::Frame, game::WebGame, refusal::Refusal};

pub(super) type ConnectionId = u64;

pub(super) struct Connection {
    pub(super) id: ConnectionId,
    pub(super) guest: Guest,
    pub(super) outbox: mpsc::Sender<Utf8Bytes>,
}

/// Who gets a frame.
#[derive(Clone, Copy)]
pub(super) enum To {
    All,
    Guest(Guest),
    Connection(ConnectionId),
}

#[derive(Default)]
pub(super) struct Audience {
    connections: Vec<Connection>,
}

impl Audience {
    pub(super) fn add(&mut self, connection: Connection, limits: Limits) -> Result<(), Refusal> {
        let limit = match connection.guest {
            Guest::Seat(_) => limits.sockets_per_seat,
            Guest::Spectator => limits.spectators,
        };
        if self.count(connection.guest) >= limit {
            return Err(Refusal::LinkIsFull(limit));
        }
        self.connections.push(connection);
        Ok(())
    }

    pub(super) fn remove(&mut self, id: ConnectionId) {
        self.connections.retain(|connection| connection.id != id);
    }

    pub(super) fn guest_of(&self, id: ConnectionId) -> Option<Guest> {
        let connection = self.connections.iter().find(|connection| connection.id == id)?;
        Some(connection.guest)
    }

    pub(super) fn count(&self, guest: Guest) -> usize {
        self.connections.iter().filter(|connection| connection.guest == guest).count()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.connections.is_empty()
    }

    pub(super) fn present(&self) -> SeatSet {
        self.connections.iter().filter_map(|connection| connection.guest.seat()).collect()
    }

    /// A connection whose outbox is full is dropped. Its page reconnects, and gets the game as it then stands.
    pub(super) fn send<G: WebGame>(&mut self, to: To, frame: &Frame<G>) {
        let text: Utf8Bytes = serde_json::to_string(frame).expect("a frame is plain data").into();
        self.connections.retain(|connection| {
            let is_addressed = match to {
                To::All => true,
                To::Guest(guest) => connection.guest == guest,
                To::Connection(id) => connection.id == id,
            };
            !is_addressed || connection.outbox.try_send(text.clone()).is_ok()
        });
    }
}
