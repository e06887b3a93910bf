//! Every part of the crate, on random combinations of the settings.

use std::ops::{ControlFlow, Range};

use dice_scoring::{random::up_to, *};
use tabletop_common::testkit::{Budget, check_with};

use crate::{
    opening,
    oracle::{Ends, Oracle},
    properties::mirror,
};

/// So many steps past the target, no turn of these rules has a chance that matters.
const OVERSHOOT: usize = 60;

/// A small game in which each setting is on about one time in three.
fn random_rules(seed: u64) -> Rules {
    let rng = &mut SeededRng::new(seed);
    let mut number = |most| Points::from(up_to(rng, most));
    let group = |text: &str| text.parse::<Group>().unwrap();
    let smallest = 1 + number(1);
    let mut rules = Rules {
        dice: 2 + number(2) as u8,
        target: 4 + number(5),
        challenge_penalty: 1,
        bust_streak_penalty: 1,
        groups: [(group("1"), smallest + 1), (group("5"), smallest), (group("222"), 4)].into(),
        ..Preset::Basic.rules()
    };
    rules.set_groups([(group("four of a kind"), Worth::Points(5))]).unwrap();
    rules.challenge = rules.dice == 4 && number(1) == 0;
    rules.must_throw_hot_dice = number(2) == 0;
    rules.piggyback = number(2) == 0;
    rules.exact_target = number(2) == 0;
    if !rules.exact_target {
        rules.final_round = number(2) == 0;
        rules.minimum_bank = [0, 0, 2][number(2) as usize];
    }
    rules.entry = [0, 0, 3][number(2) as usize];
    rules.bust_streak = [0, 0, 0, 2, 3][number(4) as usize];
    if number(2) == 0 {
        rules.bust_groups.insert(group(["33", "15", "2222"][number(2) as usize]));
    }
    if number(2) == 0 {
        rules.winning_groups.insert(group(["66", "three of a kind", "1111"][number(2) as usize]));
    }
    rules
}

fn random_game(seed: u64, seats: u8) -> DiceGame {
    DiceGame::new(random_rules(seed), seats).unwrap()
}

#[test]
fn the_game_keeps_the_guarantees() {
    for seed in 0..40 {
        let game = random_game(seed, 1 + seed as u8 % 3);
        let budget = Budget { games: 4, steps: 200, ..Budget::default() };
        assert_eq!(check_with(&game, budget), Ok(()), "{game:?}");
    }
}

#[test]
fn the_scorekeeper_agrees_with_the_seeded_game_and_can_be_stored() {
    for seed in 0..300 {
        let mut table = Table::new(random_game(seed, 3), seed);
        let outcome = table.play(&mut [Random; 3], 100_000).unwrap();
        let keeper = mirror(&table).unwrap();
        assert_eq!(
            (keeper.totals(), keeper.winner()),
            (outcome.scores, outcome.winners.iter().next())
        );
        assert_eq!(
            serde_json::from_value::<Scorekeeper>(serde_json::json!(keeper)).unwrap(),
            keeper
        );
    }
}

#[test]
fn the_bots_play_legal_moves_to_the_end() {
    for seed in 0..100 {
        let game = random_game(seed, 2);
        let mut bots: [Box<dyn Player<DiceGame>>; 2] =
            [Box::new(Smart::new(&game).unwrap()), Box::new(RuleOfThumb)];
        assert!(Table::new(game, seed).play(&mut bots, 100_000).is_ok(), "seed {seed}");
    }
}

#[test]
fn the_turn_solver_agrees_with_the_oracle() {
    for seed in 0..150 {
        let game = random_game(seed, 2);
        let rules = game.rules();
        let oracle = Oracle::new(&game, 1);
        let ends = Ends { bust: 0.0, lost_challenge: -1.0, win: rules.target as f64 };
        let mean = |least: Points, has_target: bool| {
            let bank = |steps| match steps as Points {
                points if points < least => f64::MIN,
                points if has_target && oracle.overshoots(points) => 0.0,
                points => points as f64,
            };
            oracle.turn(200, bank, ends)
        };
        let solver = TurnSolver::new(&game).unwrap();
        assert!((solver.mean_turn() - mean(rules.minimum_bank, false)).abs() < 1e-9, "{rules:?}");
        let first_turn = solver.values(&opening()).unwrap()[0].1;
        assert!((first_turn - mean(rules.least_bank(false), true)).abs() < 1e-9, "{rules:?}");
    }
}

fn assert_duels_agree_with_the_oracle(seeds: Range<u64>, is_selected: impl Fn(&Rules) -> bool) {
    let rule_sets: Vec<Rules> = seeds.map(random_rules).filter(is_selected).collect();
    assert!(!rule_sets.is_empty());
    for rules in rule_sets {
        let game = DiceGame::new(Rules { piggyback: false, ..rules }, 2).unwrap();
        let rules = game.rules();
        let solver = DuelSolver::new(&game, |_| ControlFlow::Continue(())).unwrap();
        let runs_on = rules.final_round || rules.exact_target || rules.must_throw_hot_dice;
        for (standings, expected) in
            Oracle::new(&game, 1).duel(if runs_on { OVERSHOOT } else { 0 }, 2)
        {
            let found =
                solver.win_chance(&View { standings: standings.into(), ..opening() }).unwrap();
            assert!(
                (found - expected).abs() < 1e-6,
                "{found} is not {expected} at {standings:?} in {rules:?}"
            );
        }
    }
}

/// The oracle is slow where it needs both a deep floor and long turns.
fn is_quick_for_oracle(rules: &Rules) -> bool {
    let has_long_turns = rules.final_round || rules.exact_target || rules.must_throw_hot_dice;
    match rules.bust_streak {
        0 => !(rules.challenge && has_long_turns),
        2 => rules.entry == 0 && !has_long_turns,
        _ => false,
    }
}

#[test]
fn the_duel_solver_agrees_with_the_oracle_without_a_streak() {
    assert_duels_agree_with_the_oracle(0..40, |rules| {
        rules.bust_streak == 0 && is_quick_for_oracle(rules)
    });
}

#[test]
fn the_duel_solver_agrees_with_the_oracle_with_a_streak() {
    assert_duels_agree_with_the_oracle(0..80, |rules| {
        rules.bust_streak > 0 && is_quick_for_oracle(rules)
    });
}

#[test]
#[ignore = "slow: run with --release"]
fn the_duel_solver_agrees_with_the_oracle_on_the_slower_rules() {
    assert_duels_agree_with_the_oracle(0..40, |rules| {
        let is_affordable = rules.bust_streak == 0 || (rules.bust_streak == 2 && rules.entry == 0);
        is_affordable && !is_quick_for_oracle(rules)
    });
}

#[test]
#[ignore = "slow: run with --release"]
fn the_duel_solver_agrees_with_the_oracle_on_many_more_rules() {
    assert_duels_agree_with_the_oracle(40..80, |_| true);
}
