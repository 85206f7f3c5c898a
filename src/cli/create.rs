//! `export` and `new`: files for a designer to start from.
//!
//! Invariant: neither replaces a file, and each writes all of its files or none.

use std::path::Path;

use clap::Subcommand;
use serde_json::json;

use super::Failure;
use super::output::Output;
use crate::base::FolderFile;
use crate::content::{Content, Skirmish, builtin_files, object_types};
use crate::lint;
use crate::platform::content_files::composed;
use crate::platform::files;

/// A file of a starter: its path in a mod, and its text.
macro_rules! starter {
    ($folder:literal, $path:literal) => {
        ($path, include_str!(concat!("../../docs/", $folder, "/", $path)))
    };
}

/// What each kind of `new` copies, under another id and name.
const BOSS: &[(&str, &str)] = &[
    starter!("starter", "assets/bosses/starter.ron"),
    starter!("starter", "assets/puppets/starter.ron"),
    starter!("starter", "assets/art/starter.svg"),
];
const HERO: &[(&str, &str)] = &[
    starter!("starter-hero", "assets/heroes/starter.ron"),
    starter!("starter-hero", "assets/puppets/starter.ron"),
    starter!("starter-hero", "assets/art/starter.svg"),
];
const STAGE: &[(&str, &str)] = &[
    starter!("starter-stage", "levels/starter.ron"),
    starter!("starter-stage", "levels/starter.tmx"),
];
const BATTLE: &[(&str, &str)] = &[starter!("starter-battle", "levels/starter.ron")];
pub(super) const NO_FOLDER: &str = "name the folder to write to, with `--data DIR`";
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
    /// Write a small working hero, with her own puppet and a fight to try her in, into the folder that --data names
    Hero {
        /// Letters, digits, hyphens and spaces
        name: String,
    },
    /// Write a small working turn-based battle into the folder that --data names
    Battle {
        /// Letters, digits, hyphens and spaces
        name: String,
    },
    /// Write all that a language lacks, in English to be translated, into the folder that --data names
    Language {
        /// Such as de, ja or pt-BR
        tag: String,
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
        let folder = folder.ok_or(Failure::wrong_call(NO_FOLDER))?;
        let (name, starter, next) = match self {
            Self::Language { tag } => return super::translate::run(tag, folder, output),
            Self::Boss { name } => (name, BOSS, "edit"),
            Self::Stage { name } => (name, STAGE, "prove"),
            Self::Hero { name } => (name, HERO, "view"),
            Self::Battle { name } => (name, BATTLE, "sim"),
        };
        let (id, name) = id_and_name(&composed(name.clone())).map_err(Failure::WrongCall)?;
        let mut own = files_in(folder)?;
        let content = lint::load_folder(own.clone()).map_err(super::refused)?;
        let is_taken = match self {
            Self::Stage { .. } => is_taken_for_stage(&id, &content),
            Self::Battle { .. } => {
                content.is_battle(&id).is_ok()
                    || Skirmish::named(&id, Skirmish::default(), &content).is_some()
            }
            _ => is_taken_for_fighter(&id, starter[0].1, &content),
        };
        if is_taken {
            return Err(Failure::Unusable(format!(
                "`{id}` is taken, so nothing is written; choose another name"
            )));
        }
        let last = match self {
            Self::Battle { .. } => content.battles.iter().map(|battle| battle.order).max(),
            _ => content.fights.iter().map(|fight| fight.order).max(),
        };
        let order = format!("order: {}", last.unwrap_or(0).saturating_add(1));
        let rename = |text: &str| {
            let pieces = text.split("starter").map(|piece| piece.replace("Starter", &name));
            Vec::from_iter(pieces).join(&id).replace("order: 100", &order)
        };
        let mut new =
            Vec::from_iter(starter.iter().map(|(path, text)| (rename(path), rename(text))));
        // The folder may have replaced something that the new files rely on.
        own.extend(new.iter().cloned().map(|(path, text)| FolderFile { path, text: Ok(text) }));
        lint::load_folder(own).map_err(super::refused)?;
        if matches!(self, Self::Stage { .. }) {
            let tiled = [
                ("flashguard.tiled-project", format!("{TILED_PROJECT}\n")),
                ("objecttypes.xml", object_types()),
            ];
            let tiled = tiled.map(|(name, text)| (format!("levels/{name}"), text));
            new.extend(tiled.into_iter().filter(|(path, _)| !folder.join(path).exists()));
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

/// The content that a folder has so far, which may be none.
pub(super) fn files_in(folder: &Path) -> Result<Vec<FolderFile>, Failure> {
    if folder.is_file() || files::holds_content(folder) {
        files::read_content_folder(folder).map_err(Failure::unusable)
    } else if !folder.exists() && folder.extension().is_some_and(|ending| ending == "zip") {
        Err(Failure::wrong_call("`--data` must name a folder here; `pack` makes a zip from it"))
    } else {
        Ok(Vec::new())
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

/// Whether a boss or a hero of this id would replace something, or claim sounds that begin with it.
/// `starter` is the text that has its skills.
fn is_taken_for_fighter(id: &str, starter: &str, content: &Content) -> bool {
    let prefix = format!("{id}-");
    let mut skills =
        starter.split("id: \"starter-").skip(1).filter_map(|rest| rest.split('"').next());
    content.units.get(id).is_some()
        || content.foes.get(id).is_some()
        || content.puppets.get(id).is_some()
        || content.is_battle(id).is_ok()
        || content.art(&format!("assets/art/{id}.svg")).is_some()
        || content.sounds.iter().any(|sound| sound.id.starts_with(&prefix))
        || content.heroes.get(id).is_some()
        || skills.any(|skill| content.skills.get(&format!("{prefix}{skill}")).is_some())
}

fn is_taken_for_stage(id: &str, content: &Content) -> bool {
    content.is_battle(id).is_ok()
        || content.arenas.get(id).is_some()
        || content.secrets.get(&format!("{id}-cellar")).is_some()
}

/// As a shell needs it.
pub(super) fn quoted(folder: &Path) -> String {
    let path = folder.display().to_string();
    if path.contains(' ') { format!("\"{path}\"") } else { path }
}
