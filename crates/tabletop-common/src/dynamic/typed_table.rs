//! The one implementation of [`DynTable`].

use alloc::{
    boxed::Box,
    collections::{BTreeMap, btree_map::Entry},
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::ops::ControlFlow;

use serde::Deserialize;
use serde_json::{Value, to_value};

use super::{DynError, DynTable, Erasable, ListedAction, Save};
use crate::{
    frontend::Scene,
    games::Status,
    seats::{Seat, SeatSet, Viewer},
    setup::{BotFactory, Kind},
    table::Table,
    text::{Emphasis, Line, Names, Text},
};

pub(super) struct TypedTable<G: Erasable> {
    table: Table<G>,
    names: Names,
    players: Vec<Kind>,
    bots: BTreeMap<Kind, BotFactory<G>>,
}

impl<G: Erasable> TypedTable<G> {
    pub(super) fn create(
        Save { table, players, names }: Save<G>,
    ) -> Result<Box<dyn DynTable>, DynError> {
        let seat_count = table.game().seats();
        let players = players.unwrap_or_else(|| vec![Kind::Human; seat_count.into()]);
        let names = match names.or_else(|| table.game().get_seat_names()) {
            Some(names) => names,
            None => Kind::get_default_names(&players).map_err(DynError::from_rules_error)?,
        };
        Ok(Box::new(Self { table, names, players, bots: BTreeMap::new() }))
    }

    fn check_seat(&self, seat: Seat) -> Result<(), DynError> {
        if seat.is_among(self.table.game().seats()) {
            Ok(())
        } else {
            Err(DynError::UnknownSeat(seat))
        }
    }

    fn apply_action(&mut self, seat: Seat, action: G::Action) -> Result<(), DynError> {
        let result = self.table.apply(seat, action);
        result.map_err(|error| DynError::IllegalAction(self.names.show(error).to_string()))
    }
}

impl<G: Erasable> DynTable for TypedTable<G> {
    fn get_names(&self) -> &Names {
        &self.names
    }

    fn get_players(&self) -> &[Kind] {
        &self.players
    }

    fn set_players(&mut self, names: Names, players: Vec<Kind>) -> Result<(), DynError> {
        let seat_count = self.table.game().seats();
        if names.seats() != seat_count || players.len() != usize::from(seat_count) {
            return Err(DynError::PlayerCount(seat_count));
        }
        self.names = names;
        self.players = players;
        Ok(())
    }

    fn get_status(&self) -> Status {
        self.table.status()
    }

    fn get_awaited(&self) -> SeatSet {
        self.table.awaited()
    }

    fn get_event_count(&self) -> usize {
        self.table.event_count()
    }

    fn get_rules_json(&self) -> Result<Value, DynError> {
        Ok(to_value(self.table.game().rules())?)
    }

    fn get_view_json(&self, viewer: Viewer) -> Result<Value, DynError> {
        Ok(to_value(self.table.view(viewer))?)
    }

    fn get_events_json(&self, viewer: Viewer, first_index: usize) -> Result<Vec<Value>, DynError> {
        self.table.events(viewer, first_index).map(|event| Ok(to_value(event)?)).collect()
    }

    fn describe_rules(&self) -> Text {
        self.table.game().describe_rules()
    }

    fn format_view(&self, viewer: Viewer) -> Text {
        self.table.game().format_view(&self.table.view(viewer), viewer, &self.names)
    }

    fn format_events(&self, viewer: Viewer, first_index: usize) -> Text {
        let events = self.table.events(viewer, first_index);
        let lines = events.filter_map(|event| G::format_event(&event, &self.names, SeatSet::EMPTY));
        Text { lines: lines.collect() }
    }

    fn format_result(&self) -> Option<Text> {
        let Status::Over(outcome) = self.table.status() else { return None };
        let game = self.table.game();
        let mut text =
            game.format_result(&self.table.view(Viewer::Spectator), &outcome, &self.names);
        let winners = self.names.show(game.goal().describe(&outcome)).to_string();
        text.lines.insert(0, Line::new(Emphasis::Strong, winners));
        Some(text)
    }

    fn list_actions(&self, seat: Seat) -> Result<Vec<ListedAction>, DynError> {
        self.check_seat(seat)?;
        let describe = |action: G::Action| {
            let label = G::format_action(&action, &self.names);
            Ok(ListedAction { text: action.to_string(), label, json: to_value(action)? })
        };
        self.table.actions(seat).into_iter().map(describe).collect()
    }

    fn apply_json(&mut self, seat: Seat, action: &Value) -> Result<(), DynError> {
        self.check_seat(seat)?;
        self.apply_action(seat, G::Action::deserialize(action)?)
    }

    fn apply_text(&mut self, seat: Seat, line: &str) -> Result<(), DynError> {
        self.check_seat(seat)?;
        let scene = Scene::new(self.table.game(), &self.table, seat, &self.names, &self.players);
        let action = G::parse_action(&scene, line)
            .map_err(|error| DynError::InvalidAction(self.names.show(error).to_string()))?;
        self.apply_action(seat, action)
    }

    fn run_bot(&mut self, seat: Seat, bot_name: &str) -> Result<String, DynError> {
        self.check_seat(seat)?;
        let kind: Kind = bot_name.parse()?;
        let factory = match self.bots.entry(kind) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry
                .insert(kind.prepare_bot(self.table.game(), &mut |_| ControlFlow::Continue(()))?),
        };
        let action =
            self.table.ask(seat, &mut factory.create_bot()).ok_or(DynError::NoMove(seat))?;
        let text = action.to_string();
        self.apply_action(seat, action)?;
        Ok(text)
    }

    fn save(&self) -> Result<String, DynError> {
        Save::to_named_json(&self.table, &self.players, &self.names)
    }
}
