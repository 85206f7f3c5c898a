//! Deeds, and the titles that they earn.
//!
//! Invariant: a title is never taken back.

use serde::{Deserialize, Serialize};

use super::{Record, Save};
use crate::combat::Rank;
use crate::combat::Victory;
use crate::content::{BOND_RANKS, Content, Deed, Difficulty, Id, Title};

/// Over all wins against bosses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Deeds {
    flash_guards: u32,
    reflects: u32,
    perfect_hits: u32,
    best_combo: u32,
    unhurt_wins: u32,
}

impl Deeds {
    pub fn count(&mut self, Victory { outcome, reflects, .. }: &Victory) {
        self.best_combo = self.best_combo.max(outcome.best_combo);
        for (sum, more) in [
            (&mut self.flash_guards, outcome.flash_guards),
            (&mut self.reflects, *reflects),
            (&mut self.perfect_hits, outcome.tiers.perfect),
            (&mut self.unhurt_wins, u32::from(outcome.damage_taken == 0)),
        ] {
            *sum = sum.saturating_add(more);
        }
    }
}

impl Save {
    /// How much of a deed is done, and how much it takes.
    pub fn progress(&self, deed: &Deed, content: &Content) -> (u32, u32) {
        let bosses = |test: fn((&Difficulty, &Record)) -> bool| {
            let both = self
                .all_records()
                .into_iter()
                .flat_map(|records| records.fights.iter().chain(&records.trials));
            let passed = both.filter(|(_, records)| records.iter().any(test));
            std::collections::BTreeSet::from_iter(passed.map(|(id, _)| id)).len() as u32
        };
        let is_true = |id| self.bond_rank(id, content) == Some(BOND_RANKS);
        match *deed {
            Deed::Win(ref fight) => (self.has_won(fight).into(), 1),
            Deed::FlashGuards(count) => (self.deeds.flash_guards, count),
            Deed::Reflects(count) => (self.deeds.reflects, count),
            Deed::PerfectHits(count) => (self.deeds.perfect_hits, count),
            Deed::Combo(count) => (self.deeds.best_combo, count),
            Deed::Unhurt => (self.deeds.unhurt_wins, 1),
            Deed::RankS(count) => (bosses(|(_, record)| record.rank == Rank::S), count),
            Deed::WinOnHard(count) => (bosses(|(&level, _)| level == Difficulty::Hard), count),
            Deed::TrueBond => (self.bonds.keys().any(is_true).into(), 1),
            Deed::BossRush => {
                (self.all_records().iter().any(|records| !records.rush.is_empty()).into(), 1)
            }
        }
    }

    /// Returns the titles that are new.
    pub(super) fn earn_titles(&mut self, content: &Content) -> Vec<Id<Title>> {
        let mut earned = Vec::new();
        for title in content.titles.iter() {
            let (done, needed) = self.progress(&title.deed, content);
            if done >= needed && self.titles.insert(title.id.clone()) {
                earned.push(title.id.clone());
            }
        }
        earned
    }
}
