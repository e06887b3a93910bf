//! Keeps a table in agreement with the store.
//!
//! A write that fails may still be durable. So after one the table is *stale*: it plays nothing until it has been
//! reloaded from the store, which it retries by itself.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;
use tabletop_common::{
    Record, Room,
    room::{Handled, Outbox},
    seats::SeatSet,
};
use tokio::time::Instant;

use super::Task;
use crate::{
    game::WebGame,
    store::{Saved, StoreError, StoredMove, Write},
    table::{Berth, timers::RETRY_DELAY},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum StorageState {
    Current,
    Stale { retry_time: Instant },
    Deleted,
}

impl StorageState {
    fn new_stale() -> Self {
        Self::Stale { retry_time: Instant::now() + RETRY_DELAY }
    }
}

pub(super) fn resume_room<G: WebGame>(saved: &Saved, berth: &Berth) -> Result<Room<G>> {
    let mut record = Record::<G>::deserialize(&saved.table.record)?;
    let seat_count = usize::from(record.setup.seats());
    ensure!(seat_count == saved.table.plan.seats.len(), "its record has {seat_count} seats");
    record.entries = saved.moves.iter().map(|stored| stored.entry.clone()).collect();
    // A record from release 0.2.0 has no limit.
    let action_limit = record.action_limit.map_or(berth.limits.actions, |limit| limit as usize);
    let room = Room::resume(record).map_err(|error| anyhow!("{error}"))?;
    Ok(room.with_action_limit(action_limit))
}

/// Returns the uptime at the last move, or else at the start of the game.
pub(super) fn get_last_activity(saved: &Saved) -> Duration {
    saved.moves.last().map_or(saved.table.uptime, |last| last.uptime)
}

/// Stores the move, if there is one. Only then are there messages.
pub(super) async fn store_move<G: WebGame>(
    handled: Handled<'_, G>,
    berth: &Berth,
    state: &mut StorageState,
) -> Result<Outbox<G>, StoreError> {
    if let Some((index, entry)) = handled.entry() {
        let stored = StoredMove { entry, uptime: berth.store.get_uptime() };
        write_table(Write::Move { index, stored }, berth, state).await?;
    }
    Ok(handled.stored())
}

pub(super) async fn write_table(
    write: Write,
    berth: &Berth,
    state: &mut StorageState,
) -> Result<(), StoreError> {
    berth.store.write(berth.id, write).await.inspect_err(|_| *state = StorageState::new_stale())
}

impl<G: WebGame> Task<G> {
    /// Returns when the table is next to be reloaded or deleted.
    pub(super) fn get_storage_deadline(&self) -> Instant {
        if let StorageState::Stale { retry_time } = self.storage_state {
            return retry_time;
        }
        let idle_time = self.berth.store.get_uptime().saturating_sub(self.last_activity);
        Instant::now() + self.berth.limits.table_age.saturating_sub(idle_time)
    }

    /// A failure leaves the table stale, so it is retried.
    pub(super) async fn on_storage_deadline(&mut self) {
        if self.storage_state != StorageState::Current {
            let _ = self.reload_if_stale().await;
        } else if write_table(Write::Delete, &self.berth, &mut self.storage_state).await.is_ok() {
            self.storage_state = StorageState::Deleted;
        }
    }

    /// Reloads a stale table. If a failed write turns out to be durable, every guest gets the table anew.
    pub(super) async fn reload_if_stale(&mut self) -> Result<(), StoreError> {
        if self.storage_state == StorageState::Current {
            return Ok(());
        }
        self.storage_state = StorageState::new_stale();
        let Some(saved) = self.berth.store.read(self.berth.id).await? else {
            self.storage_state = StorageState::Deleted;
            return Err(StoreError);
        };
        let is_same_game = saved.table.record == self.stored.record;
        if !is_same_game || saved.moves.len() != self.room.table().entry_count() {
            let room = resume_room(&saved, &self.berth).map_err(|error| {
                eprintln!("error: cannot reload table {}: {error:#}", self.berth.id);
                StoreError
            })?;
            self.replace_game(room, saved);
        }
        self.storage_state = StorageState::Current;
        Ok(())
    }

    /// `room` must have been resumed from `saved`.
    pub(super) fn replace_game(&mut self, room: Room<G>, saved: Saved) {
        self.room = room;
        self.last_activity = get_last_activity(&saved);
        self.are_clocks_started |= super::has_human_move(&saved);
        self.stored = saved.table;
        self.wants_rematch = SeatSet::EMPTY;
        self.welcome_all_guests();
    }
}
