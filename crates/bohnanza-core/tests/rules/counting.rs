//! Imagined games agree with what a seat has seen. The oracle here reads only that seat's events.

use bohnanza_core::*;

use crate::scenario::*;

/// What a seat can tell from its events alone.
#[derive(Default)]
struct Counter {
    /// Harvested since the last shuffle, and not kept as coins.
    discards: Beans,
    /// By seat, oldest first.
    coins: [Vec<Bean>; 8],
    /// After a reshuffle, the most of each bean that the draw pile can hold.
    draw_pile: Option<Beans>,
}

impl Counter {
    fn note(&mut self, event: Event) {
        match event {
            Event::Harvested { seat, crop, coins, .. } => {
                self.coins[seat.index()].extend(Beans::of(coins, crop.bean).cards());
                self.discards[crop.bean] += crop.cards - coins;
            }
            Event::BoughtField { seat, price, .. } => {
                for _ in 0..price {
                    self.discards.extend(self.coins[seat.index()].pop());
                }
            }
            Event::RanOut { last: false } => {
                self.draw_pile = Some(std::mem::take(&mut self.discards));
            }
            Event::Revealed { bean, .. } | Event::Drew { bean: Some(bean), .. } => {
                if let Some(pile) = &mut self.draw_pile {
                    pile[bean] -= 1;
                }
            }
            _ => {}
        }
    }
}

fn imagine(game: &BohnanzaGame, view: &View, rng: &mut SeededRng) -> View {
    game.view(&game.determinize(view, rng).unwrap(), Viewer::Referee)
}

fn count(pile: &Pile) -> Beans {
    pile.cards().unwrap().iter().copied().collect()
}

#[test]
fn imagined_coins_discards_and_draw_piles_agree_with_the_events() {
    let rng = &mut SeededRng::new(1);
    let mut checked_after_reshuffle = 0;
    for (seed, game) in
        (0..).zip(all_games().filter(|game| game.rules().variant == Variant::Trading))
    {
        let mut table = Table::new(game.clone(), seed);
        let mut counter = Counter::default();
        let mut next_event = 0;
        while let Status::Waiting(seat) = table.status() {
            table.events(BO, next_event).for_each(|event| counter.note(event));
            next_event = table.event_count();
            let imagined = imagine(&game, &table.view(BO), rng);
            for (seat, farm) in imagined.farms.iter() {
                assert_eq!(farm.treasury.cards().unwrap(), counter.coins[seat.index()]);
            }
            let mut discards = count(&imagined.buried_discards);
            discards.extend(imagined.top_discard);
            assert_eq!(discards, counter.discards);
            if let Some(most) = counter.draw_pile {
                let pile = count(&imagined.draw_pile);
                assert!(pile.iter().all(|(bean, cards)| cards <= most[bean]), "{pile} of {most}");
                checked_after_reshuffle += 1;
            }
            table.apply(seat, table.ask(seat, &mut Smart::default()).unwrap()).unwrap();
        }
    }
    assert!(checked_after_reshuffle > 1000);
}

#[test]
fn the_clues_never_rule_out_the_truth() {
    for (seed, game) in (0..).zip(all_games()) {
        let mut table = Table::new(game.clone(), seed);
        while let Status::Waiting(seat) = table.status() {
            let truth = table.view(Viewer::Referee);
            let mut from_this_pile = count(&truth.draw_pile);
            for farm in truth.farms.values() {
                let held = count(&farm.hand);
                assert!(farm.clues.offered.iter().all(|(bean, cards)| cards <= held[bean]));
                let recent = &farm.hand.cards().unwrap()[farm.clues.old_cards.into()..];
                let recent: Beans = recent.iter().copied().collect();
                assert!(recent.iter().all(|(bean, cards)| cards <= farm.clues.drawn[bean]));
                from_this_pile.extend(farm.clues.drawn.cards());
            }
            from_this_pile.extend(truth.accounted_for.cards());
            assert_eq!(from_this_pile, game.deck());
            table.apply(seat, table.ask(seat, &mut Smart::default()).unwrap()).unwrap();
        }
    }
}

#[test]
fn right_after_a_reshuffle_the_draw_pile_is_known_but_for_its_order() {
    let game = Preset::Standard.game(4).unwrap();
    let mut table = Table::new(game.clone(), 3);
    while table.view(ANN).run_outs == 0 {
        let _ = table.play(&mut [RuleOfThumb; 4], 1);
    }
    let truth = table.view(Viewer::Referee);
    let drawer = truth.farms.iter().find(|(_, farm)| !farm.clues.drawn.is_empty());
    let viewer = drawer.map_or(ANN, |(seat, _)| seat);
    let imagined = imagine(&game, &table.view(viewer), &mut SeededRng::new(1));
    assert_eq!(count(&imagined.draw_pile), count(&truth.draw_pile));
    assert_ne!(imagined.draw_pile, truth.draw_pile);
}

#[test]
fn a_bean_that_was_offered_stays_in_the_hand_after_the_offer_has_gone() {
    let mut game = Scenario::trading(["blue", "chili garden red", ""]);
    game.play(BO, "give garden").play(ANN, "no");
    let rng = &mut SeededRng::new(1);
    let mut places = [false; 3];
    for _ in 0..50 {
        let hand = imagine(game.0.game(), &game.0.view(CY), rng).farms[BO].hand.clone();
        places[hand.cards().unwrap().iter().position(|&bean| bean == Bean::Garden).unwrap()] = true;
    }
    assert_eq!(places, [true; 3], "its place is still a secret");
}

#[test]
fn the_unseen_cards_are_the_draw_pile_and_the_other_hands() {
    let mut table = Table::new(Preset::Standard.game(3).unwrap(), 1);
    let _ = table.play(&mut [Smart::default(); 3], 150);
    let truth = table.view(Viewer::Referee);
    let hidden = [&truth.draw_pile, &truth.farms[BO].hand, &truth.farms[CY].hand];
    let hidden: Beans = hidden.iter().flat_map(|pile| count(pile).cards()).collect();
    assert_eq!(table.view(ANN).unseen(table.game()), hidden);
}
