//! Attributes and effects as a player reads them.

use crate::base::TICKS_PER_SECOND;
use crate::content::{
    Attribute, Change, Content, Decimal, Effect, Filter, Formula, Heal, HealBase, Infliction,
    Measure, Passive, Stat,
};

impl Attribute {
    /// `PATK`, `Critical Damage`, `Fire Resist`.
    pub fn label(self) -> String {
        let word = |word: &str| match word {
            "hp" | "ap" | "patk" | "pdef" | "matk" | "mdef" | "dex" | "agi" | "crit" | "luck" => {
                word.to_uppercase()
            }
            _ => word[..1].to_uppercase() + &word[1..],
        };
        match self {
            Self::Stat(Stat::Combo | Stat::Move | Stat::Jump) => self.to_string().to_uppercase(),
            _ => self.to_string().split('_').map(word).collect::<Vec<_>>().join(" "),
        }
    }

    /// A held value in the attribute's own measure: `76`, `200%`, `1.5%`, `1.25 s`.
    pub fn show(self, held: i64) -> String {
        let hundredths = |value: i64| {
            Decimal::from_hundredths(value.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
        };
        match self.measure() {
            Measure::Points => held.to_string(),
            Measure::Percent => format!("{held}%"),
            Measure::Chance => format!("{}%", hundredths(held)),
            Measure::Seconds => {
                format!("{} s", hundredths(held * 100 / i64::from(TICKS_PER_SECOND)))
            }
        }
    }

    /// What it does, in a sentence.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Stat(stat) => stat_meaning(stat),
            Self::ElementAssist(_) => {
                "Added to the attack modifier, if this is the unit's own element."
            }
            Self::ElementResist(_) => {
                "Taken off the attack modifier of units of this element, and again of its skills."
            }
            Self::TypeAttack(_) => "Added to the attack modifier of hits of this type.",
            Self::TypeResist(_) => "The share of damage from hits of this type that is ignored.",
            Self::TypeAvoid(_) => "Added to the chance to dodge hits of this type.",
            Self::StatusAssist(_) => "Added to the chance of causing it.",
            Self::StatusResist(_) => "Taken off the chance of receiving it.",
        }
    }

    /// Whether it means nothing in the real-time fight.
    pub fn is_tactics_only(self) -> bool {
        use Stat::*;
        match self {
            Self::Stat(stat) => matches!(
                stat,
                Dex | HitRate
                    | AvoidRate
                    | Move
                    | Jump
                    | Combo
                    | CombinationRange
                    | EffectRange
                    | EffectScope
                    | EffectHeight
                    | CastTimeRate
            ),
            Self::TypeAvoid(_) => true,
            _ => false,
        }
    }
}

fn stat_meaning(stat: Stat) -> &'static str {
    match stat {
        Stat::Hp => "The most damage that can be taken before falling.",
        Stat::Ap => "The most AP that can be held. Skills cost it, and normal attacks earn it.",
        Stat::Patk => "What most weapons attack with.",
        Stat::Pdef => "Taken off the damage of physical hits.",
        Stat::Matk => "What magic weapons attack with, and what healing is a share of.",
        Stat::Mdef => "Taken off the damage of magical hits.",
        Stat::Dex => "Half of it is set against the target's AGI, to hit.",
        Stat::Agi => "The tenths of CT gained on each clock tick. It also helps to dodge.",
        Stat::Crit => "Twice its square root is the chance of a Critical Hit.",
        Stat::Luck => {
            "Adds up to a fifth of itself to damage, in percent. It brings Lucky Hits and wards off Critical ones."
        }
        Stat::Combo => "Sets the chance of joining a Team Attack.",
        Stat::Move => "The tiles that can be walked in a turn.",
        Stat::Jump => "The levels that one step can climb or drop.",
        Stat::CriticalRate => "Added to the chance of a Critical Hit.",
        Stat::CriticalDamage => "What a Critical Hit multiplies by.",
        Stat::MagicalChance => "The chance of a Magical Hit.",
        Stat::LuckyChance => "The chance of a Lucky Hit, before LUCK adds to it.",
        Stat::PerfectChance => "The chance of a Perfect Hit.",
        Stat::HitRate => "Taken off the target's chance to dodge.",
        Stat::AvoidRate => "Added to the chance to dodge.",
        Stat::Barrier => "How long blows glance off after a hit.",
        Stat::BarrierBreak => "The extra ticks that each blow takes off a barrier.",
        Stat::Shield => "The chance that the magic shield cancels a hit. It has a cap.",
        Stat::GutsRate => "The chance of surviving a fatal hit with 1 HP.",
        Stat::ScareLimit => "Hits add Scare. At this much, every hit taken is at least Critical.",
        Stat::StartingAp => "The share of AP that a fight starts with.",
        Stat::GainAp => "Extra AP for each normal attack that lands.",
        Stat::AutoAp => "AP gained as each turn starts.",
        Stat::ApCostRate => "Changes what skills cost in AP. Lower is better.",
        Stat::HpCostRate => "Changes what skills cost in HP. Lower is better.",
        Stat::SkillUseCount => "Extra uses of each limited skill.",
        Stat::ChargeTimeRate => "Changes the CT that a turn needs. Lower is better.",
        Stat::CastTimeRate => "Changes the CT that a cast needs. Lower is better.",
        Stat::BuffTurn => "Extra turns for the buffs that it casts.",
        Stat::DebuffTurn => "Extra turns for the debuffs that it casts.",
        Stat::PoisonDamage => "Strengthens the poison that it causes.",
        Stat::PoisonTurn => "Extra turns for the poison that it causes.",
        Stat::EffectRange => "Extra tiles of range.",
        Stat::EffectScope => "Widens the area of skills.",
        Stat::EffectHeight => "Extra levels of height that skills can reach.",
        Stat::CombinationRange => "Extra tiles over which a Team Attack can be joined.",
    }
}

fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl Passive {
    /// What it does. It is made from the rules, so it cannot fall out of step with them.
    pub fn text(&self, content: &Content) -> String {
        let statuses = self
            .statuses
            .iter()
            .map(|status| format!("always {}", content.statuses[&status.id()].name));
        let (gifts, whom) = (
            listed(self.changes.iter().map(Change::to_string).chain(statuses)),
            self.only.to_string(),
        );
        match &*whom {
            _ if gifts.is_empty() => "It does nothing.".to_owned(),
            "everyone" => format!("Gives {gifts}."),
            _ => format!("Gives {whom} {gifts}."),
        }
    }
}

impl std::fmt::Display for Effect {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Damage(damage) => {
                let power = match damage.formula {
                    Formula::Scaling => format!("{}%", damage.power),
                    Formula::Adding => format!("+{}", damage.power),
                    Formula::Fixed => damage.power.to_string(),
                };
                let kinds = [
                    damage.element.map(|element| element.to_string()),
                    Some(damage.kind.to_string()),
                    damage.attack_type.map(|kind| kind.to_string()),
                ];
                let pool = if damage.takes_ap { "AP damage" } else { "damage" };
                write!(formatter, "{power} {pool}: {}", listed(kinds.into_iter().flatten()))
            }
            Self::Heal(Heal { percent, of: HealBase::Matk }) => {
                write!(formatter, "Heals {percent}% of MATK")
            }
            Self::Heal(Heal { percent, of: HealBase::MaxHp }) => {
                write!(formatter, "Heals {percent}% of HP")
            }
            Self::Inflict(Infliction { chance, status, .. }) => {
                write!(formatter, "{chance}% chance of {status}")
            }
            Self::Cure { statuses } => write!(formatter, "Cures {}", listed(statuses)),
            Self::Buff(buff) | Self::Debuff(buff) => formatter.write_str(&listed(&buff.changes)),
            Self::Burn { percent } => write!(formatter, "Burns {percent}% of HP"),
            Self::Calm { amount } => write!(formatter, "Lowers Scare by {amount}"),
        }
    }
}

impl std::fmt::Display for Filter {
    /// `everyone`, `wind units`, `female, oasis units`.
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let parts = [
            self.element.map(|element| element.to_string()),
            self.gender.map(|gender| gender.to_string()),
            self.origin.as_ref().map(ToString::to_string),
        ];
        match listed(parts.into_iter().flatten()).to_lowercase() {
            all if all.is_empty() => formatter.write_str("everyone"),
            some => write!(formatter, "{some} units"),
        }
    }
}

impl std::fmt::Display for Change {
    /// `PATK +6`, `Shield +5%`, `PATK ×115%`.
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Add(attribute, amount) => {
                let sign = if amount.hundredths() < 0 { "" } else { "+" };
                let shown = attribute.show(attribute.held(amount).into());
                write!(formatter, "{} {sign}{shown}", attribute.label())
            }
            Self::Scale(attribute, percent) => {
                write!(formatter, "{} ×{}%", attribute.label(), 100 + percent)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_reads_in_its_attributes_own_measure() {
        let add = |name: &str, amount: f64| {
            Change::Add(name.parse().unwrap(), amount.try_into().unwrap()).to_string()
        };
        assert_eq!(add("patk", -6.0), "PATK -6");
        assert_eq!(add("lucky_chance", 1.5), "Lucky Chance +1.5%");
        assert_eq!(add("barrier", 0.25), "Barrier +0.25 s");
        assert_eq!(add("death_sentence_resist", 30.0), "Death Sentence Resist +30%");
        assert_eq!(Change::Scale(Stat::Move.into(), 15).to_string(), "MOVE ×115%");
    }
}
