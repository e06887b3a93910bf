//! Moving pieces between the pile and the lists.

use crate::{ActionError, Event, Piece, Seat, Source, View};

impl View {
    #[inline]
    pub(super) fn check_steal(&self, piece: Piece, from: Source) -> Result<(), ActionError> {
        if !self.teams[self.active].list.needs(piece) {
            Err(ActionError::NotNeeded(piece))
        } else if from == Source::Team(self.active) {
            Err(ActionError::OwnList)
        } else {
            self.check_holds(piece, from)
        }
    }

    #[inline]
    pub(super) fn check_holds(&self, piece: Piece, from: Source) -> Result<(), ActionError> {
        if self.count(piece, from) == 0 {
            return Err(ActionError::NotThere { piece, from });
        }
        Ok(())
    }

    /// Moves `piece` into the active team's list.
    #[inline]
    pub(super) fn take(&mut self, piece: Piece, from: Source, emit: &mut impl FnMut(Event)) {
        if let Source::Team(holder) = from {
            self.give_up(holder, piece, emit);
        }
        let list = &mut self.teams[self.active].list;
        let change =
            if piece == Piece::NullPointerException && list.count(Piece::GettersSetters) > 0 {
                list.replace(Piece::GettersSetters, piece)
            } else {
                list.add(piece)
            };
        if let Some(change) = change {
            emit(Event::Changed { seat: self.active, change });
        }
    }

    /// Takes `piece` out of the list of `seat`.
    #[inline]
    pub(super) fn give_up(&mut self, seat: Seat, piece: Piece, emit: &mut impl FnMut(Event)) {
        if let Some(change) = self.teams[seat].list.remove(piece) {
            emit(Event::Changed { seat, change });
        }
    }
}
