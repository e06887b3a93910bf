//! The games in which exactly two cards of the hand play with exactly three of the board.

use core::ops::RangeInclusive;

use super::{Scoring, Variant};
use crate::{
    poker::{
        Hand, Strength,
        layout::{LOW_RANKS, LOWS, MAX_CARDS, OMAHA_COLUMNS, RANK_BITS, RANKS},
        lookup::{
            ACE_TO_FIVE_FACES, HIGH_FLUSHES, OMAHA_COLUMN_OF, OMAHA_FACES, OMAHA_HIGHS, OMAHA_LOWS,
            OMAHA_ROW_OF,
        },
    },
    set::combinations::subsets,
};

const FROM_HAND: usize = 2;
const FROM_BOARD: usize = 3;

/// The best high hand of exactly two among four to six cards, and exactly three of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Omaha;

/// [`Omaha`] in which half the pot goes to the best ace-to-five low, by the same rule of two and three. A low has five
/// different ranks of Eight or under. If nobody has one, the high takes all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Omaha8;

#[derive(Clone, Copy, Debug)]
pub struct OmahaBoard {
    /// For each two ranks of a hand, the number of the best that they make here without a flush.
    highs: [i16; OMAHA_COLUMNS],
    cards: Hand,
}

impl Variant for Omaha {
    const NAME: &'static str = "omaha";
    const HAND_SIZES: RangeInclusive<usize> = 4..=6;
    const USUAL_HAND_SIZE: usize = 4;
    const BOARD_SIZES: RangeInclusive<usize> = 3..=5;
    type Strength = Strength;
}

impl Variant for Omaha8 {
    const NAME: &'static str = "omaha-8";
    const HAND_SIZES: RangeInclusive<usize> = Omaha::HAND_SIZES;
    const USUAL_HAND_SIZE: usize = Omaha::USUAL_HAND_SIZE;
    const BOARD_SIZES: RangeInclusive<usize> = Omaha::BOARD_SIZES;
    const HAS_LOW: bool = true;
    type Strength = Strength;
}

/// The rank of each card, in the first `hand.len()` places.
#[inline]
fn ranks_of(hand: Hand) -> [usize; MAX_CARDS] {
    let mut rest = hand.bits;
    core::array::from_fn(|_| {
        let bit = rest.trailing_zeros() as usize;
        rest &= rest.wrapping_sub(1);
        bit % (1 << RANK_BITS)
    })
}

impl Scoring for Omaha {
    type BoardPart = OmahaBoard;
    const COST: f64 = 25.0;

    #[inline]
    fn board_part(cards: Hand) -> OmahaBoard {
        let ranks = ranks_of(cards);
        let mut highs = [0; OMAHA_COLUMNS];
        for third in 2..cards.len() {
            for second in 1..third {
                for first in 0..second {
                    let packed =
                        (((ranks[first] << RANK_BITS) | ranks[second]) << RANK_BITS) | ranks[third];
                    let row = &OMAHA_HIGHS[usize::from(OMAHA_ROW_OF[packed])];
                    for (best, &high) in highs.iter_mut().zip(row) {
                        *best = high.max(*best);
                    }
                }
            }
        }
        OmahaBoard { highs, cards }
    }

    #[inline]
    fn score(hand: Hand, board: &OmahaBoard) -> u32 {
        let unsuited = Self::unsuited_score(hand, board);
        let suits = hand.suits_with(FROM_HAND) & board.cards.suits_with(FROM_BOARD);
        if suits == 0 {
            return unsuited;
        }
        unsuited.max(best_flush(hand.mask_of_first(suits), board.cards.mask_of_first(suits)))
    }

    #[inline]
    fn unsuited_score(hand: Hand, board: &OmahaBoard) -> u32 {
        let ranks = ranks_of(hand);
        let mut best = 0;
        for second in 1..hand.len() {
            for first in 0..second {
                let column = OMAHA_COLUMN_OF[(ranks[first] << RANK_BITS) | ranks[second]];
                best = board.highs[usize::from(column)].max(best);
            }
        }
        OMAHA_FACES[best as usize]
    }

    fn board_cards_for_flush(held: usize) -> usize {
        if held >= FROM_HAND { FROM_BOARD } else { usize::MAX }
    }
}

fn best_flush(hand: u16, board: u16) -> u32 {
    let mut best = 0;
    for three in subsets(board.into(), FROM_BOARD) {
        for two in subsets(hand.into(), FROM_HAND) {
            best = HIGH_FLUSHES.of((two | three) as u16).max(best);
        }
    }
    best
}

/// Its ranks of Eight and under, with the ace at bit 0.
#[inline]
fn low_ranks(hand: Hand) -> usize {
    let [a, b, c, d] = hand.suits();
    let ranks = usize::from(a | b | c | d);
    ((ranks << 1) | (ranks >> (RANKS - 1))) % (1 << LOW_RANKS)
}

impl Scoring for Omaha8 {
    type BoardPart = OmahaBoard;
    const COST: f64 = Omaha::COST;

    #[inline]
    fn board_part(board: Hand) -> OmahaBoard {
        Omaha::board_part(board)
    }

    #[inline]
    fn score(hand: Hand, board: &OmahaBoard) -> u32 {
        Omaha::score(hand, board)
    }

    /// The lows that qualify are the best of the ace-to-five ranking.
    #[inline]
    fn low_score(hand: Hand, board: &OmahaBoard) -> u32 {
        let best_that_fails = ACE_TO_FIVE_FACES.len() as u32 - 1 - u32::from(LOWS);
        match OMAHA_LOWS[low_ranks(board.cards)][low_ranks(hand)] {
            0 => 0,
            low => best_that_fails + u32::from(low),
        }
    }

    #[inline]
    fn unsuited_score(hand: Hand, board: &OmahaBoard) -> u32 {
        Omaha::unsuited_score(hand, board)
    }

    fn board_cards_for_flush(held: usize) -> usize {
        Omaha::board_cards_for_flush(held)
    }
}
