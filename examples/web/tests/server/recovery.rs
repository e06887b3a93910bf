//! A store that fails, is damaged, or was written by an earlier release.

use std::{
    fs, io,
    path::Path,
    sync::{Arc, Mutex},
};

use redb::{BackendError, StorageBackend, backends::FileBackend};
use serde_json::{Value, json};
use tabletop_web::Server;

use crate::setup::{Site, limits, options, plan, two_at_dice};

/// The server of release 0.2.0 wrote this with redb 3, and was killed while bots were moving.
const RELEASED_STORE: &[u8] = include_bytes!("store-0.2.0/tables.redb");
/// What its clients had been sent.
const RELEASED_UPDATES: &str = include_str!("store-0.2.0/expected.json");

#[derive(Clone, Copy, Debug, PartialEq)]
enum DiskState {
    Healthy,
    /// Writes fail, and change nothing.
    Full,
    /// Writes reach the file, but flushes fail.
    FailingFlushes,
    FailingOneFlush,
    FullAfter {
        write_count: u32,
    },
}

#[derive(Clone, Debug)]
struct Disk(Arc<Mutex<DiskState>>);

impl Disk {
    fn new(state: DiskState) -> Self {
        Self(Arc::new(Mutex::new(state)))
    }

    fn set_state(&self, state: DiskState) {
        *self.0.lock().unwrap() = state;
    }

    fn check_write(&self) -> io::Result<()> {
        match &mut *self.0.lock().unwrap() {
            DiskState::Full | DiskState::FullAfter { write_count: 0 } => {
                return Err(io::ErrorKind::StorageFull.into());
            }
            DiskState::FullAfter { write_count } => *write_count -= 1,
            _ => {}
        }
        Ok(())
    }

    fn check_flush(&self) -> io::Result<()> {
        let mut state = self.0.lock().unwrap();
        match *state {
            DiskState::FailingOneFlush => *state = DiskState::Healthy,
            DiskState::FailingFlushes => {}
            _ => return Ok(()),
        }
        Err(io::Error::other("injected failure"))
    }

    async fn start_server(&self, directory: &Path) -> anyhow::Result<Site> {
        let disk = self.clone();
        let wrap_backend = move |file| FaultyBackend { file, disk: disk.clone() };
        let server =
            Server::start_with_backend(&options(directory), limits(), wrap_backend).await?;
        let site = Site::at(server.address());
        tokio::spawn(server.serve());
        Ok(site)
    }
}

#[derive(Debug)]
struct FaultyBackend {
    file: FileBackend,
    disk: Disk,
}

impl StorageBackend for FaultyBackend {
    fn len(&self) -> Result<u64, BackendError> {
        self.file.len()
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        self.file.read(offset, out)
    }

    fn set_len(&self, len: u64) -> Result<(), BackendError> {
        self.disk.check_write()?;
        self.file.set_len(len)
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        self.disk.check_flush()?;
        self.file.sync_data()
    }

    fn write(&self, offset: u64, data: &[u8]) -> Result<(), BackendError> {
        self.disk.check_write()?;
        self.file.write(offset, data)
    }
}

#[tokio::test]
async fn every_table_accepts_moves_again_after_a_full_disk() {
    let directory = tempfile::tempdir().unwrap();
    let disk = Disk::new(DiskState::Healthy);
    let site = disk.start_server(directory.path()).await.unwrap();
    let mut affected = site.join(&site.open(&two_at_dice()).await[0]).await;
    let mut unaffected = site.join(&site.open(&two_at_dice()).await[0]).await;

    disk.set_state(DiskState::Full);
    let reason = affected.refusal_of(&affected.move_of(json!("throw"))).await;
    assert!(reason.contains("storage is failing"), "{reason}");
    assert!(site.refusal_of(&two_at_dice()).await.contains("storage is failing"));

    disk.set_state(DiskState::Healthy);
    for player in [&mut affected, &mut unaffected] {
        player.play().await;
        assert_eq!(player.update()["position"], 1);
    }
    site.open(&two_at_dice()).await;
}

#[tokio::test]
async fn a_failed_commit_that_was_durable_reaches_every_guest_without_a_request() {
    let directory = tempfile::tempdir().unwrap();
    let disk = Disk::new(DiskState::Healthy);
    let site = disk.start_server(directory.path()).await.unwrap();
    let links = site.open(&two_at_dice()).await;
    let mut ann = site.join(&links[0]).await;
    let mut spectator = site.join(&links[2]).await;

    disk.set_state(DiskState::FailingFlushes);
    let throw = ann.move_of(json!("throw"));
    assert!(ann.refusal_of(&throw).await.contains("may not be stored"));

    disk.set_state(DiskState::Healthy);
    for guest in [&mut ann, &mut spectator] {
        assert_eq!(guest.next("position").await["update"]["position"], 1);
    }
    ann.send(&throw).await;
    ann.next("played").await;
    assert_eq!(ann.update()["position"], 1);
}

#[tokio::test]
async fn a_single_failed_flush_plays_the_move_once() {
    let directory = tempfile::tempdir().unwrap();
    let disk = Disk::new(DiskState::Healthy);
    let site = disk.start_server(directory.path()).await.unwrap();
    let mut ann = site.join(&site.open(&two_at_dice()).await[0]).await;
    disk.set_state(DiskState::FailingOneFlush);
    ann.play().await;
    assert_eq!(ann.update()["position"], 1);
}

#[tokio::test]
async fn a_bot_makes_its_own_move_after_a_failed_write() {
    let directory = tempfile::tempdir().unwrap();
    let disk = Disk::new(DiskState::Healthy);
    let site = disk.start_server(directory.path()).await.unwrap();
    let links = site.open(&plan("jar", "standard", &["smart"])).await;

    disk.set_state(DiskState::Full);
    let mut spectator = site.join(&links[0]).await;
    // A new table is rejected only after two failed batches, so the bot has had time to fail too.
    site.refusal_of(&two_at_dice()).await;
    disk.set_state(DiskState::Healthy);
    assert_eq!(spectator.next("position").await["update"]["events"][0]["guess"], 50);
}

#[tokio::test]
async fn a_store_whose_creation_was_interrupted_at_any_write_starts_normally() {
    for write_count in 0.. {
        let directory = tempfile::tempdir().unwrap();
        let disk = Disk::new(DiskState::FullAfter { write_count });
        if disk.start_server(directory.path()).await.is_ok() {
            assert!(write_count > 3);
            break;
        }
        let site = Site::start_with(&options(directory.path()), limits()).await;
        site.open(&two_at_dice()).await;
    }
}

/// Starts a server on `content`, and returns the position of the table that was written last. If the store is
/// rejected, the error must name the file, which must be unchanged.
async fn try_open_store(content: &[u8]) -> Option<Value> {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("tables.redb");
    fs::write(&path, content).unwrap();
    match Disk::new(DiskState::Healthy).start_server(directory.path()).await {
        Ok(site) => {
            let expected: Value = serde_json::from_str(RELEASED_UPDATES).unwrap();
            let spectator = site.join(expected["busy_link"].as_str().unwrap()).await;
            Some(spectator.update()["position"].clone())
        }
        Err(error) => {
            assert!(format!("{error:#}").contains(path.to_str().unwrap()), "{error:#}");
            assert!(fs::read(&path).unwrap() == content, "{} bytes were changed", content.len());
            None
        }
    }
}

#[tokio::test]
async fn a_truncated_or_foreign_store_is_named_and_left_untouched() {
    for length in [1, 9, 100, 4096, 8192, RELEASED_STORE.len() - 1] {
        assert_eq!(try_open_store(&RELEASED_STORE[..length]).await, None);
    }
    assert_eq!(try_open_store(b"some other file").await, None);
    assert_eq!(try_open_store(&[&[0; 4096], &RELEASED_STORE[4096..]].concat()).await, None);
}

#[tokio::test]
async fn a_store_that_has_lost_pages_opens_only_if_they_were_unused() {
    let last_position = try_open_store(RELEASED_STORE).await.unwrap();
    for length in (4096..RELEASED_STORE.len()).step_by(4096) {
        let position = try_open_store(&RELEASED_STORE[..length]).await;
        assert!(position.is_none_or(|position| position == last_position), "{length} bytes");
    }
}

#[tokio::test]
async fn the_store_of_release_0_2_0_opens_whole_after_a_kill() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("tables.redb"), RELEASED_STORE).unwrap();
    let site = Site::start_with(&options(directory.path()), limits()).await;
    let expected: Value = serde_json::from_str(RELEASED_UPDATES).unwrap();

    let connections = expected["connections"].as_array().unwrap();
    for connection in connections {
        let guest = site.join(connection["link"].as_str().unwrap()).await;
        for (field, value) in connection["update"].as_object().unwrap() {
            assert_eq!(guest.update()[field], *value, "{field} of {}", connection["link"]);
        }
    }
    site.join(connections[0]["link"].as_str().unwrap()).await.play().await;

    let spectator = site.join(expected["busy_link"].as_str().unwrap()).await;
    assert!(spectator.update()["position"].as_u64() >= expected["busy_position"].as_u64());
}
