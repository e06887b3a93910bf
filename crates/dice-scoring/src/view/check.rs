//! The check that a view is a possible position.

use crate::{DiceGame, Face, HandedOn, Seat, Throw, ThrowKind, View, play::TRIPLE};

/// Why a [`View`] is no possible position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// It has other seats than the game, which has this many.
    #[error("the position does not fit a game of {0} seats")]
    Seats(u8),
    /// This seat has points, but has not entered.
    #[error("{0} has points without having banked")]
    NotEntered(Seat),
    /// This seat has a total below 0, though the rules have no penalty.
    #[error("{0} cannot be below 0: these rules have no penalty")]
    Negative(Seat),
    /// This seat has more busts in a row than the rules count.
    #[error("{0} has more busts in a row than the rules count")]
    Busts(Seat),
    /// This seat is the finisher below the target, or at the target before it could be.
    #[error("the total of {0} does not agree with who reached the target first")]
    Finisher(Seat),
    /// The throw ends the turn, does not fit its kind, or lies there after the end.
    #[error("the throw {} cannot lie on the table at that point", .0.dice)]
    Throw(Throw),
    /// The total of this seat is past an exact target, or too close to it for any group.
    #[error("{0} cannot have that total: the target must be hit exactly")]
    Overshot(Seat),
    /// No bank can have handed this on to the active seat.
    #[error("{} points and {} dice cannot be taken over at that point", .0.points, .0.dice)]
    HandedOn(HandedOn),
    /// This seat is said to have thrown a winning group, though the rules have none.
    #[error("{0} cannot have won at once: these rules have no winning group")]
    InstantWinner(Seat),
}

impl DiceGame {
    pub(crate) fn check_position(&self, view: &View) -> Result<(), PositionError> {
        let named_seats = view.finisher.into_iter().chain(view.instant_winner).chain([view.active]);
        if !view.standings.fits(self.seats, named_seats) {
            return Err(PositionError::Seats(self.seats));
        }
        let rules = self.rules();
        let has_penalties = rules.challenge || rules.bust_streak > 0;
        for (seat, standing) in view.standings.iter() {
            if standing.total > 0 && !standing.entered {
                return Err(PositionError::NotEntered(seat));
            }
            if standing.total < 0 && !has_penalties {
                return Err(PositionError::Negative(seat));
            }
            if standing.busts >= rules.bust_streak.max(1) {
                return Err(PositionError::Busts(seat));
            }
            let is_at_target = standing.total >= rules.target;
            let is_finisher = view.finisher == Some(seat);
            if is_at_target != is_finisher && !self.has_had_last_turn(view, seat) {
                return Err(PositionError::Finisher(seat));
            }
        }
        if rules.exact_target
            && let Some((seat, _)) =
                view.standings.iter().find(|(_, own)| self.overshoots(own.total))
        {
            return Err(PositionError::Overshot(seat));
        }
        if let Some(winner) = view.instant_winner
            && rules.winning_groups.is_empty()
        {
            return Err(PositionError::InstantWinner(winner));
        }
        if let Some(handed_on) = view.handed_on
            && !self.is_possible_hand_on(view, handed_on)
        {
            return Err(PositionError::HandedOn(handed_on));
        }
        match view.throw {
            Some(throw) if self.is_over(view) || !self.is_possible_throw(throw) => {
                Err(PositionError::Throw(throw))
            }
            _ => Ok(()),
        }
    }

    /// Whether a final round is on, and `seat` sits after the finisher and before the active seat.
    #[inline]
    fn has_had_last_turn(&self, view: &View, seat: Seat) -> bool {
        let Some(finisher) = view.finisher else { return false };
        let after_finisher = finisher.clockwise(self.seats).skip(1);
        let mut have_played = after_finisher.take_while(|&other| other != view.active);
        self.rules().final_round && have_played.any(|other| other == seat)
    }

    fn is_possible_hand_on(&self, view: &View, HandedOn { points, dice }: HandedOn) -> bool {
        let is_left_by_a_bank = points > 0 && (1..self.rules().dice).contains(&dice);
        is_left_by_a_bank && view.throw.is_none() && self.may_take_over(view)
    }

    fn is_possible_throw(&self, throw: Throw) -> bool {
        let opens_the_turn = throw.set_aside == 0 && throw.dice.len() == self.rules().dice;
        let has_four = Face::ALL.into_iter().any(|face| throw.dice.count(face) > TRIPLE);
        let fits_kind = match throw.kind {
            ThrowKind::First => opens_the_turn,
            ThrowKind::Later => throw.set_aside > 0,
            ThrowKind::WonChallenge => opens_the_turn && has_four && self.rules().challenge,
        };
        fits_kind && self.forced_end(throw).is_none()
    }
}
