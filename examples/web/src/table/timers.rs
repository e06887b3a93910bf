//! A timer for each move that is owed: a person's time limit, or a bot's pause.

use std::time::Duration;

use tabletop_common::{SeatSet, room::OwedMove};
use tokio::time::Instant;

use crate::frames::Clock;

/// The delay before a table tries the store again after a failure.
pub(super) const RETRY_DELAY: Duration = Duration::from_secs(1);

/// A move that is owed, and how long the table waits for it.
#[derive(Clone, Copy)]
pub(super) struct Wait {
    pub(super) owed: OwedMove,
    /// How many moves the seat has made. Until that changes, its time runs on while others move.
    pub(super) own_moves: usize,
    pub(super) time: Duration,
}

struct Timer {
    wait: Wait,
    /// `None` once it has fired.
    deadline: Option<Instant>,
}

#[derive(Default)]
pub(super) struct Timers {
    timers: Vec<Timer>,
}

impl Timer {
    /// One that has fired is spent, unless its bot is still thinking about this very move.
    fn serves(&self, wait: &Wait) -> bool {
        match self.deadline {
            Some(_) => {
                self.wait.owed.seat == wait.owed.seat && self.wait.own_moves == wait.own_moves
            }
            None => self.wait.owed == wait.owed,
        }
    }
}

impl Timers {
    /// Stops the timers that are not `wanted`, and if it `may_start` any, those that are missing. Says whether it did either.
    pub(super) fn follow(&mut self, wanted: &[Wait], may_start: bool) -> bool {
        let count_before = self.timers.len();
        self.timers.retain(|timer| wanted.iter().any(|wait| timer.serves(wait)));
        let mut has_changed = self.timers.len() < count_before;
        for &wait in wanted {
            if let Some(timer) = self.timers.iter_mut().find(|timer| timer.serves(&wait)) {
                timer.wait = wait;
            } else if may_start {
                self.timers.push(Timer { wait, deadline: Some(Instant::now() + wait.time) });
                has_changed = true;
            }
        }
        has_changed
    }

    /// Waits for the next timer, for ever if there is none.
    pub(super) async fn fire(&mut self) -> OwedMove {
        let running = self.timers.iter_mut().filter_map(|timer| Some((timer.deadline?, timer)));
        let Some((deadline, timer)) = running.min_by_key(|&(deadline, _)| deadline) else {
            return std::future::pending().await;
        };
        tokio::time::sleep_until(deadline).await;
        timer.deadline = None;
        timer.wait.owed
    }

    /// Lets the timer of a move that could not be stored fire again.
    pub(super) fn retry(&mut self, owed: OwedMove) {
        for timer in self.timers.iter_mut().filter(|timer| timer.wait.owed == owed) {
            timer.deadline = Some(Instant::now() + RETRY_DELAY);
        }
    }

    pub(super) fn clocks(&self, people: SeatSet) -> Vec<Clock> {
        let of_people = self.timers.iter().filter(|timer| people.contains(timer.wait.owed.seat));
        let clock = |timer: &Timer| {
            let left = timer.deadline?.saturating_duration_since(Instant::now());
            Some(Clock { seat: timer.wait.owed.seat, milliseconds_left: left.as_millis() as u32 })
        };
        of_people.filter_map(clock).collect()
    }
}
