//! The bests of each fight, Trial and Boss Rush at each difficulty, and what they open.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Arrival, Mission, Save};
use crate::base::Ticks;
use crate::combat::Rank;
use crate::content::{Content, Difficulty, Encounter, Id, Scenario, Stage};

/// The three bests need not come from the same win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub rank: Rank,
    pub total: u32,
    pub ticks: Ticks,
    /// The best score is of a battle in which a turn was taken back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_rewound: bool,
    /// Such records are kept apart from the rest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_assisted: bool,
    /// So are those of two players.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_coop: bool,
}

type ByDifficulty = BTreeMap<Difficulty, Record>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Records {
    pub fights: BTreeMap<Id<Encounter>, ByDifficulty>,
    pub trials: BTreeMap<Id<Encounter>, ByDifficulty>,
    pub battles: BTreeMap<Id<Scenario>, ByDifficulty>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stages: BTreeMap<Id<Stage>, ByDifficulty>,
    pub rush: ByDifficulty,
}

impl Records {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

fn fight_before<'a>(id: &str, content: &'a Content) -> Option<&'a str> {
    content.campaign().into_iter().map(|fight| &*fight.id).take_while(|&own| own != id).last()
}

impl Save {
    /// A fight of the campaign or a battle, at any difficulty.
    pub fn has_won(&self, id: &str) -> bool {
        self.all_records()
            .iter()
            .any(|records| records.fights.contains_key(id) || records.battles.contains_key(id))
    }

    pub fn fights_won(&self) -> u32 {
        BTreeSet::from_iter(
            self.all_records().into_iter().flat_map(|records| records.fights.keys()),
        )
        .len() as u32
    }

    /// Those set alone and then by two, each without assists and then with them.
    pub(super) fn all_records(&self) -> [&Records; 4] {
        [&self.records, &self.assisted_records, &self.coop_records, &self.assisted_coop_records]
    }

    /// Whether the boss before this one is beaten, which opens the stage that leads to it.
    pub fn has_come_to(&self, id: &str, content: &Content) -> bool {
        self.has_won(id) || fight_before(id, content).is_none_or(|earlier| self.has_won(earlier))
    }

    /// Stages open in turn, a boss once its stage is crossed, a Trial once its boss is beaten, and
    /// Boss Rush once all are.
    pub fn is_open(&self, mission: &Mission, content: &Content) -> bool {
        match mission {
            Mission::Story(id) | Mission::Door(Arrival { fight: id, .. }) => {
                let is_at_door = self.is_at_door(id, fight_before(id, content), content);
                self.has_won(id) || (self.has_come_to(id, content) && is_at_door)
            }
            Mission::Stage(id) | Mission::Checkpoint(id) => {
                let fight = content.stages.get(id).and_then(|stage| stage.leads_to.as_ref());
                fight.is_none_or(|fight| self.has_come_to(fight, content))
            }
            Mission::Battle(id) => {
                let battles = content.battles_in_order();
                let earlier = battles.into_iter().take_while(|battle| battle.id != *id).last();
                let fight = content.battles.get(id).and_then(|battle| battle.after.as_deref());
                let mut needed = earlier.map(|battle| &*battle.id).into_iter().chain(fight);
                self.has_won(id) || needed.all(|id| self.has_won(id))
            }
            Mission::Trial(id) => self.has_won(id),
            Mission::Rush(_) => content.campaign().iter().all(|fight| self.has_won(&fight.id)),
            Mission::Lesson(_) | Mission::Skirmish(_) => true,
        }
    }

    /// The last fight that she has come to. Its party is all who have joined.
    pub fn frontier<'a>(&self, content: &'a Content) -> &'a Arc<Encounter> {
        let mut fights = content.campaign().into_iter();
        let open = fights.rfind(|fight| self.has_come_to(&fight.id, content));
        open.expect("the first fight is always open")
    }

    /// At the chosen difficulty. One set with assists or by two is given only if there is no other.
    pub fn record(&self, mission: &Mission) -> Option<Record> {
        self.all_records().into_iter().find_map(|records| {
            let all = match mission {
                Mission::Story(id) | Mission::Door(Arrival { fight: id, .. }) => {
                    records.fights.get(id)?
                }
                Mission::Stage(id) | Mission::Checkpoint(id) => records.stages.get(id)?,
                Mission::Trial(id) => records.trials.get(id)?,
                Mission::Battle(id) => records.battles.get(id)?,
                Mission::Rush(_) => &records.rush,
                Mission::Lesson(_) | Mission::Skirmish(_) => return None,
            };
            all.get(&self.difficulty).copied()
        })
    }

    /// Returns whether it beats an earlier score. Time breaks a tie.
    pub(super) fn enter_record(
        &mut self,
        mission: &Mission,
        difficulty: Difficulty,
        new: Record,
    ) -> bool {
        let records = match (new.is_coop, new.is_assisted) {
            (false, false) => &mut self.records,
            (false, true) => &mut self.assisted_records,
            (true, false) => &mut self.coop_records,
            (true, true) => &mut self.assisted_coop_records,
        };
        let all = match mission {
            Mission::Story(id) | Mission::Door(Arrival { fight: id, .. }) => {
                records.fights.entry(id.clone()).or_default()
            }
            Mission::Stage(id) => records.stages.entry(id.clone()).or_default(),
            Mission::Trial(id) => records.trials.entry(id.clone()).or_default(),
            Mission::Battle(id) => records.battles.entry(id.clone()).or_default(),
            Mission::Rush(_) => &mut records.rush,
            Mission::Lesson(_) | Mission::Checkpoint(_) | Mission::Skirmish(_) => return false,
        };
        let best = all.entry(difficulty).or_insert(new);
        let is_better =
            new.total > best.total || (new.total == best.total && new.ticks < best.ticks);
        *best = Record {
            rank: best.rank.max(new.rank),
            total: best.total.max(new.total),
            ticks: best.ticks.min(new.ticks),
            is_assisted: new.is_assisted,
            is_coop: new.is_coop,
            is_rewound: if new.total > best.total {
                new.is_rewound
            } else {
                best.is_rewound && (new.total < best.total || new.is_rewound)
            },
        };
        is_better
    }
}
