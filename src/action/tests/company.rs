//! Lesser foes: summons, parts of a boss, harmful bodies, and taking turns.

use std::collections::BTreeSet;

use super::Button::*;
use super::*;
use crate::bots::{Bot, BotName};

/// Tannur, far off, with a foe of this kind just summoned at `x`.
fn with_summon(foe: &str, x: i32) -> Bench {
    let mut bench = Bench::new().with_boss_at(680);
    summon(&mut bench, foe, x, 1);
    bench
}

fn summon(bench: &mut Bench, foe: &str, x: i32, most: usize) {
    let cue = format!(r#"(1, Summon(foe: "{foe}", at: Arena({x}), most: {most}))"#);
    let call = skill(&format!("action: (windup: 1, active: 1, recovery: 0, cues: [{cue}])"));
    start(bench.boss().fighter, &call, MoveRole::FoeAttack);
    bench.wait(2);
}

/// Lets it make its entrance, and keeps it from attacking.
fn settle(bench: &mut Bench) -> &mut Bench {
    for _ in 0..70 {
        foes(&mut bench.fight.world).iter_mut().for_each(|row| row.foe.rest = 999);
        bench.wait(1);
    }
    bench.take();
    bench
}

#[test]
fn a_summon_arrives_where_it_is_told_facing_the_hero_up_to_its_limit() {
    let mut bench = with_summon("jarra", 100);
    let arrived = bench.scene().escort[0].fighter.clone();
    assert_eq!((arrived.feet.x, arrived.facing), (Length::units(100), crate::base::Facing::Right));
    let counts = [1, 2, 2].map(|most| {
        summon(&mut bench, "jarra", 9_000, most);
        bench.scene().escort.len()
    });
    assert_eq!(counts, [1, 2, 2]);
    assert!(bench.scene().terrain.arena.walls.contains(bench.scene().escort[1].fighter.feet.x));
}

#[test]
fn no_more_than_eight_ever_stand() {
    let mut bench = Bench::new();
    (0..6).for_each(|_| ["jarra", "fanous"].iter().for_each(|foe| summon(&mut bench, foe, 600, 8)));
    assert_eq!(bench.scene().escort.len(), 8);
}

#[test]
fn a_summon_flinches_and_its_fall_shakes_the_boss_and_it_leaves_nothing_behind() {
    let mut bench = with_summon("jarra", 340);
    settle(&mut bench).press(&[Attack]).wait(5);
    assert!(matches!(bench.scene().escort[0].fighter.activity, Activity::Recoiling));
    while bench.scene().escort[0].fighter.combatant.is_alive() {
        bench.wait(31).hero_starts("tap").wait(1);
    }
    assert_eq!(bench.scene().the_boss().stagger, 30);
    assert_eq!([119, 1].map(|ticks| bench.wait(ticks).scene().escort.len()), [1, 0]);
    bench.boss().fighter.combatant.set_hp_floor(0);
    bench.boss().fighter.combatant.share_wound(i64::MAX);
    let victory = bench.wait(1).fight.victory().unwrap();
    assert_eq!(
        (victory.outcome.coins, victory.felled),
        (300, BTreeSet::from(["jarra".into(), "tannur".into()]))
    );
}

#[test]
fn a_wound_to_a_part_is_the_bosss_too() {
    let mut bench = with_summon("tinnin-tail", 340);
    let tail = settle(&mut bench).press(&[Attack]).wait(5).scene().escort.remove(0);
    let lost = i64::from(tail.fighter.max_hp - tail.fighter.combatant.hp());
    assert!(lost > 0 && tail.kit.shares_wounds > 0);
    assert_eq!(dealt(&mut bench), lost * i64::from(tail.kit.shares_wounds) / 100);
}

#[test]
fn only_a_harmful_body_hurts_and_not_while_it_is_staggered() {
    let touches = |foe: &str, stagger: i32| {
        let mut bench = with_summon(foe, 420);
        settle(&mut bench);
        let Fight { world, context } = &mut bench.fight;
        foes(world)[1].shake(stagger, context);
        let happened = bench.hold(&[Right], 50).take();
        ["Bumped", "Hurt"].map(|name| happened.iter().any(|seen| seen == name))
    };
    assert_eq!(
        [touches("jarra", 0), touches("shawka", 0), touches("shawka", 999)],
        [[true, false], [true, true], [true, false]]
    );
}

#[test]
fn foes_take_turns_so_that_no_two_threaten_at_once() {
    for (id, name) in [("tinnin", BotName::Average), ("shamsa", BotName::Novice)] {
        let mut fight = Fight::of(&CONTENT, id, 1);
        let (mut bot, mut all) = (Bot::new(name, &fight), BTreeSet::new());
        while !fight.is_over() {
            fight.step(bot.play(fight.scene()));
            let scene = fight.scene();
            let hostile = scene.hazards.iter().filter(|hazard| hazard.side == Side::Foes);
            let loose = hostile.filter(|hazard| hazard.danger.form != HazardKind::Flames);
            let warned = scene.warnings.iter().map(|warning| warning.blow.owner);
            let owners: BTreeSet<_> = loose.map(|hazard| hazard.blow.owner).chain(warned).collect();
            assert!(owners.len() <= 1, "{id} at {}", scene.tally.ticks);
            all.extend(owners);
        }
        assert!(all.len() > 2, "{id}");
    }
}
