//! A save is a JSON `Scorekeeper` with one more field: the names of the players.

use anyhow::{Context, Result, ensure};
use dice_scoring::{Names, Scorekeeper, Seat};
use serde::Serialize;
use serde_json::{Map, Value};
use tabletop_common::dynamic::LoadError;

/// A game with its players. Unless it is over, a turn is open.
#[derive(Clone)]
pub(super) struct Evening {
    pub(super) keeper: Scorekeeper,
    pub(super) names: Names,
}

impl Evening {
    pub(super) fn format_totals(&self) -> String {
        let totals = self.names.format_scores(&self.keeper.totals());
        format!("{totals} | target {}", self.keeper.game().rules().target)
    }

    pub(super) fn new(keeper: Scorekeeper, names: Names) -> Self {
        let mut evening = Self { keeper, names };
        evening.open_a_turn();
        evening
    }

    pub(super) fn open_a_turn(&mut self) {
        // It is refused only where a turn is open already, or the game is over.
        let _ = self.keeper.start_turn();
    }

    pub(super) fn players(&self) -> Vec<&str> {
        Seat::all(self.names.seats()).map(|seat| self.names.of(seat)).collect()
    }

    pub(super) fn to_json(&self) -> Result<String> {
        #[derive(Serialize)]
        struct Written<'a> {
            #[serde(flatten)]
            keeper: &'a Scorekeeper,
            players: Vec<&'a str>,
        }

        Ok(serde_json::to_string_pretty(&Written {
            keeper: &self.keeper,
            players: self.players(),
        })? + "\n")
    }

    pub(super) fn from_json(text: &str) -> Result<Self> {
        Scorekeeper::check_header(&serde_json::from_str(text).map_err(LoadError::from)?)?;
        let mut fields: Map<String, Value> = serde_json::from_str(text).map_err(LoadError::from)?;
        let players = fields.remove("players").context("it does not name its players")?;
        let players: Vec<String> =
            serde_json::from_value(players).context("`players` must be a list of names")?;
        let names = Names::new(players)?;
        let keeper: Scorekeeper = serde_json::from_value(fields.into()).context("it is damaged")?;
        let seats = keeper.totals().seats();
        ensure!(names.seats() == seats, "it must name one player for each of its {seats} seats");
        Ok(Self::new(keeper, names))
    }
}
