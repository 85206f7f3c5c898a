//! The boss: warnings, stagger, phases, its picker, and the end of the fight.

use std::collections::BTreeSet;

use super::Button::*;
use super::*;
use crate::content::Difficulty;

#[test]
fn every_blow_is_seen_and_heard_36_ticks_before_it_can_hurt_and_lands_where_it_was_shown() {
    let skills: BTreeSet<_> = CONTENT.foes[&"tannur".into()].skills().collect();
    let mut blows = 0;
    for skill in skills {
        let mut bench = Bench::new().at(60, 0);
        bench.boss_starts(skill).boss().fighter.elapsed = 0;
        let mut shown: Vec<(Warning, Ticks)> = Vec::new();
        for _ in 0..300 {
            for warning in bench.scene().warnings {
                let earlier = shown
                    .iter()
                    .find(|(seen, _)| seen.blow == warning.blow)
                    .map_or(0, |seen| seen.1);
                shown.retain(|(seen, _)| seen.blow != warning.blow);
                shown.push((warning, earlier + 1));
            }
            for what in std::mem::take(&mut bench.wait(1).happened) {
                let Happening::HazardBegan(hazard) = what else { continue };
                let (warning, ticks) =
                    shown.iter().find(|(seen, _)| seen.blow == hazard.blow).unwrap();
                assert!(*ticks >= 36, "{skill} warns for {ticks}");
                assert!(!warning.is_placed || warning.danger.area == hazard.danger.area, "{skill}");
                blows += 1;
            }
        }
    }
    assert_eq!(blows, 41);
}

#[test]
fn each_warning_sounds_as_it_begins() {
    let mut fight = Fight::of(&CONTENT, "tannur", 1);
    while !fight.is_over() {
        let is_frozen = fight.scene().hit_stop > 0;
        fight.step(Input::NONE);
        let (scene, events) = (fight.scene(), fight.events());
        let begins = scene.warnings.first().is_some_and(|warning| warning.age == 0);
        let sounds = events.iter().any(|event| matches!(event.what, Happening::Warned(_)));
        assert!(begins == sounds || is_frozen || fight.is_over());
    }
}

#[test]
fn ten_flash_guards_floor_the_boss_for_three_seconds_with_its_weak_point_at_sword_height() {
    let mut bench = Bench::new();
    let floors = [(); 10].map(|()| bench.wait(1).poked(&[Guard]).contains(&"Staggered".to_owned()));
    assert_eq!(floors.iter().position(|&floored| floored), Some(9));
    assert!(bench.wait(1).press(&[Attack]).wait(177).saw("Perfect weak"));
    assert!(matches!(bench.scene().the_boss().fighter.activity, Activity::Staggered));
    assert_eq!(bench.wait(1).scene().the_boss().stagger, 0);
}

#[test]
fn a_burning_body_hurts_on_contact_and_shuts_its_weak_point() {
    let mut bench = Bench::new();
    assert!(bench.boss_starts("stoke").wait(53).scene().the_boss().weak_point.is_some());
    assert!(bench.wait(1).scene().the_boss().weak_point.is_none());
    assert!(bench.hold(&[Right], 20).saw("Hurt"));
}

#[test]
fn damage_stops_at_the_next_phase_which_clears_the_air() {
    let mut bench = Bench::wearing(&["perfect-charm"]).at(100, 0);
    assert_eq!(bench.boss_starts("ember-volley").wait(50).scene().hazards.len(), 1);
    let happened = bench.hero_starts("crush").wait(2).take();
    assert_eq!(happened, ["Perfect weak", "Phase 1", "roar"]);
    assert_eq!(bench.boss().fighter.combatant.scare(), 0);
    let scene = bench.scene();
    assert_eq!(
        (
            scene.the_boss().fighter.combatant.hp() * 100 / scene.the_boss().fighter.max_hp,
            scene.hazards.len()
        ),
        (55, 0)
    );
    assert_eq!(bench.boss().fighter.combatant.get(crate::content::Stat::Patk), 48);
}

#[test]
fn a_leap_away_crosses_over_the_hero_only_when_the_wall_is_too_near() {
    let landing = |hero| {
        let mut bench = Bench::new().at(hero, 0).with_boss_at(hero + 100);
        bench.boss_starts("furnace-hop").wait(60).scene().the_boss().fighter.feet.x
    };
    assert_eq!([200, 400, 500].map(landing), [530, 688, 170].map(Length::units));
}

#[test]
fn a_fight_that_nobody_wins_is_lost_after_ten_minutes() {
    let mut bench = Bench::new();
    assert_eq!(bench.wait(35_999).fight.outcome(), None);
    let outcome = bench.wait(1).fight.outcome().unwrap();
    assert_eq!((outcome.won, outcome.ticks), (false, 36_000));
    assert_eq!(bench.hold(&[Right, Attack], 50).fight.outcome(), Some(outcome));
}

/// The first attacks of a boss with these picks, on a hero who stands 260 away and cannot be hurt.
fn attacks_with(picks: &str, difficulty: Difficulty) -> String {
    let boss = format!(
        r#"foes: [(id: "tannur", unit: "tannur", loadout: (level: 1), push_box: (9, 9), hurt_box: (9, 9),
            weak_point: (x: (0, 1), y: (0, 1)), gravity: 999, turn: 1, recoil: 1,
            stagger: (limit: 1, ticks: 1, weak_point: (x: (0, 1), y: (0, 1))),
            phases: [(from: 100, rest: (0, 0), walk: 0, walks_to: 999, opening: ["anvil-fist"], picks: [{picks}], fallback: "roar")])]"#
    );
    let content = Arc::new(Content::flat_with(&boss).unwrap());
    let setup = Setup { difficulty, ..Setup::new(&content, "tannur", 1).unwrap() };
    let mut fight = Fight::new(&content, setup).unwrap();
    let mut initials = String::new();
    while initials.len() < 6 {
        fight.step(Input::NONE);
        initials.extend(fight.moves_begun().map(|id| &id[..1]));
    }
    initials
}

#[test]
fn the_picker_follows_the_opening_then_its_filters_then_the_fallback() {
    let with = |filters| {
        attacks_with(&format!(r#"(skill: "haymaker", weight: 1, {filters})"#), Difficulty::Normal)
    };
    assert_eq!(with("repeats: 9"), "ahhhhh");
    assert_eq!(with("repeats: 1"), "ahhrhh");
    assert_eq!(with("repeats: 9, cooldown: 200"), "ahrrhr");
    assert_eq!(with("range: (0, 259)"), "arrrrr");
    assert_eq!(with("range: (0, 260)"), "ahrhrh");
    assert_eq!(with("height: (1, 99)"), "arrrrr");
    assert_eq!(with("difficulties: [Hard]"), "arrrrr");
    assert_eq!(
        attacks_with(r#"(skill: "haymaker", weight: 1, difficulties: [Hard])"#, Difficulty::Hard),
        "ahrhrh"
    );
}
