//! Random deals of ranges, without bias where their hands collide.
//!
//! To draw again only for the player who collides would favour some deals. So the whole deal is drawn again. Where
//! nearly all would be, each player draws among the hands that are left, and the deal is weighted by how likely it is
//! beside how likely it was to be drawn: sequential importance sampling.

use alloc::vec::Vec;

use tabletop_common::{Rng, SeededRng, up_to};

use super::{
    EquityError,
    deals::{Deals, Player, Weighted},
};
use crate::poker::Hand;

/// Whole deals are drawn again if at least `ENOUGH_FITS` of `TRIALS` fit.
const TRIALS: u32 = 512;
const ENOUGH_FITS: u32 = 2;
/// Drawn in turn, at least `ENOUGH_FITS` of so many deals must fit.
const TRIALS_IN_TURN: u32 = 4000;
/// The share of draws in turn that ignore the weights. A light hand can carry nearly all of the result, when a heavy
/// one blocks another player's, so it must come up often enough to show in the error (Hesterberg's defensive mixture).
const EVEN_SHARE: f64 = 0.25;

/// A number from 0 to just under 1.
#[inline]
fn fraction(rng: &mut (impl Rng + ?Sized)) -> f64 {
    const BITS: u32 = f64::MANTISSA_DIGITS;
    (rng.next_u64() >> (u64::BITS - BITS)) as f64 / (1_u64 << BITS) as f64
}

struct Urn {
    /// That of its player.
    place: usize,
    hands: Vec<Weighted>,
    /// The weight up to and including each hand. It is empty if they all weigh the same.
    running_weights: Vec<f64>,
}

impl Urn {
    fn new((place, player): (usize, &Player)) -> Self {
        let hands = player.hands.clone();
        let mut running_weights = Vec::new();
        if hands.iter().any(|held| held.weight != hands[0].weight) {
            let mut sum = 0.0;
            for held in &hands {
                sum += held.weight;
                running_weights.push(sum);
            }
        }
        Self { place, hands, running_weights }
    }

    #[inline]
    fn draw(&self, rng: &mut (impl Rng + ?Sized)) -> &Hand {
        let place = match self.running_weights.split_last() {
            None if self.hands.len() == 1 => 0,
            None => up_to(rng, self.hands.len() as u32 - 1) as usize,
            Some((whole, others)) => {
                let point = fraction(rng) * whole;
                others.partition_point(|&sum| sum <= point)
            }
        };
        &self.hands[place].hand
    }

    /// One of the hands that need no `used` card, with its weight over its chance of being drawn.
    fn draw_beside(&self, used: u64, rng: &mut (impl Rng + ?Sized)) -> Option<Weighted> {
        let free = self.hands.iter().filter(|held| held.hand.bits & used == 0);
        let mut free_count = 0;
        let mut free_weight = 0.0;
        for held in free.clone() {
            free_count += 1;
            free_weight += held.weight;
        }
        let even_chance = EVEN_SHARE / f64::from(free_count);
        let chance_by_weight = (1.0 - EVEN_SHARE) / free_weight;
        let chance = |held: &Weighted| even_chance + chance_by_weight * held.weight;

        let mut point = fraction(rng);
        let mut drawn = None;
        for held in free {
            drawn = Some(held);
            point -= chance(held);
            if point < 0.0 {
                break;
            }
        }
        drawn.map(|held| Weighted { hand: held.hand, weight: held.weight / chance(held) })
    }
}

/// A deal whose hands have been written out.
pub(super) struct Dealt {
    pub(super) used: u64,
    pub(super) weight: f64,
}

pub(super) struct Dealer {
    /// The narrowest range comes first, since it is the most easily blocked.
    urns: Vec<Urn>,
    /// The share of whole deals that fit, or `None` if it is too small to draw them so.
    fit_rate: Option<f64>,
}

impl Dealer {
    pub(super) fn new(deals: &Deals) -> Result<Self, EquityError> {
        let mut urns: Vec<Urn> = deals.players.iter().enumerate().map(Urn::new).collect();
        urns.sort_by_key(|urn| urn.hands.len());
        let mut dealer = Self { urns, fit_rate: None };
        // This only chooses the method, so it need not draw on the caller's RNG.
        let rng = &mut SeededRng::new(0);
        let mut hands = alloc::vec![Hand::EMPTY; deals.players.len()];
        let fits =
            (0..TRIALS).filter(|_| dealer.try_whole(&mut hands, rng).is_some()).count() as u32;
        if fits >= ENOUGH_FITS {
            dealer.fit_rate = Some(f64::from(fits) / f64::from(TRIALS));
            return Ok(dealer);
        }
        let mut fitting = (0..TRIALS_IN_TURN).filter_map(|_| dealer.try_in_turn(&mut hands, rng));
        match fitting.nth(ENOUGH_FITS as usize - 1) {
            Some(_) => Ok(dealer),
            None => Err(EquityError::AlmostNoDeal),
        }
    }

    pub(super) fn weighs_deals(&self) -> bool {
        self.fit_rate.is_none()
    }

    fn hand_count(&self) -> usize {
        self.urns.iter().map(|urn| urn.hands.len()).sum()
    }

    /// About how many nanoseconds a deal takes.
    pub(super) fn cost(&self) -> f64 {
        const DRAW_COST: f64 = 8.0;
        const LOOK_COST: f64 = 2.0;
        match self.fit_rate {
            Some(rate) => DRAW_COST * self.urns.len() as f64 / rate,
            None => LOOK_COST * self.hand_count() as f64,
        }
    }

    #[inline]
    pub(super) fn deal(&self, hands: &mut [Hand], rng: &mut (impl Rng + ?Sized)) -> Dealt {
        loop {
            let dealt = match self.fit_rate {
                Some(_) => self.try_whole(hands, rng),
                None => self.try_in_turn(hands, rng),
            };
            if let Some(dealt) = dealt {
                return dealt;
            }
        }
    }

    #[inline(always)]
    fn try_whole(&self, hands: &mut [Hand], rng: &mut (impl Rng + ?Sized)) -> Option<Dealt> {
        let mut used = 0;
        let mut collisions = 0;
        for urn in &self.urns {
            let drawn = urn.draw(rng);
            collisions |= used & drawn.bits;
            used |= drawn.bits;
            hands[urn.place] = *drawn;
        }
        if collisions == 0 { Some(Dealt { used, weight: 1.0 }) } else { None }
    }

    fn try_in_turn(&self, hands: &mut [Hand], rng: &mut (impl Rng + ?Sized)) -> Option<Dealt> {
        let mut dealt = Dealt { used: 0, weight: 1.0 };
        for urn in &self.urns {
            let drawn = urn.draw_beside(dealt.used, rng)?;
            hands[urn.place] = drawn.hand;
            dealt.used |= drawn.hand.bits;
            dealt.weight *= drawn.weight;
        }
        Some(dealt)
    }
}
