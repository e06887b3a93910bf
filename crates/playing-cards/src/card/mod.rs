//! One card, and its text.

mod display;
mod glyph;
mod joker;
pub(crate) mod parse;
mod rank;
#[cfg(feature = "serde")]
mod stored;
mod suit;

use core::num::NonZeroU8;

pub(crate) use self::{display::pad, joker::sealed::Sealed};
pub use self::{
    joker::{CardOrJoker, DeckCard},
    rank::Rank,
    suit::{Color, Suit},
};

/// Each suit has this many codes, and so this many bits in a set. Thirteen of them are cards.
pub(crate) const CODES_PER_SUIT: u8 = 16;
const RANKS: usize = Rank::ALL.len();

/// One of the 52 cards, in one byte. Cards order by suit, then rank.
///
/// `FromStr` reads each of these forms, in any letter case. Serde writes `5h` in readable formats
/// and [`Card::index`] in the others, and reads an index in all.
///
/// ```
/// use playing_cards::{Card, Rank, Suit};
///
/// let card = Card::new(Rank::Five, Suit::Hearts);
/// assert_eq!(card.to_string(), "Five of Hearts");
/// assert_eq!(format!("{} {} {}", card.short(), card.pretty(), card.glyph()), "5h 5♥ 🂵");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(NonZeroU8);

impl Card {
    /// Every card, in order.
    pub const ALL: [Self; 52] = {
        let mut all = [Self::new(Rank::Ace, Suit::Hearts); 52];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self::new(Rank::ALL[index % RANKS], Suit::ALL[index / RANKS]);
            index += 1;
        }
        all
    };

    /// The card of this rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(
            NonZeroU8::new((suit as u8 * CODES_PER_SUIT) | rank.number())
                .expect("ranks count from 1"),
        )
    }

    /// Its rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::from_number(self.code() % CODES_PER_SUIT).expect("every card has a rank")
    }

    /// Its suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        // The remainder changes nothing. It tells the compiler that no bounds check is needed.
        Suit::ALL[(self.code() / CODES_PER_SUIT) as usize % Suit::ALL.len()]
    }

    /// Its place in [`Card::ALL`], from 0 to 51.
    #[inline]
    pub const fn index(self) -> usize {
        self.suit() as usize * RANKS + self.rank() as usize
    }

    /// 16 times the suit, plus the rank's number. It is also the card's bit in a set.
    #[inline]
    pub(crate) const fn code(self) -> u8 {
        self.0.get()
    }

    #[inline]
    pub(crate) fn from_code(code: u8) -> Option<Self> {
        let rank = Rank::from_number(code % CODES_PER_SUIT)?;
        let suit = *Suit::ALL.get(usize::from(code / CODES_PER_SUIT))?;
        Some(Self::new(rank, suit))
    }
}
