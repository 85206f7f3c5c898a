//! What `check` finds, and that nothing it passes can break the game.

mod extremes;
mod languages;
mod mistakes;
mod mutants;
pub mod mutation;
mod shipped;
mod warnings;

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

/// The text of the file whose path has this in it.
pub fn text_of<'a>(files: &'a mut [FolderFile], part: &str) -> &'a mut String {
    files.iter_mut().find(|file| file.path.contains(part)).unwrap().text.as_mut().unwrap()
}
