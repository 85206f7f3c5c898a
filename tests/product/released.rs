//! All that each release stored opens whole. The files are in `tests/fixtures/released`.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::program::{project, run_in, sweep_in};

fn released() -> PathBuf {
    project().join("tests/fixtures/released/dcd8f34")
}

fn second_release() -> PathBuf {
    project().join("tests/fixtures/released/0.2.0")
}

/// A copy to play in, since playing writes to the data folder and gives each mod an id.
pub fn copy_of_released() -> TempDir {
    copy_of(&released())
}

fn copy_of(folder: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for entry in walkdir::WalkDir::new(folder).min_depth(1).into_iter().map(Result::unwrap) {
        let target = copy.path().join(entry.path().strip_prefix(folder).unwrap());
        match entry.file_type().is_dir() {
            true => std::fs::create_dir(target).unwrap(),
            false => std::fs::write(target, std::fs::read(entry.path()).unwrap()).unwrap(),
        }
    }
    copy
}

fn read_json(file: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap()
}

/// By the name of each replay.
fn outcomes(release: &Path) -> serde_json::Map<String, Value> {
    serde_json::from_value(read_json(&release.join("outcomes.json"))).unwrap()
}

#[test]
fn every_replay_verifies_to_the_outcome_that_was_recorded() {
    for release in [released(), second_release()] {
        let outcomes = outcomes(&release);
        assert_eq!(outcomes.len(), std::fs::read_dir(release.join("replays")).unwrap().count());
        for (name, outcome) in outcomes {
            let verified = run_in(&release, &format!("replay verify replays/{name} --json"));
            assert_eq!(verified.json(), outcome, "{name}");
        }
    }
}

#[test]
fn the_second_releases_saves_open_whole_and_its_packed_mod_plays() {
    let copy = copy_of(&second_release());
    let folder = copy.path();
    for slot in [1, 2] {
        assert_eq!(run_in(folder, &format!("save export {slot} out.json")).code, 0);
        let stored = read_json(&second_release().join(format!("home/slot-{slot}.json")));
        assert_eq!(read_json(&folder.join("out.json"))["save"], stored["save"], "slot {slot}");
    }
    assert_eq!(run_in(folder, "check --data mod.zip").code, 0);
    assert_eq!(run_in(folder, "sim jaras --data mod.zip --json").json()["wins"], 1);
}

#[cfg(all(target_os = "linux", feature = "app"))]
#[test]
fn the_second_releases_settings_apply_and_its_suspended_battle_resumes() {
    let copy = copy_of(&second_release());
    let desk = crate::desk::Desk::open(copy.path(), "--window 640x360");
    let title = desk.reach("title");
    assert_eq!((&title["summary"], &title["notice"]), (&"Flashguard. Jouer.".into(), &Value::Null));
    desk.visit(&[("Return", "slots"), ("Down Return", "map")]);
    assert!(desk.reach("map")["summary"].as_str().unwrap().contains("Suspendue en Normal"));
    desk.visit(&[("Return", "battle")]);
    assert_eq!(desk.reach("battle")["notice"], Value::Null);
}

#[test]
fn every_mod_passes_its_check_and_plays() {
    for (name, boss) in [("starter", "golem"), ("mole", "mole"), ("reskin", "tannur")] {
        assert_eq!(run_in(&released(), &format!("check --data mods/{name}")).code, 0, "{name}");
        let played = run_in(&released(), &format!("sim {boss} --data mods/{name} --json"));
        assert_eq!(played.json()["runs"][0]["won"], true, "{name}");
    }
}

/// A folder with `export` in it.
fn unpacked_export() -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut tar = Command::new("tar");
    tar.arg("-xf").arg(released().join("export.tar.xz")).current_dir(folder.path());
    assert!(tar.status().unwrap().success());
    folder
}

/// A reskin has only pictures, and plays today's clips. A mod with only puppets has today's pictures.
#[test]
fn its_pictures_alone_and_its_puppets_alone_fit_the_rest_of_the_game() {
    let folder = unpacked_export();
    for kind in ["art", "puppets"] {
        let assets = folder.path().join(kind).join("assets");
        std::fs::create_dir_all(&assets).unwrap();
        std::fs::rename(folder.path().join("export/assets").join(kind), assets.join(kind)).unwrap();
        let checked = run_in(folder.path(), &format!("check --data {kind}"));
        assert_eq!(checked.code, 0, "{}{}", checked.out, checked.err);
    }
}

#[test]
fn the_exported_content_passes_its_check_and_plays_as_it_did() {
    let folder = unpacked_export();
    assert_eq!(run_in(folder.path(), "check --data export").code, 0);
    // They are from the rules as released. `spammer` presses the same buttons as it did then.
    let checksums = read_json(&project().join("tests/fixtures/export-checksums.json"));
    for boss in ["tannur", "barq", "tinnin", "anqa", "shamsa", "kusuf"] {
        let call = format!("sim {boss} --bot spammer --damage-taken 0 --data export --json");
        let played = run_in(folder.path(), &call).json();
        assert_eq!(played["runs"][0]["checksum"], checksums[boss], "{boss}");
    }
}

#[test]
fn the_saves_open_and_a_mods_save_follows_it_through_a_change_of_name() {
    let copy = copy_of_released();
    let folder = copy.path();
    let exported = |call: &str| {
        assert_eq!(run_in(folder, &format!("save export {call}")).code, 0, "{call}");
        read_json(&folder.join("out.json"))["save"].take()
    };
    let (finished, suspended) = (exported("1 out.json"), exported("2 out.json"));
    assert_eq!(finished["records"], read_json(&folder.join("home/slot-1.json"))["save"]["records"]);
    assert_eq!(
        suspended["suspended"]["yard-drill"]["log"]["commands"].as_array().unwrap().len(),
        18
    );

    let of_the_mod = read_json(&folder.join("home/mods/starter/slot-1.json"))["save"].take();
    assert_ne!(of_the_mod["records"], finished["records"]);
    assert_eq!(exported("1 out.json --data mods/starter")["records"], of_the_mod["records"]);
    std::fs::rename(folder.join("mods/starter"), folder.join("mods/golem")).unwrap();
    assert_eq!(exported("1 out.json --data mods/golem")["records"], of_the_mod["records"]);
}

#[cfg(all(target_os = "linux", feature = "app"))]
#[test]
fn replays_play_in_the_review_with_the_released_settings_and_runs() {
    let sample = ["mod-mole.replay", "mod-both-fall.replay", "quay-watch.replay"];
    let all = outcomes(&released()).into_iter().map(|(name, _)| name);
    for name in all.filter(|name| crate::program::is_full() || sample.contains(&name.as_str())) {
        let copy = copy_of_released();
        std::fs::create_dir(copy.path().join("assets")).unwrap();
        let file = copy.path().join("replays").join(&name);
        let desk =
            crate::desk::Desk::run(copy.path(), "replay", &format!("watch {}", file.display()));
        let first = desk.reach("review");
        assert_eq!(first["notice"], Value::Null, "{name}");
        assert_eq!(
            first["summary"].as_str().unwrap().ends_with("other rules."),
            // All but these two have been rebuilt or retuned since.
            !["quay-watch.replay", "last-shadow.replay"].contains(&name.as_str()),
            "{name}"
        );
        desk.until(
            |status| status["tick"] != first["tick"],
            || desk.xdotool("mousemove 700 560 click 1"),
        );
        assert_eq!(desk.terminal(), "");
    }
}

#[test]
fn the_statue_beats_the_released_bosses_nine_times_in_ten() {
    let (folder, runs) = (unpacked_export(), if crate::program::is_full() { 100 } else { 3 });
    for boss in ["tannur", "barq", "tinnin", "anqa", "shamsa", "kusuf"] {
        let call = format!("sim {boss} --bot statue --runs {runs} --data export --json");
        assert!(
            sweep_in(folder.path(), &call).json()["wins"].as_u64() >= Some(runs - runs / 10),
            "{boss}"
        );
    }
}
