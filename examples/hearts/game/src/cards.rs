//! The cards that matter, what they cost, and their text.

use playing_cards::{Card, CardSet, Rank, Suit, tricks};

pub(crate) const HAND_SIZE: usize = 13;
pub(crate) const TWO_OF_CLUBS: Card = Card::new(Rank::Two, Suit::Clubs);
pub(crate) const QUEEN_OF_SPADES: Card = Card::new(Rank::Queen, Suit::Spades);
pub(crate) const HEARTS: CardSet = CardSet::of_suit(Suit::Hearts);

const QUEEN_POINTS: u32 = 13;
/// The hearts and the queen together.
pub(crate) const ALL_POINTS: u32 = 26;

pub(crate) fn points(card: Card) -> u32 {
    if card == QUEEN_OF_SPADES {
        QUEEN_POINTS
    } else if card.suit() == Suit::Hearts {
        1
    } else {
        0
    }
}

pub(crate) fn penalty_cards() -> CardSet {
    HEARTS | QUEEN_OF_SPADES.into()
}

/// Formats `cards` by suit, with a wider gap between suits.
pub(crate) fn format_cards(cards: CardSet) -> String {
    let format_suit = |cards: &[Card]| {
        let cards: Vec<String> = cards.iter().map(|card| card.pretty().to_string()).collect();
        cards.join(" ")
    };
    let cards = tricks::sorted(cards);
    let suits: Vec<String> =
        cards.chunk_by(|one, other| one.suit() == other.suit()).map(format_suit).collect();
    suits.join("  ")
}
