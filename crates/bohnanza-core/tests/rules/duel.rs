use std::assert_matches;

use bohnanza_core::{ActionError::*, Bean::*, *};

use crate::scenario::*;

fn duel() -> BohnanzaGame {
    Preset::Duel.game(2).unwrap()
}

fn at(step: Step, edit: impl FnOnce(&mut View)) -> Scenario {
    Scenario::of(duel(), |view| {
        view.step = step;
        edit(view);
    })
}

/// Ann may discard her Blue or her Soy. Then she turns up the last three of `draw_pile`.
fn before_market(draw_pile: &str, discards: &str) -> Scenario {
    at(Step::Discarding, |view| {
        view.farms[ANN].hand = pile("blue soy");
        view.draw_pile = pile(draw_pile);
        let mut discards = cards(discards);
        view.top_discard = discards.pop();
        view.buried_discards = Pile::Shown(discards);
        view.farms[BO].treasury = Pile::Hidden((144 - view.card_count()) as u8);
    })
}

#[test]
fn the_duel_is_for_two_with_144_cards_five_in_hand_and_two_fields() {
    let view = Table::new(duel(), 1).view(ANN);
    assert_eq!(
        (duel().deck().len(), view.draw_pile.len(), view.farms[BO].fields.len()),
        (144, 134, 2)
    );
    assert_eq!(view.step, Step::FirstPlanting);
    assert!(Preset::Duel.game(3).is_err());
    assert!(BohnanzaGame::new(Preset::Duel.rules(2).unwrap(), 3).is_err());
}

#[test]
fn there_is_no_trading_and_a_seat_acts_only_in_its_own_turn() {
    let mut game = at(Step::Market, |view| {
        view.market = beans("red");
        view.farms[BO].fields = [crop(3, Red), None].into();
    });
    game.refuses(ANN, "give blue to 2", NoTrading).refuses(ANN, "invite", NoTrading);
    game.refuses(BO, "harvest 1", OutOfTurn(ANN)).refuses(BO, "buy", OutOfTurn(ANN));
    assert!(game.listed(BO).is_empty());
    Scenario::trading(["blue", "", ""]).refuses(ANN, "discard blue@1", NoDiscards);
}

#[test]
fn each_leftover_is_planted_or_discarded_in_any_order() {
    let mut game = at(Step::Leftovers, |view| view.market = beans("red red soy"));
    game.refuses(ANN, "stop", WrongStep(Step::Leftovers));
    game.refuses(ANN, "plant blue", NotInMarket(Blue));
    game.play(ANN, "discard red; plant soy; plant");
    assert_eq!(game.farm(ANN).fields, [crop(1, Soy), crop(1, Red)].into());
    assert_eq!((game.view().top_discard, game.view().step), (Some(Red), Step::FirstPlanting));
}

#[test]
fn after_planting_one_card_of_the_hand_may_be_discarded_from_anywhere() {
    let mut game = at(Step::FirstPlanting, |view| view.farms[ANN].hand = pile("blue red soy red"));
    game.refuses(ANN, "discard soy@3", WrongStep(Step::FirstPlanting)).play(ANN, "plant; stop");
    game.refuses(ANN, "plant red 2", WrongStep(Step::Discarding));
    game.refuses(ANN, "discard red@2", NotThere(Pick { place: Place::Hand(1), bean: Red }));
    game.play(ANN, "discard red@3");
    assert_eq!((game.farm(ANN).hand, game.view().step), (pile("red soy"), Step::Market));
    let told = |viewer: Seat| game.0.events(viewer, 1).next().unwrap();
    assert_eq!(told(ANN), Event::DiscardedFromHand { seat: ANN, bean: Red, position: Some(2) });
    assert_eq!(told(BO), Event::DiscardedFromHand { seat: ANN, bean: Red, position: None });
}

#[test]
fn an_empty_hand_skips_to_the_market() {
    let mut game = at(Step::Leftovers, |view| {
        view.market = beans("red");
        view.farms[ANN].hand = pile("");
    });
    assert_eq!(game.play(ANN, "plant").view().step, Step::Market);
    assert_eq!(at(Step::FirstPlanting, |_| ()).play(ANN, "plant").view().step, Step::Market);
}

#[test]
fn top_discards_join_the_market_while_their_kind_lies_face_up() {
    let mut game = before_market("wax wax wax red soy green", "red wax green red");
    game.play(ANN, "discard soy");
    assert_eq!(
        (game.view().market, game.view().top_discard),
        (beans("red red soy soy green green"), Some(Wax))
    );
}

#[test]
fn discards_join_only_once_before_any_planting() {
    let mut game = before_market("wax wax wax red soy green", "wax");
    game.play(ANN, "stop; plant red; harvest 1");
    assert_eq!((game.view().market, game.view().top_discard), (beans("soy green"), Some(Red)));
    game.play(ANN, "plant soy");
    assert_eq!(game.view().market, beans("green"));
}

#[test]
fn the_rest_of_the_market_stays_for_the_other_seat_and_two_cards_are_drawn() {
    let mut game = before_market("wax chili stink red soy green", "");
    game.play(ANN, "stop; plant red; stop").awaits(BO);
    assert_eq!((game.view().step, game.view().market), (Step::Leftovers, beans("soy green")));
    assert_eq!(game.farm(ANN).hand, pile("blue soy stink chili"));
}

#[test]
fn the_coins_for_the_third_field_leave_the_game() {
    let mut game =
        at(Step::FirstPlanting, |view| view.farms[ANN].treasury = pile("soy red red wax"));
    let view = game.play(ANN, "buy").view();
    assert_eq!((view.out_of_game, view.top_discard), (beans("red red wax"), None));
    assert_eq!((game.farm(ANN).treasury, game.farm(ANN).fields.len()), (pile("soy"), 3));
}

#[test]
fn a_run_out_in_the_market_ends_the_game_after_the_planting_and_leftovers_score_for_nobody() {
    let mut game = before_market("red red", "");
    game.play(ANN, "stop; plant").awaits(ANN).play(ANN, "plant");
    assert_eq!(game.outcome().scores[ANN], 1);
    let mut game = before_market("red red", "");
    assert_eq!(game.play(ANN, "stop; stop").outcome().scores[ANN], 0);
}

#[test]
fn a_run_out_in_the_draw_ends_the_game_at_once() {
    let mut game = before_market("wax wax red soy green", "");
    assert_eq!(game.play(ANN, "stop; stop").view().step, Step::Over);
}

#[test]
fn most_coins_win_then_most_cards_in_hand_and_a_further_tie_is_shared() {
    let winners = |coins: u8, hand: &str| {
        let mut game = at(Step::Market, |view| {
            view.market = beans("red");
            view.farms[ANN].treasury = Pile::Hidden(5);
            view.farms[BO].treasury = Pile::Hidden(coins);
            view.farms[BO].hand = pile(hand);
            view.draw_pile = pile("");
            view.run_outs = 1;
        });
        game.play(ANN, "stop").outcome().winners.iter().collect::<Vec<_>>()
    };
    assert_eq!(winners(4, "soy soy"), [ANN]);
    assert_eq!(winners(5, "soy soy"), [BO]);
    assert_eq!(winners(5, "soy"), [ANN, BO]);
}

#[test]
fn every_game_has_27_turns() {
    let stats = Simulation::new(&duel(), 1, |_| Random).run(0..100).unwrap();
    assert_eq!(stats.lengths.into_iter().collect::<Vec<_>>(), [(27, 100)]);
}

#[test]
fn house_rules_keep_the_guarantees() {
    let usual = Preset::Duel.rules(2).unwrap();
    let duel = Rules { fields: 3, third_field_price: 0, face_up: 4, run_outs: 2, ..usual };
    let trading = Rules { face_up: 3, ..Preset::Standard.rules(3).unwrap() };
    for (rules, seats) in [(duel, 2), (trading, 3)] {
        let game = BohnanzaGame::new(rules, seats).unwrap();
        assert_eq!(Table::new(game.clone(), 1).view(ANN).card_count(), game.deck().len());
        assert_eq!(tabletop_common::testkit::check(&game), Ok(()));
    }
}

#[test]
fn a_position_must_fit_its_variant() {
    let refusal = |game: BohnanzaGame, edit: fn(&mut View)| {
        let view = position(&game, edit);
        Table::from_position(game, 1, &view).unwrap_err().to_string()
    };
    assert!(refusal(duel(), |view| view.step = Step::Trading).contains("the duel has no trading"));
    assert!(refusal(duel(), |view| view.step = Step::Market).contains("needs a card"));
    assert!(refusal(duel(), |view| view.market = beans("red")).contains("must be empty"));
    let trading = Preset::Standard.game(3).unwrap();
    assert!(refusal(trading, |view| view.market = beans("red")).contains("has no market"));
}

#[test]
fn smart_wins_99_in_100_against_random_play() {
    let player = |player| -> Box<dyn Player<BohnanzaGame>> {
        if player == 0 { Box::new(Smart::default()) } else { Box::new(Random) }
    };
    let stats = Simulation::new(&duel(), 1, player).run(0..400).unwrap();
    assert!(stats.players[0].win_rate().value >= 0.99);
}

#[test]
fn smart_plants_a_card_that_it_does_not_want_to_keep_it_from_the_other_seat() {
    let choice = |rival_crop| {
        let game = at(Step::Market, |view| {
            view.market = beans("red");
            view.farms[ANN].hand = pile("blue soy");
            view.farms[ANN].fields = [crop(3, Blue), crop(3, Soy)].into();
            view.farms[BO].fields = [rival_crop, crop(6, Coffee)].into();
        });
        game.0.ask(ANN, &mut Smart::default()).unwrap()
    };
    assert_eq!(choice(crop(6, Wax)), Action::StopPlanting);
    assert_matches!(choice(crop(3, Red)), Action::Harvest { .. });
}
