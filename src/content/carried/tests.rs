//! Released replays play as they did, and whatever loads can be carried.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::*;
use crate::action::Setup;
use crate::content::{builtin_files, limits};
use crate::replay::Replay;
use crate::tactics::Deployment;

fn released() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released/dcd8f34")
}

/// Each released replay, with the name of its file.
fn released_replays() -> Vec<(String, Replay)> {
    let folders =
        ["replays", "home/replays"].map(|folder| released().join(folder).read_dir().unwrap());
    let files = folders.into_iter().flatten().map(Result::unwrap);
    let read = |file: std::fs::DirEntry| {
        let replay = Replay::from_bytes(&std::fs::read(file.path()).unwrap()).unwrap();
        (file.file_name().into_string().unwrap(), replay)
    };
    files.map(read).collect()
}

#[test]
fn every_released_replay_verifies_as_it_was_recorded() {
    let outcomes = std::fs::read(released().join("outcomes.json")).unwrap();
    let outcomes: serde_json::Map<_, _> = serde_json::from_slice(&outcomes).unwrap();
    let verified = BTreeMap::from_iter(released_replays().into_iter().map(|(name, replay)| {
        let outcome = replay.verify().unwrap_or_else(|error| panic!("{name}: {error}"));
        (name, serde_json::to_value(outcome).unwrap())
    }));
    assert_eq!((outcomes.len(), verified.len()), (27, 30));
    outcomes.iter().for_each(|(name, outcome)| assert_eq!(&verified[name], outcome, "{name}"));
}

#[test]
fn a_released_run_has_the_digest_that_its_fight_has_today_on_the_flat_arena_unless_it_was_retuned()
{
    let replays = released_replays().into_iter().filter(|(name, _)| !name.starts_with("mod-"));
    for (name, replay) in replays {
        let json = serde_json::to_value(replay).unwrap();
        let digest = |content: &Content| match json.get("log") {
            Some(log) => {
                let Deployment { battle, party, .. } =
                    serde_json::from_value(log["deployment"].clone()).unwrap();
                content.reached_in_battle(&content.battles[&battle], &party).rules_digest()
            }
            None => {
                let Setup { fight, party, mercenary, .. } =
                    serde_json::from_value(json["setup"].clone()).unwrap();
                content.reached(&content.fights[&fight], &party, mercenary.as_ref()).rules_digest()
            }
        };
        let carried = Content::carried(json["content"].as_str().unwrap(), 1).unwrap();
        let is_retuned = json.get("log").is_some()
            && !["quay-watch.replay", "last-shadow.replay"].contains(&name.as_str());
        assert_eq!(digest(&carried) != digest(&Content::flat()), is_retuned, "{name}");
    }
}

#[test]
fn the_first_rules_keep_their_defaults_when_they_are_recorded_again() {
    let lists = r#"units: [(id: "plain", name: "", attributes: {"hp": 1}),
        (id: "growing", name: "", attributes: {"hp": 1}, growth: {"critical_damage": (150, 300)})]"#;
    let text = Content::shipped_with(lists).unwrap().all_rules().to_ron();
    let played_with = |content: Content| {
        let (content, loadout) = (Arc::new(content), crate::content::written("(level: 1)"));
        let critical_damage = |id: &str| {
            crate::combat::Combatant::alone(&content, &content.units[&id.into()], &loadout, false)
                .get(Stat::CriticalDamage)
        };
        (critical_damage("plain"), critical_damage("growing"), content.tuning().some_ties_lose)
    };
    let first = Content::carried(&text, 1).unwrap();
    let again = Content::carried(&first.all_rules().to_ron(), RULES_VERSION).unwrap();
    assert_eq!([first, again].map(played_with), [(0, 150, true); 2]);
    assert_eq!(played_with(Content::carried(&text, RULES_VERSION).unwrap()), (200, 150, false));
}

#[test]
fn rules_from_before_a_status_existed_open_with_todays_digest() {
    let (today, mut earlier) = (Content::shipped().all_rules(), Content::shipped().all_rules());
    earlier.statuses.remove(3);
    assert_ne!(earlier.rules_digest(), today.rules_digest());
    let carried = Content::carried(&earlier.to_ron(), RULES_VERSION).unwrap();
    assert_eq!(carried.all_rules().rules_digest(), today.rules_digest());
}

#[test]
fn rules_from_many_full_files_can_be_carried() {
    // Together they pass the bytes and the entries of one file. The text is as long as one may be,
    // and each of its characters is written back as an escape.
    let text = "\u{10ffff}".repeat(limits::TEXT_LENGTH);
    let file = |first: usize| {
        let skill = |number| format!(r#"(id: "s{number}", name: "{}"),"#, "n".repeat(900));
        let skills = String::from_iter((first..first + 800).map(skill));
        let text =
            format!(r#"(version: 1, skills: [{skills} (id: "long{first}", name: "{text}")])"#);
        SourceFile::new(&format!("{first}.ron"), &text)
    };
    let content = Content::load(vec![builtin_files(), vec![file(0), file(800)]]).unwrap();
    let written = content.all_rules().to_ron();
    assert!(written.len() > limits::DOCUMENT_BYTES);
    assert!(Content::carried(&written, RULES_VERSION).unwrap().all_rules().to_ron() == written);
}

#[test]
fn rules_that_would_take_too_much_memory_are_refused() {
    let refusal =
        |text: &str| Content::carried(text, RULES_VERSION).unwrap_err().list()[0].message.clone();
    assert_eq!(refusal(&" ".repeat(limits::CARRIED_BYTES + 1)), "the file is larger than 16 MB");
    let lists = format!("[{}],", "0,".repeat(1_500)).repeat(1_500);
    assert_eq!(refusal(&format!("(skills: [{lists}])")), "the file has more than 2000000 values");
}
