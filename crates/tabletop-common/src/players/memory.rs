use core::fmt;

use crate::{games::Game, players::Turn, random::Seed, seats::Seat};

/// A bot's notes on a game, which it brings up to date from the new events alone.
///
/// The notes start again from their default, and from the first event, when they no longer fit:
/// after an undo, for another seat, and in a game with another seed. Two tables with the same seed
/// each need a memory of their own.
///
/// `Nim` is the game in the example of [`Game`].
///
/// ```
#[doc = use_nim!()]
/// use tabletop_common::{Player, Seat, Table, Turn, players::Memory};
///
/// /// Takes one stick more than there have been moves.
/// #[derive(Default)]
/// struct Counter {
///     moves: Memory<u8>,
/// }
///
/// impl Player<Nim> for Counter {
///     fn choose(&mut self, turn: Turn<'_, Nim>) -> Option<u8> {
///         let moves = self.moves.update(&turn, |moves, _event| *moves += 1);
///         Some(*moves + 1)
///     }
///
///     fn reads_events(&self) -> bool {
///         true
///     }
/// }
///
/// let [ann, bo, ..] = Seat::ALL;
/// let mut bot = Counter::default();
/// let mut table = Table::new(Nim { sticks: 21 }, 1);
/// table.apply(ann, 3)?;
/// assert_eq!(table.ask(bo, &mut bot), Some(2));
/// # Ok::<(), NimError>(())
/// ```
#[derive(Clone, Default)]
pub struct Memory<T> {
    notes: T,
    /// `None` before the first update.
    place: Option<Place>,
}

/// Tells apart the lists of events that a player may be shown. One list only ever grows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Timeline {
    pub(crate) seed: Seed,
    /// How often the game has been taken back.
    pub(crate) rewinds: u64,
}

/// How far the notes have got.
#[derive(Clone, Copy)]
struct Place {
    timeline: Timeline,
    seat: Seat,
    next_event: usize,
}

impl<T: Default> Memory<T> {
    /// Calls `note` with each event that is new since the last update, and gives the notes.
    ///
    /// There are no events unless the player [`reads_events`](crate::Player::reads_events).
    pub fn update<G: Game>(
        &mut self,
        turn: &Turn<'_, G>,
        mut note: impl FnMut(&mut T, G::Event),
    ) -> &mut T {
        let now =
            Place { timeline: *turn.timeline, seat: turn.seat(), next_event: turn.events(0).len() };
        let first_new = match self.place {
            Some(last)
                if last.timeline == now.timeline
                    && last.seat == now.seat
                    && last.next_event <= now.next_event =>
            {
                last.next_event
            }
            _ => {
                self.notes = T::default();
                0
            }
        };
        for event in turn.events(first_new) {
            note(&mut self.notes, event);
        }
        self.place = Some(now);
        &mut self.notes
    }
}

impl<T: fmt::Debug> fmt::Debug for Memory<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memory").field("notes", &self.notes).finish_non_exhaustive()
    }
}
