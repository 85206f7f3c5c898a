//! What holds under any input. A seed decides both the dice and the buttons.

use std::collections::BTreeSet;

use proptest::prelude::any;
use strum::IntoEnumIterator;

use super::snapshot::Snapshot;
use super::*;
use crate::base::{Dice, DiceStream, for_all, seeds};

/// A fight in which the hero takes a tenth of the damage, and the hands that mash through it.
pub(super) fn flailing(seed: u64) -> (Fight, impl FnMut() -> Input) {
    let mut setup = Setup::new(&CONTENT, "tannur", seed).unwrap();
    (setup.assists.less_damage, setup.party[0].loadout.level) = (90, 60);
    let (mut dice, mut held) = (Dice::new(seed, DiceStream::Bot), Input::NONE);
    let hands = move || {
        let flips = |button| if matches!(button, Button::Left | Button::Right) { 50 } else { 14 };
        held = Button::iter()
            .filter(|&button| held.holds(button) != (dice.below(flips(button)) == 0))
            .collect();
        held
    };
    (Fight::new(&CONTENT, setup).unwrap(), hands)
}

#[test]
fn nobody_ends_a_tick_inside_a_wall_and_the_hero_is_never_stun_locked() {
    for_all(12, any::<u64>(), |seed| {
        let (mut fight, mut hands) = flailing(seed);
        let arena = Arc::clone(&fight.rules().arena);
        let (mut stunned, mut free, mut buried) = (0, 99, 0);
        while !fight.is_over() {
            let is_frozen = fight.context.progress.hit_stop > 0;
            fight.step(hands());
            let bulk = first_boss(&mut fight.world).body.area();
            let hero = hero_of(&mut fight.world, 0);
            let body = hero.body.area();
            for area in [body, bulk] {
                let is_inside = arena.walls.contains(area.left) && arena.walls.contains(area.right);
                assert!(is_inside && area.bottom >= Length::ZERO, "{area:?}");
            }
            assert!(!arena.blocks.iter().any(|block| block.rect().overlaps(body)));
            if is_frozen {
                continue;
            }
            if matches!(hero.fighter.activity, Activity::Hurt) {
                assert!(stunned > 0 || free >= 59, "stunned again after {free} ticks");
                (stunned, free) = (stunned + 1, 0);
            } else {
                (stunned, free) = (0, free + 1);
            }
            buried = if hero.hero.escaping.is_some() { buried + 1 } else { 0 };
            assert!(stunned <= 16 && buried <= 90, "{stunned}, {buried}");
        }
    });
}

#[test]
fn a_boss_killed_in_any_state_or_place_ends_the_fight_and_comes_to_rest() {
    let mut states = BTreeSet::new();
    for seed in seeds(6) {
        let (mut fight, mut hands) = flailing(seed);
        while !fight.is_over() {
            // Flailing earns few Flash Guards, so the gauge is kept one short of full.
            let foe = first_boss(&mut fight.world).foe;
            foe.stagger = foe.stagger.max(foe.kit.stagger.limit - 1);
            fight.step(hands());
            if fight.context.progress.ticks % 23 != 0 || fight.is_over() {
                continue;
            }
            let mut doomed = fight.clone();
            let boss = first_boss(&mut doomed.world);
            let doing = boss.fighter.performance().map(|active| active.skill.id.to_string());
            states.insert((
                doing.unwrap_or(format!("{:?}", boss.fighter.activity)),
                boss.body.grounded,
            ));
            boss.fighter.barrier = 0;
            boss.fighter.combatant.set_hp_floor(0);
            doomed.context.progress.hit_stop = 0;
            let hero = hero_of(&mut doomed.world, 0);
            hero.fighter.combatant.revive(100);
            hero.fighter.combatant.override_attribute(crate::content::Stat::Patk.into(), 9_999);
            start(hero.fighter, &CONTENT.skills[&"crush".into()], MoveRole::Skill);
            hero.body.feet.y = Length::ZERO;
            doomed.step(Input::NONE);
            assert!(doomed.outcome().is_some_and(|outcome| outcome.won), "seed {seed}");
            (0..120).for_each(|_| doomed.step(Input::NONE));
            let scene = doomed.scene();
            assert!(
                scene.the_boss().fighter.grounded
                    && scene.hazards.is_empty()
                    && scene.warnings.is_empty()
            );
            assert!(matches!(scene.the_boss().fighter.activity, Activity::Down));
        }
    }
    for state in [
        ("descent", false),
        ("bull-rush", true),
        ("stoke", true),
        ("roar", true),
        ("Turning", true),
        ("Staggered", true),
    ] {
        assert!(states.contains(&(state.0.to_owned(), state.1)), "never tried {state:?}");
    }
}

/// The first tick on which a run that is restored on every tick differs from its control.
fn divergence(seed: u64, tamper: impl Fn(&mut Snapshot)) -> Option<Ticks> {
    let (mut control, mut hands) = flailing(seed);
    let mut restored = control.clone();
    while !control.is_over() {
        let mut snapshot = Snapshot::of(&restored);
        tamper(&mut snapshot);
        restored = snapshot.restore();
        let input = hands();
        control.step(input);
        restored.step(input);
        if control.checksum() != restored.checksum()
            || control.events().len() != restored.events().len()
        {
            return Some(control.context.progress.ticks);
        }
    }
    None
}

#[test]
fn a_run_restored_from_a_snapshot_at_every_tick_equals_its_control() {
    for_all(3, any::<u64>(), |seed| {
        assert_eq!(divergence(seed, |_| {}), None);
    });
}

#[test]
fn a_snapshot_that_loses_one_field_fails_that_test() {
    // The checksum does not cover this field, so only its effect on the fight can give it away.
    assert!(divergence(0, |snapshot| snapshot.heroes[0].2.escaping = None).is_some());
}
