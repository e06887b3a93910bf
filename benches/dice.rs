//! Scoring and throwing beside plain code, and whole games.

#[path = "../crates/dice-scoring/tests/rules/oracle.rs"]
mod oracle;
mod to_the_end;

use std::{array, ops::ControlFlow};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use dice_scoring::{
    Dice, DiceGame, DuelSolver, Face, Preset, Random, Rules, Search, Seat, SeededRng, Simulation,
    Throw, ThrowKind, TurnSolver, View,
};
use rand::RngExt;
use tabletop_benches::{interfaces, over};

/// Too many for the branch predictor to learn.
const THROWS: usize = 200_000;

/// `challenge`, scored as most programs would: count the faces, and match on each count.
fn plain_score(faces: &[Face]) -> u64 {
    let mut counts = [0; 6];
    faces.iter().for_each(|&face| counts[face as usize] += 1);
    let worth = |(face, count): (Face, u64)| {
        let (single, triple) = match face {
            Face::One => (100, 1000),
            Face::Five => (50, 500),
            _ => (0, 100 * u64::from(face.pips())),
        };
        match count {
            0..=2 => count * single,
            3 => triple,
            7 => 11 * triple,
            _ => 10 * triple + (count - 4) * single,
        }
    };
    Face::ALL.into_iter().zip(counts).map(worth).sum()
}

fn plain_throw(rng: &mut SeededRng) -> [Face; 7] {
    array::from_fn(|_| Face::ALL[rng.random_range(0..6_u32) as usize])
}

fn scoring(c: &mut Criterion) {
    let scoring = Preset::Challenge.scoring();
    let rng = &mut SeededRng::new(1);
    let score = |dice| scoring.score(dice).expect("seven dice fit") as u64;
    let dice_of = |faces: &[Face; 7]| Dice::new(faces).expect("seven dice fit");
    let faces: Vec<_> = (0..THROWS).map(|_| plain_throw(rng)).collect();
    let throws: Vec<_> = faces.iter().map(dice_of).collect();
    assert!(faces.iter().zip(&throws).all(|(faces, &dice)| plain_score(faces) == score(dice)));

    over(c, "score a throw", "ours from Dice", &throws, |&dice| score(dice));
    over(c, "score a throw", "ours from faces", &faces, |faces| score(dice_of(faces)));
    over(c, "score a throw", "plain", &faces, |faces| plain_score(faces));
    over(c, "throw and score", "ours", &[(); THROWS], |()| {
        score(Dice::throw(rng, 7).expect("seven dice fit"))
    });
    over(c, "throw and score", "plain", &[(); THROWS], |()| plain_score(&plain_throw(rng)));

    let texts: Vec<_> = throws.iter().map(Dice::to_string).collect();
    over(c, "dice", "parse", &texts, |text| {
        text.parse::<Dice>().map_or(0, |dice| dice.len().into())
    });
    c.bench_function("dice/build rules", |b| b.iter(|| Preset::Challenge.game(2)));
}

fn games(c: &mut Criterion) {
    for (preset, seats) in [(Preset::Challenge, 2), (Preset::Zilch, 8)] {
        let game = preset.game(seats).expect("the seats fit");
        interfaces(
            c,
            &format!("dice {preset} for {seats}"),
            &game,
            TurnSolver::new(&game).expect("a turn can bust"),
        );
    }
}

fn solvers(c: &mut Criterion) {
    let mut group = c.benchmark_group("solve");
    group.sample_size(10);
    for preset in [Preset::Basic, Preset::Challenge] {
        let game = preset.game(2).expect("the seats fit");
        group.bench_function(format!("a turn of {preset}"), |b| b.iter(|| TurnSolver::new(&game)));
    }
    // The plain iteration would take minutes for each sample of the whole game.
    let [short, whole] = [2000, 10_000].map(|target| {
        DiceGame::new(Rules { target, ..Preset::Basic.rules() }, 2).expect("the rules are playable")
    });
    let duel = |game| DuelSolver::new(game, |_| ControlFlow::Continue(()));
    let plain = oracle::Oracle::new(&short, 50);
    group.bench_function("basic to 2000/ours", |b| b.iter(|| duel(&short)));
    group.bench_function("basic to 2000/plain", |b| b.iter(|| plain.duel(0, 0)));
    group.bench_function("basic to 10000", |b| b.iter(|| duel(&whole)));
}

/// The work that `beside_open_spiel.py` times in OpenSpiel.
fn pig(c: &mut Criterion) {
    const COUNT: u32 = 1000;
    let game = Preset::Pig.game(2).expect("the seats fit");
    let rng = &mut SeededRng::new(1);
    let simulation = Simulation::new(&game, 1, |_| Random);
    let mut next = 0;
    let mut group = c.benchmark_group("pig");
    group.throughput(Throughput::Elements(COUNT.into()));
    group.bench_function("random games", |b| {
        b.iter(|| {
            next += u64::from(COUNT);
            simulation.run(next..next + u64::from(COUNT))
        })
    });

    // Before the first throw there is nothing to decide.
    let dice = Dice::new(&[Face::Four]).expect("one die fits");
    let throw = Some(Throw { dice, set_aside: 0, kind: ThrowKind::First });
    let view = View { throw, ..View::new(&game) };
    let game = to_the_end::ToTheEnd(game.clone());
    let search = Search { iterations: COUNT }.guided_by(Random);
    group.bench_function("search", |b| {
        b.iter(|| {
            // A search can be done early, and then another makes up the count.
            let mut left = COUNT;
            while left > 0 {
                let mut thinking = search
                    .think(&game, &view, [], Seat::FIRST, rng)
                    .expect("the position is possible");
                thinking.run(left);
                left -= thinking.playouts();
            }
        })
    });
}

criterion_group!(name = benches; config = tabletop_benches::config(); targets = scoring, games, solvers, pig);
criterion_main!(benches);
