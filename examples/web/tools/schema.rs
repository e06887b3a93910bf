//! Writes the JSON Schemas of the page's messages into the folder that is its argument.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name a folder")?);
    fs::create_dir_all(&folder)?;
    for (name, schema) in tabletop_web::page_schemas() {
        fs::write(folder.join(format!("{name}.json")), serde_json::to_string_pretty(&schema)?)?;
    }
    Ok(())
}
