//! What a skill does to one target, once a mode has decided that it connects.
//!
//! The order is fixed: Shield, HP, Guts, statuses and the other effects, Scare, knockback.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::tier::Odds;
use super::{ActiveBuff, CombatNote, Combatant, Side, Steps, Tier};
use crate::base::Chance;
use crate::content::{Decimal, Dose, Effect, Flank, Heal, HealBase, Skill, Stat, Status, Timing};

/// Where the attacker is.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumIter,
)]
#[strum(serialize_all = "snake_case")]
pub enum Height {
    Above,
    #[default]
    Level,
    Below,
}

impl Height {
    pub fn between<T: Ord>(attacker: T, defender: T) -> Self {
        match attacker.cmp(&defender) {
            std::cmp::Ordering::Greater => Self::Above,
            std::cmp::Ordering::Equal => Self::Level,
            std::cmp::Ordering::Less => Self::Below,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TierRule {
    /// Drawn, and raised to this if it is lower.
    AtLeast(Tier),
    Exactly(Tier),
}

impl Default for TierRule {
    fn default() -> Self {
        Self::AtLeast(Tier::Normal)
    }
}

/// What the mode knows about how a hit connected.
#[derive(Clone, Copy, Debug, Default)]
pub struct Facts<'a> {
    pub tier: TierRule,
    pub weak_point: bool,
    /// The delivery's own, in place of the skill's.
    pub power: Option<i32>,
    pub flank: Flank,
    pub height: Height,
    /// Allies who join in a Team Attack.
    pub helpers: u8,
    pub fallen_allies: u8,
    pub is_reaction: bool,
    /// A hit on one's own side rolls no tier.
    pub is_own_side: bool,
    /// The chance that it knocks back, before assist and resist.
    pub knockback: Option<Decimal>,
    /// The delivery's own lengths and strengths for the skill's statuses.
    pub doses: Option<&'a BTreeMap<Status, Dose>>,
    /// No status that restrains can land.
    pub spares_restraint: bool,
    /// The percent that difficulty and assists take off the HP lost.
    pub softening: i32,
}

/// One roll for each question that every hit asks, whether or not it turns out to matter.
#[derive(Clone, Copy, Debug)]
pub struct Draws {
    pub spread: Chance,
    pub luck: Chance,
    pub tier: Chance,
    pub shield: Chance,
}

/// What else befell the defender is in its notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hit {
    /// For a skill that deals damage to HP.
    pub damage: Option<(Tier, Steps)>,
    /// Shield cancelled all of it.
    pub is_shielded: bool,
    pub hp_lost: i32,
    pub knocks_back: bool,
}

/// The event of a hit that dealt damage. `Who` is how the mode names a combatant.
#[derive(Clone, Debug)]
pub struct Landed<Who> {
    pub victim: Who,
    pub side: Side,
    pub skill: Arc<Skill>,
    pub tier: Tier,
    /// What the tier multiplied by.
    pub tier_percent: i64,
    /// What the hit was worth, which is more than the HP lost if that stopped at a phase or at 0.
    pub damage: i64,
    pub hp_lost: i32,
    pub weak_point: bool,
}

impl Hit {
    /// None if it dealt no damage.
    pub fn landed_on<Who>(
        &self,
        victim: Who,
        side: Side,
        skill: &Arc<Skill>,
        facts: &Facts,
    ) -> Option<Landed<Who>> {
        let (tier, Steps { tier_percent, damage, .. }) = self.damage?;
        let (skill, hp_lost, weak_point) = (Arc::clone(skill), self.hp_lost, facts.weak_point);
        Some(Landed { victim, side, skill, tier, tier_percent, damage, hp_lost, weak_point })
    }
}

/// The tier of a hit that draws `roll`.
pub(super) fn tier_of(
    attacker: &Combatant,
    defender: &Combatant,
    facts: &Facts,
    roll: Chance,
) -> Tier {
    let tier = match facts.tier {
        _ if facts.is_own_side => Tier::Normal,
        TierRule::AtLeast(least) => Odds::of(attacker, defender).pick(roll).max(least),
        TierRule::Exactly(tier) => tier,
    };
    if defender.is_scared() { tier.max(Tier::Critical) } else { tier }
}

/// Applies `skill` to `defender`. `roll` gives the draws that only some hits need: for Guts,
/// statuses, buffs and knockback.
pub fn resolve(
    attacker: &Combatant,
    defender: &mut Combatant,
    skill: &Skill,
    facts: &Facts,
    draws: Draws,
    roll: &mut dyn FnMut() -> Chance,
) -> Hit {
    let mut hit = Hit::default();
    if let Some(damage) = skill.damage() {
        let tier = tier_of(attacker, defender, facts, draws.tier);
        let steps = Steps::of(attacker, defender, damage, facts, draws, tier);
        if damage.takes_ap {
            let lost = -defender.change_ap(-steps.damage);
            defender.notes.push(CombatNote::ApLost(lost));
        } else {
            hit.damage = Some((tier, steps));
        }
    }
    let can_be_shielded = hit.damage.is_some() || (skill.damage().is_none() && !facts.is_own_side);
    if can_be_shielded && defender.shield_chance().is_met_by(draws.shield) {
        return Hit { is_shielded: true, ..Hit::default() };
    }
    if let Some((_, steps)) = hit.damage {
        hit.hp_lost =
            defender.take(super::attributes::scaled(steps.damage, (-facts.softening).into()), roll);
    }

    defender.apply_effects(attacker, &skill.effects, (&skill.id, &skill.name, ""), facts, roll);
    for id in attacker.loadout.gear.iter().filter(|_| skill.normal) {
        let gear = &attacker.content.gear[id];
        defender.apply_effects(attacker, &gear.on_hit, (id, &gear.name, ""), facts, roll);
    }
    if let Some((_, steps)) = hit.damage.filter(|_| defender.is_alive()) {
        defender.add_scare((steps.tier_percent / 100).max(1) as i32);
    }
    hit.knocks_back = facts.knockback.is_some_and(|chance| {
        let ward = Status::DisableKnockback;
        !defender.has(ward) && defender.odds_from(attacker, chance, ward).is_met_by(roll())
    });
    hit
}

impl Combatant {
    pub fn shield_chance(&self) -> Chance {
        Chance::hundredths(self.get(Stat::Shield)).min(self.tuning.hits.shield_cap.chance())
    }

    /// Before it is held to what is missing.
    pub fn healing_from(&self, healer: &Self, Heal { percent, of }: Heal) -> i64 {
        let base = match of {
            HealBase::Matk => healer.get(Stat::Matk),
            HealBase::MaxHp => self.get(Stat::Hp),
        };
        i64::from(base) * i64::from(percent) / 100
    }

    /// Applies the effects that a skill has on its own user.
    pub fn affect_self(
        &mut self,
        skill: &Skill,
        doses: Option<&BTreeMap<Status, Dose>>,
        roll: &mut dyn FnMut() -> Chance,
    ) {
        if !skill.self_effects.is_empty() {
            let user = self.clone();
            let (source, facts) =
                ((&*skill.id, &*skill.name, " on its user"), Facts { doses, ..Facts::default() });
            self.apply_effects(&user, &skill.self_effects, source, &facts, roll);
        }
    }

    /// Loses HP to a hit, and returns how much.
    fn take(&mut self, damage: i64, roll: &mut dyn FnMut() -> Chance) -> i32 {
        let is_fatal = self.is_fatal_damage(damage);
        let endures = is_fatal && Chance::hundredths(self.get(Stat::GutsRate)).is_met_by(roll());
        let lost = self.lose_hp(if endures { i64::from(self.hp()) - 1 } else { damage });
        if endures {
            self.notes.push(CombatNote::Guts);
            self.count(Timing::GutsEnd);
        }
        if damage > 0 {
            self.end_conditions(|condition| condition.rule.ends_on_damage);
            self.count(Timing::DamageEnd);
        }
        lost
    }

    /// Applies every effect but damage. They belong to the skill or gear of this id and name,
    /// and `list` tells them from its other list of effects.
    fn apply_effects(
        &mut self,
        user: &Self,
        effects: &[Effect],
        (id, name, list): (&str, &str, &str),
        facts: &Facts,
        roll: &mut dyn FnMut() -> Chance,
    ) {
        let unit = Arc::clone(&self.unit);
        for (index, effect) in effects.iter().enumerate() {
            match effect {
                _ if !self.is_alive() => {}
                Effect::Heal(heal) => self.heal(self.healing_from(user, *heal)),
                Effect::Inflict(infliction) if infliction.only.admits(&unit) => {
                    let dose = facts.doses.and_then(|doses| doses.get(&infliction.status)).copied();
                    let dose = dose.unwrap_or_default();
                    self.inflict(user, infliction, dose, facts.spares_restraint, roll());
                }
                Effect::Cure { statuses } => statuses.iter().for_each(|&status| self.cure(status)),
                Effect::Buff(buff) | Effect::Debuff(buff) if buff.only.admits(&unit) => {
                    let (is_debuff, origin) =
                        (matches!(effect, Effect::Debuff(_)), format!("{id}{list} {index}"));
                    let active =
                        ActiveBuff::new(buff, is_debuff, user, origin.as_str().into(), (id, name));
                    self.receive(user, buff, active, roll());
                }
                Effect::Burn { percent } => {
                    let lost = self.waste(self.share_of_hp(*percent).into());
                    self.notes.push(CombatNote::Burned(lost));
                }
                Effect::Calm { amount } => self.calm(*amount),
                Effect::Damage(_) | Effect::Inflict(_) | Effect::Buff(_) | Effect::Debuff(_) => {}
            }
        }
    }
}
