//! The camp's page for the tactics mode: the squad, jobs and their levels, and items that make a member grow.

use std::sync::Arc;

use super::entry::CampEntry;
use super::pages::{HeroAtCamp, icon};
use crate::app::ui::palette::{CYAN, DIM, GOLD, MINT};
use crate::campaign::{Offer, Ware};
use crate::content::{Ability, Boon, Content, Id, Job, JobLevel, Loot, Scenario};

/// Its name, and what it does.
fn told<'a>(ability: &Ability, content: &'a Content) -> (&'a str, String) {
    match ability {
        Ability::Skill(id) => (&content.skills[id].name, content.skills[id].text.clone()),
        Ability::Passive(id) => {
            (&content.passives[id].name, content.passives[id].text(content).local())
        }
    }
}

fn names<'a>(levels: impl Iterator<Item = &'a JobLevel>, content: &Content) -> String {
    let abilities = levels.flat_map(|level| &level.abilities);
    Vec::from_iter(abilities.map(|ability| told(ability, content).0)).join(", ")
}

impl HeroAtCamp<'_> {
    pub fn training(&self) -> Vec<CampEntry> {
        let mut entries = vec![self.squad(), CampEntry::heading("Jobs")];
        entries
            .extend(self.hero.unit.jobs.iter().enumerate().map(|(place, id)| self.job(place, id)));
        entries.extend(self.job_level());
        entries.push(CampEntry::heading("Growth"));
        entries.extend(self.content.items.iter().filter_map(|item| self.item(item)));
        entries
    }

    fn squad(&self) -> CampEntry {
        let about = "Those who are picked go into a battle in the order picked, for as long as it has room, and the first leads. A battle fills its other places itself.";
        let hero = &self.member.hero;
        let is_left_out = |battle: &&Arc<Scenario>| {
            self.save
                .left_at_home(&battle.id, self.content)
                .iter()
                .any(|member| member.hero == *hero)
        };
        let missed = self.content.battles_in_order().into_iter().filter(is_left_out);
        let missed = Vec::from_iter(missed.map(|battle| &*battle.name)).join(", ");
        let warning =
            if missed.is_empty() { missed } else { format!("No room for this pick in: {missed}.") };
        let entry = CampEntry::new("Battle squad", icon("battle"), about).and(warning, GOLD);
        let place = self.save.place_in_squad(hero, self.content);
        CampEntry {
            note: place.map_or(String::new(), |place| format!("pick {place}")),
            ..self.ware(Ware::Squad, entry)
        }
    }

    fn job(&self, place: usize, id: &Id<Job>) -> CampEntry {
        let (job, ware) = (&self.content.jobs[id], Ware::Job(id.clone()));
        let offer = self.save.offer(&self.member, &ware, self.content);
        let entry = CampEntry::new(&job.name, icon("job"), &job.text)
            .and(names(job.levels.iter(), self.content), CYAN.base);
        let entry = self.ware(ware, entry);
        let unlock = place
            .checked_sub(1)
            .and_then(|index| self.content.tuning().growth.job_unlocks.get(index));
        match (offer, unlock) {
            (Offer::Locked, Some(points)) => {
                CampEntry { verb: format!("Needs limit break {points}"), ..entry }
            }
            (Offer::Has, _) => CampEntry { note: "now".to_owned(), ..entry },
            _ => entry,
        }
    }

    fn job_level(&self) -> Option<CampEntry> {
        let (job, levels) = self.member.loadout.job_in(self.content)?;
        let next = job.levels.get(levels.len()).into_iter().flat_map(|level| &level.abilities);
        let entry = CampEntry::new(
            "Job level",
            icon("book"),
            "It rises with each battle won, or by training here.",
        );
        let entry = next.fold(entry, |entry, ability| {
            let (name, text) = told(ability, self.content);
            entry.and(format!("The next brings {name}. {text}"), CYAN.base)
        });
        let note = format!("{} / {}", levels.len(), job.levels.len());
        Some(CampEntry { note, note_colour: Some(MINT), ..self.ware(Ware::JobLevel, entry) })
    }

    fn item(&self, item: &Loot) -> Option<CampEntry> {
        let (loadout, growth) = (&self.member.loadout, &self.content.tuning().growth);
        let list =
            |points: &[u32]| points.iter().map(u32::to_string).collect::<Vec<_>>().join(" and ");
        let (about, now) = match item.gives? {
            Boon::Ep(ep) => (format!("Gives {ep} EP."), String::new()),
            Boon::LimitBreak => (
                format!("A limit break. Jobs open at {}, and gear slots at {}.", list(&growth.job_unlocks), list(&growth.gear_slot_unlocks)),
                format!("Limit break {} of {}.", loadout.limit_break, loadout.caps_in(&self.hero.unit, self.content).limit_break),
            ),
            Boon::Evolution => (
                "Evolution: one more rarity, which raises the highest level and limit break, and may better the leader skill.".to_owned(),
                loadout.rarity_of(&self.hero.unit).map_or(String::new(), |rarity| format!("Rarity {rarity}.")),
            ),
        };
        let entry = self.ware(
            Ware::Item(item.id.clone()),
            CampEntry::new(&item.name, icon(&item.id), about).and(now, MINT),
        );
        let count = self.save.items.get(&item.id).copied().unwrap_or(0);
        Some(CampEntry {
            note: format!("×{count}"),
            note_colour: (count == 0).then_some(DIM),
            ..entry
        })
    }
}
