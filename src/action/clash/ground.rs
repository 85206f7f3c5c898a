//! The terrain's part in a clash: ground that hurts a hero, and mirrors that turn a foe's blow.
//!
//! Invariant: the boss or a stage's `hazards` deals the ground's damage, so it goes through the one
//! stat engine.

use std::sync::Arc;

use super::{Clash, meetings};
use crate::action::context::Context;
use crate::action::fighter::FighterRow;
use crate::action::hazard::Hazard;
use crate::action::terrain::Feature;
use crate::action::world::Cast;
use crate::action::{Happening, HazardKind, Side, stage};
use crate::base::{Length, Point};
use crate::content::PieceKind;

/// A mirror still shelters a hero who sticks out this far in front of it.
const SHELTER: Length = Length::units(24);

pub(in crate::action) fn hurt_heroes(cast: &mut Cast<'_>, context: &mut Context) {
    if !context.progress.terrain.has_pieces() || context.progress.ending.is_some() {
        return;
    }
    for player in 0..context.progress.playing {
        let hero = cast.hero(player);
        let (body, is_present) = (hero.body.area(), hero.fighter.is_present());
        let touched = context.progress.terrain.touching(body, Feature::Harm);
        let touched =
            touched.filter_map(|(piece, area)| Some((piece.harm()?.clone(), area))).last();
        let Some((skill, area)) = touched.filter(|_| is_present) else { continue };
        let skill = Arc::clone(&context.rules.content.skills[&skill]);
        let mut stand_in = stage::terrain_dealer(area, &context.rules);
        let (mut dealer, mut victim) = (None, None);
        for row in cast.fighters() {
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
pub(in crate::action) fn meet_mirrors(cast: &mut Cast<'_>, context: &mut Context) {
    if cast.hazards.is_empty() || !context.progress.terrain.has(Feature::Mirror) {
        return;
    }
    let mirrors = context.progress.terrain.present().filter_map(|(piece, area)| match piece.kind {
        PieceKind::Mirror(stagger) => Some((area, stagger)),
        _ => None,
    });
    let mirrors = Vec::from_iter(mirrors);
    let mut hazards = std::mem::take(cast.hazards);
    for hazard in &mut hazards {
        let can_turn = matches!(hazard.danger.form, HazardKind::Shot | HazardKind::Beam)
            && hazard.side == Side::Foes
            && hazard.danger.delay == 0;
        let mut met = mirrors.iter().filter(|_| can_turn);
        let Some((at, stagger)) =
            met.find_map(|&(area, stagger)| Some((hazard.danger.touch(area)?, stagger)))
        else {
            continue;
        };
        if meets_someone_before(at, hazard, cast) {
            continue;
        }
        let owner = cast.foes().find(|foe| foe.fighter.serial == hazard.id.owner);
        let quarry = owner.map_or(0, |foe| foe.foe.quarry).min(context.progress.playing - 1);
        hazard.send_back(cast.hero(quarry).fighter);
        context.announce(Happening::Mirrored, at, hazard.facing);
        if let Some(mut owner) = cast.foes().find(|foe| foe.fighter.serial == hazard.id.owner) {
            if hazard.danger.form == HazardKind::Beam {
                hazard
                    .danger
                    .redirect(at, owner.fighter.hurt_box.shifted(owner.body.feet).centre());
                owner.recoil(context);
            }
            owner.shake(stagger, context);
        }
    }
    *cast.hazards = hazards;
}

/// Whether a beam has yet to hit someone who stands between its source and the `mirror`.
fn meets_someone_before(mirror: Point, hazard: &Hazard, cast: &Cast<'_>) -> bool {
    hazard.danger.ray().is_some_and(|ray| {
        let along = |at: Point| (at - ray.from).magnitude();
        meetings(&cast.rows, hazard)
            .iter()
            .any(|meeting| along(meeting.at) + SHELTER < along(mirror))
    })
}
