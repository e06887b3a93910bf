//! What passes between a room and its clients.

use alloc::vec::Vec;

use super::Ticket;
use crate::{
    games::{Game, Outcome},
    seats::{Seat, SeatSet, Viewer},
};

/// Who a client is. Take it from the connection, never from a message.
///
/// It is a [`Viewer`] that cannot be the referee, so a room has no way to send the whole state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Guest {
    /// The player of this seat.
    Seat(Seat),
    /// An onlooker.
    Spectator,
}

impl Guest {
    /// Each seat of a game for `seats`, and then the spectators.
    pub fn all(seats: u8) -> impl Iterator<Item = Self> + Clone {
        Seat::all(seats).map(Self::Seat).chain([Self::Spectator])
    }

    /// Its seat, if it has one.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Spectator => None,
        }
    }
}

impl From<Seat> for Guest {
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}

impl From<Guest> for Viewer {
    fn from(guest: Guest) -> Self {
        guest.seat().map_or(Self::Spectator, Self::Seat)
    }
}

/// What a client sends. It can be sent again at any time, without harm.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
pub enum Request<A> {
    /// Asks for a welcome. A client sends it when it connects or reconnects, or has missed events.
    Join {
        /// The index of the first event that the client lacks: 0 at first.
        next_event: usize,
    },
    /// Plays an action, listed or not.
    Move {
        /// From the update on which the client decided.
        ticket: Ticket,
        /// The action.
        action: A,
    },
}

/// What a client is sent. Each move is answered by one of the last three.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(
        rename = "Message",
        bound = "G: schemars::JsonSchema, Update<G>: schemars::JsonSchema, G::Error: schemars::JsonSchema"
    )
)]
#[cfg_attr(
    feature = "serde",
    serde(
        rename_all = "snake_case",
        bound(
            serialize = "G: serde::Serialize, Update<G>: serde::Serialize, G::Error: serde::Serialize",
            deserialize = "G: serde::Deserialize<'de>, Update<G>: serde::Deserialize<'de>, G::Error: serde::Deserialize<'de>"
        )
    )
)]
pub enum Message<G: Game> {
    /// The answer to a join.
    Welcome {
        /// The rules and the number of seats.
        game: G,
        /// Who the client is.
        guest: Guest,
        /// The game as it stands, with the events that the client asked for.
        update: Update<G>,
    },
    /// Someone has moved.
    Update(Update<G>),
    /// The move with this ticket has been played and stored, just now or before.
    Played(Ticket),
    /// The move with this ticket came too late, and will never be played. The latest update has a new ticket.
    Overtaken(Ticket),
    /// The move was refused, and nothing has changed.
    Refused {
        /// The move's ticket.
        ticket: Ticket,
        /// Why.
        reason: Refusal<G::Error>,
    },
}

/// All that one client needs to show the game and to move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(
        rename = "Update",
        bound = "G: schemars::JsonSchema, G::View: schemars::JsonSchema, G::Event: schemars::JsonSchema, G::Action: schemars::JsonSchema"
    )
)]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "G::View: serde::Serialize, G::Event: serde::Serialize, G::Action: serde::Serialize",
        deserialize = "G::View: serde::Deserialize<'de>, G::Event: serde::Deserialize<'de>, G::Action: serde::Deserialize<'de>"
    ))
)]
#[non_exhaustive]
pub struct Update<G: Game> {
    /// The number of actions so far. If messages can come out of order, keep the update with the highest.
    pub position: usize,
    /// What the client knows.
    pub view: G::View,
    /// The index of the first of `events`. A client that has fewer than this has missed some.
    pub first_event: usize,
    /// What has happened since, redacted for the client.
    pub events: Vec<G::Event>,
    /// Its listed actions. A seat that owes no move can have some too.
    pub actions: Vec<G::Action>,
    /// What it sends with its next move. A spectator has none.
    pub ticket: Option<Ticket>,
    /// Who owes a move, or how the game ended.
    pub progress: Progress,
}

/// Whether the game in a room goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Progress {
    /// These seats owe a move.
    Waiting(SeatSet),
    /// The game has ended.
    Over(Outcome),
    /// The game has reached the room's limit on actions, and has no outcome.
    Abandoned,
}

/// Why a room refuses a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Refusal<E> {
    /// The rules refuse it.
    #[error(transparent)]
    Rules(E),
    /// The client has no seat in this game.
    #[error("only a player can move")]
    NoSeat,
    /// The game has been abandoned.
    #[error("the game went on too long, and has been abandoned")]
    Abandoned,
}
