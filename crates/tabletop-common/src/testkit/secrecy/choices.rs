//! A secret choice, such as a card that is passed face down or a sealed bid, stays secret.
//!
//! Two actions can look different to a viewer for a sound reason, as when each names another target. So a difference is a
//! leak only if it lets the viewer deduce a hidden fact: one that is true whenever the viewer observes what it did.

use alloc::vec::Vec;

use super::{description::Fact, format_viewer, list_viewers, resampling::resample, steps::Step};
use crate::{
    random::partial_shuffle,
    seats::{Seat, Viewer},
    testkit::{
        position::Position,
        script::Script,
        testable::Testable,
        violation::{Checked, fault},
    },
};

/// How many other listed actions a move is compared with.
const ALTERNATIVE_COUNT: usize = 2;
/// How many listed actions, and then how many resampled states, are tried to refute a fact.
const MAX_LISTED_COUNT: usize = 512;
const MAX_RESAMPLE_COUNT: usize = 2048;

/// `step` is the result of `action`.
pub(super) fn check_secret_choice<'a, G: Testable>(
    position: &Position<'a, G>,
    seat: Seat,
    action: &G::Action,
    step: &Step<'a, G>,
    script: &mut Script<G>,
) -> Checked {
    let mut listed = position.actions(seat);
    partial_shuffle(&mut script.rng, &mut listed, MAX_LISTED_COUNT);
    listed.truncate(MAX_LISTED_COUNT);
    let before = position.describe();
    for alternative in listed.iter().take(ALTERNATIVE_COUNT) {
        let Some(other) = Step::play(position, seat, alternative) else { continue };
        for viewer in list_viewers(position.game).filter(|&viewer| viewer != seat.into()) {
            if !step.is_comparable(&other, viewer) {
                continue;
            }
            let mut facts = step.description.list_hidden_facts(viewer);
            facts.retain(|fact| !other.description.satisfies(fact) && !before.satisfies(fact));
            if facts.is_empty() {
                continue;
            }
            let Some(difference) = step.find_observable_difference(&other, viewer) else {
                continue;
            };
            let mut deduction = Deduction { step, seat, viewer, facts };
            deduction.refute_facts(position, action, &listed, script)?;
            if let Some(Fact { name, .. }) = deduction.facts.first() {
                return Err(fault!(
                    Secret,
                    "{} can tell \"{action}\" from \"{alternative}\" by {seat}, which leaks `{name}`. {difference}",
                    format_viewer(viewer)
                ));
            }
        }
    }
    Ok(())
}

/// What `viewer` may be able to deduce from observing `step`.
struct Deduction<'a, 'b, G: Testable> {
    step: &'b Step<'a, G>,
    seat: Seat,
    viewer: Viewer,
    facts: Vec<Fact>,
}

impl<'a, G: Testable> Deduction<'a, '_, G> {
    /// Removes each fact that is false after some step that the viewer cannot tell from the true one.
    fn refute_facts(
        &mut self,
        position: &Position<'a, G>,
        action: &G::Action,
        listed: &[G::Action],
        script: &mut Script<G>,
    ) -> Checked {
        for index in 0..MAX_RESAMPLE_COUNT {
            if let Some(alternative) = listed.get(index) {
                self.try_step(position, alternative);
            }
            let mut resampled = resample(position, self.viewer, &mut script.rng)?;
            resampled.rng = script.create_rng();
            self.try_step(&resampled, action);
            if self.facts.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn try_step(&mut self, position: &Position<'a, G>, action: &G::Action) {
        if let Some(other) = Step::play(position, self.seat, action)
            && self.step.is_comparable(&other, self.viewer)
            && self.step.find_observable_difference(&other, self.viewer).is_none()
        {
            self.facts.retain(|fact| other.description.satisfies(fact));
        }
    }
}
