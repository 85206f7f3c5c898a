//! Which files of a mod are content, and how many there may be. A folder and a zip go by the same rules.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::base::{Complaint, Unreadable, decode};
use crate::language::Message;

/// No file of ours comes near this, and reading an endless one must stop somewhere.
pub(super) const MOST_BYTES: u64 = 16 << 20;
/// Of a mod: its bytes, and its files and folders of any kind.
pub(super) const MOST_FOLDER_BYTES: usize = 64 << 20;
pub(super) const MOST_ENTRIES: usize = 10_000;
pub(super) const CONTENT_FOLDERS: [&str; 2] = ["assets", "levels"];

pub(super) fn too_much() -> Message {
    msg!(
        "trouble-mod-too-much",
        files = MOST_ENTRIES.to_string(),
        megabytes = MOST_FOLDER_BYTES >> 20
    )
}

/// Whether to look at a file or a folder at all. What is directly in the mod has a `depth` of 1.
pub(super) fn is_wanted(name: &str, depth: usize) -> bool {
    let is_content = CONTENT_FOLDERS.contains(&name) || has_ending(name, ".ron");
    !is_backup_or_lock(name) && (depth > 1 || is_content)
}

/// Data, a picture, one of Tiled's maps, tilesets and templates, or a language's messages or font.
/// `path` runs from the mod's folder.
pub(super) fn is_content(path: &str) -> bool {
    let endings = [".ron", ".svg", ".tmx", ".tsx", ".tx", ".ftl"];
    endings.iter().any(|ending| has_ending(path, ending)) || is_font(path)
}

/// A font elsewhere is one that the designer draws with, and may not be hers to pass on.
fn is_font(path: &str) -> bool {
    path.starts_with("assets/languages/") && (has_ending(path, ".ttf") || has_ending(path, ".otf"))
}

/// All content is held as text, so a font is held in Base64.
pub(super) fn text_of(path: &str, bytes: &[u8]) -> Result<String, Unreadable> {
    if is_font(path) { Ok(BASE64_STANDARD.encode(bytes)) } else { decode(bytes).map(composed) }
}

/// The reverse of [`text_of`].
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn bytes_of(path: &str, text: &str) -> Vec<u8> {
    if is_font(path) { BASE64_STANDARD.decode(text).unwrap_or_default() } else { text.into() }
}

/// Why a file that seems meant as content is not read, if its name or its place says so.
/// `has_twin` says whether there is a file of the same name without its last ending.
pub(super) fn misplaced(
    name: &str,
    depth: usize,
    has_twin: impl FnOnce() -> bool,
) -> Option<Unreadable> {
    let (message, help) = if has_ending(name, ".ron.txt") && !has_twin() {
        ("the name ends in `.txt`, so the file is not read", "rename it to end in `.ron`")
    } else if depth == 1 && is_content(name) {
        ("a file here is not read", "move it into `assets/` or `levels/`")
    } else {
        return None;
    };
    Some(Unreadable::because(Complaint::new(message, help)))
}

fn has_ending(name: &str, ending: &str) -> bool {
    name.to_lowercase().ends_with(ending)
}

/// The locks, backups and autosaves that editors and systems keep under a file's own ending.
pub(super) fn is_backup_or_lock(name: &str) -> bool {
    let marks = [".svg.", ".bak.", ".backup.", ".orig.", ".old.", "~."];
    name.starts_with(['.', '~', '#', '$'])
        || name == "__MACOSX"
        || marks.iter().any(|mark| name.to_lowercase().contains(mark))
}

/// Normalises to NFC: macOS stores a name's accents as separate characters, but a keyboard types an
/// accented letter as one.
pub(crate) fn composed(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    // A browser has the tables already.
    #[cfg(all(feature = "app", target_arch = "wasm32"))]
    return super::page::composed(&text);
    #[cfg(not(target_arch = "wasm32"))]
    unicode_normalization::UnicodeNormalization::nfc(&*text).collect()
}
