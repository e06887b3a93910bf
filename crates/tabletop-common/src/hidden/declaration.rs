use core::{fmt::Display, hash::Hash};

use super::{Audience, Zone, Zones};
use crate::{random::Rng, seats::Viewer};

/// Receives the secrets of a state from [`Game::declare_secrets`](crate::games::Game::declare_secrets). The test kit
/// implements it.
///
/// A game whose secrets are all in [`Zones`] calls [`add_zones`](Self::add_zones). Any other secret needs a value and a
/// resampler, as this die does:
///
/// ```
/// use tabletop_common::{prelude::*, roll_dice};
///
/// fn declare_secrets(die: &mut u8, declaration: &mut impl Declaration) {
///     declaration.add_value("die", Seat::FIRST, die);
///     declaration.add_resampler(|viewer, rng| {
///         if !viewer.sees(Seat::FIRST) {
///             [*die] = roll_dice(rng);
///         }
///     });
/// }
/// ```
pub trait Declaration {
    /// Declares every card in `zones`, with who knows it.
    fn add_zones<Z: Zone, C: Copy + Ord + Hash>(&mut self, zones: &mut Zones<Z, C>);

    /// Declares that `audience` knows `value`, and that nobody else does. Each value needs a different `name`.
    ///
    /// Declare a public value too if the rules derive it from a secret, such as the range that the hints allow.
    fn add_value(&mut self, name: impl Display, audience: impl Into<Audience>, value: &impl Hash);

    /// Declares how to redraw the values that a viewer does not know. `resample` must leave a possible state that agrees
    /// with all that the viewer knows. It need not be uniform. Write it without `view` and `determinize`, which it
    /// checks.
    fn add_resampler(&mut self, resample: impl FnOnce(Viewer, &mut dyn Rng));
}
