//! Hand-written positions, and moves in a person's words.

use bohnanza_core::*;

pub(crate) const ANN: Seat = Seat::ALL[0];
pub(crate) const BO: Seat = Seat::ALL[1];
pub(crate) const CY: Seat = Seat::ALL[2];

pub(crate) fn cards(text: &str) -> Vec<Bean> {
    text.split_whitespace().map(|bean| bean.parse().unwrap()).collect()
}

pub(crate) fn pile(text: &str) -> Pile {
    Pile::Shown(cards(text))
}

pub(crate) fn beans(text: &str) -> Beans {
    cards(text).into_iter().collect()
}

pub(crate) fn crop(cards: u8, bean: Bean) -> Option<Crop> {
    Some(Crop { bean, cards })
}

/// Ann holds one Blue, unless `edit` says otherwise.
pub(crate) fn position(game: &BohnanzaGame, edit: impl FnOnce(&mut View)) -> View {
    let mut view = View::new(game);
    view.farms[ANN].hand = [Bean::Blue].into();
    edit(&mut view);
    view.place_the_rest(game);
    view
}

pub(crate) struct Scenario(pub(crate) Table<BohnanzaGame>);

impl Scenario {
    pub(crate) fn of(game: BohnanzaGame, edit: impl FnOnce(&mut View)) -> Self {
        let view = position(&game, edit);
        Self(Table::from_position(game, 1, &view).unwrap())
    }

    /// `standard` for three, with Ann to plant.
    pub(crate) fn new(edit: impl FnOnce(&mut View)) -> Self {
        Self::of(Preset::Standard.game(3).unwrap(), edit)
    }

    /// Ann trades, with Soy and Green face up.
    pub(crate) fn trading(hands: [&str; 3]) -> Self {
        Self::new(|view| {
            view.step = Step::Trading;
            view.face_up = [Some(Bean::Soy), Some(Bean::Green)].into();
            Seat::all(3).for_each(|seat| view.farms[seat].hand = pile(hands[seat.index()]));
        })
    }

    fn read(&self, seat: Seat, words: &str) -> Action {
        Action::read(words, &self.0.view(seat), seat).unwrap()
    }

    #[track_caller]
    pub(crate) fn play(&mut self, seat: Seat, moves: &str) -> &mut Self {
        for words in moves.split("; ") {
            assert_eq!(self.0.apply(seat, self.read(seat, words)), Ok(()), "{words}");
            assert_eq!(self.view().card_count(), self.0.game().deck().len());
        }
        self
    }

    #[track_caller]
    pub(crate) fn refuses(&mut self, seat: Seat, words: &str, reason: ActionError) -> &mut Self {
        let before = self.view();
        assert_eq!(self.0.apply(seat, self.read(seat, words)), Err(reason));
        assert_eq!(self.view(), before);
        self
    }

    #[track_caller]
    pub(crate) fn awaits(&mut self, seat: Seat) -> &mut Self {
        assert_eq!(self.0.status(), Status::Waiting(seat));
        self
    }

    pub(crate) fn view(&self) -> View {
        self.0.view(Viewer::Referee)
    }

    pub(crate) fn farm(&self, seat: Seat) -> FarmView {
        self.view().farms[seat].clone()
    }

    pub(crate) fn listed(&self, seat: Seat) -> Vec<String> {
        self.0.actions(seat).iter().map(Action::to_string).collect()
    }

    #[track_caller]
    pub(crate) fn outcome(&self) -> Outcome {
        let Status::Over(outcome) = self.0.status() else { panic!("the game goes on") };
        outcome
    }
}

/// Every preset at every seat count.
pub(crate) fn all_games() -> impl Iterator<Item = BohnanzaGame> {
    Preset::ALL
        .into_iter()
        .flat_map(|preset| (0..=9).filter_map(move |seats| preset.game(seats).ok()))
}
