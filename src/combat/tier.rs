//! The five hit tiers: their odds, the one draw that picks among them, and what each multiplies.

use super::Combatant;
use crate::base::Chance;
use crate::content::Stat;
use crate::language::Message;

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
    pub fn label(self) -> Message {
        match self {
            Self::Normal => msg!("hit-tier-normal"),
            Self::Critical => msg!("hit-tier-critical"),
            Self::Magical => msg!("hit-tier-magical"),
            Self::Lucky => msg!("hit-tier-lucky"),
            Self::Perfect => msg!("hit-tier-perfect"),
        }
    }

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

    pub fn critical(&self) -> Chance {
        self.0[3].1
    }

    /// How often each tier comes up, from Normal to Perfect, where none is below `least`.
    pub fn shares(&self, least: Tier) -> [Chance; 5] {
        let (mut shares, mut left) = ([0; 5], Chance::ALWAYS.in_hundredths());
        for (tier, chance) in self.0.into_iter().chain([(Tier::Normal, Chance::ALWAYS)]) {
            let share = chance.in_hundredths().min(left);
            shares[tier.max(least) as usize] += share;
            left -= share;
        }
        shares.map(Chance::hundredths)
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
