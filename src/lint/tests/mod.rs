//! What `check` finds, and that nothing it passes can break the game.

mod shipped;

use std::path::Path;

use crate::base::FolderFile;
use crate::platform::files::read_content_folder;

pub fn folder(path: &str) -> Vec<FolderFile> {
    read_content_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The boss that `new boss` writes.
pub fn starter() -> Vec<FolderFile> {
    folder("docs/starter")
}
