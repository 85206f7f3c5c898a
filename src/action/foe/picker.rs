//! Chooses a foe's next attack: the phase's opening, then a weighted draw, then its fallback.

use super::escort::Company;
use crate::action::context::Context;
use crate::base::{Point, Rect, Ticks, count_down};
use crate::combat::Combatant;
use crate::content::{Condition, Id, Phase, Pick, Skill};

/// How things stand as a foe chooses.
pub(super) struct Situation<'a> {
    /// The hero's feet: across from the foe's, and up from height 0 or from its post.
    pub offset: Point,
    pub hero: Rect,
    pub own: Rect,
    pub company: &'a Company,
}

impl Situation<'_> {
    fn meets(&self, condition: &Condition, context: &Context) -> bool {
        let progress = &context.progress;
        match condition {
            Condition::With(foe) => self.company.has(foe),
            Condition::Without(foe) => !self.company.has(foe),
            &Condition::Keeps(habit, count) => progress
                .players
                .iter()
                .any(|player| player.recent.count(habit, progress.ticks) >= count),
            _ => progress.terrain.verdict(condition, self.hero, self.own) == Some(true),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::action) struct Picker {
    /// How many of the phase's opening attacks are behind it.
    opened: usize,
    /// By pick.
    cooldowns: Vec<Ticks>,
    /// The last pick, and how many times it has followed itself.
    streak: Option<(usize, u32)>,
}

impl Picker {
    pub fn for_phase(phase: &Phase) -> Self {
        Self { cooldowns: vec![0; phase.picks.len()], ..Self::default() }
    }

    pub(super) fn age(&mut self) {
        self.cooldowns.iter_mut().for_each(count_down);
    }

    pub(super) fn is_opening(&self, phase: &Phase) -> bool {
        self.opened < phase.opening.len()
    }

    /// Statuses and costs may leave it nothing to do.
    pub(super) fn next<'p>(
        &mut self,
        phase: &'p Phase,
        situation: &Situation<'_>,
        user: &Combatant,
        context: &mut Context,
    ) -> Option<&'p Id<Skill>> {
        let rules = &context.rules;
        let is_usable = |id: &&Id<Skill>| situation.company.allows(&rules.content.skills[id], user);
        while let Some(opening) = phase.opening.get(self.opened) {
            self.opened += 1;
            if !phase.leaves_out(opening, rules.setup.difficulty) {
                return Some(opening).filter(is_usable);
            }
        }
        let allows = |&(index, pick): &(usize, &Pick)| {
            self.cooldowns[index] == 0
                && self.streak.is_none_or(|(last, repeats)| last != index || repeats < pick.repeats)
                && pick.reaches(situation.offset)
                && pick.when.iter().all(|condition| situation.meets(condition, context))
                && pick.is_for(rules.setup.difficulty)
                && is_usable(&&pick.skill)
        };
        let allowed: Vec<_> = phase.picks.iter().enumerate().filter(allows).collect();
        let total_weight = allowed.iter().map(|(_, pick)| pick.weight).sum();
        let roll = context.progress.rolls.foe_choice.below(total_weight);
        let mut below = 0;
        let chosen = allowed.into_iter().find(|(_, pick)| {
            below += pick.weight;
            roll < below
        });
        self.streak = chosen.map(|(index, _)| match self.streak {
            Some((last, repeats)) if last == index => (index, repeats + 1),
            _ => (index, 0),
        });
        let Some((index, pick)) = chosen else { return Some(&phase.fallback).filter(is_usable) };
        self.cooldowns[index] = pick.cooldown;
        Some(&pick.skill)
    }
}
