//! The tables on disk, in one redb file.
//!
//! | Module | Does |
//! |---|---|
//! | `file` | Locks, checks, creates and opens the file |
//! | `dry_run` | A backend with which that check changes nothing |
//! | `rows` | Reads and writes the tables as redb rows |
//! | `worker` | The thread that owns the database, batches writes, and reopens it after a failure |

mod dry_run;
mod file;
mod rows;
mod worker;

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tabletop_common::{room::Guest, saves::Entry};
use tokio::sync::oneshot;

pub(crate) use self::file::StoreFile;
use self::worker::{Job, Worker};
use crate::{plan::Plan, token::Token};

pub(crate) type TableId = u64;

/// A table as it was when its game began.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredTable {
    pub(crate) plan: Plan,
    pub(crate) links: Vec<(Guest, Token)>,
    /// The game's `Record`, without its entries.
    pub(crate) record: serde_json::Value,
    /// The store's [uptime](Store::get_uptime) when the game began. Release 0.2.0 stored none.
    #[serde(default)]
    pub(crate) uptime: Duration,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredMove {
    pub(crate) entry: Entry,
    /// The store's [uptime](Store::get_uptime) when the move was played. Release 0.2.0 stored none.
    #[serde(default)]
    pub(crate) uptime: Duration,
}

/// All that is stored of one table.
pub(crate) struct Saved {
    pub(crate) table: StoredTable,
    pub(crate) moves: Vec<StoredMove>,
}

pub(crate) enum Write {
    /// Replaces the table and deletes its moves.
    Begin(Box<StoredTable>),
    Move {
        index: usize,
        stored: StoredMove,
    },
    Delete,
}

/// The store has failed, and has logged why. A write that fails may still be durable.
#[derive(Debug, thiserror::Error)]
#[error("the server's storage is failing, so this may not be stored; the table recovers by itself")]
pub(crate) struct StoreError;

/// The time that servers have run on one store, over all their starts.
#[derive(Clone, Copy)]
struct UptimeClock {
    uptime_at_start: Duration,
    start: Instant,
}

impl UptimeClock {
    fn get_uptime(self) -> Duration {
        self.uptime_at_start + self.start.elapsed()
    }
}

#[derive(Clone)]
pub(crate) struct Store {
    /// Each table waits for its job, so the queue is no longer than the list of tables.
    jobs: mpsc::Sender<Job>,
    clock: UptimeClock,
}

impl Store {
    /// Opens the store, and passes each of its tables to `load`, a damaged one as an error. The uptime is
    /// written at least once in each `uptime_interval`.
    pub(crate) fn open(
        file: StoreFile,
        uptime_interval: Duration,
        mut load: impl FnMut(&Self, TableId, Result<Saved>),
    ) -> Result<Self> {
        let database = file.open_database()?;
        let uptime_at_start = rows::initialize(&database)?;
        let clock = UptimeClock { uptime_at_start, start: Instant::now() };
        let (jobs, queue) = mpsc::channel();
        let store = Self { jobs, clock };
        rows::read_all_tables(&database, |id, saved| load(&store, id, saved))?;
        let worker = Worker { file, database: Some(database), clock, uptime_interval };
        thread::spawn(move || worker.run(&queue));
        Ok(store)
    }

    /// Returns the time that servers have run on this store. Tables expire by it, so downtime does not count.
    pub(crate) fn get_uptime(&self) -> Duration {
        self.clock.get_uptime()
    }

    /// Returns once the write is on the disk. After an error, [`read`](Self::read) the table again.
    pub(crate) async fn write(&self, id: TableId, write: Write) -> Result<(), StoreError> {
        self.run_job(|response| Job::Write { id, write, response }).await
    }

    /// Returns `None` if the store has no such table.
    pub(crate) async fn read(&self, id: TableId) -> Result<Option<Saved>, StoreError> {
        self.run_job(|response| Job::Read { id, response }).await
    }

    /// The worker reports a failure by dropping the sender.
    async fn run_job<T>(
        &self,
        make_job: impl FnOnce(oneshot::Sender<T>) -> Job,
    ) -> Result<T, StoreError> {
        let (sender, response) = oneshot::channel();
        self.jobs.send(make_job(sender)).map_err(|_| StoreError)?;
        response.await.map_err(|_| StoreError)
    }
}
