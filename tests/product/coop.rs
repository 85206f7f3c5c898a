//! Two players: the targets that their fights are tuned to, the command line, and two sets of real keys.

use serde_json::Value;

use crate::program::{ids, is_full, project, run, run_in, sweep_in};

fn sim(call: &str) -> Value {
    sweep_in(&project(), &format!("sim {call} --json")).json()
}

#[test]
fn two_average_bots_win_each_boss_about_as_often_as_one_and_take_about_as_long() {
    let runs = if is_full() { 100 } else { 1 };
    let mut times = [0; 2];
    for boss in ids("bosses") {
        let both = [1, 2]
            .map(|players| sim(&format!("{boss} --bot average --runs {runs} --players {players}")));
        let [one, two] = both.each_ref().map(|own| own["wins"].as_u64().unwrap());
        assert!(one.abs_diff(two) <= 15, "{boss}: {one} and {two}");
        for (time, own) in times.iter_mut().zip(&both) {
            *time += own["runs"]
                .as_array()
                .unwrap()
                .iter()
                .map(|run| run["ticks"].as_u64().unwrap())
                .sum::<u64>();
        }
    }
    assert!(times[0].abs_diff(times[1]) * 4 < times[0], "{times:?}");
}

#[test]
fn two_one_trick_bots_earn_no_a() {
    let runs = if is_full() { 100 } else { 1 };
    for boss in ids("bosses") {
        for bot in ["masher", "turtle", "spammer", "pogo"] {
            let played = sim(&format!("{boss} --bot {bot} --runs {runs} --players 2"));
            assert!(played["ranks"]["S"] == 0 && played["ranks"]["A"] == 0, "{bot} on {boss}");
            assert!(played["runs"][0]["tiers"]["normal"].as_u64() > Some(0), "{bot} on {boss}");
        }
    }
}

/// The quick run has only the last boss, and a stage is among the library's tests.
#[test]
fn every_fight_and_stage_can_be_finished_beside_an_idle_partner() {
    let all = [ids("stages"), ids("bosses")].concat();
    for level in all.iter().rev().take(if is_full() { all.len() } else { 1 }) {
        assert!(
            (1..=5).any(|seed| sim(&format!("{level} --partner idle --seed {seed}"))["wins"] == 1),
            "{level}"
        );
    }
}

#[test]
fn an_attack_aimed_at_one_hero_leaves_the_other_a_way_out() {
    let sample = if is_full() { 1 } else { 29 };
    let proof = sweep_in(&project(), &format!("prove --players 2 --sample {sample} --json")).json();
    assert_eq!(proof["failures"], Value::Array(Vec::new()));
    assert!(
        proof["bosses"].as_array().unwrap().iter().all(|boss| boss["cases"].as_u64() > Some(10))
    );
}

#[test]
fn a_replay_holds_both_players_and_what_is_for_one_refuses_two() {
    let folder = tempfile::TempDir::new().unwrap();
    let played = run_in(folder.path(), "sim tannur --partner novice --record two.replay --json");
    let verified = run_in(folder.path(), "replay verify two.replay --json").json();
    assert!(played.json()["runs"][0] == verified && verified != sim("tannur")["runs"][0]);
    for (call, cause) in [
        ("sim yard-drill --players 2", "is for one player"),
        ("sim lesson-block --players 2", "is for one player"),
        ("sim tannur --players 3", "1..=2"),
        ("sim tannur --players 1 --partner idle", "needs `--players 2`"),
        ("play tannur --partner auto", "plays battles"),
        ("prove bakers-row --players 2", "for boss fights"),
    ] {
        let refused = run(call);
        assert!(refused.code == 2 && refused.err.contains(cause), "{call}: {}", refused.err);
    }
}

#[cfg(all(target_os = "linux", feature = "app"))]
#[test]
fn a_second_player_joins_at_the_keyboard_in_mid_fight_and_both_sets_of_keys_win_it() {
    use crate::desk::Desk;
    let folder = crate::program::flat(&[(r#""hp": "#, r#""hp": 600, "matk": "#)]);
    let desk = Desk::open(folder.path(), "tannur --seed 1 --window 320x180");
    desk.until(|status| status["tick"].as_u64() > Some(0), || {});
    desk.visit(&[("Escape", "pause")]);
    desk.until(|status| status["notice"].is_string(), || desk.xdotool("key F2 sleep 1"));
    desk.follow(&[("key Escape", "Fighting Tannur. Two players.")]);
    desk.xdotool("keydown Right keydown d");
    desk.until(|status| status["screen"] == "result", || desk.xdotool("key comma key f"));
    desk.xdotool("keyup Right keyup d");
    let summary = desk.reach("result")["summary"].as_str().unwrap().to_owned();
    assert!(
        summary.contains("P1: ") && summary.contains("P2: ") && !summary.contains("no hits"),
        "{summary}"
    );
    desk.until(|status| status["screen"] == "review", || desk.xdotool("sleep 1 key Tab"));
    assert_eq!(desk.terminal(), "");
}
