//! What a skill, or a piece of gear, does to whoever it reaches.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};

use crate::content::{
    AttackType, Change, Decimal, Dose, Element, Filter, Lasts, Report, Status, Strength, Weapon,
    limits,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    Damage(Damage),
    Heal(Heal),
    Inflict(Infliction),
    /// Ends these statuses.
    Cure {
        statuses: Vec<Status>,
    },
    Buff(Buff),
    Debuff(Buff),
    /// Lowers Scare.
    Calm {
        amount: i32,
    },
    /// Takes this percent of the maximum HP, with no hit.
    Burn {
        percent: i32,
    },
}

/// Which defence a hit meets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, Display)]
#[strum(serialize_all = "snake_case")]
pub enum DamageKind {
    #[default]
    Physical,
    Magical,
}

/// How a skill's effect and the attack base make its damage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Formula {
    /// The effect is a percent of the base.
    #[default]
    Scaling,
    Adding,
    /// The base is not used.
    Fixed,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Damage {
    pub power: i32,
    #[serde(default)]
    pub formula: Formula,
    #[serde(default)]
    pub kind: DamageKind,
    /// With none, no attack, resist or avoid by type applies.
    #[serde(default)]
    pub attack_type: Option<AttackType>,
    /// Used in place of the weapon that the attacker holds.
    #[serde(default)]
    pub weapon: Option<Weapon>,
    #[serde(default)]
    pub element: Option<Element>,
    /// The skill's own assist with its element.
    #[serde(default)]
    pub element_value: i32,
    /// A percent added to the defence: -100 ignores all of it.
    #[serde(default)]
    pub ignore_defense: i32,
    /// The same, from the side and from behind.
    #[serde(default)]
    pub flank_defense: (i32, i32),
    /// Up to this much is added to the power at random.
    #[serde(default)]
    pub spread: i32,
    /// Added to the power in full at the attacker's full HP, and in proportion below that.
    #[serde(default)]
    pub hp_term: i32,
    #[serde(default)]
    pub ap_term: i32,
    /// Added to the power for each fallen ally.
    #[serde(default)]
    pub fallen_term: i32,
    /// Added to the power for each level that the defender is above the attacker.
    #[serde(default)]
    pub level_term: i32,
    /// The kinds of creature that it has the killer bonus against.
    #[serde(default)]
    pub killer: Vec<String>,
    #[serde(default)]
    pub uses_height: bool,
    /// It takes AP in place of HP.
    #[serde(default)]
    pub takes_ap: bool,
    /// It grows with the attacker's HP, and costs all of it.
    #[serde(default)]
    pub suicide: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Heal {
    pub percent: i32,
    #[serde(default)]
    pub of: HealBase,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub enum HealBase {
    /// The healer's.
    #[default]
    Matk,
    /// The target's.
    MaxHp,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Infliction {
    pub status: Status,
    #[serde(default = "certain")]
    pub chance: Decimal,
    /// Default: the status's own.
    #[serde(default)]
    pub lasts: Option<Lasts>,
    #[serde(default)]
    pub strength: Option<Strength>,
    #[serde(default)]
    pub only: Filter,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Buff {
    pub changes: Vec<Change>,
    pub lasts: Lasts,
    #[serde(default = "certain")]
    pub chance: Decimal,
    /// It is pending until the target's next turn starts.
    #[serde(default)]
    pub starts_next_turn: bool,
    #[serde(default)]
    pub only: Filter,
}

fn certain() -> Decimal {
    Decimal::whole(100)
}

/// A chance may pass 100, to get through resistance.
fn check_chance(chance: Decimal, report: &mut Report<'_>) {
    report.range("chance", chance, Decimal::whole(0)..=Decimal::whole(999));
}

impl Damage {
    pub fn check(&self, report: &mut Report<'_>) {
        report.range("power", self.power, 0..=99_999);
        report.range("spread", self.spread, 0..=9_999);
        check_ranges!(report, self, -999..=999, [hp_term, ap_term, fallen_term, level_term]);
        report.range("element_value", self.element_value, -999..=999);
        report.range("ignore_defense", self.ignore_defense, -100..=100);
        let (side, back) = self.flank_defense;
        report.each("flank_defense", &[side, back], |&percent, report| {
            report.within(percent, -100..=100)
        });
        if self.attack_type == Some(AttackType::Reaction) {
            report.field("attack_type").problem(
                "a hit is a reaction by how it is used, not by its type",
                "use `timing: Reaction(chance)` in `grid`",
            );
        }
        if let Some(weapon) = self.weapon {
            weapon.check(&mut report.field("weapon"));
        }
    }
}

impl Effect {
    /// Checks the list of effects in the field `name`.
    pub(super) fn check_list(name: &str, effects: &[Self], report: &mut Report<'_>) {
        if effects.iter().filter_map(Self::damage).count() > 1 {
            let message = "a hit deals `Damage` once";
            report.field(name).problem(message, "for more, give the move more blows");
        }
        report.up_to(limits::INGREDIENTS, name, effects, |effect, report| match effect {
            Self::Damage(damage) => damage.check(report),
            Self::Heal(heal) => report.range("percent", heal.percent, 0..=9_999),
            Self::Inflict(infliction) => {
                check_chance(infliction.chance, report);
                Dose { lasts: infliction.lasts, strength: infliction.strength }
                    .check(infliction.status, report);
            }
            Self::Cure { .. } => {}
            Self::Buff(buff) | Self::Debuff(buff) => {
                check_chance(buff.chance, report);
                report.up_to(limits::INGREDIENTS, "changes", &buff.changes, Change::check);
                buff.lasts.check(&mut report.field("lasts"));
            }
            Self::Burn { .. } if name != "self_effects" => report.problem(
                "`Burn` is only for a skill's `self_effects`",
                "hurt a target with `Damage`",
            ),
            Self::Burn { percent } => report.range("percent", *percent, 1..=100),
            Self::Calm { amount } => report.range("amount", *amount, 0..=99_999),
        });
    }

    pub fn damage(&self) -> Option<&Damage> {
        match self {
            Self::Damage(damage) => Some(damage),
            _ => None,
        }
    }
}
