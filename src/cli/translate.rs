//! `new language`: all that a language lacks, written out in English for someone to translate.
//!
//! Invariant: it replaces no file, so it can be run again whenever the game or the mod has more to say.

use std::collections::BTreeSet;
use std::path::Path;

use fluent_syntax::ast::Entry;
use serde_json::json;

use super::Failure;
use super::output::Output;
use crate::content::{Content, Languages};
use crate::language::{ENGLISH, content_id};
use crate::lint;
use crate::platform::files;

pub(super) fn run(typed: &str, folder: &Path, output: Output) -> Result<(), Failure> {
    let tag = Languages::tag(typed).map_err(Failure::wrong_call)?;
    let content = lint::load_folder(super::create::files_in(folder)?).map_err(super::refused)?;
    let given = lint::message_ids(&content, &tag);
    let english = content.languages.files_of(ENGLISH).filter(|file| file.is_builtin);
    let drafts = english.map(|file| (file.stem(), messages(&file.text, &given, &tag)));
    let drafts = drafts.chain([("texts", texts(&content, &given, &tag))]);
    let free_path = |stem: &str| {
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let names = [stem.to_owned()].into_iter().chain(numbered);
        names
            .map(|name| format!("assets/languages/{tag}/{name}.ftl"))
            .find(|path| !folder.join(path).exists())
    };
    let new = Vec::from_iter(drafts.filter_map(|(stem, text)| free_path(stem).zip(text)));
    files::create_all(folder, &new).map_err(Failure::unusable)?;
    let paths = Vec::from_iter(new.into_iter().map(|(path, _)| path));
    output.print(&json!({ "id": tag, "files": paths }), || match paths.is_empty() {
        true => format!("`{tag}` lacks no message."),
        false => format!(
            "Wrote to {}:\n  {}\nTranslate what follows each `=`, and then:\n  flashguard play --language {tag} --data {}",
            folder.display(),
            paths.join("\n  "),
            super::create::quoted(folder),
        ),
    })
}

/// One of the English files, without the messages that are `given`. `None` if that leaves none.
fn messages(english: &str, given: &BTreeSet<String>, tag: &str) -> Option<String> {
    let mut file = fluent_syntax::parser::parse(english).ok()?;
    file.body.retain(
        |entry| !matches!(entry, Entry::Message(message) if given.contains(message.id.name)),
    );
    let has_any = file.body.iter().any(|entry| matches!(entry, Entry::Message(_)));
    let text = has_any.then(|| fluent_syntax::serializer::serialize(&file))?;
    Some(text.replace("language-name = English", &format!("language-name = {tag}")))
}

/// The same for the names and texts of the data files. The game's own are English already.
fn texts(content: &Content, given: &BTreeSet<String>, tag: &str) -> Option<String> {
    let mut given = given.clone();
    if tag == ENGLISH {
        given.extend(Content::builtin().ok()?.texts().iter().map(|text| content_id(&text.words)));
    }
    let (mut file, mut item) = (String::new(), String::new());
    for text in content.texts() {
        let id = content_id(&text.words);
        if given.insert(id.clone()) {
            if text.item != item {
                item = text.item;
                file += &format!("\n# {item}\n");
            }
            let escaped = text.words.chars().map(|letter| match letter {
                '{' | '}' | '\n' => format!("{{ \"\\u{:04X}\" }}", u32::from(letter)),
                _ => letter.to_string(),
            });
            file += &format!("{id} = {}\n", String::from_iter(escaped));
        }
    }
    let head = "### The names and texts of the data files. Each id is made from the text that it translates.\n";
    (!file.is_empty()).then(|| format!("{head}{file}"))
}
