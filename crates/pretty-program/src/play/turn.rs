//! An action, from its checks to the end of the turn.

use tabletop_common::{Rng, TurnError};

use super::spinner;
use crate::{Action, ActionError, Board, Event, Seat, Source, Step, View};

impl View {
    #[inline]
    pub(crate) fn check_turn(&self, seat: Seat) -> Result<(), TurnError> {
        let active = if self.step == Step::Over { None } else { Some(self.active) };
        TurnError::check(seat, active)
    }

    /// Plays an action of the active team.
    #[inline]
    pub(crate) fn play(
        &mut self,
        board: &Board,
        action: Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Event),
    ) -> Result<(), ActionError> {
        let seat = self.active;
        match (self.step, action) {
            (Step::Place, Action::Place(at)) => {
                if usize::from(at) >= board.len() {
                    return Err(ActionError::NoSuchSpace(board.len() as u8));
                }
                self.teams[seat].marker = Some(at);
                emit(Event::Placed { seat, at });
            }
            (Step::Spin, Action::Spin) => {
                let spin = spinner::spin(rng);
                let to = board.ahead(self.teams[seat].marker.unwrap_or(0), spin);
                let space = board[usize::from(to)];
                self.teams[seat].marker = Some(to);
                self.turns = self.turns.saturating_add(1);
                emit(Event::Moved { seat, spin, to, space });
                if let Some(choice) = self.follow(space, emit) {
                    self.step = choice;
                    return Ok(());
                }
            }
            (Step::Steal, Action::Steal { piece, from }) => {
                self.check_steal(piece, from)?;
                self.take(piece, from, emit);
            }
            (Step::Drop, Action::Drop(piece)) => {
                self.check_holds(piece, Source::Team(seat))?;
                self.give_up(seat, piece, emit);
            }
            (step, _) => return Err(ActionError::WrongStep(step)),
        }
        self.end_turn(emit);
        Ok(())
    }

    /// A winner needs the one Compiler, so there are never two.
    #[inline]
    pub(crate) fn winner(&self) -> Option<Seat> {
        self.teams.iter().find(|(_, team)| team.list.is_pretty()).map(|(seat, _)| seat)
    }

    #[inline]
    fn end_turn(&mut self, emit: &mut impl FnMut(Event)) {
        if let Some(seat) = self.winner() {
            self.active = seat;
            self.step = Step::Over;
            emit(Event::Won { seat });
            return;
        }
        self.active = self.active.next(self.teams.seats());
        self.step = if self.teams[self.active].marker.is_some() { Step::Spin } else { Step::Place };
    }
}
