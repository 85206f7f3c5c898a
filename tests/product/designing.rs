//! `sim` and `prove`, as a designer uses them.

use serde_json::Value;

use crate::program::{edited, run, run_in};

#[test]
fn the_number_of_threads_changes_no_result() {
    for call in [
        "sim barq --bot average --runs 9",
        "sim yard-drill --runs 5",
        "prove barq --attack barq-bolts --sample 9",
    ] {
        let [one, three] = [1, 3].map(|threads| run(&format!("{call} --threads {threads} --json")));
        assert_eq!((one.code, one.err.as_str(), one.out), (0, "", three.out));
    }
}

#[test]
fn sim_sums_up_wins_times_ranks_and_what_hurt() {
    let sim = run("sim tannur --bot average --runs 8 --json").json();
    let list = |name: &str| sim[name].as_array().unwrap().iter();
    let sum =
        |name, field: &str| list(name).map(|entry| entry[field].as_u64().unwrap()).sum::<u64>();
    let wins: Vec<_> =
        list("runs").filter(|run| run["won"] == true).map(|run| run["ticks"].as_u64()).collect();
    assert_eq!(
        (sim["wins"].as_u64(), sim["ticks"]["most"].as_u64()),
        (Some(wins.len() as u64), *wins.iter().max().unwrap())
    );
    assert_eq!(
        sim["ranks"].as_object().unwrap().values().filter_map(Value::as_u64).sum::<u64>(),
        wins.len() as u64
    );
    assert_eq!(sum("attacks", "damage"), sum("runs", "damage_taken"));
    assert!(list("attacks").is_sorted_by_key(|attack| -attack["damage"].as_i64().unwrap()));
}

#[test]
fn each_option_of_the_party_changes_the_fight_and_a_wrong_one_is_named() {
    let options = [
        "",
        "--party sumbul,idris",
        "--level 30",
        "--gear none",
        "--talismans glass-fang",
        "--bond habiba:2",
        "--job wind-dancer:1",
        "--difficulty hard",
    ];
    let sums = options.map(|option| {
        run(&format!("sim tannur {option} --json")).json()["runs"][0]["checksum"].to_string()
    });
    assert_eq!(std::collections::BTreeSet::from_iter(sums).len(), options.len());
    for (options, cause) in [
        ("--party nadria", "did you mean `nadira`?"),
        ("--level 400", "400 is out of range"),
        ("--gear idris-anchor-spear", "is for nobody in the party"),
        ("--bond habiba:x", "not a whole number"),
    ] {
        let refused = run(&format!("sim tannur {options}"));
        assert!(refused.code == 2 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn prove_names_a_planted_unavoidable_attack_and_writes_its_replay() {
    let folder = edited(
        "assets/bosses/tannur.ron",
        &[("area: (x: (30, 135), y: (0, 120))", "area: (x: (-900, 900), y: (0, 900))")],
    );
    let proof = run_in(
        folder.path(),
        "prove tannur --data . --attack anvil-fist --sample 99 --record trap.replay --json",
    );
    let failure = proof.json()["failures"][0].take();
    assert_eq!(
        (proof.code, &proof.json()["fair"], &failure["attack"]),
        (1, &false.into(), &"anvil-fist".into())
    );
    assert!(failure["place"][0].is_i64(), "{failure}");
    assert!(
        run_in(folder.path(), "replay verify trap.replay --json").json()["damage_taken"].as_u64()
            > Some(0)
    );
}

#[test]
fn with_damage_off_nothing_hurts_in_either_mode_and_the_run_is_marked() {
    for fight in ["tannur --bot masher", "yard-drill"] {
        let run = run(&format!("sim {fight} --damage-taken 0 --json")).json()["runs"][0].take();
        assert_eq!(
            (&run["damage_taken"], &run["assisted"], &run["won"]),
            (&0.into(), &true.into(), &true.into())
        );
    }
}
