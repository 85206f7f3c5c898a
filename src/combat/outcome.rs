//! The record of a finished fight, in either mode.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::score::FightScore;
use super::{Bonuses, Combatant, Rank, Tally, TierCounts};
use crate::content::{Bond, Drops, Goals, Id, Member, ScoreTuning, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Party,
    Foes,
}

/// The two ways to play on the one stat engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    /// In real time.
    Fight,
    /// In turns, on a grid.
    Battle,
}

/// How a fight ended. A defeat has no rank, and earns no bonuses or EP.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// What the dice started from.
    pub seed: u64,
    /// Whether the party won.
    pub won: bool,
    /// How long it took: a fight in sixtieths of a second, and a battle in ticks of its clock.
    pub ticks: u32,
    /// The grade of a win.
    pub rank: Option<Rank>,
    /// The sum of the bonuses.
    pub total: u32,
    /// The five parts of the total.
    pub bonuses: Bonuses,
    /// The EP that the foes were worth.
    pub enemy_ep: u32,
    /// That, and the extra that the total earned.
    pub ep: u32,
    /// The coins that the defeated dropped.
    pub coins: u32,
    /// The ids of the items that they dropped.
    pub items: Vec<String>,
    /// The HP that the party lost.
    pub damage_taken: u32,
    /// How many blows were Flash Guarded, or in a battle, blocked.
    pub flash_guards: u32,
    /// The most hits landed without being hurt.
    pub best_combo: u32,
    /// The hits landed, by tier.
    pub tiers: TierCounts,
    /// Whether any assist was on.
    pub assisted: bool,
    /// Whether any turn of a battle was taken back.
    pub rewound: bool,
    /// A fingerprint of the last state, as 16 hexadecimal digits.
    pub checksum: String,
}

/// What a won fight or battle leaves behind.
#[derive(Clone, Debug)]
pub struct Victory {
    pub outcome: Outcome,
    /// A second player took part.
    pub is_coop: bool,
    pub reflects: u32,
    pub elixirs: u32,
    /// Units, summons included.
    pub felled: BTreeSet<Id<Unit>>,
    pub bonds_called: BTreeSet<Id<Bond>>,
    /// In the order in which they began, each as the fight left her.
    pub party: Vec<(Member, Combatant)>,
}

impl Outcome {
    /// A defeat, until it is awarded.
    pub(crate) fn new(seed: u64, tally: &Tally, checksum: u64) -> Self {
        Self {
            seed,
            won: false,
            ticks: tally.ticks,
            rank: None,
            total: 0,
            bonuses: Bonuses::default(),
            enemy_ep: 0,
            ep: 0,
            coins: 0,
            items: Vec::new(),
            damage_taken: tally.damage_taken,
            flash_guards: tally.flash_guards,
            best_combo: tally.best_combo,
            tiers: tally.tiers,
            assisted: false,
            rewound: false,
            checksum: format!("{checksum:016x}"),
        }
    }

    pub(crate) fn collect(&mut self, drops: &Drops) {
        self.coins = self.coins.saturating_add(drops.coins);
        self.items.extend(drops.item.iter().map(ToString::to_string));
    }

    pub(crate) fn award(
        &mut self,
        tally: &Tally,
        goals: &Goals,
        enemy_ep: u32,
        tuning: &ScoreTuning,
    ) {
        let FightScore { bonuses, rank, ep } = FightScore::of(tally, goals, enemy_ep, tuning);
        (self.won, self.rank, self.total) = (true, Some(rank), bonuses.total());
        (self.bonuses, self.enemy_ep, self.ep) = (bonuses, enemy_ep, ep);
    }
}
