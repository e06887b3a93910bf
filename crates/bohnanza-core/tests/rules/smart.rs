use bohnanza_core::{
    players::{PlayError, from_fn},
    simulation::Results,
    *,
};

use crate::scenario::*;

const TRADER: Smart = Smart { trades: true };
const LONER: Smart = Smart { trades: false };

type Bot = Box<dyn Player<BohnanzaGame>>;

/// The share of four-seat games that the first `team` players win, with the seats rotating.
fn win_share(games: u64, team: usize, player: impl Fn(usize) -> Bot) -> f64 {
    let stats =
        Simulation::new(&Preset::Standard.game(4).unwrap(), 1, player).run(0..games).unwrap();
    stats.players[..team].iter().map(Results::wins).sum::<f64>() / games as f64
}

fn assert_strong(games: u64) {
    let against_random =
        win_share(games, 1, |number| if number == 0 { Box::new(TRADER) } else { Box::new(Random) });
    let against_loners =
        win_share(games, 2, |number| Box::new(if number < 2 { TRADER } else { LONER }));
    println!("against random players {against_random}, against loners {against_loners}");
    assert!(against_random >= 0.99 && against_loners >= 0.9);
}

#[test]
fn it_beats_random_players_and_trading_beats_not_trading() {
    assert_strong(40);
}

#[test]
#[ignore = "slow: run with --release"]
fn it_does_so_over_2000_games() {
    assert_strong(2000);
}

#[test]
fn without_trading_it_still_farms_better_than_the_fallbacks() {
    let share = win_share(100, 1, |number| {
        if number == 0 { Box::new(LONER) } else { Box::new(from_fn(|turn| turn.fallback())) }
    });
    assert!(share > 0.5, "{share}");
}

#[test]
fn it_makes_at_most_three_offers_a_turn() {
    for game in all_games().filter(|game| game.rules().variant == Variant::Trading) {
        let mut table = Table::new(game.clone(), 3);
        let mut most = 0;
        while table.play(&mut vec![TRADER; game.seats().into()], 1) == Err(PlayError::StepLimit(1))
        {
            most = table
                .view(ANN)
                .farms
                .values()
                .iter()
                .fold(most, |most, farm| most.max(farm.offers_this_turn));
        }
        assert!(matches!(table.status(), Status::Over(_)) && most == 3);
    }
}

#[test]
fn it_takes_a_card_that_helps_and_declines_one_that_ruins_a_field() {
    let answer = |gift| {
        let mut game = Scenario::new(|view| {
            view.step = Step::Trading;
            view.farms[ANN].hand = pile("red blue");
            view.face_up = [Some(Bean::Soy); 2].into();
            view.farms[BO].fields = [crop(1, Bean::Red), crop(5, Bean::Chili)].into();
        });
        let advice = game.play(ANN, gift).0.ask(BO, &mut Smart::default());
        matches!(advice, Some(Action::Accept { .. }))
    };
    assert_eq!(["give red to 2", "give blue to 2"].map(answer), [true, false]);
}

#[test]
fn it_harvests_with_its_hand_order_in_mind() {
    let harvested = |hand| {
        let game = Scenario::of(Preset::Amigo.game(4).unwrap(), |view| {
            view.farms[ANN].hand = pile(hand);
            view.farms[ANN].fields = [crop(3, Bean::Stink), crop(3, Bean::Green)].into();
        });
        game.0.ask(ANN, &mut Smart::default()).unwrap().to_string()
    };
    assert_eq!(["blue green green", "blue stink stink"].map(harvested), ["harvest 1", "harvest 2"]);
}

#[test]
fn search_that_it_guides_tries_bundles_and_keeps_to_three_offers_a_turn() {
    let game = Preset::Standard.game(4).unwrap();
    let mut search = game.search_bot();
    search.iterations = 30;
    let mut table = Table::new(game.clone(), 1);
    let mut unlisted_offers = 0;
    while let Status::Waiting(seat) = table.status()
        && table.view(seat).turns < 8
    {
        let view = table.view(seat);
        let rng = &mut SeededRng::new(table.entry_count() as u64);
        let mut thinking = search.think(&game, &view, table.events(seat, 0), seat, rng).unwrap();
        thinking.run(search.iterations);
        let listed = table.actions(seat);
        unlisted_offers +=
            thinking.values().iter().filter(|tried| !listed.contains(&tried.action)).count();
        table.apply(seat, thinking.best_action().unwrap()).unwrap();
        assert!(table.view(seat).farms[seat].offers_this_turn <= 3);
    }
    assert!(unlisted_offers > 0);
}
