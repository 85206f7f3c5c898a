//! What carries over from fight to fight: levels, loot, records, and the slots that they are saved in.
//!
//! Invariant: a save holds ids and never checks them against the content. What the content no longer
//! has is kept, and counts again when it is back.

mod slots;
mod talismans;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::action::{Setup, SetupError};
use crate::base::Ticks;
use crate::combat::{Outcome, Rank};
use crate::content::{Content, Encounter, Id, Member};
pub use slots::{SLOTS, Slot};
pub use talismans::Offer;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    pub coins: u32,
    pub items: BTreeMap<Id, u32>,
    heroes: BTreeMap<Id, Growth>,
    /// Those that have been bought.
    talismans: BTreeSet<Id>,
    /// By hero, the one worn longest first.
    worn: BTreeMap<Id, Vec<Id>>,
    /// The player's order for the party. A hero who is not in it comes after those who are.
    order: Vec<Id>,
    /// By fight, for those that have been won.
    pub records: BTreeMap<Id, Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    pub level: u32,
    /// Earned since the last level.
    pub ep: u32,
}

/// The bests of one fight, which need not come from the same win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub rank: Rank,
    pub total: u32,
    pub ticks: Ticks,
}

/// What a win changed, for the result screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    /// By hero: before and after.
    pub growth: BTreeMap<Id, (Growth, Growth)>,
    pub is_new_best: bool,
}

impl Growth {
    /// The EP from this level to the next.
    pub fn needed(self, content: &Content) -> u32 {
        self.level.saturating_mul(content.tuning().growth.ep_per_level)
    }

    /// At the cap, EP is kept for when the cap is raised.
    fn with(mut self, ep: u32, cap: u32, content: &Content) -> Self {
        self.ep = self.ep.saturating_add(ep);
        while self.level < cap && self.ep >= self.needed(content) {
            self = Self { level: self.level + 1, ep: self.ep - self.needed(content) };
        }
        self
    }
}

fn level_cap(member: &Member, content: &Content) -> u32 {
    member.loadout.level_cap(&content.units[&content.heroes[&member.hero].unit], content)
}

impl Save {
    /// Fights open in turn: each once the one before it is won. One that is won stays open.
    pub fn is_open(&self, fight: &Encounter, content: &Content) -> bool {
        let earlier = content.campaign().into_iter().take_while(|it| it.id != fight.id).last();
        self.records.contains_key(&fight.id)
            || earlier.is_none_or(|it| self.records.contains_key(&it.id))
    }

    /// A hero joins at the level of the first fight that she is in.
    fn growth(&self, member: &Member) -> Growth {
        self.heroes
            .get(&member.hero)
            .copied()
            .unwrap_or(Growth { level: member.loadout.level, ep: 0 })
    }

    /// The fight's own heroes, in the player's order with the levels and talismans that they have earned.
    pub fn party(&self, fight: &Encounter, content: &Content) -> Vec<Member> {
        let mut party = fight.party.clone();
        party.sort_by_key(|member| {
            self.order.iter().position(|id| *id == member.hero).unwrap_or(usize::MAX)
        });
        for member in &mut party {
            let least =
                member.loadout.gear.iter().map(|id| content.gear[id].level).fold(1, u32::max);
            member.loadout.level =
                self.growth(member).level.min(level_cap(member, content)).max(least);
            member.loadout.talismans = self.worn_by(&member.hero, content);
        }
        party
    }

    pub fn setup(
        &self,
        fight: &Encounter,
        content: &Content,
        seed: u64,
    ) -> Result<Setup, SetupError> {
        Ok(Setup { party: self.party(fight, content), ..Setup::new(content, &fight.id, seed)? })
    }

    /// Sends the leader of this fight's party to the back.
    pub fn rotate_party(&mut self, fight: &Encounter, content: &Content) {
        let mut ids: Vec<_> =
            self.party(fight, content).into_iter().map(|member| member.hero).collect();
        ids.rotate_left(1);
        self.order.retain(|id| !ids.contains(id));
        self.order.splice(0..0, ids);
    }

    /// Every member earns the whole EP. A defeat changes nothing.
    pub fn collect(&mut self, fight: &Encounter, outcome: &Outcome, content: &Content) -> Gains {
        let (Some(rank), mut gains) = (outcome.rank, Gains::default()) else {
            return Gains::default();
        };
        for member in &fight.party {
            let before = self.growth(member);
            gains.growth.insert(
                member.hero.clone(),
                (before, before.with(outcome.ep, level_cap(member, content), content)),
            );
        }
        self.heroes.extend(gains.growth.iter().map(|(id, (_, after))| (id.clone(), *after)));
        self.coins = self.coins.saturating_add(outcome.coins);
        for item in &outcome.items {
            let count = self.items.entry(item.as_str().into()).or_default();
            *count = count.saturating_add(1);
        }
        let Outcome { total, ticks, .. } = *outcome;
        let best = self.records.entry(fight.id.clone()).or_insert(Record { rank, total, ticks });
        gains.is_new_best = total > best.total || (total == best.total && ticks < best.ticks);
        *best = Record {
            rank: best.rank.max(rank),
            total: best.total.max(total),
            ticks: best.ticks.min(ticks),
        };
        gains
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::combat::Tally;

    fn win(total: u32, ticks: Ticks, ep: u32) -> Outcome {
        let rank = Some(if total > 9_000 { Rank::S } else { Rank::C });
        let items = vec!["ember".to_owned()];
        Outcome {
            won: true,
            rank,
            total,
            ticks,
            ep,
            coins: 300,
            items,
            ..Outcome::new(1, &Tally::default(), 0)
        }
    }

    #[test]
    fn a_win_gives_levels_and_loot_and_opens_the_next_fight_and_a_defeat_nothing() {
        let (content, mut save) = (Content::shipped(), Save::default());
        let [first, second] = [0, 1].map(|index| content.campaign()[index]);
        save.collect(first, &Outcome::new(1, &Tally::default(), 0), &content);
        assert_eq!(
            (&save, save.is_open(first, &content), save.is_open(second, &content)),
            (&Save::default(), true, false)
        );
        // 600 EP from level 12, and 650 from 13.
        let gains = save.collect(first, &win(6_000, 99, 1_300), &content);
        assert_eq!(gains.growth["nadira"].1, Growth { level: 14, ep: 50 });
        assert_eq!(
            (save.coins, save.items["ember"], save.is_open(second, &content)),
            (300, 1, true)
        );
        assert_eq!(save.party(first, &content)[0].loadout.level, 14);
    }

    #[test]
    fn the_average_bot_finishes_the_campaign_from_a_new_save_without_winning_any_fight_twice() {
        let (content, mut save) = (Content::shipped(), Save::default());
        for fight in content.campaign() {
            assert!(save.is_open(fight, &content));
            let attempt = |seed| {
                let fight =
                    crate::action::Fight::new(&content, save.setup(fight, &content, seed).unwrap());
                crate::bots::play_out(crate::bots::BotName::Average, fight.unwrap())
                    .fight()
                    .outcome()
            };
            let win = (1..=10).filter_map(attempt).find(|outcome| outcome.won).unwrap();
            save.collect(fight, &win, &content);
        }
        assert_eq!(save.records.len(), content.campaign().len());
    }

    #[test]
    fn levels_stop_at_the_cap_of_a_heros_rarity() {
        let (content, mut save) = (Content::shipped(), Save::default());
        save.collect(content.campaign()[0], &win(1, 1, u32::MAX), &content);
        assert_eq!(
            save.setup(content.campaign()[0], &content, 1).unwrap().party[0].loadout.level,
            60
        );
    }

    #[test]
    fn a_record_keeps_each_best_and_time_breaks_a_tie() {
        let (content, mut save) = (Content::shipped(), Save::default());
        let wins = [(9_600, 500), (6_000, 300), (9_600, 400), (9_600, 200)];
        let news = wins.map(|(total, ticks)| {
            save.collect(content.campaign()[0], &win(total, ticks, 0), &content).is_new_best
        });
        assert_eq!(news, [false, false, false, true]);
        assert_eq!(save.records["tannur"], Record { rank: Rank::S, total: 9_600, ticks: 200 });
    }

    #[test]
    fn the_partys_order_is_the_players() {
        let (content, mut save) = (Content::shipped(), Save::default());
        let fight = content.campaign()[1];
        save.rotate_party(fight, &content);
        let heroes = |party: &[Member]| Vec::from_iter(party.iter().map(|it| it.hero.to_string()));
        assert_eq!(
            [heroes(&fight.party), heroes(&save.party(fight, &content))],
            [["nadira", "idris"], ["idris", "nadira"]]
        );
    }
}
