use super::{Estimate, Tally};

/// Whole numbers, summed exactly, so that samples merge to the same result in any order.
///
/// ```
/// let mut sample = tabletop_common::simulation::Sample::default();
/// for score in [10, 12, 14] {
///     sample.add(score);
/// }
/// let mean = sample.mean();
/// assert_eq!(format!("{:.1} ({:.1} to {:.1})", mean.value, mean.low, mean.high), "12.0 (7.0 to 17.0)");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sample {
    pub(super) count: u64,
    pub(super) sum: i128,
    /// The sum of the squares. It stops at `u128::MAX`.
    pub(super) squares: u128,
}

impl Sample {
    /// Takes in one number.
    #[inline]
    pub fn add(&mut self, value: i64) {
        let square = u128::from(value.unsigned_abs()).pow(2);
        self.merge(Self { count: 1, sum: value.into(), squares: square });
    }

    /// The mean, with Student's t interval. That is exact for numbers in a bell curve. Where a few
    /// numbers lie far from the rest, it needs enough of them to have seen those.
    ///
    /// The mean of no numbers is NaN. So is the interval for fewer than two, and for numbers whose
    /// squares add up to more than 128 bits.
    pub fn mean(&self) -> Estimate {
        let value = self.sum as f64 / self.count as f64;
        if self.count < 2 || self.squares == u128::MAX {
            return Estimate::without_interval(value);
        }
        Estimate::mean(value, self.variance(), self.count)
    }

    /// Large numbers that lie close together would cancel in floating point. So the squares are
    /// first shifted, in whole numbers, to be about the whole part of the mean.
    fn variance(&self) -> f64 {
        let count = u128::from(self.count);
        let sum = self.sum.unsigned_abs();
        let whole_mean = sum / count;
        let remainder = sum % count;
        // Only a damaged sample saturates here.
        let shifted = self.squares.saturating_sub(whole_mean.saturating_mul(sum + remainder));
        let about_the_mean = shifted as f64 - (remainder * remainder) as f64 / count as f64;
        about_the_mean.max(0.0) / (count - 1) as f64
    }
}

impl Tally for Sample {
    #[inline]
    fn merge(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        self.sum = self.sum.saturating_add(other.sum);
        self.squares = self.squares.saturating_add(other.squares);
    }
}
