//! What a hit would do, before it is made: the real formula, on the lowest and the highest draws.

use super::damage::types_of;
use super::hit::tier_of;
use super::tier::Odds;
use super::{Combatant, Draws, Facts, Flank, Steps, Tier, TierRule};
use crate::base::Chance;
use crate::content::{Attribute, Damage, Faculty, Stat};

#[derive(Clone, Debug)]
pub struct Forecast {
    /// The least tier that the facts allow, which the steps are worked for.
    pub tier: Tier,
    pub least: Steps,
    pub most: Steps,
    /// On the grid. In real time, what visibly connects always hits.
    pub hit_percent: i32,
    /// The formula's figure, before better tiers squeeze it out.
    pub critical_percent: i32,
    /// How often a hit that lands is drawn in each tier, from Normal to Perfect.
    pub tier_odds: [Chance; 5],
    pub shield: Chance,
}

impl Forecast {
    pub fn of(attacker: &Combatant, defender: &Combatant, damage: &Damage, facts: &Facts) -> Self {
        let tier = tier_of(attacker, defender, facts, Chance::ALWAYS);
        let with = |roll| {
            let draws = Draws { spread: roll, luck: roll, tier: roll, shield: roll };
            Steps::of(attacker, defender, damage, facts, draws, tier)
        };
        let odds = Odds::of(attacker, defender);
        let critical = if defender.is_scared() { Chance::ALWAYS } else { odds.critical() };
        Self {
            tier,
            least: with(Chance::NEVER),
            most: with(Chance::HIGHEST_ROLL),
            hit_percent: 100 - avoid(attacker, defender, damage, facts),
            critical_percent: critical.in_hundredths() / 100,
            tier_odds: match facts.tier {
                TierRule::AtLeast(_) if !facts.is_own_side => odds.shares(tier),
                _ => std::array::from_fn(|index| {
                    if index == tier as usize { Chance::ALWAYS } else { Chance::NEVER }
                }),
            },
            shield: if damage.takes_ap { Chance::NEVER } else { defender.shield_chance() },
        }
    }
}

fn avoid(attacker: &Combatant, defender: &Combatant, damage: &Damage, facts: &Facts) -> i32 {
    if facts.helpers > 0 || facts.is_own_side || !defender.can(Faculty::Dodges) {
        return 0;
    }
    let tuning = &attacker.tuning.hits;
    let edge = defender.get(Stat::Agi) - attacker.get(Stat::Dex) / 2;
    let by_type: i32 =
        types_of(damage, facts).map(|kind| defender.get(Attribute::TypeAvoid(kind))).sum();
    let flank = match facts.flank {
        Flank::Front => 0,
        Flank::Side => tuning.flank_accuracy.0,
        Flank::Back => tuning.flank_accuracy.1,
    };
    let avoid = tuning.base_avoid
        + edge * tuning.avoid_per_agi_percent / 100
        + defender.get(Stat::AvoidRate);
    (avoid + by_type - attacker.get(Stat::HitRate) - flank).clamp(0, 100)
}
