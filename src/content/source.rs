//! The text that content is parsed from, and the copy of it built into the program.

use std::borrow::Cow;

use include_dir::{Dir, DirEntry, include_dir};

use super::Mistake;
use crate::base::{Complaint, FolderFile, Unreadable};

static ASSETS: Dir<'_> = include_dir!("$FLASHGUARD_CONTENT/assets");
static LEVELS: Dir<'_> = include_dir!("$FLASHGUARD_CONTENT/levels");

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// From the content folder, with forward slashes: `assets/art/nadira.svg`.
    pub path: String,
    /// Its lines end in a line feed, however they were saved.
    pub text: Cow<'static, str>,
    /// Why it cannot be used at all. `text` is then as much as could be made out.
    pub fault: Option<Complaint>,
    pub is_builtin: bool,
}

impl SourceFile {
    pub fn new(path: &str, text: &str) -> Self {
        let text = Cow::Owned(plain(text).into_owned());
        Self { path: path.to_owned(), text, fault: None, is_builtin: false }
    }

    /// Its fault, at the first character that could not be made out.
    pub(super) fn mistake(&self) -> Option<Mistake> {
        let complaint = self.fault.clone()?;
        let at = self.text.find(char::REPLACEMENT_CHARACTER).map_or(0..0, |at| at..at + 3);
        Some(Mistake { at, complaint })
    }

    pub(super) fn kind(&self) -> FileKind {
        match &*self.path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase() {
            "ron" => FileKind::Document,
            "tmx" => FileKind::Map,
            "tsx" | "tx" => FileKind::MapPart,
            "ftl" => FileKind::Messages,
            "ttf" | "otf" => FileKind::Font,
            _ => FileKind::Picture,
        }
    }

    #[cfg(test)]
    pub fn is_document(&self) -> bool {
        self.kind() == FileKind::Document
    }

    /// Its name, without its folder or its ending.
    pub fn stem(&self) -> &str {
        let name = self.path.rsplit('/').next().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FileKind {
    Document,
    Map,
    /// A tileset or a template.
    MapPart,
    Messages,
    /// Its text is its bytes in Base64.
    Font,
    Picture,
}

/// With line feeds, and without the byte-order mark that some editors write and no parser skips.
fn plain(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text.into(),
    }
}

impl From<FolderFile> for SourceFile {
    fn from(FolderFile { path, text }: FolderFile) -> Self {
        match text {
            Ok(text) => Self::new(&path, &text),
            Err(Unreadable { why, legible }) => {
                Self { fault: Some(why), ..Self::new(&path, &legible) }
            }
        }
    }
}

/// The text of the game's own file at this path.
pub fn builtin_text(path: &str) -> Option<&'static str> {
    let (root, rest) = path.split_once('/')?;
    let (_, folder) =
        [("assets", &ASSETS), ("levels", &LEVELS)].into_iter().find(|pair| pair.0 == root)?;
    folder.get_file(rest)?.contents_utf8()
}

pub fn builtin_files() -> Vec<SourceFile> {
    let mut files = Vec::new();
    collect("assets", &ASSETS, &mut files);
    collect("levels", &LEVELS, &mut files);
    files
}

fn collect(root: &str, folder: &'static Dir<'_>, files: &mut Vec<SourceFile>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => collect(root, inner, files),
            DirEntry::File(file) => {
                let path = format!("{root}/{}", file.path().to_string_lossy());
                let read = |text| SourceFile { path, text, fault: None, is_builtin: true };
                files.extend(file.contents_utf8().map(plain).map(read));
            }
        }
    }
}
