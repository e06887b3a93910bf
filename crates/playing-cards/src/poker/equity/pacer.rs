//! Shares the steps of exact work out among its parts, and reports on them.

use core::ops::ControlFlow;

use super::Stopped;

/// Progress is reported about once in so many nanoseconds of work.
const REPORT_PERIOD: f64 = 1e6;

pub(super) type Report<'a> = &'a mut dyn FnMut(f64) -> ControlFlow<()>;

/// What a way to work odds out would take. It is a rough guide, for choosing among them.
#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub(super) steps: f64,
    pub(super) nanoseconds: f64,
}

/// Which part of how many.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Share {
    pub(super) index: usize,
    pub(super) count: usize,
}

/// The parts take the steps in turn.
pub(super) struct Pacer<'a> {
    share: Share,
    steps: f64,
    steps_per_report: u64,
    own_steps: u64,
    /// The steps of other parts that come before the next of this one.
    to_skip: usize,
    report: Report<'a>,
}

impl<'a> Pacer<'a> {
    pub(super) fn new(share: Share, cost: Cost, report: Report<'a>) -> Self {
        let steps_per_report = 1 + (REPORT_PERIOD * cost.steps / cost.nanoseconds) as u64;
        Self {
            share,
            steps: cost.steps,
            steps_per_report,
            own_steps: 0,
            to_skip: share.index,
            report,
        }
    }

    /// Corrects the number of steps, where the cost had only an estimate.
    pub(super) fn set_steps(&mut self, steps: usize) {
        self.steps = steps as f64;
    }

    /// Whether the next step is this part's.
    #[inline]
    pub(super) fn claim(&mut self) -> ControlFlow<Stopped, bool> {
        if self.to_skip > 0 {
            self.to_skip -= 1;
            return ControlFlow::Continue(false);
        }
        self.to_skip = self.share.count - 1;
        if self.own_steps.is_multiple_of(self.steps_per_report) {
            let done = self.own_steps as f64 * self.share.count as f64 / self.steps;
            (self.report)(done.min(1.0)).map_break(|()| Stopped)?;
        }
        self.own_steps += 1;
        ControlFlow::Continue(true)
    }
}
