//! The loop that asks players for their moves until a game ends.

use crate::{
    games::{Game, Outcome, Status},
    players::Player,
    seats::Seat,
    table::Table,
};

/// Why a driver stopped before the end of the game. `E` is the game's refusal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError<E> {
    /// There is not one player for each seat.
    #[error("the game has {seats} seats, but {players} players were given")]
    PlayerCount {
        /// The game's seats.
        seats: u8,
        /// The players given.
        players: usize,
    },
    /// The player of this seat gave no move.
    #[error("the player of {0} returned no move")]
    NoMove(Seat),
    /// A player chose a move that the rules refuse.
    #[error("the move of {seat} was refused: {reason}")]
    Refused {
        /// The player's seat.
        seat: Seat,
        /// The refusal.
        reason: E,
    },
    /// The game was still going after this many actions.
    #[error("the game did not end within {0} actions")]
    StepLimit(u32),
}

impl<G: Game> Table<G> {
    /// Asks the player of each awaited seat in turn, until the game ends.
    ///
    /// # Errors
    /// If a player gives no move or a refused one, or after `step_limit` actions. The table keeps
    /// what was played, and can go on.
    pub fn play(
        &mut self,
        players: &mut [impl Player<G>],
        step_limit: u32,
    ) -> Result<Outcome, PlayError<G::Error>> {
        drive(self, players, step_limit)
    }
}

/// A game in progress that [`drive`] can move along.
pub(crate) trait Driven<G: Game> {
    fn game(&self) -> &G;
    fn status(&self) -> Status;
    fn ask(&mut self, seat: Seat, player: &mut impl Player<G>) -> Option<G::Action>;
    fn apply(&mut self, seat: Seat, action: G::Action) -> Result<(), G::Error>;
}

#[inline]
pub(crate) fn drive<G: Game>(
    running: &mut impl Driven<G>,
    players: &mut [impl Player<G>],
    step_limit: u32,
) -> Result<Outcome, PlayError<G::Error>> {
    let seats = running.game().seats();
    if players.len() != usize::from(seats) {
        return Err(PlayError::PlayerCount { seats, players: players.len() });
    }
    let mut steps_left = step_limit;
    loop {
        let seat = match running.status() {
            Status::Waiting(seat) => seat,
            Status::Over(outcome) => return Ok(outcome),
        };
        if steps_left == 0 {
            return Err(PlayError::StepLimit(step_limit));
        }
        steps_left -= 1;
        let action = players.get_mut(seat.index()).and_then(|player| running.ask(seat, player));
        let action = action.ok_or(PlayError::NoMove(seat))?;
        running.apply(seat, action).map_err(|reason| PlayError::Refused { seat, reason })?;
    }
}

impl<G: Game> Driven<G> for Table<G> {
    fn game(&self) -> &G {
        self.game()
    }

    fn status(&self) -> Status {
        self.status()
    }

    fn ask(&mut self, seat: Seat, player: &mut impl Player<G>) -> Option<G::Action> {
        Table::ask(self, seat, player)
    }

    fn apply(&mut self, seat: Seat, action: G::Action) -> Result<(), G::Error> {
        self.apply(seat, action)
    }
}
