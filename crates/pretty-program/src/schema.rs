//! The JSON Schemas that cannot be derived.

use alloc::vec::Vec;

use tabletop_common::schema_as;

use crate::{Board, List, Piece, PrettyGame, Space};

schema_as!(PrettyGame: setup);
schema_as!(Piece: names);
schema_as!(Space: names);
schema_as!(List: Vec<Piece>);
schema_as!(Board: Vec<Space>);
