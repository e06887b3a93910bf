//! Running planned work, whole or in parts.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData, num::NonZeroUsize, ops::ControlFlow, ptr};

use tabletop_common::Rng;

use super::{
    Accuracy, Equity, EquityError, Method, MissingPart, Spot, Stopped, deals::Deals, pacer::Share,
    plan::Plan, sampling::Sample, tally::Sums,
};
use crate::poker::Variant;

/// The planned work on a [`Spot`]. Run it at once, or split it among threads.
///
/// ```
/// use std::{num::NonZero, ops::ControlFlow, thread};
///
/// use playing_cards::poker::{Holdem, Method, Range, Spot};
/// use playing_cards::{Seed, SeededRng};
///
/// let spot = Spot::new(Holdem, ["AA".parse()?, Range::random(), Range::random()]);
/// let calculation = spot.calculation(Method::Sampled { standard_error: 0.001 })?;
/// let results = thread::scope(|scope| {
///     let mut threads = Vec::new();
///     for (number, part) in (0..).zip(calculation.split(NonZero::new(4).unwrap())) {
///         let mut rng = SeededRng::new(Seed::from(7).child(number));
///         threads.push(scope.spawn(move || part.run(&mut rng, |_done| ControlFlow::Continue(()))));
///     }
///     threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Result<Vec<_>, _>>()
/// })?;
/// assert!((calculation.combine(results)?.equity[0] - 0.734).abs() < 0.005);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Calculation<V> {
    deals: Deals,
    plan: Plan,
    variant: PhantomData<V>,
}

/// One part of a [`Calculation`], for one thread.
#[derive(Debug)]
pub struct Part<'a, V> {
    calculation: &'a Calculation<V>,
    share: Share,
}

/// What a [`Part`] has found, for [`Calculation::combine`].
#[derive(Debug)]
pub struct PartResult<'a, V> {
    part: Part<'a, V>,
    found: Found,
}

#[derive(Debug)]
enum Found {
    Exact(Sums),
    Sampled(Sample),
}

impl<V: Variant> Calculation<V> {
    pub(super) fn new(spot: &Spot<V>, method: Method) -> Result<Self, EquityError> {
        let deals = Deals::new(spot)?;
        let plan = Plan::new::<V>(&deals, method)?;
        Ok(Self { deals, plan, variant: PhantomData })
    }

    /// Whether its result will be exact. If so, it draws nothing from an RNG.
    pub fn is_exact(&self) -> bool {
        matches!(self.plan, Plan::Exact(_))
    }

    /// Does all the work.
    pub fn run(&self, rng: &mut (impl Rng + ?Sized)) -> Equity {
        self.run_with_progress(rng, |_| ControlFlow::Continue(())).expect("nothing stops it")
    }

    /// Does all the work, and every few milliseconds tells `report` how much is done, from 0 to 1.
    ///
    /// If `report` breaks, sampling gives the result so far, with its larger error.
    ///
    /// # Errors
    /// If `report` breaks off exact work.
    pub fn run_with_progress(
        &self,
        rng: &mut (impl Rng + ?Sized),
        report: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Equity, Stopped> {
        let whole = Part { calculation: self, share: Share { index: 0, count: 1 } };
        Ok(whole.run(rng, report)?.found.into_equity())
    }

    /// Splits the work into `count` parts of about the same size. Run each with an RNG of its own. A sample then ends
    /// with about the error that was asked for, and says which.
    pub fn split(&self, count: NonZeroUsize) -> impl ExactSizeIterator<Item = Part<'_, V>> {
        let count = count.get();
        (0..count).map(move |index| Part { calculation: self, share: Share { index, count } })
    }

    /// Puts the results of the parts together, in any order.
    ///
    /// # Errors
    /// Unless there is exactly one for each part of a [`split`](Self::split) of this calculation.
    pub fn combine<'a>(
        &'a self,
        results: impl IntoIterator<Item = PartResult<'a, V>>,
    ) -> Result<Equity, MissingPart> {
        let mut results: Vec<_> = results.into_iter().collect();
        // Sums of floats depend on their order.
        results.sort_by_key(|result| result.part.share.index);
        let count = results.len();
        for (index, PartResult { part, .. }) in results.iter().enumerate() {
            if !ptr::eq(part.calculation, self) || part.share != (Share { index, count }) {
                return Err(MissingPart);
            }
        }
        let found = results.into_iter().map(|result| result.found).reduce(Found::merged);
        Ok(found.ok_or(MissingPart)?.into_equity())
    }
}

impl<'a, V: Variant> Part<'a, V> {
    /// As [`Calculation::run_with_progress`], for this part.
    ///
    /// # Errors
    /// If `report` breaks off exact work.
    pub fn run(
        self,
        rng: &mut (impl Rng + ?Sized),
        mut report: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<PartResult<'a, V>, Stopped> {
        // The estimate of a sample's progress wavers.
        let mut furthest: f64 = 0.0;
        let mut report_furthest = |done: f64| {
            furthest = furthest.max(done);
            report(furthest)
        };
        let found = match &self.calculation.plan {
            Plan::Exact(exact) => {
                match exact.run::<V>(&self.calculation.deals, self.share, &mut report_furthest) {
                    ControlFlow::Continue(sums) => Found::Exact(sums),
                    ControlFlow::Break(stopped) => return Err(stopped),
                }
            }
            Plan::Sampled(sampler) => {
                let goal = sampler.standard_error * libm::sqrt(self.share.count as f64);
                Found::Sampled(sampler.run::<V>(goal, rng, &mut report_furthest))
            }
        };
        Ok(PartResult { part: self, found })
    }
}

impl Found {
    fn merged(mut self, other: Self) -> Self {
        match (&mut self, &other) {
            (Self::Exact(sums), Self::Exact(other)) => sums.merge(other),
            (Self::Sampled(sample), Self::Sampled(other)) => sample.merge(other),
            _ => unreachable!("the parts of a calculation have one plan"),
        }
        self
    }

    fn into_equity(self) -> Equity {
        match self {
            Self::Exact(sums) => {
                let showdowns = sums.showdowns;
                sums.into_equity(showdowns, Accuracy::Exact)
            }
            Self::Sampled(sample) => sample.into_equity(),
        }
    }
}

impl<V> fmt::Debug for Calculation<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Calculation").field("way", &self.plan.way()).finish_non_exhaustive()
    }
}
