//! The damage formula.
//!
//! Invariant: this is the only one. It draws no dice and changes nothing, so a forecast can run it
//! with any draws and cannot disagree with the real thing.

use super::attributes::scaled;
use super::{Combatant, Draws, Facts, Flank, Height, Tier};
use crate::base::Chance;
use crate::content::{AttackType, Attribute, Damage, DamageKind, Formula, Stat};

/// Each step of the formula, in order. Modifiers are percents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps {
    pub attack_base: i64,
    /// The skill's power with its random, HP, AP, fallen-ally and level-gap terms.
    pub skill_effect: i64,
    pub skill_damage: i64,
    pub attack_modifier: i64,
    pub attack: i64,
    pub defence_modifier: i64,
    pub defence: i64,
    pub power: i64,
    pub type_resist: i64,
    pub after_resist: i64,
    pub luck: i64,
    pub after_luck: i64,
    pub tier_percent: i64,
    /// HP, or AP for an attack on that.
    pub damage: i64,
}

/// The hit's own type, and Reaction too if it is one.
pub(super) fn types_of(damage: &Damage, facts: &Facts) -> impl Iterator<Item = AttackType> {
    damage.attack_type.into_iter().chain(facts.is_reaction.then_some(AttackType::Reaction))
}

/// A die of 0 to `highest`.
fn die(highest: i32, roll: Chance) -> i64 {
    i64::from(highest + 1) * i64::from(roll.in_hundredths())
        / i64::from(Chance::ALWAYS.in_hundredths())
}

impl Steps {
    /// Each step with its name and its rule, for the command line.
    pub fn named(&self, takes_ap: bool) -> Vec<(&'static str, &'static str, i64)> {
        let mut steps = vec![
            ("attack_base", "weapon * stat / 10", self.attack_base),
            ("skill_effect", "power and its terms", self.skill_effect),
            ("skill_damage", "the effect on the base", self.skill_damage),
            (
                "attack_modifier",
                "type, elements, killer, weak point, helpers, height",
                self.attack_modifier,
            ),
            ("attack", "skill_damage * (100 + attack_modifier) / 100", self.attack),
            ("defence_modifier", "ignored defence, flank, height", self.defence_modifier),
            ("defence", "PDEF or MDEF * (100 + defence_modifier) / 100", self.defence),
            ("power", "attack - defence", self.power),
        ];
        if takes_ap {
            steps.push(("damage", "2 * the square root of power", self.damage));
            return steps;
        }
        steps.extend([
            ("type_resist", "the defender's", self.type_resist),
            ("after_resist", "power * (100 - type_resist) / 100", self.after_resist),
            ("luck", "a die of 0 to LUCK / 5", self.luck),
            ("after_luck", "after_resist * (100 + luck) / 100", self.after_luck),
            ("tier_percent", "the tier's", self.tier_percent),
            ("damage", "after_luck * tier_percent / 100", self.damage),
        ]);
        steps
    }

    pub(super) fn of(
        attacker: &Combatant,
        defender: &Combatant,
        damage: &Damage,
        facts: &Facts,
        draws: Draws,
        tier: Tier,
    ) -> Self {
        let weapon = damage.weapon.unwrap_or(attacker.weapon);
        let attack_base =
            i64::from(weapon.power) * i64::from(attacker.get(Stat::from(weapon.stat))) / 10;
        let skill_effect =
            skill_effect(attacker, defender, damage, facts) + die(damage.spread, draws.spread);
        let skill_damage = match damage.formula {
            Formula::Scaling => attack_base * skill_effect / 100,
            Formula::Adding => attack_base + skill_effect,
            Formula::Fixed => skill_effect,
        };
        let skill_damage =
            (skill_damage + if damage.suicide { i64::from(attacker.hp() / 2) } else { 0 }).max(0);

        let height = match facts.height {
            Height::Above if damage.uses_height => attacker.tuning.hits.height_bonus,
            Height::Below if damage.uses_height => -attacker.tuning.hits.height_bonus,
            _ => 0,
        };
        let flank = match facts.flank {
            Flank::Front => 0,
            Flank::Side => damage.flank_defense.0,
            Flank::Back => damage.flank_defense.1,
        };
        let attack_modifier =
            attack_modifier(attacker, defender, damage, facts) + i64::from(height);
        let defence_modifier = i64::from(damage.ignore_defense + flank - height);
        let defence_stat = match damage.kind {
            DamageKind::Physical => Stat::Pdef,
            DamageKind::Magical => Stat::Mdef,
        };
        let attack = scaled(skill_damage, attack_modifier);
        let defence = scaled(defender.get(defence_stat).into(), defence_modifier);
        let power = (attack - defence).max(0);

        // An attack on AP goes no further than its power.
        let unless_ap = |value: i64| if damage.takes_ap { 0 } else { value };
        let resists = types_of(damage, facts)
            .map(|kind| i64::from(defender.get(Attribute::TypeResist(kind))));
        let type_resist = unless_ap(resists.sum());
        let after_resist = scaled(power, -type_resist);
        let most_luck = attacker.get(Stat::Luck) / attacker.tuning.hits.luck_per_percent;
        let luck = unless_ap(die(most_luck, draws.luck));
        let after_luck = scaled(after_resist, luck);
        let tier_percent = 100 + unless_ap(i64::from(tier.percent(attacker)) - 100);
        let after_tier = scaled(after_luck, tier_percent - 100);
        Self {
            attack_base,
            skill_effect,
            skill_damage,
            attack_modifier,
            attack,
            defence_modifier,
            defence,
            power,
            type_resist,
            after_resist,
            luck,
            after_luck,
            tier_percent,
            damage: if damage.takes_ap { 2 * power.isqrt() } else { after_tier },
        }
    }
}

fn skill_effect(attacker: &Combatant, defender: &Combatant, damage: &Damage, facts: &Facts) -> i64 {
    let share = |term: i32, now: i32, pool| {
        (i64::from(term) * i64::from(now)).checked_div(attacker.get(pool).into()).unwrap_or(0)
    };
    let of_hp = |term| share(term, attacker.hp(), Stat::Hp);
    let level_gap = defender.loadout.level.saturating_sub(attacker.loadout.level);
    let power = facts.power.unwrap_or(damage.power);
    (if damage.suicide { of_hp(power) } else { power.into() })
        + of_hp(damage.hp_term)
        + share(damage.ap_term, attacker.ap(), Stat::Ap)
        + i64::from(damage.fallen_term) * i64::from(facts.fallen_allies)
        + i64::from(damage.level_term) * i64::from(level_gap)
}

fn attack_modifier(
    attacker: &Combatant,
    defender: &Combatant,
    damage: &Damage,
    facts: &Facts,
) -> i64 {
    let tuning = &attacker.tuning.hits;
    let resist = |element| defender.get(Attribute::ElementResist(element));
    let is_prey = defender.unit.kind.as_ref().is_some_and(|kind| damage.killer.contains(kind));
    let terms = [
        types_of(damage, facts).map(|kind| attacker.get(Attribute::TypeAttack(kind))).sum(),
        attacker
            .element()
            .map_or(0, |own| attacker.get(Attribute::ElementAssist(own)) - resist(own)),
        damage.element.map_or(0, |element| damage.element_value - resist(element)),
        tuning.killer_bonus * i32::from(is_prey),
        tuning.weak_point_bonus * i32::from(facts.weak_point),
        tuning.helper_bonus * i32::from(facts.helpers),
    ];
    terms.into_iter().map(i64::from).sum()
}
