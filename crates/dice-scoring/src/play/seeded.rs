//! An action of the seeded game, whose dice come from an RNG.

use tabletop_common::Rng;

use super::TurnEnd;
use crate::{Action, ActionError, Dice, DiceGame, Event, Seat, Throw, View};

impl DiceGame {
    /// Plays an action of the active seat.
    #[inline]
    pub(crate) fn play(
        &self,
        view: &mut View,
        action: Action,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Event),
    ) -> Result<(), ActionError> {
        let seat = view.active;
        let next = match (action, view.throw) {
            (Action::Throw, None) => Throw::first(roll(seat, self.rules().dice, rng, emit)),
            (Action::TakeOver, None) => {
                let handed_on = self.check_take_over(view)?;
                emit(Event::TookOver { seat, points: handed_on.points, dice: handed_on.dice });
                handed_on.thrown(roll(seat, handed_on.dice, rng, emit))
            }
            (Action::Throw | Action::TakeOver, Some(_)) => return Err(ActionError::AlreadyThrown),
            (_, None) => return Err(ActionError::NotThrown),
            (Action::Keep(dice), Some(throw)) => {
                let keep = self.check_keep(throw, dice)?;
                emit(Event::Kept { seat, keep });
                let in_hand = self.dice_after(throw.dice.len(), keep);
                throw.followed_by(keep, roll(seat, in_hand, rng, emit))
            }
            (Action::Bank, Some(throw)) => {
                self.check_bank(view, throw)?;
                let kept = self.keeps(throw).first().map_or(0, |best| best.dice.len());
                let unused_dice = throw.dice.len() - kept;
                let points = self.bank_points(throw);
                self.end_turn(view, TurnEnd::Bank { points, unused_dice }, emit);
                return Ok(());
            }
            (Action::Challenge(face), Some(throw)) => {
                let in_hand = self.check_challenge(throw, face)?;
                emit(Event::Challenged { seat, face });
                let Some(won) = Throw::challenge(face, roll(seat, in_hand, rng, emit)) else {
                    self.end_turn(view, TurnEnd::LostChallenge, emit);
                    return Ok(());
                };
                emit(Event::WonChallenge { seat, dice: won.dice });
                won
            }
        };
        match self.forced_end(next) {
            Some(end) => self.end_turn(view, end, emit),
            None => {
                view.throw = Some(next);
                view.handed_on = None;
            }
        }
        Ok(())
    }
}

#[inline]
fn roll(
    seat: Seat,
    count: u8,
    rng: &mut (impl Rng + ?Sized),
    emit: &mut impl FnMut(Event),
) -> Dice {
    let dice = Dice::throw_hand(rng, count);
    emit(Event::Threw { seat, dice });
    dice
}
