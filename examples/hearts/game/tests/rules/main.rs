//! Hearts, tested through its public API.

mod guarantees;
mod imagined;
mod leaks;
mod passing;
mod scenario;
mod scoring;
mod tricks;
