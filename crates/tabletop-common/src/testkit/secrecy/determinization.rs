//! `determinize` keeps what a viewer knows, and varies what it does not.

use alloc::{format, vec::Vec};

use super::{
    Description, description::Fact, format_viewer, positions::require_same_responses,
    resampling::resample,
};
use crate::{
    games::Game,
    random::SeededRng,
    seats::Viewer,
    testkit::{
        position::Position,
        script::Script,
        testable::Testable,
        violation::{Checked, fault, require_same},
    },
};

const STEPS_PER_VARIATION_CHECK: u32 = 12;
/// A fact must be false in a third of this many resampled states to count as open.
const RESAMPLE_COUNT: usize = 12;
/// An open fact must be false in one of this many determinizations.
const MAX_DETERMINIZATION_COUNT: usize = 512;

pub(super) fn check_determinize<G: Testable>(
    position: &Position<'_, G>,
    description: &Description,
    viewer: Viewer,
    script: &mut Script<G>,
) -> Checked {
    let viewer_name = format_viewer(viewer);
    let view = position.view(viewer);
    let determinized = determinize(position, &view, &mut script.rng)?;
    if description.is_empty() {
        require_same!(
            Secret,
            position.view(Viewer::Referee),
            determinized.view(Viewer::Referee),
            "the game hides something from {viewer_name}, and declares no secret. Add \
             `Game::declare_secrets`, and pass it each secret with `add_zones`, or with `add_value` and \
             `add_resampler`. The true state and a determinization differ"
        );
    }
    let determinized_description = determinized.describe();
    if let Some(name) = description.find_difference(&determinized_description, viewer) {
        return Err(fault!(
            Secret,
            "`view` and `determinize` do not keep what {viewer_name} knows of `{name}`"
        ));
    }
    let cause = format!("differs for {viewer_name} between a state and its determinization");
    require_same_responses(position, &determinized, viewer, &cause, script)?;
    if script.one_in(STEPS_PER_VARIATION_CHECK) {
        determinize(position, &determinized.view(Viewer::Referee), &mut script.rng)?;
        let facts = determinized_description.list_hidden_facts(viewer);
        check_variation(position, viewer, facts, &mut script.rng)?;
    }
    Ok(())
}

fn determinize<'a, G: Game>(
    position: &Position<'a, G>,
    view: &G::View,
    rng: &mut SeededRng,
) -> Checked<Position<'a, G>> {
    match position.game.determinize(view, rng) {
        Ok(state) => Ok(position.with_state(state)),
        Err(error) => Err(fault!(Resumable, "a true view is rejected: {error}, for {view:?}")),
    }
}

/// `facts` are those of one determinization. Each that the declaration leaves open must be false in another.
fn check_variation<G: Testable>(
    position: &Position<'_, G>,
    viewer: Viewer,
    mut facts: Vec<Fact>,
    rng: &mut SeededRng,
) -> Checked {
    let mut samples = Vec::new();
    for _ in 0..RESAMPLE_COUNT {
        samples.push(resample(position, viewer, rng)?.describe());
    }
    facts.retain(|fact| {
        let false_count = samples.iter().filter(|sample| !sample.satisfies(fact)).count();
        3 * false_count >= RESAMPLE_COUNT
    });
    let view = position.view(viewer);
    for _ in 0..MAX_DETERMINIZATION_COUNT {
        if facts.is_empty() {
            break;
        }
        let description = determinize(position, &view, rng)?.describe();
        facts.retain(|fact| description.satisfies(fact));
    }
    let Some(Fact { name, .. }) = facts.first() else { return Ok(()) };
    Err(fault!(
        Secret,
        "`determinize` does not vary `{name}`, which {} does not know",
        format_viewer(viewer)
    ))
}
