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
    /// Two players share it.
    pub(crate) party: Vec<Member>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) partner: Option<Partner>,
    /// Foes that are bosses beside the fight's own, each with its x. A replay has none.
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

/// A second player, who is in the fight on each tick for which she has an input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Partner {
    pub assists: Assists,
    /// Whom she plays if the party has only one.
    pub guest: Option<Member>,
    /// She is not there at the start.
    pub is_late: bool,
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
            partner: None,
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

    /// With a second player. For a party of one she takes the next hero of the campaign, at the same level.
    pub(crate) fn with_partner(self, assists: Assists, is_late: bool, content: &Content) -> Self {
        let guest = <&[Member; 1]>::try_from(&self.party[..]).ok().map(|[own]| {
            let mut all = content.campaign().into_iter().flat_map(|fight| &fight.party);
            let mut guest = all.find(|other| other.hero != own.hero).unwrap_or(own).clone();
            let caps = guest.loadout.caps_in(content.unit_of(&guest), content);
            guest.loadout.level = own.loadout.level.min(caps.level);
            guest
        });
        Self { partner: Some(Partner { assists, guest, is_late }), ..self }
    }

    /// The party, and then any guest.
    pub(crate) fn members(&self) -> impl Iterator<Item = &Member> {
        self.party.iter().chain(self.partner.iter().flat_map(|partner| &partner.guest))
    }

    pub(super) fn assists_of(&self, player: usize) -> Assists {
        self.partner.as_ref().filter(|_| player > 0).map_or(self.assists, |partner| partner.assists)
    }

    /// Whether either player has an assist.
    pub(crate) fn is_assisted(&self) -> bool {
        [0, 1].map(|player| self.assists_of(player)) != [Assists::default(); 2]
    }

    /// A setup can come from a replay or from other content, so it is checked as a file would be.
    pub(super) fn check(&self, content: &Content) -> Result<(), SetupError> {
        let fight = content.challenge(&self.fight)?;
        SetupError::first_of(|report| {
            fight.check_party(&self.party, self.mercenary.as_ref(), content, report);
            if let Some(Partner { guest, .. }) = &self.partner {
                let mut report = report.field("partner");
                guest.iter().for_each(|guest| {
                    fight.check_party(std::slice::from_ref(guest), None, content, &mut report)
                });
                if guest.is_some() != (self.party.len() == 1) {
                    report.problem(
                        "a party of one needs a guest, and no other has one",
                        "add or drop it",
                    );
                }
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
            for assists in [0, 1].map(|player| self.assists_of(player)) {
                report.range("wider_flash_guard", assists.wider_flash_guard, 0..=30);
                report.range("less_damage", assists.less_damage, 0..=100);
            }
            let elixirs = self.carried.as_ref().map_or(0, |carried| carried.elixirs);
            report.range("elixirs", elixirs, 0..=9);
        })
    }
}
