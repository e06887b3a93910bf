//! The JSON Schemas describe what is really sent.

use jsonschema::Validator;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use tabletop_common::{
    Room,
    prelude::*,
    room::{Guest, Message, Request, message_schema, request_schema},
};

use crate::network::Hosted;

const MOVES: usize = 150;

fn assert_fits(schema: &Validator, message: &impl Serialize) -> Value {
    let json = serde_json::to_value(message).unwrap();
    assert!(schema.is_valid(&json), "{json}");
    json
}

fn check<G: Hosted<Action: JsonSchema>>()
where
    Message<G>: JsonSchema,
{
    let messages = jsonschema::validator_for(message_schema::<G>().as_value()).unwrap();
    let requests = jsonschema::validator_for(request_schema::<G>().as_value()).unwrap();
    for preset in G::PRESETS {
        let game = (2..=4)
            .rev()
            .find_map(|seats| G::from_preset(&preset.to_string(), seats).ok())
            .unwrap();
        let mut bot = game.smart_bot();
        let mut room = Room::new(game.clone(), [7; 32]).unwrap().with_action_limit(MOVES);
        while let Some(owed) = room.owed().next() {
            let action = room.table().ask(owed.seat, &mut bot).unwrap();
            let request = Request::Move { ticket: owed.ticket, action };
            assert_fits(&requests, &request);
            // The same move from the wrong guests brings the refusals.
            let wrong_seat = owed.seat.next(game.seats());
            for guest in [Guest::Spectator, wrong_seat.into(), owed.seat.into(), wrong_seat.into()]
            {
                let outbox = room.receive(guest, request.clone()).stored();
                assert_fits(&messages, &outbox.reply);
                if let Some((_, update)) = outbox.updates.get(owed.seat.index()) {
                    assert_fits(&messages, update);
                }
            }
        }

        let join = Request::Join { next_event: 0 };
        assert_fits(&requests, &join);
        let welcome = assert_fits(&messages, &room.receive(Seat::FIRST, join).stored().reply);
        for part in ["/welcome/game/rules", "/welcome/update/view", "/welcome/update/events/0"] {
            let mut damaged = welcome.clone();
            *damaged.pointer_mut(part).unwrap() = json!({ "unknown": true });
            assert!(!messages.is_valid(&damaged), "the schema says nothing of {part}");
        }
    }
}

#[test]
fn every_message_of_every_game_fits_its_schema() {
    check::<dice_scoring::DiceGame>();
    check::<bohnanza_core::BohnanzaGame>();
    check::<jar_guess::JarGame>();
    check::<pretty_program::PrettyGame>();
    check::<hearts_game::Hearts>();
}
