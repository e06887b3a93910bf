use std::fmt;

use playing_cards::CardSet;
use serde::{Deserialize, Serialize};
use tabletop_common::{Seat, Viewer};

use crate::{Direction, Play, cards::format_cards};

/// Something that happened. `cards` are `None` for a viewer that may not see them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Event {
    /// The deal with this `number`, counted from 1, began. Its passes go in `direction`.
    DealBegan { number: u32, direction: Direction },
    /// `seat` was dealt its `cards`.
    Dealt { seat: Seat, cards: Option<CardSet> },
    /// `seat` chose the `cards` to pass.
    Passed { seat: Seat, cards: Option<CardSet> },
    /// All have chosen, and `seat` picked up the `cards` that were passed to it.
    Received { seat: Seat, cards: Option<CardSet> },
    /// A card was played.
    Played(Play),
    /// `seat` took the trick, with the `points` in it.
    TookTrick { seat: Seat, points: u32 },
    /// `seat` took every point of the deal.
    ShotTheMoon { seat: Seat },
    /// The deal added `points` to the own `total` of `seat`.
    Scored { seat: Seat, points: u32, total: u32 },
}

impl Event {
    pub(crate) fn redacted(mut self, viewer: Viewer) -> Self {
        // No catch-all, so that a new event has to say what it hides.
        match &mut self {
            Self::Dealt { seat, cards }
            | Self::Passed { seat, cards }
            | Self::Received { seat, cards } => {
                if !viewer.sees(*seat) {
                    *cards = None;
                }
            }
            Self::DealBegan { .. }
            | Self::Played(_)
            | Self::TookTrick { .. }
            | Self::ShotTheMoon { .. }
            | Self::Scored { .. } => {}
        }
        self
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::DealBegan { number, direction: Direction::Nowhere } => {
                write!(f, "Deal {number}: no cards are passed")
            }
            Self::DealBegan { number, direction } => write!(f, "Deal {number}: pass {direction}"),
            Self::Dealt { seat, cards } => write!(f, "{seat} is dealt {}", name(cards)),
            Self::Passed { seat, cards } => write!(f, "{seat} passes {}", name(cards)),
            Self::Received { seat, cards } => write!(f, "{seat} receives {}", name(cards)),
            Self::Played(Play { seat, card }) => write!(f, "{seat} plays {}", card.pretty()),
            Self::TookTrick { seat, points: 0 } => write!(f, "{seat} takes the trick"),
            Self::TookTrick { seat, points: 1 } => write!(f, "{seat} takes the trick and 1 point"),
            Self::TookTrick { seat, points } => {
                write!(f, "{seat} takes the trick and {points} points")
            }
            Self::ShotTheMoon { seat } => write!(f, "{seat} shoots the moon"),
            Self::Scored { seat, points, total } => {
                write!(f, "{seat} scores {points} and has {total}")
            }
        }
    }
}

fn name(cards: Option<CardSet>) -> String {
    cards.map_or("cards".into(), format_cards)
}
