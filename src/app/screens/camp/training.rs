//! The camp's page for the tactics mode: the squad, jobs and their levels, and items that make a member grow.

use std::sync::Arc;

use super::entry::CampEntry;
use super::pages::{HeroAtCamp, icon};
use crate::app::ui::palette::{CREAM, CYAN, DIM, GOLD, MINT};
use crate::campaign::{Offer, Ware};
use crate::content::{Ability, Boon, Content, Id, Job, JobLevel, Loot, Scenario};
use crate::language::Message;

/// Its name, and what it does.
fn told(ability: &Ability, content: &Content) -> (Message, Message) {
    match ability {
        Ability::Skill(id) => {
            let skill = &content.skills[id];
            (Message::content(&skill.name), Message::content(&skill.text))
        }
        Ability::Passive(id) => {
            let passive = &content.passives[id];
            (Message::content(&passive.name), passive.text(content))
        }
    }
}

fn names(levels: &[JobLevel], content: &Content) -> Message {
    let abilities = levels.iter().flat_map(|level| &level.abilities);
    Message::list(abilities.map(|ability| told(ability, content).0))
}

impl HeroAtCamp<'_> {
    pub fn training(&self) -> Vec<CampEntry> {
        let mut entries = vec![self.squad(), CampEntry::heading(msg!("camp-jobs"))];
        entries
            .extend(self.hero.unit.jobs.iter().enumerate().map(|(place, id)| self.job(place, id)));
        entries.extend(self.job_level());
        entries.push(CampEntry::heading(msg!("camp-growth")));
        entries.extend(self.content.items.iter().filter_map(|item| self.item(item)));
        entries
    }

    fn squad(&self) -> CampEntry {
        let hero = &self.member.hero;
        let is_left_out = |battle: &&Arc<Scenario>| {
            self.save
                .left_at_home(&battle.id, self.content)
                .iter()
                .any(|member| member.hero == *hero)
        };
        let missed = self.content.battles_in_order().into_iter().filter(is_left_out);
        let missed = Vec::from_iter(missed.map(|battle| Message::content(&battle.name)));
        let warning = (!missed.is_empty())
            .then(|| msg!("camp-squad-no-room", battles = Message::List(missed)));
        let entry = CampEntry::new(msg!("camp-squad"), icon("battle"))
            .and(msg!("camp-squad-about"), CREAM)
            .and(warning, GOLD);
        let place = self.save.place_in_squad(hero, self.content);
        CampEntry {
            note: place.map(|place| msg!("camp-note-pick", place = place)),
            ..self.ware(Ware::Squad, entry)
        }
    }

    fn job(&self, place: usize, id: &Id<Job>) -> CampEntry {
        let (job, ware) = (&self.content.jobs[id], Ware::Job(id.clone()));
        let offer = self.save.offer(&self.member, &ware, self.content);
        let entry = CampEntry::of_content(&job.name, icon("job"), &job.text)
            .and(names(&job.levels, self.content), CYAN.base);
        let entry = self.ware(ware, entry);
        let unlock = place
            .checked_sub(1)
            .and_then(|index| self.content.tuning().growth.job_unlocks.get(index));
        match (offer, unlock) {
            (Offer::Locked, Some(points)) => {
                CampEntry { verb: Some(msg!("camp-needs-limit-break", count = *points)), ..entry }
            }
            (Offer::Has, _) => CampEntry { note: Some(msg!("camp-note-now")), ..entry },
            _ => entry,
        }
    }

    fn job_level(&self) -> Option<CampEntry> {
        let (job, levels) = self.member.loadout.job_in(self.content)?;
        let next = job.levels.get(levels.len()).into_iter().flat_map(|level| &level.abilities);
        let entry = CampEntry::new(msg!("camp-job-level"), icon("book"))
            .and(msg!("camp-job-level-about"), CREAM);
        let entry = next.fold(entry, |entry, ability| {
            let (name, text) = told(ability, self.content);
            entry.and(Message::sentences([msg!("camp-job-next", ability = name), text]), CYAN.base)
        });
        let note = Some(msg!("camp-progress", done = levels.len(), all = job.levels.len()));
        Some(CampEntry { note, note_colour: Some(MINT), ..self.ware(Ware::JobLevel, entry) })
    }

    fn item(&self, item: &Loot) -> Option<CampEntry> {
        let (loadout, growth) = (&self.member.loadout, &self.content.tuning().growth);
        let list = |counts: &[u32]| Message::list(counts.iter().copied());
        let (about, now) = match item.gives? {
            Boon::Ep(ep) => (msg!("camp-gives-ep", count = ep), None),
            Boon::LimitBreak => {
                let (jobs, slots) = (list(&growth.job_unlocks), list(&growth.gear_slot_unlocks));
                let most = loadout.caps_in(&self.hero.unit, self.content).limit_break;
                (
                    msg!("camp-limit-break-about", jobs = jobs, slots = slots),
                    Some(msg!("camp-limit-break", count = loadout.limit_break, most = most)),
                )
            }
            Boon::Evolution => {
                let rarity = loadout.rarity_of(&self.hero.unit);
                (
                    msg!("camp-evolution-about"),
                    rarity.map(|rarity| msg!("camp-rarity", rarity = rarity)),
                )
            }
        };
        let entry = CampEntry::new(Message::content(&item.name), icon(&item.id));
        let entry = self.ware(Ware::Item(item.id.clone()), entry.and(about, CREAM).and(now, MINT));
        let count = self.save.items.get(&item.id).copied().unwrap_or(0);
        Some(CampEntry {
            note: Some(msg!("camp-note-count", count = count)),
            note_colour: (count == 0).then_some(DIM),
            ..entry
        })
    }
}
