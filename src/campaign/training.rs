//! Growth between battles: jobs and their levels, evolution, limit breaks and EP from items.
//!
//! Invariant: nothing is spent on a step that a cap would throw away.

use super::growth::level_cap;
use super::party::SavedLoadout;
use super::{Offer, Price, Save};
use crate::content::{Boon, Content, Id, Job, Loadout, Loot, Member, Unit};

impl SavedLoadout {
    /// Each step is held to the caps that the steps before it set.
    pub(super) fn train(&self, member: &mut Member, content: &Content) {
        let (unit, loadout) = (content.unit_of(member), &mut member.loadout);
        if let Some((rarity, (_, highest))) =
            loadout.rarity_of(unit).zip(unit.rarity).filter(|_| self.evolutions > 0)
        {
            loadout.rarity = Some(rarity.saturating_add(self.evolutions).min(highest));
        }
        let most = loadout.caps_in(unit, content).limit_break;
        loadout.limit_break = loadout.limit_break.saturating_add(self.limit_breaks).min(most);
        let caps = loadout.caps_in(unit, content);
        let chosen = self
            .job
            .as_ref()
            .filter(|&id| unit.jobs.iter().take(caps.jobs).any(|known| known == id));
        if let Some(job) = chosen.or(loadout.job.as_ref().map(|(id, _)| id)).cloned() {
            let first =
                loadout.job.as_ref().filter(|(id, _)| *id == job).map_or(1, |(_, level)| *level);
            let level = self.job_levels.get(&job).map_or(first, |&level| level.max(first));
            let highest = caps.job_level.min(content.jobs[&job].levels.len() as u32);
            loadout.job = Some((job, level.min(highest)));
        }
    }
}

/// The last level of her job that she can reach: her rarity caps it, and so does the job's length.
pub fn highest_job_level(unit: &Unit, loadout: &Loadout, content: &Content) -> Option<u32> {
    let (job, _) = loadout.job.as_ref()?;
    Some(loadout.caps_in(unit, content).job_level.min(content.jobs[job].levels.len() as u32))
}

/// Her job, and the level after its present one, if she can reach that.
fn next_job_level<'a>(member: &'a Member, content: &Content) -> Option<(&'a Id<Job>, u32)> {
    let (job, level) = member.loadout.job.as_ref()?;
    let highest = highest_job_level(content.unit_of(member), &member.loadout, content)?;
    (*level < highest).then_some((job, level + 1))
}

impl Save {
    pub(super) fn job_offer(member: &Member, job: &Id<Job>, content: &Content) -> Offer {
        let unit = content.unit_of(member);
        let open = member.loadout.caps_in(unit, content).jobs;
        match unit.jobs.iter().take(open).any(|known| known == job) {
            _ if member.loadout.job.as_ref().is_some_and(|(id, _)| id == job) => Offer::Has,
            true => Offer::Wear,
            false => Offer::Locked,
        }
    }

    pub(super) fn lesson_price(member: &Member, content: &Content) -> Option<Price> {
        next_job_level(member, content).map(|(_, level)| {
            Price::Coins((level - 1) * content.tuning().tactics.coins_per_job_level)
        })
    }

    /// Returns the new level, if there was one to gain.
    pub(super) fn raise_job_level(&mut self, member: &Member, content: &Content) -> Option<u32> {
        let (job, level) = next_job_level(member, content)?;
        self.outfits.entry(member.hero.clone()).or_default().job_levels.insert(job.clone(), level);
        Some(level)
    }

    /// Raises the job that `fought` went into a battle with. It counts from the level that the save
    /// has now, since she may have trained or changed job while the battle was suspended.
    pub(super) fn reward_job_level(&mut self, fought: &Member, content: &Content) -> Option<u32> {
        let (job, _) = fought.loadout.job.as_ref()?;
        let joined = self.joined(content).into_iter().find(|member| member.hero == fought.hero)?;
        let mut outfit = self.outfits.get(&fought.hero).cloned().unwrap_or_default();
        outfit.job = Some(job.clone());
        let mut member = joined.clone();
        outfit.train(&mut member, content);
        member.loadout.job.as_ref().filter(|(held, _)| held == job)?;
        self.raise_job_level(&member, content)
    }

    pub(super) fn item_offer(&self, member: &Member, item: &Id<Loot>, content: &Content) -> Offer {
        let (unit, loadout) = (content.unit_of(member), &member.loadout);
        let caps = loadout.caps_in(unit, content);
        let has_room = match content.items[item].gives {
            None => false,
            Some(Boon::Ep(_)) => loadout.level < caps.level,
            Some(Boon::LimitBreak) => loadout.limit_break < caps.limit_break,
            Some(Boon::Evolution) => {
                loadout.rarity_of(unit) < unit.rarity.map(|(_, highest)| highest)
            }
        };
        match self.items.get(item) {
            _ if !has_room => Offer::Has,
            Some(1..) => Offer::Wear,
            _ => Offer::Locked,
        }
    }

    pub(super) fn use_item(&mut self, member: &Member, item: &Id<Loot>, content: &Content) {
        self.items.entry(item.clone()).and_modify(|count| *count = count.saturating_sub(1));
        let growth = self.growth(member);
        let outfit = self.outfits.entry(member.hero.clone()).or_default();
        match content.items[item].gives {
            None => {}
            Some(Boon::Ep(ep)) => {
                let grown = growth.with(ep, level_cap(member, content), content);
                self.heroes.insert(member.hero.clone(), grown);
            }
            Some(Boon::LimitBreak) => outfit.limit_breaks = outfit.limit_breaks.saturating_add(1),
            Some(Boon::Evolution) => outfit.evolutions = outfit.evolutions.saturating_add(1),
        }
    }
}
