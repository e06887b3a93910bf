//! The frozen shuffle, beside `rand`'s own on the same generator.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use tabletop_common::{SeededRng, shuffle};

fn shuffles(c: &mut Criterion) {
    for size in [52, 520] {
        let mut items: Vec<_> = (0..size).map(|item| item as u8).collect();
        let mut group = c.benchmark_group(format!("shuffle {size}"));
        let mut ours = SeededRng::new(1);
        let mut theirs = ChaCha8Rng::seed_from_u64(1);
        group.bench_function("ours", |b| b.iter(|| shuffle(&mut ours, black_box(&mut items[..]))));
        group.bench_function("rand", |b| b.iter(|| black_box(&mut items[..]).shuffle(&mut theirs)));
    }
}

criterion_group!(name = benches; config = tabletop_benches::config(); targets = shuffles);
criterion_main!(benches);
