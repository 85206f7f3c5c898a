//! Each kind of piece, at its edges. The hero is 16 wide and 44 tall, and runs 3 units a tick.

use Button::*;

use super::*;
use crate::content::written;

impl Bench {
    /// The usual bench, with the boss out of the way at 680, in an arena that has these fields.
    pub(super) fn among(fields: &str) -> Self {
        let mut bench = Self::new().with_boss_at(680);
        let arena = format!(
            r#"(id: "test", scenery: "yard", walls: (24, 736), hero_start: 300, boss_start: 680, {fields})"#
        );
        bench.fight.context.progress.terrain = ArenaTerrain::new(&written(&arena));
        bench
    }

    pub(super) fn on(pieces: &str) -> Self {
        Self::among(&format!("pieces: [{pieces}]"))
    }

    pub(super) fn boss_place(&self) -> (i32, i32) {
        let feet = self.scene().the_boss().fighter.feet;
        (feet.x.steps() / Length::STEPS_PER_UNIT, feet.y.steps() / Length::STEPS_PER_UNIT)
    }

    /// The boss begins a move of 10 ticks' windup and 200 active ticks with these cues.
    pub(super) fn boss_does(&mut self, cues: &str) -> &mut Self {
        let fields = format!(
            "effects: [Damage(power: 10)], action: (windup: 10, active: 200, recovery: 10, cues: [{cues}])"
        );
        start(self.boss().fighter, &skill(&fields), MoveRole::FoeAttack);
        self
    }

    fn is_on(&self, piece: usize) -> bool {
        self.scene().terrain.state(piece).is_on
    }
}

/// Ground under the hero and under the boss, with a pit from 340 to 600.
pub(super) const CHASM: &str = r#"no_floor: true, pieces: [
    (kind: Solid, area: (x: (24, 340), y: (-64, 0))), (kind: Solid, area: (x: (600, 736), y: (-64, 0))),
    (kind: Pit("scald"), area: (x: (24, 736), y: (-120, -70)))]"#;

#[test]
fn a_solid_stops_a_hero_a_foe_and_a_shot() {
    let mut bench = Bench::on("(kind: Solid, area: (x: (400, 420), y: (0, 300)))");
    assert_eq!(bench.hold(&[Right], 60).place(), (392, 0));
    bench.boss_does(r#"(10, Drive(speed: 900, ticks: 40)), (10, Shoot(from: (0, 20), size: (8, 8), aim: Straight(600), blow: (look: "ember")))"#);
    assert_eq!(bench.wait(80).boss_place(), (468, 0));
    assert!(!bench.saw("Hurt") && bench.scene().hazards.is_empty());
}

#[test]
fn she_runs_up_a_slope_onto_the_block_behind_it_and_down_again_without_leaving_the_ground() {
    let mut bench = Bench::on(
        "(kind: SlopeUp, area: (x: (320, 380), y: (0, 60))), (kind: Solid, area: (x: (380, 420), y: (0, 60))),
        (kind: SlopeDown, area: (x: (420, 540), y: (0, 60)))",
    );
    let mut heights = Vec::new();
    for _ in 0..90 {
        let hero = bench.press(&[Right]).scene().hero.fighter;
        assert!(hero.grounded && hero.velocity.x > Length::ZERO, "{:?}", bench.place());
        heights.push(bench.place().1);
    }
    // She loses 4.5 units in getting up to speed, and none on the slopes.
    assert_eq!((heights.iter().max(), bench.place()), (Some(&60), (565, 0)));
}

#[test]
fn the_tall_side_of_a_slope_is_a_wall() {
    let mut bench = Bench::on("(kind: SlopeDown, area: (x: (340, 400), y: (0, 60)))");
    assert_eq!(bench.hold(&[Right], 40).place(), (332, 0));
}

#[test]
fn a_moving_platform_carries_her_there_and_back_and_can_be_dropped_through_as_it_sinks() {
    let lift =
        "(kind: Platform, area: (x: (280, 320), y: (92, 100)), moves: (by: (120, 90), ticks: 30))";
    let mut bench = Bench::on(lift).at(300, 100);
    bench.hero().body.grounded = true;
    assert_eq!(
        [30, 30, 45].map(|ticks| bench.wait(ticks).place()),
        [(420, 190), (300, 100), (360, 145)]
    );
    assert_eq!(bench.press(&[Down, Jump]).wait(50).place().1, 0);
}

#[test]
fn a_ledge_crumbles_on_time_and_comes_back() {
    let mut bench =
        Bench::on("(kind: Platform, area: (x: (280, 320), y: (52, 60)), crumbles: (20, 50))")
            .at(300, 60);
    // She lands on the first tick.
    assert_eq!([20, 1, 49, 1].map(|ticks| bench.wait(ticks).is_on(0)), [true, false, false, true]);
    assert_eq!(bench.place(), (300, 0));
}

#[test]
fn a_pit_hurts_once_and_puts_her_back_on_the_nearest_edge() {
    let mut bench = Bench::among(CHASM).at(380, 10);
    assert_eq!(bench.wait(60).take(), ["Hurt", "Rescued(Party)"]);
    assert_eq!(bench.place(), (324, 0));
}

#[test]
fn a_foe_stops_at_an_edge_and_leaps_over_it_to_the_nearest_ground() {
    let mut bench = Bench::among(CHASM);
    let (x, y) = bench.boss_does("(10, Drive(speed: 240, ticks: 100))").wait(120).boss_place();
    assert!((600..=608).contains(&x) && y == 0, "{x}");
    bench = bench.at(100, 0);
    // It is 96 wide, and is put a quarter of that in from the edge.
    assert_eq!(
        bench.boss_does("(10, Leap(height: 60, ticks: 30, away: 300))").wait(50).boss_place(),
        (316, 0)
    );
}

#[test]
fn hurting_ground_throws_her_straight_up_and_no_guard_stops_it() {
    let mut bench = Bench::on(r#"(kind: Hurt("scald"), area: (x: (24, 736), y: (0, 8)))"#);
    assert_eq!(bench.press(&[Guard]).take(), ["Hurt"]);
    let (x, y) = bench.wait(18).place();
    assert!(x == 300 && (80..95).contains(&y), "{x} {y}");
    assert!(!bench.wait(40).saw("Hurt") && bench.wait(30).saw("Hurt"));
}

#[test]
fn water_floats_her_slows_her_and_stays_her_hand_but_not_her_jump() {
    let mut bench = Bench::on("(kind: Water, area: (x: (24, 600), y: (0, 80)))");
    assert_eq!(bench.wait(60).place(), (300, 56));
    bench.take();
    assert_eq!(bench.press(&[Attack]).wait(9).press(&[Dash]).wait(9).take(), [""; 0]);
    assert_eq!(bench.hold(&[Right], 40).place().0, 364);
    assert!(bench.hold(&[Jump], 20).place().1 > 130);
}

#[test]
fn wind_carries_her_until_a_wall_and_an_updraught_lifts_her() {
    let mut bench = Bench::on("(kind: Wind(-120, 0), area: (x: (24, 400), y: (0, 200)))");
    assert_eq!([30, 200].map(|ticks| bench.wait(ticks).place()), [(240, 0), (32, 0)]);
    let mut bench = Bench::on("(kind: Wind(0, 120), area: (x: (280, 320), y: (0, 150)))");
    assert!((140..170).contains(&bench.wait(200).place().1));
}

#[test]
fn a_switch_waits_out_its_warning_and_one_for_good_outlasts_one_for_a_while() {
    let door = r#"(kind: Platform, area: (x: (24, 60), y: (52, 60)), name: "door", off: true)"#;
    let brief = r#"(10, Switch(pieces: "door", on: true, delay: 30, lasts: 50))"#;
    let mut bench = Bench::on(door);
    bench.boss_does(brief);
    assert_eq!([39, 1, 49, 1].map(|ticks| bench.wait(ticks).is_on(0)), [false, true, true, false]);
    let lasting = r#"(5, Switch(pieces: "door", on: true, delay: 90))"#;
    assert!(bench.boss_does(&format!("{lasting}, {brief}")).wait(300).is_on(0));
    assert!(bench.boss_does(brief).wait(300).is_on(0));
}

#[test]
fn a_solid_that_arrives_pushes_her_out_and_one_that_crushes_her_sets_her_down_elsewhere() {
    let mut bench = Bench::on("(kind: Solid, area: (x: (295, 400), y: (0, 200)))");
    assert_eq!((bench.wait(1).place(), bench.saw("Rescued(Party)")), ((287, 0), false));
    let press =
        "(kind: Solid, area: (x: (200, 420), y: (60, 260)), moves: (by: (0, -60), ticks: 60))";
    let mut bench = Bench::on(press);
    assert_eq!((bench.wait(60).place(), bench.saw("Rescued(Party)")), ((176, 0), true));
}

#[test]
fn an_eruption_stands_on_the_ground_under_her() {
    let mut bench = Bench::on("(kind: Platform, area: (x: (280, 320), y: (52, 60)))").at(300, 120);
    bench
        .boss_does(r#"(10, Erupt(size: (20, 20), delay: 50, ticks: 5, blow: (look: "pillar")))"#)
        .wait(10);
    assert_eq!(bench.scene().hazards[0].danger.area.bottom, Length::units(60));
}

const SPRING: &str = "(kind: Spring(600), area: (x: (340, 370), y: (0, 10)))";

#[test]
fn a_spring_throws_her_as_high_whether_she_runs_dashes_or_falls_onto_it() {
    let peak = |mut bench: Bench, held: &[Button]| {
        while !bench.press(held).saw("Bounced") {}
        bench.take();
        let peak = (0..30).map(|_| bench.wait(1).place().1).max().unwrap();
        assert_eq!(bench.take(), [""; 0]);
        peak
    };
    let peaks = [
        peak(Bench::on(SPRING), &[Right]),
        peak(Bench::on(SPRING), &[Right, Dash]),
        peak(Bench::on(SPRING).at(355, 200), &[]),
    ];
    // They differ by at most the 10 units that she rises in one tick.
    assert!(peaks.iter().all(|peak| (105..=115).contains(peak)), "{peaks:?}");
}

#[test]
fn a_spring_gives_back_her_dash_and_throws_nobody_while_it_is_off() {
    let mut bench = Bench::on(SPRING).at(355, 12);
    bench.hero().hero.agility.has_air_dash = false;
    assert!(bench.wait(20).press(&[Dash]).saw("Dashed"));
    let off = SPRING.replace("area", "off: true, area");
    assert_eq!(Bench::on(&off).at(355, 12).wait(20).place(), (355, 0));
}

#[test]
fn a_belt_carries_a_hero_who_stands_on_it_until_her_middle_is_past_its_end_and_never_a_foe() {
    let belt = |speed| {
        Bench::on(&format!("(kind: Solid, area: (x: (240, 720), y: (-8, 0)), belt: {speed})"))
    };
    let (mut bench, boss) = (belt(120), belt(120).boss_place());
    assert_eq!((bench.wait(30).place(), bench.boss_place()), ((360, 0), boss));
    assert_eq!(belt(-120).wait(90).place(), (238, 0));
    // It has her only on the ground, so a jump goes straight up.
    assert_eq!(belt(120).hold(&[Jump], 20).place().0, 300);
}
