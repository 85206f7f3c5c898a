//! Levels and EP, and the ranks of bonds.

use serde::{Deserialize, Serialize};

use super::Save;
use crate::content::{Bond, Content, Id, Member};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    pub level: u32,
    /// Earned since the last level.
    pub ep: u32,
}

impl Growth {
    /// The EP from this level to the next.
    pub fn needed(self, content: &Content) -> u32 {
        self.level.saturating_mul(content.tuning().growth.ep_per_level)
    }

    /// At the cap, EP is kept for when the cap is raised.
    pub(super) fn with(mut self, ep: u32, cap: u32, content: &Content) -> Self {
        self.ep = self.ep.saturating_add(ep);
        while self.level < cap && self.ep >= self.needed(content) {
            self = Self { level: self.level + 1, ep: self.ep - self.needed(content) };
        }
        self
    }
}

pub(super) fn level_cap(member: &Member, content: &Content) -> u32 {
    member.loadout.caps_in(content.unit_of(member), content).level
}

impl Save {
    /// A hero joins at the level of the first fight that she is in.
    pub fn growth(&self, member: &Member) -> Growth {
        let joined = Growth { level: member.loadout.level, ep: 0 };
        self.heroes.get(&member.hero).copied().unwrap_or(joined)
    }

    /// From 1, for a bond that has been met.
    pub fn bond_rank(&self, bond: &Id<Bond>, content: &Content) -> Option<usize> {
        let (points, ranks) = (self.bonds.get(bond)?, &content.tuning().growth.bond_points);
        Some(1 + ranks.iter().filter(|&least| points >= least).count())
    }

    /// The points that a bond has, and those that its next rank takes.
    pub fn bond_progress(&self, bond: &Id<Bond>, content: &Content) -> Option<(u32, u32)> {
        let points = *self.bonds.get(bond)?;
        let next = content.tuning().growth.bond_points.into_iter().find(|&least| least > points)?;
        Some((points, next))
    }
}
