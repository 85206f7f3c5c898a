//! Reading and writing the RON files under `assets/` and `levels/`.

use std::sync::Arc;

use ron::extensions::Extensions;

use super::reader::{Dialect, Mistake, Node, Reading, Step, read};
use super::{Document, FORMAT_VERSION, Findings, SourceFile, limits};

/// Designers write `5` for `Some(5)` and `Strike(ticks: 3)` for `Strike((ticks: 3))`.
pub(super) fn ron_options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
}

impl Document {
    /// A file with mistakes may still give a document to check, with the paths of the values that
    /// could not be read.
    pub(super) fn parse(
        file: &Arc<SourceFile>,
        dialect: Dialect,
        findings: &mut Findings,
    ) -> Option<(Self, Vec<Vec<Step>>)> {
        let root = match syntax_tree(&file.text, dialect) {
            Ok(root) => root,
            Err(mistake) => {
                excuse_ids(&file.text, findings);
                findings.mistake(file, mistake);
                return None;
            }
        };
        let Reading { mistakes, value, doubts } = read(&file.text, &root, dialect);
        if !mistakes.is_empty() {
            excuse_ids(&file.text, findings);
        }
        mistakes.into_iter().for_each(|(path, mistake)| findings.mistake_at(file, path, mistake));
        value.map(|document| (document, doubts))
    }

    pub fn to_ron(&self) -> String {
        ron_options().to_string(self).expect("a document is plain data")
    }
}

/// One item, or a part of one, as it is written in a file. It is read, but not checked.
#[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
pub fn read_value<T: serde::de::DeserializeOwned>(text: &str) -> Option<T> {
    let Reading { mistakes, value, .. } =
        read(text, &Node::parse(text, Dialect::FILE).ok()?, Dialect::FILE);
    value.filter(|_| mistakes.is_empty())
}

fn syntax_tree(text: &str, dialect: Dialect) -> Result<Node<'_>, Mistake> {
    let root = Node::parse(text, dialect)?;
    // Another format explains any other error in the file, so it is reported in their place.
    let written = root.field("version").and_then(|node| Some((node, node.word.parse().ok()?)));
    match written.filter(|(_, version)| !(1..=FORMAT_VERSION).contains(version)) {
        Some((node, version)) => Err(Mistake::new(
            node.at.clone(),
            format!(
                "the content format is version {version}, but this release reads version {FORMAT_VERSION}"
            ),
            format!("update the game, or write `version: {FORMAT_VERSION}`"),
        )),
        None => Ok(root),
    }
}

/// Treats every id that a broken file seems to define as existing, so that uses of it are not
/// reported too.
pub(super) fn excuse_ids(text: &str, findings: &mut Findings) {
    let is_in_id = |letter: char| !"\"'“”,)\n".contains(letter);
    for (at, _) in text.match_indices("id") {
        let after = text[at + 2..].trim_start_matches([' ', '\t', '"', '\'', '“', ':', '=']);
        let id = String::from_iter(
            after.chars().take(limits::ID_LENGTH).take_while(|&letter| is_in_id(letter)),
        );
        if !text[..at].ends_with(char::is_alphanumeric) {
            findings.excuse(&id);
        }
    }
}
