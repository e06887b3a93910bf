//! Sampled odds, in batches, until their standard error is small enough.

use alloc::{vec, vec::Vec};

use tabletop_common::Rng;

use super::{
    Accuracy, Equity, EquityError,
    dealer::Dealer,
    deals::{Deals, Player},
    pacer::Report,
    stock::{Stock, with_cards},
    tally::{Sums, Tally},
};
use crate::poker::{Hand, Variant, showdown::Winners};

const SHOWDOWNS_PER_BATCH: usize = 1024;
/// With fewer, the estimate of the error would be too rough to stop on.
const LEAST_BATCHES: u64 = 32;
const BATCHES_PER_REPORT: u64 = 32;

pub(super) struct Sampler {
    deals: Deals,
    pub(super) dealer: Dealer,
    /// How often each deal is played out. It is a power of two, up to a batch.
    runouts: usize,
    /// So many of those share no card. Each is still fair, and their luck partly cancels. It is a power of two.
    runouts_per_draw: usize,
    pub(super) standard_error: f64,
}

/// The batches so far. They are independent, though the showdowns within one are not.
#[derive(Clone, Debug)]
pub(super) struct Sample {
    sums: Sums,
    batches: u64,
    /// Over the batches, with `w` for a batch's showdowns and `x` for a player's pots: the sums of `w²`, `wx` and `x²`.
    ww: f64,
    wx: Vec<f64>,
    xx: Vec<f64>,
}

impl Sampler {
    pub(super) fn new<V: Variant>(deals: &Deals, standard_error: f64) -> Result<Self, EquityError> {
        const DRAWING_COST: f64 = 10.0;
        /// About how much of the variance the cards to come decide, for each part that the deal does.
        const LUCK_WITH_NO_BOARD: f64 = 10.0;
        const LUCK_ON_A_BOARD: f64 = 2.0;
        const MOST_RUNOUTS: usize = 32;

        let deals = deals.with_random_hands_to_come();
        let dealer = Dealer::new(&deals)?;
        let runout_cost = DRAWING_COST + V::COST * deals.players.len() as f64;
        // This is the best size of a cluster in two-stage sampling.
        let luck = if deals.board.is_empty() { LUCK_WITH_NO_BOARD } else { LUCK_ON_A_BOARD };
        let best = libm::sqrt(luck * dealer.cost() / runout_cost);
        let stock = deals.cards_left();
        let (runouts, runouts_per_draw) = match stock.checked_div(deals.cards_to_come()) {
            None => (1, 1),
            Some(disjoint) => {
                let runouts = 1 << (best as usize).clamp(1, MOST_RUNOUTS).ilog2();
                (runouts, 1 << disjoint.min(runouts).ilog2())
            }
        };
        Ok(Self { deals, dealer, runouts, runouts_per_draw, standard_error })
    }

    /// Samples until its error is at most `goal`, or `report` says to stop.
    pub(super) fn run<V: Variant>(
        &self,
        goal: f64,
        rng: &mut (impl Rng + ?Sized),
        report: Report<'_>,
    ) -> Sample {
        let players = self.deals.players.len();
        let mut sample = Sample::new(players);
        let mut tally = Tally::<V>::new(players);
        loop {
            self.play_batch(&mut tally, rng);
            sample.add_batch(&tally.take());
            if sample.batches < LEAST_BATCHES {
                continue;
            }
            let closeness = goal / sample.standard_error();
            let is_report_due = sample.batches.is_multiple_of(BATCHES_PER_REPORT);
            if closeness >= 1.0 || (is_report_due && report(closeness * closeness).is_break()) {
                return sample;
            }
        }
    }

    /// The usual numbers of cards to come are much quicker when the compiler knows them.
    fn play_batch<V: Variant>(&self, tally: &mut Tally<V>, rng: &mut (impl Rng + ?Sized)) {
        match (self.deals.board_to_come, self.deals.cards_to_come()) {
            (5, 5) => self.play_batch_of(5, 5, tally, rng),
            (2, 2) => self.play_batch_of(2, 2, tally, rng),
            (for_board, in_all) => self.play_batch_of(for_board, in_all, tally, rng),
        }
    }

    #[inline(always)]
    fn play_batch_of<V: Variant>(
        &self,
        for_board: usize,
        in_all: usize,
        tally: &mut Tally<V>,
        rng: &mut (impl Rng + ?Sized),
    ) {
        let Deals { players, board, deck, .. } = &self.deals;
        let full_stock = Stock::new(*deck);
        let places = full_stock.places();
        let mut known = vec![Hand::EMPTY; players.len()];
        let mut whole = known.clone();
        for _ in 0..SHOWDOWNS_PER_BATCH / self.runouts {
            let dealt = self.dealer.deal(&mut known, rng);
            tally.weigh(dealt.weight);
            let mut stock = full_stock;
            stock.remove(dealt.used, &places);
            for _ in 0..self.runouts / self.runouts_per_draw {
                let cards = stock.draw(self.runouts_per_draw * in_all, rng);
                for runout in 0..self.runouts_per_draw {
                    let its_cards = &cards[runout * in_all..][..in_all];
                    let board = V::board_part(with_cards(*board, &its_cards[..for_board]));
                    let hands = complete(players, &known, &its_cards[for_board..], &mut whole);
                    tally.add(Winners::of::<V>(hands, &board), 1);
                }
            }
        }
    }
}

/// The `known` hands with their share of `cards`, written into `whole` if there are any.
#[inline(always)]
fn complete<'a>(
    players: &[Player],
    known: &'a [Hand],
    mut cards: &[u8],
    whole: &'a mut [Hand],
) -> &'a [Hand] {
    if cards.is_empty() {
        return known;
    }
    for ((whole, &known), player) in whole.iter_mut().zip(known).zip(players) {
        *whole = with_cards(known, cards.split_off(..player.to_come).unwrap_or_default());
    }
    whole
}

impl Sample {
    pub(super) fn new(players: usize) -> Self {
        Self {
            sums: Sums::new(players),
            batches: 0,
            ww: 0.0,
            wx: vec![0.0; players],
            xx: vec![0.0; players],
        }
    }

    fn add_batch(&mut self, batch: &Sums) {
        self.sums.merge(batch);
        self.batches += 1;
        self.ww += batch.showdowns * batch.showdowns;
        for (place, pots) in batch.pots.iter().enumerate() {
            self.wx[place] += batch.showdowns * pots;
            self.xx[place] += pots * pots;
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.sums.merge(&other.sums);
        self.batches += other.batches;
        self.ww += other.ww;
        for place in 0..self.wx.len() {
            self.wx[place] += other.wx[place];
            self.xx[place] += other.xx[place];
        }
    }

    fn showdowns(&self) -> f64 {
        self.batches as f64 * SHOWDOWNS_PER_BATCH as f64
    }

    /// The largest among the players, by the delta method for a ratio.
    fn standard_error(&self) -> f64 {
        let mut largest_squares: f64 = 0.0;
        for (place, pots) in self.sums.pots.iter().enumerate() {
            let equity = pots / self.sums.showdowns;
            let squares =
                self.xx[place] - 2.0 * equity * self.wx[place] + equity * equity * self.ww;
            largest_squares = largest_squares.max(squares);
        }
        let batches = self.batches as f64;
        let error = libm::sqrt(largest_squares * batches / (batches - 1.0)) / self.sums.showdowns;
        // A result that has not come up yet may still happen about this often.
        error.max(1.0 / self.showdowns())
    }

    pub(super) fn into_equity(self) -> Equity {
        let accuracy = Accuracy::Sampled { standard_error: self.standard_error() };
        let showdowns = self.showdowns();
        self.sums.into_equity(showdowns, accuracy)
    }
}
