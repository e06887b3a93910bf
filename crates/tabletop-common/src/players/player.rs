use alloc::{boxed::Box, vec::Vec};

use crate::{games::Game, players::Turn, random::up_to};

/// Whoever chooses the moves of a seat. It sees only what a [`Turn`] hands out, so it cannot cheat.
///
/// Box players of different types to seat them together. A server whose moves arrive as messages
/// needs no `Player`: it hands them to a [`Room`](crate::Room).
///
/// This bot plays `Nim`, the game in the example of [`Game`]:
///
/// ```
#[doc = use_nim!()]
/// use tabletop_common::{Player, Random, Seat, Table, Turn};
///
/// /// Leaves a multiple of four sticks whenever it can.
/// struct Counter;
///
/// impl Player<Nim> for Counter {
///     fn choose(&mut self, turn: Turn<'_, Nim>) -> Option<u8> {
///         Some((turn.view().sticks % 4).max(1))
///     }
/// }
///
/// let mut players: [Box<dyn Player<Nim>>; 2] = [Box::new(Counter), Box::new(Random)];
/// let outcome = Table::new(Nim { sticks: 21 }, 1).play(&mut players, 100)?;
/// assert!(outcome.winners.contains(Seat::FIRST));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Player<G: Game> {
    /// The next move, or `None` to stop the driver, as when a person quits.
    fn choose(&mut self, turn: Turn<'_, G>) -> Option<G::Action>;

    /// Whether it reads [`Turn::events`]. Keeping them takes time, so a player has to ask.
    fn reads_events(&self) -> bool {
        false
    }

    /// The moves that a search which it [guides](crate::Search::guided_by) should try, besides the one
    /// that it would choose. They need not be listed ones. By default they are all that are listed.
    fn propose(&mut self, mut turn: Turn<'_, G>) -> Vec<G::Action> {
        turn.actions().to_vec()
    }
}

macro_rules! forward_player {
    ($($pointer:ty),+) => {$(
        impl<G: Game, P: Player<G> + ?Sized> Player<G> for $pointer {
            #[inline]
            fn choose(&mut self, turn: Turn<'_, G>) -> Option<G::Action> {
                (**self).choose(turn)
            }

            #[inline]
            fn reads_events(&self) -> bool {
                (**self).reads_events()
            }

            fn propose(&mut self, turn: Turn<'_, G>) -> Vec<G::Action> {
                (**self).propose(turn)
            }
        }
    )+};
}

forward_player!(Box<P>, &mut P);

/// Plays a listed action, each equally likely.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl<G: Game> Player<G> for Random {
    #[inline]
    fn choose(&mut self, mut turn: Turn<'_, G>) -> Option<G::Action> {
        let last = turn.actions().len().checked_sub(1)?;
        // With one action there is no draw, so the RNG need not be seeded.
        let index = if last == 0 { 0 } else { up_to(turn.rng, last.try_into().ok()?) };
        turn.actions().get(index as usize).cloned()
    }
}

/// Plays the game's [`playout_action`](Game::playout_action): a rule of thumb, with no lookahead.
#[derive(Clone, Copy, Debug, Default)]
pub struct RuleOfThumb;

impl<G: Game> Player<G> for RuleOfThumb {
    #[inline]
    fn choose(&mut self, mut turn: Turn<'_, G>) -> Option<G::Action> {
        turn.playout_action()
    }
}

/// A player that asks a closure for each move. The closure can read the events.
///
/// ```
#[doc = use_nim!()]
/// use tabletop_common::{Seat, Table, players::from_fn};
///
/// let mut greedy = from_fn(|mut turn| turn.actions().last().copied());
/// assert_eq!(Table::new(Nim { sticks: 21 }, 1).ask(Seat::FIRST, &mut greedy), Some(3));
/// ```
pub fn from_fn<G: Game>(choose: impl FnMut(Turn<'_, G>) -> Option<G::Action>) -> impl Player<G> {
    struct FromFn<F>(F);

    impl<G: Game, F: FnMut(Turn<'_, G>) -> Option<G::Action>> Player<G> for FromFn<F> {
        #[inline]
        fn choose(&mut self, turn: Turn<'_, G>) -> Option<G::Action> {
            self.0(turn)
        }

        fn reads_events(&self) -> bool {
            true
        }
    }

    FromFn(choose)
}
