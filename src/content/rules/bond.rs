//! A bond: someone met on the way, who lends an ability and a Special while equipped.

use serde::{Deserialize, Serialize};

use super::skill::check_performable;
use crate::content::presentation::puppet::Puppet;
use crate::content::{Change, Content, Element, Id, Item, Report, Skill, Status, limits};

pub const BOND_RANKS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bond {
    pub id: Id<Self>,
    pub name: String,
    pub title: String,
    /// Appears in the hero's place for the Bond Special.
    pub puppet: Id<Puppet>,
    /// The name of the Bond Ability.
    pub ability: String,
    /// Replaces the element of the holder's attacks.
    #[serde(default)]
    pub element: Option<Element>,
    /// Each is the whole ability at that rank.
    pub ranks: [BondRank; BOND_RANKS],
    pub special: Id<Skill>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BondRank {
    pub text: String,
    #[serde(default)]
    pub changes: Vec<Change>,
    /// Held for good, at their default strength.
    #[serde(default)]
    pub statuses: Vec<Status>,
    /// As the magic shield rises, this skill's `self_effects` apply and all its blows are dealt, at
    /// no cost.
    #[serde(default)]
    pub answer: Option<Id<Skill>>,
}

impl Bond {
    pub fn skills(&self) -> impl Iterator<Item = &Id<Skill>> {
        self.ranks.iter().flat_map(|rank| &rank.answer).chain([&self.special])
    }
}

impl Item for Bond {
    listed_as!("bonds", "bond");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.each("ranks", &self.ranks, |rank, report| {
            report.up_to(limits::INGREDIENTS, "changes", &rank.changes, Change::check);
            report.may_refer("answer", &rank.answer, &content.skills);
        });
        check_performable(&self.special, content, &mut report.field("special"));
    }
}
