//! The tests of the manual. The programs are this package's examples.

/// Compiles and runs the code in the manual.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../README.md")]
    struct Readme;
    #[doc = include_str!("../../docs/dice.md")]
    struct Dice;
    #[doc = include_str!("../../docs/saves.md")]
    struct Saves;
    #[doc = include_str!("../../docs/bots.md")]
    struct Bots;
    #[doc = include_str!("../../docs/pretty.md")]
    struct Pretty;
    #[doc = include_str!("../../docs/jar.md")]
    struct Jar;
    #[doc = include_str!("../../docs/embedding.md")]
    struct Embedding;
    #[doc = include_str!("../../docs/bohnanza.md")]
    struct Bohnanza;
    #[doc = include_str!("../../docs/cards.md")]
    struct Cards;
    #[doc = include_str!("../../docs/poker.md")]
    struct Poker;
    #[doc = include_str!("../../docs/own-game.md")]
    struct OwnGame;
}
