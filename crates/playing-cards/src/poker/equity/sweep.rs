//! Exact odds for two ranges of two-card hands.
//!
//! On each board, every hand is scored once, and the hands are sorted. Going up, a hand of the first range beats the
//! weight of the second that has been passed, less that of the hands which share one of its cards.

use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::ControlFlow;

use super::{
    Stopped, choose,
    deals::Deals,
    pacer::{Cost, Pacer},
    symmetry::Symmetry,
    tally::Sums,
};
use crate::{
    poker::{Hand, Variant},
    set::combinations::subsets,
};

/// The nanoseconds for one hand on one board, and for passing over a board twice.
const HAND_COST: f64 = 12.0;
const BOARD_COST: f64 = 10.0;
const FIRST_WINS: u64 = 0b01;
const SECOND_WINS: u64 = 0b10;
const BOTH_WIN: u64 = 0b11;

/// A hand of either range.
#[derive(Clone, Copy)]
struct Entry {
    hand: Hand,
    /// The bits of its two cards.
    cards: [u8; 2],
    /// Its weight in each range.
    first: f64,
    second: f64,
}

pub(super) struct Sweep {
    entries: Vec<Entry>,
    symmetry: Symmetry,
    pub(super) cost: Cost,
}

impl Sweep {
    pub(super) fn plan(deals: &Deals) -> Self {
        let mut by_bits: BTreeMap<u64, Entry> = BTreeMap::new();
        for (place, player) in deals.players.iter().enumerate() {
            for held in &player.hands {
                let bits = held.hand.bits;
                let cards = [bits.trailing_zeros() as u8, bits.ilog2() as u8];
                let entry = by_bits.entry(bits).or_insert(Entry {
                    hand: held.hand,
                    cards,
                    first: 0.0,
                    second: 0.0,
                });
                *(if place == 0 { &mut entry.first } else { &mut entry.second }) = held.weight;
            }
        }
        let symmetry = Symmetry::find(|swap| {
            let has_mirror = |entry: &Entry| {
                let mirror = by_bits.get(&swap(entry.hand.bits));
                mirror.is_some_and(|mirror| {
                    mirror.first == entry.first && mirror.second == entry.second
                })
            };
            swap(deals.board.bits) == deals.board.bits
                && swap(deals.deck) == deals.deck
                && by_bits.values().all(has_mirror)
        });

        let boards = choose(deals.deck.count_ones() as usize, deals.board_to_come);
        let steps = (boards / symmetry.order()).max(1.0);
        let nanoseconds = boards * BOARD_COST + steps * by_bits.len() as f64 * HAND_COST;
        Self {
            entries: by_bits.into_values().collect(),
            symmetry,
            cost: Cost { steps, nanoseconds },
        }
    }

    pub(super) fn run<V: Variant>(
        &self,
        deals: &Deals,
        mut pacer: Pacer<'_>,
    ) -> ControlFlow<Stopped, Sums> {
        let mut sums = Sums::new(2);
        // Each is a score in the high half, and the place of its entry in the low one.
        let mut ranked: Vec<u64> = Vec::with_capacity(self.entries.len());
        let different_boards = subsets(deals.deck, deals.board_to_come)
            .filter_map(|coming| Some((coming, self.symmetry.boards_like(coming)?)));
        pacer.set_steps(different_boards.clone().count());
        for (coming, boards) in different_boards {
            if !pacer.claim()? {
                continue;
            }
            let board = V::board_part(deals.board.plus(Hand::of_bits(coming)));
            ranked.clear();
            for (place, entry) in
                (0..).zip(&self.entries).filter(|(_, entry)| entry.hand.bits & coming == 0)
            {
                ranked.push((u64::from(V::score(entry.hand, &board)) << u32::BITS) | place);
            }
            ranked.sort_unstable();
            for (winners, weight) in self.compare(&ranked) {
                sums.count(winners, boards * weight);
                sums.pay(winners, boards * weight);
            }
        }
        ControlFlow::Continue(sums)
    }

    /// The weight of the deals with each result.
    fn compare(&self, ranked: &[u64]) -> [(u64, f64); 3] {
        let entry = |&ranked: &u64| &self.entries[ranked as u32 as usize];
        let mut passed = Passed { all: 0.0, by_card: [0.0; 64] };
        let mut beaten = 0.0;
        let mut beaten_or_tied = 0.0;
        for equals in ranked.chunk_by(|one, other| one >> u32::BITS == other >> u32::BITS) {
            for entry in equals.iter().map(entry) {
                beaten += entry.first * passed.beside(entry);
            }
            for entry in equals.iter().map(entry) {
                passed.add(entry);
            }
            // The hand itself has now been passed, and has been taken away once for each of its cards.
            for entry in equals.iter().map(entry) {
                beaten_or_tied += entry.first * (passed.beside(entry) + entry.second);
            }
        }
        let all: f64 = ranked
            .iter()
            .map(entry)
            .map(|entry| entry.first * (passed.beside(entry) + entry.second))
            .sum();
        [
            (FIRST_WINS, beaten),
            (BOTH_WIN, beaten_or_tied - beaten),
            (SECOND_WINS, all - beaten_or_tied),
        ]
    }
}

/// The weight of the second range so far.
struct Passed {
    all: f64,
    by_card: [f64; 64],
}

impl Passed {
    #[inline]
    fn add(&mut self, entry: &Entry) {
        self.all += entry.second;
        for card in entry.cards {
            self.by_card[usize::from(card) % 64] += entry.second;
        }
    }

    #[inline]
    fn beside(&self, entry: &Entry) -> f64 {
        let [one, other] = entry.cards.map(|card| self.by_card[usize::from(card) % 64]);
        self.all - one - other
    }
}
