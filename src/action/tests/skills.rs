//! Each hero's three skills and Special do what the manual says, from the buttons.

use super::Button::*;
use super::*;
use crate::content::{Loadout, Member, Status};

/// What came of one skill, against a boss whose side is `gap` away.
struct Trial {
    hits: u32,
    /// The most that she rose, and how far forward she ended.
    rose: i32,
    went: i32,
    bench: Bench,
}

fn as_hero(hero: &str) -> Bench {
    let loadout = Loadout { level: 12, gear: vec!["plain-charm".into()], ..Loadout::default() };
    Bench::set_up(|setup| setup.party = vec![Member { hero: hero.into(), loadout }])
}

/// A negative `gap` puts the boss behind her.
fn trial(hero: &str, held: &[Button], gap: i32) -> Trial {
    let half = CONTENT.foes[&"tannur".into()].hurt_box.0.0 / 2;
    let mut bench = as_hero(hero).with_boss_at(300 + gap + half * gap.signum());
    bench.hero_stats().start_from(100, 4, 0);
    bench.hero_stats().gain_sp_hundredths(10_000);
    bench.press(held);
    let combatant = &bench.hero().fighter.combatant;
    assert_eq!((combatant.ap(), combatant.sp()), if held == [Special] { (4, 0) } else { (0, 100) });
    let rose = (0..125).map(|_| bench.wait(1).place().1).max().unwrap();
    Trial { hits: bench.scene().tally.combo, rose, went: bench.place().0 - 300, bench }
}

#[test]
fn crescent_gale_is_a_shot() {
    let far = trial("nadira", &[Skill], 300);
    assert_eq!((far.hits, far.went), (1, 0));
}

#[test]
fn rising_zephyr_and_airmail_carry_her_up_as_they_hit() {
    for (hero, hits) in [("nadira", 2), ("sumbul", 3)] {
        let rising = trial(hero, &[Up, Skill], 25);
        assert!(rising.hits == hits && rising.rose > 55, "{hero}: {} {}", rising.hits, rising.rose);
    }
}

#[test]
fn sand_whirl_hits_three_times_on_either_side_and_may_blind() {
    assert_eq!([25, -25].map(|gap| trial("nadira", &[Down, Skill], gap).hits), [3, 3]);
    let mut bench = as_hero("nadira").with_boss_at(370);
    toughen(bench.boss().fighter);
    let blinds = (0..100).filter(|_| {
        bench.hero_stats().earn_ap(4);
        bench.press(&[Down, Skill]).wait(70).saw("Inflicted(Blind)")
    });
    assert!((1..30).contains(&blinds.count()));
}

#[test]
fn riptide_and_express_are_charges() {
    for hero in ["idris", "sumbul"] {
        let (free, aimed) = (trial(hero, &[Skill], 300), trial(hero, &[Skill], 70));
        assert!(
            free.went > 60 && free.hits == 0 && aimed.hits == 2,
            "{hero}: {} {}",
            free.went,
            aimed.hits
        );
    }
}

#[test]
fn waterspout_reaches_what_is_overhead() {
    let mut bench = as_hero("idris").with_boss_at(370);
    bench.hero_stats().earn_ap(4);
    bench.press(&[Up, Skill]);
    for _ in 0..30 {
        bench.boss().body.feet.y = Length::units(100);
        bench.boss().body.velocity.y = Length::ZERO;
        bench.wait(1);
    }
    assert_eq!((bench.scene().tally.combo, bench.place().1), (1, 0));
}

#[test]
fn mooring_post_hits_and_heals_over_time() {
    let Trial { hits, mut bench, .. } = trial("idris", &[Down, Skill], 25);
    let early = bench.hero_stats().hp();
    assert!(hits == 1 && bench.wait(300).hero_stats().hp() > early.max(100));
}

#[test]
fn live_wire_bursts_on_either_side_and_quickens() {
    for gap in [25, -25] {
        let Trial { hits, mut bench, .. } = trial("sumbul", &[Down, Skill], gap);
        assert!(hits == 2 && bench.hero_stats().has(Status::Quicken));
    }
}

#[test]
fn each_special_lands_every_blow_and_nothing_hurts_her_meanwhile() {
    for (hero, hits) in [("nadira", 8), ("idris", 3), ("sumbul", 8)] {
        assert_eq!(trial(hero, &[Special], 25).hits, hits, "{hero}");
        let mut bench = as_hero(hero);
        bench.hero_stats().gain_sp_hundredths(10_000);
        assert!(!bench.press(&[Special]).boss_starts("crush").wait(9).saw("Hurt"));
    }
}

#[test]
fn every_string_connects_from_first_strike_to_last() {
    for hero in CONTENT.heroes.iter() {
        let (mut bench, last) =
            (as_hero(&hero.id).with_boss_at(370), hero.moves.string.last().unwrap());
        let mut seen = Vec::new();
        while !seen.iter().any(|name| **last == *name) {
            seen.extend(bench.press(&[Attack]).wait(1).take());
        }
        assert_eq!(
            bench.wait(30).scene().tally.combo as usize,
            hero.moves.string.len(),
            "{}",
            hero.id
        );
    }
}
