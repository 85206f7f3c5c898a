//! What was stored in each version of each format must keep opening. Never edit a released fixture.

use crate::program::{edited, project, run, run_in};

#[test]
fn a_version_1_replay_verifies() {
    let bytes = std::fs::read(project().join("tests/fixtures/replay-v1.replay")).unwrap();
    assert_eq!(flashguard::verify_replay(&bytes).unwrap().rank, Some(flashguard::Rank::S));
}

#[test]
fn a_version_1_replay_of_a_battle_verifies() {
    let bytes = std::fs::read(project().join("tests/fixtures/battle-v1.replay")).unwrap();
    assert!(flashguard::verify_replay(&bytes).unwrap().won);
}

#[test]
fn a_version_1_content_folder_adds_its_boss() {
    let data = "--data tests/fixtures/content-v1 --json";
    let bosses = run(&format!("list {data}")).json()["bosses"].take();
    assert_eq!(bosses.as_array().unwrap().last().unwrap(), "apprentice");
    assert_eq!(run(&format!("sim apprentice {data}")).json()["runs"][0]["won"], true);
}

#[test]
fn content_from_a_later_release_is_refused_as_such() {
    let folder = edited("levels/terrace.ron", &[("version: 1,", "version: 2, moons: 3,")]);
    assert!(
        run_in(folder.path(), "check --data .").out.contains("the content format is version 2")
    );
}
