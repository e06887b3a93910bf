use bohnanza_core::{players::from_fn, seats::BySeat, *};
use proptest::{prelude::any, prop_assert, prop_assert_eq, proptest, sample::select};
use tabletop_common::{pick, testkit, up_to};

use crate::scenario::*;

#[test]
fn every_preset_keeps_the_guarantees_at_every_seat_count() {
    for game in all_games() {
        let budget = testkit::Budget { games: 2, steps: 900, ..Default::default() };
        assert_eq!(testkit::check_with(&game, budget), Ok(()), "{game:?}");
    }
}

#[test]
fn odd_rules_keep_the_guarantees() {
    let usual = Preset::Standard.rules(3).unwrap();
    let tiny = usual
        .beans
        .clone()
        .into_iter()
        .map(|(bean, rule)| (bean, BeanRule { count: 2, ..rule }))
        .collect();
    for (seats, rules) in [
        (
            2,
            Rules {
                fields: 1,
                third_field_price: 0,
                draw: 0,
                starting_hands: vec![0],
                ..usual.clone()
            },
        ),
        (8, Rules { draw: 255, offer_limit: 0, ..usual.clone() }),
        (4, Rules { beans: tiny, third_field_price: 1, offer_limit: 1, run_outs: 255, ..usual }),
    ] {
        assert_eq!(testkit::check(&BohnanzaGame::new(rules, seats).unwrap()), Ok(()));
    }
}

fn all_cards(view: &View) -> Beans {
    let mut all: Beans = view.face_up.into_iter().chain([view.top_discard]).flatten().collect();
    all.extend(view.market.cards().chain(view.out_of_game.cards()));
    let mut piles = vec![&view.draw_pile, &view.buried_discards];
    for farm in view.farms.values() {
        piles.extend([&farm.hand, &farm.treasury]);
        all.extend(
            farm.fields.iter().flatten().flat_map(|crop| vec![crop.bean; crop.cards.into()]),
        );
        all.extend(farm.trading_area.cards());
    }
    all.extend(piles.into_iter().flat_map(|pile| pile.cards().unwrap()).copied());
    all
}

/// The hands, kept from the events alone: cards leave, and new ones join at the back.
fn follow(hands: &mut BySeat<Vec<Bean>>, event: Event, from_hand: bool) {
    match event {
        Event::Drew { seat, bean } => hands[seat].extend(bean),
        Event::Planted { seat, bean, .. } if from_hand => assert_eq!(hands[seat].remove(0), bean),
        Event::DiscardedFromHand { seat, bean, position } => {
            assert_eq!(hands[seat].remove(position.unwrap().into()), bean);
        }
        Event::Traded { offer, paid } => {
            for (seat, bundle) in [(offer.from, offer.give), (offer.to, paid)] {
                let mut positions = 0..;
                hands[seat]
                    .retain(|_| !bundle.positions.unwrap().contains(positions.next().unwrap()));
            }
        }
        _ => {}
    }
}

proptest! {
    #![proptest_config(testkit::config(24))]

    #[test]
    fn cards_are_conserved_and_hands_keep_their_order_while_seats_act_out_of_turn(
        game in select(Vec::from_iter(all_games())),
        seed in any::<u64>(),
    ) {
        let mut table = Table::new(game.clone(), seed);
        let rng = &mut SeededRng::new(!seed);
        let mut hands = BySeat::new(game.seats());
        table.events(Viewer::Referee, 0).for_each(|event| follow(&mut hands, event, true));
        while let Status::Waiting(awaited) = table.status() {
            prop_assert!(table.entry_count() < 50_000, "the game does not end");
            let seat = Seat::ALL[up_to(rng, u32::from(game.seats()) - 1) as usize];
            let (seat, action) = match pick(rng, &table.actions(seat)) {
                Some(action) if up_to(rng, 2) == 0 => (seat, action.clone()),
                _ => (awaited, table.ask(awaited, &mut Smart::default()).unwrap()),
            };
            let before = table.snapshot(Viewer::Spectator);
            table.apply(seat, action)?;
            let from_hand = matches!(before.view.step, Step::FirstPlanting | Step::SecondPlanting);
            table.events(Viewer::Referee, before.next_event).for_each(|event| follow(&mut hands, event, from_hand));
            let view = table.view(Viewer::Referee);
            prop_assert_eq!(all_cards(&view), game.deck());
            prop_assert!(hands.iter().all(|(seat, hand)| view.farms[seat].hand.cards() == Some(hand)));
        }
    }

    #[test]
    fn random_players_finish_every_game(game in select(Vec::from_iter(all_games())), seed in any::<u64>()) {
        let players = &mut vec![Random; game.seats().into()];
        prop_assert!(!Table::new(game, seed).play(players, 50_000)?.winners.is_empty());
    }

    #[test]
    fn any_words_are_refused_or_read_the_same_again(
        text in "(offer|ask|accept|plant|harvest) ((red|é|blu@[0-9]{1,3}|soy@up[0-9]|@é|[0-9]{1,3}|for|to) ){0,7}|.*",
    ) {
        if let Ok(action) = Action::read(&text, &Scenario::trading(["red", "red red", ""]).0.view(BO), BO) {
            prop_assert_eq!(action.to_string().parse(), Ok(action));
        }
    }
}

#[test]
fn hoarders_grow_hands_past_32_cards_and_still_finish() {
    let rules = Rules { draw: 4, run_outs: 3, ..Preset::RioGrande.rules(3).unwrap() };
    let mut table = Table::new(BohnanzaGame::new(rules, 3).unwrap(), 1);
    table.play(&mut [(); 3].map(|()| from_fn(|turn| turn.fallback())), 10_000).unwrap();
    assert!(table.view(ANN).farms[ANN].hand.len() > 32);
}
