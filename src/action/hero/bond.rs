//! A Bond Ability's answer to the magic shield.
//!
//! Invariant: it answers a Flash Guard and the Shield attribute alike, once however many blows met
//! the shield on that tick, and never takes control away from the player.

use std::sync::Arc;

use super::HeroRow;
use crate::action::context::Context;
use crate::action::hazard::Hazard;
use crate::action::world::Cast;
use crate::action::{Happening, MoveRole};

pub(in crate::action) fn answer_shield(cast: &mut Cast<'_>, context: &mut Context) {
    (0..context.progress.playing).for_each(|player| answer(player, cast, context));
}

fn answer(player: usize, cast: &mut Cast<'_>, context: &mut Context) {
    let HeroRow { body, fighter, hero } = cast.hero(player);
    if !std::mem::take(&mut hero.has_raised_shield) {
        return;
    }
    let content = Arc::clone(&context.rules.content);
    let Some(skill) = fighter.combatant.shield_answer(&content) else { return };
    context.announce_of(
        Some(hero),
        Happening::BondAnswered(Arc::clone(skill)),
        body.area().centre(),
        body.facing,
    );
    let dice = &mut context.progress.rolls.effects;
    fighter.combatant.affect_self(skill, Some(&skill.action.doses), &mut || dice.roll());
    let cues = 0..skill.action.cues.len();
    let blows: Vec<_> = cues
        .flat_map(|cue| Hazard::release((skill, cue), MoveRole::Skill, (body, fighter), context))
        .collect();
    cast.hazards.extend(blows);
}
