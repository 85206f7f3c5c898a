//! A stage: a map to cross, with ordinary foes on the way and secrets off it.

use serde::{Deserialize, Serialize};

use super::encounter::check_members;
use crate::content::{
    Arena, Bond, Content, Encounter, Foe, Goals, HIGHEST_LEVEL, Id, Item, Member, PieceKind,
    Report, Talisman, Unit,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub id: Id<Self>,
    pub name: String,
    #[serde(default)]
    pub title: String,
    /// The boss fight behind its exit.
    #[serde(default)]
    pub leads_to: Option<Id<Encounter>>,
    pub arena: Id<Arena>,
    /// Of all its foes, and of `hazards`.
    pub level: u32,
    /// The unit with whose attributes the terrain hurts.
    #[serde(default = "Stage::usual_hazards")]
    pub hazards: Id<Unit>,
    #[serde(default)]
    pub loot: StageLoot,
    /// The party that it is meant for.
    pub party: Vec<Member>,
    pub elixirs: u32,
    pub enemy_ep: u32,
    pub goals: StageGoals,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct StageLoot {
    /// The percent of her HP that a heart gives back.
    pub heart: i32,
    /// The percent of foes that leave one.
    pub heart_chance: u32,
    /// Beating this many foes earns as much SP as beating a boss does.
    pub foes_per_boss: i32,
}

impl Default for StageLoot {
    fn default() -> Self {
        Self { heart: 15, heart_chance: 20, foes_per_boss: 24 }
    }
}

/// As a fight's, but with coins to gather in place of Specials to use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageGoals {
    pub par_seconds: u32,
    pub combo: u32,
    pub damage_allowance: u32,
    pub coins: u32,
}

impl From<StageGoals> for Goals {
    fn from(StageGoals { par_seconds, combo, damage_allowance, coins }: StageGoals) -> Self {
        Self { par_seconds, combo, damage_allowance, specials: 1, coins: Some(coins) }
    }
}

impl Stage {
    fn usual_hazards() -> Id<Unit> {
        "terrain-hazards".into()
    }
}

impl Arena {
    /// The place in `pieces` of each that is of a wanted kind.
    pub fn all(&self, is_wanted: impl Fn(&PieceKind) -> bool) -> Vec<usize> {
        (0..self.pieces.len()).filter(|&piece| is_wanted(&self.pieces[piece].kind)).collect()
    }

    /// The kind of each foe that it places.
    pub fn foes(&self) -> impl Iterator<Item = &Id<Foe>> {
        self.pieces.iter().filter_map(|piece| match &piece.kind {
            PieceKind::Foe { foe, .. } => Some(foe),
            _ => None,
        })
    }

    pub fn secrets(&self) -> impl Iterator<Item = &Id<Secret>> {
        self.pieces.iter().filter_map(|piece| match &piece.kind {
            PieceKind::Secret(id) => Some(id),
            _ => None,
        })
    }
}

impl Item for Stage {
    listed_as!("stages", "stage");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        if content.fights.get(&self.id).is_some() || content.battles.get(&self.id).is_some() {
            let message = format!("a fight or a battle has the id `{}` too", self.id);
            report.field("id").problem(message, "give the stage another");
        }
        let arena = report.field("arena").refers(&self.arena, &content.arenas);
        if arena.is_some_and(|arena| !arena.has_exit()) {
            let message = format!("the arena `{}` has no exit", self.arena);
            report.field("arena").problem(message, "give its map an object of the class `exit`");
        }
        report.range("level", self.level, 1..=HIGHEST_LEVEL);
        report.field("hazards").refers(&self.hazards, &content.units);
        report.field("loot").range("heart", self.loot.heart, 1..=100);
        report.field("loot").range("heart_chance", self.loot.heart_chance, 0..=100);
        report.field("loot").range("foes_per_boss", self.loot.foes_per_boss, 1..=999);
        check_members(&self.party, content, report, |_, _| {});
        report.range("elixirs", self.elixirs, 0..=9);
        report.range("enemy_ep", self.enemy_ep, 0..=9_999_999);
        Goals::from(self.goals).check("par_seconds", &mut report.field("goals"));
        report.field("goals").range("coins", self.goals.coins, 1..=99_999);
    }
}

/// What a map's `secret` holds. Only the campaign reads it, and it gives each one once.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Secret {
    pub id: Id<Self>,
    pub gives: Prize,
    /// What whoever is met there says.
    #[serde(default)]
    pub says: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Prize {
    Crystals(u32),
    /// One who has it already is given its price.
    Talisman(Id<Talisman>),
    /// Someone to meet, and the points that the bond gains.
    Bond(Id<Bond>, u32),
}

impl Item for Secret {
    listed_as!("secrets", "secret");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        let mut report = report.field("gives");
        match &self.gives {
            Prize::Crystals(count) => report.within(*count, 1..=99),
            Prize::Talisman(id) => _ = report.refers(id, &content.talismans),
            Prize::Bond(id, points) => {
                report.refers(id, &content.bonds);
                report.within(*points, 0..=99);
            }
        }
    }
}
