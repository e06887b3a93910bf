//! Erases the screen when a signal stops or suspends a game whose screen shows secrets.

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    os::fd::AsFd,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use anyhow::Result;
use rustix::termios::{OptionalActions, Termios, tcgetattr, tcsetattr};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
    flag::register_conditional_default,
    iterator::Signals,
    low_level::emulate_default_handler,
};

use crate::prompter::ERASE_SCREEN_AND_SCROLLBACK;

const TERMINATING_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
const ENABLE_BRACKETED_PASTE: &[u8] = b"\x1b[?2004h";
const DISABLE_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l";

/// Handles the signals for the rest of the process, on a thread of its own.
pub(crate) struct SignalGuard {
    terminal: File,
    /// The terminal's mode outside the line editor.
    initial_mode: Termios,
    /// While this is set, a terminating signal has its default action. The process is then in the background, where
    /// setting the terminal's mode would stop it again.
    is_suspended: Arc<AtomicBool>,
    was_suspended: Arc<AtomicBool>,
}

impl SignalGuard {
    /// Sets `was_suspended` at each suspension. Does nothing if no standard stream is a terminal.
    pub(crate) fn install(was_suspended: Arc<AtomicBool>) -> Result<()> {
        let Some(terminal) = find_terminal()? else { return Ok(()) };
        let is_suspended = Arc::new(AtomicBool::new(false));
        for signal in TERMINATING_SIGNALS {
            register_conditional_default(signal, is_suspended.clone())?;
        }
        let mut signals = Signals::new(TERMINATING_SIGNALS.into_iter().chain([SIGTSTP]))?;
        let initial_mode = tcgetattr(&terminal)?;
        let guard = Self { terminal, initial_mode, is_suspended, was_suspended };
        thread::spawn(move || signals.forever().for_each(|signal| guard.handle_signal(signal)));
        Ok(())
    }

    /// Ignores the errors of the terminal, which may have hung up. The signal must take effect regardless.
    fn handle_signal(&self, signal: i32) {
        // The lock keeps the game from printing a hand after the screen is erased. Without a terminal there, a full
        // pipe could block the holder of the lock for ever.
        let _stdout_lock = io::stdout().is_terminal().then(|| io::stdout().lock());
        let mode = tcgetattr(&self.terminal);
        let _ = self.reset_terminal();

        self.was_suspended.store(true, Ordering::SeqCst);
        self.is_suspended.store(true, Ordering::SeqCst);
        // This returns only for SIGTSTP, when the process is continued.
        let _ = emulate_default_handler(signal);
        if let Ok(mode) = mode {
            let _ = self.restore_terminal(&mode);
        }
        self.is_suspended.store(false, Ordering::SeqCst);
    }

    fn reset_terminal(&self) -> io::Result<()> {
        (&self.terminal)
            .write_all(&[DISABLE_BRACKETED_PASTE, ERASE_SCREEN_AND_SCROLLBACK].concat())?;
        Ok(tcsetattr(&self.terminal, OptionalActions::Now, &self.initial_mode)?)
    }

    fn restore_terminal(&self, mode: &Termios) -> io::Result<()> {
        tcsetattr(&self.terminal, OptionalActions::Now, mode)?;
        let is_editing = mode.local_modes != self.initial_mode.local_modes;
        if is_editing {
            (&self.terminal).write_all(ENABLE_BRACKETED_PASTE)?;
        }
        (&self.terminal).write_all(b"Press Enter to continue.\r\n")
    }
}

/// Output can reach the terminal through a pipe, as with `tee`, which the same signal may stop first.
fn find_terminal() -> io::Result<Option<File>> {
    let streams: [&dyn AsFd; 3] = [&io::stdout(), &io::stderr(), &io::stdin()];
    let terminal = streams.into_iter().map(AsFd::as_fd).find(IsTerminal::is_terminal);
    terminal.map(|terminal| terminal.try_clone_to_owned().map(File::from)).transpose()
}
