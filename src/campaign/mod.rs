//! What carries over from fight to fight: levels, loot, records, and the slots that they are saved in.
//!
//! Invariant: a save holds ids and never checks them against the content. What the content no longer
//! has is kept, and counts again when it is back.

mod attempt;
mod growth;
mod mission;
mod party;
mod playthrough;
mod practice;
mod records;
mod replays;
mod rewards;
mod save_file;
mod shop;
mod slots;
mod stages;
mod story;
mod suspended;
#[cfg(test)]
mod tests;
mod titles;
mod training;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::{Bond, Difficulty, Gear, Hero, Id, Loot, Scenario, Talisman, Title, Unit};
pub use attempt::{
    Attempt, AttemptResult, Destination, GhostRun, Occasion, Opening, Stakes, Start, StartOptions,
    StartRefusal,
};
pub use growth::Growth;
pub use mission::{Mission, Rush};
pub use playthrough::Playthrough;
pub use practice::{Attack, Exercise};
pub use records::Record;
pub use replays::{Rival, Viewing};
pub use rewards::{Gains, News};
pub use save_file::is_a_save;
pub use shop::{Offer, Price, Ware, has_a_slot_for};
pub use slots::{Backup, SLOTS, SaveSlot};
pub use stages::Arrival;
pub use story::{SceneLine, StoryScene};
pub use training::highest_job_level;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    pub difficulty: Difficulty,
    pub coins: u32,
    pub crystals: u32,
    pub items: BTreeMap<Id<Loot>, u32>,
    heroes: BTreeMap<Id<Hero>, Growth>,
    outfits: BTreeMap<Id<Hero>, party::SavedLoadout>,
    /// The player's order for the party. A hero who is not in it comes after those who are.
    order: Vec<Id<Hero>>,
    /// Those whom the player has picked to go first into battles.
    squad: Vec<Id<Hero>>,
    /// Those whose master ability is unlocked.
    mastered: BTreeSet<Id<Unit>>,
    /// The battles that were left unfinished, by id.
    suspended: BTreeMap<Id<Scenario>, suspended::SuspendedBattle>,
    /// The latest attempts that were won. Another window may still have one open, or waiting to be saved.
    paid_wins: Vec<suspended::AttemptId>,
    /// The talismans and the gear that have been bought.
    talismans: BTreeSet<Id<Talisman>>,
    gear: BTreeSet<Id<Gear>>,
    /// Those that have been met, with their points.
    bonds: BTreeMap<Id<Bond>, u32>,
    titles: BTreeSet<Id<Title>>,
    deeds: titles::Deeds,
    /// The units whose page of the bestiary is open.
    pub beaten: BTreeSet<Id<Unit>>,
    /// The scenes that have been shown, or skipped.
    scenes: BTreeSet<StoryScene>,
    pub is_tutored: bool,
    #[serde(default)]
    travels: stages::Travels,
    records: records::Records,
    #[serde(default, skip_serializing_if = "records::Records::is_empty")]
    assisted_records: records::Records,
    #[serde(default, skip_serializing_if = "records::Records::is_empty")]
    coop_records: records::Records,
    #[serde(default, skip_serializing_if = "records::Records::is_empty")]
    assisted_coop_records: records::Records,
}
