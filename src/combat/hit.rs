//! What a hit does, once a mode has decided that it connects.
//!
//! Invariant: this is the only damage formula. It draws no dice itself, so a forecast can run it
//! with any draws and cannot disagree with the real thing.

use super::attributes::scaled;
use super::tier::Odds;
use super::{Combatant, Tier};
use crate::base::Chance;
use crate::content::{Attribute, Damage, DamageKind, Stat};

/// What the mode knows about how the hit connected.
#[derive(Clone, Copy, Debug)]
pub struct Facts {
    pub weak_point: bool,
    pub tier: TierRule,
    /// The HP below which the hit cannot take its target: a boss's next phase.
    pub hp_floor: i32,
    /// The percent of the damage that counts, which only an assist lowers.
    pub percent: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TierRule {
    /// Drawn, and raised to this if it is lower.
    AtLeast(Tier),
    Exactly(Tier),
}

impl Default for Facts {
    fn default() -> Self {
        Self { weak_point: false, tier: TierRule::AtLeast(Tier::Normal), hp_floor: 0, percent: 100 }
    }
}

/// One roll for each question that a hit asks, whether or not it turns out to matter.
#[derive(Clone, Copy, Debug)]
pub struct Draws {
    pub luck: Chance,
    pub tier: Chance,
    pub shield: Chance,
}

/// Each step of the formula, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps {
    pub attack_base: i64,
    pub skill_damage: i64,
    pub attack: i64,
    pub power: i64,
    pub after_resist: i64,
    pub after_luck: i64,
    pub after_tier: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub steps: Steps,
    pub tier: Tier,
    /// Whether Shield cancelled it.
    pub shielded: bool,
    pub hp_lost: i32,
}

/// Works out the hit and takes the HP.
pub fn resolve(
    attacker: &Combatant,
    defender: &mut Combatant,
    damage: &Damage,
    facts: Facts,
    draws: Draws,
) -> Hit {
    let tier = match facts.tier {
        TierRule::AtLeast(least) => Odds::of(attacker, defender).pick(draws.tier).max(least),
        TierRule::Exactly(tier) => tier,
    };
    let steps = steps(attacker, defender, damage, facts, draws.luck, tier);
    let cap = defender.tuning.hits.shield_cap.chance();
    let shielded = Chance::hundredths(defender.get(Stat::Shield)).min(cap).is_met_by(draws.shield);
    let dealt = if shielded { 0 } else { scaled(steps.after_tier, (facts.percent - 100).into()) };
    Hit { steps, tier, shielded, hp_lost: defender.lose_hp(dealt, facts.hp_floor) }
}

fn steps(
    attacker: &Combatant,
    defender: &Combatant,
    damage: &Damage,
    facts: Facts,
    luck: Chance,
    tier: Tier,
) -> Steps {
    let weapon = damage.weapon.unwrap_or(attacker.weapon);
    let attack_base =
        i64::from(weapon.power) * i64::from(attacker.get(Stat::from(weapon.stat))) / 10;
    let skill_damage = attack_base * i64::from(damage.power) / 100;
    let attack = scaled(skill_damage, attack_modifier(attacker, defender, damage, facts).into());
    let defence = defender.get(match damage.kind {
        DamageKind::Physical => Stat::Pdef,
        DamageKind::Magical => Stat::Mdef,
    });
    let power = (attack - scaled(defence.into(), damage.ignore_defense.into())).max(0);
    let resist = damage.attack_type.map_or(0, |kind| defender.get(Attribute::TypeResist(kind)));
    let after_resist = scaled(power, (-resist).into());
    let sides = attacker.get(Stat::Luck) / attacker.tuning.hits.luck_per_percent + 1;
    let die = i64::from(sides) * i64::from(luck.in_hundredths())
        / i64::from(Chance::ALWAYS.in_hundredths());
    let after_luck = scaled(after_resist, die);
    let after_tier = scaled(after_luck, (tier.percent(attacker) - 100).into());
    Steps { attack_base, skill_damage, attack, power, after_resist, after_luck, after_tier }
}

fn attack_modifier(
    attacker: &Combatant,
    defender: &Combatant,
    damage: &Damage,
    facts: Facts,
) -> i32 {
    let resist = |element| defender.get(Attribute::ElementResist(element));
    let by_type = damage.attack_type.map_or(0, |kind| attacker.get(Attribute::TypeAttack(kind)));
    let by_unit = (attacker.unit.element)
        .map_or(0, |element| attacker.get(Attribute::ElementAssist(element)) - resist(element));
    let by_skill = damage.element.map_or(0, |element| damage.element_value - resist(element));
    let weak_point = if facts.weak_point { attacker.tuning.hits.weak_point_bonus } else { 0 };
    by_type + by_unit + by_skill + weak_point
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{AttackStat, AttackType, Element, Weapon};

    const WORST: Draws =
        Draws { luck: Chance::NEVER, tier: Chance::ALWAYS, shield: Chance::ALWAYS };

    fn slash() -> Damage {
        Damage { power: 100, attack_type: Some(AttackType::Slash), ..Damage::default() }
    }

    fn hp_lost(
        attacker: &[(&str, f64)],
        defender: &[(&str, f64)],
        facts: Facts,
        draws: Draws,
    ) -> i32 {
        let attacker = Combatant::having(None, &[&[("patk", 100.0)], attacker].concat());
        resolve(&attacker, &mut Combatant::having(None, defender), &slash(), facts, draws).hp_lost
    }

    #[test]
    fn the_formula_truncates_at_each_step() {
        let attacker = Combatant::having(None, &[("patk", 200.0), ("slash_attack", 30.0)]);
        let mut defender = Combatant::having(None, &[("pdef", 100.0), ("slash_resist", 20.0)]);
        let weapon = Some(Weapon { power: 13, stat: AttackStat::Patk });
        let damage = Damage { power: 140, weapon, ignore_defense: -5, ..slash() };
        let steps = resolve(&attacker, &mut defender, &damage, Facts::default(), WORST).steps;
        assert_eq!(
            [steps.attack_base, steps.skill_damage, steps.attack, steps.power, steps.after_resist],
            [260, 364, 473, 378, 302]
        );
        assert_eq!(defender.hp(), 9_698);
    }

    #[test]
    fn the_elements_of_unit_and_skill_both_count() {
        let attacker =
            Combatant::having(Some(Element::Water), &[("patk", 100.0), ("water_assist", 10.0)]);
        let mut defender = Combatant::having(Some(Element::Fire), &[]);
        let damage = Damage { element: Some(Element::Wind), element_value: 15, ..slash() };
        // (10 + 25) for water, and (15 - 25) for wind.
        assert_eq!(
            resolve(&attacker, &mut defender, &damage, Facts::default(), WORST).hp_lost,
            125
        );
    }

    #[test]
    fn a_weak_point_adds_half_before_defence() {
        let facts = Facts { weak_point: true, ..Facts::default() };
        assert_eq!(hp_lost(&[], &[("pdef", 20.0)], facts, WORST), 130);
    }

    #[test]
    fn neither_defence_nor_resistance_ever_heals() {
        assert_eq!(hp_lost(&[], &[("pdef", 500.0)], Facts::default(), WORST), 0);
        assert_eq!(hp_lost(&[], &[("slash_resist", 300.0)], Facts::default(), WORST), 0);
    }

    #[test]
    fn luck_adds_from_nothing_to_a_fifth_of_itself_in_percent() {
        let with = |roll| {
            let draws = Draws { luck: Chance::hundredths(roll), ..WORST };
            hp_lost(&[("luck", 44.0)], &[], Facts::default(), draws)
        };
        assert_eq!([0, 5_000, 9_999].map(with), [100, 104, 108]);
    }

    #[test]
    fn the_tiers_multiply_by_one_two_five_seven_and_ten() {
        let of = |tier| {
            hp_lost(&[], &[], Facts { tier: TierRule::Exactly(tier), ..Facts::default() }, WORST)
        };
        let all: Vec<_> = <Tier as strum::IntoEnumIterator>::iter().map(of).collect();
        assert_eq!(all, [100, 200, 500, 700, 1_000]);
    }

    #[test]
    fn a_least_tier_raises_a_poor_draw_and_keeps_a_better_one() {
        let facts = Facts { tier: TierRule::AtLeast(Tier::Magical), ..Facts::default() };
        let lucky = Draws { tier: Chance::NEVER, ..WORST };
        assert_eq!(hp_lost(&[("perfect_chance", 1.0)], &[], facts, WORST), 500);
        assert_eq!(hp_lost(&[("perfect_chance", 1.0)], &[], facts, lucky), 1_000);
    }

    #[test]
    fn shield_cancels_a_hit_but_never_above_forty_percent() {
        let with = |roll| {
            let draws = Draws { shield: Chance::hundredths(roll), ..WORST };
            hp_lost(&[], &[("shield", 90.0)], Facts::default(), draws)
        };
        assert_eq!([3_999, 4_000].map(with), [0, 100]);
    }

    #[test]
    fn damage_stops_at_the_floor() {
        assert_eq!(hp_lost(&[], &[], Facts { hp_floor: 9_970, ..Facts::default() }, WORST), 30);
    }
}
