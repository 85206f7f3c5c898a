//! Saves on a real disk.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use tempfile::TempDir;

use crate::program::{command, project, run_in, run_with};

fn save(folder: &Path, call: &str) -> Command {
    let mut save = command();
    save.arg("save")
        .args(call.split(' '))
        .current_dir(folder)
        .env("FLASHGUARD_HOME", folder.join("home"));
    save.stdout(Stdio::null());
    save
}

/// Writes the fixture, with these coins, as `in.json`.
fn prepare(folder: &Path, coins: u64) {
    let fixture = std::fs::read_to_string(project().join("tests/fixtures/save-v1.json")).unwrap();
    std::fs::write(
        folder.join("in.json"),
        fixture.replace(r#""coins": 300"#, &format!(r#""coins": {coins}"#)),
    )
    .unwrap();
}

fn read(file: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap()
}

#[test]
fn a_save_comes_back_out_as_it_went_in_and_a_bad_file_changes_nothing() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    prepare(folder, 7);
    assert!(save(folder, "import 2 in.json").status().unwrap().success());
    std::fs::write(folder.join("bad.json"), "{}").unwrap();
    for (call, cause) in [
        ("import 2 bad.json", "bad.json: it is not a Flashguard save"),
        ("export 1 out.json", "slot 1 is empty"),
    ] {
        let refused = save(folder, call).output().unwrap();
        assert!(
            refused.status.code() == Some(1)
                && String::from_utf8_lossy(&refused.stderr).contains(cause),
            "{call}"
        );
    }
    assert!(save(folder, "export 2 out.json").status().unwrap().success());
    assert!(save(folder, "import 3 out.json").status().unwrap().success());
    assert_eq!(read(&folder.join("home/slot-3.json")), read(&folder.join("home/slot-2.json")));
    let [exported, imported] =
        ["out.json", "in.json"].map(|name| read(&folder.join(name))["save"].take());
    assert_eq!((&exported["coins"], &exported["outfits"]), (&7.into(), &imported["outfits"]));
}

#[test]
fn an_export_replaces_only_a_save_and_an_import_says_where_the_old_one_is_kept() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    prepare(folder, 7);
    assert_eq!(run_in(folder, "save import 1 in.json --json").json()["backup"], Value::Null);
    std::fs::write(folder.join("boss.ron"), "(version: 1)").unwrap();
    let refused = run_in(folder, "save export 1 boss.ron");
    assert!(refused.code == 1 && refused.err.contains("is not a save"), "{}", refused.err);
    assert_eq!(std::fs::read_to_string(folder.join("boss.ron")).unwrap(), "(version: 1)");
    assert_eq!(run_in(folder, "save export 1 in.json").code, 0);

    prepare(folder, 8);
    let mistyped = run_in(folder, "save import 1 in.json --data typo");
    assert!(mistyped.code == 1 && mistyped.err.contains("cannot use typo"), "{}", mistyped.err);
    let backup = folder.join("home/backups/slot-1-1.json");
    assert!(run_in(folder, "save import 1 in.json").out.contains(backup.to_str().unwrap()));
    assert_eq!([backup, folder.join("home/slot-1.json")].map(|file| coins(&file)), [7, 8]);
}

fn coins(file: &Path) -> u64 {
    read(file)["save"]["coins"].as_u64().unwrap()
}

#[test]
fn imports_that_run_at_once_lose_none_of_their_saves() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    for count in 1..=16 {
        prepare(folder, count);
        std::fs::rename(folder.join("in.json"), folder.join(format!("{count}.json"))).unwrap();
    }
    let start = |count| save(folder, &format!("import 1 {count}.json")).spawn().unwrap();
    for mut import in Vec::from_iter((1..=16).map(start)) {
        assert!(import.wait().unwrap().success());
    }
    let backups =
        std::fs::read_dir(folder.join("home/backups")).unwrap().map(|entry| entry.unwrap().path());
    let mut found =
        Vec::from_iter(backups.chain([folder.join("home/slot-1.json")]).map(|file| coins(&file)));
    found.sort_unstable();
    assert_eq!(found, Vec::from_iter(1..=16));
}

#[test]
fn mods_with_like_names_keep_their_saves_apart_and_find_them_again() {
    let folder = TempDir::new().unwrap();
    let (folder, mods) = (folder.path(), ["a/mod", "b/mod", "my mod", "my_mod"]);
    for (count, name) in (1..).zip(mods) {
        std::fs::create_dir_all(folder.join(name).join("assets")).unwrap();
        prepare(folder, count);
        assert_eq!(run_with(folder, &["save", "import", "1", "in.json", "--data", name]).code, 0);
    }
    let coins_of = |name| {
        let export = run_with(folder, &["save", "export", "1", "out.json", "--data", name]);
        if export.code == 0 { Ok(coins(&folder.join("out.json"))) } else { Err(export.err) }
    };
    assert_eq!(mods.map(coins_of), [1, 2, 3, 4].map(Ok));

    // One is renamed, and a new mod takes its old place. One is downloaded again, without its id.
    std::fs::rename(folder.join("a/mod"), folder.join("a/renamed")).unwrap();
    std::fs::remove_file(folder.join("b/mod/mod-id.txt")).unwrap();
    assert_eq!(["a/renamed", "b/mod"].map(coins_of), [Ok(1), Ok(2)]);
    std::fs::create_dir_all(folder.join("a/mod/assets")).unwrap();
    assert!(coins_of("a/mod").unwrap_err().contains("slot 1 is empty"));

    // As Notepad saves it.
    let id = std::fs::read_to_string(folder.join("my_mod/mod-id.txt")).unwrap();
    std::fs::write(
        folder.join("a/mod/mod-id.txt"),
        format!("\u{feff}{}\r\n", id.trim().to_uppercase()),
    )
    .unwrap();
    assert_eq!(coins_of("a/mod"), Ok(4));
    std::fs::write(folder.join("a/mod/mod-id.txt"), "../..").unwrap();
    assert!(coins_of("a/mod").unwrap_err().contains("a mod's id is 1 to 64 letters"));
}

#[test]
fn killing_the_process_while_it_saves_never_loses_more_than_the_last_change() {
    let folder = TempDir::new().unwrap();
    let (folder, mut coins, mut killed) = (folder.path(), 0, 0);
    prepare(folder, coins);
    let began = Instant::now();
    assert!(save(folder, "import 1 in.json").status().unwrap().success());
    let whole = began.elapsed();
    // The moments are spread over the time that a whole save takes here.
    for round in 1..=100 {
        prepare(folder, round);
        let mut saving = save(folder, "import 1 in.json").spawn().unwrap();
        std::thread::sleep(whole * (round * 37 % 100) as u32 / 80);
        saving.kill().unwrap();
        killed += u32::from(!saving.wait().unwrap().success());
        let now = read(&folder.join("home/slot-1.json"))["save"]["coins"].as_u64().unwrap();
        assert!([coins, round].contains(&now), "{now} in round {round}");
        coins = now;
    }
    assert!(killed > 0);
}
