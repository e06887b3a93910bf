//! The JSON Schemas from which the page's types are made.

use std::iter;

use schemars::{JsonSchema, Schema, generate::SchemaSettings};

use crate::{
    frames::{Ask, Frame},
    game::{Listing, WebGame},
    games::map_games,
    http::Invitation,
    plan::Plan,
};

/// What passes over a socket.
#[derive(JsonSchema)]
#[schemars(rename = "Socket", bound = "G: JsonSchema, G::Action: JsonSchema, Frame<G>: JsonSchema")]
#[expect(dead_code, reason = "only its schema is used")]
struct Socket<G: WebGame> {
    ask: Ask<G::Action>,
    frame: Frame<G>,
}

/// What the lobby sends and is sent.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Lobby {
    listing: Listing,
    plan: Plan,
    invitation: Invitation,
}

/// A schema for the lobby and for each game, with the name of its script.
pub fn page_schemas() -> Vec<(&'static str, Schema)> {
    iter::once(("lobby", schema::<Lobby>())).chain(map_games!(create_socket_schema)).collect()
}

fn create_socket_schema<G: WebGame>() -> (&'static str, Schema)
where
    Socket<G>: JsonSchema,
{
    (G::NAME, schema::<Socket<G>>())
}

/// Draft 7 is the latest that json-schema-to-typescript reads.
fn schema<T: JsonSchema>() -> Schema {
    SchemaSettings::draft07().for_serialize().into_generator().into_root_schema_for::<T>()
}
