use bohnanza_core::{ActionError::*, Bean::*, *};

use crate::scenario::*;

#[test]
fn the_front_card_must_be_planted_first() {
    let mut game = Scenario::new(|view| view.farms[ANN].hand = pile("red soy"));
    assert_eq!(game.listed(ANN), ["plant Red in 1", "plant Red in 2"]);
    game.refuses(ANN, "plant soy", NotFrontCard(Red)).refuses(
        ANN,
        "stop",
        WrongStep(Step::FirstPlanting),
    );
    game.refuses(BO, "plant red in 1", OutOfTurn(ANN)).refuses(ANN, "plant in 3", NoSuchField(2));
    game.refuses(Seat::ALL[3], "buy", NoSuchSeat(Seat::ALL[3]));
}

#[test]
fn a_second_card_may_be_planted_and_never_a_third() {
    for (moves, left) in [("plant; plant", "red"), ("plant; stop", "red red")] {
        let mut game = Scenario::new(|view| view.farms[ANN].hand = pile("red red red"));
        game.play(ANN, moves).refuses(ANN, "plant", WrongStep(Step::Trading));
        assert_eq!(game.farm(ANN).hand, pile(left));
    }
}

#[test]
fn emptying_the_hand_turns_the_top_two_cards_face_up() {
    let mut game = Scenario::new(|view| view.draw_pile = pile("red soy green"));
    let view = game.play(ANN, "plant").view();
    assert_eq!((view.step, view.face_up), (Step::Trading, [Some(Green), Some(Soy)].into()));
}

#[test]
fn a_turn_with_an_empty_hand_goes_on_at_step_2() {
    let mut game = Scenario::trading(["", "", ""]);
    let view = game.play(ANN, "end; plant soy; plant green").awaits(BO).view();
    assert_eq!((view.step, view.turns), (Step::Trading, 1));
}

#[test]
fn a_turn_ends_with_a_draw_to_the_back_of_the_hand() {
    let mut game = Scenario::new(|view| {
        view.farms[ANN].hand = pile("blue soy");
        view.farms[BO].hand = pile("red");
        view.draw_pile = pile("soy garden red chili blue blue");
    });
    game.play(ANN, "plant; stop; end; plant; plant").awaits(BO);
    assert_eq!(game.farm(ANN).hand, pile("soy chili red garden"));
}

#[test]
fn a_field_holds_one_kind_and_several_may_hold_the_same() {
    let mut game = Scenario::new(|view| {
        view.farms[ANN].hand = pile("red soy");
        view.farms[ANN].fields = [crop(1, Red), None].into();
    });
    game.play(ANN, "plant in 2").refuses(ANN, "plant in 1", FieldTaken { field: 0, growing: Red });
    assert!(game.listed(BO).is_empty());
    assert_eq!(game.listed(ANN), ["stop", "harvest 1", "harvest 2"]);
    game.play(ANN, "harvest 1; plant in 1");
}

#[test]
fn five_red_pay_four_coins_and_leave_one_discard() {
    let mut game = Scenario::new(|view| view.farms[BO].fields = [crop(5, Red), None].into());
    let view =
        game.play(BO, "harvest red").awaits(ANN).refuses(BO, "harvest 1", EmptyField(0)).view();
    assert_eq!(view.farms[BO].treasury, pile("red red red red"));
    assert_eq!((view.top_discard, view.buried_discards), (Some(Red), pile("")));
}

#[test]
fn one_two_and_six_garden_pay_0_2_and_3() {
    let coins = [1, 2, 6].map(|cards| {
        let mut game =
            Scenario::new(|view| view.farms[ANN].fields = [crop(cards, Garden), None].into());
        game.play(ANN, "harvest 1").farm(ANN).treasury.len()
    });
    assert_eq!(coins, [0, 2, 3]);
}

#[test]
fn a_changed_beanometer_is_what_pays() {
    let mut rules = Preset::Standard.rules(3).unwrap();
    rules.beans.insert(Cocoa, BeanRule { count: 4, beanometer: [2, 3, 0, 4].try_into().unwrap() });
    let mut game = Scenario::of(BohnanzaGame::new(rules, 3).unwrap(), |view| {
        view.farms[ANN].fields = [crop(2, Cocoa), None].into()
    });
    assert_eq!(game.play(ANN, "harvest 1").farm(ANN).treasury.len(), 1);
}

#[test]
fn a_single_card_is_protected_only_beside_a_larger_field() {
    let beside =
        |other| Scenario::new(|view| view.farms[ANN].fields = [crop(1, Red), other].into());
    beside(crop(2, Soy)).refuses(ANN, "harvest 1", Protected(0)).play(ANN, "harvest 2; harvest 1");
    beside(crop(1, Soy)).play(ANN, "harvest 1");
    beside(None).play(ANN, "harvest 1");
}

#[test]
fn the_third_field_is_bought_once_with_the_newest_coins() {
    let mut game = Scenario::new(|view| {
        view.farms[BO].treasury = pile("blue blue soy green red");
        view.farms[CY].treasury = pile("blue blue");
        view.farms[ANN].treasury = pile("soy soy soy");
    });
    let view = game.play(BO, "buy").refuses(BO, "buy", AlreadyBought).view();
    assert_eq!((&view.farms[BO].treasury, view.farms[BO].fields.len()), (&pile("blue blue"), 3));
    assert_eq!((view.buried_discards, view.top_discard), (pile("red green"), Some(Soy)));
    assert_eq!(
        game.0.events(CY, 0).next(),
        Some(Event::BoughtField { seat: BO, price: 3, top_discard: Soy })
    );
    game.refuses(CY, "buy", TooFewCoins { price: 3, coins: 2 }).play(ANN, "buy; plant in 3");
    Scenario::of(Preset::Amigo.game(4).unwrap(), |_| ()).refuses(ANN, "buy", NotForSale);
}
