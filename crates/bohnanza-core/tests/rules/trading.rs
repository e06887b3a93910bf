use bohnanza_core::{ActionError::*, Bean::*, *};

use crate::scenario::*;

fn market() -> Scenario {
    Scenario::trading(["soy blue red blue", "chili red stink red", "garden"])
}

#[test]
fn cards_move_only_on_acceptance_and_into_the_trading_area() {
    let mut game = market();
    game.play(ANN, "offer blue@2 blue@4 green for 2 red to 2");
    assert_eq!(game.farm(ANN).hand, pile("soy blue red blue"));
    game.play(BO, "accept");
    assert_eq!(
        (game.farm(ANN).hand, game.farm(ANN).trading_area),
        (pile("soy red"), beans("red red"))
    );
    assert_eq!(
        (game.farm(BO).hand, game.farm(BO).trading_area),
        (pile("chili stink"), beans("blue blue green"))
    );
    assert_eq!(game.view().face_up, [Some(Soy), None].into());
}

#[test]
fn a_face_up_soy_moves_and_not_the_one_in_hand() {
    let mut game = market();
    game.play(ANN, "give soy@up1 to 2").play(BO, "accept");
    assert_eq!(
        (game.farm(ANN).hand, game.view().face_up),
        (pile("soy blue red blue"), [None, Some(Green)].into())
    );
}

#[test]
fn the_seat_that_accepts_chooses_its_cards() {
    let mut game = market();
    game.play(ANN, "ask red from 2");
    game.refuses(
        BO,
        "accept with chili",
        WrongBeans { asked: beans("red"), given: beans("chili") },
    );
    game.refuses(
        BO,
        "accept with 2 red",
        WrongBeans { asked: beans("red"), given: beans("red red") },
    );
    assert_eq!(game.play(BO, "accept with red@4").farm(BO).hand, pile("chili red stink"));
}

#[test]
fn one_acceptance_is_listed_with_face_up_cards_first_then_the_frontmost() {
    let mut game = market();
    game.play(BO, "ask soy blue").play(CY, "ask garden");
    assert_eq!(
        game.listed(ANN)[..4],
        ["accept 1 with Soy@up1 Blue@2", "decline 1", "decline 2", "end"]
    );
}

#[test]
fn the_listed_offers_are_swaps_gifts_and_requests_of_one_card() {
    let listed = market().listed(CY);
    assert_eq!(listed.len(), 8 + 1 + 8);
    for offer in [
        "offer nothing for 1 Red to 1",
        "offer Garden@1 for nothing to 1",
        "offer Garden@1 for 1 Soy to 1",
    ] {
        assert!(listed.iter().any(|listed| listed == offer), "{offer}");
    }
}

#[test]
fn even_a_gift_can_be_declined() {
    let mut game = market();
    game.play(CY, "give garden").awaits(ANN).play(ANN, "decline").refuses(
        ANN,
        "accept 1",
        NotOpen(1),
    );
    assert_eq!(game.farm(CY).hand, pile("garden"));
}

#[test]
fn every_trade_is_between_the_active_seat_and_one_other() {
    market().refuses(BO, "give red to 3", WrongPartner(ANN)).refuses(
        ANN,
        "give red to 1",
        WrongPartner(ANN),
    );
    market().refuses(ANN, "give red to 4", NoSuchSeat(Seat::ALL[3]));
    Scenario::new(|_| ()).refuses(ANN, "give blue to 2", WrongStep(Step::FirstPlanting));
}

#[test]
fn a_malformed_offer_is_refused() {
    let in_hand = Pick { place: Place::Hand(0), bean: Soy };
    let face_up = Pick { place: Place::FaceUp(0), bean: Soy };
    let mut game = market();
    game.refuses(ANN, "give red@1 to 2", NotThere(Pick { bean: Red, ..in_hand }));
    game.refuses(BO, "give soy@up1", NotThere(face_up));
    game.refuses(ANN, "give soy@1 soy@1 to 2", NamedTwice(in_hand)).refuses(
        ANN,
        "give soy@up1 soy@up1 to 2",
        NamedTwice(face_up),
    );
    game.refuses(
        ANN,
        "give red@3 red@3 to 2",
        NamedTwice(Pick { place: Place::Hand(2), bean: Red }),
    );
    game.refuses(ANN, "offer nothing for nothing to 2", EmptyOffer);
    game.refuses(ANN, "ask 9 red from 2", MoreThanExist { bean: Red, cards: 8 })
        .play(ANN, "ask 8 red from 2");
    game.refuses(ANN, "ask wax from 2", MoreThanExist { bean: Wax, cards: 0 });
}

#[test]
fn a_late_offer_cannot_give_away_a_card_that_has_shifted() {
    let mut game = market();
    game.play(BO, "give chili").play(ANN, "accept");
    game.refuses(BO, "give red@2", NotThere(Pick { place: Place::Hand(1), bean: Red }));
}

#[test]
fn received_cards_cannot_be_traded_again_or_planted_early() {
    let mut game = market();
    game.play(CY, "give garden").play(ANN, "accept; invite").play(BO, "ask garden");
    assert!(
        game.listed(ANN)
            .iter()
            .all(|action| !action.starts_with("accept") && !action.contains("Garden@"))
    );
    game.refuses(ANN, "plant garden", WrongStep(Step::Trading));
}

#[test]
fn a_new_offer_replaces_the_pairs_last_one_and_has_a_new_number() {
    let mut game = market();
    game.play(ANN, "give blue to 2; give blue to 3").play(BO, "offer red for blue");
    assert_eq!(game.view().offers.iter().map(|offer| offer.number).collect::<Vec<_>>(), [2, 3]);
    game.refuses(BO, "accept 1", NotOpen(1)).awaits(CY);
}

#[test]
fn only_the_addressee_answers_and_only_the_proposer_withdraws() {
    let mut game = market();
    game.play(ANN, "give blue to 2").refuses(BO, "withdraw 1", NotYours { offer: 1, owner: ANN });
    game.refuses(ANN, "accept 1", NotYours { offer: 1, owner: BO }).refuses(
        CY,
        "decline 1",
        NotYours { offer: 1, owner: BO },
    );
    game.play(ANN, "withdraw").refuses(BO, "accept 1", NotOpen(1));
}

#[test]
fn all_offers_lapse_with_a_trade_or_the_end_of_trading() {
    for (seat, words) in [(BO, "accept"), (ANN, "end")] {
        let mut game = market();
        game.play(ANN, "give blue to 2; give blue to 3").play(seat, words).refuses(
            CY,
            "accept 2",
            NotOpen(2),
        );
    }
    market().refuses(BO, "end", OutOfTurn(ANN));
}

#[test]
fn an_invitation_waits_for_each_other_seat_and_outlasts_a_trade() {
    let mut game = market();
    game.refuses(BO, "pass", NotInvited).refuses(BO, "invite", OutOfTurn(ANN));
    game.play(ANN, "invite")
        .awaits(BO)
        .play(BO, "give chili")
        .awaits(ANN)
        .play(ANN, "accept")
        .awaits(CY);
    game.play(ANN, "invite").awaits(BO).play(CY, "pass").awaits(BO).play(BO, "pass").awaits(ANN);
    game.play(ANN, "invite; end").refuses(BO, "pass", NotInvited);
}

#[test]
fn a_seat_makes_at_most_30_offers_or_invitations_a_turn() {
    let mut game = Scenario::trading(["", "", ""]);
    game.play(ANN, &["invite; ask red from 2"; 15].join("; "));
    game.refuses(ANN, "invite", OfferLimit(30))
        .refuses(ANN, "ask red from 3", OfferLimit(30))
        .play(BO, "ask soy");
    game.play(ANN, "end; plant soy; plant green; ask red");
    assert_eq!(game.view().offers[0].number, 17);
}

#[test]
fn an_inactive_seat_plants_two_kinds_in_the_order_that_it_chooses() {
    for order in ["plant soy; plant blue", "plant blue; harvest 1; plant soy"] {
        let mut game = market();
        game.play(ANN, "give soy blue to 3").play(CY, "accept").play(ANN, "end").awaits(ANN);
        game.refuses(CY, "plant red", NotReceived(Red))
            .play(CY, order)
            .awaits(ANN)
            .play(ANN, "plant")
            .awaits(BO);
    }
}

#[test]
fn step_3_waits_on_the_active_seat_and_then_clockwise() {
    let mut game = Scenario::new(|view| {
        view.step = Step::PlantingTrades;
        view.active = BO;
        Seat::all(3).for_each(|seat| view.farms[seat].trading_area = beans("red"));
    });
    game.awaits(BO).play(BO, "plant").awaits(CY).play(CY, "plant").awaits(ANN);
    assert_eq!(game.farm(BO).hand, pile(""), "the draw waits for the last card");
    assert_eq!(game.play(ANN, "plant").farm(BO).hand.len(), 3);
}

#[test]
fn fallbacks_give_nothing_away() {
    let mut game = market();
    let fallbacks = |game: &Scenario| [ANN, BO, CY].map(|seat| game.0.fallback(seat));
    assert_eq!(fallbacks(&game), [Some(Action::EndTrading), None, None]);
    game.play(ANN, "invite; ask red from 2");
    assert_eq!(
        fallbacks(&game),
        [Action::EndTrading, Action::Decline { offer: 1 }, Action::Pass].map(Some)
    );
}

#[test]
fn a_fallback_harvests_only_when_it_must_and_takes_the_most_coins() {
    let mut game = Scenario::new(|view| {
        view.step = Step::PlantingTrades;
        view.farms[ANN].trading_area = beans("blue red");
        view.farms[ANN].fields = [crop(2, Red), crop(3, Soy)].into();
    });
    assert_eq!(game.0.fallback(ANN), Some(Action::Plant { bean: Red, field: 0 }));
    assert_eq!(game.play(ANN, "plant red").0.fallback(ANN), Some(Action::Harvest { field: 0 }));
}

#[test]
fn a_bundle_can_be_of_any_size() {
    let mut rules = Preset::Standard.rules(3).unwrap();
    rules.beans.get_mut(&Wax).unwrap().count = 151;
    let mut game = Scenario::of(BohnanzaGame::new(rules, 3).unwrap(), |view| {
        view.step = Step::Trading;
        view.farms[BO].hand = pile(&("wax ".repeat(150) + "red wax"));
        view.face_up = [Some(Soy); 2].into();
    });
    game.play(BO, "give 151 wax").play(ANN, "accept");
    assert_eq!((game.farm(BO).hand, game.farm(ANN).trading_area[Wax]), (pile("red"), 151));
}

#[test]
fn withdrawing_is_listed_for_the_proposer_alone() {
    let mut game = market();
    game.play(ANN, "give blue to 2");
    assert_eq!(
        [ANN, BO, CY].map(|seat| game.listed(seat).contains(&"withdraw 1".into())),
        [true, false, false]
    );
}

#[test]
fn each_of_seven_other_seats_can_have_an_open_offer() {
    let game = BohnanzaGame::new(Preset::Standard.rules(7).unwrap(), 8).unwrap();
    let mut game = Scenario::of(game, |_| ());
    game.play(ANN, "plant");
    Seat::all(8).skip(1).for_each(|seat| {
        game.play(seat, "ask red");
    });
    assert_eq!(game.view().offers.len(), 7);
}

#[test]
fn every_seat_with_an_offer_to_answer_or_a_card_to_plant_is_awaited() {
    let awaited = |game: &Scenario| game.0.awaited().iter().collect::<Vec<_>>();
    let mut game = market();
    game.play(ANN, "give soy@up1 to 2; give green to 3");
    assert_eq!(awaited(&game), [BO, CY]);
    game.play(CY, "decline");
    assert_eq!(awaited(&game), [BO]);
    game.play(BO, "accept");
    assert_eq!(awaited(&game), [ANN]);
    game.play(ANN, "give green to 3").play(CY, "accept").play(ANN, "end");
    assert_eq!(awaited(&game), [BO, CY]);
    game.play(CY, "plant green");
    assert_eq!(awaited(&game), [BO]);
}
