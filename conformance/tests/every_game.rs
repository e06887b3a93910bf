//! Long runs and allocation, for each game at each preset and seat count.

use std::hint::black_box;

use allocation_counter::measure;
use tabletop_common::{pick, prelude::*, up_to};

/// Plays games of mostly plausible moves, and checks every position on the way.
fn soak<G: Game<View: PartialEq>>(games: &[G], count: u64) {
    let mut listed = Vec::new();
    for (seed, game) in (0..count).zip(games.iter().cycle()) {
        let rng = &mut SeededRng::new(seed);
        let mut state = game.start(rng, &mut drop);
        let mut steps = 0;
        while let Status::Waiting(awaited) = game.status(&state) {
            listed.clear();
            let anyone = Seat::ALL[up_to(rng, u32::from(game.seats()) - 1) as usize];
            if up_to(rng, 7) == 0 {
                game.actions(&state, anyone, &mut listed);
            }
            let (seat, action) = match pick(rng, &listed) {
                Some(action) => (anyone, action.clone()),
                None => (awaited, game.playout_action(&state, awaited, rng).unwrap()),
            };
            game.apply(&mut state, seat, &action, rng, &mut drop).unwrap();
            // The check of a position holds the invariants: every card and piece, every total and step.
            let checked = game.determinize(&game.view(&state, Viewer::Referee), rng);
            assert_eq!(checked.err().map(|error| error.to_string()), None, "seed {seed}");
            steps += 1;
            assert!(steps < 100_000, "seed {seed} does not end");
        }
    }
}

fn assert_no_allocation<G: Game>(games: &[G]) {
    assert!(measure(|| drop(black_box(vec![1]))).count_total > 0, "the counter is not counting");
    for (seed, game) in (0..50).zip(games.iter().cycle()) {
        let rng = &mut SeededRng::new(seed);
        let allocations = measure(|| {
            let mut state = game.start(rng, &mut drop);
            while let Status::Waiting(seat) = game.status(&state) {
                let action = game.playout_action(&state, seat, rng).unwrap();
                let _ = game.apply(
                    &mut black_box(state.clone()),
                    seat.next(Seat::MAX_COUNT),
                    &action,
                    rng,
                    &mut drop,
                );
                game.apply(&mut state, seat, &action, rng, &mut |event| drop(black_box(event)))
                    .unwrap();
            }
        });
        assert_eq!(allocations.count_total, 0);
    }
}

macro_rules! every_game {
    ($($name:ident: $variants:expr, $build:expr;)+) => {$(
        mod $name {
            fn games() -> Vec<impl tabletop_common::Game<View: PartialEq>> {
                let all = $variants.into_iter().flat_map(|variant| (1..=8).map(move |seats| ($build)(variant, seats)));
                let games: Vec<_> = all.flatten().collect();
                assert!(!games.is_empty());
                games
            }

            #[test]
            fn playing_and_cloning_allocate_nothing() {
                super::assert_no_allocation(&games());
            }

            #[test]
            fn every_position_of_200_games_is_possible() {
                super::soak(&games(), 200);
            }

            #[test]
            #[ignore = "minutes: run with --profile checked"]
            fn every_position_of_a_million_games_is_possible() {
                super::soak(&games(), 1_000_000);
            }
        }
    )+};
}

every_game! {
    dice: dice_scoring::Preset::ALL, dice_scoring::Preset::game;
    bohnanza: bohnanza_core::Preset::ALL, bohnanza_core::Preset::game;
    jar: [1, 100, 1_000_000_000], |max: i32, seats| jar_guess::JarGame::new(jar_guess::Jar::new("beans", max)?, seats);
    pretty: [()], |(), seats| pretty_program::PrettyGame::new(Default::default(), seats);
}
