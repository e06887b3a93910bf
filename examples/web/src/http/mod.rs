//! Everything between the network and the tables.

mod assets;
mod listener;
mod routes;
mod site;
mod socket;

pub(crate) use assets::embed_files;
use std::sync::Arc;

use tokio::sync::Semaphore;

#[cfg(feature = "schema")]
pub(crate) use self::routes::Invitation;
pub use self::site::PublicUrl;
pub(crate) use self::{listener::serve, site::Site};
use crate::{Limits, registry::Registry, store::Store};

/// What every request can reach.
pub(crate) struct App {
    pub(crate) site: Site,
    pub(crate) registry: Arc<Registry>,
    pub(crate) store: Store,
    pub(crate) limits: Limits,
    /// One permit for each socket that may be open.
    pub(crate) sockets: Arc<Semaphore>,
}
