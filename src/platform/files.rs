//! Reading content folders and writing files, on a desktop. The web has neither.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::content_files::{
    self, CONTENT_FOLDERS, MOST_BYTES, MOST_ENTRIES, MOST_FOLDER_BYTES, composed, is_content,
    misplaced, text_of, too_much,
};
use super::mods::PackedMod;
use crate::base::{Complaint, FolderFile, Unreadable};

#[derive(Debug, thiserror::Error)]
#[error("cannot {verb} {}: {cause}", path.display())]
pub(crate) struct FileError {
    verb: &'static str,
    path: PathBuf,
    pub(super) cause: io::Error,
}

fn failed(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> FileError {
    move |cause| FileError { verb, path: path.to_owned(), cause }
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    read_bounded(path).map_err(failed("read", path))
}

fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    let too_large = || format!("it is larger than {} MB", MOST_BYTES >> 20);
    let is_whole = bytes.len() as u64 <= MOST_BYTES;
    is_whole
        .then_some(bytes)
        .ok_or_else(|| io::Error::new(io::ErrorKind::FileTooLarge, too_large()))
}

/// Checks, without changing anything, that a file of some kind may be written at a path that the
/// user named. It may go where there is no file, over an empty one or one of its own kind, or into a
/// pipe or a device.
///
/// `kind_name` is such as "a replay". `is_of_this_kind` is given the first 16 MB of what is there.
pub(crate) fn check_writable(
    path: &Path,
    kind_name: &str,
    is_of_this_kind: fn(&[u8]) -> bool,
) -> Result<(), FileError> {
    let refuse = |why: &str| Err(io::Error::other(why));
    let attempt = || match path.metadata() {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        Err(_) if path.is_symlink() => refuse("it is a link that leads nowhere"),
        Err(_) => folder_of(path).metadata().map(drop),
        Ok(found) if found.is_dir() => refuse("it is a folder"),
        Ok(found) if !found.is_file() => Ok(()),
        Ok(_) => {
            let mut bytes = Vec::new();
            std::fs::File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
            if bytes.is_empty() || is_of_this_kind(&bytes) {
                return Ok(());
            }
            refuse(&format!(
                "it is there already and is not {kind_name}, so it is left as it is; choose another name"
            ))
        }
    };
    attempt().map_err(failed("write", path))
}

/// Writes to a path that the user named, if [`check_writable`] allows it.
pub(crate) fn replace(
    path: &Path,
    bytes: &[u8],
    kind_name: &str,
    is_of_this_kind: fn(&[u8]) -> bool,
) -> Result<(), FileError> {
    check_writable(path, kind_name, is_of_this_kind)?;
    write(path, bytes)
}

/// Opens a path that the user named for adding to its end, if [`check_writable`] allows it.
#[cfg(feature = "app")]
pub(crate) fn open_to_append(
    path: &Path,
    kind_name: &str,
    is_of_this_kind: fn(&[u8]) -> bool,
) -> Result<std::fs::File, FileError> {
    // The shell may have sent one of these to a file that holds other output too.
    let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd"].map(|name| path.starts_with(name));
    if !is_stream.contains(&true) {
        check_writable(path, kind_name, is_of_this_kind)?;
    }
    std::fs::File::options().create(true).append(true).open(path).map_err(failed("write", path))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Replaces the file whole or not at all, whatever it holds. It is for the game's own files: a path
/// that the user named goes through [`replace`].
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let attempt = || {
        // A pipe or a device cannot be replaced, only written to.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return std::fs::write(path, bytes);
        }
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = folder_of(&path);
        // `File::create` gives the usual permissions, where a temporary file would be private.
        let mut file =
            tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
        if let Ok(old) = path.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&path).map(drop).map_err(|failure| failure.error)
    };
    attempt().map_err(failed("write", path))
}

/// Writes a file whole or not at all, and fails if one is already there.
pub(super) fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let mut draft = tempfile::Builder::new()
        .make_in(folder_of(path), |draft| std::fs::File::create_new(draft))?;
    draft.write_all(text.as_bytes())?;
    draft.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

/// Writes files under `root`, each a path and its text, and returns how many were not there already.
///
/// It writes none if any would replace other text, or land outside `root` by way of a link.
pub(crate) fn create_all(root: &Path, files: &[(String, String)]) -> Result<usize, FileError> {
    std::fs::create_dir_all(root).map_err(failed("create", root))?;
    let real_root = root.canonicalize().map_err(failed("read", root))?;
    let mut new = Vec::new();
    for (name, text) in files {
        let path = root.join(name);
        let refuse = |why| Err(failed("write", &path)(io::Error::other(why)));
        let nearest =
            path.ancestors().find(|ancestor| ancestor.symlink_metadata().is_ok()).unwrap_or(root);
        if !nearest.canonicalize().is_ok_and(|real| real.starts_with(&real_root)) {
            return refuse("a link leads out of the folder, so nothing is written");
        } else if nearest != path {
            new.push((path, text));
        } else if !path.is_file() || read(&path)? != text.as_bytes() {
            return refuse(
                "it is there already and differs, so nothing is written; move it away, or use another folder",
            );
        }
    }
    for (path, text) in &new {
        let attempt = || {
            std::fs::create_dir_all(path.parent().unwrap_or(root))?;
            write_new(path, text)
        };
        attempt().map_err(failed("write", path))?;
    }
    Ok(new.len())
}

/// Whether `root` has anything for [`read_content_folder`] to read.
pub(crate) fn holds_content(root: &Path) -> bool {
    CONTENT_FOLDERS.iter().any(|name| root.join(name).symlink_metadata().is_ok())
}

/// The content files under `assets/` and `levels/` in `root`, in order of path.
///
/// An error is for the folder as a whole. One file that cannot be read is listed with the reason.
pub(crate) fn read_content_folder(root: &Path) -> Result<Vec<FolderFile>, FileError> {
    let refuse = |why: String| Err(failed("use", root)(io::Error::other(why)));
    if root.is_file() {
        return refuse(
            "it is a file, and this needs a folder; if it is a mod's zip, unpack it".into(),
        );
    }
    std::fs::read_dir(root).map_err(failed("read", root))?;
    let real_root = root.canonicalize().map_err(failed("read", root))?;
    if !holds_content(root) {
        return refuse(
            "it holds neither `assets` nor `levels`; name the folder that they are in".into(),
        );
    }
    let (mut files, mut bytes) = (Vec::new(), 0);
    let walk = walkdir::WalkDir::new(&real_root).into_iter().filter_entry(is_wanted);
    for (count, entry) in walk.enumerate() {
        let (path, text) = match &entry {
            Ok(entry) => (entry.path(), read_entry(entry, &real_root)),
            Err(error) => {
                let why = error.io_error().map_or(error.to_string(), io::Error::to_string);
                (error.path().unwrap_or(&real_root), Some(Err(cannot_read(why))))
            }
        };
        let length = |text: &Result<String, Unreadable>| {
            text.as_ref().unwrap_or_else(|error| &error.legible).len()
        };
        bytes += text.as_ref().map_or(0, length);
        if count > MOST_ENTRIES || bytes > MOST_FOLDER_BYTES {
            return refuse(too_much().to_string());
        }
        let path = content_path(&real_root, path);
        files.extend(text.map(|text| FolderFile { path, text }));
    }
    files.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(files)
}

fn is_wanted(entry: &walkdir::DirEntry) -> bool {
    entry.depth() == 0
        || content_files::is_wanted(&entry.file_name().to_string_lossy(), entry.depth())
}

/// What changes whenever a file is saved.
#[derive(PartialEq, Eq)]
pub(crate) struct Stamp {
    pub file: PathBuf,
    size_and_time: Option<(u64, Option<std::time::SystemTime>)>,
}

/// That of each content file in `root`.
pub(crate) fn stamps(root: &Path) -> Vec<Stamp> {
    let walk = walkdir::WalkDir::new(root)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_wanted)
        .take(MOST_ENTRIES + 1);
    let files = walk.flatten().filter(|entry| is_content(&content_path(root, entry.path())));
    let stamp = |file: PathBuf| Stamp {
        size_and_time: file.metadata().ok().map(|own| (own.len(), own.modified().ok())),
        file,
    };
    files.map(|entry| stamp(entry.into_path())).collect()
}

/// What content calls a `file` that is in `root`.
pub(crate) fn content_path(root: &Path, file: &Path) -> String {
    let steps = file.strip_prefix(root).unwrap_or(file).iter().map(|step| step.to_string_lossy());
    composed(Vec::from_iter(steps).join("/"))
}

/// `None` is for what is not content.
fn read_entry(entry: &walkdir::DirEntry, root: &Path) -> Option<Result<String, Unreadable>> {
    let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
    let refuse = |message, help| Some(Err(Unreadable::because(Complaint::new(message, help))));
    if entry.path_is_symlink() && path.is_dir() {
        let message = "this is a link to a folder, which is not followed";
        return refuse(message, "put the folder itself here");
    }
    if entry.file_type().is_dir() {
        return None;
    } else if let Some(why) = misplaced(&name, entry.depth(), || path.with_extension("").exists()) {
        return Some(Err(why));
    } else if !is_content(&content_path(root, path)) {
        return None;
    }
    match path.canonicalize() {
        Ok(real) if !real.starts_with(root) => {
            refuse("this link leads out of the folder", "put the file itself here")
        }
        Ok(real) if !real.is_file() => refuse("this is not an ordinary file", "remove it"),
        real => Some(
            real.and_then(|real| read_bounded(&real))
                .map_err(cannot_read)
                .and_then(|bytes| text_of(&content_path(root, path), &bytes)),
        ),
    }
}

fn cannot_read(cause: impl std::fmt::Display) -> Unreadable {
    Unreadable::because(Complaint::new(
        format!("this cannot be read: {cause}"),
        "fix that, or move it out of the folder",
    ))
}

/// Reads a mod's zip.
pub(crate) fn read_packed_mod(path: &Path) -> Result<PackedMod, FileError> {
    PackedMod::read(&read(path)?).map_err(|why| failed("use", path)(io::Error::other(why)))
}
