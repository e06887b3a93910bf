//! The room itself: which moves are played, and what each guest is told.

use alloc::vec::Vec;
use core::fmt;

use super::{Guest, Handled, Message, OwedMove, Progress, Refusal, Request, Ticket, Update};
use crate::{
    games::{Game, Status},
    players::PlayError,
    random::Seed,
    saves::{Record, ReplayError, replay_entries},
    seats::{BySeat, Seat, SeatSet},
    table::{TICKETS_SEED, Table},
};

/// Hosts one game for clients that come and go, and whose messages come late or twice.
///
/// Requests and timeouts go in. An entry to store comes out, and after it the messages to send. The sockets,
/// the timers and the store are yours. `Nim` is the game in the example of [`Game`].
///
/// ```
#[doc = use_nim!()]
/// use tabletop_common::{Room, Seat};
/// use tabletop_common::room::{Message, Request};
///
/// let mut room = Room::new(Nim { sticks: 21 }, [7; 32])?;    // use your own entropy
/// let mut saved = room.table().record();
///
/// let outbox = room.receive(Seat::FIRST, Request::Join { next_event: 0 }).stored();
/// let Some(Message::Welcome { update, .. }) = outbox.reply else { panic!() };
/// let request = Request::Move { ticket: update.ticket.unwrap(), action: update.actions[2] };
///
/// // The move arrives twice, and is played once.
/// for copy in [request.clone(), request] {
///     let handled = room.receive(Seat::FIRST, copy);
///     if let Some((_, entry)) = handled.entry() {
///         saved.entries.push(entry);
///     }
///     std::assert_matches!(handled.stored().reply, Some(Message::Played(_)));
/// }
/// assert_eq!(Room::resume(saved)?.table().view(Seat::FIRST).sticks, 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Room<G: Game> {
    table: Table<G>,
    tickets_seed: Seed,
    tickets: BySeat<Ticket>,
    /// The ticket that each entry of the record used up.
    spent: Vec<Ticket>,
}

/// A room as it was before a move.
pub(super) struct Checkpoint {
    pub(super) entry_count: usize,
    pub(super) event_count: usize,
    tickets: BySeat<Ticket>,
}

/// A seed that was made from a `u64`. A player could find it from the cards, and then know every secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room needs a seed of 32 random bytes, and this one is a number that can be guessed")]
pub struct GuessableSeed;

/// Why a room cannot go on from a record.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ResumeError<G: Game> {
    /// Its seed is not a full one.
    #[error(transparent)]
    Seed(#[from] GuessableSeed),
    /// It does not replay.
    #[error("{0}")]
    Replay(ReplayError<G>),
}

impl<G: Game> Room<G> {
    /// The actions after which a game is abandoned, unless [another limit](Self::with_action_limit) is set.
    pub const DEFAULT_ACTION_LIMIT: usize = 100_000;

    /// Sets up a game. Take all 32 bytes of `seed` from the system's entropy. Then store the
    /// [`record`](Table::record) of its [`table`](Self::table).
    ///
    /// # Errors
    /// If `seed` is only a `u64` with zeros after it.
    pub fn new(game: G, seed: [u8; 32]) -> Result<Self, GuessableSeed> {
        Self::around(Table::new(game, seed))
    }

    /// Goes on from a record and the entries that were stored after it. Every ticket is as it was, and so is the limit on actions.
    ///
    /// # Errors
    /// If the record does not replay, or its seed is only a `u64`.
    pub fn resume(mut record: Record<G>) -> Result<Self, ResumeError<G>> {
        let entries = core::mem::take(&mut record.entries);
        let mut room = Self::around(Table::replay(record).map_err(ResumeError::Replay)?)?;
        replay_entries(entries, |seat, action| room.play(seat, action).map(drop))
            .map_err(ResumeError::Replay)?;
        Ok(room)
    }

    /// `table` has had no move yet.
    fn around(mut table: Table<G>) -> Result<Self, GuessableSeed> {
        if table.seed().as_u64().is_some() {
            return Err(GuessableSeed);
        }
        table.action_limit.get_or_insert(Self::DEFAULT_ACTION_LIMIT as u32);
        let tickets_seed = table.seed().child(TICKETS_SEED);
        let first_ticket = Ticket::issue(tickets_seed, 0);
        Ok(Self {
            tickets_seed,
            tickets: BySeat::from_fn(table.game().seats(), |_| first_ticket),
            spent: Vec::new(),
            table,
        })
    }

    /// The same room, whose game is abandoned once it has had `limit` actions. Some house rules make a game
    /// endless. The record holds the limit, so set it before you store that.
    #[must_use]
    pub fn with_action_limit(mut self, limit: usize) -> Self {
        self.table.action_limit = Some(u32::try_from(limit).unwrap_or(u32::MAX));
        self
    }

    /// The table, for its record and to [`ask`](Table::ask) bots. It holds every secret.
    pub fn table(&self) -> &Table<G> {
        &self.table
    }

    /// Who owes a move, or how the game ended.
    #[must_use]
    pub fn progress(&self) -> Progress {
        match self.table.status() {
            Status::Over(outcome) => Progress::Over(outcome),
            Status::Waiting(_) if self.table.is_abandoned() => Progress::Abandoned,
            Status::Waiting(_) => Progress::Waiting(self.table.awaited()),
        }
    }

    /// The moves that the game waits for. After each move, start a timer for any that is new.
    pub fn owed(&self) -> impl Iterator<Item = OwedMove> + Clone + use<G> {
        let awaited = match self.progress() {
            Progress::Waiting(awaited) => awaited,
            Progress::Over(_) | Progress::Abandoned => SeatSet::EMPTY,
        };
        let tickets = self.tickets;
        awaited.iter().map(move |seat| OwedMove { seat, ticket: tickets[seat] })
    }

    /// Deals with a request. The [`Outbox`](super::Outbox) always has a reply.
    pub fn receive(&mut self, from: impl Into<Guest>, request: Request<G::Action>) -> Handled<'_, G>
    where
        G: Clone,
    {
        let guest = from.into();
        match request {
            Request::Join { next_event } => {
                let game = self.table.game().clone();
                let update = self.update(guest, next_event);
                self.only_reply(Message::Welcome { game, guest, update })
            }
            Request::Move { ticket, action } => self.receive_move(guest, ticket, action),
        }
    }

    fn receive_move(&mut self, guest: Guest, ticket: Ticket, action: G::Action) -> Handled<'_, G> {
        let Some(seat) = self.seat_of(guest) else {
            return self.only_reply(Message::Refused { ticket, reason: Refusal::NoSeat });
        };
        if ticket != self.tickets[seat] {
            let is_resent = self.action_played_with(seat, ticket) == Some(&action);
            let reply =
                if is_resent { Message::Played(ticket) } else { Message::Overtaken(ticket) };
            return self.only_reply(reply);
        }
        if self.progress() == Progress::Abandoned {
            return self.only_reply(Message::Refused { ticket, reason: Refusal::Abandoned });
        }
        match self.play(seat, action) {
            Ok(before) => {
                Handled { room: self, reply: Some(Message::Played(ticket)), before: Some(before) }
            }
            Err(error) => {
                self.only_reply(Message::Refused { ticket, reason: Refusal::Rules(error) })
            }
        }
    }

    /// Plays the seat's [`fallback`](Game::fallback) if `owed` is still owed. If it is not, nothing happens, so
    /// a timer need not be cancelled.
    ///
    /// # Errors
    /// If the game has no legal fallback for a seat that it waits for. The test kit finds such a fault.
    pub fn time_out(&mut self, owed: OwedMove) -> Result<Handled<'_, G>, PlayError<G::Error>> {
        if !self.owed().any(|still_owed| still_owed == owed) {
            return Ok(Handled { room: self, reply: None, before: None });
        }
        let seat = owed.seat;
        let fallback = self.table.fallback(seat).ok_or(PlayError::NoMove(seat))?;
        let before =
            self.play(seat, fallback).map_err(|reason| PlayError::Refused { seat, reason })?;
        Ok(Handled { room: self, reply: None, before: Some(before) })
    }

    fn only_reply(&mut self, reply: Message<G>) -> Handled<'_, G> {
        Handled { room: self, reply: Some(reply), before: None }
    }

    fn seat_of(&self, guest: Guest) -> Option<Seat> {
        guest.seat().filter(|seat| seat.is_among(self.table.game().seats()))
    }

    /// A ticket is used up, if at all, by the first move of its seat after it was issued.
    fn action_played_with(&self, seat: Seat, ticket: Ticket) -> Option<&G::Action> {
        let mut later_moves = self.table.history.iter().zip(&self.spent).skip(ticket.position);
        let (played, &spent) = later_moves.find(|(played, _)| played.seat == seat)?;
        if spent == ticket { Some(&played.action) } else { None }
    }

    fn play(&mut self, seat: Seat, action: G::Action) -> Result<Checkpoint, G::Error> {
        let before = Checkpoint {
            entry_count: self.table.entry_count(),
            event_count: self.table.event_count(),
            tickets: self.tickets,
        };
        let simultaneous = self.choices_beside(seat);
        self.table.apply(seat, action)?;
        self.spent.push(self.tickets[seat]);

        let new_ticket = Ticket::issue(self.tickets_seed, self.table.entry_count());
        self.tickets = BySeat::from_fn(self.tickets.seats(), |_| new_ticket);
        for (other, choices) in simultaneous {
            if self.table.awaited().contains(other) && self.table.actions(other) == choices {
                self.tickets[other] = before.tickets[other];
            }
        }
        Ok(before)
    }

    /// Each other seat that owes a move at the same time as `seat`, with its listed actions.
    fn choices_beside(&self, seat: Seat) -> Vec<(Seat, Vec<G::Action>)> {
        let mut others = self.table.awaited();
        if !others.contains(seat) {
            return Vec::new();
        }
        others.remove(seat);
        others.iter().map(|other| (other, self.table.actions(other))).collect()
    }

    pub(super) fn go_back_to(&mut self, before: Checkpoint) {
        self.table.rewind(before.entry_count);
        self.spent.truncate(before.entry_count);
        self.tickets = before.tickets;
    }

    pub(super) fn update(&self, guest: Guest, next_event: usize) -> Update<G> {
        let seat = self.seat_of(guest);
        let progress = self.progress();
        let first_event = next_event.min(self.table.event_count());
        let actions = match (seat, progress) {
            (Some(seat), Progress::Waiting(_)) => self.table.actions(seat),
            _ => Vec::new(),
        };
        Update {
            position: self.table.entry_count(),
            view: self.table.view(guest),
            first_event,
            events: self.table.events(guest, first_event).collect(),
            actions,
            ticket: seat.map(|seat| self.tickets[seat]),
            progress,
        }
    }
}

impl<G: Game> fmt::Debug for Room<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Room").field("table", &self.table).finish_non_exhaustive()
    }
}
