//! What the benchmarks share.

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, Throughput};
use playing_cards::{Card, Pack};
use serde::{Serialize, de::DeserializeOwned};
use tabletop_common::prelude::*;

/// Short runs, so that the whole suite takes minutes. Criterion's flags override them.
pub fn config() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .nresamples(5000)
}

/// `count` deals of `N` cards from this `pack`.
pub fn random_cards_of<const N: usize>(pack: Pack, count: usize) -> Vec<[Card; N]> {
    let rng = &mut SeededRng::new(1);
    let deal = |_| pack.deck().draw_shuffled(rng, N).unwrap().try_into().unwrap();
    (0..count).map(deal).collect()
}

/// `count` deals of `N` cards.
pub fn random_cards<const N: usize>(count: usize) -> Vec<[Card; N]> {
    random_cards_of(Pack::Standard, count)
}

/// Times `work` over all of `inputs`, and uses every result.
pub fn over<T>(
    c: &mut Criterion,
    group: &str,
    name: &str,
    inputs: &[T],
    mut work: impl FnMut(&T) -> u64,
) {
    let mut group = c.benchmark_group(group);
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(name, |b| {
        b.iter(|| {
            black_box(inputs).iter().fold(0, |sum: u64, input| sum.wrapping_add(work(input)))
        });
    });
}

/// Plays a game through `playout_action`, shows `visit` each state, and gives the number of actions.
pub fn playout<G: Game>(game: &G, seed: u64, mut visit: impl FnMut(&G::State, Seat)) -> u64 {
    let rng = &mut SeededRng::new(seed);
    let mut state = game.start(rng, &mut drop);
    let mut actions = 0;
    while let Status::Waiting(seat) = game.status(&state) {
        visit(&state, seat);
        let action = game.playout_action(&state, seat, rng).expect("the awaited seat can act");
        game.apply(&mut state, seat, &action, rng, &mut drop).expect("the action is legal");
        actions += 1;
    }
    actions
}

/// Times `game` through each interface. Throughput is in actions or positions.
pub fn interfaces<G, P>(c: &mut Criterion, name: &str, game: &G, smart: P)
where
    G: Game<View: Serialize + DeserializeOwned> + Clone + Serialize + DeserializeOwned,
    P: Player<G> + Clone,
{
    const GAMES: u64 = 40;
    // Enough that the branch predictor cannot learn them.
    const PLAYOUTS: u64 = 2000;
    const POSITIONS: usize = 10_000;
    let mut positions = Vec::new();
    let mut keep = |state: &G::State, seat| {
        if positions.len() < POSITIONS {
            positions.push((state.clone(), seat));
        }
    };
    let actions: u64 = (0..PLAYOUTS).map(|seed| playout(game, seed, &mut keep)).sum();
    let mut listed = Vec::new();
    let rng = &mut SeededRng::new(0);
    over(c, name, "list actions", &positions, |(state, seat)| {
        listed.clear();
        game.actions(state, *seat, &mut listed);
        black_box(&listed).len() as u64
    });
    over(c, name, "view", &positions, |(state, seat)| {
        black_box(game.view(state, (*seat).into()));
        1
    });
    let views: Vec<_> =
        positions.iter().map(|(state, seat)| game.view(state, (*seat).into())).collect();
    over(c, name, "view to JSON", &views, |view| {
        serde_json::to_vec(view).expect("views serialize").len() as u64
    });
    over(c, name, "determinize", &views, |view| {
        black_box(game.determinize(view, rng)).is_ok().into()
    });

    let at_table = |seed| {
        let mut table = Table::new(game.clone(), seed);
        table.play(&mut vec![smart.clone(); game.seats().into()], u32::MAX).expect("the game ends");
        table
    };
    let tables: Vec<_> = (0..GAMES).map(at_table).collect();
    let save = |table: &Table<G>| serde_json::to_vec(&table.record()).expect("records serialize");
    let load = |save: &Vec<u8>| {
        Table::<G>::replay(serde_json::from_slice(save).expect("saves parse")).is_ok()
    };
    let saves: Vec<_> = tables.iter().map(save).collect();

    let mut group = c.benchmark_group(name);
    group.throughput(Throughput::Elements(actions));
    group.bench_function("playouts", |b| {
        b.iter(|| (0..PLAYOUTS).map(|seed| playout(game, seed, |_, _| ())).sum::<u64>())
    });
    group.throughput(Throughput::Elements(
        tables.iter().map(|table| table.entry_count() as u64).sum(),
    ));
    group.bench_function("smart games at a table", |b| {
        b.iter(|| (0..GAMES).map(|seed| at_table(seed).entry_count()).sum::<usize>())
    });
    group.bench_function("save", |b| {
        b.iter(|| tables.iter().map(|table| save(table).len()).sum::<usize>())
    });
    group.bench_function("load", |b| b.iter(|| assert!(saves.iter().all(load))));
}
