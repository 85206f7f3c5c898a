//! Schemas, and the parsing of text handed to them.
//!
//! A [`Content`] is valid by construction: every id in it resolves, and every number is within
//! bounds that keep the rules from overflowing. So the rules never have to handle bad data.

mod document;
mod id;
mod locate;
mod problem;
pub mod show;
mod source;
mod table;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use document::{Document, FORMAT_VERSION, ron_options};
pub use id::{Id, suggestion};
pub use problem::{Problem, Report};
pub use source::{SourceFile, builtin_files};
use table::Origin;
pub use table::{Item, Table, UnknownId};

/// Everything that designers write: units, skills, bosses, arenas, tuning, art and sound.
#[derive(Debug, Default)]
pub struct Content {
    pub(crate) sounds: Table<show::sound::Sound>,
    art: BTreeMap<String, String>,
}

impl Content {
    /// The content that ships with the game.
    pub(crate) fn builtin() -> Result<Self, Vec<Problem>> {
        Self::load(vec![builtin_files()])
    }

    /// Lays each set of files over the ones before it: items by id, and art by path.
    pub(crate) fn load(layers: Vec<Vec<SourceFile>>) -> Result<Self, Vec<Problem>> {
        let mut content = Self::default();
        let mut problems = Vec::new();
        for (layer, files) in layers.into_iter().enumerate() {
            for file in files {
                if !file.is_document() {
                    content.art.insert(file.path, file.text);
                    continue;
                }
                match Document::parse(&file) {
                    Ok(document) => content.absorb(
                        document,
                        &Origin { file: Arc::new(file), layer },
                        &mut problems,
                    ),
                    Err(problem) => problems.push(problem),
                }
            }
        }
        content.check(&mut problems);
        if problems.is_empty() { Ok(content) } else { Err(problems) }
    }

    /// The text of an SVG file, by a path such as `assets/art/nadira.svg`.
    pub(crate) fn art(&self, path: &str) -> Option<&str> {
        self.art.get(path).map(String::as_str)
    }

    fn absorb(&mut self, document: Document, origin: &Origin, problems: &mut Vec<Problem>) {
        self.sounds.absorb(document.sounds, origin, problems);
    }

    fn check(&self, problems: &mut Vec<Problem>) {
        self.sounds.check(self, problems);
    }
}
