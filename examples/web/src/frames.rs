//! What passes over a table's socket, as JSON.

use serde::{Deserialize, Serialize};
use tabletop_common::{
    Seat, SeatSet,
    room::{Ticket, Update},
};

use crate::{game::WebGame, plan::SeatPlan};

/// What a page sends.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Ask<A> {
    Move {
        ticket: Ticket,
        action: A,
    },
    /// A move as the player typed it, for the game's parser.
    TypedMove {
        ticket: Ticket,
        text: String,
    },
    Hint,
    Rematch,
    /// Starts the time limits without waiting for the other players.
    StartClocks,
    /// A browser does not show a page the socket's own pings, so it has these.
    Ping,
}

/// What a page is sent.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(
        rename = "Frame",
        bound = "G: schemars::JsonSchema, G::Action: schemars::JsonSchema, G::Aids: schemars::JsonSchema, Update<G>: schemars::JsonSchema"
    )
)]
#[serde(tag = "type", rename_all = "snake_case", bound = "")]
pub(crate) enum Frame<G: WebGame> {
    /// The first frame of a connection, and of a rematch.
    Welcome {
        name: &'static str,
        title: &'static str,
        preset: String,
        game: G,
        how_to_play: Vec<String>,
        seats: Vec<SeatPlan>,
        you: Option<Seat>,
    },
    /// The room's update, with what the page would need the rules for.
    Position {
        update: Update<G>,
        aids: G::Aids,
        /// Each of the update's events in words, unless it is not worth telling.
        words: Vec<Option<String>>,
        /// A label for each of the update's actions.
        labels: Vec<String>,
        /// The seat whose time ran out, if that made this move.
        timed_out: Option<Seat>,
        /// Who won, in words.
        verdict: Option<String>,
        /// The details of the result, once the game is over.
        result: Vec<String>,
    },
    /// Who is connected.
    Presence {
        present: SeatSet,
        wants_rematch: SeatSet,
        /// Whether the table has a time limit that is still waiting for players to arrive.
        can_start_clocks: bool,
    },
    /// The time limits that are running.
    Clocks {
        clocks: Vec<Clock>,
    },
    /// The page's move has been stored.
    Played {
        ticket: Ticket,
    },
    /// The page's move, or another message, was refused.
    Refused {
        ticket: Option<Ticket>,
        reason: String,
    },
    /// The move that the search bot would make with this ticket.
    Hint {
        ticket: Ticket,
        action: G::Action,
        words: String,
    },
    Pong,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Clock {
    pub(crate) seat: Seat,
    pub(crate) milliseconds_left: u32,
}
