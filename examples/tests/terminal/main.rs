//! Runs the examples with scripted input, as a user's shell would.

mod bohnanza;
mod cards;
mod dice;
mod executables;
mod hearts;
mod jar;
#[cfg(unix)]
mod keyboard;
mod options;
mod pretty;
mod program;
#[cfg(unix)]
mod pseudo_terminal;
mod rules_files;
mod saves;
#[cfg(unix)]
mod signals;
mod simulate;
