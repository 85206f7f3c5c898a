//! The terrain's part in a clash: ground that hurts a hero, and mirrors that turn a foe's blow.
//!
//! Invariant: the boss or a stage's `hazards` deals the ground's damage, so it goes through the one
//! stat engine.

use std::sync::Arc;

use hecs::World;

use super::{Clash, meetings};
use crate::action::context::Context;
use crate::action::fighter::{Fighter, FighterRow};
use crate::action::foe;
use crate::action::hazard::{self, Hazard};
use crate::action::hero;
use crate::action::{Happening, HazardKind, Side, stage};
use crate::base::{Length, Point};
use crate::content::PieceKind;

/// A mirror still shelters a hero who sticks out this far in front of it.
const SHELTER: Length = Length::units(24);

pub(in crate::action) fn hurt_heroes(world: &mut World, context: &mut Context) {
    if !context.progress.terrain.has_pieces() || context.progress.ending.is_some() {
        return;
    }
    for player in 0..context.progress.playing {
        let hero = hero::active(world, player);
        let (body, is_present) = (hero.body.area(), hero.fighter.is_present());
        let touched = context.progress.terrain.present().filter(|(_, area)| area.overlaps(body));
        let touched =
            touched.filter_map(|(piece, area)| Some((piece.harm()?.clone(), area))).last();
        let Some((skill, area)) = touched.filter(|_| is_present) else { continue };
        let skill = Arc::clone(&context.rules.content.skills[&skill]);
        let mut stand_in = stage::terrain_dealer(area, &context.rules);
        let (mut dealer, mut victim) = (None, None);
        for row in Fighter::in_order(world) {
            match &row.hero {
                Some(hero) if hero.player == player => victim = Some(row),
                None if dealer.is_none() => dealer = Some(row),
                _ => {}
            }
        }
        if let Some((body, fighter)) = &mut stand_in {
            dealer = Some(FighterRow { body, fighter, hero: None, foe: None });
        }
        if let Some((dealer, victim)) = dealer.zip(victim) {
            let hazard = &mut Hazard::of_ground(skill, area, dealer.fighter);
            let at = area.meeting_point(body);
            Clash { dealer, victim, hazard, at, fallen_allies: 0, context }.strike_hero();
        }
    }
}

/// Each shot or beam of a foe's that meets a mirror goes back to its owner, as a blow of the hero that it was aimed at.
pub(in crate::action) fn meet_mirrors(world: &mut World, context: &mut Context) {
    let mirrors = context.progress.terrain.present().filter_map(|(piece, area)| match piece.kind {
        PieceKind::Mirror(stagger) => Some((area, stagger)),
        _ => None,
    });
    let mirrors = Vec::from_iter(mirrors);
    if mirrors.is_empty() {
        return;
    }
    for entity in hazard::in_order(world) {
        let Ok(mut hazard) = world.get::<&Hazard>(entity).map(|hazard| (*hazard).clone()) else {
            continue;
        };
        let can_turn = matches!(hazard.danger.form, HazardKind::Shot | HazardKind::Beam)
            && hazard.side == Side::Foes
            && hazard.danger.delay == 0;
        let mut met = mirrors.iter().filter(|_| can_turn);
        let Some((at, stagger)) =
            met.find_map(|&(area, stagger)| Some((hazard.danger.touch(area)?, stagger)))
        else {
            continue;
        };
        if meets_someone_before(at, &hazard, world) {
            continue;
        }
        let owner =
            foe::in_order(world).into_iter().find(|foe| foe.fighter.serial == hazard.id.owner);
        let quarry = owner.map_or(0, |foe| foe.foe.quarry).min(context.progress.playing - 1);
        hazard.send_back(hero::active(world, quarry).fighter);
        context.announce(Happening::Mirrored, at, hazard.facing);
        let mut foes = foe::in_order(world).into_iter();
        if let Some(mut owner) = foes.find(|foe| foe.fighter.serial == hazard.id.owner) {
            if hazard.danger.form == HazardKind::Beam {
                hazard
                    .danger
                    .redirect(at, owner.fighter.hurt_box.shifted(owner.body.feet).centre());
                owner.recoil(context);
            }
            owner.shake(stagger, context);
        }
        _ = world.insert_one(entity, hazard);
    }
}

/// Whether a beam has yet to hit someone who stands between its source and the `mirror`.
fn meets_someone_before(mirror: Point, hazard: &Hazard, world: &World) -> bool {
    hazard.danger.ray().is_some_and(|ray| {
        let along = |at: Point| (at - ray.from).magnitude();
        meetings(world, hazard).iter().any(|meeting| along(meeting.at) + SHELTER < along(mirror))
    })
}
