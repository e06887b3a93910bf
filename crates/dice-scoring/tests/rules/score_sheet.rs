//! The scorekeeper's plain points, corrections, sheet and stored form.

use dice_scoring::{ScorekeeperError as Refusal, *};
use serde_json::json;

use crate::dice;

const ANN: Seat = Seat::ALL[0];
const BO: Seat = Seat::ALL[1];

/// Two players who have booked these turns, with the next one open unless the game is over.
fn after(rules: Rules, turns: &[Points]) -> Scorekeeper {
    let mut keeper = Scorekeeper::new(DiceGame::new(rules, 2).unwrap());
    keeper.start_turn().unwrap();
    for &points in turns {
        keeper.book_points(points).unwrap();
        if keeper.winner().is_none() {
            keeper.start_turn().unwrap();
        }
    }
    keeper
}

fn totals_by_round(keeper: &Scorekeeper) -> Vec<Vec<Points>> {
    keeper.rounds().map(|round| round.iter().map(|turn| turn.total).collect()).collect()
}

#[test]
fn the_sheet_has_each_turn_by_rounds() {
    let keeper = after(Rules::default(), &[650, 0, -500]);
    assert_eq!(totals_by_round(&keeper), [vec![650, 0], vec![150]]);
    let turns: Vec<_> =
        keeper.rounds().flatten().map(|turn| (turn.seat, turn.ending, turn.points)).collect();
    assert_eq!(
        turns,
        [(ANN, Ending::Bank, 650), (BO, Ending::Bust, 0), (ANN, Ending::LostChallenge, -500)]
    );
}

#[test]
fn plain_points_follow_the_rules_of_a_bank_and_of_a_bust() {
    let mut zilch = after(Preset::Zilch.rules(), &[0, 0, 0, 0]);
    assert_eq!(
        zilch.book_points(250),
        Err(ActionError::BelowMinimum { points: 250, needed: 300 }.into())
    );
    assert_eq!([0, -500].map(|points| zilch.clone().book_points(points)), [Ok(-500); 2]);
    assert_eq!(after(Preset::Basic.rules(), &[10_000]).winner(), Some(ANN));
    assert_eq!(
        after(Rules { exact_target: true, ..Preset::Basic.rules() }, &[10_050]).totals()[ANN],
        0
    );
}

#[test]
fn points_that_no_turn_can_have_are_refused() {
    let mut keeper = after(Preset::Zilch.rules(), &[]);
    assert_eq!(keeper.book_points(655), Err(Refusal::PointsOffGrid { points: 655, unit: 50 }));
    for points in [-500, Points::MAX, Points::MIN] {
        assert_eq!(keeper.book_points(points), Err(Refusal::PointsOutOfRange(points)));
    }
    keeper.book_points(300).unwrap();
    assert_eq!(keeper.book_points(300), Err(Refusal::NoTurn));
}

#[test]
fn a_correction_books_the_later_turns_again_and_keeps_the_open_one() {
    let mut keeper = after(Preset::Zilch.rules(), &[0, 300, 400, 300, 0]);
    keeper.throw_dice(dice("111")).unwrap();
    keeper.correct(2, ANN, 0).unwrap();
    assert_eq!(totals_by_round(&keeper), [vec![0, 300], vec![0, 600], vec![-500]]);
    assert_eq!((keeper.player(), keeper.turn_score()), (BO, 1000));
}

#[test]
fn a_correction_can_end_the_game_or_take_its_end_back_and_loses_no_turn() {
    let mut played = after(Preset::Basic.rules(), &[1000, 300, 400]);
    played.throw_dice(dice("111")).unwrap();
    let mut keeper = played.clone();
    keeper.correct(1, ANN, 10_000).unwrap();
    assert_eq!((keeper.winner(), totals_by_round(&keeper)), (Some(ANN), vec![vec![10_000]]));
    assert_eq!((keeper.stop_turn(), keeper.last_throw()), (Err(Refusal::NoTurn), None));
    keeper = serde_json::from_value(json!(keeper)).unwrap();
    keeper.correct(1, ANN, 1000).unwrap();
    assert_eq!(keeper, played);
}

#[test]
fn a_correction_is_refused_for_no_turn_or_where_a_later_bank_would_lack_the_entry() {
    let mut keeper = after(Preset::Farkle.rules(), &[500, 0, 300]);
    for (round, seat) in [(0, ANN), (2, BO), (1, Seat::ALL[2]), (usize::MAX, ANN)] {
        assert_eq!(keeper.correct(round, seat, 500), Err(Refusal::NoSuchTurn { round, seat }));
    }
    let reason = ActionError::BelowMinimum { points: 300, needed: 500 };
    assert_eq!(keeper.correct(1, ANN, 0), Err(Refusal::LaterTurn { round: 2, seat: ANN, reason }));
}

#[test]
fn a_corrected_bank_hands_on_its_new_points() {
    let mut keeper = after(Rules { piggyback: true, ..Preset::Basic.rules() }, &[]);
    keeper.throw_dice(dice("222")).unwrap();
    keeper.stop_turn().unwrap();
    keeper.start_turn().unwrap();
    keeper.correct(1, ANN, 300).unwrap();
    assert_eq!(keeper.take_over(), Ok(HandedOn { points: 300, dice: 3 }));
}

#[test]
fn loading_a_scorekeeper_checks_every_turn() {
    let mut keeper = after(Preset::Farkle.rules(), &[500]);
    keeper.throw_dice(dice("15")).unwrap();
    let refusal = |path, value| {
        let mut stored = json!(keeper);
        *stored.pointer_mut(path).unwrap() = value;
        serde_json::from_value::<Scorekeeper>(stored).unwrap_err().to_string()
    };
    assert!(
        refusal("/turns/0/bank/points", json!(50))
            .starts_with("turn 1: 50 points cannot be banked")
    );
    assert_eq!(refusal("/turns/0/bank/points", json!(625)), "turn 1 cannot have ended so");
    assert_eq!(refusal("/turns/0", json!("lost_challenge")), "turn 1 cannot have ended so");
    assert!(refusal("/latest_turn/holding/keep/points", json!(9000)).contains("not possible"));
    assert!(refusal("/latest_turn/holding/in_hand", json!(1)).contains("not possible"));
    assert!(refusal("/format", json!(99)).contains("the newer format 99"));
}
