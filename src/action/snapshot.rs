//! A fight as plain records: to copy it, and to fingerprint it.
//!
//! Invariant: a copy plays on exactly as the original does, though its world has another history.

use std::sync::Arc;

use super::Fight;
use super::body::KinematicBody;
use super::context::{Context, FightRules, Progress};
use super::fighter::Fighter;
use super::foe::FoeState;
use super::hazard::Hazard;
use super::hero::HeroState;
use super::world::World;
use crate::base::{Checksum, Ticks};

#[derive(Clone)]
pub struct Snapshot {
    rules: Arc<FightRules>,
    progress: Progress,
    pub(super) heroes: Vec<(KinematicBody, Fighter, HeroState)>,
    foes: Vec<(KinematicBody, Fighter, FoeState)>,
    hazards: Vec<Hazard>,
}

impl Snapshot {
    pub fn of(fight: &Fight) -> Self {
        Self {
            rules: Arc::clone(&fight.context.rules),
            progress: fight.context.progress.clone(),
            heroes: fighters(&fight.world),
            foes: fighters(&fight.world),
            hazards: fight.world.hazards.clone(),
        }
    }

    pub fn ticks(&self) -> Ticks {
        self.progress.ticks
    }

    pub fn restore(self) -> Fight {
        let mut world = World { hazards: self.hazards, ..World::default() };
        world.fighters.extend(self.heroes);
        world.fighters.extend(self.foes);
        Fight { world, context: Context::resume(self.rules, self.progress) }
    }

    /// The fields and their order are part of the replay format.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        let Progress { bench, hit_stop, since_clock, rolls, elixirs, .. } = &self.progress;
        let tally = self.progress.tally();
        let counts = [tally.ticks, tally.combo, tally.damage_taken, tally.flash_guards];
        let others = [*hit_stop, *since_clock, *elixirs];
        for count in counts.into_iter().chain(tally.tiers.in_order()).chain(others) {
            sum.number(count);
        }
        rolls.add_to(&mut sum);
        for (fighter, _) in &bench.waiting {
            fighter.combatant.add_to(sum.number(bench.cooldown));
        }
        for (body, fighter, hero) in &self.heroes {
            add_fighter(&mut sum, body, fighter).number(hero.guard.gauge).number(hero.guard.wait);
        }
        for (body, fighter, foe) in &self.foes {
            add_fighter(&mut sum, body, fighter).number(foe.stagger).number(foe.rest);
        }
        for hazard in &self.hazards {
            sum.point(hazard.danger.area.centre()).number(hazard.age);
        }
        self.progress.terrain.add_to(&mut sum);
        if let Some(stage) = &self.progress.stage {
            stage.add_to(sum.number(tally.coins));
        }
        sum.finish()
    }
}

fn fighters<T: hecs::Component + Clone>(world: &World) -> Vec<(KinematicBody, Fighter, T)> {
    let mut query = world.fighters.query::<(&KinematicBody, &Fighter, &T)>();
    let mut all: Vec<_> = query.iter().map(|(a, b, c)| (a.clone(), b.clone(), c.clone())).collect();
    all.sort_by_key(|(_, fighter, _)| fighter.serial);
    all
}

fn add_fighter<'a>(
    sum: &'a mut Checksum,
    body: &KinematicBody,
    fighter: &Fighter,
) -> &'a mut Checksum {
    fighter.combatant.add_to(sum);
    sum.point(body.feet).point(body.velocity).number(body.facing.sign());
    sum.text(fighter.performance().map_or("", |performance| &performance.skill.id));
    sum.number(fighter.elapsed).number(fighter.barrier)
}

impl Fight {
    pub(crate) fn checksum(&self) -> u64 {
        Snapshot::of(self).checksum()
    }
}

impl Clone for Fight {
    fn clone(&self) -> Self {
        Snapshot::of(self).restore()
    }
}
