use dice_scoring::*;

use crate::dice;

fn group(text: &str) -> Group {
    text.parse().unwrap()
}

fn with(preset: Preset, lines: &[(&str, &str)]) -> Result<Rules, RulesError> {
    let mut rules = preset.rules();
    rules.set_groups(lines.iter().map(|&(name, worth)| (group(name), worth.parse().unwrap())))?;
    Ok(rules)
}

fn scores<const N: usize>(rules: &Rules, throws: [&str; N]) -> [Points; N] {
    let scoring = Scoring::new(rules).unwrap();
    throws.map(|throw| scoring.score(dice(throw)).unwrap())
}

#[test]
fn groups_have_the_names_of_a_score_sheet_in_any_letter_case() {
    assert_eq!(["straight", "RUN", " Straight "].map(group), [Group::Dice(dice("123456")); 3]);
    let four = Group::Pattern(Pattern::FourOfAKind);
    assert_eq!(["Four of a Kind", "four-of-a-kind", "4 of a kind"].map(group), [four; 3]);
    let refusal = "8 of a kind".parse::<Group>().unwrap_err().to_string();
    assert!(
        refusal.starts_with(r#"unknown group "8 of a kind""#) && refusal.contains("full house")
    );
}

#[test]
fn a_full_house_is_three_of_one_face_and_two_of_another() {
    let rules = with(Preset::Basic, &[("full house", "1500")]).unwrap();
    assert_eq!(scores(&rules, ["22233", "222331", "22222", "2223"]), [1500, 1600, 200, 200]);
}

#[test]
fn a_kind_replaces_the_lines_of_its_faces_and_a_line_for_one_face_overrules_it() {
    for lines in [
        [("1111", "5000"), ("four of a kind", "700")],
        [("four of a kind", "700"), ("1111", "5000")],
    ] {
        assert_eq!(
            scores(&with(Preset::Zilch, &lines).unwrap(), ["1111", "2222", "6666"]),
            [5000, 700, 700]
        );
    }
}

#[test]
fn a_multiple_goes_by_the_triple_as_the_same_lines_leave_it() {
    let rules = with(Preset::Farkle, &[("five of a kind", "4 X Triple"), ("111", "1000")]).unwrap();
    assert_eq!(scores(&rules, ["11111", "66666"]), [4000, 2400]);
}

#[test]
fn a_multiple_needs_a_triple() {
    let refusal = |preset, name| with(preset, &[(name, "2x triple")]).err();
    assert_eq!(refusal(Preset::Pig, "four of a kind"), Some(RulesError::NoTriple(group("1111"))));
    assert_eq!(refusal(Preset::Basic, "222"), Some(RulesError::NoTriple(group("222"))));
    assert_eq!(refusal(Preset::Basic, "run"), Some(RulesError::NoTriple(group("run"))));
    assert!(
        ["1.5x triple", "2x", "x triple", "twice"]
            .iter()
            .all(|text| text.parse::<Worth>().is_err())
    );
}

#[test]
fn a_kind_that_is_put_in_the_table_counts_like_any_pattern_also_once_stored() {
    let mut rules = Preset::Zilch.rules();
    rules.groups.insert(group("four of a kind"), 1000);
    let stored: Rules = serde_json::from_value(serde_json::json!(rules)).unwrap();
    assert_eq!([rules, stored].map(|rules| scores(&rules, ["2222", "6666"])), [[1000, 1200]; 2]);
}

#[test]
fn the_short_form_has_one_line_for_a_kind_and_gives_the_same_table() {
    let odd_one = with(Preset::Farkle, &[("1111", "1100")]).unwrap();
    let short = odd_one.short_groups();
    assert_eq!(
        [short[&group("four of a kind")], short[&group("1111")]],
        [1000, 1100].map(Worth::Points)
    );
    assert_eq!(Preset::Zilch.rules().short_groups().len(), Preset::Zilch.rules().groups.len() - 15);

    for rules in Preset::ALL.map(Preset::rules).into_iter().chain([odd_one]) {
        let mut rebuilt = Rules { groups: [].into(), ..rules.clone() };
        rebuilt.set_groups(rules.short_groups()).unwrap();
        assert_eq!(rebuilt, rules);
    }
}
