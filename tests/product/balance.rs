//! The targets that every boss is tuned to, over seeds 1 to 100.
//!
//! Unless `FLASHGUARD_FULL` is set, each bot plays only the first few, which shows a boss that is
//! broken but not one that is a little off.

use serde_json::Value;

use crate::program::{ids, is_full, project, run, run_in, sweep_in};

/// One bot's report on one boss.
struct Sweep {
    boss: String,
    runs: Vec<Value>,
    movement: Value,
}

impl Sweep {
    fn of(boss: &str, bot: &str, count: usize) -> Self {
        let mut report =
            sweep_in(&project(), &format!("sim {boss} --bot {bot} --runs {count} --json")).json();
        let runs = serde_json::from_value(report["runs"].take()).unwrap();
        Self { boss: boss.to_owned(), runs, movement: report["movement"].take() }
    }

    fn wins(&self) -> usize {
        count(&self.runs, "won", true)
    }

    /// From S to D.
    fn ranks(&self) -> [usize; 5] {
        ["S", "A", "B", "C", "D"].map(|rank| count(&self.runs, "rank", rank))
    }

    fn share(&self, field: &str) -> f64 {
        self.movement[field].as_f64().unwrap()
    }

    fn has_a_timeout(&self) -> bool {
        self.runs.iter().any(|run| run["ticks"].as_u64() >= Some(36_000))
    }
}

/// Each boss in campaign order, over 100 seeds or else a `sample` of them.
fn sweeps(bot: &str, sample: usize) -> Vec<Sweep> {
    let count = if is_full() { 100 } else { sample };
    ids("bosses").iter().map(|boss| Sweep::of(boss, bot, count)).collect()
}

fn count(runs: &[Value], field: &str, value: impl Into<Value>) -> usize {
    let value = value.into();
    runs.iter().filter(|run| run[field] == value).count()
}

#[test]
fn the_expert_wins_95_in_100_with_steady_ranks_and_spends_the_fights_on_the_move() {
    let all = sweeps("expert", 6);
    for sweep in &all {
        let (boss, wins, ranks) = (&sweep.boss, sweep.wins(), sweep.ranks());
        assert!(sweep.runs.len() - wins <= if is_full() { 5 } else { 1 }, "{boss}: {ranks:?}");
        // Six fights can be a few points off the mean of a hundred.
        let close = sweep.share("close") - if is_full() { 0.0 } else { 3.0 };
        assert!(close <= if boss == "barq" { 65.0 } else { 45.0 }, "{boss}: {close}");
        assert!(ranks[0] + ranks[1] > 0, "{boss}: {ranks:?}");
        if is_full() {
            let usual = (0..ranks.len()).max_by_key(|&place| ranks[place]).unwrap();
            let near: usize =
                ranks[usual.saturating_sub(1)..ranks.len().min(usual + 2)].iter().sum();
            assert!(ranks[0] >= 10 && near * 10 >= wins * 9, "{boss}: {ranks:?}");
        }
    }
    assert!(all.iter().filter(|sweep| sweep.share("raised") >= 15.0).count() >= 3);
}

#[test]
fn the_average_bot_wins_40_to_95_and_less_often_as_the_campaign_goes_on() {
    let all = sweeps("average", 4);
    let wins = Vec::from_iter(all.iter().map(Sweep::wins));
    if !is_full() {
        return assert!((10..24).contains(&wins.iter().sum::<usize>()), "{wins:?}");
    }
    assert!(
        wins.iter().all(|wins| (40..=95).contains(wins)) && wins.is_sorted_by(|a, b| a > b),
        "{wins:?}"
    );
    let is_typical = |run: &&Value| {
        run["won"] == true && (60 * 60..=150 * 60).contains(&run["ticks"].as_u64().unwrap())
    };
    assert!(all[0].runs.iter().filter(is_typical).count() * 10 >= wins[0] * 9);
}

#[test]
fn the_novice_beats_the_first_boss_on_easy_seven_times_in_ten() {
    let sweep = Sweep::of("tannur", "novice --difficulty easy", if is_full() { 100 } else { 4 });
    assert!(sweep.wins() * 10 >= sweep.runs.len() * 7);
}

#[test]
fn the_statue_loses_to_blows_and_never_passes_rank_c_against_the_first_boss() {
    for (index, sweep) in sweeps("statue", 2).iter().enumerate() {
        let (boss, percent) = (&sweep.boss, if index == 0 { 50 } else { 10 });
        assert!(
            sweep.wins() * 100 <= sweep.runs.len() * percent && !sweep.has_a_timeout(),
            "{boss}"
        );
        assert!(index > 0 || sweep.ranks()[..3] == [0; 3]);
        // A bot that is broken would lose too, so it must be seen to fight.
        assert!(sweep.runs.iter().any(|run| run["flash_guards"].as_u64() > Some(3)), "{boss}");
    }
}

/// The fights are tuned for a party. With half damage, it is as if there were two of her.
#[test]
fn every_hero_beats_every_boss_alone() {
    let trials: &[_] = if is_full() { &[(50, 10, 9), (100, 100, 70)] } else { &[(50, 1, 1)] };
    for (boss, hero) in
        ids("bosses").iter().flat_map(|boss| ["nadira", "idris", "sumbul"].map(|hero| (boss, hero)))
    {
        for &(damage, runs, wins) in trials {
            let bot = format!("expert --party {hero} --damage-taken {damage}");
            assert!(Sweep::of(boss, &bot, runs).wins() >= wins, "{bot} on {boss}");
        }
    }
}

#[test]
fn no_single_trick_earns_a_good_rank() {
    for (bot, barred) in [("masher", 3), ("turtle", 2), ("spammer", 2), ("pogo", 2)] {
        for Sweep { boss, runs, .. } in sweeps(bot, 5) {
            let good = ["S", "A", "B"][..barred].iter().map(|&rank| count(&runs, "rank", rank));
            assert_eq!(good.sum::<usize>(), 0, "{bot} on {boss}");
            // A bot that is broken would pass too, so it must be seen to fight.
            let fights = |run: &Value| run["tiers"]["normal"].as_u64() > Some(20);
            assert!(runs.iter().any(fights), "{bot} on {boss}");
        }
    }
}

#[test]
fn the_idle_bot_is_always_killed() {
    for sweep in sweeps("idle", 5) {
        assert!(sweep.wins() == 0 && !sweep.has_a_timeout(), "{}", sweep.boss);
    }
}

#[test]
fn with_assists_the_novice_beats_every_boss_though_it_is_still_hurt() {
    for Sweep { boss, runs, .. } in sweeps("novice --wider-flash-guard 10 --damage-taken 25", 2) {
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
    let proof = run("prove --sample 193 --json").json();
    assert_eq!((&proof["fair"], &proof["failures"]), (&true.into(), &Value::Array(Vec::new())));
    assert!(
        proof["bosses"].as_array().unwrap().iter().all(|boss| boss["cases"].as_u64() > Some(100)),
        "{proof}"
    );
}

#[test]
fn a_rank_s_replay_of_every_boss_verifies() {
    let folder = tempfile::TempDir::new().unwrap();
    for boss in ids("bosses") {
        let call = |seed| format!("sim {boss} --seed {seed} --record s.replay --json");
        let mut runs =
            (1..=30).map(|seed| sweep_in(folder.path(), &call(seed)).json()["runs"][0].take());
        let best = runs.find(|run| run["rank"] == "S").unwrap_or_else(|| panic!("{boss}"));
        assert_eq!(run_in(folder.path(), "replay verify s.replay --json").json(), best);
    }
}

#[test]
fn sim_says_and_plots_where_the_hero_spent_a_fight() {
    let folder = tempfile::TempDir::new().unwrap();
    let (call, file) = ("sim anqa --plot where.svg --json", folder.path().join("where.svg"));
    let expert = run_in(folder.path(), call).json()["movement"].take();
    let idle = run("sim tannur --bot idle --json").json()["movement"].take();
    assert!(
        expert["airborne"].as_f64() > Some(20.0)
            && idle["raised"].as_f64() < expert["raised"].as_f64()
    );
    assert_eq!(run("sim yard-drill --json").json().get("movement"), None);

    assert!(std::fs::read_to_string(&file).unwrap().matches("<circle").count() > 50);
    assert_eq!(run_in(folder.path(), call).code, 0);
    std::fs::write(&file, "<svg/>").unwrap();
    assert_eq!(run_in(folder.path(), call).code, 1);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "<svg/>");
}

#[test]
fn a_plot_has_a_panel_for_each_arena_that_was_reached() {
    let folder = tempfile::TempDir::new().unwrap();
    let panels = ["expert", "idle"].map(|bot| {
        let call = format!("sim kusuf --bot {bot} --plot where.svg");
        assert_eq!(run_in(folder.path(), &call).code, 0);
        let plot = std::fs::read_to_string(folder.path().join("where.svg")).unwrap();
        plot.matches("<svg y=").count()
    });
    assert_eq!(panels, [3, 1]);
}
