//! One WebSocket: it carries text between a page and its table, within the limits.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use tokio::time::{Instant, interval_at, timeout};

use super::App;
use crate::refusal::Refusal;

/// A peer that does not answer one ping before the next is gone.
const PING_PERIOD: Duration = Duration::from_secs(30);
/// The default is 128 KiB for each socket, and a move is a hundred bytes.
const READ_BUFFER_BYTES: usize = 1024;

pub(super) async fn accept(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let limits = app.limits;
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(limits.message_bytes)
        .max_message_size(limits.message_bytes)
        .on_upgrade(async move |mut socket| {
            if let Err(refusal) = carry(&mut socket, &app, &token).await {
                close(socket, &refusal).await;
            }
        })
}

/// Returns `Ok` when the peer has gone.
async fn carry(socket: &mut WebSocket, app: &App, token: &str) -> Result<(), Refusal> {
    let limits = app.limits;
    let link = app.registry.find(token)?;
    let _permit =
        app.sockets.try_acquire().map_err(|_| Refusal::TooManyConnections(limits.sockets))?;
    let mut line = link.table.connect(link.guest, limits).await?;

    let mut rate = Rate::new(limits.messages_per_second);
    let mut pings = interval_at(Instant::now() + PING_PERIOD, PING_PERIOD);
    let mut has_answered = true;
    loop {
        let outgoing = tokio::select! {
            frame = line.next_frame() => Message::Text(frame?),
            _ = pings.tick() => {
                if !has_answered {
                    return Ok(());
                }
                has_answered = false;
                Message::Ping(Default::default())
            }
            incoming = socket.recv() => {
                has_answered = true;
                rate.count()?;
                match incoming {
                    Some(Ok(Message::Text(text))) => line.send(text).await?,
                    // After a close frame, the next read answers it and then gives `None`.
                    Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) => {}
                    Some(Ok(Message::Binary(_)) | Err(_)) => {
                        return Err(Refusal::BadMessage(limits.message_bytes));
                    }
                    None => return Ok(()),
                }
                continue;
            }
        };
        if !matches!(timeout(limits.patience, socket.send(outgoing)).await, Ok(Ok(()))) {
            return Ok(());
        }
    }
}

/// Waits for the peer to close too. To hang up on unread data could lose the reason.
async fn close(mut socket: WebSocket, refusal: &Refusal) {
    const GRACE: Duration = Duration::from_secs(1);
    let closing = async {
        if socket.send(Message::Close(Some(refusal.close_frame()))).await.is_ok() {
            while let Some(Ok(_)) = socket.recv().await {}
            // After a message that is too long, nothing more can be read.
            if matches!(refusal, Refusal::BadMessage(_)) {
                std::future::pending::<()>().await;
            }
        }
    };
    let _ = timeout(GRACE, closing).await;
}

/// Counts the messages of each second.
struct Rate {
    limit: u32,
    second_began: Instant,
    count: u32,
}

impl Rate {
    fn new(limit: u32) -> Self {
        Self { limit, second_began: Instant::now(), count: 0 }
    }

    fn count(&mut self) -> Result<(), Refusal> {
        if self.second_began.elapsed() >= Duration::from_secs(1) {
            *self = Self::new(self.limit);
        }
        self.count += 1;
        if self.count > self.limit { Err(Refusal::TooFast(self.limit)) } else { Ok(()) }
    }
}
