//! What a front end knows when it prompts a seat.

use alloc::vec::Vec;

use crate::{games::Game, seats::Seat, setup::Kind, table::Table, text::Names};

/// One seat's decision. It holds only what that seat may know.
#[derive(Clone, Debug)]
pub struct Scene<'a, G: Game> {
    /// The rules.
    pub game: &'a G,
    /// The seat that is to move.
    pub seat: Seat,
    /// Its view.
    pub view: G::View,
    /// Its listed actions.
    pub actions: Vec<G::Action>,
    /// Its fallback.
    pub fallback: Option<G::Action>,
    /// The name of each seat.
    pub names: &'a Names,
    /// Who plays each seat.
    pub kinds: &'a [Kind],
}

impl<'a, G: Game> Scene<'a, G> {
    /// Returns the scene of `seat` at `table`. `game` is the table's game, or a clone of it if the table has to change
    /// while the scene is in use.
    pub fn new(
        game: &'a G,
        table: &Table<G>,
        seat: Seat,
        names: &'a Names,
        kinds: &'a [Kind],
    ) -> Self {
        Self {
            game,
            seat,
            view: table.view(seat),
            actions: table.actions(seat),
            fallback: table.fallback(seat),
            names,
            kinds,
        }
    }

    /// Parses the text of an action, or a blank `line` if only one action is listed.
    ///
    /// # Errors
    /// Those of the action's `FromStr`, converted.
    pub fn parse<E: From<G::ParseError>>(&self, line: &str) -> Result<G::Action, E> {
        match &self.actions[..] {
            [only] if line.trim().is_empty() => Ok(only.clone()),
            _ => Ok(line.trim().parse()?),
        }
    }

    /// Whether a bot plays `seat`.
    pub fn is_bot(&self, seat: Seat) -> bool {
        self.kinds.get(seat.index()).is_some_and(|&kind| kind != Kind::Human)
    }
}

/// Which prompts one human is spared. A front end keeps one for each human, and the game reads and updates it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PromptFilter {
    /// Whether the human has asked to see the prompts that the game considers idle.
    pub shows_all: bool,
    /// The number of the turn for which the human has declined all of the bots' requests.
    pub dismissed_turn: Option<u32>,
}
