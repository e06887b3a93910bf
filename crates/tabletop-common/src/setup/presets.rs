use core::{
    error::Error,
    fmt::{Debug, Display},
    ops::RangeInclusive,
    str::FromStr,
};

use super::{BotError, BotFactory, ProgressCallback};
use crate::{
    games::Game,
    players::{GuidedSearch, Player, Search},
    seats::Seat,
    text::UnknownName,
};

/// A game that a host can set up without knowing which it is: its rules, its presets and its bot.
///
/// A game without settings can implement the shorter [`SingleRuleSet`](super::SingleRuleSet). This function plays
/// any game from the name of a preset, here a `Nim` with two presets.
///
/// ```
#[doc = use_nim!("nim_with_presets")]
/// use tabletop_common::{Outcome, Setup, Table};
///
/// fn watch_bots<G: Setup>(preset: &str) -> Result<Outcome, Box<dyn std::error::Error>> {
///     let game = G::from_preset(preset, G::DEFAULT_SEATS)?;
///     let mut bots = vec![game.smart_bot(); game.seats().into()];
///     Ok(Table::new(game, 1).play(&mut bots, 100_000)?)
/// }
///
/// assert_eq!(watch_bots::<Nim>("Short")?.winners.len(), 1);
/// let refusal = watch_bots::<Nim>("chess").unwrap_err();
/// assert_eq!(refusal.to_string(), r#"unknown preset "chess"; expected one of: standard, short"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Setup: Game + Sized {
    /// The settings, as plain data to edit.
    type Rules: Clone + Debug;
    /// Why rules cannot be played, or not by that many seats.
    type RulesError: Error + Send + Sync + 'static;
    /// A well-known rule set. [`named_enum!`](crate::named_enum) declares such a type.
    type Preset: Copy + Default + Display + FromStr<Err = UnknownName> + 'static;

    /// Every preset.
    const PRESETS: &'static [Self::Preset];
    /// The usual number of seats, which every preset takes.
    const DEFAULT_SEATS: u8;

    /// The rules of `preset` for a game of `seats`.
    ///
    /// # Errors
    /// If the preset has no rules for that many seats.
    fn preset_rules(preset: Self::Preset, seats: u8) -> Result<Self::Rules, Self::RulesError>;

    /// Checks `rules` for a game of `seats`.
    ///
    /// # Errors
    /// If they cannot be played, or not by that many seats.
    fn new(rules: Self::Rules, seats: u8) -> Result<Self, Self::RulesError>;

    /// Returns the numbers of seats that `rules` can be for, as far as that depends on their settings. A host that
    /// chooses the number itself then reports another error in the rules, and not one about the seats.
    fn get_seat_counts(rules: &Self::Rules) -> RangeInclusive<u8> {
        let _ = rules;
        1..=Seat::MAX_COUNT
    }

    /// The rules that the game was built from.
    fn rules(&self) -> &Self::Rules;

    /// The game's own bot. Making it may take milliseconds, so clone it for each seat and game.
    fn smart_bot(&self) -> impl Player<Self> + Clone + Send + Sync + 'static;

    /// The game's search bot: by default, [`Search`] guided by the
    /// [`smart_bot`](Self::smart_bot). A game whose playouts are slow gives it fewer iterations.
    fn search_bot(&self) -> GuidedSearch<impl Player<Self> + Clone + Send + Sync + 'static> {
        Search::default().guided_by(self.smart_bot())
    }

    /// Solves the game, and returns its `perfect` bot.
    ///
    /// # Errors
    /// By default, always. A game with a solver fails for rules that it cannot solve, or if `progress` cancels it.
    fn prepare_perfect_bot(
        &self,
        progress: ProgressCallback<'_>,
    ) -> Result<BotFactory<Self>, BotError> {
        let _ = progress;
        Err(BotError::NoSolver(Self::NAME))
    }

    /// Writes the rules in their shortest form, as the start of a rules file. They must deserialize
    /// from it. By default it is their usual serde form.
    ///
    /// # Errors
    /// Those of the serializer.
    #[cfg(feature = "serde")]
    fn serialize_rules_briefly<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> Result<S::Ok, S::Error>
    where
        Self::Rules: serde::Serialize,
    {
        serde::Serialize::serialize(self.rules(), serializer)
    }

    /// A game of the preset with this name.
    ///
    /// # Errors
    /// If there is no such preset, or it is not for that many seats.
    fn from_preset(name: &str, seats: u8) -> Result<Self, SetupError<Self::RulesError>> {
        let rules = Self::preset_rules(name.parse()?, seats).map_err(SetupError::Rules)?;
        Self::new(rules, seats).map_err(SetupError::Rules)
    }
}

/// Why [`Setup::from_preset`] gives no game. `E` is the game's [`RulesError`](Setup::RulesError).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError<E> {
    /// No preset has that name.
    #[error(transparent)]
    Preset(#[from] UnknownName),
    /// The preset is not for that many seats.
    #[error(transparent)]
    Rules(E),
}
