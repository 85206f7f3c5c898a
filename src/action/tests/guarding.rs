//! Block, Flash Guard, Reflect and Shield.

use super::Button::*;
use super::*;
use crate::combat::Assists;

/// A bench on which a Flash Guard has just succeeded.
fn after_flash_guard() -> Bench {
    let mut bench = Bench::new();
    assert_eq!(bench.poked(&[Guard]), ["FlashGuarded"]);
    bench
}

#[test]
fn the_window_is_ten_ticks_and_an_earlier_press_still_blocks() {
    let on_tick = |tick: Ticks| Bench::new().press(&[Guard]).wait(tick - 2).poked(&[]).remove(0);
    assert_eq!([10, 11, 18, 19].map(on_tick), ["FlashGuarded", "Blocked", "Blocked", "Hurt"]);
}

#[test]
fn another_window_opens_23_ticks_after_a_press_and_not_22() {
    let after =
        |ticks: Ticks| Bench::new().press(&[Guard]).wait(ticks - 1).poked(&[Guard]).remove(0);
    assert_eq!([23, 22].map(after), ["FlashGuarded", "Blocked"]);
}

#[test]
fn every_press_restarts_the_wait() {
    assert_eq!(
        Bench::new().press(&[Guard]).wait(19).press(&[Guard]).wait(19).poked(&[Guard]),
        ["Blocked"]
    );
}

#[test]
fn a_success_clears_the_wait_and_works_again_during_the_barrier() {
    // The first window has closed by then, and its wait would not be over.
    assert_eq!(after_flash_guard().wait(11).poked(&[Guard]), ["FlashGuarded"]);
}

#[test]
fn a_flash_guard_works_in_the_air_and_from_behind_but_a_block_is_frontal() {
    assert_eq!(Bench::new().hold(&[Jump], 9).poked(&[Guard]), ["FlashGuarded"]);
    assert_eq!(Bench::new().press(&[Left]).poked(&[Guard]), ["FlashGuarded"]);
    assert_eq!(Bench::new().press(&[Left]).hold(&[Guard], 12).poked(&[Guard]), ["Hurt"]);
}

#[test]
fn attacking_out_of_a_guard_closes_its_window() {
    assert_eq!(Bench::new().press(&[Guard]).press(&[Attack]).poked(&[]), ["Hurt"]);
}

#[test]
fn no_guard_stops_an_unblockable_blow() {
    for held_for in [1, 12] {
        assert!(
            Bench::new().hold(&[Guard], held_for).boss_starts("crush").press(&[Guard]).saw("Hurt")
        );
    }
}

#[test]
fn a_block_costs_nothing_but_a_small_push_and_a_third_of_the_gauge() {
    let mut bench = Bench::new();
    assert_eq!(bench.hold(&[Guard], 12).poked(&[Guard]), ["Blocked"]);
    let scene = bench.hold(&[Guard], 30).scene();
    assert_eq!((scene.tally.damage_taken, scene.hero.guard_gauge, bench.place().0), (0, 200, 290));
}

#[test]
fn the_third_block_leaves_the_guard_down_for_a_second() {
    let after = |ticks: Ticks| {
        let mut bench = Bench::new();
        let blocks = [(); 3].map(|()| bench.hold(&[Guard], 12).poked(&[Guard]).join(" "));
        assert_eq!(blocks, ["Blocked", "Blocked", "Blocked GuardBroken"]);
        bench.hold(&[Guard], ticks - 1).poked(&[Guard]).remove(0)
    };
    assert_eq!([59, 60].map(after), ["Hurt", "Blocked"]);
}

#[test]
fn time_and_flash_guards_refill_the_gauge() {
    let blocked_twice = || {
        let mut bench = Bench::new();
        bench.hold(&[Guard], 12).poked(&[Guard]);
        bench.poked(&[Guard]);
        bench
    };
    assert_eq!(
        [59, 69].map(|ticks| blocked_twice().wait(ticks).scene().hero.guard_gauge),
        [100, 110]
    );
    let mut bench = blocked_twice();
    bench.wait(30).poked(&[Guard]);
    assert_eq!(
        (bench.scene().hero.guard_gauge, bench.scene().hero.fighter.combatant.sp()),
        (200, 5)
    );
}

#[test]
fn a_strike_begun_within_a_second_of_a_flash_guard_is_magical() {
    let after = |ticks: Ticks| {
        after_flash_guard().wait(ticks - 1).press(&[Attack]).wait(5).take().remove(1)
    };
    assert_eq!([1, 60, 61].map(after), ["Magical", "Magical", "Normal"]);
}

#[test]
fn the_empowered_strike_is_perfect_on_a_weak_point() {
    assert!(after_flash_guard().press(&[Jump, Attack]).wait(5).saw("Perfect weak"));
}

#[test]
fn only_one_normal_strike_is_empowered_and_it_ignores_barriers() {
    let mut bench = after_flash_guard();
    bench.boss().fighter.barrier = 500;
    let strikes = bench.press(&[Attack]).wait(9).press(&[Attack]).wait(5).take();
    assert_eq!(strikes, ["slash-1", "Magical", "slash-2", "BarrierBroken", "Normal"]);
    assert_eq!(after_flash_guard().press(&[Skill]).wait(12).take(), ["gale", "Normal"]);
}

/// Plays the boss's move from afar, pressing guard on tick `guard_at`.
fn answered(skill: &str, guard_at: Ticks) -> Bench {
    let mut bench = Bench::new().at(200, 0);
    bench.boss_starts(skill).wait(guard_at - 1).press(&[Guard]).wait(30);
    bench
}

#[test]
fn a_reflected_shot_strikes_its_owner_as_a_magical_hit() {
    let mut bench = answered("ember-volley", 84);
    assert_eq!(bench.take(), ["FlashGuarded", "Reflected", "Magical"]);
    assert_eq!(bench.scene().the_boss().stagger, 16);
}

#[test]
fn a_reflected_charge_throws_the_boss_off_and_a_blocked_one_stops() {
    let mut bench = answered("bull-rush", 58);
    assert_eq!(bench.take(), ["FlashGuarded", "Reflected"]);
    assert!(matches!(bench.scene().the_boss().fighter.activity, Activity::Recoiling));
    assert_eq!(answered("bull-rush", 48).take(), ["Blocked"]);
}

#[test]
fn shield_cancels_hits_at_its_rate_and_raises_the_magic_shield() {
    let mut bench = Bench::wearing(&["shield-charm"]);
    let mut shielded = 0;
    for _ in 0..20 {
        if bench.wait(80).poked(&[]) == ["Shielded(Party)"] {
            shielded += 1;
            assert_eq!(bench.hero().fighter.barrier, 19);
        }
    }
    assert_eq!(shielded, 8);
}

#[test]
fn assists_widen_the_window_soften_hits_and_mark_the_outcome() {
    let assisted = || {
        Bench::set_up(|setup| setup.assists = Assists { wider_flash_guard: 5, less_damage: 100 })
    };
    let on_tick = |tick: Ticks| assisted().press(&[Guard]).wait(tick - 2).poked(&[]).remove(0);
    assert_eq!([15, 16].map(on_tick), ["FlashGuarded", "Blocked"]);
    let mut bench = assisted();
    assert_eq!(bench.boss_starts("crush").wait(36_000).scene().tally.damage_taken, 0);
    assert!(bench.fight.outcome().unwrap().assisted);
}
