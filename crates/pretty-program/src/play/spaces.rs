//! What each space does.

use crate::{Event, Piece, Source, Space, Step, View, board::PARTS_OF_A_PROGRAM};

impl View {
    /// Does what `space` says. Gives the choice that the active team then has to make, if any.
    #[inline]
    pub(super) fn follow(&mut self, space: Space, emit: &mut impl FnMut(Event)) -> Option<Step> {
        let list = &self.teams[self.active].list;
        if let Some(piece) = space.piece() {
            if list.has_room_for(piece) {
                self.take(piece, self.usual_source(piece), emit);
            }
            None
        } else if space == Space::StealCode {
            if list.parts() < PARTS_OF_A_PROGRAM { Some(Step::Steal) } else { None }
        } else {
            self.crash(emit)
        }
    }

    #[inline]
    fn crash(&mut self, emit: &mut impl FnMut(Event)) -> Option<Step> {
        let list = &self.teams[self.active].list;
        if list.count(Piece::NullPointerException) > 0 {
            self.give_up(self.active, Piece::NullPointerException, emit);
            None
        } else if list.is_empty() {
            None
        } else {
            Some(Step::Drop)
        }
    }

    /// Whoever holds a piece of which there is only one. Of the others, the pile has enough for all.
    #[inline]
    fn usual_source(&self, piece: Piece) -> Source {
        if piece.is_unique() {
            for (seat, team) in self.teams.iter() {
                if team.list.count(piece) > 0 {
                    return Source::Team(seat);
                }
            }
        }
        Source::Pile
    }
}
