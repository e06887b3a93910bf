//! A view, and the beans of a deck, as fixed-width text.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use tabletop_common::text::{Emphasis, Text};

use crate::{Beans, BohnanzaGame, Crop, Names, Seat, View, Viewer};

pub(super) fn format_view(game: &BohnanzaGame, view: &View, viewer: Viewer, names: &Names) -> Text {
    let mut text = Text::default();
    text.push(Emphasis::Faint, format_piles(game, view));
    for (seat, farm) in view.farms.iter() {
        let emphasis =
            if viewer == Viewer::Seat(seat) { Emphasis::Strong } else { Emphasis::Normal };
        text.push(emphasis, format_farm(game, view, seat, names));
        if !farm.trading_area.is_empty() {
            text.push(Emphasis::Normal, format!("{:12}to plant: {}", "", farm.trading_area));
        }
    }
    let face_up: Beans = view.face_up.cards().chain(view.market.cards()).collect();
    if !face_up.is_empty() {
        text.push(Emphasis::Strong, format!("Face up for {}: {face_up}", names.of(view.active)));
    }
    if let Viewer::Seat(seat) = viewer
        && let Some(hand) = view.farms[seat].hand.cards()
    {
        let beans: Vec<&str> = hand.iter().map(|bean| bean.name()).collect();
        let hand = if beans.is_empty() { "nothing".into() } else { beans.join(" ") };
        text.push(Emphasis::Strong, format!("Your hand, front first: {hand}"));
    }
    for offer in &view.offers {
        text.push(Emphasis::Strong, names.show(offer).to_string());
    }
    if let Some(offer) = view.offer_to_all {
        text.push(Emphasis::Strong, names.show(offer).to_string());
    }
    text
}

fn format_piles(game: &BohnanzaGame, view: &View) -> String {
    let top_discard = view.top_discard.map_or(String::new(), |bean| format!(", {bean} on top"));
    let discard_count = view.buried_discards.len() + usize::from(view.top_discard.is_some());
    format!(
        "Draw pile {}, run out {} of {} times | discards {discard_count}{top_discard}",
        view.draw_pile.len(),
        view.run_outs,
        game.rules().run_outs,
    )
}

fn format_farm(game: &BohnanzaGame, view: &View, seat: Seat, names: &Names) -> String {
    let farm = &view.farms[seat];
    let fields: Vec<String> =
        farm.fields.iter().map(|&crop| format!("{:<18}", format_field(game, crop))).collect();
    let line = format!(
        "{}{:<10} ${:<2} hand {:<2} | {}",
        if seat == view.active { '*' } else { ' ' },
        names.of(seat),
        farm.treasury.len(),
        farm.hand.len(),
        fields.join(" | "),
    );
    line.trim_end().into()
}

/// `5 Blue $1, +1=$2` means that five cards pay one coin, and one more card makes it two coins.
fn format_field(game: &BohnanzaGame, crop: Option<Crop>) -> String {
    let Some(crop @ Crop { bean, cards }) = crop else { return "empty".into() };
    let next_step = match game.beanometer(bean).next_step(cards) {
        Some((card_count, coins)) => format!("+{}=${coins}", card_count - cards),
        None => "full".into(),
    };
    format!("{cards} {bean} ${}, {next_step}", game.coins(crop))
}

/// Each bean of the deck, with its count, how many the viewer has not seen, and its payouts.
pub(super) fn format_beans(game: &BohnanzaGame, view: &View) -> Text {
    let unseen = view.unseen(game);
    let mut text = Text::from(format!("  {:<11} Cards  Unseen  Pays", "Bean"));
    for (bean, count) in game.deck().iter() {
        let steps = game.beanometer(bean).steps();
        let payouts: Vec<String> =
            steps.map(|(cards, coins)| format!("{cards}=${coins}")).collect();
        let row = format!("  {bean:<11} {count:>5}  {:>6}  {}", unseen[bean], payouts.join(" "));
        text.push(Emphasis::Normal, row);
    }
    text.push(Emphasis::Normal, "  Unseen cards are in the draw pile or in another hand.");
    text
}
