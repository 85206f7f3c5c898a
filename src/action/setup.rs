//! All that a fight starts from, apart from the content.

use serde::{Deserialize, Serialize};

use super::Staging;
use crate::combat::Assists;
use crate::content::{
    Content, Difficulty, Encounter, Foe, Id, Member, Mercenary, SetupError, Units,
};

/// Which fight, with whom, and with which dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub(crate) fight: Id<Encounter>,
    /// The first player's.
    pub(crate) party: Vec<Member>,
    /// The party of each further player. A replay holds one player's inputs, so it has none.
    #[serde(skip)]
    pub(crate) partners: Vec<Vec<Member>>,
    /// Foes that are bosses beside the fight's own, each with its x. A replay has none of these either.
    #[serde(skip)]
    pub(crate) more_bosses: Vec<(Id<Foe>, Units)>,
    pub(crate) mercenary: Option<Mercenary>,
    pub(crate) difficulty: Difficulty,
    pub(crate) assists: Assists,
    /// What the last fight of a Boss Rush left.
    #[serde(default)]
    pub(crate) carried: Option<Carried>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) staging: Option<Staging>,
    pub(crate) seed: u64,
}

/// What a party takes from one fight into the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Carried {
    /// By member.
    pub hp: Vec<i32>,
    pub elixirs: u32,
}

impl Setup {
    /// The fight of this id, with the party and level that it is meant for.
    pub fn new(content: &Content, fight: &str, seed: u64) -> Result<Self, SetupError> {
        let fight = content.fights.find(fight)?;
        Ok(Self {
            fight: fight.id.clone(),
            party: fight.party.clone(),
            partners: Vec::new(),
            more_bosses: Vec::new(),
            mercenary: fight.mercenary.clone(),
            difficulty: Difficulty::default(),
            assists: Assists::default(),
            carried: None,
            staging: None,
            seed,
        })
    }

    /// By player.
    pub(super) fn parties(&self) -> impl Iterator<Item = &Vec<Member>> {
        [&self.party].into_iter().chain(&self.partners)
    }

    /// A setup can come from a replay or from other content, so it is checked as a file would be.
    pub(super) fn check(&self, content: &Content) -> Result<(), SetupError> {
        let fight = content.fights.find(&self.fight)?;
        SetupError::first_of(|report| {
            for party in self.parties() {
                fight.check_party(party, self.mercenary.as_ref(), content, report);
            }
            report.each("more_bosses", &self.more_bosses, |(id, _), report| {
                _ = report.refers(id, &content.foes)
            });
            self.staging
                .iter()
                .for_each(|staging| staging.check(fight, content, &mut report.field("staging")));
            report.range("wider_flash_guard", self.assists.wider_flash_guard, 0..=30);
            report.range("less_damage", self.assists.less_damage, 0..=100);
            let elixirs = self.carried.as_ref().map_or(0, |carried| carried.elixirs);
            report.range("elixirs", elixirs, 0..=9);
        })
    }
}
