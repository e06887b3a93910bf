use hearts_game::*;
use tabletop_common::{prelude::*, testkit};

use crate::scenario::*;

#[test]
fn each_preset_keeps_the_guarantees() {
    for preset in Preset::ALL {
        assert_eq!(testkit::check(&game(preset)), Ok(()));
    }
}

#[test]
fn smart_beats_three_random_players() {
    let game = game(Preset::Standard);
    let player = |player| -> Box<dyn Player<Hearts>> {
        if player == 0 { Box::new(game.smart_bot()) } else { Box::new(Random) }
    };
    let stats = Simulation::new(&game, 1, player).run(0..240).unwrap();
    assert!(stats.players[0].win_rate().value > 0.8, "{:?}", stats.players[0].win_rate());
}

#[test]
fn search_stops_at_the_end_of_the_deal_and_takes_fewer_points_than_smart() {
    let game = Hearts::new(Rules { target: 30, partners: false }, 4).unwrap();
    let player = |player| -> Box<dyn Player<Hearts>> {
        if player == 0 { Box::new(Search { iterations: 150 }) } else { Box::new(game.smart_bot()) }
    };
    let stats = Simulation::new(&game, 1, player).run(0..40).unwrap();
    let points: Vec<f64> = stats.players.iter().map(|player| player.scores.mean().value).collect();
    let of_smart = points[1..].iter().sum::<f64>() / 3.0;
    assert!(points[0] < of_smart - 2.0, "{points:?}");
}
