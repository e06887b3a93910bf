//! The grammar of offers and acceptances.

use alloc::{string::ToString, vec::Vec};

use super::{
    parse_error::{
        ParseActionError::{self, Missing, TooManyCards},
        Parsed, unexpected,
    },
    reader::Reader,
    words::{ARTICLES, Words, index_of},
};
use crate::{Action, Beans, Pick, Picks, Rules, Seat};

const PARTNER_WORDS: &[&str] = &["to", "from", "with"];
/// What can stand before the number of a seat: a plain word, or the name of a bot.
const TITLES: &[&str] = &["seat", "player", "smart", "random", "search"];
const BOT_TITLES: &[&str] = TITLES.split_at(2).1;

const EVERYONE: &[&str] = &["all", "everyone", "everybody", "anyone", "anybody"];

enum Partner {
    One(Seat),
    All,
}

/// A side of a trade, as the proposer sees it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Give,
    Ask,
}

/// `offer CARDS for BEANS to SEAT`, or where `first` is the ask, `ask BEANS for CARDS from SEAT`.
///
/// Either side can be left out, and the seat can come before, between or after them.
pub(super) fn offer(
    words: &mut Words<'_>,
    first: Side,
    reader: Option<Reader<'_>>,
) -> Parsed<Action> {
    let second = if first == Side::Give { Side::Ask } else { Side::Give };
    let mut partner = None;
    read_partner(words, first, &mut partner)?;
    // In `ask for red`, the word belongs to the verb.
    let asks_for = first == Side::Ask && words.take(&["for"]);
    let before_for =
        if asks_for { Some(Cards::expect(words, first)?) } else { Cards::read(words, first)? };
    read_partner(words, first, &mut partner)?;
    let mut after_for = None;
    if words.take(&["for"]) {
        after_for = Some(Cards::expect(words, second)?);
        // After `ask`, it is clear what is wanted wherever the seat stands.
        read_partner(words, Side::Ask, &mut partner)?;
    }
    words.finish()?;

    let (give, ask) = match first {
        Side::Give => (before_for, after_for),
        Side::Ask => (after_for, before_for),
    };
    let give = give.unwrap_or_default();
    let ask = ask.unwrap_or_default();
    if let Some(pick) = ask.placed.first() {
        return Err(unexpected(&pick.to_string()));
    }
    let Some(partner) = partner.or_else(|| reader?.only_partner().map(Partner::One)) else {
        return Err(Missing("whom to trade with, as in: offer blue for red to all"));
    };
    let give = give.into_picks(reader)?;
    let ask = ask.unplaced;
    Ok(match partner {
        Partner::One(to) => Action::Offer { to, give, ask },
        Partner::All => Action::OfferToAll { give, ask },
    })
}

/// `[with] [CARDS]`, after the number of the `offer`. Unless cards are named, it pays what is asked.
pub(super) fn accept(
    words: &mut Words<'_>,
    offer: u32,
    reader: Option<Reader<'_>>,
) -> Parsed<Action> {
    let named = if words.take(&["with"]) {
        Some(Cards::expect(words, Side::Give)?)
    } else {
        Cards::read(words, Side::Give)?
    };
    words.finish()?;
    let cards = named.unwrap_or_else(|| {
        let open = reader.and_then(|Reader { view, seat }| {
            view.offers_to(seat).find(|open| open.number == offer)
        });
        Cards { placed: Vec::new(), unplaced: open.map_or(Beans::EMPTY, |open| open.ask) }
    });
    Ok(Action::Accept { offer, give: cards.into_picks(reader)? })
}

/// Takes `to 2`, `to all`, `from Smart 2` or a bare seat beside the cards of `side`, unless the `partner` has
/// been named.
fn read_partner(words: &mut Words<'_>, side: Side, partner: &mut Option<Partner>) -> Parsed<()> {
    if partner.is_some() || !is_at_partner(*words) {
        return Ok(());
    }
    // `trade soy from 2` wants Soy, and must not give it away.
    if side == Side::Give && words.is_at(&["from"]) {
        return Err(unexpected("from"));
    }
    words.take(PARTNER_WORDS);
    if words.take(EVERYONE) {
        *partner = Some(Partner::All);
        return Ok(());
    }
    *partner = Some(Partner::One(take_seat(words)?));
    Ok(())
}

/// Takes `2`, `seat 2`, `Smart 2`, or at a table any name. A number is always that of a seat.
fn take_seat(words: &mut Words<'_>) -> Parsed<Seat> {
    let is_at_number = words.peek().is_some_and(|word| word.parse::<u8>().is_ok());
    if !is_at_number && let Some(seat) = words.take_name() {
        return Ok(seat);
    }
    let has_bot_title = words.is_at(BOT_TITLES);
    words.take(TITLES);
    let seat = words.take_number().and_then(index_of).and_then(|index| Seat::new(index.into()));
    let Some(table) = words.table else {
        return seat.ok_or(Missing("the number of a seat to trade with, or all"));
    };
    match seat.filter(|seat| seat.is_among(table.game.seats)) {
        Some(seat) if has_bot_title => Err(ParseActionError::WrongName(seat)),
        Some(seat) => Ok(seat),
        None => {
            let others = Seat::all(table.game.seats).filter(|&seat| seat != table.seat);
            Err(ParseActionError::UnknownPartner(others.collect()))
        }
    }
}

/// A number or an `all` that counts no beans is a partner, as in `ask 2 for red` and `give soy 3`.
fn is_at_partner(mut words: Words<'_>) -> bool {
    if words.is_at(PARTNER_WORDS) || words.is_at(TITLES) {
        return true;
    }
    // A player who is called Red is a partner only after `to`, `from` or `with`.
    let mut lookahead = words;
    let is_at_bean = words.table.is_some() && lookahead.bean().is_ok();
    let is_bare = words.take(EVERYONE)
        || (!is_at_bean && words.take_name().is_some())
        || words.next().is_some_and(|word| word.parse::<u8>().is_ok());
    is_bare && (words.peek().is_none() || words.is_at(&["for"]))
}

/// The cards named on one side of a trade.
#[derive(Default)]
struct Cards {
    placed: Vec<Pick>,
    unplaced: Beans,
}

impl Cards {
    /// `nothing`, or a list such as `2 blue, a red and Soy@up1`. `None` if no cards are next.
    fn read(words: &mut Words<'_>, side: Side) -> Parsed<Option<Self>> {
        let is_at_end = |words: &Words<'_>| {
            words.peek().is_none() || words.is_at(&["for"]) || is_at_partner(*words)
        };
        if is_at_end(words) {
            return Ok(None);
        }
        let mut cards = Self::default();
        if words.take(&["nothing"]) {
            return Ok(Some(cards));
        }
        loop {
            // `offer green for my soy` means the sides the other way round.
            if side == Side::Ask && words.is_at(&["my"]) {
                return Err(unexpected("my"));
            }
            cards.add(words)?;
            if !words.take(&["and"]) && is_at_end(words) {
                return Ok(Some(cards));
            }
        }
    }

    fn expect(words: &mut Words<'_>, side: Side) -> Parsed<Self> {
        Self::read(words, side)?.ok_or(Missing("which beans, or the word nothing"))
    }

    /// Adds `Blue@3`, `blue` or `2 blue`.
    fn add(&mut self, words: &mut Words<'_>) -> Parsed<()> {
        words.take(ARTICLES);
        if let Some(pick) = words.take_pick()? {
            if self.placed.len() == Rules::MAX_CARDS {
                return Err(TooManyCards);
            }
            self.placed.push(pick);
            return Ok(());
        }
        let count = words.take_number().unwrap_or(1);
        let bean = words.bean()?;
        let total = count.saturating_add(self.unplaced[bean].into());
        self.unplaced[bean] = total.try_into().map_err(|_| TooManyCards)?;
        Ok(())
    }

    fn into_picks(self, reader: Option<Reader<'_>>) -> Parsed<Picks> {
        let placed = self.placed.into_iter().collect();
        if self.unplaced.is_empty() {
            return Ok(placed);
        }
        let Some(Reader { view, seat }) = reader else {
            return Err(Missing("where each card lies, as in Blue@3 or Soy@up1"));
        };
        view.stock(seat).choose_more(self.unplaced, placed).map_err(ParseActionError::Short)
    }
}
