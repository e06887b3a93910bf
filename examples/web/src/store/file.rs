//! The store's file: its lock, its creation, and opening it as a database.

use std::{
    fs::{self, File, TryLockError},
    io::{BufReader, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use redb::{Builder, Database, DatabaseError, StorageBackend, backends::FileBackend};

use super::dry_run::DryRunBackend;

const FILE_NAME: &str = "tables.redb";
const LOCK_FILE_NAME: &str = "tables.lock";
/// The file is read only at the start, so redb's default of 1 GiB would be wasted.
const CACHE_BYTES: usize = 16 << 20;
/// The first page of a redb file holds its header, which begins with the magic number.
const PAGE_BYTES: usize = 4096;
const MAGIC_NUMBER_BYTES: usize = 9;

type DatabaseOpener = Box<dyn Fn(&Builder, File) -> Result<Database, DatabaseError> + Send>;

pub(crate) struct StoreFile {
    path: PathBuf,
    opener: DatabaseOpener,
    /// redb's own lock lapses while the database is reopened, and this one does not.
    _lock: File,
}

impl StoreFile {
    pub(crate) fn get_path(directory: &Path) -> PathBuf {
        directory.join(FILE_NAME)
    }

    /// Locks the store in `directory`. All its I/O goes through the backend that `wrap_backend` returns.
    pub(crate) fn lock<B: StorageBackend>(
        directory: &Path,
        wrap_backend: impl Fn(FileBackend) -> B + Send + 'static,
    ) -> Result<Self> {
        fs::create_dir_all(directory).context("--data must be a directory")?;
        let lock = open_private_file(&directory.join(LOCK_FILE_NAME))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => bail!("it is already open in another server"),
            Err(TryLockError::Error(error)) => return Err(error.into()),
        }

        let path = Self::get_path(directory);
        let file_existed = path.exists();
        let file = open_private_file(&path)?;
        if is_uninitialized(&file)? {
            if file_existed {
                eprintln!("{} holds no data, so the store starts empty", path.display());
            }
            file.set_len(0)?;
            // A new file is durable only once its directory is. Windows cannot open a directory as a file.
            if cfg!(unix) {
                File::open(directory)?.sync_all()?;
            }
        } else {
            check_integrity(file)
                .context("the file is truncated or damaged, and has been left as it is; restore a backup, or move it away")?;
        }
        let opener: DatabaseOpener = Box::new(move |builder, file| {
            builder.create_with_backend(wrap_backend(FileBackend::new(file)))
        });
        Ok(Self { path, opener, _lock: lock })
    }

    /// Opens the database, or creates it in an empty file. After a crash or a failed write, redb repairs it.
    pub(super) fn open_database(&self) -> Result<Database> {
        Ok((self.opener)(&make_builder(), open_private_file(&self.path)?)?)
    }
}

fn make_builder() -> Builder {
    let mut builder = Database::builder();
    builder.set_cache_size(CACHE_BYTES);
    builder
}

/// redb's repair rewrites the header before it finds that a file is beyond repair, so this is a dry run.
fn check_integrity(file: File) -> Result<()> {
    let backend = DryRunBackend::new(FileBackend::new(file))?;
    make_builder().set_check_integrity_on_open(true).create_with_backend(backend)?;
    Ok(())
}

/// The store has every seed and every link, so only its owner may read it.
fn open_private_file(path: &Path) -> Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    Ok(options.read(true).write(true).create(true).truncate(false).open(path)?)
}

/// Whether `file` is empty, or its creation was interrupted. redb fills a new file with zeros, writes the header, and
/// writes the magic number last. It rejects a file without one.
fn is_uninitialized(file: &File) -> Result<bool> {
    for (offset, byte) in BufReader::new(file).bytes().enumerate() {
        if byte? != 0 && !(MAGIC_NUMBER_BYTES..PAGE_BYTES).contains(&offset) {
            return Ok(false);
        }
    }
    Ok(true)
}
