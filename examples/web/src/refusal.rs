//! Why the server says no, in words for the person who asked.

use std::time::Duration;

use axum::{
    extract::ws::{CloseFrame, close_code},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use tabletop_common::{Excerpt, text::NameError};

use crate::store::StoreError;

/// The close code after which a page does not reconnect. Codes from 4000 on are an application's own.
const GONE_FOR_GOOD: u16 = 4404;

/// Each message fits the 123 bytes of a close frame, unless only HTTP gives it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("this server answers to its IP address, localhost and its --url, and not to this name")]
    UnknownHost,
    #[error("a page of another site cannot act here")]
    OtherSite,
    #[error("there is no such page")]
    NoPage,
    #[error(
        "this link leads to no table: it is mistyped, or the table was old and has been cleared"
    )]
    NoTable,
    #[error("the request is unreadable: {0}")]
    Unreadable(String),
    #[error("{0}")]
    InvalidActionText(String),
    #[error("unknown game {0}")]
    NoGame(Excerpt),
    #[error("{0}")]
    Setup(String),
    #[error(transparent)]
    Names(#[from] NameError),
    #[error("the server does not solve games; expected human, smart, random or search")]
    PerfectPlayer,
    #[error("a time limit is 1 to {most} seconds")]
    TimeLimit { most: u32 },
    #[error("the game is not over, and its record would show every secret")]
    NotOver,
    #[error("a hint is for a seat that owes a move")]
    NoHint,
    #[error("a rematch can begin only after the game")]
    EarlyRematch,
    #[error("only the players can ask for a rematch")]
    SpectatorsRematch,
    #[error("only the players can move")]
    SpectatorsMove,
    #[error("only the players can start the clocks")]
    SpectatorsClocks,
    #[error("the server has its limit of {0} tables; old ones are cleared in time")]
    TooManyTables(usize),
    #[error("the server has its limit of {0} connections")]
    TooManyConnections(usize),
    #[error("this link is open {0} times already, which is its limit")]
    LinkIsFull(usize),
    #[error("a message must be text of at most {0} bytes")]
    BadMessage(usize),
    #[error("the limit is {0} messages a second")]
    TooFast(u32),
    #[error("the connection fell more than {0} messages behind")]
    FellBehind(usize),
    #[error("the request took more than {0:?}")]
    TooSlow(Duration),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("the server has failed: {0}")]
    Failed(#[from] anyhow::Error),
}

impl Refusal {
    fn status(&self) -> StatusCode {
        match self {
            Self::UnknownHost | Self::OtherSite => StatusCode::FORBIDDEN,
            Self::NoPage | Self::NoTable => StatusCode::NOT_FOUND,
            Self::Unreadable(_)
            | Self::InvalidActionText(_)
            | Self::NoGame(_)
            | Self::Setup(_)
            | Self::Names(_)
            | Self::PerfectPlayer
            | Self::TimeLimit { .. } => StatusCode::BAD_REQUEST,
            Self::NotOver
            | Self::NoHint
            | Self::EarlyRematch
            | Self::SpectatorsRematch
            | Self::SpectatorsMove
            | Self::SpectatorsClocks => StatusCode::CONFLICT,
            Self::BadMessage(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooFast(_) => StatusCode::TOO_MANY_REQUESTS,
            Self::TooSlow(_) | Self::FellBehind(_) => StatusCode::REQUEST_TIMEOUT,
            Self::TooManyTables(_) | Self::TooManyConnections(_) | Self::LinkIsFull(_) => {
                StatusCode::SERVICE_UNAVAILABLE
            }
            Self::Store(_) | Self::Failed(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// A browser hides why a handshake failed, so a socket is accepted first and then closed with this.
    pub(crate) fn close_frame(&self) -> CloseFrame {
        let code = match self {
            Self::NoTable => GONE_FOR_GOOD,
            Self::BadMessage(_) => close_code::SIZE,
            Self::TooFast(_) => close_code::POLICY,
            _ => close_code::AGAIN,
        };
        CloseFrame { code, reason: self.to_string().into() }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), self.to_string()).into_response()
    }
}
