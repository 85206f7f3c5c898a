//! The part of the content that one fight can touch, which is what its replay has to carry.

use std::collections::BTreeSet;

use super::{
    Ability, Content, Document, Encounter, FORMAT_VERSION, Id, Item, Member, Mercenary, Table,
};

impl Content {
    /// All that the rules can read in `fight` with this party. It loads again by itself.
    pub(crate) fn reached(
        &self,
        fight: &Encounter,
        party: &[Member],
        mercenary: Option<&Mercenary>,
    ) -> Document {
        let mut foes: BTreeSet<_> = fight.foes().cloned().collect();
        loop {
            let document = self.reached_with(fight, party, mercenary, &foes);
            let summoned = document.skills.iter().flat_map(|skill| skill.action.summons());
            foes.extend(summoned.map(|(id, _)| id.clone()));
            if foes.len() == document.foes.len() {
                return document;
            }
        }
    }

    fn reached_with(
        &self,
        fight: &Encounter,
        party: &[Member],
        mercenary: Option<&Mercenary>,
        foes: &BTreeSet<Id>,
    ) -> Document {
        let members = || fight.party.iter().chain(party);
        let hired = || fight.mercenary.iter().chain(mercenary);
        let heroes = copies(&self.heroes, members().map(|member| &member.hero));
        let foes = copies(&self.foes, foes);
        let fighting = heroes.iter().map(|hero| &hero.unit).chain(foes.iter().map(|foe| &foe.unit));
        let units = copies(&self.units, fighting.chain(hired().map(|it| &it.unit)));
        let loadouts = (members().map(|it| &it.loadout).chain(hired().map(|it| &it.loadout)))
            .chain(foes.iter().map(|foe| &foe.loadout));
        let loadouts: Vec<_> = loadouts.collect();
        let talismans =
            copies(&self.talismans, loadouts.iter().flat_map(|loadout| &loadout.talismans));
        let bonds = copies(&self.bonds, loadouts.iter().flat_map(|it| &it.bond).map(|(id, _)| id));
        let upgrades = copies(&self.upgrades, loadouts.iter().flat_map(|it| it.upgrades.keys()));
        let gear = copies(&self.gear, loadouts.iter().flat_map(|loadout| &loadout.gear));
        let jobs = copies(&self.jobs, units.iter().flat_map(|unit| &unit.jobs));

        let mut skills: Vec<_> = heroes.iter().flat_map(|hero| hero.moves.skills()).collect();
        skills.extend(foes.iter().flat_map(|foe| foe.skills().chain(&foe.harmful_body)));
        skills.extend(bonds.iter().flat_map(|bond| bond.skills()));
        let mut passives: Vec<_> =
            units.iter().flat_map(|unit| unit.leader_skill.values()).collect();
        let abilities =
            (jobs.iter().flat_map(|job| &job.levels).flat_map(|level| &level.abilities))
                .chain(gear.iter().flat_map(|gear| &gear.abilities))
                .chain(units.iter().flat_map(|unit| &unit.master_ability));
        for ability in abilities {
            match ability {
                Ability::Skill(id) => skills.push(id),
                Ability::Passive(id) => passives.push(id),
            }
        }
        Document {
            version: FORMAT_VERSION,
            tunings: vec![(**self.tuning()).clone()],
            statuses: self.statuses.iter().map(|rule| (**rule).clone()).collect(),
            skills: copies(&self.skills, skills),
            passives: copies(&self.passives, passives),
            skins: copies(&self.skins, units.iter().flat_map(|unit| &unit.skins)),
            items: copies(
                &self.items,
                units
                    .iter()
                    .flat_map(|unit| &unit.drops.item)
                    .chain(gear.iter().flat_map(|it| &it.needs)),
            ),
            arenas: copies(&self.arenas, fight.arenas()),
            fights: vec![fight.clone()],
            units,
            jobs,
            gear,
            talismans,
            bonds,
            upgrades,
            heroes,
            foes,
            ..Document::default()
        }
    }
}

/// Each named item once, in order of id.
fn copies<'a, T: Item + Clone>(table: &Table<T>, ids: impl IntoIterator<Item = &'a Id>) -> Vec<T> {
    BTreeSet::from_iter(ids).into_iter().map(|id| (*table[id]).clone()).collect()
}
