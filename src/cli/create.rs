//! `export` and `new`: files for a designer to start from.
//!
//! Invariant: neither replaces a file, and each writes all of its files or none.

use std::path::Path;

use clap::Subcommand;
use serde_json::json;

use super::Failure;
use super::output::Output;
use crate::base::FolderFile;
use crate::content::{Content, builtin_files, object_types};
use crate::lint;
use crate::platform::files;

/// The boss that `new boss` copies, under another id and name.
const STARTER: [(&str, &str); 3] = [
    ("assets/bosses/starter.ron", include_str!("../../docs/starter/assets/bosses/starter.ron")),
    ("assets/puppets/starter.ron", include_str!("../../docs/starter/assets/puppets/starter.ron")),
    ("assets/art/starter.svg", include_str!("../../docs/starter/assets/art/starter.svg")),
];
/// The same for `new stage`.
const STARTER_STAGE: [(&str, &str); 2] = [
    ("levels/starter.ron", include_str!("../../docs/starter-stage/starter.ron")),
    ("levels/starter.tmx", include_str!("../../docs/starter-stage/starter.tmx")),
];
/// All the stages of a folder share one project for Tiled.
const TILED_PROJECT: &str = r#"{"folders": ["."], "objectTypesFile": "objecttypes.xml"}"#;
/// It leaves room for the ids of the boss's skills, and fits the plate over its gauge.
const LONGEST_NAME: usize = 40;

#[derive(Subcommand)]
pub(super) enum New {
    /// Write a small working boss, with its own puppet and fight, into the folder that --data names
    Boss {
        /// Letters, digits, hyphens and spaces
        name: String,
    },
    /// Write a small working stage, with its map and a project for Tiled, into the folder that --data names
    Stage {
        /// Letters, digits, hyphens and spaces
        name: String,
    },
}

pub(super) fn export(folder: &Path, output: Output) -> Result<(), Failure> {
    let all =
        Vec::from_iter(builtin_files().into_iter().map(|file| (file.path, file.text.into_owned())));
    let written = files::create_all(folder, &all).map_err(Failure::unusable)?;
    let paths = Vec::from_iter(all.iter().map(|(path, _)| path));
    output.print(&json!({ "files": paths, "written": written }), || {
        let (shown, data) = (folder.display(), quoted(folder));
        format!("Wrote {written} files to {shown}. Edit them, and then:\n  flashguard play --data {data}")
    })
}

impl New {
    pub fn run(&self, folder: Option<&Path>, output: Output) -> Result<(), Failure> {
        let (Self::Boss { name } | Self::Stage { name }) = self;
        let folder =
            folder.ok_or(Failure::wrong_call("name the folder to write to, with `--data DIR`"))?;
        let (id, name) = id_and_name(&files::composed(name.clone())).map_err(Failure::WrongCall)?;
        let own = files::holds_content(folder).then(|| files::read_content_folder(folder));
        let mut own = own.transpose().map_err(Failure::unusable)?.unwrap_or_default();
        let content = lint::load_folder(own.clone()).map_err(super::refused)?;
        let (starter, is_taken) = match self {
            Self::Boss { .. } => (&STARTER[..], is_taken_for_boss(&id, &content)),
            Self::Stage { .. } => (&STARTER_STAGE[..], is_taken_for_stage(&id, &content)),
        };
        if is_taken {
            return Err(Failure::Unusable(format!(
                "`{id}` is taken, so nothing is written; choose another name"
            )));
        }
        let last = content.fights.iter().map(|fight| fight.order).max().unwrap_or(0);
        let order = format!("order: {}", last.saturating_add(1));
        let rename = |text: &str| {
            let pieces = text.split("starter").map(|piece| piece.replace("Starter", &name));
            Vec::from_iter(pieces).join(&id).replace("order: 100", &order)
        };
        let mut new =
            Vec::from_iter(starter.iter().map(|(path, text)| (rename(path), rename(text))));
        // The folder may have replaced something that the new files rely on.
        own.extend(new.iter().cloned().map(|(path, text)| FolderFile { path, text: Ok(text) }));
        lint::load_folder(own).map_err(super::refused)?;
        let mut next = "view";
        if matches!(self, Self::Stage { .. }) {
            let tiled = [
                ("flashguard.tiled-project", format!("{TILED_PROJECT}\n")),
                ("objecttypes.xml", object_types()),
            ];
            let tiled = tiled.map(|(name, text)| (format!("levels/{name}"), text));
            new.extend(tiled.into_iter().filter(|(path, _)| !folder.join(path).exists()));
            next = "prove";
        }
        files::create_all(folder, &new).map_err(Failure::unusable)?;
        let paths = Vec::from_iter(new.into_iter().map(|(path, _)| path));
        output.print(&json!({ "id": id, "files": paths }), || {
            let (list, data) = (paths.join("\n  "), quoted(folder));
            format!(
                "Wrote to {}:\n  {list}\nTry it:\n  flashguard play {id} --data {data}\n  flashguard {next} {id} --data {data}",
                folder.display()
            )
        })
    }
}

/// One word is the id as it is. Several are joined by hyphens, in lower case.
fn id_and_name(typed: &str) -> Result<(String, String), String> {
    let is_allowed = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
    if !typed.starts_with(char::is_alphanumeric)
        || !typed.chars().all(is_allowed)
        || typed.chars().count() > LONGEST_NAME
    {
        return Err(format!(
            "`{}` cannot be a name: use up to {LONGEST_NAME} letters, digits, hyphens and spaces",
            typed.escape_debug()
        ));
    }
    let id = match Vec::from_iter(typed.split_whitespace())[..] {
        [word] => word.to_owned(),
        ref words => words.join("-").to_lowercase(),
    };
    let capital = |word: &str| {
        let mut letters = word.chars();
        String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters))
    };
    let words = typed.split([' ', '-', '_']).filter(|word| !word.is_empty());
    Ok((id, Vec::from_iter(words.map(capital)).join(" ")))
}

/// Whether a boss of this id would replace something, or claim sounds that begin with it.
fn is_taken_for_boss(id: &str, content: &Content) -> bool {
    let prefix = format!("{id}-");
    content.units.get(id).is_some()
        || content.foes.get(id).is_some()
        || content.puppets.get(id).is_some()
        || content.is_battle(id).is_ok()
        || content.art(&format!("assets/art/{id}.svg")).is_some()
        || content.sounds.iter().any(|sound| sound.id.starts_with(&prefix))
        || ["hammer", "spark", "stomp"]
            .iter()
            .any(|skill| content.skills.get(&format!("{prefix}{skill}")).is_some())
}

fn is_taken_for_stage(id: &str, content: &Content) -> bool {
    content.is_battle(id).is_ok()
        || content.arenas.get(id).is_some()
        || content.secrets.get(&format!("{id}-cellar")).is_some()
}

/// As a shell needs it.
fn quoted(folder: &Path) -> String {
    let path = folder.display().to_string();
    if path.contains(' ') { format!("\"{path}\"") } else { path }
}
