//! The lines that change the score.

use anyhow::{Context, Result, anyhow, bail};
use dice_scoring::{Action, Dice, Ending, HandedOn, Keep, Names, Rules, Scorekeeper, Seat};
use tabletop_terminal::bold;

use super::{Evening, points::parse_points, sheet};

/// Enters one line, and gives the reply.
pub(super) fn enter(evening: &mut Evening, line: &str) -> Result<String> {
    let verb_len = line.find(|character: char| !character.is_alphabetic()).unwrap_or(line.len());
    let (verb, rest) = line.split_at(verb_len);
    let keeper = &mut evening.keeper;
    match verb.to_lowercase().as_str() {
        "correct" => return correct(evening, rest),
        _ if keeper.winner().is_some() => bail!("The game is over."),
        "" | "throw" | "t" | "roll" | "r" => {
            if let Some(keep) = keeper.throw_dice(read_throw(rest, keeper.game().rules())?)?
                && !keeper.has_won()
            {
                return Ok(describe_keep(keeper, keep));
            }
        }
        "keep" | "k" => {
            let Keep { dice, points } = keeper.keep_dice(rest.parse()?)?;
            return Ok(format!("Set aside {dice} for {points} instead."));
        }
        "challenge" | "c" => {
            let parts = rest.trim().split_once([' ', ',']);
            let (face, dice) =
                parts.context("name the face, then the new dice: challenge 2 2,1")?;
            if let Some(keep) = keeper.challenge_throw(face.parse()?, dice.parse()?)?
                && !keeper.has_won()
            {
                return Ok(describe_keep(keeper, keep));
            }
        }
        "points" | "p" => {
            keeper.book_points(parse_points(rest, keeper.game().rules())?)?;
            return Ok(describe_booked(evening));
        }
        "bust" if rest.is_empty() => keeper.bust()?,
        _ => match line.parse() {
            Ok(Action::Bank) => {}
            Ok(Action::TakeOver) => {
                let HandedOn { points, .. } = keeper.take_over()?;
                return Ok(format!("Took over {points}."));
            }
            _ => bail!("type dice, keep, bust, bank, points, sheet, correct, undo or help"),
        },
    }
    keeper.stop_turn()?;
    Ok(describe_booked(evening))
}

fn read_throw(text: &str, rules: &Rules) -> Result<Dice> {
    text.parse().map_err(|unreadable| match parse_points(text, rules) {
        Ok(points) if points % 10 == 0 => {
            anyhow!("{unreadable}; for a turn's total, type points {points}")
        }
        _ => anyhow::Error::new(unreadable),
    })
}

fn correct(evening: &mut Evening, text: &str) -> Result<String> {
    const USAGE: &str = "name the round, the player and the points: correct 3 Ann 650";
    let (round, rest) = text.trim().split_once(char::is_whitespace).context(USAGE)?;
    let round = round.parse().ok().context(USAGE)?;
    let unknown = || format!("{USAGE}. The players are {}", evening.players().join(", "));
    let (seat, points) = split_player(rest.trim(), &evening.names).with_context(unknown)?;
    let was_over = evening.keeper.winner().is_some();
    let turns_before = evening.keeper.rounds().flatten().count();
    evening.keeper.correct(round, seat, parse_points(points, evening.keeper.game().rules())?)?;
    evening.open_a_turn();

    let mut reply = sheet::draw(evening);
    let ends_sooner = evening.keeper.rounds().flatten().count() < turns_before;
    if ends_sooner || (evening.keeper.winner().is_some() && !was_over) {
        reply +=
            "\nThe game now ends here. What came later is kept, in case you correct this again.";
    }
    Ok(reply + &what_comes_next(evening))
}

/// The player whose name `text` starts with, and the rest. Someone who plays alone needs no name.
fn split_player<'a>(text: &'a str, names: &Names) -> Option<(Seat, &'a str)> {
    let named = |name: &str| {
        Seat::all(names.seats())
            .find(|&seat| names.of(seat).to_lowercase() == name.trim().to_lowercase())
    };
    // The longest name wins, since one can be the start of another.
    let mut splits = text.rmatch_indices(char::is_whitespace).map(|(at, _)| text.split_at(at));
    let found = splits.find_map(|(name, rest)| Some((named(name)?, rest)));
    if names.seats() == 1 { found.or(Some((Seat::FIRST, text))) } else { found }
}

fn describe_keep(keeper: &Scorekeeper, Keep { dice, points }: Keep) -> String {
    let mut reply = format!("Set aside {dice} for {points}.");
    for face in keeper.open_challenges() {
        reply += &format!(" Or throw all but the triple: challenge {face} DICE.");
    }
    reply
}

/// Tells of the turn that was just booked, and starts the next.
fn describe_booked(evening: &mut Evening) -> String {
    let Evening { keeper, names } = &*evening;
    let verb = match keeper.rounds().flatten().next_back().map(|turn| turn.ending) {
        Some(Ending::Bust) => "busts",
        Some(Ending::LostChallenge) => "loses the challenge",
        Some(Ending::Overshoot) => "misses the exact target",
        Some(Ending::WinningThrow) => {
            return format!("That throw wins at once.{}", what_comes_next(evening));
        }
        _ => "banks",
    };
    let name = names.of(keeper.player());
    let booked = format!("{name} {verb}: {}. {}", keeper.turn_score(), evening.format_totals());
    evening.open_a_turn();
    booked + &what_comes_next(evening)
}

/// The lines to add to a reply, if there is more to say than the prompt does.
pub(super) fn what_comes_next(Evening { keeper, names }: &Evening) -> String {
    if let Some(winner) = keeper.winner() {
        return format!("\n{}", bold(format_args!("{} wins!", names.of(winner))));
    }
    let mut lines = String::new();
    if keeper.is_target_reached() {
        lines += &format!("\n{}", bold("Final round: this is your last turn."));
    }
    if let Some(handed_on) = keeper.handed_on() {
        lines += &format!("\nOr type take over, to throw {handed_on}.");
    }
    lines
}
