//! All that a fight starts from, apart from the content.

use serde::{Deserialize, Serialize};

use super::Staging;
use crate::combat::Assists;
use crate::content::{
    Content, Difficulty, Encounter, Foe, Id, Member, Mercenary, Offset, SetupError, Units, limits,
};

/// Which fight, with whom, and with which dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// A fight or a stage.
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
    /// What a stage left, or the last fight of a Boss Rush.
    #[serde(default)]
    pub(crate) carried: Option<Carried>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) staging: Option<Staging>,
    /// Where in a stage she starts, if not at its beginning.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) resumes_at: Option<Offset>,
    /// A stage is played with no foes, to prove its terrain. A replay never is.
    #[serde(skip)]
    pub(crate) is_deserted: bool,
    pub(crate) seed: u64,
}

/// What a party takes from one fight into the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Carried {
    /// By member. One who is not listed starts as usual.
    pub hp: Vec<i32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ap: Vec<Option<i32>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sp: Vec<i32>,
    pub elixirs: u32,
}

impl Setup {
    /// The fight or the stage of this id, with the party and level that it is meant for.
    pub fn new(content: &Content, fight: &str, seed: u64) -> Result<Self, SetupError> {
        let fight = content.challenge(fight)?;
        Ok(Self {
            fight: fight.id(),
            party: fight.party().to_vec(),
            partners: Vec::new(),
            more_bosses: Vec::new(),
            mercenary: fight.encounter().and_then(|fight| fight.mercenary.clone()),
            difficulty: Difficulty::default(),
            assists: Assists::default(),
            carried: None,
            staging: None,
            resumes_at: None,
            is_deserted: false,
            seed,
        })
    }

    /// By player.
    pub(super) fn parties(&self) -> impl Iterator<Item = &Vec<Member>> {
        [&self.party].into_iter().chain(&self.partners)
    }

    /// A setup can come from a replay or from other content, so it is checked as a file would be.
    pub(super) fn check(&self, content: &Content) -> Result<(), SetupError> {
        let fight = content.challenge(&self.fight)?;
        SetupError::first_of(|report| {
            for party in self.parties() {
                fight.check_party(party, self.mercenary.as_ref(), content, report);
            }
            report.each("more_bosses", &self.more_bosses, |(id, _), report| {
                _ = report.refers(id, &content.foes)
            });
            match (&self.staging, fight.encounter()) {
                (Some(staging), Some(fight)) => {
                    staging.check(fight, content, &mut report.field("staging"))
                }
                (Some(_), None) => report.field("staging").problem("a stage has none", "drop it"),
                (None, _) => {}
            }
            if let Some(Offset(x, y)) = self.resumes_at {
                let mut report = report.field("resumes_at");
                report.within(x.0, -limits::STAGE_WIDTH..=limits::STAGE_WIDTH);
                y.check(&mut report);
                if fight.stage().is_none() {
                    report.problem("only a stage can be resumed", "drop it");
                }
            }
            report.range("wider_flash_guard", self.assists.wider_flash_guard, 0..=30);
            report.range("less_damage", self.assists.less_damage, 0..=100);
            let elixirs = self.carried.as_ref().map_or(0, |carried| carried.elixirs);
            report.range("elixirs", elixirs, 0..=9);
        })
    }
}
