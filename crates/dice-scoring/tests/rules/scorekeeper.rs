use dice_scoring::{
    Action, ActionError as Rule, DiceGame, Face, Points, Preset, Preset::*, Rules, Scorekeeper,
    ScorekeeperError as Refusal, Seat, TooManyDice,
};

use crate::dice;

/// Starts a turn and plays it: `222; c2 21` is a throw and a challenge, and `k1` an exact keep.
fn play<'a>(player: &'a mut Scorekeeper, turn: &str) -> &'a mut Scorekeeper {
    player.start_turn().unwrap();
    for step in turn.split("; ").filter(|step| !step.is_empty()) {
        call(player, step).unwrap();
    }
    player
}

fn call(player: &mut Scorekeeper, step: &str) -> Result<(), Refusal> {
    match step.split_at(1) {
        ("c", rest) => {
            player.challenge_throw(rest[..1].parse().unwrap(), dice(&rest[1..])).map(drop)
        }
        ("k", rest) => player.keep_dice(dice(rest)).map(drop),
        _ if step.parse() == Ok(Action::Bank) => player.stop_turn().map(drop),
        _ => player.throw_dice(dice(step)).map(drop),
    }
}

fn book<const N: usize>(player: &mut Scorekeeper, turns: [&str; N]) -> [Points; N] {
    turns.map(|turn| play(player, turn).stop_turn().unwrap())
}

fn new(preset: Preset, seats: u8) -> Scorekeeper {
    Scorekeeper::new(preset.game(seats).unwrap())
}

#[track_caller]
fn assert_refused(preset: Preset, turn: &str, step: &str, expected: impl Into<Refusal>) {
    let mut player = new(preset, 1);
    let before = play(&mut player, turn).clone();
    assert_eq!(call(&mut player, step), Err(expected.into()));
    assert_eq!(player, before);
}

#[test]
fn a_bust_ends_the_turn_with_0() {
    assert_eq!(book(&mut new(Challenge, 1), ["1; 1; 2"]), [0]);
}

#[test]
fn a_challenge_is_cancelled_by_not_throwing_it() {
    assert_eq!(book(&mut new(Challenge, 1), ["222333"]), [500]);
}

#[test]
fn groups_never_span_two_throws() {
    assert_eq!(book(&mut new(Challenge, 1), ["11; 1", "222; 2"]), [300, 0]);
}

#[test]
fn a_lost_challenge_costs_500_even_if_the_new_dice_would_score() {
    let mut player = Scorekeeper::default();
    assert_eq!(play(&mut player, "555; c5 1111").turn_score(), -500);
    assert_eq!((player.stop_turn(), player.total_score()), (Ok(-500), -500));
}

#[test]
fn a_won_challenge_scores_four_of_a_kind_and_whatever_else_scores() {
    assert_eq!(
        book(&mut new(Challenge, 1), ["222; c2 21", "222; c2 2222", "222; c2 21; 5"]),
        [2100, 2200, 2150]
    );
}

#[test]
fn a_challenge_gives_up_what_the_other_dice_scored() {
    assert_eq!(book(&mut new(Challenge, 1), ["22215; c2 2346"]), [2000]);
}

#[test]
fn the_only_keep_of_a_won_challenge_is_its_best() {
    assert_refused(Challenge, "222; c2 21", "k2222", Rule::OnlyKeep(dice("12222")));
    assert_eq!(play(&mut new(Challenge, 1), "222; c2 21; k12222").dice_in_hand(), 2);
}

#[test]
fn a_challenge_is_open_only_for_an_exact_triple_in_the_first_throw() {
    assert!(play(&mut new(Challenge, 1), "2223331").open_challenges().eq([Face::Two, Face::Three]));
    assert_refused(Challenge, "", "c2 2", Rule::NotThrown);
    assert_refused(Challenge, "2222", "c2 2", Rule::NoTriple(Face::Two));
    assert_refused(Challenge, "22233", "c3 3", Rule::NoTriple(Face::Three));
    assert_refused(Challenge, "1; 222", "c2 2", Rule::ChallengeClosed);
    assert_refused(Challenge, "222; c2 2333", "c3 3", Rule::ChallengeClosed);
    assert_refused(Farkle, "222", "c2 2", Rule::NoChallenge);
}

#[test]
fn all_dice_come_back_once_all_are_set_aside() {
    let mut player = new(Zilch, 1);
    play(&mut player, "223366");
    assert_eq!((player.turn_score(), player.dice_in_hand()), (1500, 6));
    call(&mut player, "1").unwrap();
    assert_eq!(
        (player.turn_score(), player.dice_in_hand(), player.last_throw()),
        (1600, 5, Some(dice("1")))
    );
}

#[test]
fn an_exact_keep_replaces_the_best_one() {
    let mut player = new(Basic, 1);
    play(&mut player, "115234; k1");
    assert_eq!((player.turn_score(), player.dice_in_hand()), (100, 5));
    assert_refused(Basic, "115234", "k12", Rule::NotAKeep(dice("12")));
    assert_refused(
        Basic,
        "115234",
        "k55",
        Rule::NotInThrow { dice: dice("55"), throw: dice("112345") },
    );
    assert_refused(Basic, "115234", "k", Rule::NoDice);
}

#[test]
fn more_dice_than_are_in_hand_or_none_are_refused() {
    assert_refused(Basic, "", "1111111", TooManyDice { found: 7, max: 6 });
    assert_refused(Challenge, "111", "55555", TooManyDice { found: 5, max: 4 });
    assert_refused(Challenge, "111", "c1 11111", TooManyDice { found: 5, max: 4 });
    assert_refused(Challenge, "", " ", Rule::NoDice);
    assert_refused(Challenge, "111", "c1", Rule::NoDice);
}

#[test]
fn calls_out_of_order_are_refused() {
    assert_refused(Challenge, "", "bank", Rule::NotThrown);
    assert_refused(Challenge, "1; bank", "bank", Refusal::NoTurn);
    assert_refused(Challenge, "1; bank", "1", Refusal::NoTurn);
    assert_refused(Challenge, "2", "1", Refusal::TurnLost);
    assert_refused(Challenge, "222; c2 1", "1", Refusal::TurnLost);
    assert_eq!(Scorekeeper::default().throw_dice(dice("1")), Err(Refusal::NoTurn));
    for turn in ["", "1", "2"] {
        assert_eq!(play(&mut new(Basic, 2), turn).start_turn(), Err(Refusal::TurnOpen));
    }
}

#[test]
fn the_entry_holds_until_a_seat_has_banked() {
    let below = Rule::BelowMinimum { points: 450, needed: 500 };
    assert_refused(Farkle, "4445", "bank", below);
    let mut players = new(Farkle, 2);
    assert_eq!(book(&mut players, ["555", "2", "5"]), [500, 0, 50]);
    assert_eq!(play(&mut players, "4445").stop_turn(), Err(below.into()));
}

#[test]
fn a_lost_challenge_is_no_entry() {
    let mut player =
        Scorekeeper::new(DiceGame::new(Rules { entry: 500, ..Rules::default() }, 1).unwrap());
    book(&mut player, ["222; c2 3"]);
    assert!(play(&mut player, "1").stop_turn().is_err());
}

#[test]
fn the_minimum_bank_holds_even_to_win() {
    let mut player = new(Zilch, 1);
    assert_eq!(book(&mut player, ["111111; 223366; 444"]), [9900]);
    let below = Rule::BelowMinimum { points: 250, needed: 300 };
    assert_eq!(play(&mut player, "115").stop_turn(), Err(below.into()));
}

#[test]
fn a_third_bust_in_a_row_costs_500_and_resets_the_count() {
    let turns = ["2", "2", "2", "2", "2", "333", "2", "2", "2"];
    assert_eq!(book(&mut new(Zilch, 1), turns), [0, 0, -500, 0, 0, 300, 0, 0, -500]);
    assert_eq!(book(&mut new(Basic, 1), ["2"; 300]), [0; 300]);
}

#[test]
fn a_lost_challenge_is_no_bust_and_ends_a_streak() {
    let rules = Rules { bust_streak: 2, bust_streak_penalty: 70, ..Rules::default() };
    let mut player = Scorekeeper::new(DiceGame::new(rules, 1).unwrap());
    assert_eq!(book(&mut player, ["2", "222; c2 3", "2", "2"]), [0, -500, 0, -70]);
}

#[test]
fn banking_the_target_wins() {
    let mut players = new(Challenge, 2);
    book(&mut players, ["1111", "1"]);
    assert!(!play(&mut players, "1111111; 2222666; 111; 111; 1; 333").has_won());
    assert_eq!((players.stop_turn(), players.total_score()), (Ok(16_000), 26_000));
    assert!(players.has_won());
    assert_eq!(players.start_turn(), Err(Rule::GameOver.into()));
    players.start_game();
    assert_eq!(players, new(Challenge, 2));
}

#[test]
fn a_final_round_gives_each_other_seat_one_turn_and_the_highest_wins() {
    let at_target = "11155; 1; 111; 1; 6661";
    let above = "11155; 1; 111; 1; 6661; 5";
    let winner = |turns| {
        let mut players = new(Greed, 3);
        assert!(!players.is_target_reached());
        book(&mut players, ["2", at_target]);
        assert!(players.is_target_reached());
        assert_eq!((players.total_score(), players.winner()), (3000, None));
        book::<2>(&mut players, turns);
        assert_eq!(players.start_turn(), Err(Rule::GameOver.into()));
        players.winner().map(Seat::index)
    };
    assert_eq!(winner(["2", above]), Some(0));
    assert_eq!(winner([at_target, at_target]), Some(1), "of equal totals, the first to be reached");
    assert_eq!(winner([above, above]), Some(2));
}

#[test]
fn a_bust_can_be_called_without_naming_dice() {
    let mut player = Scorekeeper::default();
    assert_eq!(player.bust(), Err(Refusal::NoTurn));
    for turn in ["", "111"] {
        play(&mut player, turn).bust().unwrap();
        assert_eq!(player.stop_turn(), Ok(0));
    }
}
