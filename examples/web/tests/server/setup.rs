//! A server in a temporary folder, and a guest at one of its tables.

use std::{net::SocketAddr, path::Path, time::Duration};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tabletop_web::{Limits, Options, Server};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Message;

use crate::client::{self, Socket};

/// A test that waits this long for a frame would wait for ever.
const HANG: Duration = Duration::from_secs(60);

pub(crate) fn options(folder: &Path) -> Options {
    Options { listen: "127.0.0.1:0".parse().unwrap(), data: folder.into(), url: None, pace: 0 }
}

/// The default limits, but the tests are quicker than a person.
pub(crate) fn limits() -> Limits {
    Limits { messages_per_second: u32::MAX, ..Limits::default() }
}

pub(crate) fn plan(game: &str, preset: &str, players: &[&str]) -> Value {
    let names = ["Ann", "Bo", "Cy", "Di"];
    let seat = |(name, player)| json!({ "name": name, "player": player });
    let seats: Vec<Value> = names.iter().zip(players).map(seat).collect();
    json!({ "game": game, "preset": preset, "seats": seats })
}

pub(crate) fn two_at_dice() -> Value {
    plan("dice", "farkle", &["human", "human"])
}

pub(crate) struct Site {
    pub(crate) address: SocketAddr,
    _folder: Option<TempDir>,
}

impl Site {
    pub(crate) async fn start(limits: Limits) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let address = Self::start_with(&options(folder.path()), limits).await.address;
        Self { address, _folder: Some(folder) }
    }

    pub(crate) async fn start_with(options: &Options, limits: Limits) -> Self {
        let server = Server::start(options, limits).await.unwrap();
        let site = Self::at(server.address());
        tokio::spawn(server.serve());
        site
    }

    pub(crate) fn at(address: SocketAddr) -> Self {
        Self { address, _folder: None }
    }

    pub(crate) async fn open(&self, plan: &Value) -> Vec<String> {
        client::open_table(self.address, plan).await.unwrap()
    }

    pub(crate) async fn refusal_of(&self, plan: &Value) -> String {
        client::open_table(self.address, plan).await.unwrap_err().to_string()
    }

    pub(crate) async fn get(&self, path: &str) -> (String, String) {
        let head = format!("GET {path} HTTP/1.1\r\nhost: {}", self.address);
        client::request(self.address, &head, "").await.unwrap()
    }

    /// Connects, and reads nothing.
    pub(crate) async fn knock(&self, link: &str) -> Guest {
        let url = format!("ws://{}{link}/socket", self.address);
        Guest { socket: client::connect(self.address, url).await.unwrap(), position: Value::Null }
    }

    pub(crate) async fn join(&self, link: &str) -> Guest {
        let mut guest = self.knock(link).await;
        guest.next("position").await;
        guest
    }
}

pub(crate) struct Guest {
    pub(crate) socket: Socket,
    /// The latest frame of that type.
    pub(crate) position: Value,
}

impl Guest {
    pub(crate) fn update(&self) -> &Value {
        &self.position["update"]
    }

    pub(crate) async fn send(&mut self, ask: &Value) {
        self.socket.send(Message::text(ask.to_string())).await.unwrap();
    }

    pub(crate) fn move_of(&self, action: Value) -> Value {
        json!({ "type": "move", "ticket": self.update()["ticket"], "action": action })
    }

    /// Plays its first listed action, and waits until that is stored.
    pub(crate) async fn play(&mut self) {
        self.send(&self.move_of(self.update()["actions"][0].clone())).await;
        self.next("played").await;
    }

    /// Plays a game in which it is the only person.
    pub(crate) async fn play_to_the_end(&mut self) {
        while let Some(awaited) = self.update()["progress"]["waiting"].as_array() {
            if awaited.contains(&json!(0)) {
                self.play().await;
            } else {
                self.next("position").await;
            }
        }
    }

    pub(crate) async fn refusal_of(&mut self, ask: &Value) -> String {
        self.send(ask).await;
        self.next("refused").await["reason"].as_str().unwrap().into()
    }

    /// The next frame of this type. No refusal may come before it.
    pub(crate) async fn next(&mut self, kind: &str) -> Value {
        loop {
            let frame: Value = match self.read().await {
                Message::Text(text) => serde_json::from_str(&text).unwrap(),
                Message::Close(reason) => panic!("closed before {kind}: {reason:?}"),
                _ => continue,
            };
            if frame["type"] == "position" {
                self.position = frame.clone();
            }
            if frame["type"] == kind {
                return frame;
            }
            assert_ne!(frame["type"], "refused", "{frame}");
        }
    }

    pub(crate) async fn reason_for_closing(&mut self) -> String {
        loop {
            if let Message::Close(frame) = self.read().await {
                return frame.unwrap().reason.to_string();
            }
        }
    }

    async fn read(&mut self) -> Message {
        tokio::time::timeout(HANG, self.socket.next()).await.unwrap().unwrap().unwrap()
    }
}
