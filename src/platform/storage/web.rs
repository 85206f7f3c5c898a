//! The page's localStorage, which holds text and which a browser may block or fill.

use crate::platform::page::{self, Topic};

const BLOCKED: &str = "the browser's storage is blocked or full";

pub(super) fn read(name: &str) -> Result<Option<Vec<u8>>, String> {
    page::stored(name).ok_or_else(|| BLOCKED.to_owned())
}

pub(super) fn write(name: &str, bytes: &[u8]) -> Result<(), String> {
    page::store(name, bytes).then_some(()).ok_or_else(|| BLOCKED.to_owned())
}

pub(super) fn remove(name: &str) -> Result<(), String> {
    page::send(Topic::Unstore, name);
    Ok(())
}

/// The page answers a name that ends in a slash with those under it, one to a line.
pub(super) fn list(folder: &str) -> Result<Vec<String>, String> {
    let names = read(&format!("{folder}/"))?.unwrap_or_default();
    Ok(String::from_utf8_lossy(&names).lines().map(str::to_owned).collect())
}

pub(super) fn whereabouts(_name: &str) -> String {
    "this browser".to_owned()
}

/// A page cannot wait for a lock. It reads and writes in one go, and the player acts in one tab at a time.
pub(super) fn lock() -> Option<()> {
    None
}
