use dice_scoring::*;
use tabletop_common::testkit::{Budget, check_with};

use crate::{dice, opening};

const ANN: Seat = Seat::ALL[0];
const BO: Seat = Seat::ALL[1];

fn first_throw(preset: Preset, seed: u64, throw: &str) -> Table<DiceGame> {
    let throw = Some(Throw { dice: dice(throw), set_aside: 0, kind: ThrowKind::First });
    Table::from_position(preset.game(2).unwrap(), seed, &View { throw, ..opening() }).unwrap()
}

fn listed(table: &Table<DiceGame>) -> Vec<String> {
    table.actions(ANN).iter().map(Action::to_string).collect()
}

#[test]
fn every_preset_keeps_the_guarantees_at_every_seat_count() {
    for (preset, seats) in
        Preset::ALL.into_iter().flat_map(|preset| (1..=8).map(move |seats| (preset, seats)))
    {
        let budget = Budget { games: 2, steps: 300, ..Budget::default() };
        assert_eq!(
            check_with(&preset.game(seats).unwrap(), budget),
            Ok(()),
            "{preset} for {seats}"
        );
    }
}

#[test]
fn short_games_keep_the_guarantees_to_their_end() {
    let rules = Rules { target: 2500, entry: 400, challenge: true, ..Preset::Zilch.rules() };
    assert_eq!(tabletop_common::testkit::check(&DiceGame::new(rules, 3).unwrap()), Ok(()));
}

#[test]
fn a_turn_starts_with_a_throw_of_all_the_dice() {
    let mut table = Table::new(Preset::Zilch.game(2).unwrap(), 1);
    assert_eq!(listed(&table), ["throw"]);
    assert_eq!(table.apply(ANN, Action::Bank), Err(ActionError::NotThrown));
    assert_eq!(table.apply(BO, Action::Throw), Err(ActionError::OutOfTurn(ANN)));
    table.apply(ANN, Action::Throw).unwrap();
    assert_eq!(table.view(BO).throw.unwrap().dice.len(), 6);
    assert_eq!(table.apply(ANN, Action::Throw), Err(ActionError::AlreadyThrown));
}

#[test]
fn every_legal_action_is_listed() {
    let expected = ["bank", "keep 1,2,2,2", "keep 2,2,2", "keep 1", "challenge 2"];
    assert_eq!(listed(&first_throw(Preset::Challenge, 1, "1222346")), expected);
    assert_eq!(listed(&first_throw(Preset::Farkle, 1, "122346")), ["keep 1"]);
}

#[test]
fn a_bank_adds_the_best_keep() {
    let mut table = first_throw(Preset::Basic, 1, "111523");
    table.apply(ANN, Action::Bank).unwrap();
    assert_eq!((table.view(ANN).totals(), table.status()), ([1050, 0].into(), Status::Waiting(BO)));
    assert_eq!(table.events(BO, 0).next().unwrap().to_string(), "Seat 1 banks 1050 and has 1050");
}

#[test]
fn a_keep_throws_the_rest_or_all_when_none_are_left() {
    for (keep, thrown) in [("1", 5), ("111", 3), ("111555", 6)] {
        let mut table = first_throw(Preset::Basic, 1, "111555");
        table.apply(ANN, Action::Keep(dice(keep))).unwrap();
        assert!(
            matches!(table.events(ANN, 1).next(), Some(Event::Threw { dice, .. }) if dice.len() == thrown)
        );
    }
}

#[test]
fn a_challenge_is_won_as_often_as_its_odds_say() {
    let opening = first_throw(Preset::Challenge, 0, "1222346");
    let wins = (0..2000).filter(|&seed| {
        let mut table =
            Table::from_position(opening.game().clone(), seed, &opening.view(ANN)).unwrap();
        table.apply(ANN, Action::Challenge(Face::Two)).unwrap();
        let won = table.status() == Status::Waiting(ANN);
        assert_eq!(
            (table.actions(ANN).len(), table.view(ANN).totals()[ANN]),
            if won { (2, 0) } else { (0, -500) }
        );
        won
    });
    assert!((wins.count() as f64 / 2000.0 - 671.0 / 1296.0).abs() < 0.04);
}

#[test]
fn totals_saturate() {
    let mut view = opening();
    view.standings[ANN] = Standing { total: 5, entered: true, busts: 0 };
    view.throw = Some(Throw { dice: dice("1"), set_aside: Points::MAX, kind: ThrowKind::Later });
    let mut table = Table::from_position(Preset::Basic.game(2).unwrap(), 1, &view).unwrap();
    table.apply(ANN, Action::Bank).unwrap();
    assert_eq!(table.view(ANN).totals()[ANN], Points::MAX);
    assert_eq!(table.apply(BO, Action::Throw), Err(ActionError::GameOver));
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    let refusal = |edit: &dyn Fn(&mut View)| {
        let mut view = opening();
        edit(&mut view);
        Table::from_position(Preset::Zilch.game(2).unwrap(), 1, &view).err()
    };
    let rich = Standing { total: 10_000, entered: true, busts: 0 };
    assert_eq!(
        refusal(&|view| *view = View::new(&Preset::Pig.game(3).unwrap())),
        Some(PositionError::Seats(2))
    );
    assert_eq!(refusal(&|view| view.active = Seat::ALL[2]), Some(PositionError::Seats(2)));
    assert_eq!(refusal(&|view| view.standings[BO].total = 1), Some(PositionError::NotEntered(BO)));
    assert_eq!(refusal(&|view| view.standings[BO].busts = 3), Some(PositionError::Busts(BO)));
    assert_eq!(refusal(&|view| view.standings[BO] = rich), Some(PositionError::Finisher(BO)));
    assert_eq!(refusal(&|view| view.finisher = Some(BO)), Some(PositionError::Finisher(BO)));
    for (faces, set_aside, kind) in [
        ("2", 50, ThrowKind::Later),
        ("1", 0, ThrowKind::Later),
        ("1111111", 50, ThrowKind::Later),
        ("1", 0, ThrowKind::First),
        ("111111", 50, ThrowKind::First),
        ("111123", 0, ThrowKind::WonChallenge),
    ] {
        let throw = Throw { dice: dice(faces), set_aside, kind };
        assert_eq!(refusal(&|view| view.throw = Some(throw)), Some(PositionError::Throw(throw)));
    }
}

#[test]
fn a_total_is_below_0_only_where_the_rules_have_a_penalty() {
    let mut view = opening();
    view.standings[BO].total = -500;
    let refusal = |preset: Preset| Table::from_position(preset.game(2).unwrap(), 1, &view).err();
    assert_eq!(
        [Preset::Challenge, Preset::Zilch, Preset::Pig].map(refusal),
        [None, None, Some(PositionError::Negative(BO))]
    );
}

#[test]
fn only_a_seat_that_has_had_its_last_turn_can_have_passed_the_finisher() {
    let game = Preset::Farkle.game(4).unwrap();
    let rich = Standing { total: 10_000, entered: true, busts: 0 };
    let is_possible = Seat::all(4).map(|other| {
        let mut view = View { finisher: Some(BO), active: Seat::ALL[3], ..View::new(&game) };
        view.standings[BO] = rich;
        view.standings[other] = rich;
        Table::from_position(game.clone(), 1, &view).is_ok()
    });
    assert_eq!(Vec::from_iter(is_possible), [false, true, true, false]);
}

#[test]
fn a_won_challenge_shows_four_of_a_kind() {
    let is_possible = |faces| {
        let throw = Some(Throw { dice: dice(faces), set_aside: 0, kind: ThrowKind::WonChallenge });
        Table::from_position(Preset::Challenge.game(2).unwrap(), 1, &View { throw, ..opening() })
            .is_ok()
    };
    assert_eq!(["2222346", "2223346"].map(is_possible), [true, false]);
}

#[test]
fn the_rule_of_thumb_holds_at_20_in_pig_or_at_what_wins_and_the_fallback_banks_at_once() {
    let table = |totals: [Points; 2], points: Points| {
        let game = DiceGame::new(Rules { final_round: true, ..Preset::Pig.rules() }, 2).unwrap();
        let standings = totals.map(|total| Standing { total, entered: true, busts: 0 }).into();
        let throw = Some(Throw { dice: dice("2"), set_aside: points - 2, kind: ThrowKind::Later });
        let view =
            View { standings, throw, finisher: (totals[1] >= 100).then_some(BO), ..opening() };
        Table::from_position(game, 1, &view).unwrap()
    };
    for (totals, enough) in [([0, 0], 20), ([90, 0], 10), ([50, 100], 51)] {
        let advice =
            [enough - 1, enough].map(|points| table(totals, points).ask(ANN, &mut RuleOfThumb));
        assert_eq!(advice, [Some(Action::Keep(dice("2"))), Some(Action::Bank)]);
    }
    assert_eq!(table([0, 0], 4).fallback(ANN), Some(Action::Bank));
    assert_eq!(
        first_throw(Preset::Farkle, 1, "122346").fallback(ANN),
        Some(Action::Keep(dice("1")))
    );
}

#[test]
fn a_bust_says_what_it_costs() {
    let bust =
        |points| Event::TurnEnded { seat: ANN, ending: Ending::Bust, points, total: 7 }.to_string();
    assert_eq!(
        [0, -500].map(bust),
        ["Seat 1 busts and has 7", "Seat 1 busts once too often, pays 500 and has 7"]
    );
}

#[test]
fn games_are_equal_by_their_rules_and_seats() {
    let game = |preset: Preset, seats| preset.game(seats).unwrap();
    assert!(
        game(Preset::Pig, 2) != game(Preset::Pig, 3)
            && game(Preset::Pig, 2) != game(Preset::Greed, 2)
    );
    assert!(dice("6") < dice("11") && dice("11") < dice("66"));
}

#[test]
fn a_final_round_is_announced_where_there_is_one_and_someone_to_play_it() {
    let announcements =
        [(Preset::Greed, 2), (Preset::Greed, 1), (Preset::Pig, 2)].map(|(preset, seats)| {
            let mut table = Table::new(preset.game(seats).unwrap(), 1);
            table.play(&mut vec![RuleOfThumb; seats.into()], 10_000).unwrap();
            table.events(ANN, 0).filter(|event| matches!(event, Event::FinalRound { .. })).count()
        });
    assert_eq!(announcements, [1, 0, 0]);
}
