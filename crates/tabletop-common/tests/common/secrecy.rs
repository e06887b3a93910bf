//! The test kit against the declared secrets of a deduction game.

use tabletop_common::{
    prelude::*,
    testkit::{Budget, Guarantee, Violation, check, check_with, report_visibility},
};

use crate::{
    informants::{Informants, bot::Heuristic},
    leaky::Leaky,
};

#[test]
fn a_sound_game_passes_with_cards_that_are_shown_and_shuffled_away_in_one_action() {
    for seat_count in 2..=4 {
        assert_eq!(
            check_with(&Informants { seat_count }, Budget { games: 24, ..Budget::default() }),
            Ok(())
        );
    }
    assert_eq!(check(&Leaky::Sound), Ok(()));
}

#[test]
fn the_heuristic_beats_two_random_players() {
    let game = Informants { seat_count: 3 };
    let create_player = |index| -> Box<dyn Player<Informants>> {
        if index == 0 { Box::new(Heuristic) } else { Box::new(Random) }
    };
    let stats = Simulation::new(&game, 1, create_player).run(0..600).unwrap();
    assert!(stats.players[0].win_rate().low > 0.6, "{:?}", stats.players[0].win_rate());
}

#[test]
fn the_report_says_who_saw_each_zone_and_event() {
    let report = report_visibility(&Informants { seat_count: 2 }).unwrap();
    let expected = "\
Aside: nobody
Discards: everyone
Hand(Seat 1): Seat 1; sometimes Seat 1 and Seat 2
Hand(Seat 2): Seat 2; sometimes Seat 1 and Seat 2
Stock: nobody
event Compared: Seat 1 and Seat 2
event Drew: sometimes Seat 1 and Seat 2, at most 1 at a time
event Peeked: sometimes Seat 1 and Seat 2, at most 1 at a time
event Played: everyone
event Scored: everyone
event Showed: everyone
";
    assert_eq!(report.to_string(), expected);
    assert_eq!(report.get("Stock").unwrap().sometimes, Audience::NOBODY);
}

#[track_caller]
fn find_leak(game: Leaky) -> Violation {
    let violation = check(&game).unwrap_err();
    assert_eq!(violation.guarantee, Guarantee::Secret, "{violation}");
    violation
}

#[test]
fn a_failure_shows_only_the_first_difference_and_counts_seats_from_1() {
    let detail = find_leak(Leaky::FirstDealGoesToLastSeat).detail;
    assert!(
        detail.starts_with("`start` leaks a secret to Seat 3. Its events differ at item "),
        "{detail}"
    );
    assert!(detail.contains(" > Drew > card, `"), "{detail}");
    assert!(detail.len() < 400, "{detail}");
}

macro_rules! assert_leaks_are_caught {
    ($($name:ident: $leak:ident => $expected:literal,)+) => {$(
        #[test]
        fn $name() {
            let violation = find_leak(Leaky::$leak);
            assert!(violation.detail.contains($expected), "{violation}");
        }
    )+};
}

assert_leaks_are_caught! {
    a_set_aside_card_in_every_view_is_caught: ViewShowsAsideCard => "secret",
    a_neighbors_hand_in_a_view_is_caught: ViewShowsNeighborHand => "secret",
    hands_that_are_shown_from_the_second_round_are_caught: ViewShowsHandsFromSecondRound => "secret",
    the_top_of_the_stock_in_a_view_is_caught: ViewShowsTopOfStock => "secret",
    a_hand_that_only_spectators_see_is_caught: ViewShowsHandToSpectators => "a spectator",
    one_hidden_bit_in_a_view_is_caught: ViewShowsWhetherQueenIsAside => "> extra",
    a_hash_of_the_state_in_a_view_is_caught: ViewHasHashOfState => "> extra",
    a_view_field_with_the_last_events_is_caught: ViewHasLastEvents => "> last_events",
    a_secret_that_is_copied_into_public_state_is_caught: StateCopiesAsideCard => "Its next view differs",
    a_peek_that_goes_to_all_seats_is_caught: PeekGoesToAllSeats => "Peeked",
    a_draw_that_goes_to_everyone_is_caught: DrawGoesToEveryone => "Drew",
    a_comparison_that_goes_to_spectators_is_caught: ComparisonGoesToSpectators => "to a spectator",
    a_first_deal_that_goes_to_one_seat_is_caught: FirstDealGoesToLastSeat => "`start` leaks",
    a_later_deal_that_goes_to_everyone_is_caught: LaterDealGoesToEveryone => "Drew",
    one_bit_in_a_redacted_event_is_caught: RedactedDrawKeepsOneBit => "Its events differ",
    a_number_of_events_that_depends_on_a_secret_is_caught: EventCountDependsOnDraw => "nothing",
    a_draw_that_is_declared_public_is_caught: DrawIsDeclaredPublic => "the event `(Drew",
    a_peek_that_is_declared_public_is_caught: PeekIsDeclaredPublic => "the event `(Peeked",
    a_draw_that_is_declared_for_a_neighbor_is_caught: DrawIsDeclaredForNeighbor => "the event `(Drew",
    a_first_deal_that_is_declared_public_is_caught: FirstDealIsDeclaredPublic => "the event `(Drew",
    a_later_deal_that_is_declared_public_is_caught: LaterDealIsDeclaredPublic => "the event `(Drew",
    last_events_that_are_declared_public_are_caught: LastEventsAreDeclaredPublic => "the value `last events`",
    a_peek_that_the_zones_do_not_record_is_caught: PeekIsNotRecorded => "`Zones::reveal`",
    an_undeclared_showdown_is_told_what_to_add: ShowdownIsNotDeclared => "`Game::declare_audience`",
    an_event_that_is_hidden_from_its_audience_is_caught: PeekIsHiddenFromPeeker => "`redact` changes",
    actions_that_omit_wrong_guesses_are_caught: ActionsOmitWrongGuesses => "`actions`",
    an_order_of_actions_that_depends_on_the_stock_is_caught: ActionOrderDependsOnStock => "`actions`",
    an_error_that_names_a_hidden_card_is_caught: ErrorNamesAsideCard => "the result of",
    a_fallback_that_reads_hands_is_caught: FallbackReadsHands => "`fallback`",
    a_playout_action_that_reads_hands_is_caught: PlayoutReadsHands => "`playout_action`",
    a_determinize_that_ignores_peeks_is_caught: DeterminizeIgnoresPeeks => "do not keep",
    a_determinize_that_ignores_missed_guesses_is_caught: DeterminizeIgnoresMissedGuesses => "do not keep",
    a_determinize_that_never_shuffles_is_caught: DeterminizeNeverShuffles => "does not vary",
    a_determinize_that_fixes_one_zone_is_caught: DeterminizeAlwaysSetsLowestAside => "does not vary `Aside`",
    a_game_that_declares_no_secret_is_told_what_to_add: DeclaresNothing => "Add `Game::declare_secrets`",
}
