//! How far a unit has come and what it brings to a fight, within the caps that its rarity sets.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::presentation::puppet::Puppet;
use crate::content::{
    Ability, BOND_RANKS, Bond, BondRank, Content, Element, Gear, GrowthTuning, HIGHEST_LEVEL, Id,
    Job, JobLevel, Passive, Report, Skin, TALISMAN_SLOTS, Talisman, Unit, Upgrade,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    pub level: u32,
    /// Default: the unit's first.
    #[serde(default)]
    pub rarity: Option<u32>,
    #[serde(default)]
    pub limit_break: u32,
    /// With its job level.
    #[serde(default)]
    pub job: Option<(Id<Job>, u32)>,
    #[serde(default)]
    pub gear: Vec<Id<Gear>>,
    #[serde(default)]
    pub talismans: Vec<Id<Talisman>>,
    /// The equipped bond, with its rank from 1.
    #[serde(default)]
    pub bond: Option<(Id<Bond>, usize)>,
    /// The steps taken of each.
    #[serde(default)]
    pub upgrades: BTreeMap<Id<Upgrade>, usize>,
    #[serde(default)]
    pub skin: Option<Id<Skin>>,
    /// Whether the master ability is unlocked.
    #[serde(default)]
    pub mastered: bool,
}

/// The most of each thing that a loadout may have.
pub struct Caps {
    pub level: u32,
    pub job_level: u32,
    pub limit_break: u32,
    pub jobs: usize,
    pub gear: usize,
}

impl Loadout {
    pub fn rarity_of(&self, unit: &Unit) -> Option<u32> {
        unit.rarity.map(|(first, _)| self.rarity.unwrap_or(first))
    }

    /// The passive that `unit` gives a party that it leads.
    pub fn leader_skill<'a>(&self, unit: &'a Unit) -> Option<&'a Id<Passive>> {
        unit.leader_skill
            .range(..=self.rarity_of(unit).unwrap_or(u32::MAX))
            .next_back()
            .map(|(_, id)| id)
    }

    /// The job, and the levels of it that have been reached.
    pub fn job_in<'a>(&self, content: &'a Content) -> Option<(&'a Job, &'a [JobLevel])> {
        let (id, level) = self.job.as_ref()?;
        Some((&content.jobs[id], &content.jobs[id].levels[..*level as usize]))
    }

    pub fn bond_in<'a>(&self, content: &'a Content) -> Option<(&'a Bond, &'a BondRank)> {
        let (id, rank) = self.bond.as_ref()?;
        Some((&content.bonds[id], &content.bonds[id].ranks[rank - 1]))
    }

    /// The element of its attacks: its bond's, a talisman's, or its own.
    pub fn element(&self, unit: &Unit, content: &Content) -> Option<Element> {
        (self.bond_in(content).and_then(|(bond, _)| bond.element))
            .or_else(|| self.talismans.iter().find_map(|id| content.talismans[id].element))
            .or(unit.element)
    }

    /// From the job, the master ability and gear, in that order.
    pub fn abilities<'a>(&self, unit: &'a Unit, content: &'a Content) -> Vec<&'a Ability> {
        let levels = self.job_in(content).into_iter().flat_map(|(_, levels)| levels);
        (levels.flat_map(|level| &level.abilities))
            .chain(unit.master_ability.iter().filter(|_| self.mastered))
            .chain(self.gear.iter().flat_map(|id| &content.gear[id].abilities))
            .collect()
    }

    pub fn puppet<'a>(&self, unit: &'a Unit, content: &'a Content) -> Option<&'a Id<Puppet>> {
        self.skin.as_ref().and_then(|id| content.skins[id].puppet.as_ref()).or(unit.puppet.as_ref())
    }

    pub fn caps_in(&self, unit: &Unit, content: &Content) -> Caps {
        self.caps(unit, &content.tuning().growth)
    }

    fn caps(&self, unit: &Unit, growth: &GrowthTuning) -> Caps {
        let index = self.rarity_of(unit).and_then(|rarity| rarity.checked_sub(1));
        let Some(rarity) = index.and_then(|index| growth.rarities.get(index as usize)) else {
            return Caps {
                level: HIGHEST_LEVEL,
                job_level: u32::MAX,
                limit_break: 0,
                jobs: usize::MAX,
                gear: 9,
            };
        };
        let unlocked = |points: &[u32]| points.iter().filter(|&&at| self.limit_break >= at).count();
        Caps {
            level: rarity.level.saturating_add(self.limit_break).min(HIGHEST_LEVEL),
            job_level: rarity.job_level,
            limit_break: rarity.limit_break,
            jobs: 1 + unlocked(&growth.job_unlocks),
            gear: growth.gear_slots as usize + unlocked(&growth.gear_slot_unlocks),
        }
    }

    /// Checks it for the unit of this id. An unknown one is reported where it is named.
    pub fn check(&self, unit: &Id<Unit>, content: &Content, report: &mut Report<'_>) {
        let Some((unit, growth)) = content.units.get(unit).zip(content.growth()) else { return };
        match (self.rarity, unit.rarity) {
            (Some(rarity), Some((first, highest))) => {
                report.range("rarity", rarity, first..=highest)
            }
            (Some(_), None) => report.field("rarity").problem(
                format!("`{}` has no rarity", unit.id),
                "remove this, or give the unit one",
            ),
            (None, _) => {}
        }
        let caps = self.caps(unit, growth);
        report.range("level", self.level, 1..=caps.level);
        report.range("limit_break", self.limit_break, 0..=caps.limit_break);
        self.check_job(unit, &caps, content, &mut report.field("job"));
        self.check_gear(unit, &caps, content, report);
        if let Some((id, rank)) = &self.bond {
            report.field("bond").index(0).refers(id, &content.bonds);
            report.field("bond").index(1).within(*rank, 1..=BOND_RANKS);
        }
        for (id, &steps) in &self.upgrades {
            let mut report = report.field("upgrades");
            if let Some(upgrade) = report.refers(id, &content.upgrades) {
                report.range(id, steps, 0..=upgrade.steps.len());
            }
        }
        report.each("talismans", &self.talismans, |id, report| {
            _ = report.refers(id, &content.talismans)
        });
        if self.talismans.len() > TALISMAN_SLOTS {
            let message = format!("a unit wears at most {TALISMAN_SLOTS}");
            report.field("talismans").problem(message, "leave some out");
        }
        if let Some(skin) = self.skin.as_ref().filter(|skin| !unit.skins.contains(skin)) {
            let message = format!("`{skin}` is not one of the skins of `{}`", unit.id);
            report.field("skin").problem(message, "add it to the unit's `skins`");
        }
        if self.mastered && unit.master_ability.is_none() {
            let message = format!("`{}` has no master ability", unit.id);
            report.field("mastered").problem(message, "remove this");
        }
    }

    fn check_job(&self, unit: &Unit, caps: &Caps, content: &Content, report: &mut Report<'_>) {
        let Some((id, level)) = &self.job else { return };
        let Some(job) = report.index(0).refers(id, &content.jobs) else { return };
        match unit.jobs.iter().position(|own| own == id) {
            None => report.problem(
                format!("`{id}` is not one of the jobs of `{}`", unit.id),
                "add it to the unit's `jobs`",
            ),
            Some(place) if place >= caps.jobs => {
                report.problem(format!("`{id}` needs a higher limit break"), "raise `limit_break`")
            }
            Some(_) => {
                report.index(1).within(*level, 1..=caps.job_level.min(job.levels.len() as u32))
            }
        }
    }

    fn check_gear(&self, unit: &Unit, caps: &Caps, content: &Content, report: &mut Report<'_>) {
        if self.gear.len() > caps.gear {
            let message = format!("there are slots for only {} pieces", caps.gear);
            report.field("gear").problem(message, "leave some out");
        }
        let mut weapons = 0;
        report.each("gear", &self.gear, |id, report| {
            let Some(gear) = report.refers(id, &content.gear) else { return };
            weapons += u32::from(gear.weapon.is_some());
            if gear.weapon.is_some() && weapons > 1 {
                let message = format!("`{id}` is a second weapon, and a unit holds one");
                report.problem(message, "remove one");
            }
            if !gear.fits(&unit.id) {
                report.problem(format!("`{id}` is not for `{}`", unit.id), "choose other gear");
            }
            if gear.level > self.level {
                report.problem(format!("`{id}` needs level {}", gear.level), "raise `level`");
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is wrong with this loadout for a unit of rarity 1 to 5 with three jobs.
    fn problems(loadout: &str) -> String {
        let lists = format!(
            r#"units: [(id: "u", name: "", attributes: {{"hp": 1}}, rarity: (1, 5), jobs: ["a", "b", "c"])],
            jobs: [(id: "a", name: "", levels: [(), (), (), ()]), (id: "b", name: "", levels: [()]), (id: "c", name: "", levels: [()])],
            gear: [(id: "g", name: ""), (id: "fine", name: "", level: 20), (id: "w", name: "", weapon: (power: 1))],
            fights: [(id: "f", order: 9, boss: "tannur", arena: "terrace", elixirs: 0, enemy_ep: 0,
                party: [(hero: "nadira", loadout: (level: 12))], mercenary: (unit: "u", loadout: ({loadout})),
                goals: (par_seconds: 1, combo: 1, damage_allowance: 1, specials: 1))]"#
        );
        let problems = Content::shipped_with(&lists).err();
        problems.iter().flat_map(|all| all.list()).map(|problem| problem.message.clone()).collect()
    }

    #[track_caller]
    fn is_the_edge(allowed: &str, refused: &str, cause: &str) {
        assert_eq!(problems(allowed), "");
        assert!(problems(refused).ends_with(cause), "{}", problems(refused));
    }

    #[test]
    fn rarity_caps_level_job_level_and_limit_break() {
        is_the_edge("level: 40", "level: 41", "from 1 to 40");
        is_the_edge("level: 50, rarity: 2", "level: 51, rarity: 2", "from 1 to 50");
        is_the_edge(r#"level: 1, job: ("a", 3)"#, r#"level: 1, job: ("a", 4)"#, "from 1 to 3");
        is_the_edge("level: 1, limit_break: 5", "level: 1, limit_break: 6", "from 0 to 5");
        is_the_edge("level: 1, rarity: 5", "level: 1, rarity: 6", "from 1 to 5");
    }

    #[test]
    fn each_limit_break_adds_a_level_and_some_unlock_jobs_and_slots() {
        is_the_edge("level: 43, limit_break: 3", "level: 44, limit_break: 3", "from 1 to 43");
        let with =
            |points: u32, rest: &str| format!("level: 1, rarity: 5, limit_break: {points}, {rest}");
        for (points, job) in [(5, r#"job: ("b", 1)"#), (15, r#"job: ("c", 1)"#)] {
            is_the_edge(&with(points, job), &with(points - 1, job), "needs a higher limit break");
        }
        for (points, pieces) in [(10, 4), (25, 5)] {
            let gear = format!("gear: [{}]", r#""g","#.repeat(pieces));
            is_the_edge(&with(points, &gear), &with(points - 1, &gear), "pieces");
        }
    }

    #[test]
    fn gear_needs_its_level_and_there_is_one_weapon() {
        is_the_edge(
            r#"level: 20, gear: ["fine"]"#,
            r#"level: 19, gear: ["fine"]"#,
            "needs level 20",
        );
        is_the_edge(r#"level: 1, gear: ["w"]"#, r#"level: 1, gear: ["w", "w"]"#, "holds one");
    }
}
