use bohnanza_core::{Bean::*, seats::BySeat, *};

use crate::scenario::*;

/// The refusal of a trading position with one open offer, after `edit`.
fn refusal(edit: impl FnOnce(&mut View)) -> Option<PositionError> {
    let mut game = Scenario::trading(["red blue", "soy", ""]);
    let mut view = game.play(ANN, "offer blue green for soy to 2").0.view(ANN);
    edit(&mut view);
    Table::from_position(game.0.game().clone(), 1, &view).err()
}

#[test]
fn every_card_must_be_somewhere_and_only_once() {
    assert_eq!(refusal(|_| ()), None);
    let error = refusal(|view| view.farms[BO].fields = [crop(20, Blue), None].into()).unwrap();
    assert_eq!(error.to_string(), "the position has 21 Blue, but the deck has 20");
    assert_eq!(
        refusal(|view| view.farms[BO].hand = pile("")),
        Some(PositionError::CardCount { found: 103, deck: 104 })
    );
    assert_eq!(
        refusal(|view| view.farms[CY].hand = Pile::Hidden(255)),
        Some(PositionError::CardCount { found: 359, deck: 104 })
    );
}

#[test]
fn clues_that_an_edited_hand_contradicts_do_not_reach_the_other_seats() {
    let game = Preset::Standard.game(3).unwrap();
    let mut position = View::new(&game);
    position.farms[ANN].hand = [Red, Blue].into();
    position.farms[ANN].clues.offered = [Red, Garden, Garden].into_iter().collect();
    position.farms[ANN].clues.old_cards = 9;
    position.place_the_rest(&game);

    let seen_by_bo = Table::from_position(game.clone(), 1, &position).unwrap().view(BO);
    let clues = seen_by_bo.farms[ANN].clues;
    assert_eq!((clues.offered, clues.old_cards), ([Red].into_iter().collect(), 2));
    assert!(Preview::new(&game, &seen_by_bo, BO).is_ok());
}

#[test]
fn the_table_must_fit_the_rules() {
    assert_eq!(refusal(|view| view.active = Seat::ALL[3]), Some(PositionError::Seats(3)));
    assert_eq!(refusal(|view| view.farms = BySeat::new(4)), Some(PositionError::Seats(3)));
    assert_eq!(
        refusal(|view| view.farms[BO].fields = [None].into()),
        Some(PositionError::Fields(BO))
    );
    assert_eq!(
        refusal(|view| view.farms[BO].fields = [crop(0, Red), None].into()),
        Some(PositionError::Fields(BO))
    );
    assert_eq!(refusal(|view| view.farms[BO].offers_this_turn = 30), None);
    assert_eq!(
        refusal(|view| view.farms[BO].offers_this_turn = 31),
        Some(PositionError::OfferLimit(BO))
    );
    assert_eq!(refusal(|view| view.run_outs = 3), Some(PositionError::RunOuts));
    assert_eq!(refusal(|view| view.draw_pile = pile("")), Some(PositionError::RunOuts));
    assert_eq!(
        refusal(|view| view.buried_discards = pile("red")),
        Some(PositionError::NoTopDiscard)
    );
    assert_eq!(refusal(|view| view.offers_so_far = u32::MAX), Some(PositionError::OfferCount));
}

#[test]
fn an_open_offer_must_be_one_that_could_have_been_made() {
    let edits: [fn(&mut View); 9] = [
        |view| view.offers_so_far = 0,
        |view| view.offers[0].to = ANN,
        |view| view.offers[0].ask[Red] = 9,
        |view| view.offers[0].give.face_up[1] = Some(Red),
        |view| view.offers[0].give.from_hand = beans("red"),
        |view| view.offers[0].give.positions = Some(Positions::from_iter([2])),
        |view| view.farms[ANN].hand = Pile::Hidden(2),
        |view| view.offers.push(Offer { to: CY, ..view.offers[0] }),
        |view| {
            let give = Bundle { from_hand: beans("soy"), ..Bundle::default() };
            view.offers[0] = Offer { from: CY, to: ANN, give, ..view.offers[0] };
        },
    ];
    assert_eq!(edits.map(refusal), [Some(PositionError::Offer(1)); 9]);
    let same_pair = |view: &mut View| {
        view.offers_so_far = 2;
        view.offers.push(Offer { number: 2, ..view.offers[0] });
    };
    assert_eq!(refusal(same_pair), Some(PositionError::Offer(2)));
}

#[test]
fn what_lies_on_the_table_must_fit_the_step() {
    let game = Preset::Standard.game(3).unwrap();
    let fault = |step, edit: fn(&mut View)| {
        let view = position(&game, |view| {
            view.step = step;
            edit(view);
        });
        Table::from_position(game.clone(), 1, &view).unwrap_err().to_string()
    };
    let at_the_end = |view: &mut View| (view.draw_pile, view.run_outs) = (pile(""), 3);
    assert!(
        fault(Step::FirstPlanting, |view| view.farms[ANN].hand = pile(""))
            .ends_with("needs a card in its hand")
    );
    assert!(fault(Step::SecondPlanting, at_the_end).ends_with("the draw pile needs cards"));
    assert!(
        fault(Step::FirstPlanting, |view| view.farms[BO].trading_area[Red] = 1)
            .ends_with("trading area must be empty")
    );
    assert!(
        fault(Step::FirstPlanting, |view| view.face_up[1] = Some(Red)).contains("face-up cards")
    );
    assert!(fault(Step::FirstPlanting, |view| view.invited.insert(BO)).contains("invitations"));
    assert!(fault(Step::Trading, |view| view.invited.insert(ANN)).ends_with("among the invited"));
    assert!(
        fault(Step::Trading, |view| view.face_up[0] = Some(Red))
            .ends_with("face up or in a trading area")
    );
    assert!(
        fault(Step::FirstPlanting, |view| view.farms[BO].offers_this_turn = 1)
            .ends_with("in this turn")
    );
    assert!(fault(Step::PlantingTrades, |_| ()).ends_with("needs a card to plant"));
    assert!(fault(Step::Over, |_| ()).ends_with("the draw pile must be empty"));
}

#[test]
fn a_third_field_is_possible_only_where_it_is_sold() {
    let refusal = |preset: Preset| {
        let game = preset.game(4).unwrap();
        let view = position(&game, |view| view.farms[BO].fields = [None; 3].into());
        Table::from_position(game, 1, &view).err()
    };
    assert_eq!(
        [Preset::Standard, Preset::Amigo].map(refusal),
        [None, Some(PositionError::Fields(BO))]
    );
}

#[test]
fn an_offer_from_a_hidden_hand_is_dealt_into_it_and_can_be_accepted() {
    let mut game = Scenario::trading(["red soy blue", "", ""]);
    let mut view = game.play(ANN, "give soy@2 to 2").0.view(BO);
    let mut imagined = Scenario(Table::from_position(game.0.game().clone(), 1, &view).unwrap());
    let after = imagined.play(BO, "accept").view();
    assert_eq!(
        (after.farms[BO].trading_area, after.farms[ANN].hand.len(), after.face_up),
        (beans("soy"), 2, view.face_up)
    );
    view.farms[CY].fields = [crop(11, Soy), None].into();
    let error = Table::from_position(game.0.game().clone(), 1, &view).unwrap_err();
    assert_eq!(error, PositionError::TooMany { bean: Soy, found: 13, deck: 12 });
}

#[test]
fn the_rest_of_the_cards_lie_in_the_draw_pile() {
    let game = Preset::Standard.game(3).unwrap();
    let mut view = View::new(&game);
    view.farms[BO].treasury = [Red, Red].into();
    for _ in 0..2 {
        view.place_the_rest(&game);
        assert_eq!(view.farms[ANN].hand, Pile::Hidden(1));
        assert_eq!(view.draw_pile, Pile::Hidden(101));
    }
    assert!(Table::from_position(game, 1, &view).is_ok());
}

#[test]
fn beside_a_shown_draw_pile_the_rest_are_discards() {
    let game = Preset::Standard.game(3).unwrap();
    let mut view = View::new(&game);
    view.draw_pile = [Blue; 20].into();
    view.place_the_rest(&game);
    assert_eq!(view.top_discard, Some(Chili));
    assert_eq!(view.buried_discards, Pile::Hidden(82));
    assert!(Table::from_position(game, 1, &view).is_ok());
}

#[test]
fn placing_the_rest_does_not_hide_that_there_are_too_many_cards() {
    let game = Preset::Standard.game(3).unwrap();
    let view = position(&game, |view| view.farms[BO].hand = Pile::Hidden(200));
    let error = Table::from_position(game, 1, &view).unwrap_err();
    assert_eq!(error, PositionError::CardCount { found: 202, deck: 104 });
}
