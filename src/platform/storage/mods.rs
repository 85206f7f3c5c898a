//! The id of a mod, which names the folder that its saves and replays are kept in.
//!
//! The id is a file in the mod, so it goes wherever the mod is moved or sent. The saves also note
//! where their mod last was, for a mod that cannot be written to or has been downloaded again.
//!
//! Invariant: two folders share saves only if they hold the same id.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::{fs, io};

use crate::base::decode;
use crate::platform::files;

/// In the data folder. It holds a folder for each id.
pub(super) const FOLDER: &str = "mods";
/// In the mod.
const ID_FILE: &str = "mod-id.txt";
/// Among a mod's saves.
const PLACE_FILE: &str = "mod-folder.txt";
const LONGEST_ID: usize = 64;

/// Reads the mod's id or gives it one, and makes the folder for its saves in the data folder `home`.
pub(super) fn settle_id(folder: &Path, home: Option<&Path>) -> Result<String, String> {
    let refuse = |why: &dyn std::fmt::Display| format!("cannot use {}: {why}", folder.display());
    let folder = folder.canonicalize().map_err(|cause| refuse(&cause))?;
    if !files::holds_content(&folder) {
        return Err(refuse(
            &"it holds neither `assets` nor `levels`; name the folder that they are in",
        ));
    }
    let (mods, place) = (home.map(|home| home.join(FOLDER)), folder.to_string_lossy());
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let id = match stated_id(&folder.join(ID_FILE))? {
        Some(id) => id,
        None => {
            let id = mods.as_ref().and_then(|mods| id_last_at(mods, &place));
            let id = id.unwrap_or_else(|| new_id(&name));
            // If the id cannot be written, `PLACE_FILE` finds the saves next time.
            _ = write_new(&folder.join(ID_FILE), &format!("{id}\n"));
            // Another process may have been first.
            stated_id(&folder.join(ID_FILE)).ok().flatten().unwrap_or(id)
        }
    };
    if let Some(mods) = mods {
        let (saves, by_name) = (mods.join(&id), mods.join(first_release_name(&name)));
        if !saves.exists() && by_name.is_dir() && !by_name.join(PLACE_FILE).exists() {
            copy_whole(&by_name, &saves).map_err(|cause| {
                format!("cannot copy the mod's saves from {}: {cause}", by_name.display())
            })?;
        }
        if !notes_place(&saves, &place) {
            // A data folder that cannot be written to is reported when there is something to save.
            _ = fs::create_dir_all(&saves);
            _ = files::write(&saves.join(PLACE_FILE), place.as_bytes());
        }
    }
    Ok(id)
}

fn stated_id(file: &Path) -> Result<Option<String>, String> {
    if !file.is_file() {
        return Ok(None);
    }
    let refuse = |why: &str| format!("cannot use {}: {why}", file.display());
    let bytes = files::read(file).map_err(|error| error.to_string())?;
    let text = decode(&bytes).map_err(|unreadable| refuse(&unreadable.why.to_string()))?;
    // Some disks tell capitals apart and some do not, so no id has any.
    let id = files::composed(text.trim().to_lowercase());
    match is_an_id(&id) {
        true => Ok(Some(id)),
        false => Err(refuse(&format!(
            "a mod's id is 1 to {LONGEST_ID} letters, digits, hyphens and underscores; \
            write one, or delete the file to be given one"
        ))),
    }
}

fn is_an_id(text: &str) -> bool {
    (1..=LONGEST_ID).contains(&text.chars().count())
        && text.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
}

fn new_id(name: &str) -> String {
    let plain =
        name.chars().map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '-' });
    let (plain, random) = (String::from_iter(plain.take(40)), RandomState::new().hash_one(name));
    format!("{}-{:08x}", plain.to_lowercase(), random as u32).trim_start_matches('-').to_owned()
}

fn notes_place(saves: &Path, place: &str) -> bool {
    files::read(&saves.join(PLACE_FILE)).is_ok_and(|noted| noted == place.as_bytes())
}

/// The id of the mod that was last played from `place`.
fn id_last_at(mods: &Path, place: &str) -> Option<String> {
    let there =
        fs::read_dir(mods).ok()?.flatten().filter(|saves| notes_place(&saves.path(), place));
    let noted_at =
        |saves: &fs::DirEntry| saves.path().join(PLACE_FILE).metadata().ok()?.modified().ok();
    there.max_by_key(noted_at)?.file_name().into_string().ok().filter(|id| is_an_id(id))
}

/// The first release kept a mod's saves under the name of its folder. Several mods may have shared
/// them, so each gets a copy.
fn first_release_name(name: &str) -> String {
    name.chars()
        .map(|letter| if letter.is_alphanumeric() { letter } else { '-' })
        .take(60)
        .collect()
}

/// Writes a file atomically, and fails if one is already there.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    fs::write(draft.path(), text)?;
    draft.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

/// The copy appears whole or not at all.
fn copy_whole(from: &Path, to: &Path) -> io::Result<()> {
    let draft = tempfile::tempdir_in(to.parent().unwrap_or(to))?;
    let copy = draft.path().join("saves");
    for entry in walkdir::WalkDir::new(from).follow_links(true) {
        let entry = entry?;
        let target = copy.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        match entry.file_type().is_dir() {
            true => fs::create_dir_all(target)?,
            false => _ = fs::copy(entry.path(), target)?,
        }
    }
    // Another process may have been first.
    fs::rename(copy, to).or_else(|cause| if to.is_dir() { Ok(()) } else { Err(cause) })
}
