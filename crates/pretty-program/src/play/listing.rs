//! The legal actions.

use alloc::vec::Vec;

use crate::{Action, Board, Piece, Seat, Source, Step, View};

impl View {
    /// Appends the actions of the active team.
    #[inline]
    pub(crate) fn list_actions(&self, board: &Board, out: &mut Vec<Action>) {
        match self.step {
            Step::Place => out.extend((0..board.len() as u8).map(Action::Place)),
            Step::Spin => out.push(Action::Spin),
            Step::Steal => {
                self.list_steals(Source::Pile, out);
                for seat in Seat::all(self.teams.seats()) {
                    self.list_steals(Source::Team(seat), out);
                }
            }
            Step::Drop => {
                let list = &self.teams[self.active].list;
                let held = Piece::ALL.into_iter().filter(|&piece| list.count(piece) > 0);
                out.extend(held.map(Action::Drop));
            }
            Step::Over => {}
        }
    }

    #[inline]
    fn list_steals(&self, from: Source, out: &mut Vec<Action>) {
        for piece in Piece::ALL {
            if self.check_steal(piece, from).is_ok() {
                out.push(Action::Steal { piece, from });
            }
        }
    }
}
