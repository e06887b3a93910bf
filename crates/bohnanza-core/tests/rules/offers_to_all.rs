use bohnanza_core::{ActionError::*, *};

use crate::scenario::*;

/// Ann has offered her face-up Soy for a Red to all, as offer 1.
fn offered() -> Scenario {
    let mut game = Scenario::trading(["blue stink", "chili red", "red garden"]);
    game.play(ANN, "offer soy for red to all");
    game
}

#[test]
fn an_offer_to_all_is_read_as_people_type_it_and_survives_as_text() {
    let view = Scenario::trading(["stink", "", ""]).view();
    for (typed, text) in [
        ("offer stink for soy to all", "offer Stink@1 for 1 Soy to all"),
        ("give stink to Everyone", "offer Stink@1 for nothing to all"),
        ("ask all for 2 red", "offer nothing for 2 Red to all"),
    ] {
        let action = Action::read(typed, &view, ANN).unwrap();
        assert_eq!((action.to_string().as_str(), text.parse()), (text, Ok(action)));
    }
    assert!(Action::read("offer all stink to 2", &view, ANN).is_err());
}

#[test]
fn only_the_active_seat_offers_to_all_and_it_counts_once() {
    let mut game = offered();
    assert_eq!(game.farm(ANN).offers_this_turn, 1);
    game.refuses(BO, "give chili to all", WrongPartner(ANN));
    game.refuses(ANN, "accept 1 with nothing", NotOpenToYou(1));
}

#[test]
fn the_first_acceptance_makes_the_trade_and_a_later_one_is_told_that_it_has_gone() {
    let mut game = offered();
    game.play(CY, "yes").refuses(BO, "accept 1 with red", NotOpen(1));
    assert_eq!(
        (game.farm(CY).trading_area, game.farm(ANN).trading_area),
        (beans("soy"), beans("red"))
    );
}

#[test]
fn the_game_waits_clockwise_on_those_that_have_not_answered_and_closes_when_all_decline() {
    let mut game = offered();
    assert_eq!(game.0.awaited(), [BO, CY].into_iter().collect());
    game.awaits(BO).play(BO, "no").awaits(CY).refuses(BO, "accept 1 with red", NotOpenToYou(1));
    game.play(CY, "no").awaits(ANN);
    assert_eq!(game.view().offer_to_all, None);
}

#[test]
fn an_offer_of_its_own_takes_a_seat_out() {
    let mut game = offered();
    game.play(BO, "offer chili for soy").refuses(BO, "accept 1 with red", NotOpenToYou(1));
    game.awaits(CY).play(CY, "no").awaits(ANN);
}

#[test]
fn it_is_open_beside_single_offers_and_a_new_one_replaces_it() {
    let mut game = offered();
    game.play(ANN, "give blue to 2; give green to all");
    let numbers: Vec<u32> = game.view().offers_to(BO).map(|offer| offer.number).collect();
    assert_eq!(numbers, [2, 3]);
    game.refuses(CY, "accept 1 with red", NotOpen(1));
    game.refuses(BO, "withdraw 3", NotYours { offer: 3, owner: ANN });
    game.play(ANN, "withdraw 3").awaits(BO).refuses(CY, "accept 3", NotOpen(3));
}

#[test]
fn it_lapses_with_another_trade_and_when_trading_ends() {
    assert_eq!(offered().play(ANN, "give blue to 2").play(BO, "yes 2").view().offer_to_all, None);
    assert_eq!(offered().play(ANN, "end").view().offer_to_all, None);
}

#[test]
fn who_is_asked_does_not_depend_on_what_anyone_holds() {
    let mut game = Scenario::trading(["blue", "", "garden"]);
    game.play(ANN, "offer soy for red to all");
    assert_eq!(game.0.awaited(), offered().0.awaited());
}

#[test]
fn the_smart_bot_makes_offers_to_all_and_takes_them() {
    let mut table = Table::new(Preset::Standard.game(4).unwrap(), 1);
    table.play(&mut [Smart::default(); 4], 100_000).unwrap();
    let mut numbers = Vec::new();
    let mut taken = 0;
    for event in table.events(Viewer::Spectator, 0) {
        match event {
            Event::OfferedToAll(offer) => numbers.push(offer.number),
            Event::Traded { offer, .. } if numbers.contains(&offer.number) => taken += 1,
            _ => {}
        }
    }
    assert!(0 < taken && taken < numbers.len(), "{taken} of {}", numbers.len());
}
