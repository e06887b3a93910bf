//! Runs an example on a pseudo-terminal, and keeps what a terminal would show.

use std::{
    fs::File,
    io::{Read, Write},
    num::NonZero,
    os::fd::AsFd,
    process::{Child, ExitStatus},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use pty_process::{Size, blocking::Command};
use rustix::{
    process::{self, Pid, Signal, WaitOptions},
    termios::{self, LocalModes},
};

use crate::program::Shell;

const ROWS: NonZero<u16> = NonZero::new(200).unwrap();
const COLUMNS: NonZero<u16> = NonZero::new(120).unwrap();
/// Only a test that fails waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

pub(crate) struct Terminal {
    child: Child,
    keys: File,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// Every byte that the program has written.
    pub(crate) written: Vec<u8>,
}

impl Terminal {
    pub(crate) fn run(shell: &Shell, line: &str) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(ROWS.get(), COLUMNS.get())).unwrap();
        let child = Command::from(shell.command(line, "")).env("TERM", "xterm").spawn(pts).unwrap();

        let keys = File::from(pty.as_fd().try_clone_to_owned().unwrap());
        let mut screen = keys.try_clone().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let emulator = vt100::Parser::new(ROWS, COLUMNS, 0);
        Self { child, keys, output, emulator, written: Vec::new() }
    }

    pub(crate) fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keys.write_all(keys.as_ref()).unwrap();
        self
    }

    pub(crate) fn send_signal(&mut self, signal: Signal) -> &mut Self {
        process::kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub(crate) fn is_echoing(&self) -> bool {
        termios::tcgetattr(&self.keys).unwrap().local_modes.contains(LocalModes::ECHO)
    }

    /// Waits until the screen shows `text`, and returns the screen.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> String {
        self.wait_until(text, |screen| screen.contains(text))
    }

    #[track_caller]
    pub(crate) fn wait_until_erased(&mut self) {
        self.wait_until("an empty screen", |screen| screen.trim().is_empty());
    }

    pub(crate) fn wait_until_suspended(&mut self) {
        let pid = Pid::from_child(&self.child);
        let (_, status) = process::waitpid(Some(pid), WaitOptions::UNTRACED).unwrap().unwrap();
        assert!(status.stopped(), "{status:?}");
    }

    pub(crate) fn wait_for_exit(&mut self) -> ExitStatus {
        let deadline = Instant::now() + TIMEOUT;
        while Instant::now() < deadline {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("the program did not exit");
    }

    #[track_caller]
    fn wait_until(&mut self, description: &str, is_expected: impl Fn(&str) -> bool) -> String {
        loop {
            let screen = self.emulator.screen().contents();
            if is_expected(&screen) {
                return screen;
            }
            let Ok(bytes) = self.output.recv_timeout(TIMEOUT) else {
                panic!("expected {description:?}, but the screen shows:\n{screen}");
            };
            self.emulator.process(&bytes);
            self.written.extend(bytes);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
