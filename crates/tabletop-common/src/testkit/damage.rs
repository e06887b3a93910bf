//! Feeds a game damaged data. Refusing it is fine; the only failure is a panic.

use alloc::string::{String, ToString};

use super::{
    position::Position,
    script::Script,
    testable::{Data, Testable},
};
use crate::{
    games::{Status, listed},
    random::{SeededRng, pick, up_to},
    seats::{Seat, Viewer},
};

/// How far a game is played on from damaged data that it accepted.
const STEPS: usize = 20;

pub(super) fn feed<G: Testable>(now: &Position<'_, G>, script: &mut Script<G>) {
    let seat = script.any_seat();
    let stray = script.stray();
    let rng = &mut script.rng;

    for viewer in [Viewer::Referee, Viewer::Seat(seat)] {
        if let Some(view) = damaged(&now.view(viewer), rng)
            && let Ok(state) = now.game.determinize(&view, rng)
        {
            play_on(now.game, state, rng);
        }
    }
    if let Some(game) = damaged(now.game, rng) {
        let state = game.start(rng, &mut drop);
        play_on(&game, state, rng);
    }
    if let Some(action) = stray {
        let mut text = action.to_string().into_bytes();
        change_one_byte(&mut text, rng);
        if let Ok(mistyped) = String::from_utf8_lossy(&text).parse() {
            now.attempt(seat, &mistyped);
        }
        if let Some(garbled) = damaged(&action, rng) {
            now.attempt(seat, &garbled);
        }
    }
}

/// `value` with one byte of its postcard form changed, if that still loads.
fn damaged<T: Data>(value: &T, rng: &mut SeededRng) -> Option<T> {
    let mut bytes = postcard::to_vec(value).ok()?;
    change_one_byte(&mut bytes, rng);
    postcard::from_bytes(&bytes).ok()
}

/// The new value is mostly one at the edge of a range, where faults lie.
fn change_one_byte(bytes: &mut [u8], rng: &mut SeededRng) {
    let place = up_to(rng, bytes.len().saturating_sub(1) as u32) as usize;
    let Some(byte) = bytes.get_mut(place) else { return };
    let any = up_to(rng, u8::MAX.into()) as u8;
    let choices = [0, 1, 0x7f, 0xff, byte.wrapping_add(1), byte.wrapping_sub(1), any];
    *byte = pick(rng, &choices).copied().unwrap_or(any);
}

fn play_on<G: Testable>(game: &G, mut state: G::State, rng: &mut SeededRng) {
    for _ in 0..STEPS {
        let _ = game.view(&state, Seat::FIRST.into());
        let Status::Waiting(seat) = game.status(&state) else { return };
        let Some(action) = pick(rng, &listed(game, &state, seat)).cloned() else { return };
        let _ = game.apply(&mut state, seat, &action, rng, &mut drop);
    }
}
