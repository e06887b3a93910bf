use bohnanza_core::{Bean::*, seats::SeatSet, *};

use crate::scenario::*;

/// Ann is to plant her one Blue, with these cards left to draw.
fn with_pile(run_outs: u8, draw_pile: &str) -> Scenario {
    Scenario::new(|view| {
        view.run_outs = run_outs;
        view.draw_pile = pile(draw_pile);
        view.farms[BO].hand = pile("red red");
    })
}

#[test]
fn the_discards_are_shuffled_the_moment_the_last_card_is_drawn() {
    for left in ["soy", "soy soy"] {
        let view = with_pile(0, left).play(ANN, "plant").view();
        assert_eq!((view.run_outs, view.top_discard), (1, None));
        assert_eq!((view.face_up.iter().flatten().count(), view.draw_pile.len()), (2, 99));
    }
}

#[test]
fn one_card_left_at_the_last_reveal_is_traded_or_planted_and_then_the_game_ends() {
    let mut game = with_pile(2, "soy");
    assert_eq!(game.play(ANN, "plant").view().face_up, [Some(Soy), None].into());
    game.play(ANN, "give soy to 2")
        .play(BO, "accept")
        .play(ANN, "end")
        .awaits(BO)
        .play(BO, "plant");
    assert_eq!((game.outcome().turns, game.farm(ANN).hand.len()), (1, 0));
    game.refuses(BO, "buy", ActionError::GameOver);
}

#[test]
fn exactly_three_cards_left_at_the_last_draw_end_the_game() {
    let mut game = with_pile(2, "soy soy soy blue blue");
    game.play(ANN, "plant; end; plant; plant").outcome();
    assert_eq!((game.farm(ANN).hand, game.farm(BO).hand), (pile("soy soy soy"), pile("red red")));
    with_pile(2, "soy soy soy soy blue blue").play(ANN, "plant; end; plant; plant").awaits(BO);
}

#[test]
fn an_early_run_out_with_no_discards_is_the_last() {
    let mut game = Scenario::new(|view| {
        view.draw_pile = pile("blue blue");
        view.farms[CY].hand = Pile::Hidden(100);
        view.farms[BO].fields = [crop(1, Red), None].into();
    });
    game.play(ANN, "plant");
    assert_eq!(game.0.events(BO, 0).next_back(), Some(Event::RanOut { last: true }));
    game.play(BO, "harvest 1").play(ANN, "end; plant; plant").outcome();
}

fn finish(preset: Preset, edit: impl FnOnce(&mut View)) -> Outcome {
    let mut game = Scenario::of(preset.game(4).unwrap(), |view| {
        view.run_outs = 2;
        view.draw_pile = pile("soy soy");
        view.step = Step::PlantingTrades;
        view.farms[ANN].trading_area = beans("blue");
        edit(view);
    });
    game.play(ANN, "plant").outcome()
}

#[test]
fn all_fields_are_harvested_and_hands_are_worth_nothing() {
    let outcome = finish(Preset::Standard, |view| {
        view.farms[ANN].hand = pile("garden garden garden");
        view.farms[BO].fields = [crop(1, Soy), crop(3, Red), crop(2, Garden)].into();
        view.farms[CY].treasury = pile("blue blue blue");
    });
    assert_eq!((outcome.scores, outcome.winners), ([0, 4, 3, 0].into(), BO.into()));
}

#[test]
fn a_tie_goes_to_the_latest_seat() {
    let outcome = finish(Preset::Standard, |view| {
        [ANN, CY].into_iter().for_each(|seat| view.farms[seat].treasury = pile("red"))
    });
    assert_eq!(outcome.winners, CY.into());
}

#[test]
fn a_rio_grande_tie_goes_to_the_most_hand_cards_with_those_just_drawn() {
    let winners =
        |hand| finish(Preset::RioGrande, |view| view.farms[BO].hand = Pile::Hidden(hand)).winners;
    assert_eq!([2, 3, 4].map(winners), [ANN.into(), SeatSet::from_iter([ANN, BO]), BO.into()]);
}
