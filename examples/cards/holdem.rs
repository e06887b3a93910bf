//! One hand of hold'em with all cards face up.

use anyhow::Result;
use playing_cards::{
    Deck, SeededRng,
    poker::{Hand, Holdem, Spot, Variant},
};
use tabletop_terminal::{Prompter, bold, dim};

use crate::{
    common::{Made, pretty, pretty_hand},
    odds::chances,
};

const STREETS: [(&str, usize); 4] =
    [("Before the flop", 0), ("Flop", 3), ("Turn", 1), ("River", 1)];

pub(crate) fn deal(players: u8, seed: u64, prompter: &mut Prompter) -> Result<()> {
    let mut deck = Deck::new();
    let rng = &mut SeededRng::new(seed);
    deck.shuffle(rng);
    let players: Vec<_> =
        deck.deal(players, 2)?.map(|hole| Hand::new(hole.cards())).collect::<Result<_, _>>()?;

    let mut shown = Vec::new();
    for (street, cards) in STREETS {
        shown.extend_from_slice(deck.draw_many(cards)?);
        prompter.say(format!("{}  {}", bold(street), pretty(shown.iter().copied())).trim_end())?;
        let board = Hand::new(&shown)?;
        let odds = Spot { board, ..Spot::new(Holdem, players.iter().copied()) }.equity(rng)?;
        for (place, &player) in players.iter().enumerate() {
            let chances = format!("{:<7}  {}", pretty_hand(player), chances(&odds, place));
            let holds = player.join(board)?.strength();
            prompter.say(format_args!("  Player {:<2}  {chances}  {}", place + 1, dim(holds)))?;
        }
        prompter.say("")?;
    }

    let board = Holdem.on(Hand::new(&shown)?)?;
    let winners = board.showdown(&players)?.winners;
    let verb = if winners.len() == 1 { "wins" } else { "shares the pot" };
    for place in winners {
        let hand = Made::on(&board, players[place])?.in_words();
        prompter.say(bold(format_args!("Player {} {verb}. {hand}", place + 1)))?;
    }
    prompter
        .say(format_args!("Deal this hand again with --players {} --seed {seed}", players.len()))
}
