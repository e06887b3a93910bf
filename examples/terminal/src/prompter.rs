use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Write},
    ops::ControlFlow,
    process::ExitCode,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use anstyle::Style;
use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tabletop_common::setup::ProgressCallback;

use crate::{
    keyboard::{Keyboard, discard_unread_keys},
    text_file::BYTE_ORDER_MARK,
};

const MAX_LINE_BYTES: u64 = 64 * 1024;
pub(crate) const ERASE_SCREEN_AND_SCROLLBACK: &[u8] = b"\x1b[H\x1b[2J\x1b[3J";

/// All of the terminal's input and output. Colour is dropped for pipes and under `NO_COLOR`.
pub struct Prompter {
    /// `None` when the input or the output is not a terminal.
    keyboard: Option<Keyboard>,
    out: anstream::Stdout,
    /// Whether the process was suspended since the last `clear`. `None` until the first.
    was_suspended: Option<Arc<AtomicBool>>,
}

/// Runs a program. An error goes to standard error, and a closed pipe ends it quietly.
pub fn run(program: impl FnOnce(&mut Prompter) -> Result<()>) -> ExitCode {
    let result = Prompter::new().and_then(|mut prompter| program(&mut prompter));
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "error: {}", escape_controls(&format!("{error:#}")));
    ExitCode::FAILURE
}

/// Parsers quote their input as it is, and it must not control the terminal.
fn escape_controls(message: &str) -> String {
    let mut escaped = String::new();
    for character in message.replace("\r\n", "\n").trim_end().chars() {
        match character {
            '\n' | '\t' | '"' | '\'' | '\\' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}

impl Prompter {
    fn new() -> Result<Self> {
        let is_live = io::stdin().is_terminal() && io::stdout().is_terminal();
        let keyboard = if is_live { Some(Keyboard::new(false)?) } else { None };
        Ok(Self { keyboard, out: anstream::stdout(), was_suspended: None })
    }

    /// Prints a line.
    pub fn say(&mut self, text: impl Display) -> Result<()> {
        Ok(writeln!(self.out, "{text}")?)
    }

    /// Reads a line, trimmed. `None` is `quit`, an interrupt or the end of input.
    pub fn ask(&mut self, prompt: impl Display) -> Result<Option<String>> {
        let prompt = prompt.to_string();
        let prompt = format!("{prompt}{}", if prompt.ends_with(['?', '.']) { " " } else { "> " });
        let line = match &mut self.keyboard {
            Some(keyboard) => keyboard.read_line(&prompt)?,
            None => self.read_plain(&prompt)?,
        };
        let Some(line) = line else { return Ok(None) };
        let line = line.trim_start_matches(BYTE_ORDER_MARK).trim();
        let quits = ["quit", "exit"].iter().any(|word| word.eq_ignore_ascii_case(line));
        Ok(if quits { None } else { Some(line.to_owned()) })
    }

    /// Asks until `parse` takes the answer, and says why whenever it does not.
    pub fn ask_until<T, E: Display>(
        &mut self,
        prompt: impl Display,
        mut parse: impl FnMut(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        while let Some(line) = self.ask(&prompt)? {
            match parse(&line) {
                Ok(answer) => return Ok(Some(answer)),
                Err(reason) => self.say(reason)?,
            }
        }
        Ok(None)
    }

    /// Whether the process was suspended since the last [`clear`](Self::clear), which erased the screen.
    pub(crate) fn was_suspended(&self) -> bool {
        self.was_suspended.as_ref().is_some_and(|flag| flag.load(Ordering::SeqCst))
    }

    /// Hides what was shown and typed, before the keyboard changes hands. On Unix, from the first call on, a signal
    /// that stops or suspends the process erases the screen too.
    pub fn clear(&mut self) -> Result<()> {
        match &self.was_suspended {
            Some(flag) => flag.store(false, Ordering::SeqCst),
            None => {
                let flag = Arc::default();
                #[cfg(unix)]
                crate::signals::SignalGuard::install(Arc::clone(&flag))?;
                self.was_suspended = Some(flag);
            }
        }
        if let Some(keyboard) = &mut self.keyboard {
            // Only a new editor has an empty history and kill ring.
            *keyboard = Keyboard::new(true)?;
            discard_unread_keys()?;
        }
        // Output may reach the terminal through a pipe, as with `tee`.
        if io::stdin().is_terminal() || io::stdout().is_terminal() {
            // This is no colour, so it bypasses the filter for `NO_COLOR`.
            let mut out = io::stdout();
            out.write_all(ERASE_SCREEN_AND_SCROLLBACK)?;
            // The editor writes past this buffer, so its next prompt would come first.
            out.flush()?;
        }
        Ok(())
    }

    fn read_plain(&mut self, prompt: &str) -> Result<Option<String>> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        let mut line = Vec::new();
        let length = io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        self.say("")?;
        if length as u64 == MAX_LINE_BYTES {
            bail!("a line of input must be shorter than {MAX_LINE_BYTES} bytes");
        }
        Ok(if length == 0 { None } else { Some(String::from_utf8_lossy(&line).into_owned()) })
    }
}

/// A bar on standard error, if that is a terminal. It goes away when it is dropped.
pub fn progress_bar(what: &'static str, length: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}")?;
    let bar = ProgressBar::new(length)
        .with_style(style)
        .with_message(what)
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    Ok(bar)
}

/// Runs `work` behind a [`progress_bar`] that follows its callback.
pub fn run_with_progress<T>(
    label: &'static str,
    work: impl FnOnce(ProgressCallback<'_>) -> T,
) -> Result<T> {
    const TICK_COUNT: u16 = 1000;
    let bar = progress_bar(label, TICK_COUNT.into())?;
    Ok(work(&mut |share_done| {
        bar.set_position((share_done * f64::from(TICK_COUNT)) as u64);
        ControlFlow::Continue(())
    }))
}

/// `text` in bold.
pub fn bold(text: impl Display) -> String {
    styled(Style::new().bold(), text)
}

/// `text`, dimmed.
pub fn dim(text: impl Display) -> String {
    styled(Style::new().dimmed(), text)
}

fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}
