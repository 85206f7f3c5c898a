//! The hero's moves, and what they earn and cost.

use super::Button::*;
use super::*;

#[test]
fn each_way_of_pressing_has_its_move() {
    let moves: [(i32, &[Button], &str); _] = [
        (0, &[Attack], "slash-1"),
        (0, &[Down, Attack], "crouch-slash"),
        (50, &[Attack], "air-slash"),
        (50, &[Up, Attack], "up-slash"),
        (50, &[Down, Attack], "down-thrust"),
        (0, &[Skill], "gale"),
        (0, &[Up, Skill], "zephyr"),
        (0, &[Down, Skill], "whirl"),
    ];
    for (height, held, skill) in moves {
        let mut bench = Bench::new().at(320, height);
        assert_eq!(bench.press(held).take(), [skill]);
        assert!(bench.wait(20).scene().tally.combo > 0, "{skill} misses");
    }
}

#[test]
fn the_string_connects_three_times_and_each_swing_once() {
    let mut bench = Bench::new();
    let mut happened =
        bench.press(&[Attack]).wait(9).press(&[Attack]).wait(9).press(&[Attack]).wait(40).take();
    happened.retain(|name| name != "BarrierBroken");
    assert_eq!(happened, ["slash-1", "Normal", "slash-2", "Normal", "slash-3", "Normal"]);
    let scene = bench.scene();
    assert_eq!((scene.tally.combo, scene.hero.fighter.combatant.ap()), (3, 4 + 3));
}

#[test]
fn guard_dash_and_jump_cancel_a_recovery_but_not_a_swing() {
    // The first slash recovers from tick 7.
    for button in [Guard, Dash, Jump] {
        let is_cancelled = |tick: Ticks| {
            let mut bench = Bench::new().at(200, 0);
            bench.press(&[Attack]).wait(tick - 1).press(&[button]);
            bench.hero().fighter.performance().is_none()
        };
        assert_eq!([6, 7].map(is_cancelled), [false, true], "{button:?}");
    }
}

#[test]
fn the_down_strike_bounces_even_off_a_barrier() {
    let mut bench = Bench::new().at(400, 185);
    bench.boss().fighter.barrier = 99;
    assert_eq!(bench.press(&[Down, Attack]).wait(4).take(), ["down-thrust", "Bounced", "Glanced"]);
    assert!(bench.wait(10).place().1 > 210);
}

#[test]
fn the_weak_point_is_reached_by_a_hop_from_the_front_only() {
    assert!(Bench::new().press(&[Jump, Attack]).wait(5).saw("Normal weak"));
    assert!(Bench::new().at(460, 0).press(&[Left, Jump, Attack]).wait(5).saw("Normal"));
}

#[test]
fn a_skill_costs_ap_and_is_refused_without_it() {
    let mut bench = Bench::new().at(100, 0);
    assert_eq!(
        bench.press(&[Down, Skill]).wait(50).press(&[Skill]).take(),
        ["whirl", "Denied(Ap)"]
    );
    assert_eq!(bench.scene().hero.fighter.combatant.ap(), 0);
}

#[test]
fn sp_comes_from_the_share_of_the_bosss_hp_that_is_dealt() {
    // The blow stops at the second phase: 45% of 170 SP.
    let mut bench = Bench::wearing(&["perfect-charm"]);
    assert_eq!(bench.hero_starts("crush").wait(1).hero_stats().sp(), 76);
}

#[test]
fn the_special_spends_100_sp_rolls_no_tier_and_cannot_be_hurt() {
    let mut bench = Bench::wearing(&["perfect-charm"]);
    bench.hero_stats().gain_sp_hundredths(9_999);
    assert_eq!(bench.press(&[Special]).wait(1).take(), ["Denied(Sp)"]);
    bench.hero_stats().gain_sp_hundredths(1);
    let scene = bench.press(&[Special]).boss_starts("crush").wait(92).scene();
    assert_eq!(scene.tally.tiers.in_order(), [8, 0, 0, 0, 0]);
    assert_eq!(
        (scene.hero.fighter.combatant.sp(), scene.tally.specials, scene.tally.damage_taken),
        (0, 1, 0)
    );
}

#[test]
fn a_combo_has_no_timer_and_survives_a_block_but_not_a_hit() {
    let mut bench = Bench::new();
    bench.press(&[Attack]).wait(2_000).hold(&[Guard], 12).poked(&[Guard]);
    assert_eq!(bench.scene().tally.combo, 1);
    bench.wait(9).poked(&[]);
    assert_eq!((bench.scene().tally.combo, bench.scene().tally.best_combo), (0, 1));
}

#[test]
fn the_elixir_revives_her_once() {
    let mut bench = Bench::new();
    assert_eq!(bench.boss_starts("crush").wait(80).take(), ["Hurt", "Fell"]);
    assert_eq!(bench.wait(1).take(), ["Revived"]);
    // 60% of the 200 HP that she has at level 12 with no coat.
    assert_eq!((bench.scene().hero.fighter.combatant.hp(), bench.fight.outcome()), (120, None));
    let outcome = bench.wait(120).boss_starts("crush").wait(1).fight.outcome().unwrap();
    assert_eq!(
        (outcome.won, outcome.rank, outcome.total, outcome.damage_taken),
        (false, None, 0, 320)
    );
}
