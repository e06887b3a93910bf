//! The odds of hands and ranges, written once for every game.
//!
//! | Module | Does |
//! |---|---|
//! | `spot`, `deals` | The question, and the checked ways to deal its ranges |
//! | `plan`, `calculation` | Picks the cheapest of the four ways below; runs it, whole or in parts |
//! | `direct` | Plays out every deal with every board |
//! | `classes` | Plays one board for all that have the same result |
//! | `sweep`, `symmetry` | Sorts two ranges on each board |
//! | `dealer`, `stock`, `sampling` | Plays random deals until the error is small enough |
//! | `tally`, `pacer` | Adds the results up; shares the work out, and reports on it |

mod calculation;
mod classes;
mod dealer;
mod deals;
mod direct;
mod error;
mod pacer;
mod plan;
mod sampling;
mod spot;
mod stock;
mod sweep;
mod symmetry;
mod tally;

pub use self::{
    calculation::{Calculation, Part, PartResult},
    error::{EquityError, MissingPart, Stopped},
    plan::Method,
    spot::{Accuracy, Equity, MAX_PLAYERS, Spot},
};

/// The ways to choose `size` of `pool` things.
fn choose(pool: usize, size: usize) -> f64 {
    (0..size).fold(1.0, |ways, taken| ways * pool.saturating_sub(taken) as f64 / (taken + 1) as f64)
}
