//! Foes in company: summons, taking turns, and harmful bodies.
//!
//! Invariant: at most [`MOST_ESCORTS`] stand beside the boss, however they summon one another.

use std::sync::Arc;

use super::{FoeRow, FoeState, arrive};
use crate::action::body::KinematicBody;
use crate::action::context::Context;
use crate::action::fighter::{Fighter, FighterRow};
use crate::action::hazard::Hazard;
use crate::action::world::{Cast, World};
use crate::action::{Activity, Happening, MoveRole, Mover, Serial};
use crate::base::{Length, Point};
use crate::combat::{Combatant, Side};
use crate::content::{Faculty, Foe, Id, MOST_ESCORTS, Offset, Skill, Units, Verb};

/// What a foe needs to know about the other foes to choose a move.
#[derive(Default)]
pub(in crate::action) struct Company {
    /// Those with a blow still to come or in the air.
    attackers: Vec<Serial>,
    members: Vec<Member>,
}

struct Member {
    serial: Serial,
    kit: Arc<Foe>,
    is_standing: bool,
}

/// A foe that is to be summoned.
pub(in crate::action) struct Summons {
    foe: Id<Foe>,
    /// How many of its kind may stand.
    most: usize,
    boss: Serial,
    place: Point,
    looks_at: Length,
}

impl Company {
    /// Forgets what it knew, and takes in the foes as they are.
    pub(super) fn survey(&mut self, cast: &mut Cast<'_>) {
        let loose = (cast.hazards.iter())
            .filter(|hazard| hazard.side == Side::Foes && hazard.role == MoveRole::FoeAttack);
        self.attackers.clear();
        self.attackers.extend(loose.map(|hazard| hazard.dealer));
        let mut count = 0;
        for FoeRow { fighter, foe, .. } in cast.foes() {
            self.note(fighter);
            let (serial, is_standing) = (fighter.serial, !fighter.combatant.is_fallen());
            match self.members.get_mut(count).filter(|known| known.serial == serial) {
                Some(known) => known.is_standing = is_standing,
                None => {
                    self.members.truncate(count);
                    self.members.push(Member { serial, kit: Arc::clone(&foe.kit), is_standing });
                }
            }
            count += 1;
        }
        self.members.truncate(count);
    }

    /// The kind of each that is standing.
    fn standing(&self) -> impl Iterator<Item = &Id<Foe>> {
        self.members.iter().filter(|own| own.is_standing).map(|own| &own.kit.id)
    }

    fn takes_turns(&self, serial: Serial) -> bool {
        !self.members.iter().any(|own| own.serial == serial && own.kit.attacks_freely)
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
        let is_in_the_way = |&serial: &Serial| serial != fighter.serial && self.takes_turns(serial);
        !self.takes_turns(fighter.serial) || !self.attackers.iter().any(is_in_the_way)
    }

    pub fn has(&self, kind: &Id<Foe>) -> bool {
        self.standing().any(|own| own == kind)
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
        self.standing().count() <= MOST_ESCORTS
            && self.standing().filter(|&kind| kind == id).count() < most
    }
}

/// What the `Summon` cues of this tick ask for.
pub(in crate::action) fn summons_due(cast: &mut Cast<'_>, context: &Context) -> Vec<Summons> {
    let mut due = Vec::new();
    for FoeRow { body, fighter, foe: summoner } in cast.foes() {
        let Some(performance) = fighter.performance() else { continue };
        for (_, verb) in performance.verbs_at(fighter.elapsed) {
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
                let (boss, looks_at) = (summoner.boss, target.centre().x);
                due.push(Summons { foe: foe.clone(), most: *most, boss, place, looks_at });
            }
        }
    }
    due
}

/// Brings in those that there is room for.
pub(in crate::action) fn summon(due: Vec<Summons>, world: &mut World, context: &mut Context) {
    for Summons { foe: id, most, boss, place, looks_at } in due {
        context.company.survey(&mut world.cast());
        if !context.company.admits(&id, most) {
            continue;
        }
        let kit = Arc::clone(&context.rules.content.foes[&id]);
        let mut body =
            KinematicBody::standing(Offset(Units(0), Units(0)), Units(0), kit.push_box.standing());
        body.feet =
            Point::new(body.held_by_walls(place.x, &context.progress.terrain.arena), place.y);
        body.face(looks_at);
        let (body, fighter, foe) = arrive(&kit, body, (Some(boss), 0), context);
        context.announce_on(Happening::Summoned(fighter.serial), &body);
        world.fighters.spawn((body, fighter, FoeState { is_summoned: true, ..foe }));
    }
}

/// Gives each harmful body its hazard, once it has made its entrance and whenever it gets up again.
pub(in crate::action) fn arm_harmful_bodies(cast: &mut Cast<'_>, context: &mut Context) {
    for FoeRow { body, fighter, foe } in cast.rows.iter_mut().filter_map(FighterRow::as_foe) {
        let Some(id) = &foe.kit.harmful_body else { continue };
        let is_due =
            matches!(fighter.activity, Activity::Free) && context.progress.ending.is_none();
        let is_its_own =
            |own: &Hazard| (own.role, own.dealer) == (MoveRole::Contact, fighter.serial);
        if is_due && !cast.hazards.iter().any(is_its_own) {
            let blow = (&Arc::clone(&context.rules.content.skills[id]), 0);
            cast.hazards.extend(Hazard::release(blow, MoveRole::Contact, (body, fighter), context));
        }
    }
}

/// The summoned foes, and those of a stage, that have been down for long enough to go.
pub(in crate::action) fn fallen_summons(cast: &mut Cast<'_>, context: &Context) -> Vec<Serial> {
    let lies = context.rules.tuning.action.summon_lies;
    let gone = cast.foes().filter(|FoeRow { fighter, foe, .. }| {
        (foe.is_summoned || foe.post.is_some())
            && matches!(fighter.activity, Activity::Down)
            && fighter.elapsed >= lies
    });
    gone.map(|row| row.fighter.serial).collect()
}
