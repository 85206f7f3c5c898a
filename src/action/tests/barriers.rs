//! Barriers, Barrier Break, hit-stop and knockback.

use super::Button::*;
use super::*;

/// What comes of a second tap, `ticks` after one that landed.
fn second_tap(mut bench: Bench, ticks: Ticks) -> Vec<String> {
    bench.hero_starts("tap").wait(ticks).take();
    bench.hero_starts("tap").wait(1).take()
}

#[test]
fn a_foes_barrier_lasts_30_ticks() {
    assert_eq!(second_tap(Bench::new(), 29), ["Glanced"]);
    assert_eq!(second_tap(Bench::new(), 30), ["Normal"]);
}

#[test]
fn barrier_break_lands_a_blow_if_it_takes_off_all_that_is_left() {
    assert_eq!(second_tap(Bench::wearing(&["breaker-charm"]), 19), ["Glanced"]);
    assert_eq!(second_tap(Bench::wearing(&["breaker-charm"]), 20), ["BarrierBroken", "Normal"]);
}

#[test]
fn a_blow_that_glances_off_still_shortens_the_barrier() {
    let mut bench = Bench::wearing(&["breaker-charm"]);
    bench.hero_starts("tap").wait(5).hero_starts("tap").wait(1);
    assert_eq!(bench.boss().fighter.barrier, 30 - 6 - 10);
}

#[test]
fn a_heros_barrier_lasts_75_ticks() {
    let after = |ticks: Ticks| Bench::new().boss_starts("poke").wait(ticks).poked(&[]).remove(0);
    assert_eq!([74, 75].map(after), ["Glanced", "Hurt"]);
}

#[test]
fn the_magic_shields_barrier_lasts_20_ticks() {
    let after = |ticks: Ticks| {
        Bench::new().boss_starts("poke").press(&[Guard]).wait(ticks - 1).poked(&[]).remove(0)
    };
    assert_eq!([19, 20].map(after), ["Glanced", "Hurt"]);
}

#[test]
fn hit_stop_grows_with_the_tier() {
    let tiers = [
        ("plain-charm", Tier::Normal, 4),
        ("critical-charm", Tier::Critical, 6),
        ("magical-charm", Tier::Magical, 9),
        ("lucky-charm", Tier::Lucky, 11),
        ("perfect-charm", Tier::Perfect, 14),
    ];
    for (charm, tier, ticks) in tiers {
        let mut bench = Bench::wearing(&[charm]);
        assert_eq!(bench.hero_starts("tap").step(&[]).take(), [tier.to_string()]);
        let frozen = (0..99).take_while(|_| bench.step(&[]).boss().fighter.barrier == 29).count();
        assert_eq!(frozen, ticks, "{tier}");
    }
}

#[test]
fn a_hit_knocks_her_away_and_she_can_steer_at_once_but_not_act_for_16_ticks() {
    let struck = || {
        let mut bench = Bench::new();
        bench.poked(&[]);
        bench
    };
    let [drifting, fighting] = [&[][..], &[Right]].map(|held| struck().hold(held, 30).place().0);
    assert!(drifting < 280 && drifting + 10 < fighting, "{drifting} {fighting}");
    assert_eq!(
        [15, 16].map(|ticks| struck().hold(&[Guard], ticks).hero().is_guarding()),
        [false, true]
    );
}

#[test]
fn a_boss_does_not_flinch() {
    assert!(Bench::new().boss_starts("haymaker").press(&[Attack]).wait(44).saw("Hurt"));
}
