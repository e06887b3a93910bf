//! Arbitrary dice rules and positions: the solvers refuse them or give sound values.
#![no_main]

use std::{assert_matches, ops::ControlFlow};

use dice_scoring::*;
use tabletop_common::players::PlayError;

/// Mostly small, so that most rules are quick to solve.
fn amount(code: u8) -> Points {
    if code == u8::MAX { Rules::MAX_POINTS } else { (code % 16).into() }
}

/// The settings, the groups, a position, and a group that busts and one that wins.
type Input = ([u8; 8], Vec<(u16, u8)>, [Points; 3], [u16; 2]);

libfuzzer_sys::fuzz_target!(|input: Input| {
    let (
        [dice, options, amounts @ ..],
        groups,
        [own, other, set_aside],
        [bust_group, winning_group],
    ) = input;
    let [target, entry, minimum_bank, no_group_points, challenge_penalty, four] =
        amounts.map(amount);
    let final_round = options & 1 > 0;
    let challenge = options & 2 > 0;
    let fours = (1..=6).filter(|_| challenge).map(|face| (face * 1111, four));
    let groups = groups.into_iter().map(|(faces, points)| (faces, amount(points))).chain(fours);
    let groups = groups
        .filter_map(|(faces, points)| Some((faces.to_string().parse().ok()?, points)))
        .collect();
    let challenge_penalty = challenge_penalty % 3;
    let rules = Rules {
        dice: dice % 6,
        target,
        entry,
        minimum_bank,
        final_round,
        no_group_points,
        challenge,
        challenge_penalty,
        groups,
        must_throw_hot_dice: options & 8 > 0,
        exact_target: options & 16 > 0,
        piggyback: options & 32 > 0,
        bust_streak: options >> 6,
        bust_streak_penalty: challenge_penalty,
        bust_groups: bust_group.to_string().parse().into_iter().collect(),
        winning_groups: winning_group.to_string().parse().into_iter().collect(),
    };
    let Ok(game) = DiceGame::new(rules, 2) else { return };

    let mut table = Table::new(game.clone(), 0);
    table.apply(Seat::FIRST, Action::Throw).unwrap();
    let first = table.view(Seat::FIRST);
    let standings =
        [own, other].map(|total| Standing { total, entered: options & 4 > 0, busts: 0 }).into();
    let throw = first.throw.map(|throw| Throw { set_aside, kind: ThrowKind::Later, ..throw });
    let views = [View::new(&game), first, View { standings, throw, ..first }];
    if let Ok(solver) = TurnSolver::new(&game) {
        let values = views.iter().flat_map(|view| solver.values(view)).flatten();
        assert!(values.map(|(_, mean)| mean).chain([solver.mean_turn()]).all(f64::is_finite));
        std::hint::black_box(solver.bank_from(1));
        let played = table.play(&mut [solver.clone(), solver], 50);
        assert_matches!(played, Ok(_) | Err(PlayError::StepLimit(_)), "{played:?}");
    }
    if let Ok(solver) = DuelSolver::new(&game, |_| ControlFlow::Continue(())) {
        let mut values = views.iter().flat_map(|view| solver.values(view)).flatten();
        assert!(values.all(|(_, chance)| (-1e-6..=1.0 + 1e-6).contains(&chance)));
    }
});
