//! What outlives the server.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use jar_guess::{JarGame, Status, Table};
use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition};
use serde_json::json;
use tabletop_web::{Limits, Server};

use crate::{
    executables::find_example,
    setup::{Site, limits, options, plan},
};

/// The example, in a process that is killed without warning when this is dropped.
struct Program(Child);

impl Program {
    fn start(folder: &Path) -> (Self, Site) {
        let mut command = Command::new(find_example("web"));
        command.args(["--listen", "127.0.0.1:0", "--pace", "0", "--data"]).arg(folder);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("Open http://").unwrap().parse().unwrap();
        (Self(child), Site::at(address))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[tokio::test]
async fn after_a_kill_every_table_has_each_move_that_anyone_heard_of() {
    let folder = tempfile::tempdir().unwrap();
    let (mut program, mut site) = Program::start(folder.path());
    let people = site.open(&plan("bohnanza", "standard", &["human"; 3])).await;
    let bots = site.open(&plan("bohnanza", "standard", &["smart"; 4])).await;
    let mut ann = site.join(&people[0]).await;
    let first_move = ann.move_of(ann.update()["actions"][0].clone());
    ann.play().await;

    for _ in 0..5 {
        // The bots move without a pause, so the kill comes in the middle of their writes.
        let mut spectator = site.join(&bots[0]).await;
        for _ in 0..20 {
            if spectator.update()["progress"]["waiting"].is_array() {
                spectator.next("position").await;
            }
        }
        drop(program);
        (program, site) = Program::start(folder.path());

        let position = site.join(&bots[0]).await.update()["position"].as_u64();
        assert!(position >= spectator.update()["position"].as_u64());
        let mut back = site.join(&people[0]).await;
        back.send(&first_move).await;
        back.next("played").await;
        for part in ["view", "ticket", "position"] {
            assert_eq!(back.update()[part], ann.update()[part]);
        }
    }
}

#[tokio::test]
async fn a_rematch_replaces_the_stored_game() {
    let folder = tempfile::tempdir().unwrap();
    let (program, site) = Program::start(folder.path());
    let links = site.open(&plan("jar", "standard", &["human", "smart"])).await;
    let mut ann = site.join(&links[0]).await;
    ann.play_to_the_end().await;
    ann.send(&json!({ "type": "rematch" })).await;
    ann.next("position").await;

    drop(program);
    let (_program, site) = Program::start(folder.path());
    assert_eq!(site.join(&links[0]).await.update(), ann.update());
}

#[tokio::test]
async fn a_damaged_table_stays_in_the_file_and_the_others_go_on() {
    const TABLES: TableDefinition<u64, &str> = TableDefinition::new("tables");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tables.redb");
    let (program, site) = Program::start(folder.path());
    let links = site.open(&plan("jar", "standard", &["human"])).await;
    drop(program);

    let database = Database::open(&file).unwrap();
    let writing = database.begin_write().unwrap();
    writing.open_table(TABLES).unwrap().insert(0, "{ damaged").unwrap();
    writing.commit().unwrap();
    drop(database);

    let (program, site) = Program::start(folder.path());
    site.join(&links[0]).await.play().await;
    drop(program);
    let database = Database::open(&file).unwrap();
    let tables = database.begin_read().unwrap().open_table(TABLES).unwrap();
    assert_eq!(tables.get(0).unwrap().unwrap().value(), "{ damaged");
}

#[tokio::test]
async fn a_finished_game_is_downloaded_as_a_record_that_replays() {
    let site = Site::start(limits()).await;
    let links = site.open(&plan("jar", "standard", &["human", "smart"])).await;
    let mut ann = site.join(&links[0]).await;
    ann.play_to_the_end().await;

    let (head, body) = site.get(&format!("{}/record", links[1])).await;
    assert!(head.contains(r#"attachment; filename="jar.json""#));
    let table = Table::<JarGame>::replay(serde_json::from_str(&body).unwrap()).unwrap();
    let Status::Over(outcome) = table.status() else { panic!("the game is not over") };
    assert_eq!(json!({ "over": outcome }), ann.update()["progress"]);
    assert_eq!(table.seed().as_u64(), None);
}

#[tokio::test]
async fn a_download_opens_in_the_terminal_with_its_names_players_and_result() {
    let site = Site::start(limits()).await;
    let directory = tempfile::tempdir().unwrap();
    for game in ["jar", "pretty"] {
        // Each name is the default name of another team.
        let mut plan = plan(game, "standard", &["human", "smart"]);
        plan["seats"][0]["name"] = json!("Green");
        plan["seats"][1]["name"] = json!("Purple");
        let links = site.open(&plan).await;
        let mut player = site.join(&links[0]).await;
        player.play_to_the_end().await;
        let (_, save) = site.get(&format!("{}/record", links[0])).await;
        let path = directory.path().join(game);
        std::fs::write(&path, &save).unwrap();

        let mut command = Command::new(find_example(game));
        command.args(["--seats", "human,smart", "--save"]).arg(path).stdin(Stdio::null());
        let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
        let verdict = player.position["verdict"].as_str().unwrap();
        assert!(output.contains(&format!("{verdict}!")), "{output}");
        let view = &player.update()["view"];
        let save: serde_json::Value = serde_json::from_str(&save).unwrap();
        assert_eq!(save["players"], json!(["human", "smart"]));
        if game == "jar" {
            assert!(output.contains(&format!("The jar held {} ", view["low"])), "{output}");
            assert!(
                output.contains(&format!("Green: {} attempt", view["attempts"][0])),
                "{output}"
            );
        } else {
            assert_eq!(save["setup"]["rules"]["teams"], json!(["Green", "Purple"]));
        }
    }
}

/// Runs `test` against a server on `directory`, and stops the server.
fn run_server<T>(directory: &Path, limits: Limits, test: impl AsyncFnOnce(Site) -> T) -> T {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let result =
        runtime.block_on(async { test(Site::start_with(&options(directory), limits).await).await });
    drop(runtime);
    // The store's thread releases the lock as it ends.
    std::fs::File::open(directory.join("tables.lock")).unwrap().lock().unwrap();
    result
}

#[test]
fn downtime_does_not_count_towards_expiry() {
    let directory = tempfile::tempdir().unwrap();
    let limits = Limits { table_age: Duration::from_secs(3), ..limits() };
    let open_table = async |site: Site| site.open(&plan("jar", "standard", &["human"])).await;
    let links = run_server(directory.path(), limits, open_table);
    std::thread::sleep(limits.table_age);
    run_server(directory.path(), limits, async |site| site.join(&links[0]).await.play().await);
}

#[test]
fn an_abandoned_game_stays_abandoned_under_a_higher_limit() {
    let directory = tempfile::tempdir().unwrap();
    let links = run_server(directory.path(), Limits { actions: 1, ..limits() }, async |site| {
        let links = site.open(&plan("hearts", "standard", &["human"; 4])).await;
        site.join(&links[0]).await.play().await;
        links
    });
    run_server(directory.path(), limits(), async |site| {
        assert_eq!(site.join(&links[0]).await.update()["progress"], "abandoned");
    });
}

#[tokio::test]
async fn uptime_of_earlier_runs_counts_towards_expiry_and_each_deletion_is_logged() {
    const METADATA: TableDefinition<&str, u64> = TableDefinition::new("metadata");
    let directory = tempfile::tempdir().unwrap();
    let (program, site) = Program::start(directory.path());
    let links = site.open(&plan("jar", "standard", &["human"])).await;
    drop(program);

    let database = Database::open(directory.path().join("tables.redb")).unwrap();
    let transaction = database.begin_write().unwrap();
    let eight_days = Duration::from_hours(8 * 24).as_millis() as u64;
    transaction.open_table(METADATA).unwrap().insert("uptime_milliseconds", eight_days).unwrap();
    transaction.commit().unwrap();
    drop(database);

    let (mut program, site) = Program::start(directory.path());
    assert!(site.knock(&links[0]).await.reason_for_closing().await.contains("leads to no table"));
    let mut line = String::new();
    BufReader::new(program.0.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert!(line.starts_with("Deleted table") && line.contains("(jar, 0 moves)"), "{line}");
}

#[tokio::test]
async fn a_second_server_cannot_open_the_same_folder() {
    let folder = tempfile::tempdir().unwrap();
    let _first = Site::start_with(&options(folder.path()), limits()).await;
    let refusal = Server::start(&options(folder.path()), limits()).await.err().unwrap();
    assert!(format!("{refusal:#}").contains("already open"), "{refusal:#}");
}

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_the_store() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let _site = Site::start_with(&options(folder.path()), limits()).await;
    let permissions = folder.path().join("tables.redb").metadata().unwrap().permissions();
    assert_eq!(permissions.mode() & 0o077, 0);
}
