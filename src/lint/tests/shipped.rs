//! One wrong name or number in one of the game's own files.

use crate::content::{SourceFile, builtin_files};
use crate::lint::load;

/// The problems after one replacement in one of the game's own files.
fn problems(path: &str, from: &str, to: &str) -> Vec<String> {
    let mut file = builtin_files().into_iter().find(|file| file.path == path).unwrap();
    assert!(file.text.contains(from), "{path} has no `{from}`");
    file = SourceFile::new(path, &file.text.replacen(from, to, 1));
    let problems = load(vec![vec![file]]).unwrap_err();
    problems
        .list()
        .iter()
        .map(|problem| format!("{}: {}", problem.field, problem.message))
        .collect()
}

#[test]
fn the_shipped_content_has_no_problems() {
    assert_eq!(load(Vec::new()).err().map(|problems| problems.to_string()), None);
}

#[test]
fn the_first_boss_must_warn_for_36_ticks() {
    assert_eq!(
        problems("assets/bosses/tannur.ron", "(78, Strike", "(77, Strike"),
        [
            "skills[1].action.cues[1]: this blow is warned of for 35 ticks, but `tannur` must give 36"
        ]
    );
}

#[test]
fn a_later_boss_must_warn_for_24_ticks() {
    let with_windup = |ticks: u32| {
        let text = format!(
            r#"(version: 1,
                    foes: [(id: "late", unit: "tannur", loadout: (level: 1), push_box: (9, 9),
                        hurt_box: (9, 9), weak_point: (x: (0, 1), y: (0, 1)), gravity: 99, turn: 1, recoil: 1,
                        stagger: (limit: 1, ticks: 1, weak_point: (x: (0, 1), y: (0, 1))),
                        phases: [(from: 100, rest: (1, 1), walk: 0, walks_to: 1, picks: [], fallback: "jab")])],
                    skills: [(id: "jab", name: "Jab", action: (windup: {ticks}, active: 1, recovery: 1, clip: "roar",
                        cues: [({ticks}, Strike(area: (x: (0, 1), y: (0, 1)), ticks: 1, blow: (look: "punch")))]))])"#
        );
        load(vec![vec![SourceFile::new("late.ron", &text)]]).is_ok()
    };
    assert_eq!([24, 23].map(with_windup), [true, false]);
}

#[test]
fn every_name_that_drawing_follows_must_exist() {
    let hero = "assets/heroes/nadira.ron";
    assert_eq!(
        problems(hero, r#"look: "crescent""#, r#"look: "cresent""#),
        ["skills[7].action.cues[0][1].blow.look: there is no look `cresent`"]
    );
    assert_eq!(
        problems(hero, r#"puppet: "nadira""#, r#"puppet: "zz""#),
        ["units[0].puppet: there is no puppet `zz`"]
    );
    assert_eq!(
        problems("assets/puppets/nadira.ron", r#""up-slash": ("#, r#""zz": ("#),
        ["heroes[0].unit: the puppet `nadira` has no clip `up-slash`"]
    );
    assert_eq!(
        problems("assets/puppets/nadira.ron", r#""gale": ("#, r#""zz": ("#),
        [
            "puppets[0].on_grid.cast: the puppet `nadira` has no clip `gale`",
            "heroes[0].unit: the puppet `nadira` has no clip `gale`"
        ]
    );
    assert_eq!(
        problems("levels/terrace.ron", r#"scenery: "terrace""#, r#"scenery: "zz""#),
        ["arenas[0].scenery: there is no scenery `zz`"]
    );
}

#[test]
fn a_broken_picture_is_reported_where_it_breaks() {
    let problems = problems("assets/art/interface.svg", "</svg>", "");
    assert!(problems[0].contains("not valid SVG"), "{problems:?}");
}
