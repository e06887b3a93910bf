//! 95% confidence intervals.

/// How many standard errors hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

/// The same for Student's t distribution, with 1 to 10 degrees of freedom.
const T_95: [f64; 10] = [
    12.706_205, 4.302_653, 3.182_446, 2.776_445, 2.570_582, 2.446_912, 2.364_624, 2.306_004,
    2.262_157, 2.228_139,
];

/// The chance that a 95% interval leaves on each side.
const TAIL: f64 = 0.025;

/// A measured value with its 95% interval. A part that the games cannot tell is NaN.
///
/// It is for reports. To store or merge results, keep the [`Stats`](super::Stats).
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[must_use]
pub struct Estimate {
    /// What was measured.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl Estimate {
    pub(super) fn without_interval(value: f64) -> Self {
        Self { value, low: f64::NAN, high: f64::NAN }
    }

    /// Student's interval for the mean of two or more whole numbers.
    pub(super) fn mean(value: f64, variance: f64, count: u64) -> Self {
        let standard_error = libm::sqrt(variance / count as f64);
        // Equal numbers have no variance, yet this share of all games could still differ by 1 or
        // more. It is the Clopper-Pearson bound for an event that was never seen.
        let unseen_share = 1.0 - libm::pow(TAIL, 1.0 / count as f64);
        let margin = f64::max(t_95(count - 1) * standard_error, unseen_share);
        // Rounding outwards keeps the interval open where the margin is below the value's precision.
        Self { value, low: (value - margin).next_down(), high: (value + margin).next_up() }
    }

    /// Wilson's score interval, which also holds at a rate of 0 or 1.
    pub(super) fn rate(successes: f64, trials: f64) -> Self {
        let value = successes / trials;
        let z_squared = Z_95 * Z_95;
        let centre = (successes + z_squared / 2.0) / (trials + z_squared);
        let spread = libm::sqrt(successes * (1.0 - value) + z_squared / 4.0);
        let margin = Z_95 * spread / (trials + z_squared);
        Self {
            value,
            low: (centre - margin).max(0.0).min(value),
            high: (centre + margin).min(1.0).max(value),
        }
    }

    /// How far this is above an independent estimate, by Newcombe's method.
    pub fn minus(self, other: Self) -> Self {
        let value = self.value - other.value;
        let below = libm::hypot(self.value - self.low, other.high - other.value);
        let above = libm::hypot(self.high - self.value, other.value - other.low);
        Self { value, low: value - below, high: value + above }
    }
}

/// How many standard errors hold 95% of Student's t distribution. Past the table it is Fisher's
/// expansion in powers of 1 / `degrees_of_freedom`, which is then within 0.00001.
fn t_95(degrees_of_freedom: u64) -> f64 {
    const COEFFICIENTS: [f64; 5] = [Z_95, 2.372_271, 2.822_499, 2.555_850, 1.589_534];
    if degrees_of_freedom <= T_95.len() as u64 {
        return T_95[degrees_of_freedom as usize - 1];
    }
    let mut quantile = 0.0;
    for coefficient in COEFFICIENTS.into_iter().rev() {
        quantile = quantile / degrees_of_freedom as f64 + coefficient;
    }
    quantile
}
