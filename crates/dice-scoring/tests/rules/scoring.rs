use std::collections::BTreeMap;

use dice_scoring::{
    Dice, Face, Group, Keep, Pattern, Points, Preset, Preset::*, Rules, Scoring, TooManyDice,
};

use crate::dice;

fn assert_scores(preset: Preset, cases: &[(&str, Points)]) {
    let scoring = preset.scoring();
    for &(throw, points) in cases {
        assert_eq!(scoring.score(dice(throw)), Ok(points), "{throw} in {preset}");
    }
}

#[test]
fn challenge_scores_ones_fives_triples_and_fours() {
    assert_scores(
        Challenge,
        &[("1", 100), ("5", 50), ("2", 0), ("3", 0), ("4", 0), ("6", 0), ("11", 200)],
    );
    assert_scores(
        Challenge,
        &[("111", 1000), ("333", 300), ("666", 600), ("1115", 1050), ("222333", 500)],
    );
    assert_scores(
        Challenge,
        &[("2222", 2000), ("3333", 3000), ("1111", 10_000), ("11111", 10_100)],
    );
    assert_scores(
        Challenge,
        &[("222222", 2000), ("2222222", 2200), ("123456", 150), ("223344", 0)],
    );
}

#[test]
fn basic_and_greed_have_nothing_above_a_triple() {
    for preset in [Basic, Greed] {
        assert_scores(preset, &[("111", 1000), ("1111", 1100), ("44444", 400), ("12345", 150)]);
    }
    assert_scores(Basic, &[("444444", 800), ("123456", 150), ("223344", 0), ("222333", 500)]);
}

#[test]
fn farkle_pays_flat_amounts_for_four_five_and_six() {
    assert_scores(
        Farkle,
        &[("111", 300), ("6666", 1000), ("22222", 2000), ("111111", 3000), ("555", 500)],
    );
    assert_scores(
        Farkle,
        &[("123456", 1500), ("223366", 1500), ("333344", 1500), ("222333", 2500)],
    );
}

#[test]
fn zilch_doubles_with_each_die_past_a_triple() {
    assert_scores(Zilch, &[("111", 1000), ("3333", 600), ("33333", 1200), ("111111", 8000)]);
    assert_scores(Zilch, &[("123456", 1500), ("223366", 1500), ("222244", 1500), ("222333", 500)]);
}

#[test]
fn six_dice_with_no_group_are_worth_500_in_zilch() {
    let keep = Keep { dice: dice("223346"), points: 500 };
    assert_eq!(Zilch.scoring().keeps(keep.dice), Ok(&[keep][..]));
    assert_scores(Zilch, &[("22334", 0), ("223345", 50)]);
}

#[test]
fn a_seventh_die_is_an_error_in_zilch() {
    assert_eq!(Zilch.scoring().score(dice("2233466")), Err(TooManyDice { found: 7, max: 6 }));
}

#[test]
fn pig_scores_the_face_unless_it_is_one() {
    assert_scores(Pig, &[("1", 0), ("2", 2), ("3", 3), ("4", 4), ("5", 5), ("6", 6)]);
}

#[test]
fn presets_have_their_dice_targets_and_options() {
    let summary = Preset::ALL.map(|preset| {
        let rules = preset.rules();
        (
            rules.dice,
            rules.target,
            rules.entry,
            rules.minimum_bank,
            rules.final_round,
            rules.challenge,
        )
    });
    let expected = [
        (7, 25_000, 0, 0, false, true),
        (6, 10_000, 0, 0, false, false),
        (6, 10_000, 500, 0, true, false),
        (6, 10_000, 0, 300, true, false),
        (5, 3000, 300, 0, true, false),
        (1, 100, 0, 0, false, false),
    ];
    assert_eq!(summary, expected);
}

#[test]
fn of_two_best_keeps_the_one_with_more_dice_is_taken() {
    let mut rules = Basic.rules();
    rules.groups.insert(Group::Dice(dice("12")), 100);
    let best = Scoring::new(&rules).unwrap().best_keep(dice("123"));
    assert_eq!(best, Ok(Some(Keep { dice: dice("12"), points: 100 })));
}

#[test]
fn busts_are_as_common_as_they_are_known_to_be() {
    let scoring = Challenge.scoring();
    let busts: Vec<_> = (1..=7).map(|count| scoring.bust_odds(count).unwrap().ways).collect();
    assert_eq!(busts, [4, 16, 60, 204, 600, 1440, 2520]);
    assert_eq!(Farkle.scoring().bust_odds(6).unwrap().chance(), 1080.0 / 46656.0);
    assert_eq!(Farkle.scoring().bust_odds(7), Err(TooManyDice { found: 7, max: 6 }));
}

#[test]
fn a_challenge_with_four_dice_wins_671_times_in_1296() {
    assert_eq!(Challenge.scoring().challenge_odds().to_string(), "671/1296");
}

/// Every way to take some of `faces`: what is taken, and what is left.
fn splits(faces: &[Face]) -> impl Iterator<Item = [Vec<Face>; 2]> {
    (1..1_u32 << faces.len()).map(move |mask| {
        [1, 0].map(|side| {
            (0..faces.len()).filter(|at| mask >> at & 1 == side).map(|at| faces[at]).collect()
        })
    })
}

fn plain_group(rules: &Rules, faces: &[Face]) -> Option<Points> {
    let pattern = match faces.chunk_by(Face::eq).map(<[Face]>::len).collect::<Vec<_>>()[..] {
        [2, 2, 2] => Some(Pattern::ThreePairs),
        [2, 4] | [4, 2] => Some(Pattern::FourAndPair),
        [3, 3] => Some(Pattern::TwoTriples),
        _ => None,
    };
    let names =
        pattern.map(Group::Pattern).into_iter().chain([Group::Dice(Dice::new(faces).unwrap())]);
    names.filter_map(|group| rules.groups.get(&group).copied()).max()
}

fn plain_worth(rules: &Rules, faces: &[Face]) -> Option<Points> {
    let worth = |[group, rest]: [Vec<Face>; 2]| {
        Some(plain_group(rules, &group)? + plain_worth(rules, &rest)?)
    };
    if faces.is_empty() { Some(0) } else { splits(faces).filter_map(worth).max() }
}

#[test]
fn the_tables_agree_with_brute_force_on_every_throw() {
    let mut house = Rules { dice: 7, ..Zilch.rules() };
    house.groups.extend(
        [("12345", 120), ("23", 7), ("223344", 1600)].map(|(d, p)| (Group::Dice(dice(d)), p)),
    );
    for rules in Preset::ALL.map(Preset::rules).into_iter().chain([house]) {
        let scoring = Scoring::new(&rules).unwrap();
        let mut throws = vec![vec![]];
        let mut worths = BTreeMap::new();
        for count in 1..=rules.dice {
            let grow = |faces: &Vec<Face>| Face::ALL.map(|face| [&faces[..], &[face]].concat());
            throws = throws.iter().flat_map(grow).filter(|faces| faces.is_sorted()).collect();
            for faces in &throws {
                let throw = Dice::new(faces).unwrap();
                worths.insert(faces.clone(), plain_worth(&rules, faces));
                let as_keep =
                    |[kept, _]: [Vec<Face>; 2]| Some((Dice::new(&kept).unwrap(), worths[&kept]?));
                let mut expected = BTreeMap::from_iter(splits(faces).filter_map(as_keep));
                if expected.is_empty() && count == rules.dice && rules.no_group_points > 0 {
                    expected.insert(throw, rules.no_group_points);
                }
                let keeps = scoring.keeps(throw).unwrap();
                assert_eq!(
                    BTreeMap::from_iter(keeps.iter().map(|keep| (keep.dice, keep.points))),
                    expected
                );
                assert_eq!(keeps.len(), expected.len());
                assert_eq!(scoring.score(throw), Ok(expected.into_values().max().unwrap_or(0)));
            }
        }
    }
}
