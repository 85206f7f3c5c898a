//! The desktop build has no downloads and no file picker.

/// Returns whether the player was handed the file.
pub(crate) fn download(_name: &str, _bytes: &[u8]) -> bool {
    false
}

/// Returns whether the player is being asked for a file.
pub(crate) fn pick() -> bool {
    false
}

pub(crate) fn picked() -> Option<Vec<u8>> {
    None
}
