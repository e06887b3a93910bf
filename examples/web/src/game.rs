//! What the server needs of a game. The games themselves are in `games`.

use serde::{Serialize, de::DeserializeOwned};
use tabletop_common::{
    dynamic::{DynGame, Erasable, PresetInfo},
    room::Guest,
};

use crate::{
    Limits,
    plan::Plan,
    refusal::Refusal,
    store::Saved,
    table::{self, Address, Berth},
};

/// A game that the page can draw. Its script is `page/games/NAME.js`, and its text comes from its `GameText`.
pub(crate) trait WebGame: Erasable<View: Send + Sync, Event: DeserializeOwned> {
    /// What follows from a view by the rules, such as the worth of a field.
    type Aids: Serialize + Send;

    /// It is given only the guest's view, so it cannot leak a secret.
    fn aids(&self, view: &Self::View, guest: Guest) -> Self::Aids;
}

/// One game, for code that does not know its type.
pub(crate) struct Offered {
    pub(crate) listing: Listing,
    /// Checks the game of a plan, and returns the record that it begins with.
    pub(crate) first_record: fn(&Plan, &Limits) -> Result<serde_json::Value, Refusal>,
    /// Starts the task of a table.
    pub(crate) host: fn(Saved, Berth) -> anyhow::Result<Address>,
}

impl Offered {
    pub(crate) fn new<G: WebGame>() -> Self {
        Self {
            listing: Listing::new(DynGame::new::<G>()),
            first_record: create_first_record::<G>,
            host: table::host::<G>,
        }
    }
}

/// A game as the lobby shows it.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Listing {
    pub(crate) name: &'static str,
    title: &'static str,
    summary: &'static str,
    default_preset: String,
    default_seat_count: u8,
    presets: Vec<PresetInfo>,
}

impl Listing {
    fn new(game: DynGame) -> Self {
        Self {
            name: game.name,
            title: game.title,
            summary: game.summary,
            presets: game.list_presets(),
            default_preset: game.default_preset,
            // A game that is played alone by default still gets a rival here.
            default_seat_count: game.default_seat_count.max(2),
        }
    }
}

fn create_first_record<G: WebGame>(
    plan: &Plan,
    limits: &Limits,
) -> Result<serde_json::Value, Refusal> {
    let seat_count = plan.check()?.seats();
    let game = G::from_preset(&plan.preset, seat_count)
        .map_err(|error| Refusal::Setup(error.to_string()))?;
    Ok(table::fresh_record(game, limits.actions)?)
}
