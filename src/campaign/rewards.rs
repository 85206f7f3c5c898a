//! What a win changes in a save.
//!
//! Invariant: only the campaign's own stages, fights and battles give EP and loot. A defeat changes nothing.

use std::collections::BTreeMap;

use super::growth::level_cap;
use super::{Arrival, Growth, Mission, Record, Save};
use crate::combat::{Outcome, Victory};
use crate::content::{Bond, Content, Difficulty, Hero, Id, Loot, Title, Unit};

/// All that a win added to the save. The result screen shows this, and no other reward.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    /// For each hero who has joined.
    pub ep: u32,
    /// By hero: before and after.
    pub growth: BTreeMap<Id<Hero>, (Growth, Growth)>,
    pub coins: u32,
    pub crystals: u32,
    pub items: BTreeMap<Id<Loot>, u32>,
    pub is_new_best: bool,
    pub news: Vec<News>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Title(Id<Title>),
    BondRank(Id<Bond>, usize),
    RushFinished(Record),
    /// Of this unit.
    JobLevel(Id<Unit>, u32),
    Mastered(Id<Unit>),
}

impl Record {
    /// A defeat has none.
    pub(super) fn of(Victory { outcome, is_coop, .. }: &Victory) -> Option<Self> {
        Some(Self {
            rank: outcome.rank?,
            total: outcome.total,
            ticks: outcome.ticks,
            is_rewound: outcome.rewound,
            is_assisted: outcome.assisted,
            is_coop: *is_coop,
        })
    }
}

/// Returns how much of `more` there was room for.
fn add(count: &mut u32, more: u32) -> u32 {
    let added = more.min(u32::MAX - *count);
    *count += added;
    added
}

impl Save {
    /// `difficulty` is the one that was played, which the save may have left since.
    pub fn collect(
        &mut self,
        mission: &Mission,
        victory: &Victory,
        difficulty: Difficulty,
        content: &Content,
    ) -> Gains {
        let (mut record, mut gains) = (Record::of(victory), Gains::default());
        self.beaten.extend(victory.felled.iter().cloned());
        match mission {
            Mission::Lesson(_) => {
                self.is_tutored |= mission.next(victory, difficulty, content).is_none();
                return gains;
            }
            Mission::Story(id) | Mission::Door(Arrival { fight: id, .. }) => {
                self.reward(id, &victory.outcome, content, &mut gains)
            }
            Mission::Stage(id) | Mission::Checkpoint(id) => {
                self.reward(id, &victory.outcome, content, &mut gains);
                self.travels.crossed.insert(id.clone());
                self.travels.checkpoints.remove(id);
            }
            Mission::Battle(id) => {
                self.reward(id, &victory.outcome, content, &mut gains);
                for (member, combatant) in &victory.party {
                    let level = self.reward_job_level(member, content);
                    gains.news.extend(
                        level.map(|level| News::JobLevel(combatant.unit.id.clone(), level)),
                    );
                }
            }
            Mission::Trial(_) | Mission::Skirmish(_) => {}
            Mission::Rush(rush) => {
                record = rush.after(victory, difficulty, content).record(content);
                gains.news.extend(record.map(News::RushFinished));
            }
        }
        gains.is_new_best = record.is_some_and(|new| self.enter_record(mission, difficulty, new));
        self.strengthen_bonds(victory, content, &mut gains);
        if !matches!(mission, Mission::Battle(_)) {
            self.deeds.count(victory);
        }
        gains.news.extend(self.earn_titles(content).into_iter().map(News::Title));
        gains
    }

    /// Everyone who has joined earns the whole EP, so that nobody falls behind.
    fn reward(&mut self, fight: &str, outcome: &Outcome, content: &Content, gains: &mut Gains) {
        gains.ep = outcome.ep;
        for member in &self.roster(content) {
            let before = self.growth(member);
            let after = before.with(outcome.ep, level_cap(member, content), content);
            gains.growth.insert(member.hero.clone(), (before, after));
            self.heroes.insert(member.hero.clone(), after);
        }
        gains.coins = add(&mut self.coins, outcome.coins);
        let chapter = content.chapters.get(fight);
        let dropped = outcome.items.iter().map(|item| (Id::from(item.as_str()), 1));
        for (item, more) in
            dropped.chain(chapter.iter().flat_map(|chapter| chapter.items.iter().cloned()))
        {
            let added = add(self.items.entry(item.clone()).or_default(), more);
            *gains.items.entry(item).or_default() += added;
        }
        if let Some(chapter) = chapter {
            gains.crystals = add(&mut self.crystals, chapter.crystals);
            let masters = chapter.masters.iter().filter(|&id| self.mastered.insert(id.clone()));
            gains.news.extend(masters.cloned().map(News::Mastered));
            chapter.bonds.iter().for_each(|id| _ = self.bonds.entry(id.clone()).or_default());
        }
    }

    fn strengthen_bonds(&mut self, victory: &Victory, content: &Content, gains: &mut Gains) {
        for (id, _) in victory.party.iter().flat_map(|(member, _)| &member.loadout.bond) {
            let before = self.bond_rank(id, content);
            let Some(points) = self.bonds.get_mut(id) else { continue };
            add(points, 1 + u32::from(victory.bonds_called.contains(id)));
            let rank = self.bond_rank(id, content).filter(|&rank| Some(rank) > before);
            let rank = rank.filter(|_| content.bonds.get(id).is_some());
            gains.news.extend(rank.map(|rank| News::BondRank(id.clone(), rank)));
        }
    }
}
