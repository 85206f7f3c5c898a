//! What a hit would do, before it is made: the real formula, on the lowest and the highest draws.

use strum::IntoEnumIterator;

use super::attributes::scaled;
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

/// Whether a hit kills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lethality {
    /// With every dodge, Shield, tier, roll and Guts counted. Only a sure kill is 100%.
    pub chance: Chance,
    /// Whether any hit that lands takes all the HP.
    pub is_sure_on_a_hit: bool,
    /// The least tier that can kill, if the forecast's own cannot.
    pub needs: Option<Tier>,
}

/// A wider spread of damage is sampled at this many of its values.
const MOST_SPREADS: i32 = 32;

impl Forecast {
    /// None if it cannot kill. The arguments are those that this forecast was made from.
    pub fn lethality(
        &self,
        attacker: &Combatant,
        defender: &Combatant,
        damage: &Damage,
        facts: &Facts,
    ) -> Option<Lethality> {
        let (whole, spreads) =
            (Chance::ALWAYS.in_hundredths(), (damage.spread + 1).min(MOST_SPREADS));
        let kills = |tier, spread, luck| {
            let draws = Draws { spread, luck, tier: luck, shield: luck };
            let dealt = Steps::of(attacker, defender, damage, facts, draws, tier).damage;
            defender.is_fatal_damage(scaled(dealt, (-facts.softening).into()))
        };
        // Damage never falls as the roll for luck rises, so the rolls that kill are found by halving.
        let killing_rolls = |tier, spread| {
            let (mut low, mut high) = (0, whole);
            while low < high {
                let middle = (low + high) / 2;
                let is_enough = kills(tier, spread, Chance::hundredths(middle));
                (low, high) = if is_enough { (low, middle) } else { (middle + 1, high) };
            }
            i64::from(whole - low)
        };
        let mut tiers = Vec::from_iter(Tier::iter().zip(self.tier_odds));
        tiers.retain(|&(tier, odds)| {
            odds > Chance::NEVER && kills(tier, Chance::HIGHEST_ROLL, Chance::HIGHEST_ROLL)
        });
        let &(least, _) = tiers.first().filter(|_| !damage.takes_ap && self.hit_percent > 0)?;
        let in_tier = |&(tier, odds): &(Tier, Chance)| {
            let middle = |nth| Chance::hundredths((2 * nth + 1) * whole / (2 * spreads));
            let rolls: i64 = (0..spreads).map(|nth| killing_rolls(tier, middle(nth))).sum();
            i64::from(odds.in_hundredths()) * rolls / i64::from(spreads)
        };
        let saves = [self.shield, Chance::hundredths(defender.get(Stat::GutsRate))];
        let fails = |odds: i64, save: &Chance| {
            odds * i64::from(whole - save.in_hundredths()) / i64::from(whole)
        };
        let on_a_hit = saves.iter().fold(tiers.iter().map(in_tier).sum(), fails);
        let hundredths = on_a_hit * i64::from(self.hit_percent) / 100 / i64::from(whole);
        (!saves.contains(&Chance::ALWAYS)).then(|| Lethality {
            chance: Chance::hundredths(hundredths.max(1) as i32),
            is_sure_on_a_hit: on_a_hit == i64::from(whole).pow(2),
            needs: (least > self.tier).then_some(least),
        })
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
