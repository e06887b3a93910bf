//! The kinds of player that every front end offers, and the bot for each.

use alloc::{boxed::Box, format};
use core::{error::Error, fmt, ops::ControlFlow};

use super::Setup;
use crate::{
    games::Game,
    named_enum,
    players::{Player, Random, Searchable},
    seats::{Seat, SeatSet},
    text::{NameError, Names},
};

named_enum! {
    /// Who plays a seat. `person` parses as `human`.
    ///
    /// `Nim` is the game in the example of [`Game`].
    ///
    /// ```
    #[doc = use_nim!()]
    /// use std::ops::ControlFlow;
    ///
    /// use tabletop_common::{Seat, Table, setup::Kind};
    ///
    /// let game = Nim { sticks: 7 };
    /// let factory = "smart".parse::<Kind>()?.prepare_bot(&game, &mut |_| ControlFlow::Continue(()))?;
    /// assert_eq!(Table::new(game, 1).ask(Seat::FIRST, &mut factory.create_bot()), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub enum Kind: "kind of player", or parse_alias {
        /// A human.
        Human = "human",
        /// The game's [own bot](Setup::smart_bot).
        Smart = "smart",
        /// Any listed action.
        Random = "random",
        /// The game's [tree search](Setup::search_bot).
        Search = "search",
        /// The [best possible play](Setup::prepare_perfect_bot), in a game that has been solved.
        Perfect = "perfect",
    }
}

fn parse_alias(text: &str) -> Option<Kind> {
    text.eq_ignore_ascii_case("person").then_some(Kind::Human)
}

/// Is told the share of slow work that is done, from 0 to 1, and can cancel it.
pub type ProgressCallback<'a> = &'a mut dyn FnMut(f64) -> ControlFlow<()>;

impl Kind {
    /// Returns names such as `Player 1` and `Smart 2` for seats of these kinds.
    ///
    /// # Errors
    /// If there are no seats, or more than a table can have.
    pub fn get_default_names(kinds: &[Self]) -> Result<Names, NameError> {
        Names::new(
            kinds
                .iter()
                .zip(1_usize..)
                .map(|(kind, number)| format!("{} {number}", kind.get_title())),
        )
    }

    /// Returns the seats that humans play, given the kind of each seat.
    pub fn find_humans<'a>(kinds: impl IntoIterator<Item = &'a Self>) -> SeatSet {
        let seats = Seat::ALL.into_iter().zip(kinds);
        seats.filter(|&(_, &kind)| kind == Self::Human).map(|(seat, _)| seat).collect()
    }

    fn get_title(self) -> &'static str {
        match self {
            Self::Human => "Player",
            Self::Smart => "Smart",
            Self::Random => "Random",
            Self::Search => "Search",
            Self::Perfect => "Perfect",
        }
    }

    /// Prepares the bot of this kind for `game`. Only `perfect` can take long, and reports its `progress`.
    ///
    /// # Errors
    /// For `human`, and for `perfect` unless the game can be solved.
    pub fn prepare_bot<G: Setup + Searchable>(
        self,
        game: &G,
        progress: ProgressCallback<'_>,
    ) -> Result<BotFactory<G>, BotError> {
        match self {
            Self::Human => Err(BotError::Human),
            Self::Smart => Ok(BotFactory::new(game.smart_bot())),
            Self::Random => Ok(BotFactory::new(Random)),
            Self::Search => Ok(BotFactory::new(game.search_bot())),
            Self::Perfect => game.prepare_perfect_bot(progress),
        }
    }
}

/// Creates copies of one bot, for any number of seats, games and threads.
pub struct BotFactory<G: Game>(Box<dyn Fn() -> Box<dyn Player<G> + Send> + Send + Sync>);

impl<G: Game> BotFactory<G> {
    /// Each bot will be a clone of `bot`.
    pub fn new(bot: impl Player<G> + Clone + Send + Sync + 'static) -> Self {
        Self(Box::new(move || Box::new(bot.clone())))
    }

    /// Returns a bot that has seen no game.
    pub fn create_bot(&self) -> Box<dyn Player<G> + Send> {
        (self.0)()
    }
}

impl<G: Game> fmt::Debug for BotFactory<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BotFactory").finish_non_exhaustive()
    }
}

/// Why there is no bot of some [`Kind`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BotError {
    /// The kind is `human`.
    #[error("human is not a bot; expected smart, random, search or perfect")]
    Human,
    /// The game with this name has no solver.
    #[error("{0} has no perfect player")]
    NoSolver(&'static str),
    /// The game's solver rejected the rules, or was cancelled.
    #[error(transparent)]
    Solver(Box<dyn Error + Send + Sync>),
}
