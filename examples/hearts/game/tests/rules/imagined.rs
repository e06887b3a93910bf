//! The deals that a seat imagines agree with all that it has seen.

use std::assert_matches;

use hearts_game::*;
use playing_cards::CardSet;
use tabletop_common::prelude::*;

use crate::scenario::*;

fn imagine(game: &Hearts, view: &View, rng: &mut SeededRng) -> BySeat<CardSet> {
    let state = game.determinize(view, rng).unwrap();
    let hands = game.view(&state, Viewer::Referee).hands;
    BySeat::from_fn(4, |seat| hands[seat].unwrap())
}

/// The rules are the oracle: with the played cards back in the hands, every play must be legal again.
#[test]
fn every_play_so_far_would_have_been_legal_in_an_imagined_deal() {
    let game = game(Preset::Standard);
    let mut rng = SeededRng::new(1);
    for seed in 0..40 {
        let mut table = Table::new(game, seed);
        while table.view(ANN).deals_played == 0 {
            let view = table.view(ANN);
            if let Some(first) = view.plays.first() {
                let mut hands = imagine(&game, &view, &mut rng);
                for play in &view.plays {
                    hands[play.seat].insert(play.card);
                }
                let start = View {
                    step: Step::Playing(first.seat),
                    hands: BySeat::from_fn(4, |seat| Some(hands[seat])),
                    ..position(MIXED, [0; 4])
                };
                let mut again = Table::from_position(game, 1, &start).unwrap();
                for play in &view.plays {
                    assert_eq!(again.apply(play.seat, Action::Play(play.card)), Ok(()));
                }
            }
            play_at_random(&mut table);
        }
    }
}

#[test]
fn a_seat_that_played_a_heart_to_the_first_trick_is_imagined_with_only_penalty_cards() {
    let mut table = dealt(ONE_SUIT_EACH);
    play(&mut table, "2c 2d 2h");
    let penalties = cards(ONE_SUIT_EACH[2]) | cards("Qs");
    let mut rng = SeededRng::new(1);
    for viewer in [Viewer::Seat(ANN), Viewer::Spectator] {
        for _ in 0..100 {
            let hand = imagine(table.game(), &table.view(viewer), &mut rng)[CY];
            assert!(hand.is_subset(penalties), "{hand}");
        }
    }
}

#[test]
fn a_card_that_was_passed_stays_with_its_receiver_until_it_is_played() {
    let mut table = Table::new(game(Preset::Standard), 1);
    let [for_bo, ..] = [ANN, BO, CY, DI].map(|seat| pass(&mut table, seat));
    let mut rng = SeededRng::new(1);
    while table.view(ANN).deals_played == 0 {
        let imagined = imagine(table.game(), &table.view(ANN), &mut rng);
        assert_eq!(imagined[BO] & for_bo, hand(&table, BO) & for_bo);
        play_at_random(&mut table);
    }
}

#[test]
fn a_position_that_no_game_can_reach_is_refused_by_its_cause() {
    let refused = |edit: fn(&mut View)| {
        let mut view = position(MIXED, [0; 4]);
        edit(&mut view);
        Table::from_position(game(Preset::Standard), 1, &view).unwrap_err()
    };
    assert_eq!(refused(|view| view.totals = [0; 3].into()), PositionError::Seats);
    assert_eq!(refused(|view| view.totals[BO] = 100), PositionError::Totals);
    assert_eq!(refused(|view| view.deals_played = 0), PositionError::Passes);
    assert_eq!(refused(|view| view.hands[BO] = Some(cards("6c"))), PositionError::HandSize(BO));
    assert_matches!(refused(|view| view.hands[BO] = view.hands[CY]), PositionError::Deal(_));
    let ace_first =
        |view: &mut View| view.plays.push(Play { seat: DI, card: "Ad".parse().unwrap() });
    assert_eq!(refused(ace_first), PositionError::Plays);
}
