//! Who may act, and how.

use tabletop_common::TurnError;

use crate::{Action, DiceGame, Seat, View};

impl DiceGame {
    #[inline]
    pub(crate) fn check_turn(&self, view: &View, seat: Seat) -> Result<(), TurnError> {
        let active = if self.is_over(view) { None } else { Some(view.active) };
        TurnError::check(seat, active)
    }

    /// Calls `visit` with each legal action of `seat`.
    #[inline]
    pub(crate) fn each_action(&self, view: &View, seat: Seat, mut visit: impl FnMut(Action)) {
        if self.check_turn(view, seat).is_err() {
            return;
        }
        let Some(throw) = view.throw else {
            visit(Action::Throw);
            if view.handed_on.is_some() {
                visit(Action::TakeOver);
            }
            return;
        };
        if self.check_bank(view, throw).is_ok() {
            visit(Action::Bank);
        }
        for keep in self.keeps(throw) {
            visit(Action::Keep(keep.dice));
        }
        self.challenges(throw).for_each(|face| visit(Action::Challenge(face)));
    }
}
