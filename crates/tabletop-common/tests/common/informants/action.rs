use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use tabletop_common::Seat;

use super::Card;

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) enum Action {
    Guess(Seat, Card),
    Peek(Seat),
    Swap(Seat),
    Compare(Seat),
    /// Discards a card without its effect.
    Discard(Card),
}

#[derive(Debug, thiserror::Error)]
#[error("expected guess SEAT CARD, peek SEAT, swap SEAT, compare SEAT or discard CARD")]
pub(crate) struct InvalidAction;

impl Action {
    pub(crate) fn get_card(self) -> Card {
        match self {
            Self::Guess(..) => Card::Inspector,
            Self::Peek(_) => Card::Spy,
            Self::Swap(_) => Card::Broker,
            Self::Compare(_) => Card::Duelist,
            Self::Discard(card) => card,
        }
    }

    pub(crate) fn get_target(self) -> Option<Seat> {
        match self {
            Self::Guess(seat, _) | Self::Peek(seat) | Self::Swap(seat) | Self::Compare(seat) => {
                Some(seat)
            }
            Self::Discard(_) => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.get_target().map_or(0, |seat| seat.index() + 1);
        match self {
            Self::Guess(_, card) => write!(f, "guess {number} {card}"),
            Self::Peek(_) => write!(f, "peek {number}"),
            Self::Swap(_) => write!(f, "swap {number}"),
            Self::Compare(_) => write!(f, "compare {number}"),
            Self::Discard(card) => write!(f, "discard {card}"),
        }
    }
}

impl FromStr for Action {
    type Err = InvalidAction;

    fn from_str(text: &str) -> Result<Self, InvalidAction> {
        let parse_seat = |text: &str| {
            let index = text.parse().ok().and_then(|number: usize| number.checked_sub(1));
            index.and_then(Seat::new).ok_or(InvalidAction)
        };
        let parse_card = |text: &str| text.parse().or(Err(InvalidAction));
        Ok(match text.split(' ').collect::<Vec<_>>()[..] {
            ["guess", seat, card] => Self::Guess(parse_seat(seat)?, parse_card(card)?),
            ["peek", seat] => Self::Peek(parse_seat(seat)?),
            ["swap", seat] => Self::Swap(parse_seat(seat)?),
            ["compare", seat] => Self::Compare(parse_seat(seat)?),
            ["discard", card] => Self::Discard(parse_card(card)?),
            _ => return Err(InvalidAction),
        })
    }
}
