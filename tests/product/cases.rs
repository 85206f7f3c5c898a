//! Content that a release got wrong. Each case takes the place of the boss in that release's starter mod.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::{Run, project, run_in};

const BOSS: &str = "assets/bosses/golem.ron";

struct Mod(TempDir);

impl Mod {
    fn starter() -> Self {
        let (released, folder) = (
            project().join("tests/fixtures/released/dcd8f34/mods/starter"),
            Self(TempDir::new().unwrap()),
        );
        for path in [BOSS, "assets/art/golem.svg", "assets/puppets/golem.ron"] {
            folder.write(path, &fs::read_to_string(released.join(path)).unwrap());
        }
        folder
    }

    fn case(name: &str) -> Self {
        let (folder, case) =
            (Self::starter(), project().join(format!("tests/fixtures/cases/{name}.ron")));
        folder.write(BOSS, &fs::read_to_string(case).unwrap());
        folder
    }

    fn write(&self, path: &str, text: &str) {
        let file = self.0.path().join("mod").join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    fn edit(&self, path: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.0.path().join("mod").join(path)).unwrap();
        assert!(text.contains(from), "{path} has no `{from}`");
        self.write(path, &text.replacen(from, to, 1));
    }

    fn run(&self, call: &str) -> Run {
        run_in(self.0.path(), &format!("{call} --data mod"))
    }

    fn against_idle(&self) -> Value {
        self.run("sim golem --bot idle --json").json()["runs"][0].take()
    }
}

#[test]
fn the_starter_boss_kills_an_idle_hero_within_two_minutes() {
    let starter = Mod::starter();
    assert_eq!(starter.run("check --json").json(), json!({ "problems": [], "warnings": [] }));
    let outcome = starter.against_idle();
    assert!(outcome["won"] == false && outcome["ticks"].as_u64() < Some(7_200), "{outcome}");
}

#[test]
fn a_tie_is_a_win_and_its_replay_verifies() {
    let tie = Mod::case("both-fall");
    let outcome =
        tie.run("sim golem --bot idle --record tie.replay --json").json()["runs"][0].take();
    assert_eq!((&outcome["won"], &outcome["enemy_ep"]), (&json!(true), &json!(600)));
    assert_eq!(tie.run("replay verify tie.replay --json").json(), outcome);
}

#[test]
fn a_boss_with_no_hp_to_speak_of_gets_a_verdict_and_below_1_a_warning() {
    let frail = Mod::case("one-hp");
    assert_eq!(frail.run("check --json").json()["warnings"], json!([]));
    assert_eq!(frail.run("prove golem --sample 23 --json").json()["fair"], true);

    frail.edit(BOSS, r#""hp": 1,"#, r#""hp": 0,"#);
    let checked = frail.run("check --json");
    let warning = json!({
        "file": BOSS, "line": 12, "column": 13, "field": "units[0].attributes.hp", "text": r#""hp": 0"#,
        "message": "0 is below 1, and `hp` is held to that", "suggestion": "write 1 or more",
    });
    assert_eq!(
        (checked.code, checked.json()),
        (0, json!({ "problems": [], "warnings": [warning] }))
    );
    let told = frail.run("check").out;
    assert!(
        told.starts_with("warning: assets/bosses/golem.ron:12:13: ")
            && told.contains("and 1 warning."),
        "{told}"
    );
    assert_eq!(frail.run("sim golem --json").json()["runs"][0]["won"], true);
    assert_eq!(frail.run("prove golem --sample 23 --json").json()["fair"], true);
}

#[test]
fn a_thousands_comma_is_pointed_at() {
    let report = Mod::case("thousands-comma").run("check --json").json();
    let problem = json!({
        "file": BOSS, "line": 12, "column": 21, "field": "units[0].attributes", "text": ",",
        "message": "a comma ends a number", "suggestion": "write 24000",
    });
    assert_eq!(report, json!({ "problems": [problem], "warnings": [] }));
}

#[test]
fn a_hexadecimal_attribute_and_none_for_a_title_are_read() {
    assert_eq!(Mod::case("hex-and-none").against_idle(), Mod::starter().against_idle());
}

#[test]
fn a_picture_may_have_as_many_nodes_as_the_manual_says() {
    let manual = fs::read_to_string(project().join("docs/modding-reference.md")).unwrap();
    assert!(manual.contains("| an SVG file | 200,000 nodes"));
    let starter = Mod::starter();
    for (elements, code) in [(199_000, 0), (200_000, 1)] {
        let groups = "<g/>".repeat(elements);
        starter.write(
            "assets/art/big.svg",
            &format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{groups}</svg>"#),
        );
        assert_eq!(starter.run("check").code, code, "{elements}");
    }
}

#[test]
fn a_mod_of_several_megabytes_records_a_replay_that_verifies() {
    let (big, name) = (Mod::starter(), "n".repeat(3_900));
    let mut abilities = Vec::new();
    for file in 0..4 {
        let ids = Vec::from_iter((0..200).map(|number| format!("lore-{file}-{number}")));
        let passives =
            String::from_iter(ids.iter().map(|id| format!(r#"(id: "{id}", name: "{name}"),"#)));
        big.write(
            &format!("assets/lore-{file}.ron"),
            &format!("(version: 1, passives: [{passives}])"),
        );
        abilities.extend(ids.iter().map(|id| format!(r#"Passive("{id}")"#)));
    }
    let tome = format!(
        r#"(version: 1, gear: [(id: "tome", name: "Tome", abilities: [{}])])"#,
        abilities.join(",")
    );
    big.write("assets/tome.ron", &tome);
    big.edit(BOSS, "loadout: (level: 12),", r#"loadout: (level: 12, gear: ["tome"]),"#);
    assert_eq!(big.run("check --json").json(), json!({ "problems": [], "warnings": [] }));
    let outcome = big.run("sim golem --record big.replay --json").json()["runs"][0].take();
    assert_eq!(big.run("replay verify big.replay --json").json(), outcome);
}

/// The kinds of failure in a case's whole proof.
fn failures_of(case: &str) -> Vec<String> {
    let proof = Mod::case(case).run("prove golem --json").json();
    let failures = proof["failures"].as_array().unwrap().iter();
    let kinds = failures.map(|failure| failure["kind"].as_str().unwrap().to_owned());
    Vec::from_iter(std::collections::BTreeSet::from_iter(kinds))
}

#[test]
fn an_opening_that_is_unfair_only_as_a_whole_fails() {
    assert_eq!(failures_of("long-opening"), ["opening"]);
}

#[test]
fn a_ledge_that_the_boss_cannot_threaten_fails_and_its_replay_shows_why() {
    let ledge = Mod::case("safe-ledge");
    let failure = ledge.run("prove golem --record spot.replay --json").json()["failures"][0].take();
    assert_eq!((&failure["kind"], &failure["place"][1]), (&json!("safe_spot"), &json!(76)));
    let outcome = ledge.run("replay verify spot.replay --json").json();
    assert!(outcome["damage_taken"] == 0 && outcome["best_combo"].as_u64() > Some(5), "{outcome}");
}

#[test]
fn an_attack_whose_shots_start_beyond_the_walls_fails_as_harmless() {
    assert!(failures_of("harmless-pincer").contains(&"harmless_attack".to_owned()));
}

#[test]
fn a_proof_that_keeps_failing_stops_early_with_the_same_verdict_on_any_number_of_threads() {
    let opening = Mod::case("long-opening");
    let [one, three] = [1, 3]
        .map(|threads| opening.run(&format!("prove golem --threads {threads} --json")).json());
    assert!(one == three && one["whole"] == false);
}
