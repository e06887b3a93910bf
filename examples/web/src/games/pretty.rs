use pretty_program::{Piece, PrettyGame, Source, View, room::Guest};
use serde::Serialize;

use crate::game::WebGame;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Aids {
    /// The pieces that no team holds.
    pile: Vec<Stack>,
    /// For each team, the pieces that it still needs.
    needs: Vec<Vec<Piece>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Stack {
    piece: Piece,
    count: usize,
}

impl WebGame for PrettyGame {
    type Aids = Aids;

    fn aids(&self, view: &View, _: Guest) -> Aids {
        let stacks =
            Piece::ALL.map(|piece| Stack { piece, count: view.count(piece, Source::Pile) });
        let mut needs = Vec::new();
        for team in view.teams.values() {
            needs.push(Piece::ALL.into_iter().filter(|&piece| team.list.needs(piece)).collect());
        }
        Aids { pile: stacks.into_iter().filter(|stack| stack.count > 0).collect(), needs }
    }
}
