//! The targets that every stage is tuned to, over seeds 1 to 100, and a designer's way to a new one.
//!
//! Unless `FLASHGUARD_FULL` is set, only the first stage is played, and only a few times. A test of the
//! campaign crosses all six.

use serde_json::Value;
use tempfile::TempDir;

use crate::program::{ids, is_full, project, run_in, sweep_in};

/// By stage: the rank of each run, or nothing for a defeat.
fn ranks(bot: &str, runs: usize) -> Vec<(String, Vec<Option<String>>)> {
    let sweep = |stage: String| {
        let call = format!("sim {stage} --bot {bot} --runs {runs} --json");
        let runs: Vec<Value> =
            serde_json::from_value(sweep_in(&project(), &call).json()["runs"].take()).unwrap();
        (stage, runs.iter().map(|run| run["rank"].as_str().map(str::to_owned)).collect())
    };
    ids("stages").into_iter().take(if is_full() { usize::MAX } else { 1 }).map(sweep).collect()
}

fn runs() -> usize {
    if is_full() { 100 } else { 3 }
}

#[test]
fn there_is_a_stage_for_each_boss_and_twelve_ordinary_foes() {
    assert_eq!([ids("bosses").len(), ids("stages").len(), ids("foes").len()], [6, 6, 12]);
}

#[test]
fn the_expert_clears_95_in_100_and_can_earn_an_s() {
    for (stage, ranks) in ranks("expert", runs()) {
        assert!(ranks.iter().flatten().count() * 100 >= 95 * ranks.len(), "{stage}: {ranks:?}");
        let best = if is_full() { "S" } else { "SA" };
        assert!(ranks.iter().flatten().any(|rank| best.contains(rank)), "{stage}: {ranks:?}");
    }
}

#[test]
fn the_average_bot_clears_70_in_100() {
    for (stage, ranks) in ranks("average", runs()) {
        assert!(ranks.iter().flatten().count() * 100 >= 70 * ranks.len(), "{stage}: {ranks:?}");
    }
}

#[test]
fn the_masher_gets_through_but_earns_no_better_than_c() {
    let all = ranks("masher", runs());
    for (stage, ranks) in &all {
        assert!(ranks.iter().flatten().all(|rank| "CD".contains(rank)), "{stage}: {ranks:?}");
    }
    assert!(all.iter().any(|(_, ranks)| ranks.iter().any(Option::is_some)));
}

#[test]
fn one_who_stands_idle_never_clears_a_stage() {
    assert!(ranks("idle", 1).iter().all(|(_, ranks)| ranks == &[None]));
}

#[test]
fn a_new_stage_is_checked_proved_played_and_replayed_and_a_fault_in_it_is_named() {
    let folder = TempDir::new().unwrap();
    let run = |call: &str| run_in(folder.path(), &format!("{call} --data mod"));
    let files = ["canal.ron", "canal.tmx", "flashguard.tiled-project", "objecttypes.xml"];
    let made = run("new stage canal --json").json();
    assert_eq!(
        (&made["id"], &made["files"]),
        (&"canal".into(), &files.map(|file| format!("levels/{file}")).into())
    );
    assert_eq!(
        [run("new stage canal").code, run("new stage bakers-row").code, run("new stage weir").code],
        [1, 1, 0]
    );
    assert_eq!(run("check --json").json()["warnings"], Value::Array(Vec::new()));
    assert_eq!(run("prove canal --json").json()["fair"], true);
    assert_eq!(run("sim canal --record canal.replay --json").json()["runs"][0]["won"], true);
    assert_eq!(run_in(folder.path(), "replay verify canal.replay").code, 0);

    let map = folder.path().join("mod/levels/canal.tmx");
    let text = std::fs::read_to_string(&map).unwrap();
    let edit = |from, to| std::fs::write(&map, text.replacen(from, to, 1)).unwrap();
    edit(r#"value="jarra""#, r#"value="jara""#);
    let told = run("check").out;
    assert!(told.contains("there is no foe `jara` (object 28 in the layer `foes`)"), "{told}");
    edit(r#"type="ladder""#, r#"type="mark""#);
    let proof = run("prove canal --json");
    let failure = &proof.json()["failures"][0];
    assert_eq!(
        (proof.code, &failure["kind"], &failure["hero"]),
        (1, &"no_route".into(), &"idris".into())
    );
}
