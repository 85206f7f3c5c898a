//! What a skill would do to each target, before it is used.
//!
//! Invariant: it rolls nothing, and works from the facts that the real hit will have.

use std::sync::Arc;

use super::{Battle, Soldier, Who};
use crate::base::{Chance, Tile};
use crate::combat::{Combatant, Facts, Forecast, Lethality};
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
    /// This and the counter are worked out only for a [`Plan`].
    pub kill: Option<Lethality>,
    pub counter: Option<Counter>,
}

/// The reaction of a target that lives, and is still able.
#[derive(Clone, Debug)]
pub struct Counter {
    pub skill: Arc<Skill>,
    pub chance: Chance,
    pub loss: (i64, i64),
    /// Once it is made.
    pub kill: Option<Lethality>,
}

impl Counter {
    /// The chance that it is made, and kills.
    pub fn risk(&self) -> Chance {
        let kill = self.kill.map_or(0, |kill| kill.chance.in_hundredths().cast_unsigned());
        let both = kill * self.chance.in_hundredths().cast_unsigned();
        Chance::hundredths(both.div_ceil(10_000).cast_signed())
    }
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
            let prospect = Prospect::whole(&paid, target, skill, &facts);
            let dies = prospect.kill.is_some_and(|kill| kill.chance == Chance::ALWAYS);
            let counter = (skill.damage().is_some() && !dies).then(|| {
                let (facing, combatant) = (user.heading_from(at, aim), paid.clone());
                let has_riposte = target.has_riposte || prospect.is_blocked;
                let defender = Soldier { has_riposte, ..target.clone() };
                self.counter(&defender, &Soldier { tile: at, facing, combatant, ..user.clone() })
            });
            Prospect { counter: counter.flatten(), ..prospect }
        });
        Plan { prospects: prospects.collect(), area, helpers }
    }

    fn counter(&self, defender: &Soldier, user: &Soldier) -> Option<Counter> {
        let (skill, chance, _) = self.reaction(defender, (user, user.tile))?;
        let facts = self.facts((defender, defender.tile), user, skill, 0);
        let Prospect { loss, kill, .. } =
            Prospect::whole(&after_paying(defender, skill), user, skill, &facts);
        Some(Counter { skill: Arc::clone(skill), chance: chance.chance(), loss, kill })
    }
}

impl Prospect {
    /// With whether it kills.
    pub(super) fn whole(
        user: &Combatant,
        target: &Soldier,
        skill: &Skill,
        facts: &Facts<'_>,
    ) -> Self {
        let prospect = Self::of(user, target, skill, facts);
        let blow = prospect.hit.as_ref().zip(skill.damage()).filter(|_| !prospect.is_blocked);
        let kill =
            blow.and_then(|(hit, damage)| hit.lethality(user, &target.combatant, damage, facts));
        Self { kill, ..prospect }
    }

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
            kill: None,
            counter: None,
        }
    }
}
