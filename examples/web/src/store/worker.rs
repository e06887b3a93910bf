//! The thread that owns the database. All queued writes go into one transaction, so many tables share each flush.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::Result;
use redb::Database;
use tokio::sync::oneshot;

use super::{Saved, StoreFile, TableId, UptimeClock, Write, rows};

const MAX_BATCH_SIZE: usize = 4096;
/// The delay after a failure, so that the tables that are waiting share one attempt to reopen.
const REOPEN_DELAY: Duration = Duration::from_millis(100);

pub(super) enum Job {
    Write { id: TableId, write: Write, response: oneshot::Sender<()> },
    Read { id: TableId, response: oneshot::Sender<Option<Saved>> },
}

pub(super) struct Worker {
    /// `None` after a failure. redb rejects everything after an I/O error, until it is reopened.
    pub(super) database: Option<Database>,
    /// It holds the lock, so it is dropped after the database.
    pub(super) file: StoreFile,
    pub(super) clock: UptimeClock,
    pub(super) uptime_interval: Duration,
}

impl Worker {
    /// Runs until every sender of `queue` is dropped.
    pub(super) fn run(mut self, queue: &Receiver<Job>) {
        loop {
            let first_job = match queue.recv_timeout(self.uptime_interval) {
                Ok(job) => Some(job),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let batch = first_job.into_iter().chain(queue.try_iter()).take(MAX_BATCH_SIZE);
            let was_failing = self.database.is_none();
            match self.run_batch(batch.collect()) {
                Ok(()) if was_failing => eprintln!("The store works again."),
                Ok(()) => {}
                Err(error) => {
                    if !was_failing {
                        eprintln!("error: cannot write to the store; retrying: {error:#}");
                    }
                    thread::sleep(REOPEN_DELAY);
                }
            }
        }
    }

    /// An error drops the database and the jobs. A batch without writes commits too, so no table is reloaded from
    /// data that a failed flush has left only in the system's cache.
    fn run_batch(&mut self, jobs: Vec<Job>) -> Result<()> {
        let database = match self.database.take() {
            Some(database) => database,
            None => self.file.open_database()?,
        };
        let writes = jobs.iter().filter_map(|job| match job {
            Job::Write { id, write, .. } => Some((*id, write)),
            Job::Read { .. } => None,
        });
        rows::commit_writes(&database, writes, self.clock.get_uptime())?;

        // A send fails only if the table has stopped waiting.
        for job in jobs {
            match job {
                Job::Write { response, .. } => drop(response.send(())),
                Job::Read { id, response } => match rows::read_table(&database, id) {
                    Ok(saved) => drop(response.send(saved)),
                    Err(error) => eprintln!("error: cannot read table {id}: {error:#}"),
                },
            }
        }
        self.database = Some(database);
        Ok(())
    }
}
