//! Reading content folders and writing files, on a desktop. The web has neither.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// No file of ours comes near this, and reading an endless one must stop somewhere.
const MOST_BYTES: u64 = 64 << 20;

#[derive(Debug, thiserror::Error)]
#[error("cannot {verb} {}: {cause}", path.display())]
pub(crate) struct FileError {
    verb: &'static str,
    path: PathBuf,
    cause: io::Error,
}

fn failed(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> FileError {
    move |cause| FileError { verb, path: path.to_owned(), cause }
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let attempt = || {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        let is_whole = bytes.len() as u64 <= MOST_BYTES;
        is_whole.then_some(bytes).ok_or_else(|| io::Error::other("it is larger than 64 MB"))
    };
    attempt().map_err(failed("read", path))
}

/// Replaces the file whole or not at all.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let attempt = || {
        // A pipe or a device cannot be replaced, only written to.
        if path.metadata().is_ok_and(|it| !it.is_file()) {
            return std::fs::write(path, bytes);
        }
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder =
            path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // `File::create` gives the usual permissions, where a temporary file would be private.
        let mut file =
            tempfile::Builder::new().make_in(folder, |it| std::fs::File::create_new(it))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&path).map(drop).map_err(|failure| failure.error)
    };
    attempt().map_err(failed("write", path))
}

/// The RON and SVG files under `assets/` and `levels/` in `root`, each with its path from there.
pub(crate) fn read_content_folder(root: &Path) -> Result<Vec<(String, String)>, FileError> {
    std::fs::read_dir(root).map_err(failed("read", root))?;
    let folders: Vec<_> =
        ["assets", "levels"].map(|it| root.join(it)).into_iter().filter(|it| it.exists()).collect();
    if folders.is_empty() {
        return Err(failed("use", root)(io::Error::other(
            "it holds neither `assets` nor `levels`",
        )));
    }
    let mut files = Vec::new();
    for folder in folders {
        let walk = walkdir::WalkDir::new(&folder).follow_links(true).sort_by_file_name();
        // Editors keep locks and backups in hidden files.
        for entry in
            walk.into_iter().filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b"."))
        {
            let entry = entry.map_err(io::Error::other).map_err(failed("read", &folder))?;
            let path = entry.path();
            let is_content = |kind: &std::ffi::OsStr| {
                ["ron", "svg"].iter().any(|it| kind.eq_ignore_ascii_case(it))
            };
            if entry.file_type().is_file() && path.extension().is_some_and(is_content) {
                let not_text = |_| failed("read", path)(io::Error::other("it is not UTF-8 text"));
                let name =
                    path.strip_prefix(root).unwrap_or(path).to_string_lossy().replace('\\', "/");
                files.push((name, String::from_utf8(read(path)?).map_err(not_text)?));
            }
        }
    }
    Ok(files)
}
