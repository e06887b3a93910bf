//! What trick-taking games share. Aces are high throughout.
//!
//! ```
//! use playing_cards::{Card, CardSet, Deck, Suit, tricks};
//!
//! let hand: CardSet = "Ah 4h Qs".parse()?;
//! assert_eq!(tricks::following(hand, Suit::Hearts).to_string(), "Ah 4h");
//! assert_eq!(tricks::highest(hand), Some("Ah".parse::<Card>()?));
//!
//! let trick: Deck = "Kh Ah 2c 9h".parse()?;
//! assert_eq!(tricks::winner(trick.cards(), None), Some(1));
//! assert_eq!(tricks::winner(trick.cards(), Some(Suit::Clubs)), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dealer;
mod hidden_hand;

use alloc::vec::Vec;

pub use self::{
    dealer::Dealer,
    hidden_hand::{DealError, HiddenHand},
};
use crate::{Card, CardSet, Rank, Suit};

/// The place in `trick` of the card that takes it: the highest trump, or else the highest card of the
/// suit that was led. Of equal cards the first wins. `None` if the trick is empty.
#[inline]
#[must_use]
pub fn winner(trick: &[Card], trumps: Option<Suit>) -> Option<usize> {
    let mut best = *trick.first()?;
    let mut winner = 0;
    for (place, &card) in trick.iter().enumerate() {
        let beats_it = if card.suit() == best.suit() {
            card.rank().cmp_ace_high(best.rank()).is_gt()
        } else {
            Some(card.suit()) == trumps
        };
        if beats_it {
            best = card;
            winner = place;
        }
    }
    Some(winner)
}

/// What `hand` may play where suit must be followed: its cards of the suit `led`, or all if it has none.
#[inline]
#[must_use]
pub fn following(hand: CardSet, led: Suit) -> CardSet {
    let of_the_suit = hand & CardSet::of_suit(led);
    if of_the_suit.is_empty() { hand } else { of_the_suit }
}

/// Returns the cards of the suit of `card` that it beats.
#[inline]
#[must_use]
pub fn get_beaten_cards(card: Card) -> CardSet {
    // An ace has the lowest bit of its suit, so only for an ace do the bits above it count.
    let lower_bits = CardSet::from(card).bits - 1;
    let bits = if card.rank() == Rank::Ace { u64::MAX } else { lower_bits };
    (CardSet::of_suit(card.suit()) - CardSet::of_rank(Rank::Ace)) & CardSet { bits }
}

/// The card of the highest rank. Of several, the one of the last suit.
#[inline]
#[must_use]
pub fn highest(cards: CardSet) -> Option<Card> {
    cards.iter().max_by_key(|card| card.rank().ace_high_index())
}

/// The card of the lowest rank. Of several, the one of the first suit.
#[inline]
#[must_use]
pub fn lowest(cards: CardSet) -> Option<Card> {
    cards.iter().min_by_key(|card| card.rank().ace_high_index())
}

/// The cards as a player holds them: by suit, and in each suit from the two up to the ace.
#[must_use]
pub fn sorted(cards: impl IntoIterator<Item = Card>) -> Vec<Card> {
    let mut cards: Vec<Card> = cards.into_iter().collect();
    cards.sort_unstable_by_key(|card| (card.suit(), card.rank().ace_high_index()));
    cards
}
