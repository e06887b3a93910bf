//! Moves that need no solver: the fallback, and the playouts of search.

use crate::{Action, DiceGame, HandedOn, Points, Seat, View};

impl DiceGame {
    pub(crate) fn bank_at_once(&self, view: &View, seat: Seat) -> Option<Action> {
        self.bank_or_keep_best(view, seat, |_, _| true)
    }

    #[inline(always)]
    pub(crate) fn rule_of_thumb(&self, view: &View, seat: Seat) -> Option<Action> {
        if let Some(HandedOn { points, dice }) = view.handed_on
            && seat == view.active
            && self.outlook(dice).mean_turn(points) > self.outlook(self.rules().dice).mean_turn(0)
        {
            return Some(Action::TakeOver);
        }
        self.bank_or_keep_best(view, seat, |points, dice_left| {
            let is_last_turn = view.finisher.is_some();
            points >= self.points_to_win(view)
                || (!is_last_turn && points >= self.outlook(dice_left).break_even)
        })
    }

    /// `is_enough` gets the points of the turn, and the dice that the best keep would leave.
    #[inline(always)]
    fn bank_or_keep_best(
        &self,
        view: &View,
        seat: Seat,
        is_enough: impl Fn(Points, u8) -> bool,
    ) -> Option<Action> {
        self.check_turn(view, seat).ok()?;
        let Some(throw) = view.throw else { return Some(Action::Throw) };
        let best = *self.keeps(throw).first()?;
        let points = throw.points_with(best);
        let dice_left = self.dice_after(throw.dice.len(), best);
        if is_enough(points, dice_left) && self.check_bank(view, throw).is_ok() {
            Some(Action::Bank)
        } else {
            Some(Action::Keep(best.dice))
        }
    }
}
