//! Reads and writes a mod's zip, in memory.
//!
//! Invariant: the zip's own list of entries is checked whole before any is unpacked, and no entry
//! is unpacked past the size that the list gave.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};

use super::manifest::{ID_FILE, MANIFEST_FILE, Manifest, id_in, slug};
use crate::base::{FolderFile, printable};
use crate::language::Message;
use crate::platform::content_files::{
    CONTENT_FOLDERS, MOST_BYTES, MOST_ENTRIES, MOST_FOLDER_BYTES, composed, is_backup_or_lock,
    is_content, is_wanted, misplaced, text_of, too_much,
};

type Archive<'a> = ZipSliceArchive<&'a [u8]>;
/// Each file, by its path with forward slashes.
type Listed<'a> = BTreeMap<String, ZipFileHeaderRecord<'a>>;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PackedMod {
    /// It always has an id.
    pub manifest: Manifest,
    /// In order of path.
    pub files: Vec<FolderFile>,
}

pub(crate) fn is_a_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
}

impl PackedMod {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Message> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(msg!("trouble-zip-too-large", megabytes = MOST_BYTES >> 20));
        } else if !is_a_zip(bytes) {
            return Err(msg!("trouble-not-a-zip"));
        }
        let zip = ZipArchive::from_slice(bytes).map_err(damaged)?;
        let listed = list(&zip)?;
        let top = top_folder(&listed)?;
        let inside =
            listed.iter().filter_map(|(path, entry)| Some((path.strip_prefix(&top)?, entry)));
        let (inside, mut files) = (BTreeMap::from_iter(inside), Vec::new());
        for (&path, &entry) in &inside {
            let steps = Vec::from_iter(path.split('/'));
            let has_twin =
                || path.rsplit_once('.').is_some_and(|(twin, _)| inside.contains_key(twin));
            let text = match misplaced(steps[steps.len() - 1], steps.len(), has_twin) {
                _ if !steps.iter().zip(1..).all(|(step, depth)| is_wanted(step, depth)) => continue,
                Some(why) => Err(why),
                None if is_content(path) => text_of(path, &unpack(&zip, entry)?),
                None => continue,
            };
            files.push(FolderFile { path: path.to_owned(), text });
        }
        let stated = |name| inside.get(name).map(|&entry| unpack(&zip, entry)).transpose();
        let manifest = stated(MANIFEST_FILE)?.map(|bytes| Manifest::from_bytes(&bytes)).transpose();
        let mut manifest = manifest
            .map_err(|why| msg!("labelled", label = MANIFEST_FILE, value = why))?
            .unwrap_or_default();
        if let Some(bytes) = stated(ID_FILE)? {
            manifest.id =
                id_in(&bytes).map_err(|why| msg!("labelled", label = ID_FILE, value = why))?;
        }
        let folder = String::from_iter(printable(top.trim_end_matches('/')).chars().take(40));
        if manifest.id.is_empty() {
            let paths = String::from_iter(files.iter().map(|file| &*file.path));
            manifest.id = slug(&folder, xxhash_rust::xxh64::xxh64(paths.as_bytes(), 0));
        }
        manifest.name = if manifest.name.is_empty() { folder } else { manifest.name };
        Ok(Self { manifest, files })
    }

    /// The same mod always gives the same bytes. Every file must be readable.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn to_bytes(&self) -> Result<Vec<u8>, Message> {
        let manifest =
            serde_json::to_string_pretty(&self.manifest).expect("it is plain data") + "\n";
        let texts =
            self.files.iter().filter_map(|file| Some((&*file.path, file.text.as_ref().ok()?)));
        let files = [(MANIFEST_FILE, &manifest)].into_iter().chain(texts);
        let bytes_of = crate::platform::content_files::bytes_of;
        let files = Vec::from_iter(files.map(|(path, text)| (path, bytes_of(path, text))));
        let bytes = zip_of(files.iter().map(|(path, bytes)| (*path, &**bytes, PLAIN_FILE)))
            .map_err(|error| error.to_string())?;
        Self::read(&bytes).map(|_| bytes)
    }
}

/// The mode of a file that anyone may read.
#[cfg(not(target_arch = "wasm32"))]
pub(super) const PLAIN_FILE: u32 = 0o100644;

/// Each file is a path, its bytes and its mode.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn zip_of<'a>(
    files: impl Iterator<Item = (&'a str, &'a [u8], u32)>,
) -> Result<Vec<u8>, rawzip::Error> {
    use std::io::Write;
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    for (path, bytes, mode) in files {
        let file = zip.new_file(path).unix_permissions(mode);
        let (mut entry, config) = file.compression_method(CompressionMethod::DEFLATE).start()?;
        let mut writer = config
            .wrap(flate2::write::DeflateEncoder::new(&mut entry, flate2::Compression::default()));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    zip.finish()
}

fn damaged(error: impl std::error::Error) -> Message {
    msg!("trouble-zip-damaged", cause = printable(&error.to_string()))
}

fn list<'a>(zip: &'a Archive<'_>) -> Result<Listed<'a>, Message> {
    let (mut listed, mut bytes, mut packed) = (Listed::new(), 0, 0u64);
    for (count, entry) in zip.entries().enumerate() {
        let entry = entry.map_err(damaged)?;
        // Windows may write backslashes.
        let name = String::from_utf8_lossy(entry.file_path().as_bytes()).replace('\\', "/");
        let shown = || printable(&String::from_iter(name.chars().take(100)));
        let steps = Vec::from_iter(name.split('/').filter(|step| !["", "."].contains(step)));
        if name.starts_with('/') || name.get(1..2) == Some(":") || steps.contains(&"..") {
            return Err(msg!("trouble-zip-outside", file = shown()));
        } else if entry.mode().is_symlink() {
            return Err(msg!("trouble-zip-link", file = shown()));
        } else if entry.flags().is_encrypted() {
            return Err(msg!("trouble-zip-password", file = shown()));
        } else if entry.uncompressed_size_hint() > MOST_BYTES {
            return Err(msg!(
                "trouble-zip-file-too-large",
                file = shown(),
                megabytes = MOST_BYTES >> 20
            ));
        }
        bytes += entry.uncompressed_size_hint();
        packed = packed.saturating_add(entry.compressed_size_hint());
        if bytes > MOST_FOLDER_BYTES as u64 || count >= MOST_ENTRIES {
            return Err(too_much());
        } else if packed > zip.get_ref().len() as u64 {
            // Otherwise the same bytes could be unpacked ten thousand times.
            return Err(msg!("trouble-zip-damaged", cause = msg!("trouble-zip-overlap")));
        } else if !name.ends_with('/') && listed.insert(composed(steps.join("/")), entry).is_some()
        {
            return Err(msg!("trouble-zip-twice", file = shown()));
        }
    }
    Ok(listed)
}

/// What comes before `assets/` and `levels/`: nothing, or the folder that a file manager adds.
fn top_folder(listed: &Listed<'_>) -> Result<String, Message> {
    let is_content =
        |path: &str| path.split_once('/').is_some_and(|(top, _)| CONTENT_FOLDERS.contains(&top));
    if listed.keys().any(|path| is_content(path)) {
        return Ok(String::new());
    }
    let split = listed.keys().filter_map(|path| path.split_once('/'));
    let tops = split.filter(|(top, rest)| !is_backup_or_lock(top) && is_content(rest));
    match Vec::from_iter(BTreeSet::from_iter(tops.map(|(top, _)| top)))[..] {
        [top] => Ok(format!("{top}/")),
        [] => Err(msg!("trouble-zip-no-content")),
        _ => Err(msg!("trouble-zip-several")),
    }
}

fn unpack(zip: &Archive<'_>, entry: &ZipFileHeaderRecord<'_>) -> Result<Vec<u8>, Message> {
    let (packed, mut bytes) = (zip.get_entry(entry.wayfinder()).map_err(damaged)?, Vec::new());
    let reader: Box<dyn Read> = match entry.compression_method() {
        CompressionMethod::STORE => Box::new(packed.data()),
        CompressionMethod::DEFLATE => Box::new(flate2::bufread::DeflateDecoder::new(packed.data())),
        _ => return Err(msg!("trouble-zip-compression")),
    };
    let size = entry.uncompressed_size_hint();
    packed.verifying_reader(reader).take(size + 1).read_to_end(&mut bytes).map_err(damaged)?;
    (bytes.len() as u64 == size)
        .then_some(bytes)
        .ok_or_else(|| msg!("trouble-zip-damaged", cause = msg!("trouble-zip-size")))
}
