//! Exact odds the plain way: every deal, with every way to deal the rest.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::{
    Stopped, choose,
    deals::Deals,
    pacer::{Cost, Pacer},
    tally::{Sums, Tally},
};
use crate::{
    poker::{Hand, Variant, showdown::Winners},
    set::combinations::subsets,
};

/// The nanoseconds that it takes to make a choice of cards and to count its showdown.
const CHOICE_COST: f64 = 5.0;

/// Some cards that are still to come.
#[derive(Clone, Copy)]
struct Gap {
    /// `None` for the board.
    place: Option<usize>,
    cards: usize,
}

/// The board comes first, so that its part is worked out once for all hands that follow.
fn gaps(deals: &Deals) -> Vec<Gap> {
    let mut gaps = alloc::vec![Gap { place: None, cards: deals.board_to_come }];
    for (place, player) in deals.players.iter().enumerate().filter(|(_, player)| player.to_come > 0)
    {
        gaps.push(Gap { place: Some(place), cards: player.to_come });
    }
    gaps
}

/// A step is a whole showdown.
pub(super) fn cost<V: Variant>(deals: &Deals) -> Cost {
    let mut left = deals.cards_left();
    let mut steps = deals.upper_bound();
    for gap in gaps(deals) {
        steps *= choose(left, gap.cards);
        left -= gap.cards;
    }
    Cost { steps, nanoseconds: steps * (CHOICE_COST + V::COST * deals.players.len() as f64) }
}

pub(super) fn run<V: Variant>(deals: &Deals, pacer: Pacer<'_>) -> ControlFlow<Stopped, Sums> {
    let gaps = gaps(deals);
    let mut walk = Walk::<V> { board: deals.board, tally: Tally::new(deals.players.len()), pacer };
    let no_board = V::board_part(Hand::EMPTY);
    deals.try_for_each(&mut |hands, weight, left| {
        walk.tally.weigh(weight);
        walk.fill(&gaps, hands, &no_board, left)
    })?;
    ControlFlow::Continue(walk.tally.take())
}

struct Walk<'a, V> {
    board: Hand,
    tally: Tally<V>,
    pacer: Pacer<'a>,
}

impl<V: Variant> Walk<'_, V> {
    fn fill(
        &mut self,
        gaps: &[Gap],
        hands: &mut [Hand],
        board: &V::BoardPart,
        left: u64,
    ) -> ControlFlow<Stopped> {
        let Some((gap, later)) = gaps.split_first() else {
            self.tally.add(Winners::of::<V>(hands, board), 1);
            return ControlFlow::Continue(());
        };
        for bits in subsets(left, gap.cards) {
            if later.is_empty() && !self.pacer.claim()? {
                continue;
            }
            let coming = Hand::of_bits(bits);
            match gap.place {
                None => {
                    self.fill(later, hands, &V::board_part(self.board.plus(coming)), left ^ bits)?
                }
                Some(place) => {
                    let known = hands[place];
                    hands[place] = known.plus(coming);
                    self.fill(later, hands, board, left ^ bits)?;
                    hands[place] = known;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
