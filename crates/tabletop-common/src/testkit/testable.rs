use core::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};

use crate::games::Game;

/// Plain data that the kit can compare and send over a wire.
pub trait Data: Debug + PartialEq + Serialize + DeserializeOwned {}

impl<T: Debug + PartialEq + Serialize + DeserializeOwned> Data for T {}

/// A game whose rules, actions, events, views and errors are all [`Data`].
pub trait Testable:
    Game<Action: Data, Event: Data, View: Data, Error: Data> + Clone + Data
{
}

impl<G: Game<Action: Data, Event: Data, View: Data, Error: Data> + Clone + Data> Testable for G {}
