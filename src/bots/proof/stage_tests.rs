//! Stages with one planted fault each, and the same stages mended.

use super::stage::{Crossing, StageFlaw, travellers};
use crate::content::Content;

/// Each failure's kind and hero.
fn flaws(pieces: &[String]) -> Vec<(StageFlaw, String)> {
    let content = Content::with_stage(&pieces.join(","));
    let stage = content.stages.get("test").unwrap();
    let heroes = travellers(stage, &content).into_iter();
    let crossings = Vec::from_iter(heroes.map(|member| Crossing::of(stage, member, &content)));
    let failures = Crossing::failures(&crossings, stage, &content).into_iter();
    failures.map(|flaw| (flaw.kind, flaw.hero.as_deref().unwrap_or_default().to_owned())).collect()
}

fn block(x: (i32, i32), y: (i32, i32)) -> String {
    format!("(kind: Solid, area: (x: {x:?}, y: {y:?}))")
}

fn for_all(kind: StageFlaw) -> Vec<(StageFlaw, String)> {
    ["nadira", "idris", "sumbul"].map(|hero| (kind, hero.to_owned())).into()
}

#[test]
fn a_gap_fails_for_each_hero_that_it_is_too_wide_for() {
    let gap =
        |width: i32| flaws(&[block((0, 400), (-60, 0)), block((400 + width, 3_200), (-60, 0))]);
    assert_eq!(gap(150), []);
    assert_eq!(gap(250), [(StageFlaw::NoRoute, "idris".to_owned())]);
    assert_eq!(gap(450), for_all(StageFlaw::NoRoute));
}

#[test]
fn a_switch_behind_its_own_door_fails_and_so_does_one_that_runs_out_too_soon() {
    let with_switch = |x: i32, lasts: &str| {
        let switch = format!(
            r#"(kind: Switch(pieces: "gate", lasts: {lasts}), area: (x: ({x}, {}), y: (0, 32)))"#,
            x + 24
        );
        let door = r#"(kind: Door, name: "gate", area: (x: (900, 916), y: (0, 900)))"#;
        flaws(&[block((0, 3_200), (-60, 0)), door.to_owned(), switch])
    };
    assert_eq!([with_switch(300, "None"), with_switch(300, "300")], [[], []]);
    assert_eq!(with_switch(1_100, "None"), for_all(StageFlaw::NoRoute));
    assert_eq!(with_switch(300, "40"), for_all(StageFlaw::NoRoute));
}

#[test]
fn a_pit_with_no_way_out_fails_for_those_who_cannot_climb_it() {
    let banks = [block((0, 400), (-60, 0)), block((500, 3_200), (-60, 0))];
    let hole = |more: &str| {
        // The way on is over the top, and the hole is between two towers.
        let towers = [
            block((400, 460), (-60, 200)),
            block((460, 540), (-60, 0)),
            block((540, 600), (-60, 200)),
        ];
        let ladder = "(kind: Ladder, area: (x: (378, 398), y: (0, 200)))".to_owned();
        flaws(&[&banks[..], &towers, &[ladder + more]].concat())
    };
    assert_eq!(hole(""), for_all(StageFlaw::Trap)[..2]);
    assert_eq!(hole(", (kind: Ladder, area: (x: (518, 538), y: (0, 200)))"), []);
}

#[test]
fn a_secret_fails_only_if_no_hero_can_reach_it() {
    let at_height = |y: i32| {
        let secret =
            format!(r#"(kind: Secret("cache"), area: (x: (500, 524), y: ({y}, {})))"#, y + 32);
        flaws(&[block((0, 3_200), (-60, 0)), secret])
    };
    assert_eq!(at_height(170), []);
    assert_eq!(at_height(260), [(StageFlaw::SecretOutOfReach, String::new())]);
}
