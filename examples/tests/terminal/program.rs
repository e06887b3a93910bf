use std::{
    assert_matches,
    io::{Seek, Write},
    path::PathBuf,
    process::Command,
};

use tempfile::TempDir;

use crate::executables::find_example;

/// An empty folder to run examples in.
pub(crate) struct Shell(TempDir);

impl Shell {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn write(&self, file: &str, text: impl AsRef<[u8]>) {
        std::fs::write(self.path(file), text).unwrap();
    }

    pub(crate) fn read(&self, file: &str) -> std::io::Result<String> {
        std::fs::read_to_string(self.path(file))
    }

    pub(crate) fn command(&self, line: &str, input: &str) -> Command {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
        let mut words = line.split(' ');
        let mut command = Command::new(find_example(words.next().unwrap()));
        command.args(words).current_dir(&self.0).stdin(stdin).env_remove("CLICOLOR_FORCE");
        command
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub(crate) fn run(&self, line: &str, input: &str) -> String {
        let output = self.command(line, input).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Checks that a command fails without a panic, and names this cause.
    #[track_caller]
    pub(crate) fn assert_fails(&self, line: &str, cause: &str) {
        let output = self.command(line, "").output().unwrap();
        assert_matches!(output.status.code(), Some(1 | 2), "{output:?}");
        assert_says(&String::from_utf8(output.stderr).unwrap(), &[cause]);
    }
}

#[track_caller]
pub(crate) fn run(line: &str, input: &str) -> String {
    Shell::new().run(line, input)
}

/// Checks that `output` holds each of `parts`, in order, and no escape code.
#[track_caller]
pub(crate) fn assert_says(output: &str, parts: &[&str]) {
    assert!(!output.contains('\x1b'), "{output:?}");
    let mut rest = output;
    for part in parts {
        assert!(rest.contains(part), "{part:?} is missing from:\n{output}");
        rest = rest.split_once(part).unwrap().1;
    }
}
