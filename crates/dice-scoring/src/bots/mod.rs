//! The bots, and the solvers behind them. All work from the rule data.
//!
//! Each module uses only those before it:
//!
//! | Module | Gives |
//! |---|---|
//! | `error`, `values` | What a solver can refuse, and what it knows about a turn |
//! | `hand`, `chances` | What each throw offers, and how likely it is |
//! | `asymptote`, `grid` | The values within one turn |
//! | `mean_turn`, `chase`, `exact_target` | What a turn can be played for |
//! | `endings` | How a solved turn ends |
//! | `turn_solver` | The highest mean turn |
//! | `rule_of_thumb` | Quick moves that need no solver |
//! | `forecast` | Where search stops a playout |
//! | `own_bot` | The `smart` bot: the turn solver, or where there is none, the rule of thumb |
//! | `duel` | The chance of winning a game for two |

mod asymptote;
mod chances;
mod chase;
mod duel;
mod endings;
mod error;
mod exact_target;
mod forecast;
mod grid;
mod hand;
mod mean_turn;
mod own_bot;
mod rule_of_thumb;
mod turn_solver;
mod values;

pub use duel::DuelSolver;
pub use error::SolveError;
pub(crate) use own_bot::OwnBot;
pub use turn_solver::TurnSolver;

/// The game's own bot. [`Setup::smart_bot`](crate::Setup::smart_bot) also plays the rules that it refuses.
pub type Smart = TurnSolver;
