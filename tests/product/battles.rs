//! The targets that the battles and the skirmishes are tuned to, and how `sim` takes a skirmish.
//!
//! Unless `FLASHGUARD_FULL` is set, whoever plans plays only the first few seeds.

use std::path::Path;

use serde_json::Value;

use crate::program::{edited, ids, is_full, project, run, sweep_in};

fn sim(folder: &Path, call: &str) -> Value {
    sweep_in(folder, &format!("sim {call} --json")).json()
}

fn wins(call: &str) -> u64 {
    sim(&project(), call)["wins"].as_u64().unwrap()
}

#[test]
fn auto_wins_the_first_battle_97_times_and_the_others_40_to_95_and_a_random_player_at_most_10() {
    let battles = ids("battles");
    assert_eq!(battles.len(), 6);
    for battle in battles {
        let [auto, random] =
            ["auto", "random"].map(|bot| wins(&format!("{battle} --bot {bot} --runs 100")));
        let target = if battle == "yard-drill" { 97..=100 } else { 40..=95 };
        assert!(target.contains(&auto) && random <= 10, "{battle}: {auto} and {random}");
    }
}

/// After a change to a battle or to the planner, `sim BATTLE --bot planner --runs 100` shows which seeds do.
#[test]
fn the_planner_earns_an_s_in_every_battle() {
    for (battle, seed) in ids("battles").iter().zip([7, 6, 5, 57, 24, 75]) {
        let played = sim(&project(), &format!("{battle} --bot planner --seed {seed}"));
        assert_eq!(played["runs"][0]["rank"], "S", "{battle}");
    }
}

#[test]
fn with_the_damage_made_equal_auto_wins_less_often_against_hards_foes() {
    let folder = edited("assets/tuning.ron", &[("rest: 60, damage: 120", "rest: 60, damage: 100")]);
    let runs = if is_full() { 100 } else { 2 };
    let all = Vec::from_iter(ids("battles").iter().map(|battle| {
        ["normal", "hard"].map(|level| {
            let call = format!("{battle} --data . --difficulty {level} --runs {runs}");
            sim(folder.path(), &call)["wins"].as_u64().unwrap()
        })
    }));
    let [normal, hard] = [0, 1].map(|level| all.iter().map(|wins| wins[level]).sum::<u64>());
    assert!(hard < normal, "{all:?}");
    assert!(!is_full() || all.iter().all(|[normal, hard]| hard < normal), "{all:?}");
}

#[test]
fn the_planner_wins_60_to_95_in_100_skirmishes() {
    let runs = if is_full() { 1_000 } else { 10 };
    let wins = wins(&format!("skirmish --bot planner --runs {runs}"));
    assert!((60 * runs..=95 * runs).contains(&(100 * wins)), "{wins}");
}

#[test]
fn a_code_and_its_options_give_the_same_skirmish_and_what_does_not_apply_is_refused() {
    let outcome = |call| sim(&project(), call)["runs"][0].take();
    assert_eq!(outcome("se-42"), outcome("skirmish --size small --difficulty easy --seed 42"));
    assert_ne!(outcome("se-42")["checksum"], outcome("se-43")["checksum"]);
    for (call, cause) in [
        ("skirmish --size huge", "small, medium and large"),
        ("skirmish --level 9", "brings its own party"),
        ("skirmish --bot expert", "`planner`"),
        ("tannur --size small", "is for skirmishes"),
    ] {
        let refused = run(&format!("sim {call}"));
        assert!(refused.code == 2 && refused.err.contains(cause), "{call}: {}", refused.err);
    }
}
