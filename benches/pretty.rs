//! Whole games through each interface, on the default board and the largest.

use criterion::{Criterion, criterion_group, criterion_main};
use pretty_program::{Board, PrettyGame, Rules, Smart, Space};

fn games(c: &mut Criterion) {
    for laps in [2, 8] {
        let board = Board::new(Space::ALL.repeat(laps)).expect("the board is playable");
        let name = format!("pretty on {} spaces", board.len());
        let game = PrettyGame::new(Rules { board, ..Rules::default() }, 4).expect("the seats fit");
        tabletop_benches::interfaces(c, &name, &game, Smart);
    }
}

criterion_group!(name = benches; config = tabletop_benches::config(); targets = games);
criterion_main!(benches);
