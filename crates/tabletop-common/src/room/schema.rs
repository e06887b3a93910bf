use schemars::{JsonSchema, Schema, generate::SchemaSettings};

use super::{Message, Request};
use crate::games::Game;

/// The JSON Schema of every [`Message`] that a client of `G` is sent. It needs the `schema` feature.
pub fn message_schema<G: Game>() -> Schema
where
    Message<G>: JsonSchema,
{
    SchemaSettings::default().for_serialize().into_generator().into_root_schema_for::<Message<G>>()
}

/// The JSON Schema of every [`Request`] that a client of `G` sends. It needs the `schema` feature.
pub fn request_schema<G: Game<Action: JsonSchema>>() -> Schema {
    schemars::schema_for!(Request<G::Action>)
}
