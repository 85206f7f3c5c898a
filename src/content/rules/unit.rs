//! Who a combatant is, whichever mode it fights in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::presentation::puppet::Puppet;
use crate::content::{
    Ability, Attribute, Content, Decimal, Element, Id, Item, Job, Passive, Report, Skill, Skin,
    Stat,
};

pub const HIGHEST_LEVEL: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gender {
    Female,
    Male,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    pub id: Id<Self>,
    pub name: String,
    #[serde(default)]
    pub title: String,
    /// With none it can be calculated with, but cannot enter a fight.
    #[serde(default)]
    pub puppet: Option<Id<Puppet>>,
    #[serde(default)]
    pub element: Option<Element>,
    #[serde(default)]
    pub gender: Option<Gender>,
    /// Any word. Filters compare it.
    #[serde(default)]
    pub origin: Option<String>,
    /// Any word, such as `construct`. Killer bonuses compare it.
    #[serde(default)]
    pub kind: Option<String>,
    /// Attributes that grow: `(at level 1, at level 100)`.
    #[serde(default)]
    pub growth: BTreeMap<Attribute, (Decimal, Decimal)>,
    /// Attributes that are the same at every level. Any that is in neither map is 0, except
    /// for Critical Damage, which the tuning gives.
    #[serde(default)]
    pub attributes: BTreeMap<Attribute, Decimal>,
    /// `(first, highest)`. A unit with none has no caps.
    #[serde(default)]
    pub rarity: Option<(u32, u32)>,
    /// In the order in which limit breaks unlock them.
    #[serde(default)]
    pub jobs: Vec<Id<Job>>,
    #[serde(default)]
    pub skins: Vec<Id<Skin>>,
    /// A passive, by the rarity from which it applies.
    #[serde(default)]
    pub leader_skill: BTreeMap<u32, Id<Passive>>,
    #[serde(default)]
    pub master_ability: Option<Ability>,
    /// What its SP buys on the grid.
    #[serde(default)]
    pub special: Option<Id<Skill>>,
    #[serde(default)]
    pub drops: Drops,
}

/// What is gained by defeating a unit.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Drops {
    pub coins: u32,
    pub item: Option<Id<Loot>>,
}

/// Something that can be dropped.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    pub id: Id<Self>,
    pub name: String,
    /// What it does for one member, at camp.
    #[serde(default)]
    pub gives: Option<Boon>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Boon {
    Ep(u32),
    LimitBreak,
    /// One more rarity.
    Evolution,
}

impl Item for Loot {
    listed_as!("items", "item");

    fn check(&self, _: &Content, _: &mut Report<'_>) {}
}

/// Which units something works on: those that match all that is given.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Filter {
    pub element: Option<Element>,
    pub gender: Option<Gender>,
    pub origin: Option<String>,
}

impl Filter {
    pub fn admits(&self, unit: &Unit) -> bool {
        self.element.is_none_or(|element| unit.element == Some(element))
            && self.gender.is_none_or(|gender| unit.gender == Some(gender))
            && (self.origin.is_none() || self.origin == unit.origin)
    }
}

/// Checks each value of the map in the field `name`.
pub(super) fn check_amounts(
    name: &str,
    amounts: &BTreeMap<Attribute, Decimal>,
    report: &mut Report<'_>,
) {
    for (attribute, amount) in amounts {
        attribute.check(*amount, &mut report.field(name).field(&attribute.to_string()));
    }
}

impl Unit {
    /// Whether it gives a value for `attribute`, growing or not.
    pub fn has(&self, attribute: Attribute) -> bool {
        self.growth.contains_key(&attribute) || self.attributes.contains_key(&attribute)
    }

    fn check_attributes(&self, report: &mut Report<'_>) {
        for (attribute, (first, last)) in &self.growth {
            let mut growth = report.field("growth");
            let mut report = growth.field(&attribute.to_string());
            attribute.check(*first, &mut report.index(0));
            attribute.check(*last, &mut report.index(1));
            if self.attributes.contains_key(attribute) {
                let message = format!("`{attribute}` is in both `growth` and `attributes`");
                report.problem(message, "remove one");
            }
        }
        check_amounts("attributes", &self.attributes, report);
        if !self.has(Stat::Hp.into()) {
            report.problem("a unit needs `hp`, in `growth` or `attributes`", "add `\"hp\": 1000`");
        }
    }
}

impl Item for Unit {
    listed_as!("units", "unit");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        self.check_attributes(report);
        if let Some(((first, highest), growth)) = self.rarity.zip(content.growth()) {
            let most = growth.rarities.len() as u32;
            report.field("rarity").index(0).within(first, 1..=most);
            report.field("rarity").index(1).within(highest, first..=most);
        }
        report.each("jobs", &self.jobs, |id, report| _ = report.refers(id, &content.jobs));
        report.each("skins", &self.skins, |id, report| _ = report.refers(id, &content.skins));
        for passive in self.leader_skill.values() {
            report.field("leader_skill").refers(passive, &content.passives);
        }
        if let Some(ability) = &self.master_ability {
            ability.check(content, &mut report.field("master_ability"));
        }
        self.special
            .iter()
            .for_each(|id| super::skill::check_on_grid(id, content, &mut report.field("special")));
        report.field("drops").range("coins", self.drops.coins, 0..=9_999_999);
        report.field("drops").may_refer("item", &self.drops.item, &content.items);
    }
}
