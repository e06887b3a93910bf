//! A redb backend that reads a file, and keeps every change in memory.

use std::sync::{Mutex, MutexGuard, PoisonError};

use redb::{BackendError, StorageBackend, backends::FileBackend};

#[derive(Debug)]
pub(super) struct DryRunBackend {
    file: FileBackend,
    changes: Mutex<Changes>,
}

#[derive(Debug)]
struct Changes {
    len: u64,
    /// The bytes of the file that no truncation has removed.
    file_len: u64,
    /// Each offset with its data, oldest first. Opening a database writes only a few pages.
    writes: Vec<(u64, Vec<u8>)>,
}

impl DryRunBackend {
    pub(super) fn new(file: FileBackend) -> Result<Self, BackendError> {
        let len = file.len()?;
        Ok(Self { file, changes: Mutex::new(Changes { len, file_len: len, writes: Vec::new() }) })
    }

    fn lock_changes(&self) -> MutexGuard<'_, Changes> {
        self.changes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl StorageBackend for DryRunBackend {
    fn len(&self) -> Result<u64, BackendError> {
        Ok(self.lock_changes().len)
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        let changes = self.lock_changes();
        let end = offset + out.len() as u64;
        if end > changes.len {
            return Err(std::io::Error::from(std::io::ErrorKind::UnexpectedEof).into());
        }
        let (from_file, zeros) =
            out.split_at_mut(changes.file_len.min(end).saturating_sub(offset) as usize);
        self.file.read(offset, from_file)?;
        zeros.fill(0);
        for (write_offset, data) in &changes.writes {
            let overlap_start = offset.max(*write_offset);
            let overlap_end = end.min(write_offset + data.len() as u64);
            if overlap_start < overlap_end {
                let len = (overlap_end - overlap_start) as usize;
                let source = &data[(overlap_start - write_offset) as usize..][..len];
                out[(overlap_start - offset) as usize..][..len].copy_from_slice(source);
            }
        }
        Ok(())
    }

    fn set_len(&self, len: u64) -> Result<(), BackendError> {
        let mut changes = self.lock_changes();
        changes.len = len;
        changes.file_len = changes.file_len.min(len);
        for (offset, data) in &mut changes.writes {
            data.truncate(len.saturating_sub(*offset) as usize);
        }
        Ok(())
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        Ok(())
    }

    fn write(&self, offset: u64, data: &[u8]) -> Result<(), BackendError> {
        self.lock_changes().writes.push((offset, data.into()));
        Ok(())
    }
}
