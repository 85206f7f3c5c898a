//! The five hit tiers: their odds, the one draw that picks among them, and what each multiplies.

use super::Combatant;
use crate::base::Chance;
use crate::content::Stat;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumIter,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Normal,
    Critical,
    Magical,
    Lucky,
    Perfect,
}

impl Tier {
    /// The percent of its damage that a hit of this tier does.
    pub fn percent(self, attacker: &Combatant) -> i32 {
        let hits = &attacker.tuning.hits;
        match self {
            Self::Normal => 100,
            Self::Critical => attacker.get(Stat::CriticalDamage),
            Self::Magical => hits.magical_percent,
            Self::Lucky => hits.lucky_percent,
            Self::Perfect => hits.perfect_percent,
        }
    }
}

/// The chance of each tier above Normal, best first, before the better squeeze out the worse.
pub(super) struct Odds([(Tier, Chance); 4]);

impl Odds {
    pub fn of(attacker: &Combatant, defender: &Combatant) -> Self {
        let chance = |stat| Chance::hundredths(attacker.get(stat));
        // LUCK only raises a chance that is there, so a foe never lands a Lucky Hit.
        let lucky = match attacker.get(Stat::LuckyChance) {
            0 => 0,
            own => {
                let per_luck = attacker.tuning.hits.lucky_chance_per_luck.hundredths();
                own + attacker.get(Stat::Luck) * per_luck
            }
        };
        Self([
            (Tier::Perfect, chance(Stat::PerfectChance)),
            (Tier::Lucky, Chance::hundredths(lucky)),
            (Tier::Magical, chance(Stat::MagicalChance)),
            (Tier::Critical, critical_chance(attacker, defender)),
        ])
    }

    pub fn pick(&self, roll: Chance) -> Tier {
        let mut below = 0;
        let reached = self.0.iter().find(|(_, chance)| {
            below += chance.in_hundredths();
            Chance::hundredths(below).is_met_by(roll)
        });
        reached.map_or(Tier::Normal, |&(tier, _)| tier)
    }
}

fn critical_chance(attacker: &Combatant, defender: &Combatant) -> Chance {
    let root_in_thousandths = |value: i32| (i64::from(value) * 1_000_000).isqrt();
    let thousandths = 2 * root_in_thousandths(attacker.get(Stat::Crit))
        - root_in_thousandths(defender.get(Stat::Luck)) / 2
        + 1_000 * i64::from(attacker.get(Stat::CriticalRate));
    Chance::hundredths((thousandths / 1_000) as i32 * 100)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picks<const N: usize>(attacker: &[(&str, f64)], rolls: [i32; N]) -> [Tier; N] {
        let defender = Combatant::having(None, &[("luck", 50.0)]);
        let odds = Odds::of(&Combatant::having(None, attacker), &defender);
        rolls.map(|roll| odds.pick(Chance::hundredths(roll)))
    }

    #[test]
    fn critical_chance_is_cut_to_a_whole_percent_at_the_end() {
        // 2 * 5.477 - 7.071 / 2 + 3 = 10.419.
        let attacker = [("crit", 30.0), ("critical_rate", 3.0)];
        assert_eq!(picks(&attacker, [999, 1_000]), [Tier::Critical, Tier::Normal]);
    }

    #[test]
    fn one_draw_tries_the_best_tier_first() {
        use Tier::*;
        // Lucky is 1.1% and 0.01% for each of 40 LUCK.
        let hero = [
            ("perfect_chance", 0.5),
            ("lucky_chance", 1.1),
            ("luck", 40.0),
            ("magical_chance", 4.0),
        ];
        let tiers = picks(&hero, [49, 50, 199, 200, 599, 600]);
        assert_eq!(tiers, [Perfect, Lucky, Lucky, Magical, Magical, Normal]);
    }

    #[test]
    fn chances_past_certainty_squeeze_out_the_lower_tiers() {
        let hero = [("perfect_chance", 60.0), ("magical_chance", 60.0), ("critical_rate", 90.0)];
        assert_eq!(
            picks(&hero, [5_999, 6_000, 9_999]),
            [Tier::Perfect, Tier::Magical, Tier::Magical]
        );
    }

    #[test]
    fn luck_alone_gives_no_lucky_hit() {
        assert_eq!(picks(&[("luck", 500.0)], [0]), [Tier::Normal]);
    }
}
