//! Help with writing a position by hand.

use crate::{Bean, BohnanzaGame, Pile, State, View, Viewer};

impl View {
    /// A position to edit: empty fields and hands, and the whole deck hidden in the draw pile.
    pub fn new(game: &BohnanzaGame) -> Self {
        let mut view = State::bare(game.seats, game.rules().fields).view(Viewer::Spectator);
        view.draw_pile = Pile::Hidden(game.deck().len() as u8);
        view.buried_discards = Pile::Hidden(0);
        view
    }

    /// Finds a place for each card that the position does not mention, so that you need state only
    /// what matters. Call it after your edits; [`View`] has an example.
    ///
    /// The rest lie face down in the draw pile. If you have shown that pile, they are the discards.
    /// An active seat that is to plant gets one of them, unless you have given it a hand.
    pub fn place_the_rest(&mut self, game: &BohnanzaGame) {
        let hand = &mut self.farms[self.active].hand;
        if self.step.needs_a_hand() && *hand == Pile::Hidden(0) {
            *hand = Pile::Hidden(1);
        }

        if self.draw_pile.cards().is_none() {
            self.draw_pile = Pile::Hidden(0);
            // A pile that has never run out has a card, so a surplus is reported as too many cards.
            let fewest = if self.run_outs == 0 { 1 } else { 0 };
            self.draw_pile = Pile::Hidden(self.cards_left(game).max(fewest));
        } else if self.buried_discards.cards().is_none() {
            self.buried_discards = Pile::Hidden(0);
            if self.top_discard.is_none() && self.cards_left(game) > 0 {
                self.top_discard = self.least_shown_bean(game);
            }
            self.buried_discards = Pile::Hidden(self.cards_left(game));
        }
    }

    fn cards_left(&self, game: &BohnanzaGame) -> u8 {
        game.deck().len().saturating_sub(self.card_count()) as u8
    }

    /// The bean of which most cards are out of sight.
    fn least_shown_bean(&self, game: &BohnanzaGame) -> Option<Bean> {
        let unseen = self.unseen(game);
        Bean::ALL.into_iter().max_by_key(|&bean| unseen[bean])
    }
}
