//! The games in which any five cards make a high hand.

use core::ops::RangeInclusive;

use super::{Scoring, Variant, sealed::AnyFiveTables};
use crate::poker::{
    Hand, Strength,
    lookup::{HIGH_FLUSHES, HIGH_UNSUITED},
};

/// Texas hold'em: the best high hand of any five among two cards and the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holdem;

/// Stud or draw: the best high hand among up to seven cards, with no board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct High;

impl Variant for Holdem {
    const NAME: &'static str = "holdem";
    const HAND_SIZES: RangeInclusive<usize> = 2..=2;
    const USUAL_HAND_SIZE: usize = 2;
    const BOARD_SIZES: RangeInclusive<usize> = 0..=5;
    type Strength = Strength;
}

impl Variant for High {
    const NAME: &'static str = "high";
    const HAND_SIZES: RangeInclusive<usize> = 1..=7;
    const USUAL_HAND_SIZE: usize = 7;
    type Strength = Strength;
}

impl AnyFiveTables for Holdem {
    #[inline]
    fn score_flush(suit_mask: u16) -> u32 {
        HIGH_FLUSHES.of(suit_mask)
    }

    #[inline]
    fn score_ranks(cards: Hand) -> u32 {
        HIGH_UNSUITED.of(cards.key())
    }
}

impl<V: AnyFiveTables> Scoring for V {
    type BoardPart = Hand;

    #[inline]
    fn board_part(board: Hand) -> Hand {
        board
    }

    #[inline]
    fn score(hand: Hand, board: &Hand) -> u32 {
        // Seven cards that hold a flush have no room for a full house or four of a kind.
        match hand.plus(*board).flush() {
            Some(suit_mask) => V::score_flush(suit_mask),
            None => Self::unsuited_score(hand, board),
        }
    }

    #[inline]
    fn unsuited_score(hand: Hand, board: &Hand) -> u32 {
        V::score_ranks(hand.plus(*board))
    }
}

impl Scoring for High {
    type BoardPart = ();

    fn board_part(_: Hand) {}

    #[inline]
    fn score(hand: Hand, (): &()) -> u32 {
        hand.strength().value
    }
}
