/// How many games and steps the kit checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// The games to play.
    pub games: u32,
    /// The most steps to check in each. Fallbacks play the rest.
    pub steps: u32,
    /// How many fallbacks after those steps count as a game that never ends.
    pub step_limit: u32,
}

impl Default for Budget {
    fn default() -> Self {
        Self { games: 8, steps: 600, step_limit: 200_000 }
    }
}
