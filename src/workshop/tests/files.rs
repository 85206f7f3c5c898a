//! The files stay the designer's: their bytes, and what another editor writes meanwhile.

use std::fs;

use super::super::forms::VERBS;
use super::super::stored::Stored;
use super::*;
use crate::base::{Dice, DiceStream, seeds};
use crate::content::builtin_files;

fn exported() -> TempDir {
    let (folder, files) = (TempDir::new().unwrap(), builtin_files().into_iter());
    create_all(
        folder.path(),
        &Vec::from_iter(files.map(|file| (file.path, file.text.into_owned()))),
    )
    .unwrap();
    folder
}

/// As Notepad saves it, with each of its encodings.
fn as_notepad_would(text: &str) -> [Vec<u8>; 2] {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()]
}

#[test]
fn opening_and_saving_every_shipped_file_changes_no_byte() {
    let folder = exported();
    let before = contents(folder.path());
    let mut project = Project::open(folder.path(), "kusuf").unwrap();
    project.save().unwrap();
    assert!(contents(folder.path()) == before && project.draft.documents().own.len() > 100);
    // A save passes over a file that is unchanged, so here each is made to be written.
    for (path, file) in &project.draft.documents().own {
        assert!(file.root.is_some(), "{path}");
        for bytes in as_notepad_would(&file.text).into_iter().chain([before[path].clone()]) {
            assert!(
                Stored::new(path.into(), &bytes).unwrap().encode(&file.text) == bytes,
                "{path}"
            );
        }
    }
}

fn random_edit(boss: &Boss, dice: &mut Dice, documents: &mut Documents) {
    let mut one_of = |count: usize| dice.below(count.max(1) as u32) as usize;
    let attacks = boss.attacks(documents);
    let skill = &attacks[one_of(attacks.len())];
    let (clip, tick) = (boss.clip_of(skill, documents), one_of(120) as u32);
    let (key, cue) = (one_of(clip.ticks(documents).len()), one_of(documents.cues_of(skill).len()));
    let phase = boss.place().field("phases").index(0);
    match one_of(11) {
        0 => _ = boss.add_attack("New", (tick < 60).then_some(skill), documents),
        1 => boss.remove_attack(skill, documents),
        2 => _ = documents.add_cue(skill, tick, VERBS[one_of(VERBS.len())].0),
        3 => _ = documents.move_cue(skill, cue, tick),
        4 => documents.set_phase(skill, MovePhase::ALL[one_of(3)], tick),
        5 => _ = clip.add_key(tick, documents),
        6 => clip.move_key(key, tick, documents),
        7 => clip.remove_key(key, documents),
        8 => documents.remove(&phase.field("picks").index(cue)),
        9 => documents.set(&phase.field("hovers"), &tick.to_string()),
        _ => {
            let pose = clip.claim_pose(key, documents);
            documents.set(&pose.field("turn").key("root"), &tick.to_string());
        }
    }
}

#[test]
fn any_run_of_edits_keeps_every_comment_and_once_undone_gives_the_same_bytes() {
    let (folder, content) = (exported(), crate::content::Content::shipped());
    let file = folder.path().join("assets/bosses/barq.ron");
    fs::write(&file, &as_notepad_would(&fs::read_to_string(&file).unwrap())[0]).unwrap();
    let before = contents(folder.path());
    let mut project = Project::open(folder.path(), "barq").unwrap();
    let comments = |project: &Project| {
        let lines = project.draft.documents().own.values().flat_map(|file| file.text.lines());
        std::collections::BTreeSet::from_iter(
            lines.filter_map(|line| Some(line.split_once("//")?.1.to_owned())),
        )
    };
    let all_comments = comments(&project);
    for (seed, fight) in seeds(6).zip(content.campaign().into_iter().cycle()) {
        let (boss, mut dice) =
            (Boss { foe: fight.boss.to_string() }, Dice::new(seed, DiceStream::Bot));
        let edits = (0..25).map(|_| {
            project.draft.edit(None, |documents| random_edit(&boss, &mut dice, documents))
        });
        assert!(edits.flatten().count() > 20, "seed {seed}");
        project.save().unwrap();
        let after = contents(folder.path());
        assert!(after != before && comments(&project) == all_comments, "seed {seed}");
        for (is_redo, bytes) in [(false, &before), (true, &after), (false, &before)] {
            (0..25).for_each(|_| if is_redo { project.draft.redo() } else { project.draft.undo() });
            project.save().unwrap();
            assert!(contents(folder.path()) == *bytes, "seed {seed}");
        }
    }
}

fn replace_on_disk(folder: &TempDir, from: &str, to: &str) -> String {
    let file = folder.path().join(BOSS_FILE);
    let text = fs::read_to_string(&file).unwrap().replace(from, to);
    fs::write(file, &text).unwrap();
    text
}

#[test]
fn another_editors_change_is_kept_through_a_save_and_an_undo() {
    let (folder, mut project) = starter();
    edit(&mut project, |documents| documents.set(&boss().place().field("turn"), "20"));
    let theirs = replace_on_disk(&folder, "recoil: 50", "recoil: 60 /* The next line. */");
    project.save().unwrap();
    assert_eq!(
        fs::read_to_string(folder.path().join(BOSS_FILE)).unwrap(),
        theirs.replace("turn: 16", "turn: 20")
    );
    project.draft.undo();
    assert_eq!(text(&project, BOSS_FILE), theirs);
}

#[test]
fn if_both_change_one_line_nothing_is_saved_and_giving_way_keeps_both_versions() {
    let (folder, mut project) = starter();
    edit(&mut project, |documents| boss().add_attack("Slam", None, documents));
    edit(&mut project, |documents| documents.set(&boss().place().field("turn"), "20"));
    let (ours, theirs) =
        (text(&project, BOSS_FILE), replace_on_disk(&folder, "turn: 16", "turn: 30"));
    let before = contents(folder.path());
    assert!(project.save().unwrap_err().ends_with(BOSS_FILE) && contents(folder.path()) == before);
    let backup = project.give_way().unwrap();
    project.save().unwrap();
    let after = contents(folder.path());
    assert!(after[&backup] == ours.as_bytes() && after[BOSS_FILE] == theirs.as_bytes());
    assert_eq!(problems(&mut project), [""; 0]);
}

#[test]
fn a_file_that_cannot_be_read_stops_every_edit_until_it_is_mended() {
    let (folder, mut project) = starter();
    for (from, to, can_edit) in [("turn: 16,", "turn: 16", false), ("turn: 16", "turn: 16,", true)]
    {
        replace_on_disk(&folder, from, to);
        project.follow_disk().unwrap();
        let edited = project
            .draft
            .edit(None, |documents| documents.set(&boss().place().field("recoil"), "9"));
        assert_eq!((edited.is_ok(), problems(&mut project).is_empty()), (can_edit, can_edit));
    }
}

#[test]
fn a_shipped_boss_is_copied_in_without_what_the_mod_has_and_over_no_file() {
    let folder = TempDir::new().unwrap();
    let own = r#"(version: 1, skills: [(id: "anvil-fist", name: "Mine", effects: [Damage(power: 1)], action: (windup: 40, active: 1, recovery: 9,
        clip: "idle", cues: [(40, Strike(area: (x: (0, 9), y: (0, 9)), ticks: 1, blow: (look: "punch")))]))])"#;
    create_all(folder.path(), &[("assets/bosses/tannur.ron".into(), own.into())]).unwrap();
    let mut project = Project::open(folder.path(), "tannur").unwrap();
    let copied = [
        "assets/art/tannur.svg",
        "assets/bosses/tannur-2.ron",
        "assets/bosses/tannur.ron",
        "assets/puppets/tannur.ron",
    ];
    assert_eq!(Vec::from_iter(contents(folder.path()).into_keys()), copied);
    assert_eq!(problems(&mut project), [""; 0]);
    assert_eq!(project.checked.content.skills.get("anvil-fist").unwrap().name, "Mine");

    // Its fight is in another file, which is copied only for an edit that is saved.
    edit(&mut project, |documents| {
        documents.set(&Place::item("fights", "tannur").field("elixirs"), "5")
    });
    project.draft.undo();
    assert!(project.unsaved().is_empty());
    project.draft.redo();
    project.save().unwrap();
    assert_eq!(contents(folder.path()).len(), 5);
    assert!(
        matches!(Project::open(folder.path(), "tanur"), Err(OpenError::NoSuchBoss(why)) if why.contains("`tannur`?"))
    );
}
