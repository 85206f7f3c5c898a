//! What a designer is warned of. All of it loads.

use std::sync::Arc;

use super::mistakes::BATTLE;
use super::{starter, text_of};
use crate::base::FolderFile;
use crate::content::{Content, SourceFile, builtin_files};
use crate::lint::{load_folder, warnings};

fn told(content: Content) -> Vec<String> {
    let warnings = warnings(&Arc::new(content));
    warnings.iter().map(|warning| format!("{}: {}", warning.field, warning.message)).collect()
}

/// For the starter boss after these replacements, with one more file.
fn after(edits: &[(&str, &str)], other_file: &str) -> Vec<String> {
    let mut files = starter();
    let boss = text_of(&mut files, "bosses/");
    for (from, to) in edits {
        assert!(boss.contains(from), "there is no `{from}`");
        *boss = boss.replacen(from, to, 1);
    }
    files.push(FolderFile { path: "levels/other.ron".into(), text: Ok(other_file.into()) });
    told(load_folder(files).unwrap())
}

const NOTHING: &str = "(version: 1)";

#[test]
fn the_shipped_content_and_the_starter_have_none() {
    assert_eq!(after(&[], NOTHING), [""; 0]);
}

#[test]
fn an_attribute_past_its_bounds_is_held_to_them() {
    let edits = [
        (r#""hp": 24000,"#, r#""starting_ap": 101,"#),
        ("element: Thunder,", r#"growth: {"hp": (-5, 900)},"#),
    ];
    assert_eq!(
        after(&edits, NOTHING),
        [
            "units[0].growth.hp: -5 is below 1, and `hp` is held to that",
            "units[0].attributes.starting_ap: 101 is above 100%, and `starting_ap` is held to that"
        ]
    );
}

#[test]
fn a_stat_that_is_needed_and_left_out_is_named_unless_it_is_written_as_0() {
    let heals = r#"name: "Stomp", cost: (ap: 1), self_effects: [Heal(percent: 10)],"#;
    let edits = [(r#""patk": 44,"#, ""), (r#""agi": 60,"#, ""), (r#"name: "Stomp","#, heals)];
    let gap = |gap: &str| format!("units[0].attributes: `starter` has no {gap}");
    assert_eq!(
        after(&edits, NOTHING),
        [
            "`ap`, so it can never pay for `starter-stomp`",
            "`patk`, so `starter-hammer` deals no damage",
            "`matk`, so `starter-stomp` heals nothing",
            "`agi`, so its turns hardly ever come, and a status on it lasts for minutes",
        ]
        .map(gap)
    );
    assert_eq!(
        after(&[], BATTLE),
        [
            "`move`, so it cannot walk in a battle",
            "`jump`, so it cannot take a step up or down in a battle"
        ]
        .map(gap)
    );
    assert_eq!(
        after(&[(r#""patk": 44,"#, r#""patk": 0, "move": 0, "jump": 0,"#)], BATTLE),
        [""; 0]
    );
}

#[test]
fn two_phases_that_begin_at_the_same_hp_collide() {
    let phase = |from| {
        format!(
            r#"(from: {from}, rest: (9, 9), walk: 0, walks_to: 9, picks: [], fallback: "starter-stomp"),"#
        )
    };
    let last = "fallback: \"starter-stomp\",\n            ),";
    let phases = format!("{last}{}{}", phase(59), phase(50));
    // Of 10 HP both are 5. Of 20 they are 11 and 10.
    assert_eq!(
        after(&[("24000", "10"), (last, &phases)], NOTHING),
        [
            "foes[0].phases[2].from: this phase begins at 5 HP, as the one before it does, so that one ends at once"
        ]
    );
    assert_eq!(after(&[("24000", "20"), (last, &phases)], NOTHING), [""; 0]);
}

#[test]
fn a_default_that_does_not_suit_a_skill_is_named() {
    let salve =
        r#"(version: 1, skills: [(id: "s", name: "S", effects: [Heal(percent: 9)], grid: ())])"#;
    assert_eq!(
        after(&[("answer: Jump, ", "")], salve),
        [
            "skills[2].action.answer: no guard stops this move, but its answer is `Guard`",
            "skills[0].grid.touches: this skill only helps, but it touches foes"
        ]
    );
}

#[test]
fn a_hero_who_has_no_room_in_an_arena_is_named() {
    let content = Content::shipped();
    let mut giant = crate::content::Hero::clone(&content.heroes[&"idris".into()]);
    (giant.id, giant.size.0.0) = ("giant".into(), 9_000);
    let document =
        crate::content::Document { version: 1, heroes: vec![giant], ..Default::default() };
    let warnings = after(&[], &document.to_ron());
    assert_eq!(warnings.len(), content.fights.iter().count() + 1);
    assert!(warnings.iter().all(|warning| warning.contains(".arena: `giant` has no room here")));
}

#[test]
fn rules_too_large_for_a_replay_are_named() {
    // A job level is 3 bytes here, and 28 with its defaults written out.
    let file = |file: usize| {
        let job =
            |job| format!(r#"(id: "j{file}-{job}", name: "", levels: [{}]),"#, "(),".repeat(1_000));
        let jobs = String::from_iter((0..310).map(job));
        SourceFile::new(&format!("{file}.ron"), &format!("(version: 1, jobs: [{jobs}])"))
    };
    assert_eq!(
        told(Content::load(vec![builtin_files(), vec![file(0), file(1)]]).unwrap()),
        [
            "tunings[0]: a replay that reaches all of these rules could not be opened: the file is larger than 16 MB"
        ]
    );
}

#[test]
fn a_name_or_a_tile_that_is_not_there_and_a_cue_that_an_entrance_skips() {
    let other = r#"(version: 1,
        skills: [(id: "open", name: "", action: (windup: 9, active: 9, recovery: 9, clip: "hammer", cues: [
            (0, Switch(pieces: "gaet", on: true, delay: 60))]))],
        arenas: [(id: "quarry", scenery: "yard", walls: (24, 616), hero_start: 220, boss_start: 420, pieces: [
            (kind: Platform, area: (x: (30, 90), y: (50, 60)), name: "gate", tile: "oak")])])"#;
    let edits = [
        ("from: 100,", r#"from: 100, entrance: "open","#),
        (r#"arena: "terrace""#, r#"arena: "quarry""#),
    ];
    let mut told = after(&edits, other);
    told.sort();
    assert_eq!(
        told,
        [
            "arenas[0].pieces[0].tile: the scenery has no tile `oak`, so this piece is drawn plainly",
            "foes[0].phases[0].entrance: an entrance starts from tick 1, so its cue at tick 0 is never carried out",
            "foes[0].phases[0].from: this phase uses the name `gaet`, which no piece of the arena has",
        ]
    );
}
