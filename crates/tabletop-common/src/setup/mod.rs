//! How a host that does not know a game creates it: its rules, its presets and its bots.

mod player_kind;
mod presets;
mod single_rule_set;

pub use player_kind::{BotError, BotFactory, Kind, ProgressCallback};
pub use presets::{Setup, SetupError};
pub use single_rule_set::{NoSettings, SingleRuleSet, StandardPreset};
