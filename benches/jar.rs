//! Guessing with the plain API, and whole games through each interface.

use criterion::{Criterion, criterion_group, criterion_main};
use jar_guess::{Hint, Jar, JarGame, SeededRng, Smart};
use tabletop_benches::{interfaces, over};

fn jars(c: &mut Criterion) {
    for (max, seats) in [(100, 1), (Jar::MAX_COUNT, 8)] {
        let jar = Jar::new("marbles", max).expect("the maximum fits");
        let name = format!("jar of {max} for {seats}");
        let rng = &mut SeededRng::new(1);
        over(c, &name, "fill and solve", &[(); 10_000], |()| {
            let mut filled = jar.fill(rng);
            while filled.guess(filled.guesser().best_guess()) != Ok(Hint::Correct) {}
            filled.attempts().into()
        });
        interfaces(c, &name, &JarGame::new(jar, seats).expect("the seats fit"), Smart);
    }
}

criterion_group!(name = benches; config = tabletop_benches::config(); targets = jars);
criterion_main!(benches);
