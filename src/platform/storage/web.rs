//! The page's localStorage, which holds text and which a browser may block or fill.

use crate::base::StoreError;
use crate::platform::page::{self, Topic};

pub(super) fn read(name: &str) -> Result<Option<Vec<u8>>, StoreError> {
    page::stored(name).ok_or(StoreError::BrowserRefused)
}

pub(super) fn write(name: &str, bytes: &[u8]) -> Result<(), StoreError> {
    page::store(name, bytes).then_some(()).ok_or(StoreError::BrowserRefused)
}

pub(super) fn remove(name: &str) -> Result<(), StoreError> {
    page::send(Topic::Unstore, name);
    Ok(())
}

/// The page answers a name that ends in a slash with those under it, one to a line.
pub(super) fn list(folder: &str) -> Result<Vec<String>, StoreError> {
    let names = read(&format!("{folder}/"))?.unwrap_or_default();
    Ok(String::from_utf8_lossy(&names).lines().map(str::to_owned).collect())
}

/// A page has no folders, so a name is all that there is to tell.
pub(super) fn whereabouts(name: &str) -> String {
    name.to_owned()
}

/// A page cannot wait for a lock. It reads and writes in one go, and the player acts in one tab at a time.
pub(super) fn lock() -> Option<()> {
    None
}
