//! What each edit does to the text.

use super::super::splice::{inserted, removed, swapped};
use super::*;

#[test]
fn an_entry_is_added_in_the_manner_of_its_neighbours() {
    let cases = [
        ("(a: [])", 0, "(a: [9])"),
        ("(a: [1, 2])", 1, "(a: [1, 9, 2])"),
        ("(a: [1, 2,])", 2, "(a: [1, 2, 9,])"),
        ("(a: [\n\t// One.\n\t1,\n])", 0, "(a: [\n\t9,\n\t// One.\n\t1,\n])"),
        ("(a: [\n  1 // One, or so.\n])", 1, "(a: [\n  1, // One, or so.\n  9,\n])"),
        ("(a: [\n  1, 2,\n])", 0, "(a: [\n  9, 1, 2,\n])"),
        ("(a: [ // None yet.\n])", 0, "(a: [ // None yet.\n    9,\n])"),
    ];
    for (before, index, after) in cases {
        assert_eq!(
            inserted(before, Value::parse(before).unwrap().index(0).unwrap(), index, "9"),
            after
        );
    }
}

#[test]
fn an_entry_is_removed_with_its_comma_and_its_line_but_never_a_comment() {
    let cases = [
        ("(1)", 0, "()"),
        ("(a: 1, b: 2)", 0, "(b: 2)"),
        ("(a: 1, b: 2)", 1, "(a: 1)"),
        ("(\n  1,\n  2,\n)", 0, "(\n  2,\n)"),
        ("(\n  1, 2,\n)", 1, "(\n  1,\n)"),
        ("(\n  1, // One.\n  2,\n)", 0, "(\n  // One.\n  2,\n)"),
        ("(1 /* , /* , */ */, 2)", 0, "( /* , /* , */ */ 2)"),
        ("(1, // So,\n  2)", 1, "(1, // So,\n  )"),
    ];
    for (before, index, after) in cases {
        assert_eq!(removed(before, &Value::parse(before).unwrap(), index), after);
    }
    let two = "(\n  // One.\n  1,\n  2,\n)";
    assert_eq!(swapped(two, &Value::parse(two).unwrap(), 0), "(\n  2,\n  // One.\n  1,\n)");
}

#[test]
fn a_value_is_set_through_some_and_none_and_what_is_not_one_value_is_refused() {
    let (_folder, mut project) = starter();
    let pick = boss().place().field("phases").index(0).field("picks").index(0);
    edit(&mut project, |documents| {
        documents.set(&pick, r#"(skill: "a", weight: 1_0, range: Some((1, 2)), when: None)"#);
        documents.set(&pick.field("weight"), "10");
        documents.set(&pick.field("range").index(1), "5");
        documents.push(&pick.field("when"), "On(\"b\")");
    });
    let after = r#"(skill: "a", weight: 1_0, range: Some((1, 5)), when: [On("b")])"#;
    assert!(text(&project, BOSS_FILE).contains(after));
    let answer = Place::item("skills", "starter-hammer").field("action").field("answer");
    edit(&mut project, |documents| documents.set(&answer, "Dash"));
    assert!(text(&project, BOSS_FILE).contains("clip: \"hammer\", answer: Dash, cues: [\n"));
    for typed in ["1, 2", "(", "1) , (2", "a: 1", "", "1 // one"] {
        assert!(
            project.draft.edit(None, |documents| documents.set_typed(&pick, typed)).is_err(),
            "{typed}"
        );
    }
    assert!(text(&project, BOSS_FILE).contains(after));
}

#[test]
fn cues_keep_their_order_and_their_phases_hold_them() {
    let (_folder, mut project) = starter();
    let (skill, timing) = ("starter-hammer", |documents: &mut Documents| {
        let cues = documents
            .cues_of("starter-hammer")
            .into_iter()
            .map(|(tick, verb)| format!("{tick} {}", verb.word));
        (documents.phases_of("starter-hammer"), Vec::from_iter(cues).join(", "))
    });
    edit(&mut project, |documents| {
        assert_eq!(documents.add_cue(skill, 10, "Drive(speed: 9, ticks: 20)"), 0);
        documents.set_phase(skill, MovePhase::Windup, 30);
        assert_eq!(timing(documents), ([30, 6, 44], "10 Drive, 30 Strike".into()));
        assert_eq!(documents.move_cue(skill, 0, 70), 1);
        assert_eq!(timing(documents), ([30, 6, 54], "30 Strike, 70 Drive".into()));
        documents.move_cue(skill, 0, 40);
        documents.set_phase(skill, MovePhase::Active, 1);
        assert_eq!(documents.phases_of(skill)[1], 7);
    });
    assert_eq!(problems(&mut project), [""; 0]);
}

#[test]
fn an_attack_that_is_added_plays_and_one_that_is_removed_leaves_no_trace() {
    let (_folder, mut project) = starter();
    let before = [BOSS_FILE, PUPPET_FILE].map(|path| text(&project, path));
    let ids = [None, Some("starter-stomp")].map(|like| {
        edit(&mut project, |documents| boss().add_attack("Kiln \"Slam\"", like, documents))
    });
    assert_eq!(ids, ["starter-kiln-slam", "starter-kiln-slam-2"]);
    assert_eq!(problems(&mut project), [""; 0]);
    assert_eq!(project.checked.content.skills.get(&ids[1]).unwrap().name, "Kiln \"Slam\"");
    ids.iter().for_each(|id| edit(&mut project, |documents| boss().remove_attack(id, documents)));
    assert_eq!([BOSS_FILE, PUPPET_FILE].map(|path| text(&project, path)), before);

    // It is the opening, a pick and the fallback.
    ["starter-hammer", "starter-stomp"]
        .iter()
        .for_each(|id| edit(&mut project, |documents| boss().remove_attack(id, documents)));
    assert_eq!(problems(&mut project), [""; 0]);
    assert!(
        project
            .draft
            .edit(None, |documents| boss().remove_attack("starter-spark", documents))
            .is_err()
    );
}

#[test]
fn posing_a_key_changes_the_keys_that_hold_it_and_no_other() {
    let (_folder, mut project) = starter();
    edit(&mut project, |documents| {
        let clip = boss().clip_of("starter-hammer", documents);
        assert_eq!(clip.claim_pose(1, documents), clip.pose("hammer-up"));
        assert_eq!(clip.claim_pose(5, documents), clip.pose("hammer-94"));
        assert_eq!(
            [0, 5].map(|key| clip.poses(key, documents).join(" ")),
            ["stand", "stand hammer-94"]
        );
        let copy = clip.put_key(80, "Out", &clip.poses(1, documents), documents);
        assert_eq!(clip.claim_pose(2, documents), clip.pose("hammer-39"));
        assert_eq!([1, 2, copy].map(|key| clip.poses(key, documents).len()), [2, 2, 1]);
        clip.move_key(1, 500, documents);
        assert_eq!(clip.ticks(documents), [0, 38, 39, 44, 70, 80, 94]);
    });
    assert_eq!(problems(&mut project), [""; 0]);
}

#[test]
fn a_drag_is_one_step_of_undo() {
    let (_folder, mut project) = starter();
    let (before, turn) = (text(&project, BOSS_FILE), boss().place().field("turn"));
    for ticks in ["17", "18", "19"] {
        project.draft.edit(Some(7), |documents| documents.set(&turn, ticks)).unwrap();
        project.draft.amend(|documents| documents.set(&boss().place().field("recoil"), ticks));
    }
    project.draft.restart_gesture(8);
    assert_ne!(text(&project, BOSS_FILE), before, "another gesture takes nothing back");
    project.draft.undo();
    assert!(text(&project, BOSS_FILE) == before && !project.draft.can_undo());
}

#[test]
fn a_clip_that_is_keyed_afresh_keeps_its_keys_apart_and_its_sounds_with_them() {
    let (_folder, mut project) = starter();
    edit(&mut project, |documents| {
        boss().clip_of("starter-hammer", documents).retime([4, 1, 4], |tick| tick / 10, documents);
    });
    let text = text(&project, PUPPET_FILE);
    assert!(text.contains(
        r#"(phases: (4, 1, 4), tells: ["fist"], cues: [(3, Sound("whoosh")), (4, Sound("clank"))]"#
    ));
    let clip = boss().clip_of("starter-hammer", project.draft.documents());
    assert_eq!(clip.ticks(project.draft.documents()), [0, 2, 3, 4, 7, 9]);
}
