use anyhow::Result;
use tabletop_common::{Game, Names, Outcome, Seat, Secrets};

use crate::{Kind, Scene};

/// How one game looks in a terminal. Only `HELP`, `picture` and `narrate` have to be written.
///
/// A game with [`GameText`](tabletop_common::GameText) needs none of its own: it has [`TextScreen`](crate::TextScreen).
pub trait Screen<G: Game> {
    /// What `help` shows above the words that every game has.
    const HELP: &'static str;

    /// Returns the screen's part of `help`. By default that is [`HELP`](Self::HELP).
    fn format_help(&self) -> String {
        Self::HELP.into()
    }

    /// Is told who plays each seat, before each game.
    fn start_game(&mut self, _kinds: &[Kind]) {}

    /// The position, shown before a person moves.
    fn picture(&self, scene: &Scene<'_, G>) -> String;

    /// Whether people at one keyboard must not see each other's picture, so that the screen is cleared
    /// between them. By default that is so in every game that has [`secrets`](Game::secrets).
    fn has_private_pictures(&self, game: &G) -> bool {
        game.secrets() != Secrets::None
    }

    /// The name of each seat.
    fn names(&self, _game: &G, kinds: &[Kind]) -> Result<Names> {
        Ok(Kind::get_default_names(kinds)?)
    }

    /// What stands before the cursor.
    fn prompt(&self, scene: &Scene<'_, G>) -> String {
        scene.names.of(scene.seat).into()
    }

    /// Reads a typed line. By default, as [`Scene::parse`] does.
    fn read(&self, scene: &Scene<'_, G>, line: &str) -> Result<G::Action> {
        scene.parse(line)
    }

    /// The reply to a `line` that is a word of this screen, such as a question about the rules, and no move.
    fn command(&mut self, _scene: &Scene<'_, G>, _line: &str) -> Option<String> {
        None
    }

    /// An awaited seat to hear before the person is asked, so that one prompt does for several.
    fn hears_first(&self, _scene: &Scene<'_, G>) -> Option<Seat> {
        None
    }

    /// Hears that `line` was read as `action` and played. `scene` is from before the move.
    fn played(&mut self, _scene: &Scene<'_, G>, _line: &str, _action: &G::Action) {}

    /// Hears that `seat` has taken its last move back.
    fn undone(&mut self, _seat: Seat) {}

    /// A move to make for a person without asking, because the question would waste their time.
    fn automatic(&self, _scene: &Scene<'_, G>) -> Option<G::Action> {
        None
    }

    /// An action as a person would type it. By default it is the action's text.
    fn words(&self, _scene: &Scene<'_, G>, action: &G::Action) -> String {
        action.to_string()
    }

    /// The first line of `hint`, given the move of the `search` bot. The best few moves follow it.
    fn hint(&self, scene: &Scene<'_, G>, advice: &G::Action) -> String {
        format!("Try: {}", self.words(scene, advice))
    }

    /// An event in words, or `None` to pass over it.
    fn narrate(&self, event: &G::Event, names: &Names) -> Option<String>;

    /// The end of the game in words, given the spectators' view.
    fn ending(&self, game: &G, _view: &G::View, outcome: &Outcome, names: &Names) -> String {
        let winners = names.show(game.goal().describe(outcome));
        format!("{winners}!\n{}", names.format_scores(&outcome.scores))
    }
}
