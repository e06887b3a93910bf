//! A run in words.

use tabletop_common::{Goal, Seat, games::Aim, simulation::Estimate};

use super::{
    histogram,
    summary::{Measures, Report, Summary},
};
use crate::{Kind, bold};

pub(crate) fn describe(report: &Report) -> String {
    let mut parts = vec![summary(&report.first, &report.players)];
    if let Some(against) = &report.against {
        let title = bold("Under the rules of --against.");
        parts.push(format!("{title} {}", summary(against, &report.players)));
        parts.push(match &report.difference {
            Some(difference) => {
                let title = bold("The second rules less the first:");
                format!("{title}\n\n{}", tables(difference, &report.players, None))
            }
            None => "The rules cannot be compared until a game ends under each.".into(),
        });
    }
    parts.push(format!("Brackets hold 95% intervals. Repeat this run with --seed {}", report.seed));
    parts.join("\n\n")
}

fn summary(summary: &Summary, players: &[Kind]) -> String {
    let counts = format!("Games: {}, unfinished: {}", summary.games, summary.unfinished);
    if !summary.has_results() {
        return counts;
    }
    let seats = players.len() as u8;
    let teams = summary.goal.team_count(Seat::all(seats).collect());
    // With one team, a win is against the game, and there is nothing to share.
    let even_share = if teams > 1 { Some(1.0 / teams as f64) } else { None };
    format!(
        "{counts}{}\n\n{}\n{}",
        describe_goal(&summary.goal, seats),
        tables(&summary.measures, players, even_share),
        histogram::draw(&summary.lengths)
    )
}

/// What a reader must know to read the tables, each part on a new line.
fn describe_goal(goal: &Goal, seats: u8) -> String {
    let mut text = String::new();
    if goal.aim() == Aim::LowScore {
        text += "\nThe lowest score wins.";
    }
    for seat in Seat::all(seats) {
        let team: Vec<Seat> =
            Seat::all(seats).filter(|&other| goal.are_partners(seat, other)).collect();
        if team.len() > 1 && team[0] == seat {
            let numbers: Vec<String> =
                team.iter().map(|seat| (seat.index() + 1).to_string()).collect();
            let separator = if team.len() == 2 { " and " } else { ", " };
            text += &format!("\nPlayers {} are a team in every game.", numbers.join(separator));
        }
    }
    text
}

fn tables(measures: &Measures, players: &[Kind], even_share: Option<f64>) -> String {
    let mut lines = vec![bold(format_args!("{:<12}{:<26}Mean score", "Player", "Wins, %"))];
    for (place, kind) in players.iter().enumerate() {
        let wins = interval(measures.win_rates[place], 100.0);
        let score = interval(measures.scores[place], 1.0);
        lines.push(format!("{} {kind:<10}{wins:<26}{score}", place + 1));
    }
    let last_title = if even_share.is_some() { "Above an even share" } else { "" };
    let titles = format!("\n{:<12}{:<26}{last_title}", "Seat", "Wins, %");
    lines.push(bold(titles.trim_end()));
    for (place, wins) in measures.seat_win_rates.iter().enumerate() {
        let mut line = format!("{:<12}{:<26}", place + 1, interval(*wins, 100.0));
        if let Some(share) = even_share {
            line += &format!("{:+.1}", 100.0 * (wins.value - share));
        }
        lines.push(line.trim_end().into());
    }
    lines.push(format!("\n{} {}", bold("Turns in a game:"), interval(measures.turns, 1.0)));
    lines.join("\n")
}

fn interval(Estimate { value, low, high }: Estimate, scale: f64) -> String {
    let [value, low, high] = [value, low, high].map(|number| number * scale);
    let places = if high - low < 0.2 { 2 } else { 1 };
    if low.is_nan() {
        format!("{value:.1}")
    } else {
        format!("{value:.places$} ({low:.places$} to {high:.places$})")
    }
}
