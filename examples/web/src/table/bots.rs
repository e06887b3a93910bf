//! Bots and hints. They think on other threads, each on its own copy of the table.

use std::{
    ops::ControlFlow,
    sync::{Arc, OnceLock},
};

use tabletop_common::{
    Game, Table,
    room::OwedMove,
    setup::{BotFactory, Kind},
};
use tokio::{sync::Semaphore, task::JoinSet};

use crate::game::WebGame;

/// One factory for each `Kind`. Each is prepared on first use, since that can take milliseconds.
type Factories<G> = [OnceLock<Option<BotFactory<G>>>; Kind::ALL.len()];

/// A bot's move, or a hint if a person has the seat.
pub(super) struct Thought<G: Game> {
    pub(super) decision: OwedMove,
    pub(super) action: Option<G::Action>,
}

pub(super) struct Bots<G: Game> {
    factories: Arc<Factories<G>>,
    searches: Arc<Semaphore>,
    thinking: JoinSet<Thought<G>>,
}

impl<G: WebGame> Bots<G> {
    pub(super) fn new(searches: Arc<Semaphore>) -> Self {
        Self { factories: Arc::default(), searches, thinking: JoinSet::new() }
    }

    /// Starts the bot of that `kind` on `decision`.
    pub(super) fn ask(&mut self, kind: Kind, table: &Table<G>, decision: OwedMove) {
        let factories = self.factories.clone();
        let searches = self.searches.clone();
        let table = table.clone();
        let choose_action = move || {
            let prepare_bot =
                || kind.prepare_bot(table.game(), &mut |_| ControlFlow::Continue(())).ok();
            let factory = factories[kind as usize].get_or_init(prepare_bot).as_ref()?;
            table.ask(decision.seat, &mut factory.create_bot())
        };
        self.thinking.spawn(async move {
            // Searches take turns. The quick bots do not queue behind them.
            let _permit = if kind == Kind::Search { searches.acquire().await.ok() } else { None };
            let action = tokio::task::spawn_blocking(choose_action).await.ok().flatten();
            Thought { decision, action }
        });
    }

    /// Waits for the next thought, for ever if no bot is thinking.
    pub(super) async fn next_thought(&mut self) -> Thought<G> {
        match self.thinking.join_next().await {
            Some(Ok(thought)) => thought,
            _ => std::future::pending().await,
        }
    }
}
