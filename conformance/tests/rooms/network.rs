//! A host, its store and its clients. Each step is drawn at random, and every promise is checked on the way.
//!
//! The checks use no ticket. They go by what each client had seen, and by a table that plays only what is stored.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use tabletop_common::{
    Room, pick,
    prelude::*,
    room::{Guest, Handled, Message, Outbox, OwedMove, Progress, Request, Update},
    up_to,
};

use crate::client::Client;

pub(crate) trait Data: Serialize + DeserializeOwned + PartialEq + Debug {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Data for T {}

pub(crate) trait Hosted:
    Setup<View: Data, Event: Data, Action: Data, Error: Data> + Data + Clone
{
}
impl<G: Setup<View: Data, Event: Data, Action: Data, Error: Data> + Data + Clone> Hosted for G {}

/// How often each case came up, so that a test can tell that it tried them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seen {
    pub(crate) played: u32,
    pub(crate) resent: u32,
    pub(crate) overtaken: u32,
    pub(crate) simultaneous: u32,
    pub(crate) stale_timeouts: u32,
    pub(crate) crashes: u32,
}

/// The position in which a move was decided on, or a timer set.
#[derive(Clone)]
struct Basis<A> {
    seat: Seat,
    position: usize,
    listed: Vec<A>,
}

#[derive(Clone)]
enum Packet<A> {
    Request { from: Guest, request: Request<A>, basis: Option<Basis<A>> },
    Timeout { owed: OwedMove, basis: Basis<A> },
    Message { to: Guest, json: String },
}

pub(crate) struct Network<'a, G: Hosted> {
    rng: SeededRng,
    room: Room<G>,
    store: Record<G>,
    /// Has played what is stored, and nothing else.
    truth: Table<G>,
    /// Who owed a move before each stored entry.
    awaited: Vec<SeatSet>,
    clients: Vec<Client<G>>,
    in_flight: Vec<Packet<G::Action>>,
    hides_secrets: fn(&G::View, Guest) -> bool,
    seen: &'a mut Seen,
}

impl<'a, G: Hosted> Network<'a, G> {
    pub(crate) fn new(
        game: G,
        seed: u8,
        hides_secrets: fn(&G::View, Guest) -> bool,
        seen: &'a mut Seen,
    ) -> Self {
        let room = Room::new(game.clone(), [seed; 32]).unwrap();
        Self {
            rng: SeededRng::new(u64::from(seed)),
            store: room.table().record(),
            room,
            clients: Guest::all(game.seats()).map(Client::new).collect(),
            truth: Table::new(game, [seed; 32]),
            awaited: Vec::new(),
            in_flight: Vec::new(),
            hides_secrets,
            seen,
        }
    }

    pub(crate) fn run(mut self, steps: u32) {
        for _ in 0..steps {
            match up_to(&mut self.rng, 99) {
                0 => self.crash(),
                1..=3 => self.set_timers(),
                4..=24 => self.act(),
                _ => self.deliver_any(),
            }
        }
        // Once the network is sound again, one join brings each client up to date.
        for client in &mut self.clients {
            let reply = self.room.receive(client.guest, client.join()).stored().reply;
            let Some(Message::Welcome { update, .. }) = reply else { panic!("no welcome") };
            assert_eq!(client.take(update), None);
            assert!(self.truth.events(client.guest, 0).eq(client.events.iter().cloned()));
            assert_eq!(client.latest.as_ref().unwrap().view, self.truth.view(client.guest));
        }
    }

    fn one_in(&mut self, cases: u32) -> bool {
        up_to(&mut self.rng, cases - 1) == 0
    }

    fn crash(&mut self) {
        self.room = Room::resume(self.store.clone()).unwrap();
        self.seen.crashes += 1;
    }

    fn set_timers(&mut self) {
        for owed in self.room.owed() {
            let listed = self.truth.actions(owed.seat);
            let basis = Basis { seat: owed.seat, position: self.truth.entry_count(), listed };
            self.in_flight.push(Packet::Timeout { owed, basis });
        }
    }

    /// A client moves on what it last heard, however old that is. It joins if it has no move.
    fn act(&mut self) {
        let client = pick(&mut self.rng, &self.clients).unwrap();
        let mut request = client.join();
        let mut basis = None;
        if let Some(update) = &client.latest
            && let Some(action) = pick(&mut self.rng, &update.actions)
        {
            request = Request::Move { ticket: update.ticket.unwrap(), action: action.clone() };
            let seat = client.guest.seat().unwrap();
            basis = Some(Basis { seat, position: update.position, listed: update.actions.clone() });
        }
        self.in_flight.push(Packet::Request { from: client.guest, request, basis });
    }

    fn deliver_any(&mut self) {
        let Some(last) = self.in_flight.len().checked_sub(1) else { return };
        let packet = self.in_flight.swap_remove(up_to(&mut self.rng, last as u32) as usize);
        if self.one_in(5) {
            self.in_flight.push(packet.clone());
        }
        if self.one_in(20) {
            return;
        }
        match packet {
            Packet::Request { from, request, basis } => self.deliver_request(from, request, basis),
            Packet::Timeout { owed, basis } => self.deliver_timeout(owed, &basis),
            Packet::Message { to, json } => self.deliver_message(to, &json),
        }
    }

    fn deliver_request(
        &mut self,
        from: Guest,
        request: Request<G::Action>,
        basis: Option<Basis<G::Action>>,
    ) {
        let store_fails = self.one_in(20);
        let Some((entry, outbox)) = finish(self.room.receive(from, request.clone()), store_fails)
        else {
            return;
        };
        let is_new = entry.is_some();
        if let Some(entry) = entry {
            self.store(entry, basis.as_ref().expect("a join plays nothing"));
        }
        if let (Request::Move { action, .. }, Some(basis)) = (request, basis) {
            let later = self.store.entries.iter().skip(basis.position);
            let answer = later.enumerate().find(|(_, entry)| entry.seat == basis.seat);
            let is_stored = answer.is_some_and(|(offset, entry)| {
                entry.action == action.to_string()
                    && self.waited_beside(&basis, basis.position + offset)
            });
            match outbox.reply.as_ref().unwrap() {
                Message::Played(_) => {
                    assert!(is_stored, "{action} is acknowledged, and is not in the store");
                    self.seen.resent += u32::from(!is_new);
                }
                Message::Overtaken(_) => {
                    assert!(basis.position < self.truth.entry_count(), "nothing overtook {action}");
                    self.seen.overtaken += 1;
                }
                reply => panic!("the listed action {action} gets {reply:?}"),
            }
        }
        self.send(Some(from), outbox);
    }

    fn deliver_timeout(&mut self, owed: OwedMove, basis: &Basis<G::Action>) {
        let store_fails = self.one_in(20);
        let Some((entry, outbox)) = finish(self.room.time_out(owed).unwrap(), store_fails) else {
            return;
        };
        match entry {
            Some(entry) => self.store(entry, basis),
            None => {
                assert!(basis.position < self.truth.entry_count(), "a fresh timeout is ignored");
                self.seen.stale_timeouts += 1;
            }
        }
        self.send(None, outbox);
    }

    /// Whether each entry from the basis up to `end` was another seat's, and was owed at the same time as this one.
    fn waited_beside(&self, basis: &Basis<G::Action>, end: usize) -> bool {
        (basis.position..end).all(|index| {
            let mover = self.store.entries[index].seat;
            let awaited = self.awaited[index];
            mover != basis.seat && awaited.contains(mover) && awaited.contains(basis.seat)
        })
    }

    fn store(&mut self, (index, entry): (usize, Entry), basis: &Basis<G::Action>) {
        assert_eq!((index, entry.seat), (self.store.entries.len(), basis.seat));
        assert!(
            self.waited_beside(basis, index),
            "{entry:?} is played twice, or in another position"
        );
        assert_eq!(self.truth.actions(basis.seat), basis.listed, "the choice has changed");
        self.seen.played += 1;
        self.seen.simultaneous += u32::from(basis.position < index);

        self.awaited.push(self.truth.awaited());
        self.truth.apply(entry.seat, entry.action.parse().unwrap()).unwrap();
        self.store.entries.push(entry);
    }

    fn send(&mut self, sender: Option<Guest>, outbox: Outbox<G>) {
        if self.one_in(40) {
            return self.crash();
        }
        for (to, message) in outbox.updates.into_iter().chain(sender.zip(outbox.reply)) {
            if let Message::Update(update) | Message::Welcome { update, .. } = &message {
                self.check_update(to, update);
            }
            let json = serde_json::to_string(&message).unwrap();
            assert!(!json.contains(&self.truth.seed().to_string()));
            self.in_flight.push(Packet::Message { to, json });
        }
    }

    /// An update has all that its guest may know of what is stored, and nothing more.
    fn check_update(&self, guest: Guest, update: &Update<G>) {
        assert!((self.hides_secrets)(&update.view, guest), "{guest:?} is sent {update:?}");
        assert_eq!(update.view, self.truth.view(guest));
        assert!(self.truth.events(guest, update.first_event).eq(update.events.iter().cloned()));
        let listed = guest.seat().map(|seat| self.truth.actions(seat));
        assert_eq!(update.actions, listed.unwrap_or_default());
        let progress = match self.truth.status() {
            Status::Waiting(_) => Progress::Waiting(self.truth.awaited()),
            Status::Over(outcome) => Progress::Over(outcome),
        };
        assert_eq!(update.progress, progress);
    }

    fn deliver_message(&mut self, to: Guest, json: &str) {
        let client = self.clients.iter_mut().find(|client| client.guest == to).unwrap();
        if let Message::Update(update) | Message::Welcome { update, .. } =
            serde_json::from_str::<Message<G>>(json).unwrap()
            && let Some(request) = client.take(update)
        {
            self.in_flight.push(Packet::Request { from: to, request, basis: None });
        }
    }
}

type Finished<G> = (Option<(usize, Entry)>, Outbox<G>);

fn finish<G: Game>(handled: Handled<'_, G>, store_fails: bool) -> Option<Finished<G>> {
    if store_fails { None } else { Some((handled.entry(), handled.stored())) }
}
