//! The two precisions of the kernel.

use core::ops::{Add, Mul};

/// `f32` has twice the lanes in a vector, and is precise enough for all but the last sweeps.
pub(super) trait Float:
    Copy + Default + PartialOrd + Add<Output = Self> + Mul<Output = Self> + Into<f64>
{
    /// A throw that beats a bank by less is as good as no better.
    const ROUNDING: Self;
    /// Two trials that lie closer than this give a slope that is mostly rounding error.
    const LEAST_SECANT: f64;

    fn new(value: f64) -> Self;

    #[inline(always)]
    fn smaller(self, other: Self) -> Self {
        if self < other { self } else { other }
    }
}

impl Float for f64 {
    const ROUNDING: Self = 1e-12;
    const LEAST_SECANT: f64 = 1e-9;

    #[inline(always)]
    fn new(value: f64) -> Self {
        value
    }
}

impl Float for f32 {
    const ROUNDING: Self = 1e-6;
    const LEAST_SECANT: f64 = 1e-5;

    #[inline(always)]
    fn new(value: f64) -> Self {
        value as f32
    }
}
