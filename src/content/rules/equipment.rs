//! What a unit can take on: a job, gear, a skin, and the abilities that come with them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};

use super::skill::check_on_grid;
use super::unit::check_amounts;
use crate::content::presentation::puppet::Puppet;
use crate::content::{
    Attribute, Change, Content, Decimal, Effect, Element, Filter, HIGHEST_LEVEL, Id, Item, Loot,
    Report, Script, Skill, Stat, Status, Unit, limits,
};

/// The stat that an attack is made with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, Display)]
#[strum(serialize_all = "snake_case")]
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
    /// For a unit that has none from its gear or its job: its whole PATK.
    pub const BARE: Self = Self { power: 10, stat: AttackStat::Patk };

    pub fn check(self, report: &mut Report<'_>) {
        report.range("power", self.power, 0..=999);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Ability {
    Skill(Id<Skill>),
    Passive(Id<Passive>),
}

impl Ability {
    pub(super) fn check(&self, content: &Content, report: &mut Report<'_>) {
        match self {
            Self::Skill(id) => _ = report.refers(id, &content.skills),
            Self::Passive(id) => _ = report.refers(id, &content.passives),
        }
    }
}

/// A buff that lasts the whole fight: a leader skill, or an ability.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passive {
    pub id: Id<Self>,
    pub name: String,
    #[serde(default)]
    pub only: Filter,
    #[serde(default)]
    pub changes: Vec<Change>,
    /// Held for good, at their default strength.
    #[serde(default)]
    pub statuses: Vec<Status>,
}

impl Item for Passive {
    listed_as!("passives", "passive");

    fn check(&self, _: &Content, report: &mut Report<'_>) {
        report.up_to(limits::INGREDIENTS, "changes", &self.changes, Change::check);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub id: Id<Self>,
    pub name: String,
    #[serde(default)]
    pub text: String,
    /// Where a campaign's hero wears it. With none, she cannot change it.
    #[serde(default)]
    pub slot: Option<GearSlot>,
    /// The only unit that can wear it. Default: any.
    #[serde(default)]
    pub wearer: Option<Id<Unit>>,
    /// With none, the shop does not sell it.
    #[serde(default)]
    pub price: Option<u32>,
    /// An item that must have dropped before the shop sells it.
    #[serde(default)]
    pub needs: Option<Id<Loot>>,
    /// Alternate drawings of the wearer's puppet, each shown in place of its part.
    #[serde(default)]
    pub shows: Vec<String>,
    /// The least level that can wear it.
    #[serde(default)]
    pub level: u32,
    #[serde(default)]
    pub weapon: Option<Weapon>,
    /// Base values that replace the wearer's own: a weapon's accuracy and critical figures.
    #[serde(default)]
    pub sets: BTreeMap<Attribute, Decimal>,
    /// Among all gear worn, only the highest `Add` to each attribute counts. Every `Scale` does.
    #[serde(default)]
    pub changes: Vec<Change>,
    #[serde(default)]
    pub abilities: Vec<Ability>,
    /// Added to each normal attack that lands.
    #[serde(default)]
    pub on_hit: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
pub enum GearSlot {
    Weapon,
    Shield,
    Armour,
    Ring,
    Relic,
}

impl Gear {
    pub fn fits(&self, unit: &Id<Unit>) -> bool {
        self.wearer.as_ref().is_none_or(|wearer| wearer == unit)
    }
}

impl Item for Gear {
    listed_as!("gear", "piece of gear");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.range("level", self.level, 0..=HIGHEST_LEVEL);
        report.may_refer("needs", &self.needs, &content.items);
        report.may_refer("wearer", &self.wearer, &content.units);
        match self.weapon {
            Some(weapon) => weapon.check(&mut report.field("weapon")),
            None if self.sets.is_empty() => {}
            None => report.field("sets").problem("only a weapon sets base values", "use `changes`"),
        }
        check_amounts("sets", &self.sets, report);
        report.up_to(limits::INGREDIENTS, "changes", &self.changes, Change::check);
        report.each("abilities", &self.abilities, |ability, report| ability.check(content, report));
        Effect::check_list("on_hit", &self.on_hit, report);
        if self.on_hit.iter().any(|effect| effect.damage().is_some()) {
            report.field("on_hit").problem("gear adds no `Damage` of its own", "use `changes`");
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    pub id: Id<Self>,
    pub name: String,
    #[serde(default)]
    pub text: String,
    /// Added to the unit's own base: MOVE, JUMP, starting AP.
    #[serde(default)]
    pub attributes: BTreeMap<Attribute, Decimal>,
    /// The percent by which it changes each base value.
    #[serde(default)]
    pub scales: BTreeMap<Attribute, i32>,
    /// For a unit that holds none.
    #[serde(default)]
    pub weapon: Option<Weapon>,
    /// Its normal attack on the grid. Default: the tuning's.
    #[serde(default)]
    pub attack: Option<Id<Skill>>,
    #[serde(default)]
    pub script: Script,
    /// What each job level adds to those before it, from level 1.
    pub levels: Vec<JobLevel>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct JobLevel {
    /// Flat adds, which all sum.
    pub equipment: BTreeMap<Attribute, Decimal>,
    pub abilities: Vec<Ability>,
}

impl Item for Job {
    listed_as!("jobs", "job");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        check_amounts("attributes", &self.attributes, report);
        for (attribute, percent) in &self.scales {
            report.field("scales").range(&attribute.to_string(), *percent, -100..=1_000);
        }
        if let Some(weapon) = self.weapon {
            weapon.check(&mut report.field("weapon"));
        }
        self.attack.iter().for_each(|id| check_on_grid(id, content, &mut report.field("attack")));
        if self.levels.is_empty() {
            let message = "a job needs at least one level";
            report.field("levels").problem(message, "write `levels: [()]`");
        }
        report.each("levels", &self.levels, |level, report| {
            check_amounts("equipment", &level.equipment, report);
            report.each("abilities", &level.abilities, |ability, report| {
                ability.check(content, report)
            });
        });
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skin {
    pub id: Id<Self>,
    pub name: String,
    /// Drawn in place of the unit's own.
    #[serde(default)]
    pub puppet: Option<Id<Puppet>>,
    #[serde(default)]
    pub adds: BTreeMap<Attribute, Decimal>,
}

impl Item for Skin {
    listed_as!("skins", "skin");

    fn check(&self, _: &Content, report: &mut Report<'_>) {
        check_amounts("adds", &self.adds, report);
    }
}

/// A charm that is a passive buff, bought once and worn in one of two slots.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talisman {
    pub id: Id<Self>,
    pub name: String,
    pub text: String,
    pub price: u32,
    /// Replaces the element of the wearer's attacks, unless her bond does.
    #[serde(default)]
    pub element: Option<Element>,
    #[serde(default)]
    pub changes: Vec<Change>,
    /// Held for good, at their default strength.
    #[serde(default)]
    pub statuses: Vec<Status>,
}

pub const TALISMAN_SLOTS: usize = 2;

impl Item for Talisman {
    listed_as!("talismans", "talisman");

    fn check(&self, _: &Content, report: &mut Report<'_>) {
        report.up_to(limits::INGREDIENTS, "changes", &self.changes, Change::check);
    }
}

/// What Synth Crystals buy for one hero, a step at a time.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub id: Id<Self>,
    pub name: String,
    pub text: String,
    /// Flat adds for each step, which all sum.
    pub adds: BTreeMap<Attribute, Decimal>,
    /// The Synth Crystals that each step costs.
    pub steps: Vec<u32>,
}

const MOST_STEPS: usize = 9;

impl Item for Upgrade {
    listed_as!("upgrades", "upgrade");

    fn check(&self, _: &Content, report: &mut Report<'_>) {
        check_amounts("adds", &self.adds, report);
        if !(1..=MOST_STEPS).contains(&self.steps.len()) {
            let message = format!("an upgrade has 1 to {MOST_STEPS} steps");
            report.field("steps").problem(message, "add one, or leave some out");
        }
    }
}
