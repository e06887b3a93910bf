use crate::{Action, DiceGame, Player, Turn, TurnSolver};

/// The turn solver, or the rule of thumb under rules that the solver refuses.
#[derive(Clone)]
pub(crate) enum OwnBot {
    Solver(TurnSolver),
    RuleOfThumb,
}

impl OwnBot {
    pub(crate) fn new(game: &DiceGame) -> Self {
        TurnSolver::new(game).map_or(Self::RuleOfThumb, Self::Solver)
    }
}

impl Player<DiceGame> for OwnBot {
    #[inline]
    fn choose(&mut self, mut turn: Turn<'_, DiceGame>) -> Option<Action> {
        match self {
            Self::Solver(solver) => solver.choose(turn),
            Self::RuleOfThumb => turn.playout_action(),
        }
    }
}
