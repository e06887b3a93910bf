/// Stores a game as its `seats` and its `rules`, when the `serde` feature is on.
///
/// It calls the `rules` and `new` of [`Setup`](crate::Setup), so loading checks what `new` checks.
///
/// ```
#[doc = use_nim!("nim_with_presets")]
/// // This `Nim` has a `Setup`, and `serde_as_setup!(Nim);`.
/// assert_eq!(serde_json::to_string(&Nim { sticks: 7 })?, r#"{"seats":2,"rules":7}"#);
/// assert!(serde_json::from_str::<Nim>(r#"{"seats":3,"rules":7}"#).is_err());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[macro_export]
macro_rules! serde_as_setup {
    ($game:ty) => {
        const _: () = {
            #[allow(unused_imports)]
            use $crate::setup::Setup as _;

            $crate::__serde_impls! {
                $game,
                |game, serializer| {
                    let seats = $crate::games::Game::seats(game);
                    $crate::__private::StoredSetup { seats, rules: game.rules() }.serialize(serializer)
                },
                |deserializer| {
                    let stored = $crate::__private::StoredSetup::deserialize(deserializer)?;
                    Self::new(stored.rules, stored.seats)
                        .map_err($crate::__private::serde::de::Error::custom)
                }
            }
        };
    };
}

/// The serde form of a game.
#[cfg(feature = "serde")]
#[derive(Debug, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Setup", deny_unknown_fields)]
pub struct StoredSetup<R> {
    /// The number of seats.
    pub seats: u8,
    /// The rules.
    pub rules: R,
}
