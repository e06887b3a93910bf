//! A refused action leaves no trace.

use alloc::string::ToString;

use super::{
    position::{Attempt, Position},
    script::Script,
    testable::Testable,
    violation::{Checked, require, require_same},
    wire,
};
use crate::{seats::Viewer, table::Table};

/// How many stray actions are tried at a step.
const SAMPLES: usize = 3;

/// `table` is the same game as `now`.
pub(super) fn check<G: Testable>(
    now: &Position<'_, G>,
    table: &mut Table<G>,
    script: &mut Script<G>,
) -> Checked {
    let before = now.view(Viewer::Referee);
    for _ in 0..SAMPLES {
        let seat = script.any_seat();
        let Some(action) = script.stray() else { break };
        wire::round_trip_action::<G>(&action)?;
        let Attempt { result, events, after } = now.attempt(seat, &action);
        let Err(error) = result else {
            let may_act = !now.actions(seat).is_empty();
            require!(Live, may_act, "{seat} has no listed action and can play \"{action}\"");
            continue;
        };
        require_same!(Atomic, after.view(Viewer::Referee), before, "\"{action}\" was refused, yet");
        require!(Atomic, after.rng == now.rng, "\"{action}\" was refused and drew from the RNG");
        require!(Atomic, events.is_empty(), "\"{action}\" was refused and emitted {events:?}");
        require!(Atomic, !error.to_string().is_empty(), "{error:?} has no message");
        wire::round_trip(&error)?;
        // Only the table keeps the state that refused. So a change that no view shows makes the
        // two differ in later play.
        require_same!(Atomic, table.apply(seat, action), Err(error), "a second refusal differs");
    }
    Ok(())
}
