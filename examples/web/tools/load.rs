//! Measures the server on loopback: tables of people who play listed moves at random.
//!
//! The server runs in a process of its own, with the default limits and a store in a temporary folder.

mod client;

use std::{
    env,
    io::{self, BufRead, BufReader, Write},
    net::SocketAddr,
    path::PathBuf,
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{json, value::RawValue};
use tabletop_common::{
    SeededRng, pick,
    room::{Progress, Ticket},
    up_to,
};
use tabletop_web::{Limits, Options, Server};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::tungstenite::Message;

use crate::client::Socket;

/// The tables take these in turn: a game, a preset and its seats.
const GAMES: [(&str, &str, usize); 5] = [
    ("dice", "farkle", 2),
    ("bohnanza", "standard", 4),
    ("hearts", "standard", 4),
    ("pretty", "standard", 4),
    ("jar", "standard", 2),
];

/// Measures the delay of a move, the moves a second, and the memory of the server.
#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 1000)]
    tables: usize,
    /// How long each pace is kept up.
    #[arg(long, default_value_t = 30)]
    seconds: u64,
    /// The mean milliseconds between the moves of a table, for each run in turn.
    #[arg(long, value_delimiter = ',', default_value = "2000,500,0")]
    paces: Vec<u32>,
    #[arg(long, hide = true)]
    serve: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Frame {
    r#type: String,
    update: Option<Update>,
    reason: Option<String>,
}

#[derive(Deserialize)]
struct Update {
    actions: Vec<Box<RawValue>>,
    ticket: Ticket,
    progress: Progress,
}

struct Person {
    socket: Socket,
    update: Update,
}

struct Table {
    people: Vec<Person>,
    rng: SeededRng,
}

#[tokio::main]
async fn main() -> Result<()> {
    let arguments = Arguments::parse();
    if let Some(folder) = arguments.serve {
        return serve(folder).await;
    }
    rlimit::increase_nofile_limit(u64::MAX)?;
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(env::current_exe()?);
    command.arg("--serve").arg(folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut server = command.spawn()?;
    let mut questions = server.stdin.take().context("no stdin")?;
    let mut answers = BufReader::new(server.stdout.take().context("no stdout")?).lines();
    let address: SocketAddr = answers.next().context("the server did not start")??.parse()?;

    let mut tables = Vec::new();
    for number in 0..arguments.tables {
        tables.push(Table::open(address, number).await?);
    }
    let sockets: usize = tables.iter().map(|table| table.people.len()).sum();
    println!("{} tables, {sockets} sockets", tables.len());
    println!("pace, ms   moves/s   median, ms   99%, ms   worst, ms   server, MiB");
    for pace in arguments.paces {
        let began = Instant::now();
        let delays = run(&mut tables, pace, began + Duration::from_secs(arguments.seconds)).await?;
        let rate = delays.len() as f64 / began.elapsed().as_secs_f64();
        let last = delays.len().checked_sub(1).context("there was no time for a move")?;
        let [median, high, worst] =
            [50, 99, 100].map(|percent| delays[last * percent / 100].as_secs_f64() * 1e3);
        writeln!(questions)?;
        let memory = answers.next().context("the server has stopped")??;
        println!("{pace:>8} {rate:>9.0} {median:>12.1} {high:>9.1} {worst:>11.1} {memory:>13}");
    }
    drop(questions);
    server.wait()?;
    Ok(())
}

/// Prints its address, and then its resident MiB for each line that it reads.
async fn serve(data: PathBuf) -> Result<()> {
    let options = Options { listen: "127.0.0.1:0".parse()?, data, url: None, pace: 0 };
    let server = Server::start(&options, Limits::default()).await?;
    println!("{}", server.address());
    tokio::spawn(server.serve());
    for _ in io::stdin().lines() {
        println!("{}", memory_stats::memory_stats().context("no figure")?.physical_mem >> 20);
    }
    Ok(())
}

/// Gives the delay of each move, sorted.
async fn run(tables: &mut Vec<Table>, pace: u32, end: Instant) -> Result<Vec<Duration>> {
    let mut playing = JoinSet::new();
    for mut table in tables.drain(..) {
        playing.spawn(async move { (table.play(pace, end).await, table) });
    }
    let mut delays = Vec::new();
    for (its_delays, table) in playing.join_all().await {
        delays.extend(its_delays?);
        tables.push(table);
    }
    delays.sort();
    Ok(delays)
}

impl Table {
    async fn open(server: SocketAddr, number: usize) -> Result<Self> {
        let (game, preset, seats) = GAMES[number % GAMES.len()];
        let seat = |seat| json!({ "name": format!("Player {seat}"), "player": "human" });
        let players: Vec<_> = (1..=seats).map(seat).collect();
        let plan = json!({ "game": game, "preset": preset, "seats": players, "time_limit": 600 });
        let mut people = Vec::new();
        for path in &client::open_table(server, &plan).await?[..seats] {
            let mut socket = client::connect(server, format!("ws://{server}{path}/socket")).await?;
            people.push(Person { update: next_update(&mut socket).await?, socket });
        }
        Ok(Self { people, rng: SeededRng::new(number as u64) })
    }

    /// A delay runs from when a move is due until every seat has its update.
    async fn play(&mut self, pace: u32, end: Instant) -> Result<Vec<Duration>> {
        let mut delays = Vec::new();
        loop {
            let pause = Duration::from_millis(up_to(&mut self.rng, 2 * pace).into());
            let due = Instant::now() + pause;
            if due >= end {
                return Ok(delays);
            }
            sleep_until(due).await;
            self.send_move().await?;
            for person in &mut self.people {
                person.update = next_update(&mut person.socket).await?;
            }
            delays.push(due.elapsed());
        }
    }

    /// After the end of a game, the move is a rematch.
    async fn send_move(&mut self) -> Result<()> {
        let Progress::Waiting(awaited) = self.people[0].update.progress else {
            for person in &mut self.people {
                person.socket.send(Message::text(r#"{"type":"rematch"}"#)).await?;
            }
            return Ok(());
        };
        let seat = awaited.iter().next().context("nobody is awaited")?;
        let Person { socket, update } = &mut self.people[seat.index()];
        let action = pick(&mut self.rng, &update.actions).context("no action is listed")?;
        let ask = json!({ "type": "move", "ticket": update.ticket, "action": action });
        Ok(socket.send(Message::text(ask.to_string())).await?)
    }
}

async fn next_update(socket: &mut Socket) -> Result<Update> {
    loop {
        let Message::Text(text) = socket.next().await.context("the server hung up")?? else {
            continue;
        };
        let frame: Frame = serde_json::from_str(&text)?;
        if let Some(update) = frame.update {
            return Ok(update);
        }
        if frame.r#type == "refused" {
            bail!("a move was refused: {}", frame.reason.unwrap_or_default());
        }
    }
}
