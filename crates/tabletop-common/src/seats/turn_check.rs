use super::Seat;

/// Why a seat cannot move, in a game where one seat moves at a time.
///
/// Give your game's refusal a `From<TurnError>`, and begin `apply` with [`TurnError::check`].
///
/// ```
/// use tabletop_common::seats::{Seat, TurnError};
///
/// let [ann, bo, ..] = Seat::ALL;
/// assert_eq!(TurnError::check(ann, Some(ann)), Ok(()));
/// assert_eq!(TurnError::check(bo, Some(ann)), Err(TurnError::OutOfTurn(ann)));
/// assert_eq!(TurnError::check(bo, None), Err(TurnError::GameOver));
/// ```
// Games match on every variant to make their own refusal, so this stays exhaustive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum TurnError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// It is the turn of this other seat.
    #[error("it is the turn of {0}")]
    OutOfTurn(Seat),
}

impl TurnError {
    /// Checks that `seat` is the `active` one, which is `None` once the game is over.
    ///
    /// # Errors
    /// If it is not.
    #[inline]
    pub fn check(seat: Seat, active: Option<Seat>) -> Result<(), Self> {
        match active {
            None => Err(Self::GameOver),
            Some(active) if active != seat => Err(Self::OutOfTurn(active)),
            Some(_) => Ok(()),
        }
    }
}
