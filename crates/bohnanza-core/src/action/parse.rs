//! One grammar for actions. A save spells everything out; a person may leave out what a view shows.

use core::str::FromStr;

use tabletop_common::{frontend::Scene, text::Excerpt};

use super::{
    parse_error::{ParseActionError, ParseActionError::Missing, Parsed, unexpected},
    parse_trade::{self, Side},
    reader::Reader,
    words::{ARTICLES, TableContext, Words, is_one_of},
};
use crate::{Action, BohnanzaGame, Pick, Place, Seat, Step, Variant, View};

const TRADING_VERBS: &[&str] =
    &["offer", "o", "give", "trade", "ask", "accept", "yes", "y", "decline", "no", "n", "withdraw"];

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Parsed<Self> {
        parse(Words::new(text, None), None)
    }
}

impl Action {
    /// Reads what `seat` typed, and fills in what is left out from its `view`.
    ///
    /// So `plant`, `plant in the third field`, `harvest blue`, `offer 2 blue for red to 3`,
    /// `give soy to 2`, `ask red from 2` and `accept` will do. A bean without a place is a face-up
    /// card if there is one, and otherwise the frontmost. Three letters of a bean are enough. Each
    /// word is understood or refused, and never dropped.
    ///
    /// # Errors
    /// If the text is no action, or leaves out something that has no single answer.
    pub fn read(text: &str, view: &View, seat: Seat) -> Result<Self, ParseActionError> {
        parse(Words::new(text, None), Some(Reader { view, seat }))
    }

    /// As [`read`](Self::read), with the names, the beans and the verbs of the table of `scene`.
    pub(crate) fn parse_in_scene(text: &str, scene: &Scene<'_, BohnanzaGame>) -> Parsed<Self> {
        let Scene { game, names, seat, ref view, .. } = *scene;
        parse(
            Words::new(text, Some(TableContext { game, names, seat })),
            Some(Reader { view, seat }),
        )
    }
}

fn parse(mut line: Words<'_>, reader: Option<Reader<'_>>) -> Parsed<Action> {
    let words = &mut line;
    let verb = words.next().ok_or(Missing("what to do"))?;
    let is = |verbs: &[&str]| is_one_of(verb, verbs);
    let variant = words.table.map(|table| table.game.rules().variant);
    if variant == Some(Variant::Duel) && is(TRADING_VERBS) {
        return Err(ParseActionError::NoTrading);
    }

    let action = if is(&["plant", "p"]) {
        plant(words, reader)?
    } else if is(&["harvest", "h"]) {
        harvest(words, reader)?
    } else if is(&["offer", "o", "give", "trade"]) {
        parse_trade::offer(words, Side::Give, reader)?
    } else if is(&["ask"]) {
        parse_trade::offer(words, Side::Ask, reader)?
    } else if is(&["accept", "yes", "y"]) {
        let offer = offer_number(words, || reader?.offer_to_answer())?;
        parse_trade::accept(words, offer, reader)?
    } else if is(&["decline", "no", "n"]) {
        Action::Decline { offer: offer_number(words, || reader?.offer_to_answer())? }
    } else if is(&["withdraw"]) {
        Action::Withdraw { offer: offer_number(words, || reader?.own_offer())? }
    } else if is(&["discard", "d"]) {
        discard(words, reader)?
    } else if is(&["stop"]) {
        stop(words)
    } else if is(&["end", "done"]) {
        words.take(&["trading"]);
        Action::EndTrading
    } else if is(&["buy"]) {
        words.take(ARTICLES);
        words.take(&["third", "3rd"]);
        words.take(&["field"]);
        Action::BuyField
    } else if is(&["pass"]) {
        Action::Pass
    } else if is(&["invite"]) {
        Action::Invite
    } else {
        let found = Excerpt::new(verb);
        return Err(match variant {
            Some(variant) => ParseActionError::VerbInVariant { found, variant },
            None => ParseActionError::Verb(found),
        });
    };
    line.finish()?;
    Ok(action)
}

fn stop(words: &mut Words<'_>) -> Action {
    if words.take(&["trading"]) {
        return Action::EndTrading;
    }
    words.take(&["planting"]);
    Action::StopPlanting
}

/// `plant [BEAN] [[in] FIELD]`
fn plant(words: &mut Words<'_>, reader: Option<Reader<'_>>) -> Parsed<Action> {
    let has_article = words.take(ARTICLES);
    let may_plant_second = reader.is_some_and(|reader| reader.view.step == Step::SecondPlanting);
    let names_second_card = may_plant_second && words.take_second_card();
    let mut field = field_to_plant(words)?;
    let mut bean = None;
    if field.is_none() && !names_second_card && (has_article || words.peek().is_some()) {
        if !words.take_any_card() {
            bean = Some(words.bean()?);
        }
        field = field_to_plant(words)?;
    }
    // A stray word is the better thing to report than what it keeps from being completed.
    words.finish()?;

    let bean = bean.or_else(|| reader?.bean_due()).ok_or(Missing("which bean to plant"))?;
    let field = match (field, reader) {
        (Some(field), _) => field,
        (None, None) => return Err(Missing("which field to plant in")),
        // Any field will do for the game to say that this is no time to plant.
        (None, Some(reader)) if matches!(reader.view.step, Step::Trading | Step::Discarding) => 0,
        (None, Some(Reader { view, seat })) => {
            view.farms[seat].fields.home_for(bean).ok_or(ParseActionError::NoRoom(bean))?
        }
    };
    Ok(Action::Plant { bean, field })
}

fn field_to_plant(words: &mut Words<'_>) -> Parsed<Option<u8>> {
    if words.take(&["in", "into", "on"]) {
        words.take(ARTICLES);
        return words.take_field()?.map(Some).ok_or(Missing("which field to plant in"));
    }
    // `plant two` could mean two cards, and `plant the second` the second card.
    if words.is_at_bare_count() {
        return Err(unexpected(words.peek().unwrap_or_default()));
    }
    words.take_field()
}

/// `harvest FIELD` or `harvest BEAN [field]`
fn harvest(words: &mut Words<'_>, reader: Option<Reader<'_>>) -> Parsed<Action> {
    words.take(ARTICLES);
    let mut field = words.take_field()?;
    if field.is_none() && words.peek().is_some() {
        let bean = words.bean()?;
        words.take(&["field"]);
        field = reader.and_then(|reader| reader.field_to_harvest(bean));
    }
    Ok(Action::Harvest { field: field.ok_or(Missing("which of your fields to harvest"))? })
}

/// `discard [BEAN]` or `discard BEAN@POSITION`. From the hand, a bean without a place is the frontmost.
fn discard(words: &mut Words<'_>, reader: Option<Reader<'_>>) -> Parsed<Action> {
    words.take(ARTICLES);
    if let Some(Pick { place, bean }) = words.take_pick()? {
        return match place {
            Place::Hand(position) => Ok(Action::DiscardFromHand { bean, position }),
            Place::FaceUp(_) => Err(Missing("a face-up bean without its place")),
        };
    }
    let named = if words.peek().is_some() { Some(words.bean()?) } else { None };
    let bean = named.or_else(|| reader?.only_leftover()).ok_or(Missing("which bean to discard"))?;
    match reader {
        Some(reader) if reader.view.step == Step::Discarding => {
            let position = reader.frontmost(bean).ok_or(ParseActionError::NotInHand(bean))?;
            Ok(Action::DiscardFromHand { bean, position })
        }
        _ => Ok(Action::Discard { bean }),
    }
}

/// `[the] [offer] [NUMBER]`. Without a number, it is the `obvious` one.
fn offer_number(words: &mut Words<'_>, obvious: impl FnOnce() -> Option<u32>) -> Parsed<u32> {
    words.take(&["the", "my"]);
    words.take(&["offer"]);
    if let Some(word) = words.peek()
        && word.starts_with(|character: char| character.is_ascii_digit())
    {
        words.next();
        return word.parse().map_err(|_| unexpected(word));
    }
    obvious().ok_or(Missing("the number of an open offer"))
}
