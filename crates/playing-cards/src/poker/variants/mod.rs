//! The games of poker, as far as their showdowns differ.

mod badugi;
mod board;
mod holdem;
mod lowball;
mod omaha;
mod short_deck;

use core::{fmt, hash::Hash, ops::RangeInclusive};

pub(super) use self::board::check_in_deck;
use self::sealed::Scoring;
pub use self::{
    badugi::{Badugi, BadugiStrength},
    board::{Board, CardsError},
    holdem::{High, Holdem},
    lowball::{AceToFiveStrength, DeuceToSeven, DeuceToSevenStrength, Razz},
    omaha::{Omaha, Omaha8},
    short_deck::{ShortDeck, ShortDeckStrength},
};
use super::{Hand, Showdown};
use crate::{CardSet, Rank};

/// A game of poker: which cards a player holds, and what they make with the board. It is sealed.
///
/// A player's cards and the board are always apart, since games such as Omaha limit how many of each count. A game
/// without a board takes [`Hand::EMPTY`].
///
/// ```
/// use playing_cards::poker::{Holdem, Omaha, Variant};
///
/// let board = "Ah Kh Qh Jh 2c".parse()?;
/// assert_eq!(Holdem.strength("Th 9c".parse()?, board)?.to_string(), "Straight flush, Ace high");
/// assert_eq!(Omaha.strength("Th 9c 3d 4s".parse()?, board)?.to_string(), "Straight, King high");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Variant: Scoring + Copy + fmt::Debug + Send + Sync + 'static {
    /// Its name, such as `short-deck`.
    const NAME: &'static str;
    /// How many cards a player can hold.
    const HAND_SIZES: RangeInclusive<usize>;
    /// How many cards a player usually ends with.
    const USUAL_HAND_SIZE: usize;
    /// How many cards the board can have when hands are compared. Odds take a smaller one too.
    const BOARD_SIZES: RangeInclusive<usize> = 0..=0;
    /// The cards that it is played with.
    const DECK: CardSet = CardSet::FULL;
    /// Whether half the pot goes to the best low hand.
    const HAS_LOW: bool = false;

    /// How good a hand is.
    type Strength: HandStrength;

    /// Checks a board, and works out its part of every hand. Use it to score many hands, and for all else that
    /// happens on a board.
    ///
    /// # Errors
    /// If this game has no such board.
    #[inline]
    fn on(self, board: Hand) -> Result<Board<Self>, CardsError> {
        Board::new(board)
    }

    /// The strength of one `hand`.
    ///
    /// # Errors
    /// If this game has no such hand or board, or they share a card.
    #[inline]
    fn strength(self, hand: Hand, board: Hand) -> Result<Self::Strength, CardsError> {
        self.on(board)?.strength(hand)
    }

    /// Who of `players` wins.
    ///
    /// # Errors
    /// If this game has no such hands or board, or a card is on the table twice.
    fn showdown(self, players: &[Hand], board: Hand) -> Result<Showdown, CardsError> {
        self.on(board)?.showdown(players)
    }
}

/// How good a hand is in some game. The greater wins, in a low game too. It displays as a description.
pub trait HandStrength: sealed::FromScore + Copy + Ord + Hash + fmt::Display + fmt::Debug {
    /// The kind of hand, such as `full house`, or at badugi `three cards`.
    fn category_name(self) -> &'static str;

    /// The ranks of the cards that count, the most significant first.
    fn ranks(self) -> impl Iterator<Item = Rank>;
}

pub(super) mod sealed {
    use super::Hand;

    /// The unchecked scoring that showdowns and odds are written on. Of two scores, the greater wins.
    ///
    /// A hand and its board share no card. Either may be a part of a legal one.
    pub trait Scoring {
        /// What is worked out once for a board.
        type BoardPart: Copy + Send + Sync;

        /// About how many nanoseconds one hand of a showdown takes.
        const COST: f64 = 2.5;

        fn board_part(board: Hand) -> Self::BoardPart;

        fn score(hand: Hand, board: &Self::BoardPart) -> u32;

        /// The number of an ace-to-five low that qualifies, or 0.
        #[inline]
        fn low_score(_hand: Hand, _board: &Self::BoardPart) -> u32 {
            0
        }

        /// In a game with a board, the score if flushes did not count.
        #[inline]
        fn unsuited_score(hand: Hand, board: &Self::BoardPart) -> u32 {
            Self::score(hand, board)
        }

        /// In a game with a board, how many cards of a suit it must have to give a flush to a player who has
        /// `held` of them. That is at least three, so only one suit of a board can matter.
        fn board_cards_for_flush(held: usize) -> usize {
            5 - held.min(2)
        }
    }

    /// The lookup tables of a game in which any five of a hand and the board play. They give it its [`Scoring`].
    pub trait AnyFiveTables {
        fn score_flush(suit_mask: u16) -> u32;

        /// Scores `cards` as if flushes did not count.
        fn score_ranks(cards: Hand) -> u32;
    }

    pub trait FromScore {
        fn from_score(score: u32) -> Self;
    }
}
