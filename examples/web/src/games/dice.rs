use dice_scoring::{Dice, DiceGame, Points, Throw, View, room::Guest};
use serde::Serialize;

use crate::game::WebGame;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Aids {
    /// What can be kept of the throw, the best first.
    keeps: Vec<KeepAid>,
    /// What a bank would add to the total.
    bank: Points,
    /// The least that the active seat can bank.
    least_bank: Points,
    /// The chance that a challenge comes off.
    challenge_chance: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct KeepAid {
    dice: Dice,
    points: Points,
    /// The dice that would be thrown next.
    then_throw: u8,
}

impl WebGame for DiceGame {
    type Aids = Aids;

    fn aids(&self, view: &View, _: Guest) -> Aids {
        let standing = view.standings[view.active];
        Aids {
            keeps: view.throw.map(|throw| keeps(self, throw)).unwrap_or_default(),
            bank: self.get_bank_value(view),
            least_bank: self.rules().least_bank(standing.entered),
            challenge_chance: self.scoring().challenge_odds().chance(),
        }
    }
}

fn keeps(game: &DiceGame, throw: Throw) -> Vec<KeepAid> {
    let aid = |&keep| {
        let then_throw = game.dice_after(throw.dice.len(), keep);
        KeepAid { dice: keep.dice, points: keep.points, then_throw }
    };
    game.keeps(throw).iter().map(aid).collect()
}
