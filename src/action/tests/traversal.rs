//! Ladders and ropes, and each hero's own way of getting about.

use Button::*;

use super::stages::{FLOOR, Trip};
use super::*;

fn trip(hero: &str, pieces: &str) -> Trip {
    Trip::of(hero, 100, &format!("{FLOOR}, {pieces}"))
}

const NOTHING: &str = "(kind: Mark, area: (x: (0, 2), y: (0, 2)))";

/// The highest that she comes while these are held in turn.
fn highest(trip: &mut Trip, steps: &[(&[Button], Ticks)]) -> i32 {
    let ticks = steps.iter().flat_map(|&(held, ticks)| (0..ticks).map(move |_| held));
    ticks.map(|held| trip.hold(held, 1).place().1).max().unwrap()
}

#[test]
fn she_climbs_a_ladder_hangs_on_it_stands_on_its_top_and_climbs_down() {
    let mut trip = trip("nadira", "(kind: Ladder, area: (x: (94, 114), y: (0, 200)))");
    // 65% of 3 units a tick.
    assert_eq!(trip.hold(&[Up], 40).hold(&[], 60).place(), (104, 78));
    assert_eq!(trip.hold(&[Up], 100).hold(&[], 30).place(), (104, 200));
    assert!(trip.fight.scene().hero.fighter.grounded);
    assert_eq!(trip.hold(&[Down], 120).place(), (104, 0));
}

#[test]
fn she_catches_a_rope_in_a_jump_stops_under_its_top_and_jumps_or_drops_off() {
    let mut trip = trip("idris", "(kind: Rope, area: (x: (96, 104), y: (70, 240)))");
    assert_eq!(trip.hold(&[Up], 30).place().1, 0);
    assert_eq!(trip.hold(&[Jump, Up], 200).hold(&[], 1).place(), (100, 200));
    assert!(highest(&mut trip, &[(&[Jump], 24), (&[Up], 60)]) > 270);
    assert_eq!(trip.hold(&[Down, Jump], 90).place(), (100, 0));
}

#[test]
fn only_nadira_has_a_second_jump_and_only_one() {
    let thrice: &[(&[Button], Ticks)] =
        &[(&[Jump], 22), (&[], 1), (&[Jump], 16), (&[], 1), (&[Jump], 20)];
    let gain = |hero| {
        highest(&mut trip(hero, NOTHING), thrice)
            - highest(&mut trip(hero, NOTHING), &[(&[Jump], 60)])
    };
    assert!((50..=62).contains(&gain("nadira")), "{}", gain("nadira"));
    assert!(gain("idris") <= 0 && gain("sumbul") <= 0);
}

#[test]
fn a_press_just_before_she_lands_is_a_whole_jump_and_not_her_second() {
    let mut trip = trip("nadira", NOTHING);
    trip.hold(&[Jump], 25).hold_until(&[], |trip| trip.place().1 < 20).hold(&[Jump], 20);
    assert_eq!([trip.count("JumpedInAir"), trip.count("Jumped")], [0, 2]);
}

#[test]
fn sumbul_climbs_between_two_walls_but_not_up_one() {
    let wall = |x: i32| format!("(kind: Solid, area: (x: ({x}, {}), y: (0, 900)))", x + 20);
    let zigzag = |hero, walls: &[i32], ways: [Button; 2]| {
        let mut trip = trip(hero, &Vec::from_iter(walls.iter().map(|&x| wall(x))).join(","));
        let leap = |&way: &Button| highest(&mut trip, &[(&[way, Jump], 26), (&[way], 1)]);
        ways.iter().cycle().take(6).map(leap).max().unwrap()
    };
    assert!(zigzag("sumbul", &[40, 140], [Right, Left]) > 450);
    assert!(zigzag("sumbul", &[140], [Right, Right]) < 220);
    assert!(zigzag("idris", &[40, 140], [Right, Left]) < 90);
}

#[test]
fn only_idris_swims_under_a_wall_and_he_floats_up_again() {
    let pool = "(kind: Water, area: (x: (0, 600), y: (0, 160))), (kind: Solid, area: (x: (200, 240), y: (70, 400)))";
    let swim = |hero| {
        trip(hero, pool)
            .hold(&[], 90)
            .hold(&[Down, Right], 120)
            .hold(&[Right], 90)
            .hold(&[], 400)
            .place()
    };
    assert_eq!(swim("nadira"), (192, 136));
    assert!(matches!(swim("idris"), (260.., 136)), "{:?}", swim("idris"));
}
