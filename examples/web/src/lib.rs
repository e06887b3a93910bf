//! A game server on [`Room`](tabletop_common::Room), with its pages built in.
//!
//! | Module | Does |
//! |---|---|
//! | `http` | Listens, turns other sites away, and serves the pages and the sockets |
//! | `registry` | Opens tables, and finds the table and the seat of a link |
//! | `table` | One task for each table, around its room: connections, timers and bots |
//! | `frames` | What passes over a socket |
//! | `game` | What the server needs of any game |
//! | `games` | The list of games, and what a page needs of each beyond the room's update |
//! | `store` | The file |

mod frames;
mod game;
mod games;
mod http;
mod limits;
mod options;
mod plan;
mod refusal;
mod registry;
#[cfg(feature = "schema")]
mod schema;
mod server;
mod store;
mod table;
mod token;

#[cfg(feature = "schema")]
pub use schema::page_schemas;
pub use {http::PublicUrl, limits::Limits, options::Options, server::Server};
