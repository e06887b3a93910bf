//! How the rest of the server talks to a table's task.

use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::ws::Utf8Bytes;
use tabletop_common::room::Guest;
use tokio::sync::{mpsc, oneshot};

use super::{
    audience::{Connection, ConnectionId},
    download::Download,
};
use crate::{Limits, refusal::Refusal};

/// When so many commands wait, the sockets of that table are not read until it has caught up.
const WAITING_COMMANDS: usize = 32;

pub(super) enum Command {
    Connect { connection: Connection, answer: oneshot::Sender<Result<(), Refusal>> },
    Text { from: ConnectionId, text: Utf8Bytes },
    Disconnect(ConnectionId),
    Record { answer: oneshot::Sender<Result<Download, Refusal>> },
}

#[derive(Clone)]
pub(crate) struct Address {
    commands: mpsc::Sender<Command>,
}

/// A socket's end of its connection to a table. Dropping it disconnects.
pub(crate) struct Line {
    id: ConnectionId,
    table: Address,
    frames: mpsc::Receiver<Utf8Bytes>,
}

impl Address {
    pub(super) fn new() -> (Self, mpsc::Receiver<Command>) {
        let (commands, inbox) = mpsc::channel(WAITING_COMMANDS);
        (Self { commands }, inbox)
    }

    pub(crate) async fn connect(self, guest: Guest, limits: Limits) -> Result<Line, Refusal> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let (outbox, frames) = mpsc::channel(limits.waiting_frames);
        let connection = Connection { id, guest, outbox };
        self.ask(|answer| Command::Connect { connection, answer }).await?;
        Ok(Line { id, table: self, frames })
    }

    pub(crate) async fn record(&self) -> Result<Download, Refusal> {
        self.ask(|answer| Command::Record { answer }).await
    }

    async fn ask<T>(
        &self,
        command: impl FnOnce(oneshot::Sender<Result<T, Refusal>>) -> Command,
    ) -> Result<T, Refusal> {
        let (answer, answered) = oneshot::channel();
        self.tell(command(answer)).await?;
        answered.await.map_err(|_| Refusal::NoTable)?
    }

    async fn tell(&self, command: Command) -> Result<(), Refusal> {
        self.commands.send(command).await.map_err(|_| Refusal::NoTable)
    }
}

impl Line {
    pub(crate) async fn send(&self, text: Utf8Bytes) -> Result<(), Refusal> {
        self.table.tell(Command::Text { from: self.id, text }).await
    }

    pub(crate) async fn next_frame(&mut self) -> Result<Utf8Bytes, Refusal> {
        match self.frames.recv().await {
            Some(frame) => Ok(frame),
            None if self.table.commands.is_closed() => Err(Refusal::NoTable),
            None => Err(Refusal::FellBehind(self.frames.max_capacity())),
        }
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        let table = self.table.clone();
        let id = self.id;
        tokio::spawn(async move { table.tell(Command::Disconnect(id)).await });
    }
}
