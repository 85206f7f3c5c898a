//! The id of a mod, which names the folder that its saves and replays are kept in.
//!
//! The id is a file in the mod, so it goes wherever the mod is moved or sent. The saves also note
//! where their mod last was, for a mod that cannot be written to or has been downloaded again.
//!
//! Invariant: two folders share saves only if they hold the same id.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::{fs, io};

use super::MODS_FOLDER;
use crate::platform::files;
use crate::platform::mods::{ID_FILE, MANIFEST_FILE, Manifest, id_in, is_an_id, slug};

/// Among a mod's saves.
const PLACE_FILE: &str = "mod-folder.txt";

/// Reads the mod's id or gives it one, and makes the folder for its saves in the data folder `home`.
pub(super) fn settle_id(folder: &Path, home: Option<&Path>) -> Result<String, String> {
    let refuse = |why: &dyn std::fmt::Display| format!("cannot use {}: {why}", folder.display());
    let folder = folder.canonicalize().map_err(|cause| refuse(&cause))?;
    if !files::holds_content(&folder) {
        return Err(refuse(
            &"it holds neither `assets` nor `levels`; name the folder that they are in",
        ));
    }
    let (mods, place) = (home.map(|home| home.join(MODS_FOLDER)), folder.to_string_lossy());
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let in_manifest = stated_manifest(&folder).ok().map(|own| own.id).filter(|id| !id.is_empty());
    let id = match stated_id(&folder.join(ID_FILE))?.or(in_manifest) {
        Some(id) => id,
        None => {
            let id = mods.as_ref().and_then(|mods| id_last_at(mods, &place));
            let id = id.unwrap_or_else(|| slug(&name, RandomState::new().hash_one(&name)));
            // If the id cannot be written, `PLACE_FILE` finds the saves next time.
            _ = files::write_new(&folder.join(ID_FILE), &format!("{id}\n"));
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
    let id = id_in(&files::read(file).map_err(|error| error.to_string())?);
    let advice = "write one, or delete the file to be given one";
    id.map(Some).map_err(|why| format!("cannot use {}: {why}; {advice}", file.display()))
}

/// It is blank if the folder has none.
pub(super) fn stated_manifest(folder: &Path) -> Result<Manifest, String> {
    let file = folder.join(MANIFEST_FILE);
    if !file.is_file() {
        return Ok(Manifest::default());
    }
    let manifest = Manifest::from_bytes(&files::read(&file).map_err(|error| error.to_string())?);
    manifest.map_err(|why| format!("cannot use {}: {why}", file.display()))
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
