//! What skirmishes are made from.

use serde::Deserialize;
use strum::{Display, EnumIter, EnumString};

use super::scenario::BattleGoals;
use crate::content::presentation::scenery::Scenery;
use crate::content::{Content, Id, Item, LARGEST_MAP, Member, Mercenary, Report, Skill, Terrain};

/// Skirmishes are made by the recipe of this id.
pub const STANDARD: &str = "standard";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum SkirmishSize {
    Small,
    #[default]
    Medium,
    Large,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkirmishRecipe {
    pub id: Id<Self>,
    pub fighters: Vec<Member>,
    pub supporters: Vec<Member>,
    pub foes: Vec<Mercenary>,
    pub lands: Vec<Land>,
    pub aims: Vec<Aim>,
    pub small: Scale,
    pub medium: Scale,
    pub large: Scale,
    pub supplies: Vec<(Id<Skill>, u32)>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Land {
    pub scenery: Id<Scenery>,
    pub low: Id<Terrain>,
    pub high: Id<Terrain>,
    pub patches: Vec<Id<Terrain>>,
    pub props: Vec<Id<Terrain>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum AimKind {
    Rout,
    DefeatLeader,
    Survive,
    Protect,
    Reach,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    pub kind: AimKind,
    pub clock_limit: u32,
    pub par_clock: u32,
    pub late_percent: u32,
    pub levels: i32,
    #[serde(default)]
    pub leader_levels: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scale {
    pub side: i16,
    pub fighters: usize,
    pub foes: u32,
    pub levels: i32,
    pub combo: u32,
    pub damage_allowance: u32,
    pub specials: u32,
}

impl Scale {
    pub fn goals(&self, par_clock: u32) -> BattleGoals {
        let Self { combo, damage_allowance, specials, .. } = *self;
        BattleGoals { par_clock, combo, damage_allowance, specials }
    }
}

impl SkirmishRecipe {
    pub fn scale(&self, size: SkirmishSize) -> &Scale {
        [&self.small, &self.medium, &self.large][size as usize]
    }

    fn check_references(&self, content: &Content, report: &mut Report<'_>) {
        for (name, members) in [("fighters", &self.fighters), ("supporters", &self.supporters)] {
            report.each(name, members, |member, report| {
                let unit = &member.unit(content);
                report.field("hero").refers(unit, &content.units);
                member.loadout.check(unit, content, &mut report.field("loadout"));
            });
        }
        report.each("foes", &self.foes, |foe, report| foe.check(content, report));
        report.each("lands", &self.lands, |land, report| {
            report.field("scenery").refers(&land.scenery, &content.sceneries);
            for (name, id) in [("low", &land.low), ("high", &land.high)] {
                let mut report = report.field(name);
                if report.refers(id, &content.terrains).is_some_and(|own| own.cost.is_none()) {
                    report.problem("nobody can stand on it", "choose a terrain with a `cost`");
                }
            }
            for (name, ids) in [("patches", &land.patches), ("props", &land.props)] {
                report.each(name, ids, |id, report| _ = report.refers(id, &content.terrains));
            }
        });
        report.each("supplies", &self.supplies, |(id, count), report| {
            super::skill::check_on_grid(id, content, &mut report.index(0));
            report.index(1).within(*count, 1..=99);
        });
    }
}

impl Item for SkirmishRecipe {
    listed_as!("skirmishes", "skirmish recipe");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        if &*self.id != STANDARD {
            let message = "nothing would use this recipe";
            report.field("id").problem(message, format!("its id must be `{STANDARD}`"));
        }
        // A mod need not keep all that the game's own recipe uses. Making a skirmish then says what is lacking.
        if !content.skirmishes.is_builtin(&self.id) {
            self.check_references(content, report);
        }
        let counts = [
            ("supporters", self.supporters.len(), 2),
            ("foes", self.foes.len(), 1),
            ("lands", self.lands.len(), 1),
            ("aims", self.aims.len(), 1),
        ];
        for (name, _, least) in counts.into_iter().filter(|(_, count, least)| count < least) {
            report.field(name).problem(format!("it needs at least {least}"), "add another");
        }
        report.each("aims", &self.aims, |aim, report| {
            check_ranges!(report, aim, 20..=999, [clock_limit, par_clock]);
            check_ranges!(report, aim, -99..=99, [levels, leader_levels]);
            report.range("late_percent", aim.late_percent, 0..=200);
        });
        for (name, scale) in
            [("small", &self.small), ("medium", &self.medium), ("large", &self.large)]
        {
            let mut report = report.field(name);
            report.range("side", scale.side, 7..=LARGEST_MAP as i16);
            report.range("fighters", scale.fighters, 0..=self.fighters.len().min(5));
            report.range("foes", scale.foes, 1..=7);
            report.range("levels", scale.levels, -99..=99);
            crate::content::Goals::from(scale.goals(1)).check("side", &mut report);
        }
    }
}
