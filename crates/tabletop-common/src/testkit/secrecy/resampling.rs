//! Creates a state that a viewer cannot tell from another, from the declaration alone.

use core::{fmt::Display, hash::Hash};

use crate::{
    games::Game,
    hidden::{Audience, Declaration, ViewError, Zone, Zones},
    random::Rng,
    seats::Viewer,
    testkit::{
        position::Position,
        violation::{Checked, fault},
    },
};

struct Resampler<'a> {
    viewer: Viewer,
    rng: &'a mut dyn Rng,
    result: Result<(), ViewError>,
}

impl Declaration for Resampler<'_> {
    fn add_zones<Z: Zone, C: Copy + Ord + Hash>(&mut self, zones: &mut Zones<Z, C>) {
        self.result = self.result.and(zones.resample(self.viewer, self.rng));
    }

    fn add_value(&mut self, _: impl Display, _: impl Into<Audience>, _: &impl Hash) {}

    fn add_resampler(&mut self, resample: impl FnOnce(Viewer, &mut dyn Rng)) {
        resample(self.viewer, self.rng);
    }
}

/// Returns `position` with all that `viewer` does not know redrawn.
pub(super) fn resample<'a, G: Game>(
    position: &Position<'a, G>,
    viewer: Viewer,
    rng: &mut dyn Rng,
) -> Checked<Position<'a, G>> {
    let mut state = position.state.clone();
    let mut resampler = Resampler { viewer, rng, result: Ok(()) };
    position.game.declare_secrets(&mut state, &mut resampler);
    resampler.result.map_err(|error| fault!(Secret, "the zones cannot be resampled: {error}"))?;
    Ok(position.with_state(state))
}
