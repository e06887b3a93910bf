use std::assert_matches;

use tabletop_common::{prelude::*, setup::SetupError};

use crate::nim_with_presets::Nim;

#[test]
fn a_preset_is_found_by_name_and_checked() {
    assert_eq!(Nim::from_preset(" SHORT", 2).map(|game| game.sticks), Ok(7));
    assert_matches!(Nim::from_preset("long", 2), Err(SetupError::Preset(_)));
    let refusal = Nim::from_preset("short", 3).unwrap_err();
    assert_eq!(refusal, SetupError::Rules(SeatCountError { found: 3, min: 2, max: 2 }));
}
