//! Who a combatant is and what it wears, whichever mode it fights in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Attribute, Change, Content, Decimal, Element, Id, Item, Report, Stat};

pub const HIGHEST_LEVEL: u32 = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    pub id: Id,
    pub name: String,
    #[serde(default)]
    pub title: String,
    pub puppet: Id,
    #[serde(default)]
    pub element: Option<Element>,
    /// Attributes that grow: `(at level 1, at level 100)`.
    #[serde(default)]
    pub growth: BTreeMap<Attribute, (Decimal, Decimal)>,
    /// Attributes that are the same at every level. Any that is in neither map is 0.
    #[serde(default)]
    pub attributes: BTreeMap<Attribute, Decimal>,
}

impl Item for Unit {
    const LIST: &'static str = "units";
    const NOUN: &'static str = "unit";

    fn id(&self) -> &Id {
        &self.id
    }

    fn check(&self, _: &Content, report: &mut Report<'_>) {
        for (attribute, (first, last)) in &self.growth {
            let mut growth = report.field("growth");
            let mut report = growth.field(&attribute.to_string());
            attribute.check(*first, &mut report.index(0));
            attribute.check(*last, &mut report.index(1));
            if self.attributes.contains_key(attribute) {
                report.problem(format!("`{attribute}` is in both `growth` and `attributes`"));
            }
        }
        for (attribute, value) in &self.attributes {
            attribute.check(*value, &mut report.field("attributes").field(&attribute.to_string()));
        }
        let hp = Attribute::from(Stat::Hp);
        if !self.growth.contains_key(&hp) && !self.attributes.contains_key(&hp) {
            report.problem("a unit needs `hp`, in `growth` or `attributes`");
        }
    }
}

/// The stat that an attack is made with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttackStat {
    #[default]
    Patk,
    Matk,
}

impl From<AttackStat> for Stat {
    fn from(stat: AttackStat) -> Self {
        match stat {
            AttackStat::Patk => Self::Patk,
            AttackStat::Matk => Self::Matk,
        }
    }
}

/// What an attack starts from: `power` tenths of the stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub power: i32,
    #[serde(default)]
    pub stat: AttackStat,
}

impl Weapon {
    /// For a unit that holds none: its whole PATK.
    pub const BARE: Self = Self { power: 10, stat: AttackStat::Patk };

    pub fn check(self, report: &mut Report<'_>) {
        report.range("power", self.power, 0..=999);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub id: Id,
    pub name: String,
    #[serde(default)]
    pub weapon: Option<Weapon>,
    /// Among all gear worn, only the highest `Add` to each attribute counts. Every `Scale` does.
    #[serde(default)]
    pub changes: Vec<Change>,
}

impl Item for Gear {
    const LIST: &'static str = "gear";
    const NOUN: &'static str = "piece of gear";

    fn id(&self) -> &Id {
        &self.id
    }

    fn check(&self, _: &Content, report: &mut Report<'_>) {
        if let Some(weapon) = self.weapon {
            weapon.check(&mut report.field("weapon"));
        }
        report.each("changes", &self.changes, Change::check);
    }
}

/// How far a unit has come and what it brings to a fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    pub level: u32,
    #[serde(default)]
    pub gear: Vec<Id>,
}

impl Loadout {
    pub fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.range("level", self.level, 1..=HIGHEST_LEVEL);
        let mut weapons = 0;
        report.each("gear", &self.gear, |id, report| {
            if report.refers(id, &content.gear).is_some_and(|gear| gear.weapon.is_some()) {
                weapons += 1;
                if weapons > 1 {
                    report.problem(format!("`{id}` is a second weapon, and a unit holds one"));
                }
            }
        });
    }
}
