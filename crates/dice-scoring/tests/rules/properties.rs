use dice_scoring::*;
use proptest::{
    collection::vec,
    prelude::{Just, ProptestConfig, Strategy, any},
    prop_assert, prop_assert_eq, proptest,
    sample::select,
};

fn faces() -> impl Strategy<Value = Vec<Face>> {
    vec(select(&Face::ALL[..]), 0..=7)
}

fn config() -> ProptestConfig {
    tabletop_common::testkit::config(200)
}

/// Tells a scorekeeper what a seeded game threw, and checks that both book the same.
pub(crate) fn mirror(table: &Table<DiceGame>) -> Result<Scorekeeper, ScorekeeperError> {
    let mut keeper = Scorekeeper::new(table.game().clone());
    let mut challenge = None;
    for event in table.events(Viewer::Spectator, 0) {
        match event {
            Event::Threw { dice, .. } => {
                if keeper.dice_in_hand() == 0 {
                    keeper.start_turn()?;
                }
                match challenge.take() {
                    Some(face) => keeper.challenge_throw(face, dice)?,
                    None => keeper.throw_dice(dice)?,
                };
            }
            Event::TookOver { points, dice, .. } => {
                keeper.start_turn()?;
                assert_eq!(keeper.take_over()?, HandedOn { points, dice });
            }
            Event::Kept { keep, .. } => assert_eq!(keeper.keep_dice(keep.dice)?, keep),
            Event::Challenged { face, .. } => challenge = Some(face),
            Event::TurnEnded { seat, points, total, .. } => {
                assert_eq!(
                    (keeper.stop_turn()?, keeper.total_score(), keeper.player()),
                    (points, total, seat)
                );
            }
            _ => {}
        }
    }
    Ok(keeper)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn order_never_matters((faces, shuffled) in faces().prop_flat_map(|f| (Just(f.clone()), Just(f).prop_shuffle()))) {
        let text: String = shuffled.iter().map(Face::to_string).collect();
        prop_assert_eq!(text.parse::<Dice>()?, Dice::new(&faces)?);
    }

    #[test]
    fn no_keep_beats_the_best_one(preset in select(&Preset::ALL[..]), faces in faces()) {
        let scoring = preset.scoring();
        let throw = Dice::new(&faces[..faces.len().min(scoring.dice().into())])?;
        let best = scoring.best_keep(throw)?.map(|best| (best.points, best.dice.len()));
        for keep in scoring.keeps(throw)? {
            prop_assert!(Some((keep.points, keep.dice.len())) <= best && throw.without(keep.dice).is_some());
        }
    }

    #[test]
    fn taking_dice_away_needs_every_one_of_them(all in faces(), some in faces()) {
        let all = Dice::new(&all)?;
        let some = Dice::new(&some)?;
        let left = Face::ALL.map(|face| all.count(face).checked_sub(some.count(face)));
        let expected = left.iter().all(Option::is_some).then_some(left);
        prop_assert_eq!(all.without(some).map(|rest| Face::ALL.map(|face| Some(rest.count(face)))), expected);
    }

    #[test]
    fn dice_survive_text(faces in faces()) {
        let dice = Dice::new(&faces)?;
        prop_assert_eq!(dice.to_string().parse(), Ok(dice));
        prop_assert_eq!(Action::Keep(dice).to_string().parse(), Ok(Action::Keep(dice)));
    }

    #[test]
    fn any_text_is_refused_or_read_the_same_again(text in "(keep|c|bank)?[0-9 ,;⚀-⚅é\\[\\]]{0,9}|.*") {
        if let Ok(action) = text.parse::<Action>() {
            prop_assert_eq!(action.to_string().parse(), Ok(action));
        }
        if let Ok(group) = text.parse::<Group>() {
            prop_assert_eq!(group.to_string().parse(), Ok(group));
        }
    }

    #[test]
    fn the_scorekeeper_agrees_with_the_seeded_game(preset in select(&Preset::ALL[..]), seats in 1..=8_u8, seed in any::<u64>()) {
        let mut table = Table::new(preset.game(seats)?, seed);
        let outcome = table.play(&mut vec![Random; seats.into()], 1_000_000)?;
        let keeper = mirror(&table)?;
        prop_assert_eq!((keeper.totals(), keeper.winner()), (outcome.scores, outcome.winners.iter().next()));
    }

    #[test]
    fn a_refused_call_changes_nothing_and_any_point_can_be_stored(calls in vec((0..7, select(&Face::ALL[..]), faces()), 0..60)) {
        let mut keeper = Scorekeeper::default();
        for (call, face, faces) in calls {
            let before = keeper.clone();
            let dice = Dice::new(&faces)?;
            let refused = match call {
                0 => keeper.start_turn().is_err(),
                1 => keeper.throw_dice(dice).is_err(),
                2 => keeper.keep_dice(dice).is_err(),
                3 => keeper.challenge_throw(face, dice).is_err(),
                4 => keeper.book_points(25 * faces.len() as Points).is_err(),
                5 => keeper.correct(faces.len(), Seat::FIRST, 25 * Points::from(face.pips())).is_err(),
                _ => keeper.stop_turn().is_err(),
            };
            prop_assert!(!refused || keeper == before);
            prop_assert_eq!(&serde_json::from_value::<Scorekeeper>(serde_json::json!(keeper))?, &keeper);
        }
    }
}

#[test]
fn every_throw_is_as_likely_as_with_real_dice() {
    let rng = &mut SeededRng::new(1);
    for count in 0..=7 {
        let mut seen = [[0.0; 8]; 6];
        for dice in (0..20_000).map(|_| Dice::throw(rng, count).unwrap()) {
            assert_eq!(dice.len(), count);
            Face::ALL.into_iter().for_each(|face| {
                seen[face as usize][usize::from(dice.count(face))] += 1.0 / 20_000.0
            });
        }
        let mut chance = (5.0_f64 / 6.0).powi(count.into());
        for times in 0..=count {
            assert!(
                seen.iter().all(|seen| (seen[usize::from(times)] - chance).abs() < 0.015),
                "{seen:?}"
            );
            chance *= f64::from(count - times) / f64::from(times + 1) / 5.0;
        }
    }
}
