use crate::{Bean, Beans, FaceUp, Pick, Picks, Place};

/// The cards that one seat can trade.
#[derive(Clone, Copy)]
pub(crate) struct Stock<'a> {
    pub(crate) hand: &'a [Bean],
    pub(crate) face_up: FaceUp,
}

impl<'a> Stock<'a> {
    /// The face-up cards are the active seat's alone.
    #[inline]
    pub(crate) fn new(hand: &'a [Bean], face_up: FaceUp, is_active: bool) -> Self {
        Self { hand, face_up: if is_active { face_up } else { FaceUp::NONE } }
    }

    /// Each card: those face up, then the hand from the front.
    #[inline]
    pub(crate) fn picks(self) -> impl Iterator<Item = Pick> + Clone {
        let face_up = self.face_up.into_iter().enumerate().filter_map(|(index, bean)| {
            Some(Pick { place: Place::FaceUp(index as u8), bean: bean? })
        });
        let in_hand = self
            .hand
            .iter()
            .enumerate()
            .map(|(index, &bean)| Pick { place: Place::Hand(index as u8), bean });
        face_up.chain(in_hand)
    }

    /// The first cards that make up `wanted`, or a bean of which there are too few.
    #[inline]
    pub(crate) fn choose(self, wanted: Beans) -> Result<Picks, Bean> {
        self.choose_more(wanted, Picks::default())
    }

    /// As [`choose`](Self::choose), but adds them to `picks`, and passes over the cards in it.
    pub(crate) fn choose_more(self, mut wanted: Beans, mut picks: Picks) -> Result<Picks, Bean> {
        let given = picks.len();
        for pick in self.picks() {
            if wanted[pick.bean] > 0 && !picks[..given].contains(&pick) {
                wanted[pick.bean] -= 1;
                picks.push(pick);
            }
        }
        match wanted.cards().next() {
            Some(short) => Err(short),
            None => Ok(picks),
        }
    }

    #[inline]
    pub(crate) fn holds(self, Pick { place, bean }: Pick) -> bool {
        match place {
            Place::Hand(index) => self.hand.get(usize::from(index)) == Some(&bean),
            Place::FaceUp(index) => self.face_up.get(usize::from(index)) == Some(&Some(bean)),
        }
    }
}
