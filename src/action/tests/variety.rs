//! What sets one fight apart from another: flight, a changing arena, a drill, and the difficulty.

use std::collections::BTreeSet;

use super::Button::*;
use super::*;
use crate::bots::{Bot, BotName};
use crate::content::Difficulty;

#[test]
fn a_flier_falls_when_staggered_and_climbs_back() {
    let mut bench = Bench::in_fight("anqa");
    let height = bench.scene().the_boss().kit.phases[0].hovers.length();
    assert!(height > Length::ZERO && bench.wait(60).boss().body.feet.y == height);
    let Fight { world, context } = &mut bench.fight;
    first_boss(world).shake(9_999, context);
    assert_eq!([60, 300].map(|ticks| bench.wait(ticks).boss().body.feet.y), [Length::ZERO, height]);
}

#[test]
fn a_dive_is_warned_of_where_it_will_be_let_loose() {
    let mut bench = Bench::in_fight("anqa").at(60, 0);
    let dive = skill(
        r#"action: (windup: 30, active: 5, recovery: 0, cues: [(2, Rise(speed: 120, ticks: 10)), (28, Rise(speed: -240, ticks: 7)),
            (30, Strike(area: (x: (0, 9), y: (0, 9)), ticks: 5, blow: (look: "punch")))])"#,
    );
    start(bench.boss().fighter, &dive, MoveRole::FoeAttack);
    let warned = bench.wait(1).scene().warnings[0].danger;
    assert_eq!(
        (warned.area, warned.velocity.y),
        (bench.wait(29).scene().hazards[0].danger.area, Length::units(-4))
    );
}

#[test]
fn an_eruption_is_under_the_opponent_ahead_or_at_a_place_in_the_arena() {
    let places = ["Opponent", "Ahead(40)", "Arena(40)"].map(|site| {
        let (mut bench, blow) =
            (Bench::new(), r#"size: (8, 8), delay: 30, ticks: 1, blow: (look: "pillar")"#);
        let eruption = skill(&format!(
            "action: (windup: 1, active: 1, recovery: 0, cues: [(1, Erupt(at: {site}, {blow}))])"
        ));
        start(bench.boss().fighter, &eruption, MoveRole::FoeAttack);
        bench.wait(1).scene().hazards[0].danger.area.centre().x
    });
    assert_eq!(places, [300, 360, 40].map(Length::units));
}

#[test]
fn the_arena_changes_with_each_phase_and_a_wall_that_closes_in_shoves() {
    let mut bench = Bench::in_fight("kusuf").at(50, 0);
    let mut arenas = vec![bench.scene().terrain.arena];
    for _ in 0..2 {
        bench.boss().fighter.combatant.share_wound(i64::MAX);
        arenas.push(bench.wait(1).scene().terrain.arena);
    }
    assert!(
        arenas.iter().map(|arena| &arena.id).eq(bench
            .fight
            .rules()
            .challenge
            .encounter()
            .unwrap()
            .arenas())
    );
    assert_eq!(bench.wait(1).place().0, 56);
    assert_eq!(bench.wait(30).hero().body.area().left, arenas[2].walls.0.length());
}

#[test]
fn in_a_drill_blows_glance_off_until_it_is_done() {
    let mut bench = Bench::in_fight("lesson-flash-guard");
    assert_eq!(bench.hold(&[Guard], 30).poked(&[Guard]), ["Blocked"]);
    for left in [3, 2, 1] {
        assert_eq!(
            (bench.scene().drill_left, dealt(bench.wait(40).hero_starts("tap").wait(2))),
            (left, 0)
        );
        bench.poked(&[Guard]);
    }
    assert!(dealt(bench.wait(2).hero_starts("tap").wait(1)) > 0);
}

#[test]
fn a_novice_passes_every_lesson() {
    for lesson in CONTENT.lessons() {
        let fight = Fight::of(&CONTENT, &lesson.id, 1);
        let recording = crate::bots::play_out(BotName::Novice, fight);
        assert!(recording.fight().victory().is_some(), "{}", lesson.id);
    }
}

#[test]
fn easy_takes_60_percent_and_hard_120() {
    let taken = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        let mut bench = Bench::set_up(|setup| setup.difficulty = difficulty);
        bench.boss_starts("poke").wait(1).scene().tally.damage_taken
    });
    assert_eq!(taken, [taken[1] * 60 / 100, taken[1], taken[1] * 120 / 100]);
}

#[test]
fn every_boss_drops_a_move_at_easy_and_adds_one_at_hard_in_every_phase() {
    for fight in Content::shipped().campaign() {
        for (index, phase) in CONTENT.foes[&fight.boss].phases.iter().enumerate() {
            let moves = |level| {
                BTreeSet::from_iter(
                    phase.picks.iter().filter(|pick| pick.is_for(level)).map(|pick| &pick.skill),
                )
            };
            let [easy, normal, hard] =
                [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(moves);
            assert!(!normal.is_subset(&easy) && !hard.is_subset(&normal), "{} {index}", fight.id);
        }
    }
}

#[test]
fn an_opening_passes_over_a_move_that_the_difficulty_leaves_out() {
    let sees_cadenza = |difficulty| {
        let setup = Setup { difficulty, ..Setup::new(&CONTENT, "barq", 1).unwrap() };
        let mut fight = Fight::new(&CONTENT, setup).unwrap();
        let (mut bot, mut is_seen) = (Bot::new(BotName::Average, &fight), false);
        while !fight.is_over() {
            fight.step(bot.play(fight.scene()));
            is_seen |= fight.moves_begun().any(|id| id == "barq-cadenza");
        }
        is_seen
    };
    assert_eq!([Difficulty::Easy, Difficulty::Normal].map(sees_cadenza), [false, true]);
}
