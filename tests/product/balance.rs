//! The targets that every boss is tuned to, over seeds 1 to 100.
//!
//! The bots that must never do well play only the first ten, unless `FLASHGUARD_FULL` is set.

use serde_json::Value;

use crate::program::{run, run_in};

/// Each boss in campaign order, with the runs of `bot` against it.
fn runs(bot: &str) -> Vec<(String, Vec<Value>)> {
    let is_whole = matches!(bot, "expert" | "average") || crate::program::is_full();
    runs_of(bot, if is_whole { 100 } else { 10 })
}

fn runs_of(bot: &str, count: u32) -> Vec<(String, Vec<Value>)> {
    let bosses: Vec<String> =
        serde_json::from_value(run("list --json").json()["bosses"].take()).unwrap();

    let sim = |boss: &str| {
        run(&format!("sim {boss} --bot {bot} --runs {count} --json")).json()["runs"].take()
    };
    bosses
        .into_iter()
        .map(|boss| (boss.clone(), serde_json::from_value(sim(&boss)).unwrap()))
        .collect()
}

fn count(runs: &[Value], field: &str, value: impl Into<Value>) -> usize {
    let value = value.into();
    runs.iter().filter(|run| run[field] == value).count()
}

#[test]
fn the_expert_wins_at_least_95_ten_with_an_s_and_nine_in_ten_within_a_rank_of_its_usual() {
    for (boss, runs) in runs("expert") {
        let (wins, ranks) = (
            count(&runs, "won", true),
            ["S", "A", "B", "C", "D"].map(|rank| count(&runs, "rank", rank)),
        );
        let usual = (0..ranks.len()).max_by_key(|&place| ranks[place]).unwrap();
        let near: usize = (0..ranks.len())
            .filter(|place| place.abs_diff(usual) <= 1)
            .map(|place| ranks[place])
            .sum();
        assert!(wins >= 95 && ranks[0] >= 10 && near * 10 >= wins * 9, "{boss}: {ranks:?}");
    }
}

#[test]
fn the_average_bot_wins_30_to_95_and_the_last_boss_less_often_than_the_first() {
    let all = runs("average");
    let wins: Vec<_> = all.iter().map(|(_, runs)| count(runs, "won", true)).collect();
    assert!(
        wins.iter().all(|wins| (30..=95).contains(wins)) && wins.last() < wins.first(),
        "{wins:?}"
    );

    // The first it wins at least half the time, typically in 60 to 150 seconds.
    let is_typical = |run: &&Value| {
        run["won"] == true && (60 * 60..=150 * 60).contains(&run["ticks"].as_u64().unwrap())
    };
    assert!(wins[0] >= 50 && all[0].1.iter().filter(is_typical).count() * 10 >= wins[0] * 9);
}

#[test]
fn no_single_trick_earns_a_good_rank() {
    for (bot, barred) in [("masher", "SAB"), ("turtle", "SA"), ("spammer", "SA"), ("pogo", "SA")] {
        for (boss, runs) in runs(bot) {
            assert!(
                barred.chars().all(|rank| count(&runs, "rank", rank.to_string()) == 0),
                "{bot} on {boss}"
            );
            // A bot that is broken would pass too, so it must be seen to fight.
            assert!(
                runs.iter().all(|run| run["tiers"]["normal"].as_u64() > Some(20)),
                "{bot} on {boss}"
            );
        }
    }
}

#[test]
fn the_idle_bot_is_always_killed() {
    for (boss, runs) in runs("idle") {
        assert!(
            runs.iter().all(|run| run["won"] == false && run["ticks"].as_u64() < Some(36_000)),
            "{boss}"
        );
    }
}

#[test]
fn auto_wins_each_battle_40_to_95_times_and_a_random_player_at_most_10() {
    let battles: Vec<String> =
        serde_json::from_value(run("list --json").json()["battles"].take()).unwrap();
    assert_eq!(battles.len(), 6);
    for battle in battles {
        let [auto, random] = ["auto", "random"].map(|bot| {
            let sim = run(&format!("sim {battle} --bot {bot} --runs 100 --json")).json();
            count(sim["runs"].as_array().unwrap(), "won", true)
        });
        assert!((40..=95).contains(&auto) && random <= 10, "{battle}: {auto} and {random}");
    }
}

#[test]
fn with_assists_the_novice_beats_every_boss_though_it_is_still_hurt() {
    for (boss, runs) in runs("novice --wider-flash-guard 10 --damage-taken 25") {
        assert!(
            runs.iter().all(|run| run["won"] == true
                && run["assisted"] == true
                && run["damage_taken"].as_u64() > Some(0)),
            "{boss}"
        );
    }
}

/// `scripts/test --full` runs the whole proof, in a release build.
#[test]
fn a_sample_of_the_proof_holds_for_every_boss() {
    let proof = run("prove --sample 97 --json").json();
    assert_eq!((&proof["fair"], &proof["failures"]), (&true.into(), &Value::Array(Vec::new())));
    assert!(
        proof["bosses"].as_array().unwrap().iter().all(|boss| boss["cases"].as_u64() > Some(100)),
        "{proof}"
    );
}

#[test]
fn a_rank_s_replay_of_every_boss_verifies() {
    let folder = tempfile::TempDir::new().unwrap();
    for (boss, runs) in runs_of("expert", 20) {
        let best = runs.iter().find(|run| run["rank"] == "S").unwrap_or_else(|| panic!("{boss}"));
        run_in(folder.path(), &format!("sim {boss} --seed {} --record s.replay", best["seed"]));
        assert_eq!(&run_in(folder.path(), "replay verify s.replay --json").json(), best);
    }
}

#[test]
fn sim_says_where_the_hero_spent_a_fight() {
    let sim = |bot: &str| run(&format!("sim anqa --bot {bot} --json")).json();
    let (expert, idle, statue) = (sim("expert"), sim("idle"), sim("statue"));
    let share = |report: &Value, field: &str| report["movement"][field].as_f64().unwrap();
    assert!(share(&expert, "airborne") > 30.0 && share(&idle, "raised") == 0.0);
    assert!(share(&statue, "close") > share(&expert, "close"));
    assert_eq!(run("sim yard-drill --json").json().get("movement"), None);
}
