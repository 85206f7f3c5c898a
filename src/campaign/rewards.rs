//! What a win changes in a save.
//!
//! Invariant: only the campaign's own fights and battles give EP and loot. A defeat changes nothing.

use std::collections::BTreeMap;

use super::growth::level_cap;
use super::{Growth, Record, Save, Venture};
use crate::combat::Victory;
use crate::content::{Content, Id};

/// What a win changed, for the result screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    /// By hero: before and after. Empty where a win gives no EP or loot.
    pub growth: BTreeMap<Id, (Growth, Growth)>,
    pub crystals: u32,
    /// Besides those that dropped.
    pub items: Vec<(Id, u32)>,
    pub is_new_best: bool,
    pub news: Vec<News>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Title(Id),
    BondRank(Id, usize),
    RushFinished(Record),
    /// Of this unit.
    JobLevel(Id, u32),
    Mastered(Id),
}

impl Save {
    pub fn collect(&mut self, venture: &Venture, victory: &Victory, content: &Content) -> Gains {
        let (outcome, mut gains) = (&victory.outcome, Gains::default());
        self.beaten.extend(victory.felled.iter().cloned());
        let mut record = outcome.rank.map(|rank| Record {
            rank,
            total: outcome.total,
            ticks: outcome.ticks,
            is_rewound: outcome.rewound,
            is_assisted: outcome.assisted,
        });
        match venture {
            Venture::Lesson(_) => {
                self.is_tutored |= venture.next(victory, content).is_none();
                return gains;
            }
            Venture::Story(id) => self.reward(id, victory, content, &mut gains),
            Venture::Battle(id) => {
                self.reward(id, victory, content, &mut gains);
                for (member, _) in &victory.party {
                    gains
                        .news
                        .extend(self.raise_job_level(member, content).map(|level| {
                            News::JobLevel(content.unit_of(member).id.clone(), level)
                        }));
                }
            }
            Venture::Trial(_) => {}
            Venture::Rush(rush) => {
                record = rush.after(victory, content).record(content);
                gains.news.extend(record.map(News::RushFinished));
            }
        }
        gains.is_new_best = record.is_some_and(|record| self.enter_record(venture, record));
        self.strengthen_bonds(victory, content, &mut gains);
        if !matches!(venture, Venture::Battle(_)) {
            self.deeds.count(victory);
        }
        gains.news.extend(self.earn_titles(content).into_iter().map(News::Title));
        gains
    }

    /// Everyone who has joined earns the whole EP, so that nobody falls behind.
    fn reward(&mut self, fight: &Id, victory: &Victory, content: &Content, gains: &mut Gains) {
        for member in &self.roster(content) {
            let before = self.growth(member);
            let after = before.with(victory.outcome.ep, level_cap(member, content), content);
            gains.growth.insert(member.hero.clone(), (before, after));
            self.heroes.insert(member.hero.clone(), after);
        }
        self.coins = self.coins.saturating_add(victory.outcome.coins);
        for item in &victory.outcome.items {
            let count = self.items.entry(item.as_str().into()).or_default();
            *count = count.saturating_add(1);
        }

        if let Some(chapter) = content.chapters.get(fight) {
            gains.crystals = chapter.crystals;
            gains.items.clone_from(&chapter.items);
            for (item, more) in &chapter.items {
                let count = self.items.entry(item.clone()).or_default();
                *count = count.saturating_add(*more);
            }
            let masters = chapter.masters.iter().filter(|&id| self.mastered.insert(id.clone()));
            gains.news.extend(masters.cloned().map(News::Mastered));
            self.crystals = self.crystals.saturating_add(chapter.crystals);
            chapter.bonds.iter().for_each(|id| _ = self.bonds.entry(id.clone()).or_default());
        }
    }

    fn strengthen_bonds(&mut self, victory: &Victory, content: &Content, gains: &mut Gains) {
        for (id, before) in victory.party.iter().flat_map(|(member, _)| &member.loadout.bond) {
            let Some(points) = self.bonds.get_mut(id) else { continue };
            *points = points.saturating_add(1 + u32::from(victory.bonds_called.contains(id)));
            let rank = self.bond_rank(id, content).filter(|rank| rank > before);
            gains.news.extend(rank.map(|rank| News::BondRank(id.clone(), rank)));
        }
    }
}
