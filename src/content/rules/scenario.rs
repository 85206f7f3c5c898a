//! A tactics battle on offer: its map, who is on it, and what wins it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};

use crate::base::{Heading, Tile};
use crate::content::presentation::scenery::Scenery;
use crate::content::{
    Content, Encounter, Goals, Id, Item, Loadout, Map, Member, Mercenary, Report, Skill, Unit,
    Units,
};
use crate::language::Message;

const LARGEST_SQUAD: usize = 6;
const MOST_TROOPS: usize = 24;
const LONGEST_BATTLE: u32 = 999;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub id: Id<Self>,
    pub name: String,
    /// Its place among the battles.
    pub order: u32,
    /// The fight that must be won before it opens.
    #[serde(default)]
    pub after: Option<Id<Encounter>>,
    #[serde(default)]
    pub site: Option<(Units, Units)>,
    /// Its far layers are the sky.
    pub scenery: Id<Scenery>,
    pub map: Map,
    pub objective: Objective,
    /// The battle is lost when the clock gets here.
    pub clock_limit: u32,
    /// The party that it is meant for. Here a member's `hero` may be any unit.
    pub party: Vec<Member>,
    /// One for each member, in order.
    pub starts: Vec<(Tile, Heading)>,
    /// Other places on which the player may start a member.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spare_starts: Vec<(Tile, Heading)>,
    /// It fights under the player's orders, and its leader skill stacks with the leader's.
    #[serde(default)]
    pub mercenary: Option<(Mercenary, Tile, Heading)>,
    /// The first foe leads the foes.
    pub troops: Vec<Troop>,
    /// Skills that anyone in the party can use as an item, and how many there are.
    #[serde(default)]
    pub supplies: Vec<(Id<Skill>, u32)>,
    pub enemy_ep: u32,
    pub goals: BattleGoals,
    /// Shown one to a turn, until the battle has been won once.
    #[serde(default)]
    pub tips: Vec<String>,
    /// Each is shown once, when it first applies. They go before `tips`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub timed_tips: Vec<(TipCue, String)>,
}

/// When a tip applies. Each is said of the unit that waits for the player's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
pub enum TipCue {
    TurnBegins,
    /// Its normal attack reaches a foe from where it stands.
    CanAttack,
    /// It can walk to a foe's side or back, and attack from there.
    CanFlank,
    /// An ally would join its attack.
    CanTeamAttack,
    /// It can pay for a skill that costs AP.
    CanUseSkill,
    CanUseSpecial,
    /// It has moved, cannot attack, and is within a foe's reach.
    ShouldGuard,
    /// It has moved and acted.
    MustFace,
    /// A foe's spell is to fall on its tile, and it can still move.
    UnderASpell,
    FoeGuards,
    /// Someone of the party has lost half of their HP.
    AllyIsHurt,
}

/// Any battle is also won when no foe is left or still to come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objective {
    Rout,
    DefeatLeader,
    /// Until this clock.
    Survive(u32),
    /// Rout the foes. It is lost when a ward falls.
    Protect,
    /// Anyone of the party ends a move on one of these.
    Reach(Vec<Tile>),
}

/// A unit that is not the player's.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Troop {
    pub unit: Id<Unit>,
    pub loadout: Loadout,
    /// Its north-west tile.
    pub at: Tile,
    pub facing: Heading,
    #[serde(default)]
    pub part: TroopRole,
    /// Default: its job's.
    #[serde(default)]
    pub script: Option<Script>,
    /// The clock at which it enters.
    #[serde(default)]
    pub arrives: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum TroopRole {
    #[default]
    Foe,
    /// It is `size` tiles each way, and a hit from `weak` finds its weak point.
    Boss { size: i16, weak: Flank },
    /// On the party's side.
    Ward,
}

/// The side of the defender that a hit comes from.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumIter,
)]
#[strum(serialize_all = "snake_case")]
pub enum Flank {
    #[default]
    Front,
    Side,
    Back,
}

/// How a unit fights when nobody gives it orders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
pub enum Script {
    /// Goes straight in.
    #[default]
    Brute,
    /// Works round to the back of the weakest.
    Flanker,
    /// Stays behind the hurt.
    Healer,
    /// Keeps its distance.
    Caster,
    /// Holds its ground until someone is within reach.
    Guard,
    /// Looks a round ahead before it chooses.
    Planner,
}

/// As a fight's goals, with par in clock ticks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BattleGoals {
    pub par_clock: u32,
    pub combo: u32,
    pub damage_allowance: u32,
    pub specials: u32,
}

/// The score counts a tick of the clock as it does a second.
impl From<BattleGoals> for Goals {
    fn from(BattleGoals { par_clock, combo, damage_allowance, specials }: BattleGoals) -> Self {
        Self { par_seconds: par_clock, combo, damage_allowance, specials, coins: None }
    }
}

impl TroopRole {
    pub fn size(self) -> i16 {
        if let Self::Boss { size, .. } = self { size } else { 1 }
    }
}

impl Scenario {
    pub fn leader(&self) -> Option<&Troop> {
        self.troops.iter().find(|troop| troop.part != TroopRole::Ward)
    }

    /// Every place on which a member may start.
    pub fn all_starts(&self) -> impl Iterator<Item = (Tile, Heading)> + Clone {
        self.starts.iter().chain(&self.spare_starts).copied()
    }

    /// What the player is told to do.
    pub fn aim(&self, content: &Content) -> Message {
        let name = |troop: Option<&Troop>| {
            Message::content(troop.map_or("", |troop| &content.units[&troop.unit].name))
        };
        match self.objective {
            Objective::Rout => msg!("battle-aim-rout"),
            Objective::DefeatLeader => msg!("battle-aim-leader", name = name(self.leader())),
            Objective::Survive(clock) => msg!("battle-aim-survive", clock = clock),
            Objective::Protect => {
                let ward = self.troops.iter().find(|troop| troop.part == TroopRole::Ward);
                msg!("battle-aim-protect", name = name(ward))
            }
            Objective::Reach(_) => msg!("battle-aim-reach"),
        }
    }

    /// Checks a party for this battle: its own, or one that a player or a replay brings.
    pub fn check_party(&self, party: &[Member], content: &Content, report: &mut Report<'_>) {
        let most = self.starts.len().min(LARGEST_SQUAD);
        if !(1..=most).contains(&party.len()) {
            let message = format!("there is room for 1 to {most}, not {}", party.len());
            report.field("party").problem(message, "give each member one of `starts`");
        }
        report.each("party", party, |member, report| {
            let unit = &member.unit(content);
            report.field("hero").refers(unit, &content.units);
            member.loadout.check(unit, content, &mut report.field("loadout"));
        });
    }

    fn check_places(&self, content: &Content, report: &mut Report<'_>) {
        let mut taken = BTreeSet::new();
        let mut place = |tile: Tile, is_there_at_once: bool, report: &mut Report<'_>| {
            if !self.map.can_stand_on(tile, content) {
                report.problem(
                    format!("nobody can stand at {tile}"),
                    "choose a tile whose terrain has a `cost`, counting (column, row) from 0",
                );
            } else if is_there_at_once && !taken.insert(tile) {
                report.problem(format!("two units start at {tile}"), "move one");
            }
        };
        for (name, starts) in [("starts", &self.starts), ("spare_starts", &self.spare_starts)] {
            report.each(name, starts, |(tile, _), report| place(*tile, true, report));
        }
        self.mercenary
            .iter()
            .for_each(|(_, tile, _)| place(*tile, true, &mut report.field("mercenary")));
        report.each("troops", &self.troops, |troop, report| {
            report.range("part", troop.part.size(), 1..=3);
            let tiles = troop.at.square(troop.part.size().clamp(1, 3));
            tiles.for_each(|tile| place(tile, troop.arrives == 0, &mut report.field("at")));
        });
        if let Objective::Reach(tiles) = &self.objective {
            for (index, tile) in tiles.iter().enumerate() {
                place(*tile, false, &mut report.field("objective").index(0).index(index));
            }
        }
    }
}

impl Item for Scenario {
    listed_as!("battles", "battle");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        if content.fights.get(&self.id).is_some() {
            report.field("id").problem("a fight has this id too", "rename one");
        }
        self.map.check(content, &mut report.field("map"));
        self.check_party(&self.party, content, report);
        self.check_places(content, report);
        self.mercenary
            .iter()
            .for_each(|(hired, ..)| hired.check(content, &mut report.field("mercenary")));
        report.each("troops", &self.troops, |troop, report| {
            report.field("unit").refers(&troop.unit, &content.units);
            troop.loadout.check(&troop.unit, content, &mut report.field("loadout"));
            report.range("arrives", troop.arrives, 0..=self.clock_limit);
        });
        if self.leader().is_none() || self.troops.len() > MOST_TROOPS {
            let message = format!("a battle has a foe, and at most {MOST_TROOPS} troops");
            report.field("troops").problem(message, "add a foe, or leave some out");
        }
        let fault = match &self.objective {
            Objective::Survive(clock) if *clock > self.clock_limit => {
                Some(("it is past the `clock_limit`", "raise the limit"))
            }
            Objective::Protect if self.troops.iter().all(|troop| troop.part != TroopRole::Ward) => {
                Some(("no troop is a `Ward`", "give one `part: Ward`"))
            }
            Objective::Reach(tiles) if tiles.is_empty() => {
                Some(("it names no tile", "add one, as in `Reach([(3, 0)])`"))
            }
            _ => None,
        };
        fault.inspect(|&(message, help)| report.field("objective").problem(message, help));
        report.each("supplies", &self.supplies, |(id, count), report| {
            super::skill::check_on_grid(id, content, &mut report.index(0));
            report.index(1).within(*count, 1..=99);
        });
        super::encounter::check_site(self.site, report);
        report.range("clock_limit", self.clock_limit, 1..=LONGEST_BATTLE);
        report.range("enemy_ep", self.enemy_ep, 0..=9_999_999);
        Goals::from(self.goals).check("par_clock", &mut report.field("goals"));
    }
}
