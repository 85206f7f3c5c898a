//! The targets that each boss is tuned to, over seeds 1 to 100.

use serde_json::Value;

use crate::program::run;

fn runs(bot: &str) -> Vec<Value> {
    let report = run(&format!("sim tannur --bot {bot} --runs 100 --json")).json();
    report["runs"].as_array().unwrap().clone()
}

fn count(runs: &[Value], field: &str, value: impl Into<Value>) -> usize {
    let value = value.into();
    runs.iter().filter(|run| run[field] == value).count()
}

#[test]
fn the_expert_wins_at_least_95_and_ten_with_an_s() {
    let runs = runs("expert");
    assert!(count(&runs, "won", true) >= 95 && count(&runs, "rank", "S") >= 10);
}

#[test]
fn the_average_bot_wins_50_to_95_typically_in_60_to_150_seconds() {
    let runs = runs("average");
    let wins: Vec<_> = runs.iter().filter(|run| run["won"] == true).collect();
    assert!((50..=95).contains(&wins.len()), "{}", wins.len());
    let is_typical = |run: &&&Value| (60 * 60..=150 * 60).contains(&run["ticks"].as_u64().unwrap());
    assert!(wins.iter().filter(is_typical).count() * 10 >= wins.len() * 9);
}

#[test]
fn no_single_trick_earns_a_good_rank() {
    for (bot, barred) in [("masher", "SAB"), ("turtle", "SA"), ("spammer", "SA"), ("pogo", "SA")] {
        let runs = runs(bot);
        assert!(barred.chars().all(|rank| count(&runs, "rank", rank.to_string()) == 0), "{bot}");
        // A bot that is broken would pass too, so it must be seen to fight.
        assert!(runs.iter().all(|run| run["tiers"]["normal"].as_u64() > Some(20)), "{bot}");
    }
}

#[test]
fn the_idle_bot_is_always_killed() {
    assert!(
        runs("idle").iter().all(|run| run["won"] == false && run["ticks"].as_u64() < Some(36_000))
    );
}
