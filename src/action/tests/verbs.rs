//! Feints, grabs, pulls, trips, beams and the paths of shots, each at its edges.

use Button::*;

use super::terrain::CHASM;
use super::*;

const MARKS: &str = r#"
    (kind: Mark, area: (x: (99, 101), y: (-1, 0)), name: "spot"), (kind: Mark, area: (x: (499, 501), y: (79, 80)), name: "spot"),
    (kind: Mark, area: (x: (649, 651), y: (-1, 0)), name: "spot"), (kind: Solid, area: (x: (440, 560), y: (0, 80)))"#;

/// The middle of each blow in the air, in whole units.
fn shots(bench: &Bench) -> Vec<(i32, i32)> {
    let whole = |length: Length| {
        (length.steps() + Length::STEPS_PER_UNIT / 2).div_euclid(Length::STEPS_PER_UNIT)
    };
    let middles = bench.scene().hazards.into_iter().map(|hazard| hazard.danger.area.centre());
    middles.map(|at| (whole(at.x), whole(at.y))).collect()
}

/// The boss, at 680, has just fired from 100 up with these fields.
fn fired(fields: &str) -> Bench {
    let mut bench = Bench::on("");
    bench
        .boss_does(&format!(
            r#"(10, Shoot(from: (0, 100), size: (8, 8), {fields}, blow: (look: "ember")))"#
        ))
        .wait(10);
    bench
}

#[test]
fn a_feint_is_warned_of_and_deals_nothing_and_the_next_warning_starts_as_it_ends() {
    let mut bench = Bench::new();
    let area = r#"area: (x: (0, 200), y: (0, 90))"#;
    bench.boss_does(&format!(r#"(10, Feint({area}, blow: (look: "punch"))), (40, Strike({area}, ticks: 2, blow: (look: "punch")))"#));
    let signs = [9, 1].map(|ticks| bench.wait(ticks).scene().warnings.remove(0));
    assert_eq!(signs.map(|sign| (sign.is_feint, sign.left)), [(true, 1), (false, 30)]);
    assert_eq!(bench.wait(29).take(), ["Feinted"]);
    assert!(bench.wait(1).saw("Hurt"));
}

const GRAB: &str = r#"(10, Grab(area: (x: (0, 200), y: (0, 40)), ticks: 2, at: (70, 90), holds: 30, throw: (300, 120), blow: (look: "punch", threat: Unblockable)))"#;

#[test]
fn a_grab_beats_a_flash_guard_holds_her_whatever_she_presses_and_throws_her() {
    let mut bench = Bench::new();
    assert_eq!(bench.boss_does(GRAB).wait(8).hold(&[Guard], 2).take(), ["Hurt", "Grabbed"]);
    let (x, y) = bench.hold(&[Right, Jump], 20).hold(&[Dash], 8).place();
    assert!((329..=330).contains(&x) && (89..=90).contains(&y), "{x} {y}");
    assert_eq!(
        bench.wait(2).scene().hero.fighter.velocity,
        Point::new(Length::units(-5), Length::units(2))
    );
    assert_eq!(bench.take(), [""; 0]);
}

#[test]
fn a_holder_that_is_staggered_lets_go_without_a_throw() {
    let mut bench = Bench::new().at(260, 0);
    bench.boss_does(GRAB).wait(11);
    let Fight { world, context } = &mut bench.fight;
    first_boss(world).shake(999, context);
    assert_eq!(bench.wait(1).scene().hero.fighter.velocity, Point::ZERO);
    assert!(bench.hero().hero.held.is_none());
}

#[test]
fn a_pull_drags_her_for_its_ticks_and_a_push_adds_to_her_run() {
    assert_eq!(
        Bench::on("").boss_does("(10, Pull(speed: 120, ticks: 20))").wait(60).place(),
        (340, 0)
    );
    // Running alone would take her 85.5.
    assert_eq!(
        Bench::on("").boss_does("(10, Pull(speed: -60, ticks: 20))").hold(&[Left], 30).place(),
        (194, 0)
    );
}

#[test]
fn a_foe_perches_at_the_nearest_the_farthest_and_the_next_mark_and_at_her_if_there_is_none() {
    let ends = [
        r#"Nearest("spot")"#,
        r#"Farthest("spot")"#,
        r#"Next("spot")"#,
        r#"Next("none")"#,
        "Beyond(80)",
    ]
    .map(|site| {
        let mut bench = Bench::on(MARKS).at(340, 0);
        bench
            .boss_does(&format!("(10, Perch(at: {site}, height: 20, ticks: 30))"))
            .wait(45)
            .boss_place()
    });
    assert_eq!(ends, [(500, 80), (650, 0), (100, 0), (340, 0), (260, 0)]);
}

#[test]
fn a_foe_that_burrows_cannot_be_touched_on_the_way_and_its_blow_is_warned_of_where_it_comes_up() {
    let mut bench = Bench::on(MARKS);
    bench.boss_does(r#"(10, Burrow(to: Next("spot"), ticks: 40)), (50, Strike(area: (x: (-9, 9), y: (0, 9)), ticks: 1, blow: (look: "punch")))"#);
    assert!(!bench.wait(9).scene().warnings[0].is_placed);
    let warning = bench.wait(1).scene().warnings.remove(0);
    assert_eq!((warning.is_placed, warning.danger.area.centre().x), (true, Length::units(100)));
    assert_eq!(bench.hero_starts("tap").wait(39).take(), [""; 0]);
    assert!(bench.wait(1).scene().the_boss().fighter.is_present);
}

#[test]
fn a_teleport_takes_one_tick_and_never_ends_over_a_pit() {
    let mut bench = Bench::among(CHASM).at(100, 0);
    bench.boss_does("(10, Teleport(to: Arena(400)))");
    assert_eq!([9, 1].map(|ticks| bench.wait(ticks).boss_place()), [(680, 0), (316, 0)]);
}

#[test]
fn a_fan_spreads_evenly_about_its_aim() {
    assert_eq!(
        shots(fired("aim: Straight(60), fan: (3, 90)").wait(20)),
        [(680, 120), (660, 100), (680, 80)]
    );
    assert_eq!(
        shots(fired("aim: Angled(60, 90), fan: (2, 60)").wait(20)),
        [(690, 117), (670, 117)]
    );
}

#[test]
fn a_shot_homes_only_for_its_ticks() {
    let hurts = |ticks| {
        fired(&format!("aim: Angled(240, 60), path: Homes(turn: 180, ticks: {ticks})"))
            .wait(200)
            .saw("Hurt")
    };
    assert_eq!([hurts(10), hurts(120)], [false, true]);
}

#[test]
fn a_shot_returns_to_where_it_was_fired_and_is_gone() {
    let mut bench = fired("aim: Straight(480), path: Returns(ticks: 32)");
    // It loses a quarter of a unit from its 8 on each tick.
    assert_eq!(
        [32, 31, 1].map(|ticks| shots(bench.wait(ticks))),
        [vec![(556, 100)], vec![(680, 100)], vec![]]
    );
}

#[test]
fn a_shot_bounces_as_often_as_it_is_told() {
    let mut bench = fired("aim: Straight(-480), path: Bounces(times: 1)");
    // It reaches the wall at 736 after 7 ticks, and the other 89 later.
    assert_eq!(
        [7, 1, 88, 1].map(|ticks| shots(bench.wait(ticks))),
        [vec![(736, 100)], vec![(728, 100)], vec![(24, 100)], vec![]]
    );
}

#[test]
fn a_shot_splits_once() {
    let mut bench = fired("aim: Straight(60), path: Splits(ticks: 20, fan: (2, 180))");
    assert_eq!(
        [19, 31].map(|ticks| shots(bench.wait(ticks))),
        [vec![(661, 100)], vec![(660, 130), (660, 70)]]
    );
}

#[test]
fn a_shot_orbits_at_its_radius_through_the_floor_until_its_time_is_up() {
    let mut bench = fired("aim: Straight(600), path: Orbits(turn: 180, radius: 120, ticks: 121)");
    let places = [30, 30, 30, 31].map(|ticks| shots(bench.wait(ticks)));
    assert_eq!(places, [vec![(680, 220)], vec![(800, 100)], vec![(680, -20)], vec![]]);
}

const SWEEP: &str = r#"(10, Beam(from: (0, 100), size: (900, 4), angles: (0, -20), delay: 20, ticks: 21, blow: (look: "punch")))"#;

#[test]
fn a_beam_hurts_once_when_its_line_reaches_her_and_not_when_its_box_does() {
    let mut bench = Bench::on("");
    // It turns a degree a tick. Her head's far corner is 54 down over 390 across, which is 7.9 degrees.
    assert_eq!(bench.boss_does(SWEEP).wait(37).take(), [""; 0]);
    assert_eq!(bench.wait(1).take(), ["Hurt"]);
    bench.hero().fighter.barrier = 0;
    assert_eq!(bench.wait(20).take(), [""; 0]);
}

#[test]
fn a_solid_shades_her_from_a_beam_and_a_stagger_puts_it_out() {
    assert!(
        !Bench::on("(kind: Solid, area: (x: (320, 330), y: (0, 70)))")
            .boss_does(SWEEP)
            .wait(80)
            .saw("Hurt")
    );
    let mut bench = Bench::on("");
    bench.boss_does(SWEEP).wait(15);
    let Fight { world, context } = &mut bench.fight;
    first_boss(world).shake(999, context);
    assert!(bench.wait(1).scene().hazards.is_empty());
}

#[test]
fn a_mirror_turns_a_beam_or_a_shot_on_its_owner_and_adds_to_its_stagger() {
    let shot = r#"(10, Shoot(from: (0, 100), size: (8, 8), aim: Straight(600), blow: (look: "ember", threat: Unblockable)))"#;
    for cue in [SWEEP, shot] {
        let mut bench = Bench::on("(kind: Mirror(25), area: (x: (400, 410), y: (80, 120)))");
        assert_eq!(bench.boss_does(cue).wait(90).take(), ["Mirrored", "Magical"]);
        assert_eq!(bench.scene().the_boss().stagger, 25);
    }
}

#[test]
fn a_mirror_shelters_her_from_a_beam_unless_she_is_well_in_front_of_it() {
    let beam = r#"(10, Beam(from: (0, 20), size: (900, 4), angles: (0, 0), ticks: 9, blow: (look: "punch", threat: Unblockable)))"#;
    // She stands at 300, and the beam comes from the right.
    let is_hurt = [270, 295, 330].map(|right| {
        let mut bench =
            Bench::on(&format!("(kind: Mirror(25), area: (x: (260, {right}), y: (0, 60)))"));
        let seen = bench.boss_does(beam).wait(30).take();
        assert!(seen.iter().any(|seen| *seen == "Mirrored"), "{seen:?}");
        seen[0] == "Hurt"
    });
    assert_eq!(is_hurt, [true, false, false]);
}
