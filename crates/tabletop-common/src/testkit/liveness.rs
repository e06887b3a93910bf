//! Each awaited seat can act, and what a seat is offered can be played.

use alloc::vec::Vec;

use super::{
    position::Position,
    script::Script,
    testable::Testable,
    violation::{Checked, require},
};
use crate::{games::Status, seats::Seat};

/// How many of a seat's listed actions are tried at a step.
const SAMPLES: usize = 3;

pub(super) fn check<G: Testable>(now: &Position<'_, G>, script: &mut Script<G>) -> Checked {
    let seats = now.game.seats();
    if let Status::Over(outcome) = now.status() {
        let winners_are_seated = outcome.winners.iter().all(|seat| seat.is_among(seats));
        let has_each_score = outcome.scores.seats() == seats;
        require!(
            Live,
            winners_are_seated && has_each_score,
            "{outcome:?} does not have the seats of the game"
        );
        let goal = now.game.goal();
        for winner in outcome.winners.iter() {
            let mut partners = Seat::all(seats).filter(|&seat| goal.are_partners(winner, seat));
            let all_win = partners.all(|partner| outcome.winners.contains(partner));
            require!(Live, all_win, "{winner} wins without its partner in {outcome:?}");
        }
    }
    let awaited = now.awaited();
    let agrees = match now.status() {
        Status::Waiting(seat) => awaited.contains(seat),
        Status::Over(_) => awaited.is_empty(),
    };
    require!(Live, agrees, "{awaited:?} are awaited, but the status is {:?}", now.status());
    for seat in Seat::ALL {
        check_seat(now, script, seat)?;
    }
    Ok(())
}

fn check_seat<G: Testable>(now: &Position<'_, G>, script: &mut Script<G>, seat: Seat) -> Checked {
    let status = now.status();
    let listed = now.actions(seat);
    let fallback = now.fallback(seat);
    if now.awaited().contains(seat) {
        require!(Live, !listed.is_empty(), "{seat} is awaited and has no action");
        require!(Live, fallback.is_some(), "{seat} is awaited and has no fallback");
    }
    if matches!(status, Status::Over(_)) || !seat.is_among(now.game.seats()) {
        require!(Live, listed.is_empty(), "{seat} is not playing and is offered {listed:?}");
    }

    let mut offered: Vec<_> = (0..SAMPLES).filter_map(|_| script.pick(&listed)).collect();
    if let Some(action) = offered.first() {
        script.keep_as_stray(action.clone());
    }
    offered.extend(fallback);
    offered.extend(now.playout_action(seat, &mut script.rng));
    for action in offered {
        let result = now.attempt(seat, &action).result;
        require!(Live, result.is_ok(), "{seat} is offered \"{action}\" and gets {result:?}");
    }
    Ok(())
}
