//! Tests any [`Game`](crate::Game) against the [`Guarantee`]s, in one call. It needs the
//! `testkit` feature, which links `std`.
//!
//! [`check`] plays seeded games with a mix of plausible, random and out-of-turn moves. At each
//! step it also tries wrong actions: from the wrong seat, at the wrong moment, and taken from other
//! states. A failure is shrunk to the fewest steps that still show it.
//!
//! # How it finds a leak
//!
//! A game [declares its secrets](crate::Game::declare_secrets), with who knows each. The kit resamples what one viewer does
//! not know from that declaration, and calls neither `view` nor `determinize` to do so.
//!
//! - The viewer must get the same view, status, actions, fallback, playout action and errors from both states.
//! - The kit repeats each step from resampled states, and with one bit of chance changed. Wherever the viewer is declared to
//!   know the same afterwards, its events and its next view must be the same. Only an event whose
//!   [declared audience](crate::Game::declare_audience) includes the viewer can excuse a difference.
//! - A declared event, or a declared value beside zones, must not routinely give away a card that its viewer is declared
//!   not to know.
//! - It compares each move with other listed moves. What the other viewers observe must not give away a secret that the move
//!   set, such as a card that is passed face down.
//! - `determinize` must keep what the viewer is declared to know, and must vary each card or value that it does not.
//! - The declaration must hide as much as [`secrets`](crate::Game::secrets) says. A game that has secrets and declares none
//!   fails.
//!
//! # What it cannot see
//!
//! - A declaration that is not what the rules intend. [`report_visibility`] shows who saw what, for a test to assert.
//! - A secret that is left out of the declaration while others are declared, or part of a card, such as its color,
//!   inside a declared event or value.
//! - A leak to seats alone from a deal that one bit changes entirely, as when a game seeds an RNG of its own. No two such
//!   deals look the same to a seat.
//! - A leak of a secret choice that is not a listed action.
//! - A leak through the `Display` or `Debug` of your types, or through timing.
//! - A `determinize` of your own that varies everything, but unevenly.
//! - Winners that do not follow from the scores and the goal, since a game may choose them otherwise.
//! - A failure in a position that the games of the [`Budget`] never reach.

mod budget;
mod damage;
mod difference;
mod liveness;
mod position;
mod refusals;
mod run;
mod script;
mod secrecy;
mod testable;
mod violation;
mod wire;

use alloc::{format, string::String};
use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::{
    prelude::{Strategy, any},
    test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner},
};

pub use self::{
    budget::Budget,
    secrecy::{Visibility, VisibilityReport, report_visibility},
    testable::{Data, Testable},
    violation::{Guarantee, Violation},
};
use self::{
    run::Run,
    violation::{Checked, Fault},
};

/// Enough for a binary search over any number of steps.
const SHRINK_ATTEMPTS: u32 = 100;

/// Checks `game` on the default [`Budget`]. The result is the same on every run.
///
/// ```
#[doc = use_nim!()]
/// // `Nim` is the game in the example of `Game`.
/// assert_eq!(tabletop_common::testkit::check(&Nim { sticks: 21 }), Ok(()));
/// ```
///
/// # Errors
/// The first broken guarantee.
pub fn check<G: Testable>(game: &G) -> Result<(), Violation> {
    check_with(game, Budget::default())
}

/// Checks `game` on a budget of your own.
///
/// # Errors
/// The first broken guarantee.
pub fn check_with<G: Testable>(game: &G, budget: Budget) -> Result<(), Violation> {
    check_each_game(game, budget)?;
    catching_panics(|| {
        Ok(secrecy::check_coverage(game, budget)
            .and_then(|()| secrecy::check_disclosures(game, budget)))
    })
    .unwrap_or_else(|fault| Err(fault.found_at(0, budget.steps)))
}

/// The proptest settings of the kit, for a game's own properties: seeded, with no regression files.
pub fn config(cases: u32) -> Config {
    Config { cases, failure_persistence: None, rng_seed: RngSeed::Fixed(0), ..Config::default() }
}

fn check_each_game<G: Testable>(game: &G, budget: Budget) -> Result<(), Violation> {
    // Shrinking keeps the seed, since another seed would be another game. Steps are drawn from
    // three times the budget and then capped, so that most games use all of it.
    let seeds = any::<u64>().no_shrink();
    let steps = (0..=budget.steps.saturating_mul(3)).prop_map(|steps| steps.min(budget.steps));
    let play = |seed, steps| Run::check(game, seed, Budget { steps, ..budget });

    let config = Config { max_shrink_iters: SHRINK_ATTEMPTS, ..config(budget.games) };
    let result = TestRunner::new(config).run(&(seeds, steps), |(seed, steps)| {
        play(seed, steps).map_err(|fault| TestCaseError::fail(fault.detail))
    });
    let Err(TestError::Fail(reason, (seed, steps))) = result else { return Ok(()) };
    let fault = match catching_panics(|| play(seed, steps)) {
        Err(fault) => fault,
        Ok(()) => Fault::new(Guarantee::Repeatable, format!("it failed only once: {reason}")),
    };
    Err(fault.found_at(seed, steps))
}

fn catching_panics<T>(check: impl FnOnce() -> Checked<T>) -> Checked<T> {
    catch_unwind(AssertUnwindSafe(check)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        Err(Fault::new(Guarantee::Total, format!("it panicked: {message}")))
    })
}
