//! The games in a browser, for friends and classrooms.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use tabletop_web::{Limits, Options, Server};

#[tokio::main]
async fn main() -> ExitCode {
    match run().await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run() -> Result<()> {
    let options = Options::parse();
    let server = Server::start(&options, Limits::default()).await?;
    println!("Open {}", server.url());
    if options.listen.ip().is_loopback() && options.url.is_none() {
        println!(
            "Only this computer can reach it. For phones on your network, add --listen 0.0.0.0:8080"
        );
    }
    println!("The tables are kept in {}. Ctrl-C stops, and loses nothing.", options.data.display());
    server.serve().await;
    Ok(())
}
