use dice_scoring::{DiceGame, Face, Group, Points, Preset, Rules, RulesError, Scoring};

use crate::dice;

fn only(dice: u8, groups: &[(&str, Points)]) -> Rules {
    let groups = groups.iter().map(|&(group, points)| (group.parse().unwrap(), points)).collect();
    Rules { dice, groups, ..Preset::Basic.rules() }
}

fn refusal(rules: Rules) -> Option<RulesError> {
    Scoring::new(&rules).err()
}

#[test]
fn a_game_has_1_to_8_seats_and_1_to_7_dice() {
    assert_eq!(
        [0, 1, 8, 9].map(|seats| Preset::Pig.game(seats).is_ok()),
        [false, true, true, false]
    );
    assert_eq!(
        [0, 1, 7, 8].map(|dice| refusal(only(dice, &[("1", 1)])).is_none()),
        [false, true, true, false]
    );
}

#[test]
fn an_amount_out_of_range_is_named() {
    let error = refusal(Rules { target: 0, ..Rules::default() }).unwrap();
    assert_eq!(error.to_string(), "target must be 1 to 100000000, not 0");
    assert!(refusal(Rules { challenge_penalty: -1, ..Rules::default() }).is_some());
    assert!(refusal(Rules { no_group_points: Points::MAX, ..Rules::default() }).is_some());
}

#[test]
fn a_group_is_worth_at_least_1() {
    let group = Group::Dice(dice("5"));
    assert_eq!(refusal(only(6, &[("5", 0)])), Some(RulesError::GroupPoints { group, points: 0 }));
    assert_eq!(refusal(only(6, &[("", 5)])), Some(RulesError::EmptyGroup));
}

#[test]
fn some_group_must_fit_the_dice() {
    assert_eq!(refusal(only(2, &[("111", 5)])), Some(RulesError::NoGroupFits(2)));
    assert_eq!(refusal(only(5, &[("three pairs", 5)])), Some(RulesError::NoGroupFits(5)));
    assert_eq!(refusal(only(6, &[("three pairs", 5)])), None);
    assert_eq!(refusal(Rules { dice: 3, ..Preset::Farkle.rules() }), None);
}

#[test]
fn the_entry_and_the_minimum_must_be_within_a_turns_reach() {
    // Two triples leave a seventh die, which never scores.
    let triples = only(7, &[("111", 300), ("222", 200)]);
    let unreachable = Some(RulesError::Unreachable { needed: 601, most: 600 });
    assert_eq!(refusal(Rules { entry: 600, ..triples.clone() }), None);
    assert_eq!(refusal(Rules { entry: 601, ..triples.clone() }), unreachable);
    assert_eq!(refusal(Rules { minimum_bank: 601, ..triples.clone() }), unreachable);
    assert_eq!(refusal(Rules { dice: 6, entry: 1_000_000, ..triples }), None);
}

#[test]
fn a_challenge_needs_four_dice_and_every_four_of_a_kind() {
    assert_eq!(refusal(Rules { dice: 3, ..Rules::default() }), Some(RulesError::ChallengeDice(3)));
    assert_eq!(refusal(Rules { dice: 4, ..Rules::default() }), None);
    let mut rules = Rules::default();
    rules.groups.remove(&Group::Dice(dice("6666")));
    assert_eq!(refusal(rules), Some(RulesError::ChallengeGroup(Face::Six)));
}

#[test]
fn the_largest_amounts_do_not_overflow() {
    let scoring = Scoring::new(&only(
        7,
        &["1", "2", "3", "4", "5", "6"].map(|face| (face, Rules::MAX_POINTS)),
    ));
    assert_eq!(scoring.unwrap().score(dice("6666666")), Ok(7 * Rules::MAX_POINTS));
}

#[test]
fn loading_checks_the_rules() {
    let json = serde_json::to_string(&Preset::Basic.game(2).unwrap()).unwrap();
    let error = |from, to| {
        serde_json::from_str::<DiceGame>(&json.replace(from, to)).unwrap_err().to_string()
    };
    assert!(error(r#""dice":6"#, r#""dice":9"#).starts_with("dice must be 1 to 7, not 9"));
    assert!(error("target", "goal").starts_with("unknown field `goal`"));
    assert!(error("2,2,2", "111").starts_with("duplicate key 1,1,1"));
}
