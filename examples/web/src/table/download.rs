//! A finished game as a save file of the terminal programs.

use anyhow::Result;
use tabletop_common::{Names, Table, dynamic::Save};

use crate::{game::WebGame, plan::Plan};

pub(crate) struct Download {
    pub(crate) game: &'static str,
    pub(crate) json: String,
}

impl Download {
    pub(super) fn new<G: WebGame>(table: &Table<G>, plan: &Plan, names: &Names) -> Result<Self> {
        Ok(Self { game: G::NAME, json: Save::to_named_json(table, &plan.list_players(), names)? })
    }
}
