//! A file that one program at a time saves to.

use std::{
    ffi::OsString,
    fs::{File, OpenOptions, TryLockError},
    path::{Path, PathBuf, is_separator},
};

use anyhow::{Context, Result, bail, ensure};

use crate::text_file;

/// Room for a game of [`STEP_LIMIT`](crate::STEP_LIMIT) actions.
const MAX_MIB: u64 = 128;
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// A save that is locked for this program, and is replaced whole or not at all.
pub struct SaveFile {
    /// The path as the user gave it.
    name: PathBuf,
    /// The path that later games derive their file names from.
    first_name: PathBuf,
    /// Where its links lead. Replacing that keeps them links.
    target: PathBuf,
    /// What the file held when this program last read or wrote it.
    known: Option<String>,
    /// The system releases it when the program ends, however that is.
    _lock: File,
}

impl SaveFile {
    /// Takes the file for this program alone. It need not exist yet.
    pub fn lock(name: &Path) -> Result<Self> {
        let lock = || -> Result<Self> {
            let target = follow_links(name)?;
            ensure!(
                !target.to_string_lossy().ends_with(is_separator),
                "the path names a directory; expected a file name"
            );
            if let Some(directory) = target.parent() {
                ensure!(directory.is_dir(), "the directory {} does not exist", directory.display());
            }
            if let Ok(found) = target.metadata() {
                ensure!(!found.is_dir(), "the path names a directory; expected a file name");
                ensure!(
                    found.is_file(),
                    "the path names a device, a pipe or a socket; expected a regular file"
                );
                text_file::check_writable(&target)?;
            }
            Ok(Self {
                name: name.into(),
                first_name: name.into(),
                _lock: lock_beside(&target)?,
                target,
                known: None,
            })
        };
        lock().with_context(|| cannot_save(name))
    }

    pub(crate) fn get_name(&self) -> &Path {
        &self.name
    }

    /// Leaves `game.json` as it is, and locks the first of `game-2.json`, `game-3.json` and so on that does not exist.
    pub(crate) fn switch_to_next_file(&mut self) -> Result<()> {
        let first_name = self.first_name.clone();
        let make_name = |number: u64| {
            let mut file_name = first_name.file_stem().unwrap_or_default().to_owned();
            file_name.push(format!("-{number}"));
            let name = first_name.with_file_name(file_name);
            name.with_added_extension(first_name.extension().unwrap_or_default())
        };
        let mut names = (2..u64::MAX).map(make_name);
        let name = names.find(|name| name.symlink_metadata().is_err());
        *self = Self { first_name, ..Self::lock(&name.context("no file name is free")?)? };
        Ok(())
    }

    /// Gives `None` if there is no file yet.
    pub fn read(&mut self) -> Result<Option<String>> {
        self.known = read_if_present(&self.target)?;
        Ok(self.known.clone())
    }

    /// Refuses if another program has changed the file since it was last read or written.
    pub fn write(&mut self, text: String) -> Result<()> {
        if self.known.as_ref() != Some(&text) {
            self.replace(&text).with_context(|| cannot_save(&self.name))?;
            self.known = Some(text);
        }
        Ok(())
    }

    fn replace(&self, text: &str) -> Result<()> {
        // An editor or a copy takes no lock.
        let found = read_if_present(&self.target)?;
        let is_ours = found.is_none() || found == self.known;
        ensure!(is_ours, "another program has changed it; start again to go on from there");
        text_file::replace(&self.target, text, MAX_MIB)
    }
}

pub(crate) fn read_if_present(path: &Path) -> Result<Option<String>> {
    if path.try_exists()? { text_file::read(path, MAX_MIB).map(Some) } else { Ok(None) }
}

fn cannot_save(name: &Path) -> String {
    format!("cannot save to {}", name.display())
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        let target = path.read_link()?;
        path.pop();
        path.push(target);
    }
    bail!("the path has more than {MAX_LINKS} symbolic links, or a loop of them")
}

/// Each write replaces the save with a new file, so the lock is on `.NAME.lock` beside it. That is
/// never deleted: two programs could then lock two different files of the one name.
fn lock_beside(save: &Path) -> Result<File> {
    let mut name = OsString::from(".");
    name.push(save.file_name().context("the path has no file name")?);
    name.push(".lock");
    let mut options = OpenOptions::new();
    let file = options.write(true).create(true).truncate(false).open(save.with_file_name(name))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!("another program is playing this game"),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
