//! The Bohnanza rules, tested through the public API.

mod counting;
mod duel;
mod ending;
mod farming;
mod offers_to_all;
mod positions;
mod properties;
mod rule_sets;
mod scenario;
mod secrecy;
mod smart;
mod text;
mod trading;
