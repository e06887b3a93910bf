//! The serde form of a [`Scorekeeper`]: its rules, how each turn ended, and the turn that is open.
//!
//! Loading books the turns again, so a file cannot hold totals that its turns do not give. It begins
//! as a saved game does, so that either is named as such when it is taken for the other.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Held, Scorekeeper, Stage};
use crate::{Dice, DiceGame, Game, HandedOn, Header, Throw, ThrowKind, play::TurnEnd};

const NAME: &str = "dice scorekeeper";

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
struct Stored {
    format: u16,
    game: String,
    revision: u16,
    setup: DiceGame,
    turns: Vec<TurnEnd>,
    latest_turn: Stage,
    /// Empty if there has been none.
    last_throw: Dice,
}

impl Scorekeeper {
    /// Checks the [`Header`] of a stored scorekeeper, as [`Header::check`] does that of a saved game.
    /// It needs the `serde` feature.
    ///
    /// # Errors
    /// If it is something else, or from a newer release.
    pub fn check_header(header: &Header) -> Result<(), crate::saves::HeaderError> {
        header.check_for(NAME, DiceGame::REVISION)
    }

    fn is_possible_end(&self, end: TurnEnd) -> bool {
        let rules = self.game.rules();
        match end {
            TurnEnd::Bank { points, unused_dice } => {
                let is_a_score = points > 0 && points % self.game.scoring().unit() == 0;
                is_a_score && unused_dice < rules.dice
            }
            TurnEnd::Bust => true,
            TurnEnd::LostChallenge => rules.challenge,
            TurnEnd::WinningThrow => !rules.winning_groups.is_empty(),
        }
    }

    fn is_possible_stage(&self, stage: Stage) -> bool {
        let rules = self.game.rules();
        match stage {
            Stage::Booked | Stage::Started => true,
            Stage::TookOver(HandedOn { points, dice }) => {
                rules.piggyback && points > 0 && (1..rules.dice).contains(&dice)
            }
            Stage::Holding(held) => self.is_possible_hold(held),
            Stage::Decided(TurnEnd::Bank { .. }) => false,
            Stage::Decided(end) => self.is_possible_end(end),
        }
    }

    fn is_possible_hold(&self, Held { throw, in_hand, keep }: Held) -> bool {
        let Throw { dice, set_aside, kind } = throw;
        let full_hand = self.game.rules().dice;
        let fits_kind = match kind {
            ThrowKind::Later => set_aside > 0,
            ThrowKind::First | ThrowKind::WonChallenge => set_aside == 0 && in_hand == full_hand,
        };
        let fits_hand = (dice.len()..=full_hand).contains(&in_hand);
        let goes_on = self.game.forced_end(throw).is_none();
        fits_kind && fits_hand && goes_on && self.game.keeps(throw).contains(&keep)
    }
}

impl Serialize for Scorekeeper {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            format: Header::FORMAT,
            game: NAME.into(),
            revision: DiceGame::REVISION,
            setup: self.game.clone(),
            turns: self.sheet.ends().to_vec(),
            latest_turn: self.stage,
            last_throw: self.last_throw.unwrap_or(Dice::EMPTY),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Scorekeeper {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { format, game, revision, setup, turns, latest_turn, last_throw } =
            Stored::deserialize(deserializer)?;
        Self::check_header(&Header { format, game, revision }).map_err(Error::custom)?;

        let mut keeper = Self::new(setup);
        for (end, number) in turns.into_iter().zip(1_usize..) {
            if !keeper.is_possible_end(end) {
                return Err(Error::custom(format_args!("turn {number} cannot have ended so")));
            }
            let booked = keeper.sheet.book(&keeper.game, end);
            booked.map_err(|reason| Error::custom(format_args!("turn {number}: {reason}")))?;
        }
        if !keeper.is_possible_stage(latest_turn) {
            return Err(Error::custom("the latest turn is not possible under these rules"));
        }
        keeper.stage = latest_turn;
        keeper.last_throw = if last_throw.is_empty() { None } else { Some(last_throw) };
        Ok(keeper)
    }
}
