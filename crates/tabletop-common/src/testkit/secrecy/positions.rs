//! Nothing that a viewer can ask for tells a position from a resampled one.

use alloc::format;

use super::{Description, determinization, format_viewer, resampling::resample};
use crate::{
    seats::Viewer,
    testkit::{
        position::Position,
        script::Script,
        testable::Testable,
        violation::{Checked, fault, require_same},
        wire,
    },
};

/// How many stray actions are tried on both positions.
const STRAY_COUNT: usize = 3;

pub(in crate::testkit) fn check_position<G: Testable>(
    position: &Position<'_, G>,
    script: &mut Script<G>,
) -> Checked {
    let viewer = if script.one_in(6) { Viewer::Spectator } else { script.any_seat().into() };
    wire::round_trip(&position.view(viewer))?;
    let description = position.describe();
    if !description.is_empty() {
        check_resampled(position, &description, viewer, script)?;
    }
    determinization::check_determinize(position, &description, viewer, script)
}

fn check_resampled<G: Testable>(
    position: &Position<'_, G>,
    description: &Description,
    viewer: Viewer,
    script: &mut Script<G>,
) -> Checked {
    let resampled = resample(position, viewer, &mut script.rng)?;
    let viewer_name = format_viewer(viewer);
    if let Some(name) = description.find_difference(&resampled.describe(), viewer) {
        return Err(fault!(
            Secret,
            "the resampler in `declare_secrets` changes what {viewer_name} knows of `{name}`"
        ));
    }
    let cause = format!("depends on a secret that {viewer_name} does not know");
    require_same_responses(position, &resampled, viewer, &cause, script)
}

/// Compares all that `viewer` can ask of two positions. `cause` completes the message of a failure.
pub(super) fn require_same_responses<G: Testable>(
    left: &Position<'_, G>,
    right: &Position<'_, G>,
    viewer: Viewer,
    cause: &str,
    script: &mut Script<G>,
) -> Checked {
    require_same!(Secret, left.view(viewer), right.view(viewer), "`view` {cause}");
    require_same!(Secret, left.status(), right.status(), "`status` {cause}");
    require_same!(Secret, left.awaited(), right.awaited(), "`awaited` {cause}");
    let Viewer::Seat(seat) = viewer else { return Ok(()) };
    require_same!(Secret, left.actions(seat), right.actions(seat), "`actions` {cause}");
    require_same!(Secret, left.fallback(seat), right.fallback(seat), "`fallback` {cause}");
    let [left_action, right_action] =
        [left, right].map(|position| position.playout_action(seat, &mut script.rng.clone()));
    require_same!(Secret, left_action, right_action, "`playout_action` {cause}");
    for _ in 0..STRAY_COUNT {
        let Some(action) = script.stray() else { break };
        let [left_result, right_result] =
            [left, right].map(|position| position.attempt(seat, &action).result);
        require_same!(Secret, left_result, right_result, "the result of \"{action}\" {cause}");
    }
    Ok(())
}
