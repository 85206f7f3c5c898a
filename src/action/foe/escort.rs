//! Foes in company: summons, taking turns, and harmful bodies.
//!
//! Invariant: at most [`MOST_ESCORTS`] stand beside the boss, however they summon one another.

use std::sync::Arc;

use hecs::{Entity, World};

use super::{FoeRow, FoeState, arrive, in_order};
use crate::action::body::KinematicBody;
use crate::action::context::Context;
use crate::action::fighter::Fighter;
use crate::action::hazard::Hazard;
use crate::action::{Activity, Happening, MoveRole, Mover, Serial};
use crate::base::{Length, Point};
use crate::combat::{Combatant, Side};
use crate::content::{Faculty, Foe, Id, MOST_ESCORTS, Offset, Skill, Units, Verb};

/// What a foe needs to know about the other foes to choose a move.
pub(super) struct Company {
    /// Those with a blow still to come or in the air.
    attackers: Vec<Serial>,
    /// The kind of each that is standing.
    standing: Vec<Id<Foe>>,
    /// Those that do not take turns.
    free: Vec<Serial>,
}

impl Company {
    pub fn of(world: &mut World) -> Self {
        let hazards = world.query_mut::<&Hazard>().into_iter();
        let loose = hazards
            .filter(|hazard| hazard.side == Side::Foes && hazard.role == MoveRole::FoeAttack);
        let mut company = Self {
            attackers: loose.map(|hazard| hazard.dealer).collect(),
            standing: Vec::new(),
            free: Vec::new(),
        };
        for FoeRow { fighter, foe, .. } in world.query_mut::<FoeRow>() {
            company.note(fighter);
            company.free.extend(foe.kit.attacks_freely.then_some(fighter.serial));
            company.standing.extend((!fighter.combatant.is_fallen()).then(|| foe.kit.id.clone()));
        }
        company
    }

    pub fn note(&mut self, fighter: &Fighter) {
        let has_blows = fighter
            .performance()
            .is_some_and(|active| active.skill.action.blows().next().is_some());
        if has_blows && fighter.recovering_for().is_none() {
            self.attackers.push(fighter.serial);
        }
    }

    pub fn lets_attack(&self, fighter: &Fighter) -> bool {
        let is_in_the_way =
            |serial: &Serial| *serial != fighter.serial && !self.free.contains(serial);
        self.free.contains(&fighter.serial) || !self.attackers.iter().any(is_in_the_way)
    }

    pub fn has(&self, kind: &Id<Foe>) -> bool {
        self.standing.contains(kind)
    }

    /// Whether `user` can begin `skill`. A move that summons must bring somebody.
    pub fn allows(&self, skill: &Skill, user: &Combatant) -> bool {
        let action = &skill.action;
        user.refusal(skill).is_none()
            && (user.can(Faculty::Movement) || !action.travels())
            && (action.summons().next().is_none()
                || action.summons().any(|(id, most)| self.admits(id, most)))
    }

    fn admits(&self, id: &Id<Foe>, most: usize) -> bool {
        self.standing.len() <= MOST_ESCORTS
            && self.standing.iter().filter(|&kind| kind == id).count() < most
    }
}

/// Carries out the `Summon` cues that are due.
pub(in crate::action) fn summon(world: &mut World, context: &mut Context) {
    let mut due = Vec::new();
    for FoeRow { body, fighter, foe: summoner } in in_order(world) {
        for (_, verb) in
            fighter.performance().iter().flat_map(|active| active.verbs_at(fighter.elapsed))
        {
            if let Verb::Summon { foe, at, most } = verb {
                let (target, terrain) = (fighter.aim(body), &context.progress.terrain);
                let mut place = at.point(body, target, terrain);
                let hovers = context.rules.content.foes[foe].phases[0].hovers.length();
                if hovers > Length::ZERO {
                    let under =
                        terrain.ground_under(target.shifted(place - target.feet()), Mover::GROUND);
                    let ground = under.map_or(Length::ZERO, |(top, _)| top);
                    place.y = if at.piece().is_some() { place.y - hovers } else { ground };
                }
                due.push((foe.clone(), *most, summoner.boss, place, target.centre().x));
            }
        }
    }
    for (id, most, boss, place, opponent) in due {
        if !Company::of(world).admits(&id, most) {
            continue;
        }
        let kit = Arc::clone(&context.rules.content.foes[&id]);
        let mut body =
            KinematicBody::standing(Offset(Units(0), Units(0)), Units(0), kit.push_box.standing());
        body.feet =
            Point::new(body.held_by_walls(place.x, &context.progress.terrain.arena), place.y);
        body.face(opponent);
        let (body, fighter, foe) = arrive(&kit, body, (Some(boss), 0), context);
        context.announce_on(Happening::Summoned(fighter.serial), &body);
        world.spawn((body, fighter, FoeState { is_summoned: true, ..foe }));
    }
}

/// Gives each harmful body its hazard, once it has made its entrance and whenever it gets up again.
pub(in crate::action) fn arm_harmful_bodies(world: &mut World, context: &mut Context) {
    let hazards = world.query_mut::<&Hazard>().into_iter();
    let armed: Vec<_> = hazards
        .filter(|hazard| hazard.role == MoveRole::Contact)
        .map(|hazard| hazard.dealer)
        .collect();
    let mut released = Vec::new();
    for FoeRow { body, fighter, foe } in in_order(world) {
        let is_due =
            matches!(fighter.activity, Activity::Free) && context.progress.ending.is_none();
        if let Some(id) =
            foe.kit.harmful_body.as_ref().filter(|_| is_due && !armed.contains(&fighter.serial))
        {
            let blow = (&Arc::clone(&context.rules.content.skills[id]), 0);
            released.extend(Hazard::release(blow, MoveRole::Contact, (body, fighter), context));
        }
    }
    world.extend(released.into_iter().map(|hazard| (hazard,)));
}

/// Removes the summoned foes, and those of a stage, that have been down for long enough.
pub(in crate::action) fn despawn_fallen_summons(world: &mut World, context: &Context) {
    let lies = context.rules.tuning.action.summon_lies;
    let foes = world.query_mut::<(Entity, &Fighter, &FoeState)>().into_iter();
    let gone = foes.filter(|(_, fighter, foe)| {
        (foe.is_summoned || foe.post.is_some())
            && matches!(fighter.activity, Activity::Down)
            && fighter.elapsed >= lies
    });
    for entity in gone.map(|(entity, ..)| entity).collect::<Vec<_>>() {
        _ = world.despawn(entity);
    }
}
