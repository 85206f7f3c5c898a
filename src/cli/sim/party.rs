//! The options that change who plays, and with what.

use clap::Args;

use crate::cli::Failure;
use crate::content::{Content, Loadout, Member};

#[derive(Args, Default, PartialEq)]
pub(super) struct PartyOptions {
    /// Who plays, in order [default: the party that the fight is meant for]
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    party: Vec<String>,
    /// Everyone's level
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// In place of all gear; each piece goes to those whom it fits. `none` for nothing
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    gear: Vec<String>,
    /// What everyone wears. `none` for nothing
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    talismans: Vec<String>,
    /// The bond in the first member's heart, and its rank
    #[arg(long, value_name = "ID[:RANK]", value_parser = ranked)]
    bond: Option<(String, u32)>,
    /// A job and its level, for those who can hold it
    #[arg(long, value_name = "ID[:LEVEL]", value_parser = ranked)]
    job: Option<(String, u32)>,
}

fn ranked(text: &str) -> Result<(String, u32), String> {
    let (id, rank) = text.split_once(':').unwrap_or((text, "1"));
    Ok((id.to_owned(), rank.parse().map_err(|_| format!("`{rank}` is not a whole number"))?))
}

/// The ids in an option's list, where `none` stands for no id.
fn ids(list: &[String]) -> impl Iterator<Item = &str> {
    list.iter().map(String::as_str).filter(|&id| id != "none")
}

impl PartyOptions {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// The fight's `usual` party as the options change it. The fight checks it when it starts.
    pub fn applied_to(&self, usual: &[Member], content: &Content) -> Result<Vec<Member>, Failure> {
        let named: Result<Vec<_>, _> =
            self.party.iter().map(|id| enlist(id, usual, content)).collect();
        let mut party = if self.party.is_empty() { usual.to_vec() } else { named? };
        let gear: Result<Vec<_>, _> = ids(&self.gear).map(|id| content.gear.find(id)).collect();
        let gear = gear.map_err(Failure::wrong_call)?;
        let find_job =
            |(id, level): &(String, u32)| content.jobs.find(id).map(|job| (job.id.clone(), *level));
        let job = self.job.as_ref().map(find_job).transpose().map_err(Failure::wrong_call)?;
        for member in &mut party {
            let (unit, loadout) = (content.unit_of(member), &mut member.loadout);
            loadout.level = self.level.unwrap_or(loadout.level);
            if !self.gear.is_empty() {
                let fitting = gear.iter().filter(|piece| piece.fits(&unit.id));
                loadout.gear = fitting.map(|piece| piece.id.clone()).collect();
            }
            if !self.talismans.is_empty() {
                loadout.talismans = ids(&self.talismans).map(Into::into).collect();
            }
            loadout.job =
                job.clone().filter(|(id, _)| unit.jobs.contains(id)).or(loadout.job.take());
        }
        if let Some((id, rank)) = &self.bond {
            party[0].loadout.bond = Some((id.as_str().into(), *rank as usize));
        }
        let is_taken = |id: &str| {
            party.iter().any(|member| {
                member.loadout.gear.contains(&id.into())
                    || member.loadout.job.as_ref().is_some_and(|job| *job.0 == *id)
            })
        };
        let mut asked = gear.iter().map(|piece| &*piece.id).chain(job.iter().map(|(id, _)| &**id));
        match asked.find(|id| !is_taken(id)) {
            Some(id) => Err(Failure::WrongCall(format!("`{id}` is for nobody in the party"))),
            None => Ok(party),
        }
    }
}

/// As she is in the `usual` party, or else as she first joins, but at that party's level.
fn enlist(id: &str, usual: &[Member], content: &Content) -> Result<Member, Failure> {
    if content.heroes.get(id).is_none() {
        content.units.find(id).map_err(Failure::wrong_call)?;
    }
    let parties = (content.campaign().into_iter().map(|fight| &fight.party))
        .chain(content.battles_in_order().into_iter().map(|battle| &battle.party));
    let joined = parties.flatten().find(|member| &*member.hero == id);
    let joined = joined.map(|member| member.loadout.clone()).unwrap_or_default();
    let guest =
        || Member { hero: id.into(), loadout: Loadout { level: usual[0].loadout.level, ..joined } };
    Ok(usual.iter().find(|member| &*member.hero == id).cloned().unwrap_or_else(guest))
}
