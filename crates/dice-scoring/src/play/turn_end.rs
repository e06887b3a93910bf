//! The rules between turns, which seeded and real dice share.

use core::cmp::Reverse;

use crate::{ActionError, DiceGame, Ending, Event, HandedOn, Outcome, Points, Status, View};

/// What a seat did to end its turn, before the rules say what that books.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
pub(crate) enum TurnEnd {
    Bank { points: Points, unused_dice: u8 },
    Bust,
    LostChallenge,
    WinningThrow,
}

/// What a turn books.
#[derive(Clone, Copy)]
pub(crate) struct Booking {
    pub(crate) ending: Ending,
    pub(crate) points: Points,
}

impl DiceGame {
    #[inline]
    pub(crate) fn check_minimum(&self, view: &View, points: Points) -> Result<(), ActionError> {
        let needed = self.rules().least_bank(view.standings[view.active].entered);
        if points < needed { Err(ActionError::BelowMinimum { points, needed }) } else { Ok(()) }
    }

    /// Whether `total` is past an [exact target](crate::Rules::exact_target), or too close to it for
    /// any group. A bank that would lead there books 0.
    #[inline]
    pub fn overshoots(&self, total: Points) -> bool {
        let to_go = self.rules().target.saturating_sub(total);
        self.rules().exact_target && to_go != 0 && to_go < self.smallest_group()
    }

    /// What the active seat books for `end`.
    #[inline]
    pub(crate) fn booking(&self, view: &View, end: TurnEnd) -> Booking {
        let rules = self.rules();
        let total = view.standings[view.active].total;
        let booking = |ending, points| Booking { ending, points };
        match end {
            TurnEnd::Bank { points, .. } if self.overshoots(total.saturating_add(points)) => {
                booking(Ending::Overshoot, 0)
            }
            TurnEnd::Bank { points, .. } => booking(Ending::Bank, points),
            TurnEnd::Bust if self.completes_streak(view) => {
                booking(Ending::Bust, -rules.bust_streak_penalty)
            }
            TurnEnd::Bust => booking(Ending::Bust, 0),
            TurnEnd::LostChallenge => booking(Ending::LostChallenge, -rules.challenge_penalty),
            TurnEnd::WinningThrow => booking(Ending::WinningThrow, 0),
        }
    }

    #[inline]
    fn completes_streak(&self, view: &View) -> bool {
        view.standings[view.active].busts + 1 == self.rules().bust_streak
    }

    /// Books the turn of the active seat, and passes the dice on.
    // Most callers know the kind of end, and inlining then leaves only its branch.
    #[inline(always)]
    pub(crate) fn end_turn(&self, view: &mut View, end: TurnEnd, emit: &mut impl FnMut(Event)) {
        let rules = self.rules();
        let seat = view.active;
        let Booking { ending, points } = self.booking(view, end);
        let streak_goes_on =
            ending == Ending::Bust && rules.bust_streak > 0 && !self.completes_streak(view);
        let standing = &mut view.standings[seat];
        standing.busts = if streak_goes_on { standing.busts + 1 } else { 0 };
        if matches!(end, TurnEnd::Bank { .. }) {
            standing.entered = true;
        }
        standing.total = standing.total.saturating_add(points);
        emit(Event::TurnEnded { seat, ending, points, total: standing.total });
        if standing.total >= rules.target && view.finisher.is_none() {
            view.finisher = Some(seat);
            if rules.final_round && self.seats > 1 {
                emit(Event::FinalRound { seat });
            }
        }
        if ending == Ending::WinningThrow {
            view.instant_winner = Some(seat);
        }
        view.throw = None;
        view.active = seat.next(self.seats);
        view.turns = view.turns.saturating_add(1);
        view.handed_on = match end {
            TurnEnd::Bank { unused_dice: dice @ 1.., .. }
                if self.may_take_over(view) && ending == Ending::Bank =>
            {
                Some(HandedOn { points, dice })
            }
            _ => None,
        };
    }

    /// Whether the active seat is one that a bank can hand its dice on to.
    #[inline]
    pub(crate) fn may_take_over(&self, view: &View) -> bool {
        let rules = self.rules();
        let has_entry = || rules.entry == 0 || view.standings[view.active].entered;
        rules.piggyback && self.seats > 1 && has_entry() && !self.is_over(view)
    }

    pub(crate) fn check_take_over(&self, view: &View) -> Result<HandedOn, ActionError> {
        if !self.rules().piggyback {
            return Err(ActionError::NoPiggyback);
        }
        view.handed_on.ok_or(ActionError::NotHandedOn)
    }

    #[inline]
    pub(crate) fn is_over(&self, view: &View) -> bool {
        let has_had_its_round = |finisher| !self.rules().final_round || view.active == finisher;
        view.finisher.is_some_and(has_had_its_round) || view.instant_winner.is_some()
    }

    #[inline]
    pub(crate) fn status_of(&self, view: &View) -> Status {
        if !self.is_over(view) {
            return Status::Waiting(view.active);
        }
        let scores = view.totals();
        let winner = view.instant_winner.or_else(|| {
            // Of equal totals, the one that was reached first wins, and `min_by_key` takes the first.
            view.finisher?.clockwise(self.seats).min_by_key(|&seat| Reverse(scores[seat]))
        });
        Status::Over(Outcome { winners: winner.into_iter().collect(), scores, turns: view.turns })
    }

    /// The least that the active seat must bank to reach the target, or in a final round the lead.
    #[inline]
    pub(crate) fn points_to_win(&self, view: &View) -> Points {
        let goal = match view.finisher {
            None => self.rules().target,
            Some(_) => {
                let totals = view.standings.values().iter().map(|standing| standing.total);
                totals.max().unwrap_or(0).saturating_add(1)
            }
        };
        let own = view.standings[view.active];
        goal.saturating_sub(own.total).max(self.rules().least_bank(own.entered))
    }
}
