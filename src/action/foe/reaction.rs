//! A foe's follow-ups: the move that takes the place of a recovery, by what came of the one before.
//!
//! Invariant: a follow-up is warned of like any other move, and waits its turn like any other.

use std::sync::Arc;

use strum::EnumCount;

use super::FoeRow;
use super::escort::Company;
use crate::action::context::Context;
use crate::content::{FollowUp, Trigger, Verb};

/// By trigger: whether it has come about in a move.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::action) struct Triggers([bool; Trigger::COUNT]);

impl Triggers {
    pub fn note(&mut self, trigger: Trigger) {
        self.0[trigger as usize] = true;
    }
}

impl FoeRow<'_> {
    /// Returns whether it has begun a follow-up.
    pub(super) fn follow_up(&mut self, company: &Company, context: &mut Context) -> bool {
        let (kit, fighter) = (&self.foe.kit, &*self.fighter);
        let follow_ups = &kit.phases[self.foe.phase].follow_ups;
        let Some(active) = fighter.performance().filter(|_| !follow_ups.is_empty()) else {
            return false;
        };
        let Triggers(met) = active.triggers;
        // `elapsed` is still that of the last tick.
        let recovering = (fighter.elapsed + 1).checked_sub(active.skill.action.recovery_start());
        let has_come = |trigger: Trigger| match trigger {
            Trigger::Struck if fighter.is_under(|verb| matches!(verb, Verb::Counter { .. })) => {
                met[trigger as usize]
            }
            Trigger::Miss if !met.contains(&true) => recovering == Some(0),
            _ => met[trigger as usize] && recovering.is_some(),
        };
        let fits = |next: &&FollowUp| {
            next.after == active.skill.id
                && next.is_for(context.rules.setup.difficulty)
                && has_come(next.on)
        };
        let (Some(next), Some(target)) = (follow_ups.iter().find(fits), fighter.target) else {
            return false;
        };
        let skill = Arc::clone(&context.rules.content.skills[&next.skill]);
        if !self.is_on_screen(target, context)
            || !company.lets_attack(fighter)
            || !company.allows(&skill, &fighter.combatant)
        {
            return false;
        }
        self.body.face(target.centre().x);
        self.perform(&skill.id, context);
        true
    }
}
