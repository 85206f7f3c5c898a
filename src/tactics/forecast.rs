//! What a skill would do to each target, before it is used.
//!
//! Invariant: it rolls nothing, and works from the facts that the real hit will have.

use std::sync::Arc;

use super::{Battle, Soldier, Who};
use crate::base::{Chance, Tile};
use crate::combat::{Combatant, Facts, Forecast};
use crate::content::{Effect, Flank, Skill, Status};

#[derive(Clone, Debug)]
pub struct Plan {
    pub area: Vec<Tile>,
    pub helpers: Vec<Who>,
    /// For a cast, these hold only if nobody moves meanwhile.
    pub prospects: Vec<Prospect>,
}

#[derive(Clone, Debug)]
pub struct Prospect {
    pub target: Who,
    pub flank: Flank,
    pub weak_point: bool,
    pub is_blocked: bool,
    /// For a skill that deals damage, to HP or to AP.
    pub hit: Option<Forecast>,
    /// The least and the most that it loses in the forecast's tier, at this difficulty.
    pub loss: (i64, i64),
    pub healing: i64,
    /// Each with its chance if the hit lands.
    pub statuses: Vec<(Status, Chance)>,
    /// A reaction, should it still be able: its chance, and the most that it deals in a Normal Hit.
    pub counter: Option<(Arc<Skill>, Chance, i64)>,
}

/// As it will be once it has paid.
pub(super) fn after_paying(user: &Soldier, skill: &Skill) -> Combatant {
    let mut paid = user.combatant.clone();
    if paid.lack(skill).is_none() {
        paid.pay_for(skill);
    }
    paid
}

fn loss(hit: &Forecast, facts: &Facts<'_>, takes_ap: bool) -> (i64, i64) {
    let percent = if takes_ap { 100 } else { i64::from(100 - facts.softening) };
    (hit.least.damage * percent / 100, hit.most.damage * percent / 100)
}

impl Battle {
    /// For `user` standing `at`.
    pub fn plan(&self, user: &Soldier, at: Tile, skill: &Skill, aim: Tile) -> Plan {
        let (span, helpers, paid) =
            (self.span(user, skill), self.helpers(user, at, skill), after_paying(user, skill));
        let area = span.area(at, aim);
        let prospects = span.targets(at, &area).into_iter().map(|target| {
            let facts = self.facts((user, at), target, skill, helpers.len());
            let counter =
                self.counter(target, (user, at), aim).filter(|_| skill.damage().is_some());
            Prospect { counter, ..Prospect::of(&paid, target, skill, &facts) }
        });
        Plan { prospects: prospects.collect(), area, helpers }
    }

    fn counter(
        &self,
        defender: &Soldier,
        (user, at): (&Soldier, Tile),
        aim: Tile,
    ) -> Option<(Arc<Skill>, Chance, i64)> {
        let (skill, chance, _) = self.reaction(defender, (user, at))?;
        let there = Soldier { tile: at, facing: user.heading_from(at, aim), ..user.clone() };
        let facts = self.facts((defender, defender.tile), &there, skill, 0);
        let (_, most) = Prospect::of(&defender.combatant, &there, skill, &facts).loss;
        Some((Arc::clone(skill), chance.chance(), most))
    }
}

impl Prospect {
    pub(super) fn of(user: &Combatant, target: &Soldier, skill: &Skill, facts: &Facts<'_>) -> Self {
        let (combatant, content) = (&target.combatant, user.content());
        let hit = skill.damage().map(|damage| Forecast::of(user, combatant, damage, facts));
        let worn = user.loadout.gear.iter().filter(|_| skill.normal);
        let gear = worn.flat_map(|id| &content.gear[id].on_hit);
        let (mut healing, mut statuses) = (0, Vec::new());
        for effect in skill.effects.iter().chain(gear) {
            match effect {
                Effect::Heal(heal) if !combatant.has(Status::DisableHeal) => {
                    healing += combatant.healing_from(user, *heal)
                }
                Effect::Inflict(infliction) => {
                    statuses.push((infliction.status, combatant.odds_of(user, infliction)))
                }
                _ => {}
            }
        }
        let takes_ap = skill.damage().is_some_and(|damage| damage.takes_ap);
        Self {
            target: target.who,
            flank: facts.flank,
            weak_point: facts.weak_point,
            is_blocked: target.blocks(skill, facts),
            loss: hit.as_ref().map_or((0, 0), |hit| loss(hit, facts, takes_ap)),
            hit,
            healing: healing.min((combatant.get(crate::content::Stat::Hp) - combatant.hp()).into()),
            statuses,
            counter: None,
        }
    }
}
