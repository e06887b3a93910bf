//! Exact odds by classes of boards, for games in which suits matter only through a flush.
//!
//! The result of a deal is the sum of up to five *jobs*. One counts every board by its ranks alone, as if there were no
//! flushes: 6,175 classes stand for all boards of five cards. Each of the others takes the boards that give someone a
//! flush in one suit, and replaces their result with the true one. No board is in two of those.
//!
//! A job depends only on the players' ranks and on their cards of its suit. So the deals of ranges share most of theirs.

use alloc::{collections::BTreeMap, vec::Vec};
use core::{array, ops::ControlFlow};

use super::{
    Stopped, choose,
    deals::Deals,
    pacer::{Cost, Pacer},
    tally::{Sums, Tally},
};
use crate::{
    poker::{
        Hand, Variant,
        hand::{SUIT_BITS, singles, suit_mask},
        layout::{RANKS, SUITS},
        showdown::Winners,
    },
    set::combinations::subsets,
};

/// The nanoseconds that it takes to sort one deal into its jobs.
pub(super) const PLANNING_COST: f64 = 700.0;
const ONE_SUIT: u64 = (1 << RANKS) - 1;
const ONE_RANK: u64 = 0x0001_0001_0001_0001;

struct Job {
    /// One of the deals that have this job.
    hands: Vec<Hand>,
    /// The cards that this deal leaves.
    left: u64,
    flush: Option<Flush>,
    /// That of all those deals together.
    weight: f64,
}

#[derive(Clone, Copy)]
struct Flush {
    suit: usize,
    /// The fewest cards of the suit that must still come.
    needed: usize,
}

pub(super) struct Classes {
    jobs: Vec<Job>,
    pub(super) cost: Cost,
}

impl Flush {
    fn of<V: Variant>(suit: usize, hands: &[Hand], board: Hand) -> Self {
        let held = |hand: &Hand| hand.suits()[suit].count_ones() as usize;
        let on_board = V::board_cards_for_flush(hands.iter().map(held).fold(0, usize::max));
        Self { suit, needed: on_board.saturating_sub(held(&board)) }
    }

    fn cards(self) -> u64 {
        ONE_SUIT << (SUIT_BITS * self.suit)
    }
}

impl Classes {
    /// For a game with a board, in which no player has cards to come.
    pub(super) fn plan<V: Variant>(deals: &Deals) -> Self {
        let mut jobs: Vec<Job> = Vec::new();
        let mut job_places: BTreeMap<Vec<u64>, usize> = BTreeMap::new();
        let mut key = Vec::new();
        let ControlFlow::<core::convert::Infallible>::Continue(()) =
            deals.try_for_each(&mut |hands, weight, left| {
                let flushes = (0..SUITS).map(|suit| Flush::of::<V>(suit, hands, deals.board));
                let possible = flushes.filter(|flush| flush.needed <= deals.board_to_come);
                for flush in [None].into_iter().chain(possible.map(Some)) {
                    write_key(&mut key, hands, deals.board, left, flush);
                    if let Some(&place) = job_places.get(&key) {
                        jobs[place].weight += weight;
                    } else {
                        job_places.insert(key.clone(), jobs.len());
                        jobs.push(Job { hands: hands.to_vec(), left, flush, weight });
                    }
                }
                ControlFlow::Continue(())
            });
        let classes: f64 = jobs.iter().map(|job| job.class_count(deals.board_to_come)).sum();
        let nanoseconds = classes * V::COST * deals.players.len() as f64;
        Self { cost: Cost { steps: jobs.len() as f64, nanoseconds }, jobs }
    }

    pub(super) fn run<V: Variant>(
        &self,
        deals: &Deals,
        mut pacer: Pacer<'_>,
    ) -> ControlFlow<Stopped, Sums> {
        let mut tally = Tally::<V>::new(deals.players.len());
        for job in &self.jobs {
            if !pacer.claim()? {
                continue;
            }
            tally.weigh(job.weight);
            // Two players are the usual case, and are much quicker when the compiler knows their number.
            match job.hands[..] {
                [one, other] => job.run(&[one, other], deals, &mut tally),
                _ => job.run(&job.hands, deals, &mut tally),
            }
        }
        ControlFlow::Continue(tally.take())
    }
}

/// All that the result of a job depends on, besides what is the same in every deal.
fn write_key(key: &mut Vec<u64>, hands: &[Hand], board: Hand, left: u64, flush: Option<Flush>) {
    let mask = |bits: u64| flush.map_or(0, |flush| u64::from(suit_mask(bits, flush.suit)));
    key.clear();
    key.extend(hands.iter().map(|hand| (u64::from(hand.key()) << SUIT_BITS) | mask(hand.bits)));
    if flush.is_some() {
        key.push((mask(board.bits) << SUIT_BITS) | mask(left));
    }
}

impl Job {
    fn class_count(&self, to_come: usize) -> f64 {
        let by_ranks = |cards: usize| choose(RANKS + cards - 1, cards);
        let Some(flush) = self.flush else { return by_ranks(to_come) };
        let suited = (self.left & flush.cards()).count_ones() as usize;
        (flush.needed..=to_come).map(|size| choose(suited, size) * by_ranks(to_come - size)).sum()
    }

    #[inline(always)]
    fn run<V: Variant>(
        &self,
        hands: &(impl AsRef<[Hand]> + ?Sized),
        deals: &Deals,
        tally: &mut Tally<V>,
    ) {
        let Some(flush) = self.flush else {
            return ByRank::new(self.left).for_each(
                deals.board,
                deals.board_to_come,
                &mut |board, boards| {
                    tally.add(
                        Winners::by::<V>(hands.as_ref(), &V::board_part(board), V::unsuited_score),
                        boards,
                    );
                },
            );
        };
        let other_suits = ByRank::new(self.left & !flush.cards());
        for size in flush.needed..=deals.board_to_come {
            let mut rests = Vec::new();
            other_suits.for_each(deals.board, deals.board_to_come - size, &mut |rest, boards| {
                rests.push((rest, boards))
            });
            for suited in subsets(self.left & flush.cards(), size).map(Hand::of_bits) {
                for &(rest, boards) in &rests {
                    let board = V::board_part(suited.plus(rest));
                    let counted = Winners::by::<V>(hands.as_ref(), &board, V::unsuited_score);
                    let truth = Winners::of::<V>(hands.as_ref(), &board);
                    tally.add(counted, -boards);
                    tally.add(truth, boards);
                }
            }
        }
    }
}

/// Some cards of one rank, which stand for every choice of that many.
#[derive(Clone, Copy)]
struct Choice {
    cards: Hand,
    /// It is 0 if there are not that many.
    ways: i64,
}

/// For each rank, the choices of one to four of the cards that are left.
struct ByRank([[Choice; SUITS]; RANKS]);

impl ByRank {
    fn new(left: u64) -> Self {
        Self(array::from_fn(|rank| {
            let of_rank = left & (ONE_RANK << rank);
            array::from_fn(|extra| Choice {
                cards: singles(of_rank).take(extra + 1).fold(Hand::EMPTY, Hand::plus),
                ways: choose(of_rank.count_ones() as usize, extra + 1) as i64,
            })
        }))
    }

    /// Calls `visit` with `board` and `size` more cards, once for each combination of their ranks, and with the number
    /// of boards that have it.
    fn for_each(&self, board: Hand, size: usize, visit: &mut impl FnMut(Hand, i64)) {
        if size == 0 { visit(board, 1) } else { extend(&self.0, board, 1, size, visit) }
    }
}

fn extend(
    ranks: &[[Choice; SUITS]],
    board: Hand,
    ways: i64,
    size: usize,
    visit: &mut impl FnMut(Hand, i64),
) {
    for (place, choices) in ranks.iter().enumerate() {
        for (taken, choice) in (1..=size).zip(choices) {
            if choice.ways == 0 {
                break;
            }
            let board = board.plus(choice.cards);
            let ways = ways * choice.ways;
            if taken == size {
                visit(board, ways);
            } else {
                extend(&ranks[place + 1..], board, ways, size - taken, visit);
            }
        }
    }
}
