//! The paths of the example programs. The server's tests include this file too.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use serde_json::Value;

/// Cargo gives tests no path to an example, so it is asked. After `cargo test` nothing is rebuilt.
static EXECUTABLES: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--workspace", "--examples", "--message-format=json"]);
    let build = cargo.output().unwrap();
    assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
    let messages =
        serde_json::Deserializer::from_slice(&build.stdout).into_iter::<Value>().flatten();
    let parse_artifact = |message: Value| {
        Some((message["target"]["name"].as_str()?.into(), message["executable"].as_str()?.into()))
    };
    messages.filter_map(parse_artifact).collect()
});

pub(crate) fn find_example(name: &str) -> &'static Path {
    &EXECUTABLES[name]
}
