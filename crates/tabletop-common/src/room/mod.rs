//! A host's logic for any game, with no I/O and no clock. [`Room`] has an example.

mod handled;
mod host;
mod message;
#[cfg(feature = "schema")]
mod schema;
mod ticket;

#[cfg(feature = "schema")]
pub use self::schema::{message_schema, request_schema};
pub use self::{
    handled::{Handled, Outbox},
    host::{GuessableSeed, ResumeError, Room},
    message::{Guest, Message, Progress, Refusal, Request, Update},
    ticket::{OwedMove, Ticket},
};
