use core::fmt;

use tabletop_common::{
    seats::SeatSet,
    text::{Excerpt, UnknownName},
};

use crate::{ActionError, Bean, Beans, Rules, Seat, Variant};

/// Why text is not an [`Action`](crate::Action).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseActionError {
    /// The first word is no action.
    #[error(
        "unknown action {0}; expected one of: plant, stop, harvest, buy, offer, give, ask, accept, decline, withdraw, invite, pass, end, discard"
    )]
    Verb(Excerpt),
    /// A word has no meaning in its place.
    #[error("unexpected word {0}; write an action like plant red 2, or offer 2 blue for red to 3")]
    Unexpected(Excerpt),
    /// A word is no bean.
    #[error(transparent)]
    Bean(#[from] UnknownName),
    /// This part is left out, and cannot be told from the view.
    #[error("say {0}")]
    Missing(&'static str),
    /// The seat has too few of this bean to trade.
    #[error("you do not have enough {0} to trade")]
    Short(Bean),
    /// The seat's hand has no card of this bean.
    #[error("your hand has no {0}")]
    NotInHand(Bean),
    /// No field of the seat can take this bean.
    #[error("{0} fits none of your fields: harvest one first")]
    NoRoom(Bean),
    /// It names more cards than any deck has.
    #[error("a trade has at most {} cards", Rules::MAX_CARDS)]
    TooManyCards,
    /// The line is blank, and no move is obvious.
    #[error("there is a choice to make: type an action, or hint")]
    NoDefault,
    /// The first word is no action of the table's `variant`.
    #[error("unknown action {found}; expected one of: plant, stop, harvest, buy, {}, beans", list_verbs(*variant))]
    #[expect(missing_docs, reason = "the variant describes its fields")]
    VerbInVariant { found: Excerpt, variant: Variant },
    /// It is a trade, at a duel.
    #[error("{}", ActionError::NoTrading)]
    NoTrading,
    /// A word is no bean of the table's `deck`.
    #[error("unknown bean {found}; expected one of: {}", format_list(deck.iter().map(|(bean, _)| bean)))]
    #[expect(missing_docs, reason = "the variant describes its fields")]
    NotInDeck { found: Excerpt, deck: Beans },
    /// The partner of a trade is none of these seats.
    #[error("unknown partner; the other seats are {}", format_list(.0.iter()))]
    UnknownPartner(SeatSet),
    /// The number of this seat follows the title of another kind of bot.
    #[error("seat {number} is {0}", number = .0.index() + 1)]
    WrongName(Seat),
}

fn list_verbs(variant: Variant) -> &'static str {
    match variant {
        Variant::Trading => "offer, give, ask, accept, decline, withdraw, invite, pass, end",
        Variant::Duel => "discard",
    }
}

/// Writes each item on its own, so that `Names::show` sees the seats.
fn format_list(items: impl Iterator<Item: fmt::Display> + Clone) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let mut separator = "";
        for item in items.clone() {
            write!(f, "{separator}{item}")?;
            separator = ", ";
        }
        Ok(())
    })
}

pub(super) type Parsed<T> = Result<T, ParseActionError>;

pub(super) fn unexpected(word: &str) -> ParseActionError {
    ParseActionError::Unexpected(Excerpt::new(word))
}
