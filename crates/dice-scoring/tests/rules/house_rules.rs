//! Hot dice, piggybacking, the exact target, and groups that bust or win.

use std::{assert_matches, collections::BTreeSet, ops::ControlFlow};

use dice_scoring::*;

use crate::{dice, opening};

const ANN: Seat = Seat::ALL[0];
const BO: Seat = Seat::ALL[1];

fn basic(change: impl FnOnce(&mut Rules)) -> Rules {
    let mut rules = Preset::Basic.rules();
    change(&mut rules);
    rules
}

fn groups(name: &str) -> BTreeSet<Group> {
    [name.parse().unwrap()].into()
}

fn game(rules: Rules) -> DiceGame {
    DiceGame::new(rules, 2).unwrap()
}

fn first_throw(total: Points, throw: &str) -> View {
    let throw = Some(Throw { dice: dice(throw), set_aside: 0, kind: ThrowKind::First });
    View { throw, ..opening().with_total(ANN, total) }
}

fn table(rules: Rules, view: View) -> Table<DiceGame> {
    Table::from_position(game(rules), 1, &view).unwrap()
}

fn banked(rules: Rules, view: View) -> Table<DiceGame> {
    let mut table = table(rules, view);
    table.apply(ANN, Action::Bank).unwrap();
    table
}

/// A scorekeeper in the first turn, after these throws.
fn keeper(rules: Rules, throws: &[&str]) -> Scorekeeper {
    let mut keeper = Scorekeeper::new(game(rules));
    keeper.start_turn().unwrap();
    for throw in throws {
        keeper.throw_dice(dice(throw)).unwrap();
    }
    keeper
}

#[test]
fn hot_dice_cannot_be_banked() {
    let rules = || basic(|rules| rules.must_throw_hot_dice = true);
    let mut hot = table(rules(), first_throw(9950, "111555"));
    assert_eq!(hot.apply(ANN, Action::Bank), Err(ActionError::HotDice));
    assert!(!hot.actions(ANN).contains(&Action::Bank));
    assert_matches!(hot.fallback(ANN), Some(Action::Keep(_)));
    assert_eq!(banked(rules(), first_throw(0, "111552")).view(ANN).totals()[ANN], 1100);
}

#[test]
fn the_scorekeeper_counts_hot_dice_by_the_hand_and_not_by_the_dice_that_are_named() {
    let rules = || basic(|rules| rules.must_throw_hot_dice = true);
    assert_eq!(keeper(rules(), &["111", "55"]).stop_turn(), Ok(1100));
    let mut hot = keeper(rules(), &["111", "555"]);
    hot.keep_dice(dice("5")).unwrap();
    assert_eq!(hot.stop_turn(), Err(ActionError::HotDice.into()));
}

#[test]
fn rules_under_which_no_turn_can_be_banked_are_refused() {
    let refusal = |rules| Scoring::new(&rules).err();
    assert_eq!(
        refusal(Rules { must_throw_hot_dice: true, ..Preset::Pig.rules() }),
        Some(RulesError::NoBank)
    );
    let only_ones = basic(|rules| rules.groups = [("1".parse().unwrap(), 100)].into());
    assert_eq!(refusal(Rules { bust_groups: groups("1"), ..only_ones }), Some(RulesError::NoBank));
}

#[test]
fn the_next_seat_may_take_over_the_points_and_the_unused_dice_of_a_bank() {
    let mut table = banked(basic(|rules| rules.piggyback = true), first_throw(0, "111234"));
    assert_eq!(table.view(BO).handed_on, Some(HandedOn { points: 1000, dice: 3 }));
    assert_eq!(table.actions(BO), [Action::Throw, Action::TakeOver]);
    assert_eq!(table.fallback(BO), Some(Action::Throw));
    assert_eq!(table.ask(BO, &mut table.game().smart_bot()), Some(Action::TakeOver));

    table.apply(BO, "Take Over".parse().unwrap()).unwrap();
    let view = table.view(BO);
    let throw = view.throw.unwrap();
    assert_eq!((throw.dice.len(), throw.set_aside, throw.kind), (3, 1000, ThrowKind::Later));
    assert_eq!((view.totals()[ANN], view.handed_on), (1000, None));
}

#[test]
fn the_bots_throw_afresh_where_little_is_handed_on() {
    let table = banked(basic(|rules| rules.piggyback = true), first_throw(0, "222553"));
    assert_eq!(table.ask(BO, &mut table.game().smart_bot()), Some(Action::Throw));
    assert_eq!(table.ask(BO, &mut RuleOfThumb), Some(Action::Throw));
}

#[test]
fn nothing_is_handed_on_without_unused_dice_an_entry_or_another_seat() {
    let rules = || basic(|rules| rules.piggyback = true);
    let take_over = |rules, view| banked(rules, view).apply(BO, Action::TakeOver);
    assert_eq!(take_over(rules(), first_throw(0, "111555")), Err(ActionError::NotHandedOn));
    let entry = || Rules { entry: 500, ..rules() };
    assert_eq!(take_over(entry(), first_throw(0, "111234")), Err(ActionError::NotHandedOn));
    assert_eq!(take_over(entry(), first_throw(0, "111234").with_total(BO, 500)), Ok(()));
    assert_eq!(take_over(basic(|_| ()), first_throw(0, "111234")), Err(ActionError::NoPiggyback));

    let mut alone = Scorekeeper::new(DiceGame::new(rules(), 1).unwrap());
    alone.start_turn().unwrap();
    alone.throw_dice(dice("111")).unwrap();
    alone.stop_turn().unwrap();
    alone.start_turn().unwrap();
    assert_eq!(alone.handed_on(), None);
}

#[test]
fn a_bank_that_misses_an_exact_target_books_0_and_is_no_bust() {
    let mut rules =
        Rules { exact_target: true, bust_streak: 1, piggyback: true, ..Preset::Basic.rules() };
    rules.groups.remove(&"5".parse().unwrap());
    rules.groups.insert("555".parse().unwrap(), 550);
    let total_after =
        |total| banked(rules.clone(), first_throw(total, "122346")).view(ANN).totals()[ANN];
    assert_eq!([9800, 9850, 9900].map(total_after), [9900, 9850, 10_000]);

    let passed = banked(rules.clone(), first_throw(9900, "111234"));
    let told = passed.events(ANN, 0).next().unwrap().to_string();
    assert_eq!(told, "Seat 1 misses the exact target, books nothing and has 9900");
    assert_eq!((passed.status(), passed.view(BO).handed_on), (Status::Waiting(BO), None));
    assert_eq!(keeper(Rules { target: 500, ..rules }, &["111"]).stop_turn(), Ok(0));
}

#[test]
fn an_exact_target_is_refused_with_a_final_round_a_minimum_bank_or_no_way_to_hit_it() {
    let refusal = |rules| Scoring::new(&Rules { exact_target: true, ..rules }).err();
    assert_eq!(refusal(Preset::Farkle.rules()), Some(RulesError::ExactTargetWith("final_round")));
    assert_eq!(
        refusal(basic(|rules| rules.minimum_bank = 50)),
        Some(RulesError::ExactTargetWith("minimum_bank"))
    );
    assert_eq!(
        refusal(basic(|rules| rules.target = 1025)),
        Some(RulesError::ExactTargetMissed(1025))
    );
    assert_eq!(
        refusal(Rules { target: 1, ..Preset::Pig.rules() }),
        Some(RulesError::ExactTargetMissed(1))
    );
}

#[test]
fn the_bot_keeps_fewer_dice_to_hit_an_exact_target_and_plays_nearly_as_well_as_can_be() {
    let rules = Rules { exact_target: true, target: 1500, ..Preset::Basic.rules() };
    let near = table(rules.clone(), first_throw(1300, "111234"));
    let smart = Smart::new(near.game()).unwrap();
    assert_eq!(near.ask(ANN, &mut smart.clone()), Some(Action::Keep(dice("1"))));
    assert!(smart.values(&near.view(ANN)).unwrap().contains(&(Action::Bank, 0.0)));

    let game = game(rules);
    let perfect = DuelSolver::new(&game, |_| ControlFlow::Continue(())).unwrap();
    let player = |place| -> Box<dyn Player<DiceGame>> {
        if place == 0 { Box::new(smart.clone()) } else { Box::new(perfect.clone()) }
    };
    let stats = Simulation::new(&game, 1, player).run(0..400).unwrap();
    assert!(stats.players[0].win_rate().value > 0.43, "{stats:?}");
}

#[test]
fn a_throw_that_holds_a_bust_group_is_a_bust_whatever_else_it_shows() {
    let game = game(basic(|rules| rules.bust_groups = groups("2,2,2,2")));
    let scoring = game.scoring();
    assert_eq!(
        ["222211", "222221", "222113"].map(|throw| scoring.score(dice(throw)).unwrap()),
        [0, 0, 400]
    );
    assert_eq!(scoring.bust_odds(4).unwrap().to_string(), "205/1296");
    assert!((TurnSolver::new(&game).unwrap().mean_turn() - 442.334304).abs() < 1e-6);
}

#[test]
fn a_challenge_that_makes_a_bust_group_is_a_bust_and_costs_no_penalty() {
    let mut keeper = keeper(Rules { bust_groups: groups("2222"), ..Rules::default() }, &["222"]);
    assert_eq!(keeper.challenge_throw(Face::Two, dice("21")), Ok(None));
    assert_eq!(keeper.stop_turn(), Ok(0));
}

#[test]
fn a_winning_group_wins_at_once_with_no_final_round() {
    let rules = Rules { winning_groups: groups("six of a kind"), ..Preset::Farkle.rules() };
    assert_eq!(game(rules.clone()).scoring().winning_odds(6).unwrap().to_string(), "6/46656");
    let mut keeper = keeper(rules, &[]);
    keeper.book_points(10_000).unwrap();
    keeper.start_turn().unwrap();
    assert!(keeper.throw_dice(dice("222222")).unwrap().is_some() && keeper.has_won());
    assert_eq!(keeper.throw_dice(dice("1")), Err(ScorekeeperError::TurnWon));
    assert_eq!((keeper.stop_turn(), keeper.winner()), (Ok(0), Some(BO)));
    assert_eq!(keeper.start_turn(), Err(ActionError::GameOver.into()));
}

#[test]
fn a_winning_group_need_not_score_and_a_bust_group_comes_first() {
    let rules =
        Rules { winning_groups: groups("66"), bust_groups: groups("33"), ..Preset::Basic.rules() };
    let scoring = Scoring::new(&rules).unwrap();
    assert_eq!(
        ["66", "6662", "6633", "6"].map(|throw| scoring.wins(dice(throw))),
        [true, true, false, false]
    );
    assert_eq!(scoring.bust_odds(2).unwrap().to_string(), "15/36");
}

#[test]
fn a_position_must_fit_the_house_rules() {
    let refusal = |rules, view: View| game(rules).determinize(&view, &mut SeededRng::new(1)).err();
    let handed_on = HandedOn { points: 300, dice: 3 };
    let offered = View { handed_on: Some(handed_on), ..opening() };
    assert_eq!(refusal(basic(|_| ()), offered), Some(PositionError::HandedOn(handed_on)));
    assert_eq!(refusal(basic(|rules| rules.piggyback = true), offered), None);
    let won = View { instant_winner: Some(BO), ..opening() };
    assert_eq!(refusal(basic(|_| ()), won), Some(PositionError::InstantWinner(BO)));
    let exact_pig = Rules { exact_target: true, ..Preset::Pig.rules() };
    assert_eq!(refusal(exact_pig, opening().with_total(BO, 99)), Some(PositionError::Overshot(BO)));
    let winning = basic(|rules| rules.winning_groups = groups("run"));
    assert_matches!(refusal(winning, first_throw(0, "123456")), Some(PositionError::Throw(_)));
}
