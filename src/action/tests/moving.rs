//! Running, jumping, dashing and bumping, and the forgiveness around them.

use super::Button::*;
use super::*;

fn alone(x: i32, y: i32) -> Bench {
    Bench::new().at(x, y).with_boss_at(650)
}

/// The highest that her feet get while `held` says what is held on each tick.
fn peak(mut bench: Bench, held: impl Fn(Ticks) -> &'static [Button]) -> i32 {
    (0..60).map(|tick| bench.press(held(tick)).place().1).max().unwrap()
}

#[test]
fn every_press_shows_on_the_very_next_tick() {
    for (button, sign) in [(Jump, "Jumped"), (Attack, "slash-1"), (Dash, "Dashed"), (Skill, "gale")]
    {
        assert_eq!(alone(300, 0).step(&[button]).take(), [sign]);
    }
    assert!(alone(300, 0).step(&[Guard]).hero().is_guarding());
    assert!(alone(300, 0).step(&[Left]).scene().hero.fighter.feet.x < Length::units(300));
}

#[test]
fn she_runs_180_units_a_second_and_left_mirrors_right() {
    assert_eq!(alone(300, 0).hold(&[Right], 4).hold(&[Right], 60).place().0, 307 + 180);
    let x = |way| alone(300, 0).hold(&[way], 7).hold(&[way, Jump], 9).wait(30).hero().body.feet.x;
    assert_eq!(x(Right) - Length::units(300), Length::units(300) - x(Left));
}

#[test]
fn a_jump_rises_with_the_hold_for_twelve_ticks_and_no_more() {
    // Each tick held is 5 units, and the speed that is left then carries her 22 more.
    let height = |hold| peak(alone(300, 0), move |tick| if tick < hold { &[Jump] } else { &[] });
    assert_eq!([1, 11, 12, 13].map(height), [27, 77, 82, 82]);
}

#[test]
fn gravity_is_lighter_at_the_apex_while_jump_is_held() {
    let airtime = |hold| {
        let mut bench = alone(300, 0);
        (0..99)
            .take_while(|&tick| bench.press(if tick < hold { &[Jump] } else { &[] }).place().1 > 0)
            .count()
    };
    assert!(airtime(99) >= airtime(12) + 3);
}

#[test]
fn a_jump_works_six_ticks_after_leaving_a_ledge_and_not_seven() {
    let jumps_after = |ticks: Ticks| {
        let mut bench = alone(170, 70);
        while bench.press(&[Right]).hero().body.grounded {}
        bench.wait(ticks - 1).press(&[Jump]).saw("Jumped")
    };
    assert_eq!([6, 7].map(jumps_after), [true, false]);
}

#[test]
fn there_is_no_second_jump_in_the_air() {
    assert_eq!(alone(300, 0).press(&[Jump]).wait(1).press(&[Jump]).wait(9).take(), ["Jumped"]);
}

#[test]
fn any_press_waits_six_ticks_for_its_chance_and_not_seven() {
    for (button, sign) in [(Jump, "Jumped"), (Attack, "slash-1"), (Dash, "Dashed"), (Skill, "gale")]
    {
        let acts = |early: Ticks| {
            let mut bench = alone(300, 0);
            bench.hero().fighter.begin(Activity::Hurt, Some(20));
            bench.wait(19 - early).press(&[button]).wait(20).saw(sign)
        };
        assert_eq!([6, 7].map(acts), [true, false], "{button:?}");
    }
}

#[test]
fn a_press_does_not_age_in_hit_stop_and_keeps_its_aim() {
    let mut bench = alone(300, 0);
    bench.fight.context.stop_for(14);
    assert_eq!(bench.step(&[Down, Skill]).wait(1).take(), ["whirl"]);
}

#[test]
fn a_jump_slips_round_a_corner_by_six_units_and_not_seven() {
    // The corbel ends at 64 and hangs at 150; she is 16 wide and 44 tall.
    let height = |overlap: i32| {
        let mut bench = alone(72 - overlap, 100);
        bench.hero().body.velocity.y = Length::units(6);
        peak(bench, |_| &[])
    };
    assert_eq!([6, 7].map(height), [133, 106]);
}

#[test]
fn a_thin_platform_is_jumped_through_stood_on_and_dropped_through() {
    let mut bench = alone(136, 0);
    assert_eq!(bench.hold(&[Jump], 60).wait(1).place(), (136, 70));
    assert_eq!(bench.press(&[Down, Jump]).wait(30).place(), (136, 0));
    assert!(bench.press(&[Down, Jump]).hero().body.velocity.y > Length::ZERO);
}

#[test]
fn a_dash_covers_98_units_and_is_ready_again_after_28_ticks() {
    assert_eq!(alone(300, 0).press(&[Dash]).wait(13).place().0, 398);
    let again_at =
        |tick: Ticks| alone(100, 0).press(&[Dash]).wait(tick - 1).press(&[Dash]).take().len();
    assert_eq!([28, 27].map(again_at), [2, 1]);
}

#[test]
fn there_is_one_dash_in_the_air() {
    assert_eq!(alone(250, 600).press(&[Dash]).wait(40).press(&[Dash]).wait(5).take(), ["Dashed"]);
}

#[test]
fn a_dash_passes_through_a_body_but_not_through_a_blow() {
    let mut bench = Bench::new().at(340, 0);
    assert_eq!(bench.press(&[Dash]).wait(13).take(), ["Dashed"]);
    assert!(bench.wait(30).place().0 >= 456);
    assert_eq!(Bench::new().press(&[Dash]).poked(&[]), ["Hurt"]);
}

#[test]
fn walking_into_a_foe_knocks_her_back_unhurt_and_she_can_steer() {
    let landing = |held: &[Button]| {
        let mut bench = Bench::new();
        while !bench.press(&[Right]).saw("Bumped") {}
        assert_eq!(bench.scene().tally.damage_taken, 0);
        bench.hold(held, 12).place().0
    };
    let [pulling, drifting, fighting] = [&[Left][..], &[], &[Right]].map(landing);
    assert!(
        pulling < drifting && drifting <= fighting && fighting < 344,
        "{pulling} {drifting} {fighting}"
    );
}

#[test]
fn a_boss_in_the_corner_pushes_her_out_on_the_open_side() {
    assert!(Bench::new().at(32, 0).with_boss_at(72).wait(60).place().0 >= 128);
}

#[test]
fn crouching_lowers_what_can_be_hit() {
    let top = |held: &[Button]| alone(300, 0).press(held).scene().hero.fighter.hurt_area.top;
    assert_eq!([&[][..], &[Down], &[Down, Attack]].map(top), [44, 28, 28].map(Length::units));
}
