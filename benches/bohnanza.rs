//! Harvest scoring, and whole games through each interface.

use bohnanza_core::{Bean, Crop, Preset, SeededRng, Smart};
use criterion::{Criterion, criterion_group, criterion_main};
use tabletop_benches::{interfaces, over};
use tabletop_common::up_to;

fn harvests(c: &mut Criterion) {
    let game = Preset::Standard.game(4).expect("the seats fit");
    let rng = &mut SeededRng::new(1);
    let crop = |_| Crop { bean: Bean::ALL[up_to(rng, 10) as usize], cards: up_to(rng, 12) as u8 };
    let crops: Vec<_> = (0..200_000).map(crop).collect();
    over(c, "bohnanza", "score a harvest", &crops, |&crop| game.coins(crop).into());
}

fn games(c: &mut Criterion) {
    for (preset, seats) in [(Preset::Standard, 4), (Preset::RioGrande, 7), (Preset::Duel, 2)] {
        let game = preset.game(seats).expect("the seats fit");
        interfaces(c, &format!("bohnanza {preset} for {seats}"), &game, Smart::default());
    }
}

criterion_group!(name = benches; config = tabletop_benches::config(); targets = harvests, games);
criterion_main!(benches);
