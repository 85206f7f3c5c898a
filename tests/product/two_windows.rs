//! Two real windows on one data folder.

use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::desk::Desk;
use crate::program::edited;

/// A mod with a feeble Tannur, whose saves are in `home/mods/feeble`.
fn feeble() -> TempDir {
    let folder = edited("assets/bosses/tannur.ron", &[(r#""hp": "#, r#""hp": 200, "matk": "#)]);
    std::fs::write(folder.path().join("mod-id.txt"), "feeble").unwrap();
    crate::program::shorten_the_first_stage(folder.path());
    folder
}

fn stored(home: &Path, name: &str) -> Value {
    let bytes = std::fs::read(home.join("mods/feeble").join(name)).unwrap_or_default();
    serde_json::from_slice::<Value>(&bytes).unwrap_or_default()["save"].clone()
}

#[test]
fn a_win_in_one_window_survives_changes_in_the_other_and_mashing_skips_no_result() {
    let (home, folders) = (TempDir::new().unwrap(), [feeble(), feeble()]);
    let variables = [("FLASHGUARD_HOME", home.path().to_str().unwrap())];
    let [winner, other] = [&folders[0], &folders[1]].map(|folder| {
        let desk =
            Desk::with_variables(folder.path(), "play", "--seed 1 --window 320x180", &variables);
        desk.reach("title");
        desk.visit(&[("Return", "slots"), ("Return", "map")]);
        desk
    });
    winner.cross_the_first_stage();
    winner.until(|status| status["tick"].as_u64() > Some(0), || {});
    winner.xdotool("keydown Right");
    winner
        .until(|_| stored(home.path(), "slot-1.json")["coins"] == 300, || winner.xdotool("key x"));
    // The replay is kept while the boss is still falling.
    let replay = home.path().join("mods/feeble/replays/run-000002.replay");
    assert_eq!(winner.until(|_| replay.exists(), || winner.xdotool("key x"))["screen"], "fight");
    winner.until(|status| status["screen"] == "result", || winner.xdotool("key z"));
    winner.xdotool("key --repeat 60 --delay 80 z");
    assert!(!winner.statuses().contains("Tannur: Oh."), "the result was skipped");

    for difficulty in ["Hard", "Easy"] {
        other.xdotool("key c");
        other.until(|_| stored(home.path(), "slot-1.json")["difficulty"] == difficulty, || {});
    }
    for name in ["slot-1.json", "slot-1.previous.json"] {
        assert_eq!(stored(home.path(), name)["coins"], 300, "{name}");
    }

    // The slot is erased, and then restored.
    other.visit(&[("Escape", "title"), ("Return", "slots")]);
    other.until(
        |status| status["summary"] == "Choose a save slot. Slot 1: 1 fight won, 300 coins.",
        || {},
    );
    let answer = |steps: &[(&str, &str)]| {
        for (key, ending) in steps {
            other.xdotool(&format!("key {key}"));
            other.until(|status| status["summary"].as_str().unwrap().ends_with(ending), || {});
        }
    };
    let to_slot_1 =
        |name| [("Return", "Which slot? Back."), ("Down", name), ("Return", "restored. Back.")];
    answer(&[("Up", "slot. Back."), ("Up", "Erase or restore.")]);
    answer(&to_slot_1("300 coins."));
    answer(&[("Up", "Erase slot 1."), ("Return", "Erase or restore.")]);
    assert_eq!(stored(home.path(), "slot-1.json")["coins"], 0);
    answer(&to_slot_1("new game."));
    answer(&[
        ("Down", "Restore an earlier save."),
        ("Return", "backup. Back."),
        ("Down", "300 coins."),
    ]);
    answer(&[("Return", "Erase or restore.")]);
    assert_eq!(stored(home.path(), "slot-1.json")["coins"], 300);
    assert_eq!([winner.terminal(), other.terminal()], ["", ""]);
}
