//! The text that content is parsed from, and the copy of it built into the program.

use include_dir::{Dir, DirEntry, include_dir};

static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");
static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// From the content folder, with forward slashes: `assets/art/nadira.svg`.
    pub path: String,
    pub text: String,
}

impl SourceFile {
    pub fn new(path: &str, text: &str) -> Self {
        // Some editors start a file with a byte-order mark, which neither parser skips.
        Self { path: path.to_owned(), text: text.trim_start_matches('\u{feff}').to_owned() }
    }

    pub fn is_document(&self) -> bool {
        self.path.to_ascii_lowercase().ends_with(".ron")
    }
}

pub fn builtin_files() -> Vec<SourceFile> {
    let mut files = Vec::new();
    collect("assets", &ASSETS, &mut files);
    collect("levels", &LEVELS, &mut files);
    files
}

fn collect(root: &str, folder: &Dir<'_>, files: &mut Vec<SourceFile>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => collect(root, inner, files),
            DirEntry::File(file) => {
                let path = format!("{root}/{}", file.path().to_string_lossy());
                files.extend(file.contents_utf8().map(|text| SourceFile::new(&path, text)));
            }
        }
    }
}
