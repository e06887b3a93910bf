//! A table's loop: commands, timers and bots' moves go into the room, and frames come out.

mod storage;

use std::time::Duration;

use anyhow::Result;
use tabletop_common::{
    Names, Room, Seat, SeatSet, Status,
    frontend::Scene,
    room::{Guest, Message, Outbox, OwedMove, Progress, Request, Ticket},
    setup::Kind,
};
use tokio::{sync::mpsc, time::sleep_until};

use self::storage::{StorageState, get_last_activity, resume_room, store_move, write_table};
use super::{
    Address, Berth,
    address::Command,
    audience::{Audience, Connection, ConnectionId, To},
    bots::{Bots, Thought},
    download::Download,
    fresh_record,
    timers::{Timers, Wait},
    words::Narrator,
};
use crate::{
    frames::{Ask, Frame},
    game::WebGame,
    refusal::Refusal,
    store::{Saved, StoreError, StoredTable, Write},
};

/// How much of the story a page gets when it connects.
const RECENT_EVENTS: usize = 100;

struct Task<G: WebGame> {
    berth: Berth,
    stored: StoredTable,
    names: Names,
    room: Room<G>,
    storage_state: StorageState,
    /// The store's uptime at the last move.
    last_activity: Duration,
    audience: Audience,
    timers: Timers,
    bots: Bots<G>,
    /// The seats that have connected at least once.
    arrived: SeatSet,
    /// Time limits begin when all the humans have arrived, or one of them has moved or asked for it.
    are_clocks_started: bool,
    awaits_hint: SeatSet,
    wants_rematch: SeatSet,
}

/// Replays a table, and starts its task.
pub(crate) fn host<G: WebGame>(saved: Saved, berth: Berth) -> Result<Address> {
    let task = Task::<G> {
        names: saved.table.plan.check()?,
        room: resume_room(&saved, &berth)?,
        storage_state: StorageState::Current,
        last_activity: get_last_activity(&saved),
        arrived: SeatSet::EMPTY,
        are_clocks_started: has_human_move(&saved),
        bots: Bots::new(berth.searches.clone()),
        berth,
        stored: saved.table,
        audience: Audience::default(),
        timers: Timers::default(),
        awaits_hint: SeatSet::EMPTY,
        wants_rematch: SeatSet::EMPTY,
    };
    let (address, inbox) = Address::new();
    tokio::spawn(task.run(inbox));
    Ok(address)
}

fn has_human_move(saved: &Saved) -> bool {
    let humans = saved.table.plan.people();
    saved.moves.iter().any(|stored| humans.contains(stored.entry.seat))
}

impl<G: WebGame> Task<G> {
    async fn run(mut self, mut inbox: mpsc::Receiver<Command>) {
        while self.storage_state != StorageState::Deleted {
            self.set_timers();
            let is_current = self.storage_state == StorageState::Current;
            let storage_deadline = self.get_storage_deadline();
            tokio::select! {
                Some(command) = inbox.recv() => self.obey(command).await,
                owed = self.timers.fire(), if is_current => self.on_timer(owed).await,
                thought = self.bots.next_thought(), if is_current => self.on_thought(thought).await,
                () = sleep_until(storage_deadline) => self.on_storage_deadline().await,
            }
        }
        eprintln!(
            "Deleted table {} ({}, {} moves): it had no move in {} seconds of the server's uptime.",
            self.berth.id,
            G::NAME,
            self.room.table().entry_count(),
            self.berth.limits.table_age.as_secs(),
        );
        // The sockets tell a cleared table by its closed inbox, so that goes before the connections do.
        inbox.close();
    }

    async fn obey(&mut self, command: Command) {
        // An answer is lost only if its asker has gone.
        match command {
            Command::Connect { connection, answer } => drop(answer.send(self.connect(connection))),
            Command::Record { answer } => drop(answer.send(self.download())),
            Command::Text { from, text } => self.on_text(from, &text).await,
            Command::Disconnect(id) => {
                self.audience.remove(id);
                self.send_presence();
            }
        }
    }

    fn connect(&mut self, connection: Connection) -> Result<(), Refusal> {
        let Connection { id, guest, .. } = connection;
        self.audience.add(connection, self.berth.limits)?;
        if let Guest::Seat(seat) = guest {
            self.arrived.insert(seat);
        }
        self.are_clocks_started |= self.arrived == self.stored.plan.people();
        self.welcome(To::Connection(id), guest);
        self.send_presence();
        self.send_clocks(To::Connection(id));
        Ok(())
    }

    fn welcome_all_guests(&mut self) {
        for guest in Guest::all(self.names.seats()) {
            self.welcome(To::Guest(guest), guest);
        }
        self.send_presence();
        self.send_clocks(To::All);
    }

    fn welcome(&mut self, to: To, guest: Guest) {
        let next_event = self.room.table().event_count().saturating_sub(RECENT_EVENTS);
        if let Some(welcome) = self.room.receive(guest, Request::Join { next_event }).stored().reply
        {
            self.send(to, guest, welcome, None);
        }
    }

    fn download(&self) -> Result<Download, Refusal> {
        if !self.is_finished() {
            return Err(Refusal::NotOver);
        }
        Ok(Download::new(self.room.table(), &self.stored.plan, &self.names)?)
    }

    fn is_finished(&self) -> bool {
        !matches!(self.room.progress(), Progress::Waiting(_))
    }

    async fn on_text(&mut self, from: ConnectionId, text: &str) {
        let Some(guest) = self.audience.guest_of(from) else { return };
        let sender = To::Connection(from);
        let mut answered_ticket = None;
        let result = match serde_json::from_str(text) {
            Ok(Ask::Move { ticket, action }) => {
                answered_ticket = Some(ticket);
                self.on_move(sender, guest, ticket, action).await
            }
            Ok(Ask::TypedMove { ticket, text }) => {
                answered_ticket = Some(ticket);
                match self.parse_action(guest, &text) {
                    Ok(action) => self.on_move(sender, guest, ticket, action).await,
                    Err(refusal) => Err(refusal),
                }
            }
            Ok(Ask::StartClocks) if guest == Guest::Spectator => Err(Refusal::SpectatorsClocks),
            Ok(Ask::StartClocks) => {
                self.start_clocks();
                Ok(())
            }
            Ok(Ask::Hint) => self.on_hint(guest),
            Ok(Ask::Rematch) => self.on_rematch(guest).await,
            Ok(Ask::Ping) => {
                self.audience.send(sender, &Frame::<G>::Pong);
                Ok(())
            }
            Err(error) => Err(Refusal::Unreadable(error.to_string())),
        };
        if let Err(refusal) = result {
            let reason = refusal.to_string();
            self.audience.send(sender, &Frame::<G>::Refused { ticket: answered_ticket, reason });
        }
    }

    fn parse_action(&self, guest: Guest, text: &str) -> Result<G::Action, Refusal> {
        let seat = guest.seat().ok_or(Refusal::SpectatorsMove)?;
        let players = self.stored.plan.list_players();
        let table = self.room.table();
        G::parse_action(&Scene::new(table.game(), table, seat, &self.names, &players), text)
            .map_err(|error| Refusal::InvalidActionText(self.names.show(error).to_string()))
    }

    async fn on_move(
        &mut self,
        sender: To,
        guest: Guest,
        ticket: Ticket,
        action: G::Action,
    ) -> Result<(), Refusal> {
        // After the reload, a second attempt finds the move played if the failed write was durable.
        let outbox = match self.play_move(guest, ticket, action.clone()).await {
            Ok(outbox) => outbox,
            Err(StoreError) => self.play_move(guest, ticket, action).await?,
        };
        if !outbox.updates.is_empty() {
            self.start_clocks();
        }
        self.send_updates(outbox.updates, None);
        if let Some(reply) = outbox.reply {
            self.send(sender, guest, reply, None);
        }
        Ok(())
    }

    async fn play_move(
        &mut self,
        guest: Guest,
        ticket: Ticket,
        action: G::Action,
    ) -> Result<Outbox<G>, StoreError> {
        self.reload_if_stale().await?;
        let handled = self.room.receive(guest, Request::Move { ticket, action });
        store_move(handled, &self.berth, &mut self.storage_state).await
    }

    fn start_clocks(&mut self) {
        let was_waiting = self.can_start_clocks();
        self.are_clocks_started = true;
        if was_waiting {
            self.send_presence();
        }
    }

    fn can_start_clocks(&self) -> bool {
        self.stored.plan.time_limit.is_some() && !self.are_clocks_started
    }

    fn on_hint(&mut self, guest: Guest) -> Result<(), Refusal> {
        let owed = self.room.owed().find(|owed| guest == Guest::Seat(owed.seat));
        let owed = owed.ok_or(Refusal::NoHint)?;
        if !self.awaits_hint.contains(owed.seat) {
            self.awaits_hint.insert(owed.seat);
            self.bots.ask(Kind::Search, self.room.table(), owed);
        }
        Ok(())
    }

    /// A rematch waits for each person who is there, so that nobody loses the result or the record unawares.
    async fn on_rematch(&mut self, guest: Guest) -> Result<(), Refusal> {
        self.reload_if_stale().await?;
        if !self.is_finished() {
            return Err(Refusal::EarlyRematch);
        }
        match guest.seat() {
            Some(seat) => self.wants_rematch.insert(seat),
            None if self.stored.plan.people().is_empty() => {}
            None => return Err(Refusal::SpectatorsRematch),
        }
        if self.audience.present().iter().all(|seat| self.wants_rematch.contains(seat)) {
            return self.begin_rematch().await;
        }
        self.send_presence();
        Ok(())
    }

    async fn begin_rematch(&mut self) -> Result<(), Refusal> {
        let record = fresh_record(self.room.table().game().clone(), self.berth.limits.actions)?;
        let uptime = self.berth.store.get_uptime();
        let table = StoredTable { record, uptime, ..self.stored.clone() };
        let saved = Saved { table: table.clone(), moves: Vec::new() };
        let room = resume_room(&saved, &self.berth)?;
        write_table(Write::Begin(Box::new(table)), &self.berth, &mut self.storage_state).await?;
        self.replace_game(room, saved);
        Ok(())
    }

    /// With nobody there no timer starts, so the game rests. One that runs goes on, or a reload would win time.
    fn set_timers(&mut self) {
        let mut wanted = Vec::new();
        for owed in self.room.owed() {
            if let Some(time) = self.time_for(owed.seat) {
                wanted.push(Wait {
                    owed,
                    own_moves: self.room.table().action_count(owed.seat),
                    time,
                });
            }
        }
        if self.timers.follow(&wanted, !self.audience.is_empty()) {
            self.send_clocks(To::All);
        }
    }

    /// How long the table waits for a seat that owes a move.
    fn time_for(&self, seat: Seat) -> Option<Duration> {
        let people = self.stored.plan.people();
        if people.contains(seat) {
            return if self.are_clocks_started { self.stored.plan.time_for_a_move() } else { None };
        }
        // Beside a person who owes a move too, a bot keeps to the order of play. It would win every race for an offer.
        let table = self.room.table();
        let races_a_person = table.awaited().iter().any(|other| people.contains(other));
        let is_next = table.status() == Status::Waiting(seat);
        if is_next || !races_a_person { Some(self.berth.pace) } else { None }
    }

    async fn on_timer(&mut self, owed: OwedMove) {
        match self.stored.plan.player(owed.seat) {
            Kind::Human => self.time_out(owed, Some(owed.seat)).await,
            bot => self.bots.ask(bot, self.room.table(), owed),
        }
    }

    async fn time_out(&mut self, owed: OwedMove, announced: Option<Seat>) {
        let Ok(handled) = self.room.time_out(owed) else {
            return eprintln!("error: {} has no fallback for {}", G::NAME, owed.seat);
        };
        match store_move(handled, &self.berth, &mut self.storage_state).await {
            Ok(outbox) => self.send_updates(outbox.updates, announced),
            Err(_) => self.timers.retry(owed),
        }
    }

    async fn on_thought(&mut self, Thought { decision, action }: Thought<G>) {
        let OwedMove { seat, ticket } = decision;
        if self.stored.plan.player(seat) == Kind::Human {
            self.awaits_hint.remove(seat);
            if let Some(action) = action {
                let words = G::format_action(&action, &self.names);
                self.audience
                    .send(To::Guest(seat.into()), &Frame::<G>::Hint { ticket, action, words });
            }
            return;
        }
        if let Some(action) = action {
            match self.play_move(seat.into(), ticket, action).await {
                Ok(outbox) => self.send_updates(outbox.updates, None),
                Err(StoreError) => return self.timers.retry(decision),
            }
        }
        // This does nothing unless the move is still owed, as it is if the bot gave none.
        self.time_out(decision, None).await;
    }

    fn send_updates(&mut self, updates: Vec<(Guest, Message<G>)>, timed_out: Option<Seat>) {
        for (guest, update) in updates {
            self.last_activity = self.berth.store.get_uptime();
            if self.audience.count(guest) > 0 {
                self.send(To::Guest(guest), guest, update, timed_out);
            }
        }
    }

    fn send(&mut self, to: To, guest: Guest, message: Message<G>, timed_out: Option<Seat>) {
        let game = self.room.table().game();
        let narrator = Narrator { game, plan: &self.stored.plan, names: &self.names, timed_out };
        for frame in narrator.frames(message, guest) {
            self.audience.send(to, &frame);
        }
    }

    fn send_presence(&mut self) {
        let presence = Frame::<G>::Presence {
            present: self.audience.present(),
            wants_rematch: self.wants_rematch,
            can_start_clocks: self.can_start_clocks(),
        };
        self.audience.send(To::All, &presence);
    }

    fn send_clocks(&mut self, to: To) {
        if self.stored.plan.time_limit.is_some() {
            let clocks = self.timers.clocks(self.stored.plan.people());
            self.audience.send(to, &Frame::<G>::Clocks { clocks });
        }
    }
}
