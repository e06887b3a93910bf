use bohnanza_core::*;

use crate::scenario::*;

#[test]
fn changing_another_hand_changes_neither_my_actions_nor_my_errors_nor_my_view() {
    let [mut one, mut other] =
        ["red red", "soy garden"].map(|hand| Scenario::trading(["blue", hand, ""]));
    for words in
        ["ask 2 red from 2", "accept 1", "offer blue for garden to 2", "give red@1 to 2", "invite"]
    {
        assert_eq!((one.0.view(ANN), one.listed(ANN)), (other.0.view(ANN), other.listed(ANN)));
        let action = Action::read(words, &one.0.view(ANN), ANN).unwrap_or(Action::Pass);
        assert_eq!(one.0.apply(ANN, action.clone()), other.0.apply(ANN, action));
    }
    assert!(one.0.events(ANN, 0).eq(other.0.events(ANN, 0)));
}

#[test]
fn a_hand_is_its_owners_secret_and_the_draw_pile_is_the_referees() {
    let mut table = Table::new(Preset::Standard.game(3).unwrap(), 5);
    let _ = table.play(&mut [Smart::default(); 3], 150);
    let shown = |viewer: Viewer| {
        let view = table.view(viewer);
        let piles = [
            &view.farms[ANN].hand,
            &view.farms[BO].hand,
            &view.farms[ANN].treasury,
            &view.draw_pile,
            &view.buried_discards,
        ];
        piles.map(|pile| pile.cards().is_some())
    };
    assert_eq!(shown(ANN.into()), [true, false, true, false, true]);
    assert_eq!(shown(Viewer::Spectator), [false, false, true, false, true]);
    assert_eq!(shown(Viewer::Referee), [true; 5]);
    for viewer in [ANN.into(), Viewer::Spectator, Viewer::Referee] {
        for event in table.events(viewer, 0) {
            let Event::Drew { seat, bean } = event else { continue };
            assert_eq!(bean.is_some(), viewer == Viewer::Referee || viewer == Viewer::Seat(seat));
        }
    }
}

#[test]
fn only_their_owner_sees_the_hand_positions_of_a_trade() {
    let mut game = Scenario::trading(["soy blue", "chili chili red", ""]);
    let listed =
        |bundle: Bundle| bundle.positions.map(|positions| positions.iter().collect::<Vec<_>>());
    game.play(ANN, "offer blue for red to 2");
    let open = [ANN, BO, CY].map(|seat| game.0.view(seat).offers[0].give);
    assert_eq!((open.map(listed), open[2].beans()), ([Some(vec![1]), None, None], beans("blue")));
    game.play(BO, "accept");
    let told = [ANN, BO, CY].map(|seat| match game.0.events(seat, 0).collect::<Vec<_>>()[..] {
        [Event::Offered(made), Event::Traded { offer, paid }] if made == offer => {
            (listed(offer.give), listed(paid))
        }
        ref other => panic!("{other:?}"),
    });
    assert_eq!(told, [(Some(vec![1]), None), (None, Some(vec![2])), (None, None)]);
}

#[test]
fn imagined_hands_hold_the_beans_that_are_on_offer() {
    let mut game = Scenario::trading(["garden blue garden", "", ""]);
    game.play(ANN, "give 2 garden to 2; give garden to 3");
    let rules = game.0.game();
    let rng = &mut SeededRng::new(1);
    let hands = std::collections::HashSet::<_>::from_iter((0..200).map(|_| {
        let imagined = rules.determinize(&game.0.view(BO), rng).unwrap();
        rules.view(&imagined, ANN.into()).farms[ANN].hand.cards().unwrap().to_vec()
    }));
    assert!(hands.iter().all(|hand| hand.iter().copied().collect::<Beans>()[Bean::Garden] >= 2));
    assert!(hands.len() > 15, "the third card and the order vary");
}

#[test]
fn a_state_does_not_print_its_cards() {
    let state = Preset::Standard.game(3).unwrap().start(&mut SeededRng::new(1), &mut drop);
    assert_eq!(format!("{state:?}"), "State { active: Seat 1, step: FirstPlanting, .. }");
}
