//! The tricks of one deal: which cards may be played, and what the played ones tell. All of it is public.

use playing_cards::{Card, CardSet, Suit, tricks};
use serde::{Deserialize, Serialize};
use tabletop_common::{BySeat, Seat};

use crate::{
    ActionError, SEATS,
    cards::{HEARTS, TWO_OF_CLUBS, penalty_cards, points},
};

pub(crate) const TRICK_SIZE: usize = SEATS as usize;

/// A card, and who played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Play {
    /// Who played it.
    pub seat: Seat,
    /// The card.
    pub card: Card,
}

/// A trick that is complete.
pub(crate) struct Taken {
    pub(crate) seat: Seat,
    pub(crate) points: u32,
}

impl Taken {
    /// Who takes these cards as they lie, and their points.
    pub(crate) fn of(trick: &[Play]) -> Option<Self> {
        let mut cards = [TWO_OF_CLUBS; TRICK_SIZE];
        for (card, play) in cards.iter_mut().zip(trick) {
            *card = play.card;
        }
        let cards = cards.get(..trick.len())?;
        let winner = tricks::winner(cards, None)?;
        Some(Self { seat: trick[winner].seat, points: cards.iter().copied().map(points).sum() })
    }
}

/// The last of `plays` that are not yet a whole trick.
pub(crate) fn open_trick(plays: &[Play]) -> &[Play] {
    plays.as_chunks::<TRICK_SIZE>().1
}

#[derive(Clone)]
pub(crate) struct TrickPlay {
    pub(crate) plays: Vec<Play>,
    pub(crate) to_play: Seat,
    // The rest follows from the plays.
    pub(crate) played: CardSet,
    pub(crate) points: BySeat<u32>,
    /// The cards that a seat has shown it does not hold, which are mostly whole suits.
    pub(crate) ruled_out: BySeat<CardSet>,
}

impl TrickPlay {
    pub(crate) fn new(first_leader: Seat) -> Self {
        Self {
            plays: Vec::with_capacity(Card::ALL.len()),
            to_play: first_leader,
            played: CardSet::EMPTY,
            points: BySeat::new(SEATS),
            ruled_out: BySeat::new(SEATS),
        }
    }

    pub(crate) fn trick(&self) -> &[Play] {
        open_trick(&self.plays)
    }

    pub(crate) fn suit_led(&self) -> Option<Suit> {
        self.trick().first().map(|play| play.card.suit())
    }

    pub(crate) fn is_first_trick(&self) -> bool {
        self.plays.len() < TRICK_SIZE
    }

    fn are_hearts_broken(&self) -> bool {
        !self.played.is_disjoint(HEARTS)
    }

    /// The cards of `hand` that its seat may play when it is to play.
    pub(crate) fn playable(&self, hand: CardSet) -> CardSet {
        match self.suit_led() {
            None if self.is_first_trick() => hand & TWO_OF_CLUBS.into(),
            None if self.are_hearts_broken() => hand,
            None => avoiding(HEARTS, hand),
            Some(led) if self.is_first_trick() => {
                avoiding(penalty_cards(), tricks::following(hand, led))
            }
            Some(led) => tricks::following(hand, led),
        }
    }

    /// Names the rule that keeps `card` from being played.
    pub(crate) fn check(&self, hand: CardSet, card: Card) -> Result<(), ActionError> {
        if self.playable(hand).contains(card) {
            return Ok(());
        }
        Err(match self.suit_led() {
            _ if !hand.contains(card) => ActionError::NotHeld(card),
            None if self.is_first_trick() => ActionError::FirstLead,
            None => ActionError::HeartsNotBroken,
            Some(led) if !tricks::following(hand, led).contains(card) => {
                ActionError::MustFollow(led)
            }
            Some(_) => ActionError::PointsOnFirstTrick,
        })
    }

    /// Plays a card for the seat that is to play. Gives the trick, if that completes it.
    pub(crate) fn play(&mut self, card: Card) -> Option<Taken> {
        let seat = self.to_play;
        let ruled_out = self.ruled_out_by(card);
        self.ruled_out[seat] |= ruled_out;
        self.plays.push(Play { seat, card });
        self.played.insert(card);
        if !self.trick().is_empty() {
            self.to_play = seat.next(SEATS);
            return None;
        }
        let taken = Taken::of(self.plays.last_chunk::<TRICK_SIZE>()?)?;
        self.points[taken.seat] += taken.points;
        self.to_play = taken.seat;
        Some(taken)
    }

    /// The cards that a seat must lack, or it could not have played `card`.
    pub(crate) fn ruled_out_by(&self, card: Card) -> CardSet {
        match self.suit_led() {
            None if HEARTS.contains(card) && !self.are_hearts_broken() => !HEARTS,
            Some(_) if self.is_first_trick() && penalty_cards().contains(card) => !penalty_cards(),
            Some(led) if card.suit() != led => CardSet::of_suit(led),
            _ => CardSet::EMPTY,
        }
    }
}

/// `cards` without the `banned` ones, unless there are no others.
fn avoiding(banned: CardSet, cards: CardSet) -> CardSet {
    if cards.is_subset(banned) { cards } else { cards - banned }
}
