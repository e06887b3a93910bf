//! The JSON Schemas of cards, for the views and actions of a card game.

use alloc::{string::String, vec::Vec};

use tabletop_common::schema_as;

use crate::{Card, CardOrJoker, CardSet, Rank, Suit};

schema_as!(Card: String);
schema_as!(CardOrJoker: String);
schema_as!(CardSet: Vec<Card>);
schema_as!(Rank: names);
schema_as!(Suit: names);
