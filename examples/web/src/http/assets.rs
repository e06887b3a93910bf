//! The files of the pages, built into the program.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};

use crate::{games, refusal::Refusal};

/// Pairs the name of each file in `page/` with its text.
macro_rules! embed_files {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/page/", $name)))),+]
    };
}
pub(crate) use embed_files;

const FILES: &[(&str, &str)] = embed_files![
    "base.css",
    "dom.js",
    "icon.svg",
    "lobby.css",
    "lobby.html",
    "lobby/form.js",
    "lobby/invitations.js",
    "lobby/main.js",
    "table.css",
    "table.html",
    "table/connection.js",
    "table/main.js",
    "table/panels.js",
    "table/seats.js",
];

pub(super) fn find(name: &str) -> Result<Response, Refusal> {
    let &(_, text) = FILES
        .iter()
        .chain(games::PAGE_FILES)
        .find(|&&(file, _)| file == name)
        .ok_or(Refusal::NoPage)?;
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => return Err(Refusal::NoPage),
    };
    Ok(([(header::CONTENT_TYPE, media_type)], text).into_response())
}
