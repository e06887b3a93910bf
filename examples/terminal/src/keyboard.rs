//! Lines from a terminal, with editing and history.

use std::{
    collections::VecDeque,
    io::{self, ErrorKind, Write},
};

use anyhow::Result;
use rustyline::{Config, DefaultEditor, error::ReadlineError};

pub(crate) struct Keyboard {
    editor: DefaultEditor,
    /// The editor gives a paste as one text. These are its lines that are still to be read.
    pasted: VecDeque<String>,
}

impl Keyboard {
    /// With `sends_signals`, Ctrl-C and Ctrl-Z reach the process as signals, and not the editor as keys.
    pub(crate) fn new(sends_signals: bool) -> Result<Self> {
        let config = Config::builder().enable_signals(sends_signals).build();
        Ok(Self { editor: DefaultEditor::with_config(config)?, pasted: VecDeque::new() })
    }

    /// `None` is an interrupt or the end of input.
    pub(crate) fn read_line(&mut self, prompt: &str) -> Result<Option<String>> {
        if let Some(line) = self.pasted.pop_front() {
            writeln!(io::stdout(), "{prompt}{}", line.escape_debug())?;
            return Ok(Some(line));
        }
        loop {
            match self.editor.readline(prompt) {
                Ok(text) => {
                    self.pasted = text.lines().map(String::from).collect();
                    let line = self.pasted.pop_front().unwrap_or_default();
                    self.editor.add_history_entry(&line)?;
                    return Ok(Some(line));
                }
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                    // The editor has dropped the start of the line, and its end must not be played.
                    discard_unread_keys()?;
                    writeln!(
                        io::stdout(),
                        "That was not UTF-8 text. The line is dropped, with any that were pasted with it."
                    )?;
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
                Err(error) => return Err(error.into()),
            }
        }
    }
}

pub(crate) fn discard_unread_keys() -> Result<()> {
    #[cfg(unix)]
    rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush)?;
    Ok(())
}
