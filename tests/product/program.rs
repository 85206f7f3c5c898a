//! Runs the `flashguard` binary as a script would, with no display.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flashguard"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("LANGUAGE", "en");
    command
}

/// Runs `call`, split at spaces, in `folder`.
pub fn run_in(folder: &Path, call: &str) -> Run {
    run_with(folder, &Vec::from_iter(call.split_whitespace()))
}

pub fn run(call: &str) -> Run {
    run_in(&project(), call)
}

pub fn project() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

/// A content folder with one file: a copy of one of the game's own, after these replacements.
pub fn edited(path: &str, replacements: &[(&str, &str)]) -> TempDir {
    copy_of(path, path, replacements)
}

/// Where [`flat`] puts its file.
pub const FLAT: &str = "levels/flat.ron";

/// A content folder that puts each boss on a flat arena, Tannur first, after these replacements.
pub fn flat(replacements: &[(&str, &str)]) -> TempDir {
    copy_of("tests/fixtures/flat-fights.ron", FLAT, replacements)
}

/// Makes the first stage of a content folder a few steps long, with a checkpoint on the way.
pub fn shorten_the_first_stage(folder: &Path) {
    let arena = r#"(version: 1, arenas: [(id: "bakers-row", scenery: "bakers-row", walls: (0, 800),
        hero_start: 100, boss_start: 600, no_floor: true, pieces: [
            (kind: Solid, area: (x: (0, 800), y: (-60, 0))),
            (kind: Checkpoint, area: (x: (200, 232), y: (0, 160))),
            (kind: Exit, area: (x: (580, 620), y: (0, 112)))])])"#;
    std::fs::create_dir_all(folder.join("levels")).unwrap();
    std::fs::write(folder.join("levels/short-stage.ron"), arena).unwrap();
}

fn copy_of(source: &str, path: &str, replacements: &[(&str, &str)]) -> TempDir {
    let mut text = std::fs::read_to_string(project().join(source)).unwrap();
    for (from, to) in replacements {
        assert!(text.contains(from), "{path} has no `{from}`");
        text = text.replacen(from, to, 1);
    }
    let folder = TempDir::new().unwrap();
    let file = folder.path().join(path);
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, text).unwrap();
    folder
}

/// Runs `arguments` in `folder`; each may hold spaces.
pub fn run_with(folder: &Path, arguments: &[&str]) -> Run {
    finish(command(), folder, arguments)
}

/// Like [`run_in`], for a call that plays many fights. `scripts/test --full` gives these a release build.
pub fn sweep_in(folder: &Path, call: &str) -> Run {
    let command = std::env::var_os("FLASHGUARD_RELEASE").map_or_else(command, Command::new);
    finish(command, folder, &Vec::from_iter(call.split_whitespace()))
}

fn finish(mut command: Command, folder: &Path, arguments: &[&str]) -> Run {
    command.args(arguments).current_dir(folder).env("FLASHGUARD_HOME", folder.join("home"));
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Whether the long sweeps are to run whole.
pub fn is_full() -> bool {
    std::env::var_os("FLASHGUARD_FULL").is_some()
}

pub fn ids(list: &str) -> Vec<String> {
    serde_json::from_value(run("list --json").json()[list].take()).unwrap()
}

/// How long `expert` takes over it with the dice of seed 1.
pub fn ticks_of(fight: &str) -> u64 {
    run(&format!("sim {fight} --json")).json()["runs"][0]["ticks"].as_u64().unwrap()
}
