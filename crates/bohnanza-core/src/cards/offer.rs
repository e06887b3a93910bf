use core::fmt;

use tabletop_common::SeatSet;

use super::Stock;
use crate::{ActionError, Beans, FaceUp, Pick, Place, Positions, Seat, Viewer};

/// The cards that one side of a trade gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Bundle {
    /// The face-up cards among them, each in its own place.
    pub face_up: FaceUp,
    /// Those from the hand.
    pub from_hand: Beans,
    /// Where those lie in the hand. Only their owner and the referee are told.
    pub positions: Option<Positions>,
}

impl Bundle {
    /// All of its cards.
    #[inline]
    pub fn beans(&self) -> Beans {
        let mut beans = self.from_hand;
        beans.extend(self.face_up.cards());
        beans
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.face_up == FaceUp::NONE && self.from_hand.is_empty()
    }

    /// Checks that `picks` are different cards of `stock`.
    #[inline]
    pub(crate) fn gather(stock: Stock<'_>, picks: &[Pick]) -> Result<Self, ActionError> {
        let mut bundle = Self::default();
        let mut positions = Positions::default();
        for &pick in picks {
            if !stock.holds(pick) {
                return Err(ActionError::NotThere(pick));
            }
            match pick.place {
                Place::FaceUp(index) if bundle.face_up[usize::from(index)].is_none() => {
                    bundle.face_up[usize::from(index)] = Some(pick.bean);
                }
                Place::Hand(index) if !positions.contains(index) => {
                    positions.insert(index);
                    bundle.from_hand[pick.bean] += 1;
                }
                _ => return Err(ActionError::NamedTwice(pick)),
            }
        }
        Ok(Self { positions: Some(positions), ..bundle })
    }

    #[inline]
    pub(crate) fn redacted(self, owner: Seat, viewer: Viewer) -> Self {
        if viewer.sees(owner) { self } else { Self { positions: None, ..self } }
    }
}

/// `2 Blue, face-up Soy`, or `nothing`.
impl fmt::Display for Bundle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_face_up = self.face_up != FaceUp::NONE;
        let mut separator = "";
        if !self.from_hand.is_empty() || !has_face_up {
            write!(f, "{}", self.from_hand)?;
            separator = ", ";
        }
        for bean in self.face_up.cards() {
            write!(f, "{separator}face-up {bean}")?;
            separator = ", ";
        }
        Ok(())
    }
}

/// A trade that has been proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Offer {
    /// Its number, which no other offer of the game has. The first is 1.
    pub number: u32,
    /// Who proposes it.
    pub from: Seat,
    /// Who can accept it.
    pub to: Seat,
    /// What the proposer gives.
    pub give: Bundle,
    /// What the proposer asks for.
    pub ask: Beans,
}

impl Offer {
    #[inline]
    pub(crate) fn redacted(self, viewer: Viewer) -> Self {
        Self { give: self.give.redacted(self.from, viewer), ..self }
    }

    #[inline]
    pub(crate) fn is_between(&self, one: Seat, other: Seat) -> bool {
        (self.from == one && self.to == other) || (self.from == other && self.to == one)
    }
}

impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_terms(f, self, self.to)
    }
}

/// A trade that the active seat has proposed to everyone. The first to accept makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OfferToAll {
    /// Its number, which no other offer of the game has.
    pub number: u32,
    /// Who proposes it.
    pub from: Seat,
    /// The seats that can still accept it: those that have neither declined nor made an offer since.
    pub open_to: SeatSet,
    /// What the proposer gives.
    pub give: Bundle,
    /// What the proposer asks for.
    pub ask: Beans,
}

impl OfferToAll {
    /// The offer as it stands for `seat`, if that can still accept it.
    #[inline]
    pub fn to(&self, seat: Seat) -> Option<Offer> {
        if self.open_to.contains(seat) { Some(self.addressed_to(seat)) } else { None }
    }

    #[inline]
    pub(crate) fn addressed_to(&self, to: Seat) -> Offer {
        Offer { number: self.number, from: self.from, to, give: self.give, ask: self.ask }
    }

    #[inline]
    pub(crate) fn redacted(self, viewer: Viewer) -> Self {
        Self { give: self.give.redacted(self.from, viewer), ..self }
    }
}

impl fmt::Display for OfferToAll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_terms(f, &self.addressed_to(self.from), "all")
    }
}

fn write_terms(f: &mut fmt::Formatter<'_>, offer: &Offer, to: impl fmt::Display) -> fmt::Result {
    let Offer { number, from, give, ask, .. } = offer;
    if give.beans().is_empty() {
        write!(f, "{from} asks {to} for {ask}")?;
    } else if ask.is_empty() {
        write!(f, "{from} offers {give} to {to} as a gift")?;
    } else {
        write!(f, "{from} offers {give} for {ask} to {to}")?;
    }
    write!(f, " (offer {number})")
}
