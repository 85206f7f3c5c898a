//! The desktop build has no downloads and no file picker.

use std::path::{Path, PathBuf};

use crate::language::Message;

/// How many zips are offered.
const MOST_ZIPS: usize = 100;

/// Returns whether the player was handed the file.
pub(crate) fn download(_name: &str, _bytes: &[u8]) -> bool {
    false
}

/// Returns whether the player is being asked for a file.
pub(crate) fn pick() -> bool {
    false
}

/// A folder that is dropped is passed over, as it is where miniquad delivers the drops.
pub(crate) fn picked() -> Option<Vec<u8>> {
    read(&crate::platform::desktop::dropped()?).ok()
}

/// The zips in Downloads, on the desktop and in the working folder, the newest first.
pub(crate) fn zips_at_hand() -> Vec<PathBuf> {
    let user = directories::UserDirs::new();
    let downloads = user
        .iter()
        .map(|user| user.download_dir().map_or(user.home_dir().join("Downloads"), Path::to_owned));
    let desktop = user.iter().filter_map(|user| user.desktop_dir().map(Path::to_owned));
    let folders = std::collections::BTreeSet::from_iter(
        downloads.chain(desktop).chain(std::env::current_dir()),
    );
    let files = folders
        .into_iter()
        .flat_map(std::fs::read_dir)
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let is_a_zip = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && path.is_file()
    };
    let mut zips = Vec::from_iter(files.filter(is_a_zip));
    zips.sort_by_cached_key(|path| {
        std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok())
    });
    zips.truncate(MOST_ZIPS);
    zips
}

/// One of [`zips_at_hand`].
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Message> {
    crate::platform::files::read(path).map_err(|error| {
        msg!("trouble-read", path = path.display().to_string(), detail = error.cause.to_string())
    })
}
