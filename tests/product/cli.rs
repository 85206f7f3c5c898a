//! The command line: its names, its JSON and its exit codes.

use serde_json::json;
use tempfile::TempDir;

use crate::program::{edited, run, run_in};

const BOSS: &str = "assets/bosses/tannur.ron";

#[test]
fn list_names_every_kind_of_content() {
    let lists = run("list --json").json();
    assert_eq!(
        (&lists["bosses"][0], &lists["heroes"]),
        (&json!("tannur"), &json!(["idris", "nadira", "sumbul"]))
    );
    for list in ["battles", "talismans", "bonds", "jobs", "statuses"] {
        assert!(lists[list].is_array(), "{list}");
    }
    assert!(run("list").out.contains("Tempest of Blades"));
}

#[test]
fn sim_plays_consecutive_seeds_and_each_the_same_every_time() {
    let runs = run("sim tannur --runs 2 --seed 7 --json").json()["runs"].take();
    assert_eq!((&runs[0]["seed"], &runs[1]["seed"]), (&json!(7), &json!(8)));
    assert_ne!(runs[0]["checksum"], runs[1]["checksum"]);
    assert_eq!(run("--json sim tannur --seed 8").json()["runs"][0], runs[1]);

    let outcome = &runs[0];
    let bonuses = ["time", "combo", "revive", "damage", "special"];
    let total: u64 = bonuses.iter().map(|bonus| outcome["bonuses"][bonus].as_u64().unwrap()).sum();
    assert_eq!((&outcome["won"], &outcome["total"]), (&json!(true), &json!(total)));
    assert!(outcome["rank"].is_string() && outcome["checksum"].is_string());
    for field in ["ticks", "enemy_ep", "ep", "damage_taken", "flash_guards"] {
        assert!(outcome[field].is_u64(), "{field}");
    }
    for tier in ["normal", "critical", "magical", "lucky", "perfect"] {
        assert!(outcome["tiers"][tier].is_u64(), "{tier}");
    }
    assert!(run("sim tannur --bot idle --json").json()["runs"][0]["rank"].is_null());
}

#[test]
fn a_replay_verifies_without_the_content_that_it_was_made_with() {
    let folder = edited(BOSS, &[(r#""hp": "#, r#""hp": 900, "matk": "#)]);
    let played = run_in(folder.path(), "sim tannur --data . --record run.replay --json").json();
    assert!(played["runs"][0]["ticks"].as_u64() < Some(900));
    assert_eq!(run_in(folder.path(), "replay verify run.replay --json").json(), played["runs"][0]);
}

#[test]
fn record_refuses_to_replace_anything_but_a_replay_before_it_starts_work() {
    let folder = edited(BOSS, &[]);
    let source = std::fs::read(folder.path().join(BOSS)).unwrap();
    let refusals = [
        (BOSS, "it is there already and is not a replay"),
        ("assets", "it is a folder"),
        ("no/such.replay", ""),
    ];
    // The whole proof finds no failure to record, so only a check beforehand can refuse it.
    for command in ["sim tannur --runs 1000000", "sim yard-drill", "prove"] {
        for (path, cause) in refusals {
            let failed = run_in(folder.path(), &format!("{command} --record {path}"));
            assert_eq!((failed.code, &*failed.out), (1, ""), "{command} {path}");
            let message = format!("error: cannot write {path}: {cause}");
            assert!(failed.err.starts_with(&message), "{}", failed.err);
        }
    }
    assert_eq!(std::fs::read(folder.path().join(BOSS)).unwrap(), source);
}

#[test]
fn record_replaces_an_empty_file_a_replay_and_a_replay_that_was_cut_short() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("run");
    let records = |seed: u64| {
        run_in(folder.path(), &format!("sim tannur --bot idle --seed {seed} --record run"));
        assert_eq!(run_in(folder.path(), "replay verify run --json").json()["seed"], seed);
    };
    std::fs::write(&file, "").unwrap();
    records(1);
    records(2);
    std::fs::write(&file, &std::fs::read(&file).unwrap()[..40]).unwrap();
    records(3);
}

#[cfg(unix)]
#[test]
fn record_writes_into_a_pipe_and_judges_a_link_by_what_it_leads_to() {
    let call = ["sim", "tannur", "--bot", "idle", "--record", "/dev/stdout"];
    let piped = crate::program::command().args(call).output().unwrap();
    assert!(piped.status.success() && piped.stdout.starts_with(b"FLASHGRD"));

    let folder = edited(BOSS, &[]);
    for (link, target, cause) in [("a", BOSS, "is not a replay"), ("b", "gone", "leads nowhere")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
        let failed = run_in(folder.path(), &format!("sim tannur --record {link}"));
        assert!(failed.code == 1 && failed.err.contains(cause), "{}", failed.err);
        assert!(folder.path().join(link).is_symlink());
    }
}

#[test]
fn check_reports_every_problem_with_its_place() {
    assert_eq!(run("check --json").json(), json!({ "problems": [], "warnings": [] }));
    let folder = edited(
        BOSS,
        &[("turn: 16", "turn: 0"), (r#"fallback: "ember-volley""#, r#"fallback: "ember-volle""#)],
    );
    let checked = run_in(folder.path(), "check --data . --json");
    let problems = checked.json()["problems"].take();
    assert_eq!((checked.code, problems.as_array().unwrap().len()), (1, 2));
    assert_eq!(
        (&problems[0]["file"], &problems[0]["field"]),
        (&json!(BOSS), &json!("foes[0].turn"))
    );
    let text = std::fs::read_to_string(folder.path().join(BOSS)).unwrap();
    let line = text.lines().nth(problems[0]["line"].as_u64().unwrap() as usize - 1);
    assert_eq!(line.map(str::trim), Some("turn: 0,"));
    assert_eq!(
        (&problems[1]["text"], &problems[1]["suggestion"]),
        (&json!("\"ember-volle\""), &json!("did you mean `ember-volley`?"))
    );
    assert_eq!(run_in(folder.path(), "sim tannur --data .").code, 1);
}

#[test]
fn each_failure_has_its_exit_code_and_names_its_cause_on_standard_error() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("empty"), "").unwrap();
    let failures = [
        ("sim tanur", 2, "did you mean `tannur`?"),
        ("play tanur", 2, "did you mean `tannur`?"),
        ("sim tannur --bot ace", 2, "the bots are expert"),
        ("sim tannur --runs 0", 2, "--runs"),
        ("sim tannur --runs 2 --seed 18446744073709551615", 2, "the seeds would run past"),
        ("dance", 2, "dance"),
        ("sim tannur --record no/such.replay", 1, "cannot write no/such.replay"),
        ("replay verify missing", 1, "cannot read missing"),
        ("replay verify empty", 1, "not a Flashguard replay"),
        ("list --data missing", 1, "cannot read missing"),
        ("list --data .", 1, "neither `assets` nor `levels`"),
    ];
    for (call, code, cause) in failures {
        let failed = run_in(folder.path(), call);
        assert_eq!((failed.code, &*failed.out), (code, ""), "{call}");
        assert!(
            failed.err.contains(cause) && !failed.err.contains("panic"),
            "{call}: {}",
            failed.err
        );
    }
}

#[cfg(all(target_os = "linux", feature = "app"))]
#[test]
fn with_no_display_play_says_so_in_one_line() {
    let failed = run("play");
    let message = "error: cannot open a window: there is no display (DISPLAY is not set)\n";
    assert_eq!((failed.code, &*failed.err), (1, message));
}
