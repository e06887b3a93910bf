use std::time::Duration;

/// What the server takes. Past a limit, the client is told which it is.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Tables that are kept, finished ones included.
    pub tables: usize,
    /// A table is deleted when it has had no move for this long. Only time while the server runs counts.
    pub table_age: Duration,
    /// Actions in one game.
    pub actions: usize,
    /// Open sockets, at all tables together.
    pub sockets: usize,
    /// Open sockets on the link of one seat.
    pub sockets_per_seat: usize,
    /// Open sockets on the spectators' link of one table.
    pub spectators: usize,
    /// Open connections that are not sockets.
    pub http_connections: usize,
    /// The time in which a request must arrive, and a frame be taken.
    pub patience: Duration,
    /// The bytes of one message or request body.
    pub message_bytes: usize,
    /// Messages on one socket in a second.
    pub messages_per_second: u32,
    /// Frames that may wait for a slow client before it has to reconnect.
    pub waiting_frames: usize,
}

impl Default for Limits {
    fn default() -> Self {
        const DAY: Duration = Duration::from_secs(24 * 60 * 60);
        Self {
            tables: 2000,
            table_age: 7 * DAY,
            actions: 20_000,
            sockets: 8000,
            sockets_per_seat: 8,
            spectators: 200,
            http_connections: 1000,
            patience: Duration::from_secs(20),
            message_bytes: 16 * 1024,
            messages_per_second: 50,
            waiting_frames: 256,
        }
    }
}
