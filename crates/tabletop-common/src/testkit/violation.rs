//! The guarantees, and how a check reports that one is broken.

use alloc::string::String;

/// What every game promises its users.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guarantee {
    /// The same seed and actions give the same game.
    Repeatable,
    /// A refused action changes nothing, and its error says why.
    Atomic,
    /// A viewer's view, actions, errors and events depend only on what it is
    /// [declared](crate::Game::declare_secrets) to know. `determinize` keeps that, and varies the rest.
    Secret,
    /// Saved and loaded, or rebuilt from the referee's view, a game goes on the same.
    Resumable,
    /// Each awaited seat can act, only seats with listed actions can, and fallbacks finish the game
    /// under the rules that are checked. Partners win together.
    Live,
    /// Nothing panics, damaged input included.
    Total,
    /// Actions survive text, and all data survives JSON and postcard.
    RoundTrips,
}

/// A broken [`Guarantee`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{guarantee:?} is broken with seed {seed}, within {steps} steps: {detail}")]
pub struct Violation {
    /// Which one.
    pub guarantee: Guarantee,
    /// The seed of the game that shows it.
    pub seed: u64,
    /// The fewest checked steps that were found to show it.
    pub steps: u32,
    /// What was seen.
    pub detail: String,
}

/// A [`Violation`] as a check sees it, without the game and the step.
pub(super) struct Fault {
    guarantee: Guarantee,
    pub(super) detail: String,
}

impl Fault {
    pub(super) fn new(guarantee: Guarantee, detail: String) -> Self {
        Self { guarantee, detail }
    }

    pub(super) fn found_at(self, seed: u64, steps: u32) -> Violation {
        Violation { guarantee: self.guarantee, seed, steps, detail: self.detail }
    }
}

pub(super) type Checked<T = ()> = Result<T, Fault>;

/// The [`Fault`] of breaking a guarantee, with a formatted detail.
macro_rules! fault {
    ($guarantee:ident, $($detail:tt)+) => {
        $crate::testkit::violation::Fault::new(
            $crate::testkit::violation::Guarantee::$guarantee,
            alloc::format!($($detail)+),
        )
    };
}

/// Returns a [`Fault`] unless the condition holds.
macro_rules! require {
    ($guarantee:ident, $condition:expr, $($detail:tt)+) => {
        if !$condition {
            return Err($crate::testkit::violation::fault!($guarantee, $($detail)+));
        }
    };
}

/// Returns a [`Fault`] that shows the first difference, unless both sides are equal.
macro_rules! require_same {
    ($guarantee:ident, $left:expr, $right:expr, $($what:tt)+) => {{
        let left = &$left;
        let right = &$right;
        $crate::testkit::violation::require!(
            $guarantee,
            left == right,
            "{}: {}",
            format_args!($($what)+),
            $crate::testkit::difference::describe_difference(left, right)
        );
    }};
}

pub(super) use {fault, require, require_same};
