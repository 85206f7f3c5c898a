//! The page's localStorage, which holds text and which a browser may block or fill.

use crate::platform::page;

const BLOCKED: &str = "the browser's storage is blocked or full";

pub(super) fn read(name: &str) -> Result<Option<Vec<u8>>, String> {
    page::stored(name).ok_or_else(|| BLOCKED.to_owned())
}

pub(super) fn write(name: &str, bytes: &[u8]) -> Result<(), String> {
    page::store(name, bytes).then_some(()).ok_or_else(|| BLOCKED.to_owned())
}
