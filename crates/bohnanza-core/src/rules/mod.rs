//! Rule sets: the settings, their check, and the presets.

mod error;
mod preset;
#[cfg(feature = "serde")]
pub(crate) mod stored;

use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::RangeInclusive;

use tabletop_common::{SeatCountError, named_enum};

pub use self::{error::RulesError, preset::Preset};
use crate::{Bean, Beanometer, Beans, Seat, cards::MAX_FIELDS};

/// A rule set, as plain data to edit. [`BohnanzaGame::new`](crate::BohnanzaGame::new) checks it.
///
/// ```
/// use bohnanza_core::{Bean, BeanRule, BohnanzaGame, Preset, Rules};
///
/// let mut rules = Rules { run_outs: 2, ..Preset::Standard.rules(4)? };
/// rules.beans.insert(Bean::Cocoa, BeanRule { count: 4, beanometer: [2, 3, 0, 4].try_into()? });
/// assert_eq!(BohnanzaGame::new(rules, 4)?.deck().len(), 108);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The steps of a turn.
    pub variant: Variant,
    /// The cards dealt to each seat, clockwise. The last number holds for all further seats.
    pub starting_hands: Vec<u8>,
    /// The fields that each seat starts with, from 1 to 3.
    pub fields: u8,
    /// The coins that a third field costs, or 0 if none is sold. Only two fields can grow to three.
    pub third_field_price: u8,
    /// The cards that a seat turns up in its turn, from 1 to [`MAX_FACE_UP`](Self::MAX_FACE_UP).
    pub face_up: u8,
    /// The cards that a seat draws at the end of its turn.
    pub draw: u8,
    /// How often the draw pile runs out before the game ends: at least once.
    pub run_outs: u8,
    /// Who wins among the seats with the most coins.
    pub tie_break: TieBreak,
    /// The most offers and invitations that a seat can make in a turn.
    pub offer_limit: u8,
    /// The deck. A bean that is not listed is not in it.
    pub beans: BTreeMap<Bean, BeanRule>,
}

/// One bean in the [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct BeanRule {
    /// Its cards in the deck.
    pub count: u8,
    /// What a field of it pays.
    pub beanometer: Beanometer,
}

named_enum! {
    /// Which game is played with the cards.
    #[non_exhaustive]
    pub enum Variant: "variant" {
        /// The usual game, in which the face-up cards are traded.
        Trading = "trading",
        /// The game for two, without trading. Face-up cards that are not planted stay for the other seat.
        Duel = "duel",
    }
}

named_enum! {
    /// Who wins among the seats with the most coins.
    pub enum TieBreak: "tie-break" {
        /// The one farthest clockwise from the first seat.
        LatestSeat = "latest seat",
        /// The one with the most cards in hand. Seats that tie on those too share the win.
        MostHandCards = "most hand cards",
    }
}

impl Rules {
    /// The most cards in a deck.
    pub const MAX_CARDS: usize = 255;

    /// The most cards that are turned up in a turn.
    pub const MAX_FACE_UP: u8 = 4;

    pub(crate) fn get_seat_counts(&self) -> RangeInclusive<u8> {
        match self.variant {
            Variant::Trading => 2..=Seat::MAX_COUNT,
            Variant::Duel => 2..=2,
        }
    }

    pub(crate) fn check(&self, seats: u8) -> Result<(), RulesError> {
        SeatCountError::check(seats, self.get_seat_counts())?;
        let deck = self.deck().len();
        let dealt = Seat::all(seats).map(|seat| usize::from(self.starting_hand(seat))).sum();
        if !(1..=Seat::ALL.len()).contains(&self.starting_hands.len()) {
            Err(RulesError::StartingHands(self.starting_hands.len()))
        } else if !(1..=MAX_FIELDS).contains(&self.fields.into()) {
            Err(RulesError::Fields(self.fields))
        } else if self.third_field_price > 0 && self.fields != 2 {
            Err(RulesError::ThirdField(self.fields))
        } else if !(1..=Self::MAX_FACE_UP).contains(&self.face_up) {
            Err(RulesError::FaceUp(self.face_up))
        } else if self.run_outs == 0 {
            Err(RulesError::NoRunOut)
        } else if deck > Self::MAX_CARDS {
            Err(RulesError::DeckSize(deck))
        } else if dealt >= deck {
            Err(RulesError::NoDrawPile { dealt, deck })
        } else {
            Ok(())
        }
    }

    pub(crate) fn deck(&self) -> Beans {
        let mut deck = Beans::EMPTY;
        for (&bean, rule) in &self.beans {
            deck[bean] = rule.count;
        }
        deck
    }

    pub(crate) fn starting_hand(&self, seat: Seat) -> u8 {
        self.starting_hands.get(seat.index()).or(self.starting_hands.last()).copied().unwrap_or(0)
    }
}
