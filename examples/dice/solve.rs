use anyhow::{Context, Result, ensure};
use dice_scoring::{DiceGame, DuelSolver, Points, Seat, TurnSolver, View};
use serde::Serialize;
use tabletop_terminal::{Prompter, RulesOption, run_with_progress};

#[derive(clap::Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    rules: RulesOption,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also give the chance that the first of two perfect players wins
    #[arg(long)]
    duel: bool,
    /// Start that duel from these totals
    #[arg(
        long,
        requires = "duel",
        value_delimiter = ',',
        value_name = "A,B",
        allow_hyphen_values = true
    )]
    totals: Option<Vec<Points>>,
}

#[derive(Serialize)]
struct Solution {
    mean_turn: f64,
    /// For one die, two dice and so on.
    bank_from: Vec<Option<Points>>,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_player_wins: Option<f64>,
}

impl Solve {
    pub(crate) fn run(self, prompter: &mut Prompter) -> Result<()> {
        let game: DiceGame = self.rules.game(2)?;
        let solver = TurnSolver::new(&game)?;
        let rounded = |value: f64| (value * 1e6).round() / 1e6;
        let solution = Solution {
            mean_turn: rounded(solver.mean_turn()),
            bank_from: (1..=game.rules().dice).map(|dice| solver.bank_from(dice)).collect(),
            exact: solver.is_exact(),
            first_player_wins: if self.duel {
                Some(rounded(self.first_player_wins(&game)?))
            } else {
                None
            },
        };
        prompter.say(if self.json {
            serde_json::to_string(&solution)?
        } else {
            describe(&solution, &game)?
        })
    }

    fn first_player_wins(&self, game: &DiceGame) -> Result<f64> {
        let totals: [Points; 2] = self
            .totals
            .as_deref()
            .unwrap_or(&[0, 0])
            .try_into()
            .ok()
            .context("--totals needs two numbers, such as --totals=0,2000")?;
        ensure!(
            totals.iter().all(|&total| total < game.rules().target),
            "both totals must be below the target"
        );
        let [first, second, ..] = Seat::ALL;
        let position = View::new(game).with_total(first, totals[0]).with_total(second, totals[1]);
        let solver = run_with_progress("Solving", |progress| {
            DuelSolver::for_position(game, &position, progress)
        })??;
        Ok(solver.win_chance(&position)?)
    }
}

fn describe(solution: &Solution, game: &DiceGame) -> Result<String> {
    let about = if solution.exact { "" } else { "about " };
    let mut lines = vec![format!(
        "The highest mean turn is {about}{:.6} points.\n\nDice  Bust   Bank from",
        solution.mean_turn
    )];
    for (from, dice) in solution.bank_from.iter().zip(1..) {
        let bust = 100.0 * game.scoring().bust_odds(dice)?.chance();
        lines.push(format!(
            "{dice:>4}  {bust:>4.1}%  {}",
            from.map_or("never".into(), |points| points.to_string())
        ));
    }
    if let Some(chance) = solution.first_player_wins {
        lines.push(format!("\nThe first of two perfect players wins {:.4}%.", 100.0 * chance));
    }
    Ok(lines.join("\n"))
}
