use anyhow::{Result, anyhow, bail};
use jar_guess::{Guesser, Hint, Jar};
use tabletop_terminal::Prompter;

/// Guesses the count that the person has in mind.
pub(crate) fn guess(jar: &Jar, prompter: &mut Prompter) -> Result<()> {
    prompter.say(format_args!(
        "Think of a number of {} between 1 and {}.",
        jar.item(),
        jar.max()
    ))?;
    // What was known before each guess, so that an answer can be taken back.
    let mut known = vec![Guesser::new(jar)];
    while let Some(mut guesser) = known.last().copied() {
        let guess = guesser.best_guess();
        let question = format!("I guess {guess}. Is that too high, too low or correct?");
        let answer = prompter.ask_until(question, |line| -> Result<Answer> {
            if line.eq_ignore_ascii_case("undo") {
                return Ok(Answer::Undo);
            }
            let hint = read_hint(line)?;
            guesser
                .hear(guess, hint)
                .map_err(|conflict| anyhow!("{conflict}. Type undo to go back."))?;
            Ok(Answer::Hint(hint))
        })?;
        match answer {
            Some(Answer::Hint(Hint::Correct)) => {
                return prompter.say(format_args!("I got it in {} attempt(s).", known.len()));
            }
            Some(Answer::Hint(_)) => known.push(guesser),
            Some(Answer::Undo) if known.len() > 1 => known.truncate(known.len() - 1),
            Some(Answer::Undo) => {}
            None => break,
        }
    }
    Ok(())
}

enum Answer {
    Hint(Hint),
    Undo,
}

fn read_hint(answer: &str) -> Result<Hint> {
    // "Higher" speaks of the number, and "too high" of the guess. So `h` could be either.
    let answer = answer.to_lowercase();
    let words: Vec<&str> = answer.split_whitespace().collect();
    Ok(match words.join(" ").as_str() {
        "high" | "too high" | "lower" | "less" | "fewer" => Hint::TooHigh,
        "low" | "too low" | "higher" | "more" => Hint::TooLow,
        "c" | "correct" | "right" | "y" | "yes" => Hint::Correct,
        _ => {
            bail!("Type high if my guess is too high, low if it is too low, correct, undo or quit")
        }
    })
}
