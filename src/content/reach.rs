//! The part of the content that one fight can touch, which is what its replay has to carry.

use std::collections::BTreeSet;

use super::{Content, Document, Encounter, FORMAT_VERSION, Id, Item, Member, Table};

impl Content {
    /// All that the rules can read in `fight` with this `party`. It loads again by itself.
    pub(crate) fn reached(&self, fight: &Encounter, party: &[Member]) -> Document {
        let members = || fight.party.iter().chain(party);
        let boss = &self.bosses[&fight.boss];
        let heroes = copies(&self.heroes, members().map(|member| &member.hero));
        let loadouts = members().map(|member| &member.loadout).chain([&boss.loadout]);
        let skills = heroes.iter().flat_map(|hero| hero.moves.skills()).chain(boss.skills());
        Document {
            version: FORMAT_VERSION,
            tunings: vec![(**self.tuning()).clone()],
            units: copies(&self.units, heroes.iter().map(|hero| &hero.unit).chain([&boss.unit])),
            gear: copies(&self.gear, loadouts.flat_map(|loadout| &loadout.gear)),
            skills: copies(&self.skills, skills),
            heroes,
            bosses: vec![(**boss).clone()],
            arenas: copies(&self.arenas, [&fight.arena]),
            fights: vec![fight.clone()],
            ..Document::default()
        }
    }
}

/// Each named item once, in order of id.
fn copies<'a, T: Item + Clone>(table: &Table<T>, ids: impl IntoIterator<Item = &'a Id>) -> Vec<T> {
    BTreeSet::from_iter(ids).into_iter().map(|id| (*table[id]).clone()).collect()
}
