//! Search on small games whose right answers are known.

use std::{cell::Cell, rc::Rc};

use tabletop_common::{players::Memory, prelude::*};

use crate::{
    cups::{self, Cups},
    gamble::{BOLD, Gamble, SAFE},
    hunt::{Action, Hunt, Position},
    nim_with_presets::{Nim, Pile},
    wager::{DRAW, HIDER, Wager},
};

/// In how many of 100 games the first seat takes the draw.
fn draws(game: Wager, iterations: u32) -> usize {
    let first_move = |seed| Table::new(game, seed).ask(HIDER, &mut Search { iterations });
    (0..100_u64).filter(|&seed| first_move(seed) == Some(DRAW)).count()
}

fn pile(sticks: u8) -> Pile {
    Table::new(Nim { sticks }, 1).view(Seat::FIRST)
}

#[test]
fn an_imagined_rival_does_not_see_a_hidden_move() {
    for game in [Wager::Hidden, Wager::HiddenLater] {
        assert_eq!([1000, 10_000].map(|iterations| draws(game, iterations)), [0, 0], "{game:?}");
    }
}

#[test]
fn an_imagined_rival_acts_on_the_moves_and_the_chance_that_it_sees() {
    assert_eq!([Wager::Open, Wager::Silent, Wager::Peeked].map(|game| draws(game, 1000)), [100; 3]);
}

#[test]
fn a_hidden_move_is_not_always_the_same() {
    let hide =
        |seed: u64| Table::new(Cups::Simultaneous, seed).ask(cups::HIDER, &mut Search::default());
    let hidden: Vec<_> = (0..90).filter_map(hide).collect();
    assert!(
        (0..3).all(|cup| hidden.iter().filter(|&&chosen| chosen == cup).count() > 15),
        "{hidden:?}"
    );
}

#[test]
fn alone_it_plays_for_the_mean_score_and_weighs_a_forecast_as_a_score() {
    for seed in 0..50_u64 {
        let choice = |game| Table::new(game, seed).ask(Seat::FIRST, &mut Search::default());
        let games = [Gamble::Lottery, Gamble::Promise(20.0), Gamble::Promise(5.0)];
        assert_eq!(games.map(choice), [BOLD, BOLD, SAFE].map(Some), "seed {seed}");
    }
}

#[test]
fn a_forecast_that_is_no_number_is_played_through() {
    let search = Search::default().guided_by(RuleOfThumb);
    let game = Gamble::Promise(f64::NAN);
    let view = Table::new(game, 1).view(Seat::FIRST);
    let mut thinking = search.think(&game, &view, [], Seat::FIRST, &mut SeededRng::new(1)).unwrap();
    thinking.run(100);
    assert_eq!(thinking.values().iter().map(|tried| tried.value).collect::<Vec<_>>(), [0.75; 2]);
}

#[test]
fn it_finds_the_forced_win_at_nim() {
    for sticks in [1, 2, 3, 5, 6, 7, 9, 10, 11] {
        for seed in 0..20_u64 {
            let chosen = Table::new(Nim { sticks }, seed).ask(Seat::FIRST, &mut Search::default());
            assert_eq!(chosen, Some(sticks % 4), "{sticks} sticks, seed {seed}");
        }
    }
}

#[test]
fn slices_give_the_same_result_as_one_run_and_stop_at_the_iterations() {
    let game = Nim { sticks: 21 };
    let think = |slice| {
        let search = Search { iterations: 500 }.guided_by(RuleOfThumb);
        let mut thinking =
            search.think(&game, &pile(21), [], Seat::FIRST, &mut SeededRng::new(7)).unwrap();
        assert!(thinking.values().is_empty() && thinking.best_action().is_some());
        while !thinking.is_done() {
            thinking.run(slice);
        }
        assert!(thinking.playouts() <= 500);
        (thinking.best_action(), thinking.values())
    };
    assert_eq!([think(1), think(7)], [think(u32::MAX), think(500)]);
}

#[test]
fn each_move_has_its_value_and_a_weak_one_is_dropped_early() {
    let search = Search { iterations: 6000 }.guided_by(RuleOfThumb);
    let game = Wager::Hidden;
    let view = Table::new(game, 1).view(HIDER);
    let mut thinking = search.think(&game, &view, [], HIDER, &mut SeededRng::new(1)).unwrap();
    thinking.run(u32::MAX);
    let values = thinking.values();
    let (draw, hides) = values.split_last().unwrap();
    let mean_hide = hides.iter().map(|hide| hide.value).sum::<f64>() / 3.0;
    assert!((mean_hide - 2.0 / 3.0).abs() < 0.05, "{values:?}");
    assert!(draw.action == DRAW && draw.value == 0.5, "{values:?}");
    assert!(draw.playouts * 3 < hides[0].playouts, "{values:?}");
}

#[test]
fn search_reads_only_its_view_and_repeats_itself() {
    let choice = |hidden| {
        let position =
            Position { dice: [Some(1), Some(hidden)], turns: 0, found: false, leak: None };
        Table::from_position(Hunt::Sound, 3, &position)
            .unwrap()
            .ask(Seat::FIRST, &mut Search { iterations: 200 })
    };
    assert!((1..=6).all(|hidden| choice(hidden) == choice(1)));
}

#[test]
fn search_finds_a_sure_win_and_gives_no_move_out_of_turn() {
    let known = Position { dice: [Some(1), Some(4)], turns: 0, found: false, leak: None };
    let best = |seat, view| {
        let search = Search::default().guided_by(RuleOfThumb);
        search.think(&Hunt::Sound, view, [], seat, &mut SeededRng::new(1)).map(|mut thinking| {
            thinking.run(search.iterations);
            thinking.best_action()
        })
    };
    assert_eq!(best(Seat::ALL[0], &known).unwrap(), Some(Action::Guess(4)));
    assert_eq!(best(Seat::ALL[1], &known).unwrap(), None);
    assert!(best(Seat::ALL[0], &Position { dice: [Some(7); 2], ..known }).is_err());
}

#[test]
fn search_moves_with_no_budget_and_in_an_endless_game() {
    assert!(Table::new(Hunt::Sound, 1).ask(Seat::FIRST, &mut Search { iterations: 0 }).is_some());
    assert!(
        Table::new(Hunt::NeverEnds, 1).ask(Seat::FIRST, &mut Search { iterations: 3 }).is_some()
    );
}

/// Always takes one stick, proposes what it is told to, and checks its notes against the pile.
#[derive(Clone)]
struct Plodder {
    proposals: Vec<u8>,
    taken: Memory<u8>,
    moves: Rc<Cell<u32>>,
}

impl Player<Nim> for Plodder {
    fn choose(&mut self, turn: Turn<'_, Nim>) -> Option<u8> {
        let taken = *self.taken.update(&turn, |taken, (_, sticks)| *taken += sticks);
        assert_eq!(taken + turn.view().sticks, turn.game().sticks);
        self.moves.set(self.moves.get() + 1);
        Some(1)
    }

    fn reads_events(&self) -> bool {
        true
    }

    fn propose(&mut self, _: Turn<'_, Nim>) -> Vec<u8> {
        self.proposals.clone()
    }
}

#[test]
fn any_bot_can_play_the_playouts_with_its_notes_and_propose_the_moves() {
    let moves = Rc::new(Cell::new(0));
    let mut table = Table::new(Nim { sticks: 9 }, 1);
    table.apply(Seat::FIRST, 2).unwrap();
    table.apply(Seat::ALL[1], 1).unwrap();
    let chosen_from = |proposals: &[u8]| {
        let guide = Plodder {
            proposals: proposals.to_vec(),
            taken: Memory::default(),
            moves: moves.clone(),
        };
        table.ask(Seat::FIRST, &mut Search::default().guided_by(guide))
    };
    // Nine sticks are no legal move.
    assert_eq!([chosen_from(&[2, 3, 9]), chosen_from(&[9])], [Some(2), Some(1)]);
    assert!(moves.get() > 100);
}
