//! Every open table, by the tokens of its links.

use std::{
    collections::HashMap,
    num::NonZero,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use anyhow::Result;
use tabletop_common::{Excerpt, room::Guest};
use tokio::sync::Semaphore;

use crate::{
    Limits,
    game::{Listing, Offered},
    games::list_games,
    plan::Plan,
    refusal::Refusal,
    store::{Saved, Store, StoreFile, StoredTable, TableId, Write},
    table::{Address, Berth},
    token::{Token, entropy},
};

/// At most this much uptime is lost when the server is killed.
const MAX_UPTIME_INTERVAL: Duration = Duration::from_secs(60);

/// What a token leads to.
#[derive(Clone)]
pub(crate) struct Link {
    pub(crate) table: Address,
    pub(crate) guest: Guest,
}

#[derive(Default)]
struct Directory {
    links: HashMap<Token, Link>,
    tables: usize,
}

pub(crate) struct Registry {
    games: Vec<Offered>,
    limits: Limits,
    pace: Duration,
    /// One permit for each search that may run at a time.
    searches: Arc<Semaphore>,
    directory: Mutex<Directory>,
}

/// Counts towards the limit on tables until it is dropped, and then takes the table's links away.
pub(crate) struct Place {
    registry: Arc<Registry>,
    tokens: Vec<Token>,
}

impl Registry {
    /// Opens the store, and starts each table in it.
    pub(crate) fn load(
        file: StoreFile,
        limits: Limits,
        pace: Duration,
    ) -> Result<(Arc<Self>, Store)> {
        // One core is left for the sockets and the quick bots.
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let registry = Arc::new(Self {
            games: list_games(),
            limits,
            pace,
            searches: Arc::new(Semaphore::new((cores - 1).max(1))),
            directory: Mutex::default(),
        });
        let uptime_interval = MAX_UPTIME_INTERVAL.min(limits.table_age / 10);
        let store = Store::open(file, uptime_interval, |store, id, saved| {
            let resumed = saved.and_then(|saved| {
                let place = registry.take_place(usize::MAX)?;
                registry.start(store, id, saved, place)
            });
            if let Err(error) = resumed {
                eprintln!(
                    "warning: table {id} stays in the store, but cannot be played: {error:#}"
                );
            }
        })?;
        Ok((registry, store))
    }

    pub(crate) fn listings(&self) -> Vec<Listing> {
        self.games.iter().map(|game| game.listing.clone()).collect()
    }

    pub(crate) fn find(&self, token: &str) -> Result<Link, Refusal> {
        let token: Token = token.parse().map_err(|_| Refusal::NoTable)?;
        self.directory().links.get(&token).cloned().ok_or(Refusal::NoTable)
    }

    /// Sets a table up, and gives a token for each person and one for the spectators.
    pub(crate) async fn open(
        self: &Arc<Self>,
        store: &Store,
        plan: Plan,
    ) -> Result<Vec<(Guest, Token)>, Refusal> {
        let place = self.take_place(self.limits.tables)?;
        let record = (self.game(&plan.game)?.first_record)(&plan, &self.limits)?;
        let mut links = Vec::new();
        for guest in plan.people().iter().map(Guest::Seat).chain([Guest::Spectator]) {
            links.push((guest, Token::new()?));
        }

        let id = TableId::from_le_bytes(entropy()?);
        let table = StoredTable { plan, links: links.clone(), record, uptime: store.get_uptime() };
        if let Err(error) = store.write(id, Write::Begin(Box::new(table.clone()))).await {
            // The write may be durable. If this fails too, the table has no links out, and expires.
            let _ = store.write(id, Write::Delete).await;
            return Err(error.into());
        }
        self.start(store, id, Saved { table, moves: Vec::new() }, place)?;
        Ok(links)
    }

    fn game(&self, name: &str) -> Result<&Offered, Refusal> {
        let game = self.games.iter().find(|game| game.listing.name == name);
        game.ok_or_else(|| Refusal::NoGame(Excerpt::new(name)))
    }

    fn take_place(self: &Arc<Self>, most_tables: usize) -> Result<Place, Refusal> {
        let mut directory = self.directory();
        if directory.tables >= most_tables {
            return Err(Refusal::TooManyTables(most_tables));
        }
        directory.tables += 1;
        Ok(Place { registry: self.clone(), tokens: Vec::new() })
    }

    fn start(&self, store: &Store, id: TableId, saved: Saved, mut place: Place) -> Result<()> {
        let links = saved.table.links.clone();
        place.tokens = links.iter().map(|&(_, token)| token).collect();
        let berth = Berth {
            id,
            store: store.clone(),
            limits: self.limits,
            pace: self.pace,
            searches: self.searches.clone(),
            _place: place,
        };
        let table = (self.game(&saved.table.plan.game)?.host)(saved, berth)?;
        for (guest, token) in links {
            self.directory().links.insert(token, Link { table: table.clone(), guest });
        }
        Ok(())
    }

    fn directory(&self) -> MutexGuard<'_, Directory> {
        self.directory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut directory = self.registry.directory();
        directory.tables -= 1;
        for token in &self.tokens {
            directory.links.remove(token);
        }
    }
}
