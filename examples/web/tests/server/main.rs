//! The server over real sockets on loopback. The pages are tested in a browser, by `.ci/run`.

#[path = "../../tools/client.rs"]
mod client;
#[path = "../../../tests/terminal/executables.rs"]
mod executables;
mod limits;
mod playing;
mod recovery;
mod security;
mod setup;
mod storing;
