//! What a solver knows about a turn.

use crate::{Dice, Points};

/// A value for each hand, by its number of dice less one.
pub(super) type ByDice<T> = [T; Dice::MAX_LEN as usize];

/// What each way for a turn to end is worth to its player. The unit is the solver's own: points, turns,
/// or a chance of winning.
pub(super) trait Stakes {
    /// Banking `points`, or minus infinity if they are too few.
    fn bank(&self, points: Points) -> f64;
    fn bust(&self) -> f64;
    fn lost_challenge(&self) -> f64;
    fn instant_win(&self) -> f64;
}

/// A turn that is solved.
pub(super) trait TurnValues {
    fn stakes(&self) -> &impl Stakes;
    /// The value of throwing `dice` with `points` set aside.
    fn throw_on(&self, points: Points, dice: u8) -> f64;
}

/// How many steps of this size it takes to reach `points`.
pub(super) fn steps_in(points: Points, step: Points) -> i64 {
    (points + step - 1) / step
}

/// As `max`, but one instruction, since nothing here is NaN.
#[inline(always)]
pub(super) fn larger<F: PartialOrd>(one: F, other: F) -> F {
    if one > other { one } else { other }
}
