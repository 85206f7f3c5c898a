//! Saves on a real disk.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use tempfile::TempDir;

use crate::program::{command, project};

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
        ("import 2 bad.json", "damaged: missing field `version` at line 1"),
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
    assert_eq!(read(&folder.join("out.json")), read(&folder.join("in.json")));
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
