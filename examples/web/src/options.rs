use std::{net::SocketAddr, path::PathBuf};

use crate::http::PublicUrl;

/// Serves tabletop games to browsers.
#[derive(Clone, Debug, clap::Parser)]
#[command(name = "web", version)]
pub struct Options {
    /// Where to listen. With 0.0.0.0:8080, others on your network can play.
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    /// The folder that keeps the tables.
    #[arg(long, value_name = "DIR", default_value = "tabletop-data")]
    pub data: PathBuf,
    /// The address that people use, if it has a name or a proxy stands before the server.
    #[arg(long, value_name = "http[s]://NAME[:PORT]")]
    pub url: Option<PublicUrl>,
    /// How long a bot waits before each move.
    #[arg(long, value_name = "MILLISECONDS", default_value_t = 900)]
    pub pace: u16,
}
