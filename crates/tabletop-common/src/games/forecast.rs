use crate::seats::BySeat;

/// A guess at how a game will end, with which search can stop a playout early.
///
/// [`Game::forecast`](crate::Game::forecast) gives one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// The score that each seat is likely to end with, as the players count it. Among rivals only the
    /// differences matter, so whatever all seats will gain alike can be left out.
    pub scores: BySeat<f64>,
    /// How unsure that is. It is the lead that makes one team about 73% likely to finish ahead of
    /// another: 0.6 of the standard deviation of the gap between them. A rough figure will do.
    pub spread: f64,
}
