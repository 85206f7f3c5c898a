//! Every number that a combatant has, and the name that content calls it by.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, IntoEnumIterator};

use crate::base::{Complaint, TICKS_PER_SECOND};
use crate::content::{Decimal, Report, Status, choices};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumIter,
)]
#[strum(serialize_all = "snake_case")]
pub enum Element {
    Fire,
    Water,
    Wind,
    Thunder,
    Light,
    Dark,
}

/// The ways of attacking that a unit can be better or worse at, and against.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumIter,
)]
#[strum(serialize_all = "snake_case")]
pub enum AttackType {
    Slash,
    Pierce,
    Strike,
    Missile,
    Magic,
    Jump,
    /// Counts on top of a hit's own type, when the hit answers another.
    Reaction,
}

/// The attributes that stand alone, rather than one for each element or attack type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Stat {
    Hp,
    Ap,
    Patk,
    Pdef,
    Matk,
    Mdef,
    Dex,
    Agi,
    Crit,
    Luck,
    Combo,
    Move,
    Jump,
    CriticalRate,
    CriticalDamage,
    MagicalChance,
    LuckyChance,
    PerfectChance,
    HitRate,
    AvoidRate,
    Barrier,
    BarrierBreak,
    Shield,
    GutsRate,
    ScareLimit,
    /// The percent of AP that a fight starts with.
    StartingAp,
    /// Extra AP from each normal attack that lands.
    GainAp,
    /// AP at the start of each turn.
    AutoAp,
    ApCostRate,
    HpCostRate,
    SkillUseCount,
    ChargeTimeRate,
    CastTimeRate,
    BuffTurn,
    DebuffTurn,
    PoisonDamage,
    PoisonTurn,
    EffectRange,
    EffectScope,
    EffectHeight,
    CombinationRange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Attribute {
    Stat(Stat),
    ElementAssist(Element),
    ElementResist(Element),
    TypeAttack(AttackType),
    TypeResist(AttackType),
    TypeAvoid(AttackType),
    StatusAssist(Status),
    StatusResist(Status),
}

impl From<Stat> for Attribute {
    fn from(stat: Stat) -> Self {
        Self::Stat(stat)
    }
}

/// How an attribute is written, and how the rules hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// A whole number in both.
    Points,
    /// A whole percent in both.
    Percent,
    /// Written as a percent, held in hundredths of one.
    Chance,
    /// Written in seconds, held in ticks.
    Seconds,
}

impl Attribute {
    pub fn all() -> impl Iterator<Item = Self> {
        let elements = Element::iter()
            .flat_map(|element| [Self::ElementAssist(element), Self::ElementResist(element)]);
        let types = AttackType::iter().flat_map(|kind| {
            [Self::TypeAttack(kind), Self::TypeResist(kind), Self::TypeAvoid(kind)]
        });
        let statuses = Status::iter()
            .flat_map(|status| [Self::StatusAssist(status), Self::StatusResist(status)]);
        Stat::iter().map(Self::Stat).chain(elements).chain(types).chain(statuses)
    }

    pub fn measure(self) -> Measure {
        use Stat::*;
        match self {
            Self::Stat(MagicalChance | LuckyChance | PerfectChance | Shield | GutsRate) => {
                Measure::Chance
            }
            Self::Stat(Barrier) => Measure::Seconds,
            Self::Stat(
                StartingAp | CriticalRate | CriticalDamage | HitRate | AvoidRate | PoisonDamage,
            ) => Measure::Percent,
            Self::Stat(ApCostRate | HpCostRate | ChargeTimeRate | CastTimeRate) => Measure::Percent,
            Self::Stat(_) => Measure::Points,
            _ => Measure::Percent,
        }
    }

    /// The value that the rules hold for a written one.
    pub fn held(self, written: Decimal) -> i32 {
        (self.held_hundredths(written) / 100) as i32
    }

    fn held_hundredths(self, written: Decimal) -> i64 {
        i64::from(written.hundredths())
            * match self.measure() {
                Measure::Points | Measure::Percent => 1,
                Measure::Chance => 100,
                Measure::Seconds => i64::from(TICKS_PER_SECOND),
            }
    }

    /// The most that one written value may add or take away.
    fn largest(self) -> Decimal {
        Decimal::whole(match (self, self.measure()) {
            (Self::Stat(Stat::Hp), _) => 9_999_999,
            (_, Measure::Points) => 99_999,
            (_, Measure::Percent) => 9_999,
            (_, Measure::Chance) => 100,
            (_, Measure::Seconds) => 60,
        })
    }

    /// The range that a final value is held to, whatever its modifiers add up to.
    pub fn bounds(self) -> RangeInclusive<i32> {
        let most = self.held(self.largest());
        use Stat::*;
        match self {
            Self::Stat(Hp) => 1..=most,
            Self::Stat(StartingAp) => 0..=100,
            // With no CT to wait for, a unit's turns would never end.
            Self::Stat(ChargeTimeRate) => -99..=most,
            Self::Stat(ApCostRate | HpCostRate | CastTimeRate | PoisonDamage) => -100..=most,
            Self::Stat(CriticalRate | HitRate | AvoidRate | GainAp | SkillUseCount) => -most..=most,
            Self::Stat(BuffTurn | DebuffTurn | PoisonTurn) => -most..=most,
            Self::Stat(EffectRange | EffectScope | EffectHeight) => -most..=most,
            Self::Stat(_) => 0..=most,
            _ => -most..=most,
        }
    }

    /// Why `written` cannot be a value of this attribute, if it cannot.
    pub fn refusal(self, written: Decimal) -> Option<Complaint> {
        let most = self.largest();
        if written.hundredths().abs() > most.hundredths() {
            return Some(Complaint::new(
                format!("{written} is out of range: `{self}` must be from -{most} to {most}"),
                "write a smaller number",
            ));
        }
        (self.held_hundredths(written) % 100 != 0).then(|| match self.measure() {
            Measure::Seconds => Complaint::new(
                format!("{written} seconds is not a whole number of ticks"),
                "use a multiple of 0.05",
            ),
            _ => Complaint::new(
                format!("`{self}` must be a whole number, not {written}"),
                "round it",
            ),
        })
    }

    pub fn check(self, written: Decimal, report: &mut Report<'_>) {
        if let Some(refusal) = self.refusal(written) {
            report.complain(refusal);
        }
    }
}

impl fmt::Display for Attribute {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stem = |status: &Status| status.wards_off().unwrap_or(status.into()).replace('-', "_");
        match self {
            Self::Stat(stat) => write!(formatter, "{stat}"),
            Self::ElementAssist(element) => write!(formatter, "{element}_assist"),
            Self::ElementResist(element) => write!(formatter, "{element}_resist"),
            Self::TypeAttack(kind) => write!(formatter, "{kind}_attack"),
            Self::TypeResist(kind) => write!(formatter, "{kind}_resist"),
            Self::TypeAvoid(kind) => write!(formatter, "{kind}_avoid"),
            Self::StatusAssist(status) => write!(formatter, "{}_assist", stem(status)),
            Self::StatusResist(status) => write!(formatter, "{}_resist", stem(status)),
        }
    }
}

impl FromStr for Attribute {
    type Err = Complaint;

    fn from_str(name: &str) -> Result<Self, Complaint> {
        Self::all().find(|attribute| attribute.to_string() == name).ok_or_else(|| {
            let known = Self::all().map(String::from);
            Complaint::new(format!("there is no attribute `{name}`"), choices(name, known))
        })
    }
}

impl TryFrom<String> for Attribute {
    type Error = Complaint;

    fn try_from(name: String) -> Result<Self, Complaint> {
        name.parse()
    }
}

impl From<Attribute> for String {
    fn from(attribute: Attribute) -> Self {
        attribute.to_string()
    }
}

/// What gear or a buff does to one attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// A flat amount, in the attribute's own measure.
    Add(Attribute, Decimal),
    /// A percent. Scales are summed before they multiply.
    Scale(Attribute, i32),
}

impl Change {
    pub fn check(&self, report: &mut Report<'_>) {
        match *self {
            Self::Add(attribute, amount) => attribute.check(amount, &mut report.index(1)),
            Self::Scale(_, percent) => report.index(1).within(percent, -100..=1_000),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_attribute_has_its_own_name() {
        for attribute in Attribute::all() {
            assert_eq!(attribute.to_string().parse(), Ok(attribute));
        }
    }

    #[test]
    fn percents_and_seconds_convert_exactly() {
        assert_eq!(Attribute::from(Stat::LuckyChance).held(Decimal::from_hundredths(150)), 150);
        assert_eq!(Attribute::from(Stat::Barrier).held(Decimal::from_hundredths(125)), 75);
        assert_eq!(Attribute::from(Stat::Patk).held(Decimal::whole(60)), 60);
    }

    #[test]
    fn a_value_that_would_be_rounded_is_refused() {
        assert!(Attribute::from(Stat::Barrier).refusal(Decimal::from_hundredths(101)).is_some());
        assert!(Attribute::from(Stat::Patk).refusal(Decimal::from_hundredths(150)).is_some());
        assert_eq!(Attribute::from(Stat::Shield).refusal(Decimal::from_hundredths(101)), None);
    }
}
