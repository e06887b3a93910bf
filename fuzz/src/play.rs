//! Arbitrary views into `determinize`, then arbitrary actions from arbitrary seats.
#![no_main]

use std::sync::LazyLock;

use tabletop_common::{prelude::*, testkit::Testable};

/// The moves before the view is taken, its viewer, the bytes to change in it, and the moves after.
type Script<'a> = (u8, u8, Vec<(u16, u8)>, Vec<(u8, u16, Option<&'a [u8]>)>);

fn play<G: Testable>(
    game: &G,
    mut bot: impl Player<G>,
    (lead_in, viewer, edits, moves): Script<'_>,
) {
    let seat = |index: u8| Seat::ALL[usize::from(index % 8)];
    let mut table = Table::new(game.clone(), u64::from(lead_in));
    let _ = table.play(&mut vec![RuleOfThumb; game.seats().into()], 2 * u32::from(lead_in));
    let viewer = if viewer < 128 { Viewer::Referee } else { seat(viewer).into() };
    let mut bytes = postcard::to_vec(&table.view(viewer)).unwrap();
    for (place, byte) in edits {
        // Inserting as well as replacing lets a small number grow into a large one.
        let at = usize::from(place / 2) % bytes.len();
        bytes.splice(at..at + usize::from(place % 2), [byte]);
    }
    let Ok(view) = postcard::from_bytes(&bytes) else { return };
    let Ok(mut table) = Table::from_position(game.clone(), 0, &view) else { return };

    for (who, choice, raw) in moves {
        let seat = seat(who);
        let before = table.view(Viewer::Referee);
        let listed = table.actions(seat);
        assert!(
            table.status() != Status::Waiting(seat)
                || (!listed.is_empty() && table.fallback(seat).is_some())
        );
        let action = match raw {
            Some(raw) => postcard::from_bytes(raw).ok(),
            None if choice % 4 == 0 => table.ask(seat, &mut bot),
            None => listed.get(usize::from(choice / 4) % listed.len().max(1)).cloned(),
        };
        let Some(action) = action else { continue };
        let foreseen = Preview::new(game, &table.view(seat), seat).unwrap().check(&action);
        assert_eq!(table.apply(seat, action), foreseen);
        assert!(
            foreseen.is_ok() || (raw.is_some() && table.view(Viewer::Referee) == before),
            "{foreseen:?}"
        );
    }
    assert_eq!(
        Table::replay(table.record()).unwrap().view(Viewer::Referee),
        table.view(Viewer::Referee)
    );
}

static DICE: LazyLock<(dice_scoring::DiceGame, dice_scoring::TurnSolver)> = LazyLock::new(|| {
    let rules =
        dice_scoring::Rules { challenge: true, entry: 500, ..dice_scoring::Preset::Zilch.rules() };
    let game = dice_scoring::DiceGame::new(rules, 3).unwrap();
    (game.clone(), dice_scoring::TurnSolver::new(&game).unwrap())
});

libfuzzer_sys::fuzz_target!(|input: (u8, Script<'_>)| {
    let (game, script) = input;
    match game % 5 {
        0 => play(&DICE.0, DICE.1.clone(), script),
        1 => play(
            &jar_guess::JarGame::new(jar_guess::Jar::new("a", 1_000_000_000).unwrap(), 2).unwrap(),
            Search { iterations: 3 },
            script,
        ),
        2 => play(
            &pretty_program::PrettyGame::new(Default::default(), 3).unwrap(),
            pretty_program::Smart,
            script,
        ),
        _ => play(
            &bohnanza_core::Preset::Standard.game(3).unwrap(),
            bohnanza_core::Smart::default(),
            script,
        ),
    }
});
