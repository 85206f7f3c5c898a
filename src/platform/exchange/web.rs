//! The browser's downloads, and its file picker.

use std::path::{Path, PathBuf};

use crate::platform::page::{self, Topic};

/// Returns whether the player was handed the file.
pub(crate) fn download(name: &str, bytes: &[u8]) -> bool {
    page::download(name, bytes);
    true
}

/// Returns whether the player is being asked for a file.
pub(crate) fn pick() -> bool {
    page::send(Topic::Pick, "");
    true
}

/// The file that was picked since the last call.
pub(crate) fn picked() -> Option<Vec<u8>> {
    page::picked()
}

/// A page sees only the files that it is handed.
pub(crate) fn zips_at_hand() -> Vec<PathBuf> {
    Vec::new()
}

pub(crate) fn read(_path: &Path) -> Result<Vec<u8>, String> {
    Err("a page cannot read files by name".to_owned())
}
