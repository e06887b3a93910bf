//! Reading and replacing whole files of limited size.

use std::{
    fs::{File, OpenOptions},
    io::{Read, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';
const MIB: u64 = 1 << 20;

/// Reads a UTF-8 file of at most `max_mib` MiB, without its byte-order mark.
pub(crate) fn read(path: &Path, max_mib: u64) -> Result<String> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len(), max_mib)?;
    // A pipe or a device has no length, so the read is limited as well.
    let mut bytes = Vec::new();
    file.take(max_mib * MIB + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, max_mib)?;
    let text = String::from_utf8(bytes).context("the file is not text: save it as UTF-8")?;
    Ok(text.trim_start_matches(BYTE_ORDER_MARK).to_owned())
}

/// Replaces a file in one step, so that a crash leaves the old text or the new. It writes nothing
/// that [`read`] would refuse. `path` must be absolute, and no symbolic link.
pub(crate) fn replace(path: &Path, text: &str, max_mib: u64) -> Result<()> {
    let fits = text.len() as u64 <= max_mib * MIB;
    ensure!(fits, "it would grow past {max_mib} MiB, and then could not be loaded");
    let folder = path.parent().context("the path has no file name")?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    // A new save is its owner's alone, since it holds the secrets. An old one keeps what it was given.
    if let Ok(old) = path.metadata() {
        check_writable(path)?;
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(path)?;
    // The rename is on the disk only once its folder is. Windows cannot open a folder as a file.
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// A rename asks only the folder's permission, so the file's own is checked here.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    // The administrator can open even a read-only file.
    ensure!(!path.metadata()?.permissions().readonly(), "the file is read-only");
    OpenOptions::new().write(true).open(path)?;
    Ok(())
}

fn check_size(bytes: u64, max_mib: u64) -> Result<()> {
    ensure!(bytes <= max_mib * MIB, "the file is larger than {max_mib} MiB");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_can_be_read_under_the_same_limit() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        let largest = "x".repeat(MIB as usize);
        replace(&path, &largest, 1).unwrap();
        let error = replace(&path, &format!("{largest}x"), 1).unwrap_err();
        assert!(error.to_string().contains("past 1 MiB"), "{error}");
        assert_eq!(read(&path, 1).unwrap(), largest);
    }
}
