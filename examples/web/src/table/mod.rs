//! One task for each table. It owns the room, so nothing is locked, and tables do not wait for each other.

mod address;
mod audience;
mod bots;
mod download;
mod task;
mod timers;
mod words;

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use tabletop_common::Room;
use tokio::sync::Semaphore;

pub(crate) use self::{address::Address, task::host};
use crate::{
    Limits,
    game::WebGame,
    registry::Place,
    store::{Store, TableId},
    token::entropy,
};

/// What the server lends to a table.
pub(crate) struct Berth {
    pub(crate) id: TableId,
    pub(crate) store: Store,
    pub(crate) limits: Limits,
    /// How long a bot waits before each move.
    pub(crate) pace: Duration,
    pub(crate) searches: Arc<Semaphore>,
    pub(crate) _place: Place,
}

/// The record of a new game, with a seed from the system.
pub(crate) fn fresh_record<G: WebGame>(game: G, action_limit: usize) -> Result<serde_json::Value> {
    let room = Room::new(game, entropy()?)?.with_action_limit(action_limit);
    Ok(serde_json::to_value(room.table().record())?)
}
