use std::{assert_matches, ops::ControlFlow};

use dice_scoring::{
    simulation::{Estimate, Sample},
    *,
};

use crate::{
    dice, opening,
    oracle::{Ends, Oracle},
};

fn game(rules: Rules) -> DiceGame {
    DiceGame::new(rules, 2).unwrap()
}

fn only(dice: u8, groups: &[(&str, Points)]) -> Rules {
    let groups = groups.iter().map(|&(group, points)| (group.parse().unwrap(), points)).collect();
    Rules { dice, groups, target: 20, ..Preset::Basic.rules() }
}

fn duel(rules: Rules) -> Result<DuelSolver, SolveError> {
    DuelSolver::new(&game(rules), |_| ControlFlow::Continue(()))
}

pub(crate) fn position(totals: [Points; 2], throw: &str, set_aside: Points) -> View {
    let standings = totals.map(|total| Standing { total, entered: total > 0, busts: 0 }).into();
    let kind = if set_aside == 0 { ThrowKind::First } else { ThrowKind::Later };
    let throw = (!throw.is_empty()).then(|| Throw { dice: dice(throw), set_aside, kind });
    View { standings, throw, ..opening() }
}

#[track_caller]
fn assert_close(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not {expected}");
}

#[test]
fn the_highest_mean_turns_are_the_known_ones() {
    for (preset, mean) in
        [(Preset::Basic, 446.571440), (Preset::Farkle, 542.063244), (Preset::Pig, 8.141795)]
    {
        let solver = TurnSolver::new(&game(preset.rules())).unwrap();
        assert_close(solver.mean_turn(), mean, 1e-6);
        assert!(solver.is_exact());
    }
}

#[test]
fn the_mean_turn_agrees_with_the_oracle_on_challenges_minimums_and_safe_hands() {
    let safe_hand =
        Rules { dice: 3, no_group_points: 100, minimum_bank: 350, ..Preset::Basic.rules() };
    for rules in [Rules::default(), Preset::Zilch.rules(), Preset::Greed.rules(), safe_hand] {
        let game = game(rules.clone());
        let bank = |steps| {
            Some(50.0 * steps as f64)
                .filter(|&points| points >= rules.minimum_bank as f64)
                .unwrap_or(f64::MIN)
        };
        let expected = Oracle::new(&game, 50).turn(
            2500,
            bank,
            Ends { lost_challenge: -500.0, ..Ends::default() },
        );
        assert_close(TurnSolver::new(&game).unwrap().mean_turn(), expected, 1e-7);
    }
}

#[test]
fn rules_with_very_fine_steps_are_solved_closely() {
    let coarse = Rules { target: 1, ..only(2, &[("1", 1_000_000), ("5", 500_000)]) };
    let fine = Rules { target: 1, ..only(2, &[("1", 1_000_001), ("5", 500_000)]) };
    let [coarse, fine] = [coarse, fine].map(|rules| TurnSolver::new(&game(rules)).unwrap());
    assert!(coarse.is_exact() && !fine.is_exact());
    assert_close(fine.mean_turn(), coarse.mean_turn(), 2.0);
}

#[test]
fn rules_under_which_a_turn_need_never_bust_are_an_error() {
    let every_face = ["1", "2", "3", "4", "5", "6"].map(|face| (face, 1));
    for rules in [only(3, &every_face), Rules { no_group_points: 5, ..only(2, &[("11", 9)]) }] {
        assert_eq!(TurnSolver::new(&game(rules)).err(), Some(SolveError::NeverBusts));
    }
}

#[test]
fn each_action_has_its_value_at_any_point_of_a_turn() {
    let solver = TurnSolver::new(&game(Rules::default())).unwrap();
    let values = solver.values(&position([0, 0], "2223466", 0)).unwrap();
    assert_eq!(
        values.iter().map(|(action, _)| action.to_string()).collect::<Vec<_>>(),
        ["challenge 2", "keep 2,2,2", "bank"]
    );
    assert_eq!(values[2].1, 200.0);
    assert_eq!(solver.values(&opening()).unwrap(), [(Action::Throw, solver.mean_turn())]);
    // One die survives a third of the time, and then adds 75.
    let rich = solver.values(&position([0, 0], "12", 2_999_900)).unwrap();
    assert_close(rich[1].1, 1_000_025.0, 1e-6);
    assert!(solver.values(&position([0, 0], "2", 50)).is_err());
}

#[test]
fn the_table_of_when_to_bank_agrees_with_the_values() {
    let solver = TurnSolver::new(&game(Preset::Zilch.rules())).unwrap();
    assert_eq!([0, 2, 6, 7].map(|dice| solver.bank_from(dice)), [None, Some(300), None, None]);
    let best = |points| solver.values(&position([0, 0], "1234", points - 100)).unwrap()[0].0;
    let from = solver.bank_from(3).unwrap();
    assert_eq!([from - 50, from].map(best), [Action::Keep(dice("1")), Action::Bank]);
}

#[test]
fn the_bot_minds_the_target_the_entry_and_a_final_round() {
    let advice = |preset: Preset, view: View| {
        let game = game(preset.rules());
        let mut bot = TurnSolver::new(&game).unwrap();
        Table::from_position(game, 0, &view)
            .unwrap()
            .ask(Seat::FIRST, &mut bot)
            .unwrap()
            .to_string()
    };
    assert_eq!(
        [0, 9900].map(|total| advice(Preset::Basic, position([total, 0], "122346", 0))),
        ["keep 1", "bank"]
    );
    assert_eq!(
        [0, 500].map(|total| advice(Preset::Farkle, position([total, 0], "12", 300))),
        ["keep 1", "bank"]
    );
    let last_turn =
        |total| View { finisher: Some(Seat::ALL[1]), ..position([total, 10_000], "12", 2000) };
    assert_eq!(
        [7900, 7950].map(|total| advice(Preset::Farkle, last_turn(total))),
        ["keep 1", "bank"]
    );
    let at_target = |rival| advice(Preset::Farkle, position([9900, rival], "122346", 0));
    assert_eq!([9900, 500].map(at_target), ["keep 1", "bank"]);
}

#[test]
fn simulated_turns_average_the_solved_mean() {
    for rules in [Rules::default(), Preset::Basic.rules()] {
        let game = DiceGame::new(Rules { target: Rules::MAX_POINTS, ..rules }, 1).unwrap();
        let solver = TurnSolver::new(&game).unwrap();
        let simulation = Simulation::new(&game, 1, |_| solver.clone()).with_step_limit(100_000);
        let turns = simulation.run_with(0..2, |turns: &mut Sample, event, _| {
            if let Event::TurnEnded { points, .. } = event {
                turns.add(*points);
            }
        });
        let Estimate { value, high, .. } = turns.unwrap().tally.mean();
        assert_close(value, solver.mean_turn(), 2.0 * (high - value));
    }
}

#[test]
fn the_first_of_two_perfect_players_wins_pig_as_often_as_is_known() {
    assert_close(
        duel(Preset::Pig.rules()).unwrap().win_chance(&opening()).unwrap(),
        0.530593,
        1e-6,
    );
}

#[test]
#[ignore = "slow: run with --release"]
fn the_first_of_two_perfect_players_wins_basic_as_often_as_is_known() {
    assert_close(
        duel(Preset::Basic.rules()).unwrap().win_chance(&opening()).unwrap(),
        0.536953,
        1e-6,
    );
}

/// Small games with each option, alone and together.
fn small_duels() -> [Rules; 6] {
    let plain = Rules { target: 12, ..only(3, &[("1", 2), ("5", 1), ("222", 4)]) };
    let fours = ["1111", "2222", "3333", "4444", "5555", "6666"].map(|four| (four, 9));
    let groups = [&[("1", 2), ("222", 1), ("333", 2)], &fours[..]].concat();
    let challenge = Rules { target: 8, challenge: true, challenge_penalty: 1, ..only(5, &groups) };
    [
        Rules { entry: 5, ..plain.clone() },
        Rules { minimum_bank: 4, ..plain.clone() },
        Rules { final_round: true, ..plain.clone() },
        Rules { final_round: true, entry: 14, minimum_bank: 2, no_group_points: 1, ..plain },
        challenge.clone(),
        Rules { final_round: true, entry: 4, ..challenge },
    ]
}

#[test]
fn every_position_of_a_duel_agrees_with_the_oracle() {
    for rules in small_duels() {
        let solver = duel(rules.clone()).unwrap();
        for (standings, expected) in
            Oracle::new(&game(rules.clone()), 1).duel(if rules.final_round { 70 } else { 0 }, 2)
        {
            let standings = standings.into();
            assert_close(
                solver.win_chance(&View { standings, ..opening() }).unwrap(),
                expected,
                1e-6,
            );
        }
    }
}

#[test]
fn a_low_total_is_valued_accurately_or_rejected() {
    const PENALTY_COUNT: Points = 9;
    let [.., challenge, _] = small_duels();
    let streak = Rules {
        bust_streak: 2,
        bust_streak_penalty: 1,
        target: 6,
        ..only(4, &[("1", 2), ("5", 1)])
    };
    for rules in [challenge, streak] {
        let game = game(rules.clone());
        let expected_values = Oracle::new(&game, 1).duel(0, PENALTY_COUNT);
        let lowest = View { standings: expected_values[0].0.into(), ..opening() };
        let deep = DuelSolver::for_position(&game, &lowest, |_| ControlFlow::Continue(())).unwrap();
        let default = duel(rules).unwrap();
        assert_matches!(default.win_chance(&lowest), Err(SolveError::BelowFloor { .. }));
        for (standings, expected) in expected_values {
            let view = View { standings: standings.into(), ..opening() };
            assert_close(deep.win_chance(&view).unwrap(), expected, 1e-6);
            match default.win_chance(&view) {
                Ok(value) => assert_close(value, expected, 1e-6),
                Err(error) => assert_matches!(error, SolveError::BelowFloor { total: ..-2, .. }),
            }
        }
    }
}

#[test]
fn every_action_near_the_floor_has_the_value_that_a_deeper_table_gives() {
    let [.., challenge, _] = small_duels();
    let rules = Rules { challenge_penalty: 3, target: 20, ..challenge };
    let deep_position = position([-90, 0], "", 0);
    let deep = DuelSolver::for_position(&game(rules.clone()), &deep_position, |_| {
        ControlFlow::Continue(())
    });
    let deep = deep.unwrap();
    let default = duel(rules).unwrap();
    let Err(SolveError::BelowFloor { min_total, .. }) = default.values(&deep_position) else {
        panic!("the default table reaches -90");
    };
    for other_total in min_total..20 {
        let view = position([min_total, other_total], "22213", 0);
        let expected_values = deep.values(&view).unwrap();
        for (action, value) in default.values(&view).unwrap() {
            let expected = expected_values.iter().find(|expected| expected.0 == action).unwrap();
            assert_close(value, expected.1, 1e-6);
        }
    }
}

#[test]
fn the_perfect_player_moves_below_the_totals_that_it_can_value() {
    let [.., rules, _] = small_duels();
    let view = position([-1000, 0], "22213", 0);
    let table = Table::from_position(game(rules.clone()), 1, &view).unwrap();
    assert!(table.ask(Seat::FIRST, &mut duel(rules).unwrap()).is_some());
}

#[test]
fn simulated_perfect_play_wins_as_often_as_it_should() {
    for rules in small_duels() {
        let game = game(rules.clone());
        let solver = duel(rules).unwrap();
        let first =
            Simulation::new(&game, 1, |_| solver.clone()).run(0..1500).unwrap().seats[0].win_rate();
        assert_close(first.value, solver.win_chance(&opening()).unwrap(), first.high - first.low);
    }
}

#[test]
fn a_duel_is_valued_in_the_middle_of_any_turn_and_after_the_end() {
    let solver = duel(Rules { target: 1000, ..Preset::Greed.rules() }).unwrap();
    assert_eq!(
        solver.values(&position([500, 500], "1", 1 << 40 << 10)).err(),
        Some(SolveError::OffGrid(50))
    );
    assert_eq!(
        solver.values(&position([500, 500], "1", 50 << 50)).unwrap()[0],
        (Action::Bank, 1.0)
    );
    let last_turn = View { finisher: Some(Seat::ALL[1]), ..position([500, 1000], "12", 400) };
    assert_close(solver.win_chance(&last_turn).unwrap(), 1.0 / 3.0, 1e-12);
    let over = View { finisher: Some(Seat::FIRST), ..position([1000, 500], "", 0) };
    assert_eq!(solver.win_chance(&over), Ok(1.0));
}

#[test]
fn a_duel_that_cannot_be_solved_exactly_is_refused_before_any_work() {
    let refusal = |rules, seats| {
        DuelSolver::new(&DiceGame::new(rules, seats).unwrap(), |_| panic!("work began")).err()
    };
    assert_eq!(refusal(Preset::Pig.rules(), 3), Some(SolveError::Seats(3)));
    let piggyback = refusal(Rules { piggyback: true, ..Preset::Basic.rules() }, 2).unwrap();
    assert_eq!(piggyback.to_string(), "perfect play is not solved for rules with piggyback");
    assert_eq!(
        refusal(Rules { bust_streak: 9, ..Preset::Zilch.rules() }, 2),
        Some(SolveError::LongStreak(9 * 270))
    );
    assert_eq!(
        refusal(Rules { bust_streak: 1, bust_streak_penalty: 20, ..Preset::Pig.rules() }, 2),
        Some(SolveError::HeavyPenalty)
    );
    assert_eq!(
        refusal(Rules { target: 1025, ..Preset::Pig.rules() }, 2),
        Some(SolveError::TooLarge(1))
    );
    assert_eq!(
        refusal(Rules { entry: 1000, ..Preset::Pig.rules() }, 2),
        Some(SolveError::Unsettled)
    );
}

#[test]
fn a_position_that_cannot_be_valued_is_known_without_solving() {
    let game = game(Rules::default());
    let check = |totals| DuelSolver::check_position(&game, &position(totals, "", 0));
    assert_eq!([[50, 0], [7, 0]].map(check), [Ok(()), Err(SolveError::OffGrid(50))]);
    assert_eq!(check([-20_000, 0]), Ok(()));
    for total in [-100_000, Points::MIN / 50 * 50] {
        assert_eq!(check([0, total]), Err(SolveError::TotalTooLow(total)));
    }
}

#[test]
#[ignore = "slow: run with --release"]
fn the_presets_with_penalties_are_solved_and_play_as_they_are_valued() {
    // The figure for `challenge` is that of plain repeated sweeps, which take minutes.
    assert_close(duel(Rules::default()).unwrap().win_chance(&opening()).unwrap(), 0.528202, 1e-6);
    let zilch = game(Preset::Zilch.rules());
    let solver = duel(Preset::Zilch.rules()).unwrap();
    let stats = Simulation::new(&zilch, 1, |_| solver.clone()).run(0..400).unwrap();
    let first = stats.seats[0].win_rate();
    assert_close(first.value, solver.win_chance(&opening()).unwrap(), first.high - first.low);
}

#[test]
fn progress_goes_up_to_the_end_in_small_steps_also_over_several_sweeps() {
    let streak =
        Rules { target: 40, bust_streak: 3, bust_streak_penalty: 2, ..Preset::Pig.rules() };
    let mut told = vec![0.0];
    let listen = |done| {
        told.push(done);
        ControlFlow::Continue(())
    };
    assert!(DuelSolver::new(&game(streak), listen).is_ok());
    assert_eq!(told.last(), Some(&1.0));
    assert!(told.windows(2).all(|pair| (0.0..0.3).contains(&(pair[1] - pair[0]))), "{told:?}");
}

#[test]
fn a_duel_in_which_neither_seat_can_hit_the_target_is_even() {
    let rules = Rules { exact_target: true, ..only(2, &[("1", 4), ("5", 7)]) };
    let solver = duel(rules).unwrap();
    // No fours and sevens add up to 5 or to 6.
    assert_close(solver.win_chance(&position([15, 14], "", 0)).unwrap(), 0.5, 1e-6);
    assert_close(solver.win_chance(&position([16, 14], "", 0)).unwrap(), 1.0, 1e-6);
}

#[test]
fn a_tiny_chance_of_a_winning_throw_leaves_the_turn_solver_exact() {
    let winning_groups = ["six of a kind".parse().unwrap()].into();
    let game = game(Rules { winning_groups, ..Preset::Zilch.rules() });
    let solver = TurnSolver::new(&game).unwrap();
    let bank = |steps| if steps < 6 { f64::MIN } else { 50.0 * steps as f64 };
    let expected =
        Oracle::new(&game, 50).turn(2500, bank, Ends { win: 10_000.0, ..Ends::default() });
    assert_close(solver.mean_turn(), expected, 1e-7);
    assert!(solver.is_exact() && solver.bank_from(6) > Some(1_000_000));
}

#[test]
fn progress_rises_and_can_cancel() {
    let mut told = Vec::new();
    let cancelled = DuelSolver::new(&game(Preset::Pig.rules()), |done| {
        told.push(done);
        if done < 0.5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(cancelled.err(), Some(SolveError::Cancelled));
    assert!(told.len() > 10 && told.is_sorted() && told[told.len() - 1] < 0.6);
}

#[test]
fn the_bots_give_no_move_out_of_turn() {
    let table = Table::new(game(Preset::Pig.rules()), 1);
    let waiting = Seat::ALL[1];
    assert_eq!(table.ask(waiting, &mut Smart::new(table.game()).unwrap()), None);
    assert_eq!(table.ask(waiting, &mut duel(Preset::Pig.rules()).unwrap()), None);
}
