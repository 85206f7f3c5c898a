//! Editing real folders, with no window.

mod editing;
mod files;
mod forms;

use std::collections::BTreeMap;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::platform::files::create_all;

const BOSS_FILE: &str = "assets/bosses/starter.ron";
const PUPPET_FILE: &str = "assets/puppets/starter.ron";

/// A folder with the starter in it.
fn starter() -> (TempDir, Project) {
    let (folder, files) = (TempDir::new().unwrap(), crate::lint::tests::starter().into_iter());
    create_all(folder.path(), &Vec::from_iter(files.map(|file| (file.path, file.text.unwrap()))))
        .unwrap();
    let project = Project::open(folder.path(), "starter").unwrap();
    (folder, project)
}

fn boss() -> Boss {
    Boss { foe: "starter".to_owned() }
}

/// Every file's bytes, by its path.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files =
        walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.path().is_file());
    let read = |file: &Path| {
        (crate::platform::files::content_path(folder, file), std::fs::read(file).unwrap())
    };
    files.map(|entry| read(entry.path())).collect()
}

fn text(project: &Project, path: &str) -> String {
    project.draft.documents().own[path].text.clone()
}

fn edit<T>(project: &mut Project, change: impl FnOnce(&mut Documents) -> T) -> T {
    project.draft.edit(None, change).unwrap()
}

fn problems(project: &mut Project) -> Vec<String> {
    project.finish_checking();
    project.checked.problems.iter().map(|problem| problem.summary()).collect()
}
