//! High hands with wild cards.

use alloc::vec::Vec;

use super::{Hand, HandError, Strength, layout::BEST_CARDS};
use crate::{Card, CardOrJoker, CardSet, Rank, Suit, TooManyCards};

/// Up to seven cards, of which the jokers and any of some ranks are wild.
///
/// It is the best high hand that some choice for the wild cards makes, and ties with a natural hand of that
/// strength. A wild card may stand for a card that is in the hand, except to make a flush. So there is five of a
/// kind, which beats a straight flush.
///
/// ```
/// use playing_cards::{CardOrJoker, Deck, Rank, poker::WildHand};
///
/// let cards: Deck<CardOrJoker> = "Ah Ad 2c Joker As 9d".parse()?;
/// let hand = WildHand::new(cards.cards(), &[Rank::Two])?;
/// assert_eq!(hand.strength().to_string(), "Five of a kind, Aces");
/// assert_eq!(format!("{:?}", hand.best_five()), "[Ah, Ad, As, 2c, BJ]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WildHand {
    naturals: Hand,
    wilds: Vec<CardOrJoker>,
}

impl WildHand {
    /// The hand of these cards. Jokers can stand more than once.
    ///
    /// # Errors
    /// If they are more than seven, or another card stands twice.
    pub fn new(
        cards: &[impl Into<CardOrJoker> + Copy],
        wild_ranks: &[Rank],
    ) -> Result<Self, HandError> {
        if cards.len() > Hand::MAX_LEN {
            return Err(TooManyCards { max: Hand::MAX_LEN }.into());
        }
        let cards = cards.iter().map(|&card| card.into());
        let without_jokers: Vec<Card> = cards.clone().filter_map(CardOrJoker::card).collect();
        let is_natural = |card: &Card| !wild_ranks.contains(&card.rank());
        let naturals = without_jokers.iter().copied().filter(is_natural).collect();
        Ok(Self {
            naturals: Hand::new(&without_jokers)?.only(naturals),
            wilds: cards.filter(|card| card.card().is_none_or(|card| !is_natural(&card))).collect(),
        })
    }

    /// The strength of its best five cards.
    #[must_use]
    pub fn strength(&self) -> Strength {
        match self.five_of_a_kind() {
            Some(rank) => Strength::five_of_a_kind(rank),
            None => self.best_stand_ins().strength(),
        }
    }

    /// The cards that make its strength, the most significant first. Each stands for the rank in its place of
    /// [`Strength::ranks`].
    #[must_use]
    pub fn best_five(&self) -> Vec<CardOrJoker> {
        let mut wilds = self.wilds.iter().copied();
        if let Some(rank) = self.five_of_a_kind() {
            let naturals = self.naturals.cards() & CardSet::of_rank(rank);
            return naturals.iter().map(CardOrJoker::from).chain(wilds).take(BEST_CARDS).collect();
        }
        let as_held = |card: Card| {
            if self.naturals.cards().contains(card) { Some(card.into()) } else { wilds.next() }
        };
        self.best_stand_ins().best_five().into_iter().filter_map(as_held).collect()
    }

    fn five_of_a_kind(&self) -> Option<Rank> {
        let held = |rank| (self.naturals.cards() & CardSet::of_rank(rank)).len();
        let ranks =
            Rank::ALL.into_iter().filter(|&rank| held(rank) + self.wilds.len() >= BEST_CARDS);
        ranks.max_by_key(|rank| rank.ace_high_index())
    }

    /// Short of five of a kind, a wild card gains nothing by doubling a card. And the wild cards do best all of
    /// one rank, or all of one suit: a straight can take its missing ranks from any.
    fn best_stand_ins(&self) -> Hand {
        let kinds =
            Rank::ALL.map(CardSet::of_rank).into_iter().chain(Suit::ALL.map(CardSet::of_suit));
        let choices =
            kinds.flat_map(|kind| (kind - self.naturals.cards()).combinations(self.wilds.len()));
        let hands = choices.map(|stand_ins| self.naturals.plus(Hand::of_few(stand_ins)));
        hands.max_by_key(|hand| hand.strength()).unwrap_or(self.naturals)
    }
}
