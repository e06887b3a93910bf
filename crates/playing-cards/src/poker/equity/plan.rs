//! Choosing how to work odds out.

use core::ops::{ControlFlow, RangeInclusive};

use super::{
    EquityError, Stopped,
    classes::{Classes, PLANNING_COST},
    dealer::Dealer,
    deals::{Deals, has_board},
    direct,
    pacer::{Cost, Pacer, Report, Share},
    sampling::Sampler,
    sweep::Sweep,
    tally::Sums,
};
use crate::poker::Variant;

/// The nanoseconds that count as quick, and the most that exact work is allowed.
const QUICK: f64 = 2e9;
const LONGEST: f64 = 3600e9;
/// With up to so many ways to pick the hands, they can all be tried to see whether a deal is possible.
const FEW_DEALS: f64 = 4e6;
/// Planning by classes cannot be stopped, so it gets at most this many nanoseconds. It may turn out to be no
/// use, so it also gets only a share of the time allowed, and of twice what another way would take.
const LONGEST_PLANNING: f64 = 1e9;
const PLANNING_SHARE: f64 = 0.05;

/// How odds are to be worked out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// Exactly if that takes up to about two seconds, and otherwise as `Sampled`. This is the default.
    Quick {
        /// As for `Sampled`.
        standard_error: f64,
    },
    /// Exactly, unless that takes more than about an hour.
    Exact,
    /// From random showdowns.
    Sampled {
        /// Sampling ends when each player's equity has at most this error. Half of it takes four times as long.
        standard_error: f64,
    },
}

impl Method {
    /// The standard error of the default method. Others can be 0.00001 to 0.1.
    pub const DEFAULT_ERROR: f64 = 0.0005;
    pub(super) const ERRORS: RangeInclusive<f64> = 0.00001..=0.1;
}

impl Default for Method {
    fn default() -> Self {
        Self::Quick { standard_error: Self::DEFAULT_ERROR }
    }
}

pub(super) enum Exact {
    Direct(Cost),
    Classes(Classes),
    Sweep(Sweep),
}

pub(super) enum Plan {
    Exact(Exact),
    Sampled(Sampler),
}

impl Plan {
    pub(super) fn new<V: Variant>(deals: &Deals, method: Method) -> Result<Self, EquityError> {
        if let Method::Quick { standard_error } | Method::Sampled { standard_error } = method
            && !Method::ERRORS.contains(&standard_error)
        {
            return Err(EquityError::StandardError(standard_error));
        }
        check_a_deal_is_possible(deals)?;
        let sampled = |standard_error| Sampler::new::<V>(deals, standard_error).map(Self::Sampled);
        Ok(match method {
            Method::Exact => {
                Self::Exact(Exact::plan::<V>(deals, LONGEST).ok_or(EquityError::TooLong)?)
            }
            Method::Sampled { standard_error } => sampled(standard_error)?,
            Method::Quick { standard_error } => match Exact::plan::<V>(deals, QUICK) {
                Some(exact) => Self::Exact(exact),
                None => sampled(standard_error)?,
            },
        })
    }

    pub(super) fn way(&self) -> &'static str {
        match self {
            Self::Exact(Exact::Direct(_)) => "direct",
            Self::Exact(Exact::Classes(_)) => "classes",
            Self::Exact(Exact::Sweep(_)) => "sweep",
            Self::Sampled(sampler) if sampler.dealer.weighs_deals() => "weighted sample",
            Self::Sampled(_) => "sample",
        }
    }
}

impl Exact {
    /// The cheapest way, if that takes at most `limit` nanoseconds.
    fn plan<V: Variant>(deals: &Deals, limit: f64) -> Option<Self> {
        let mut best = Self::Direct(direct::cost::<V>(deals));
        let hands_are_whole = deals.cards_to_come() == deals.board_to_come;
        if has_board::<V>() && hands_are_whole {
            if deals.players.len() == 2 && *V::HAND_SIZES.end() == 2 && deals.upper_bound() > 1.0 {
                best = best.or_if_cheaper(Self::Sweep(Sweep::plan(deals)));
            }
            let planning = deals.upper_bound() * PLANNING_COST;
            let allowed = PLANNING_SHARE * limit.min(2.0 * best.cost().nanoseconds);
            if planning < allowed.min(LONGEST_PLANNING) {
                best = best.or_if_cheaper(Self::Classes(Classes::plan::<V>(deals)));
            }
        }
        if best.cost().nanoseconds <= limit { Some(best) } else { None }
    }

    fn or_if_cheaper(self, other: Self) -> Self {
        if other.cost().nanoseconds < self.cost().nanoseconds { other } else { self }
    }

    fn cost(&self) -> Cost {
        match self {
            Self::Direct(cost) => *cost,
            Self::Classes(classes) => classes.cost,
            Self::Sweep(sweep) => sweep.cost,
        }
    }

    pub(super) fn run<V: Variant>(
        &self,
        deals: &Deals,
        share: Share,
        report: Report<'_>,
    ) -> ControlFlow<Stopped, Sums> {
        let pacer = Pacer::new(share, self.cost(), report);
        match self {
            Self::Direct(_) => direct::run::<V>(deals, pacer),
            Self::Classes(classes) => classes.run::<V>(deals, pacer),
            Self::Sweep(sweep) => sweep.run::<V>(deals, pacer),
        }
    }
}

fn check_a_deal_is_possible(deals: &Deals) -> Result<(), EquityError> {
    let deals = deals.with_random_hands_to_come();
    if deals.upper_bound() > FEW_DEALS {
        return Dealer::new(&deals).map(drop);
    }
    let search = deals.try_for_each(&mut |_, _, _| ControlFlow::Break(()));
    if search.is_break() { Ok(()) } else { Err(EquityError::NoDeal) }
}
