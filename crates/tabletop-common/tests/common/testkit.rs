use tabletop_common::testkit::{Budget, Guarantee, Violation, check, check_with};

use crate::{
    deals::{Audience, Deals, Leak},
    hunt::Hunt,
};

fn violation(game: Hunt) -> Violation {
    check_with(&game, Budget { games: 200, steps: 50, step_limit: 1000 }).unwrap_err()
}

#[test]
fn a_sound_game_passes() {
    assert_eq!(check(&Hunt::Sound), Ok(()));
    assert_eq!(check_with(&Hunt::Sound, Budget { games: 200, ..Budget::default() }), Ok(()));
}

macro_rules! caught {
    ($($name:ident: $flaw:ident breaks $guarantee:ident,)+) => {$(
        #[test]
        fn $name() {
            let found = violation(Hunt::$flaw);
            assert_eq!(found.guarantee, Guarantee::$guarantee, "{found}");
        }
    )+};
}

caught! {
    a_leak_in_a_view_is_caught: LeaksInView breaks Secret,
    a_leak_in_the_listed_actions_is_caught: LeaksInActions breaks Secret,
    a_leak_in_an_error_is_caught: LeaksInError breaks Secret,
    a_leak_in_an_event_is_caught: LeaksInEvent breaks Secret,
    a_change_on_refusal_is_caught: MutatesOnError breaks Atomic,
    a_draw_on_refusal_is_caught: DrawsOnError breaks Atomic,
    a_stuck_seat_is_caught: GetsStuck breaks Live,
    an_endless_game_is_caught: NeverEnds breaks Live,
    a_move_out_of_turn_is_caught: LetsAnyoneAct breaks Live,
    a_lossy_rebuild_is_caught: ForgetsTurns breaks Resumable,
    chance_from_elsewhere_is_caught: UsesACounter breaks Repeatable,
    a_panic_on_damaged_input_is_caught: TrustsViews breaks Total,
    an_action_that_misprints_is_caught: MisprintsActions breaks RoundTrips,
}

#[test]
fn a_failure_is_shrunk_to_the_fewest_steps() {
    assert_eq!(violation(Hunt::GetsStuck).steps, 4);
}

#[test]
fn a_card_game_that_keeps_its_secrets_passes() {
    for reshuffles in [false, true] {
        let budget = Budget { games: 100, ..Budget::default() };
        assert_eq!(check_with(&Deals { leak: Leak::None, reshuffles }, budget), Ok(()));
    }
}

#[track_caller]
fn assert_caught(leak: fn(Audience) -> Leak, reshuffles: bool, detail: &str) {
    for audience in Audience::ALL {
        let found = check(&Deals { leak: leak(audience), reshuffles });
        let found = found.expect_err(&format!("the leak to {audience:?} is not caught"));
        assert_eq!(found.guarantee, Guarantee::Secret, "{found}");
        assert!(found.detail.contains(detail), "{found}");
    }
}

#[test]
fn a_leak_in_the_events_of_start_is_caught() {
    assert_caught(Leak::FirstDeal, false, "`start` leaks");
}

#[test]
fn a_leak_of_cards_that_an_action_shuffles_and_deals_is_caught() {
    assert_caught(Leak::SecondDeal, true, "\"lay\" by Seat 3 leaks");
}

#[test]
fn a_leak_of_cards_that_an_action_deals_from_the_stock_is_caught() {
    assert_caught(Leak::SecondDeal, false, "\"lay\" by Seat 3 leaks");
}

#[test]
fn a_view_that_shows_every_hand_is_caught_although_the_stock_is_hidden() {
    assert_caught(Leak::Hands, false, "> hands");
}

#[test]
fn a_view_that_shows_what_is_hidden_from_all_is_caught() {
    let found = violation(Hunt::HidesNothing);
    assert!(found.detail.contains("must not return `Secrets::Hidden`"), "{found}");
}

#[test]
fn a_declaration_that_is_missing_or_that_resamples_the_wrong_values_is_caught() {
    for (game, expected) in [
        (Hunt::DeclaresNothing, "Add `Game::declare_secrets`"),
        (Hunt::ResamplesNothing, "`die of Seat 1` is declared secret, but no resampler changes it"),
        (Hunt::ResamplesOwnDie, "the resampler in `declare_secrets` changes what Seat"),
    ] {
        let found = violation(game);
        assert!(found.detail.contains(expected), "{found}");
    }
}

#[test]
fn a_leak_of_a_secret_choice_is_caught() {
    assert_eq!(check(&Hunt::SetsDice { leaks: false }), Ok(()));
    let found = check(&Hunt::SetsDice { leaks: true }).unwrap_err();
    assert!(found.guarantee == Guarantee::Secret && found.detail.contains("\"set "), "{found}");
}
