use serde::{Serialize, de::DeserializeOwned};
use tabletop_common::{Setup, players::Searchable};

/// A game that a program can set up, seat and save: one with [`Setup`] and serde that is [`Searchable`]. It needs no `impl`.
pub trait Playable:
    Setup<
        Rules: Serialize + DeserializeOwned,
        View: Serialize + DeserializeOwned + PartialEq,
        Event: PartialEq,
    > + Searchable
    + Clone
    + PartialEq
    + Serialize
    + DeserializeOwned
    + Sync
    + 'static
{
}

impl<G> Playable for G where
    G: Setup<
            Rules: Serialize + DeserializeOwned,
            View: Serialize + DeserializeOwned + PartialEq,
            Event: PartialEq,
        > + Searchable
        + Clone
        + PartialEq
        + Serialize
        + DeserializeOwned
        + Sync
        + 'static
{
}
