//! A game in which it matters what each seat has seen.

use std::{fmt, num::ParseIntError};

use tabletop_common::{prelude::*, random::up_to};

pub(crate) const HIDER: Seat = Seat::ALL[0];
const SEEKER: Seat = Seat::ALL[1];
const CUPS: u8 = 3;
/// The first seat's move that takes the draw.
pub(crate) const DRAW: u8 = CUPS;

/// The first seat takes a draw, or puts a coin under one of three cups. The other wins by finding it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Wager {
    /// The hider chooses the cup in secret.
    Hidden,
    /// The same, but a move later: any first move but the draw only says that it will hide.
    HiddenLater,
    /// The hider chooses it in the open.
    Open,
    /// The same, but the move makes no event, so only the views show it.
    Silent,
    /// Chance chooses it, and only the seeker sees which.
    Peeked,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(crate) struct Cups {
    will_hide: bool,
    has_moved: bool,
    coin: Option<u8>,
    guess: Option<u8>,
}

/// The coin. Its `Debug` text hides it, as that of a secret may.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Shown(Option<u8>);

impl fmt::Debug for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Shown").finish_non_exhaustive()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("that is no move now")]
pub(crate) struct Refused;

impl Wager {
    fn shows_the_coin(self, viewer: Viewer) -> bool {
        match self {
            Self::Hidden | Self::HiddenLater => viewer.sees(HIDER),
            Self::Open | Self::Silent => true,
            Self::Peeked => viewer.sees(SEEKER),
        }
    }
}

impl Game for Wager {
    const NAME: &str = "wager";
    const REVISION: u16 = 1;

    type State = Cups;
    type Action = u8;
    type Event = Shown;
    type View = Cups;
    type Error = Refused;
    type ParseError = ParseIntError;
    type PositionError = Refused;

    fn seats(&self) -> u8 {
        2
    }

    fn start(&self, _: &mut (impl Rng + ?Sized), _: &mut impl FnMut(Shown)) -> Cups {
        Cups::default()
    }

    fn status(&self, cups: &Cups) -> Status {
        let scores = match *cups {
            Cups { has_moved: false, .. } => return Status::Waiting(HIDER),
            Cups { coin: Some(DRAW), .. } => [0, 0],
            Cups { guess: None, .. } => return Status::Waiting(SEEKER),
            Cups { coin, guess, .. } => [i64::from(coin != guess), i64::from(coin == guess)],
        };
        Status::Over(self.goal().outcome(scores.into(), 1))
    }

    fn actions(&self, cups: &Cups, seat: Seat, out: &mut Vec<u8>) {
        if self.status(cups) == Status::Waiting(seat) {
            out.extend(0..if seat == HIDER && !cups.will_hide { CUPS + 1 } else { CUPS });
        }
    }

    fn apply(
        &self,
        cups: &mut Cups,
        seat: Seat,
        &cup: &u8,
        rng: &mut (impl Rng + ?Sized),
        emit: &mut impl FnMut(Shown),
    ) -> Result<(), Refused> {
        if self.status(cups) != Status::Waiting(seat) {
            return Err(Refused);
        }
        if seat == SEEKER {
            cups.guess = Some(cup);
            return Ok(());
        }
        if matches!(self, Self::HiddenLater) && cup != DRAW && !cups.will_hide {
            cups.will_hide = true;
            return Ok(());
        }
        let is_by_chance = matches!(self, Self::Peeked) && cup != DRAW;
        cups.coin = Some(if is_by_chance { up_to(rng, u32::from(CUPS) - 1) as u8 } else { cup });
        cups.has_moved = true;
        if !matches!(self, Self::Silent) {
            emit(Shown(cups.coin));
        }
        Ok(())
    }

    fn view(&self, cups: &Cups, viewer: Viewer) -> Cups {
        Cups { coin: self.redact(&Shown(cups.coin), viewer).0, ..*cups }
    }

    fn redact(&self, Shown(coin): &Shown, viewer: Viewer) -> Shown {
        Shown(coin.filter(|&cup| cup == DRAW || self.shows_the_coin(viewer)))
    }

    fn determinize(&self, view: &Cups, rng: &mut (impl Rng + ?Sized)) -> Result<Cups, Refused> {
        let mut cups = *view;
        if cups.has_moved && cups.coin.is_none() {
            cups.coin = Some(up_to(rng, u32::from(CUPS) - 1) as u8);
        }
        Ok(cups)
    }
}
