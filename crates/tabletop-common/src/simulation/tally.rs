/// A count of your own, which [`Simulation::run_with`](super::Simulation::run_with) keeps over the
/// events of many games. Keep to whole numbers, so that the order of merging cannot matter.
///
/// ```
#[doc = use_nim!()]
/// use tabletop_common::{Random, Simulation};
///
/// // In Nim, an event is a seat and the sticks that it took.
/// let simulation = Simulation::new(&Nim { sticks: 21 }, 1, |_| Random);
/// let stats = simulation.run_with(0..10, |sticks: &mut u64, event, _players| {
///     let (_seat, taken) = *event;
///     *sticks += u64::from(taken);
/// })?;
/// assert_eq!(stats.tally, 10 * 21);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Tally: Default {
    /// Takes in the count of other games.
    fn merge(&mut self, other: Self);
}

impl Tally for () {
    fn merge(&mut self, (): Self) {}
}

impl Tally for u64 {
    fn merge(&mut self, other: Self) {
        *self = self.saturating_add(other);
    }
}

impl<T: Tally, const N: usize> Tally for [T; N]
where
    Self: Default,
{
    fn merge(&mut self, other: Self) {
        self.iter_mut().zip(other).for_each(|(own, other)| own.merge(other));
    }
}
