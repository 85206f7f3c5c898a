//! Files under `FLASHGUARD_HOME`, or else the system's data folder for the game.

use std::fs::File;
use std::io::ErrorKind;
use std::path::PathBuf;

use crate::base::StoreError;
use crate::platform::files;

pub(super) fn folder() -> Result<PathBuf, StoreError> {
    // No unit test may touch a player's own files.
    if cfg!(test) {
        return Ok(std::env::temp_dir().join(format!("flashguard-test-{}", std::process::id())));
    }
    let chosen =
        std::env::var_os("FLASHGUARD_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let usual =
        || Some(directories::ProjectDirs::from("", "", "flashguard")?.data_dir().to_owned());
    chosen.or_else(usual).ok_or(StoreError::NoHomeFolder)
}

pub(super) fn read(name: &str) -> Result<Option<Vec<u8>>, StoreError> {
    let path = folder()?.join(name);
    if matches!(path.try_exists(), Ok(false)) {
        return Ok(None);
    }
    files::read(&path).map(Some).map_err(|error| StoreError::Read {
        path: path.display().to_string(),
        detail: error.cause.to_string(),
    })
}

pub(super) fn write(name: &str, bytes: &[u8]) -> Result<(), StoreError> {
    let path = folder()?.join(name);
    let folder = path.parent().unwrap_or(&path);
    std::fs::create_dir_all(folder).map_err(|cause| StoreError::MakeFolder {
        path: folder.display().to_string(),
        detail: cause.to_string(),
    })?;
    files::write(&path, bytes).map_err(|error| match error.cause.kind() {
        ErrorKind::StorageFull => StoreError::DiskFull,
        _ => {
            StoreError::Write { path: path.display().to_string(), detail: error.cause.to_string() }
        }
    })
}

pub(super) fn remove(name: &str) -> Result<(), StoreError> {
    let path = folder()?.join(name);
    match std::fs::remove_file(&path) {
        Err(cause) if cause.kind() != ErrorKind::NotFound => {
            Err(StoreError::Remove { path: path.display().to_string(), detail: cause.to_string() })
        }
        _ => Ok(()),
    }
}

pub(super) fn list(name: &str) -> Result<Vec<String>, StoreError> {
    let path = folder()?.join(name);
    match std::fs::read_dir(&path) {
        Ok(entries) => Ok(entries
            .flatten()
            .filter(|entry| entry.path().is_file())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect()),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        Err(cause) => {
            Err(StoreError::Read { path: path.display().to_string(), detail: cause.to_string() })
        }
    }
}

pub(super) fn whereabouts(name: &str) -> String {
    folder().unwrap_or_default().join(name).display().to_string()
}

/// It waits for any other process that holds the lock. A folder that cannot be locked is still used.
pub(super) fn lock() -> Option<File> {
    let folder = folder().ok()?;
    std::fs::create_dir_all(&folder).ok()?;
    let file =
        File::options().create(true).append(true).read(true).open(folder.join(".lock")).ok()?;
    file.lock().ok().map(|()| file)
}
