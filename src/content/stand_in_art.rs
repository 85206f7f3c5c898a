//! Makes rules that came with no art drawable, for watching a replay of other content.
//!
//! Invariant: nothing that the rules read is changed.

use std::sync::Arc;

use super::{Content, DUMMY, Terrain};

impl Content {
    /// These rules with the art that is `installed`. Whatever that lacks gets a stand-in.
    pub(crate) fn dressed_from(mut self, installed: &Self) -> Self {
        self.take_presentation_from(installed);
        let puppets = (self.units.iter().flat_map(|unit| &unit.puppet))
            .chain(self.skins.iter().flat_map(|skin| &skin.puppet))
            .chain(self.bonds.iter().map(|bond| &bond.puppet));
        self.puppets.stand_in(puppets, DUMMY);
        let blows = self.skills.iter().flat_map(|skill| skill.action.blows());
        self.looks.stand_in(blows.map(|(.., blow)| &blow.look), "punch");
        let of_arenas = self.arenas.iter().map(|arena| &arena.scenery);
        let of_battles = self.battles.iter().map(|battle| &battle.scenery);
        self.sceneries.stand_in(of_arenas.chain(of_battles), "yard");
        let bare = self.terrains.iter().filter(|terrain| self.art(&terrain.sheet).is_none());
        for mut terrain in Vec::from_iter(bare.map(|terrain| Terrain::clone(terrain))) {
            (terrain.sheet, terrain.ground) = (Terrain::SHEET.into(), "sand".into());
            self.terrains.replace(&terrain.id.clone(), Arc::new(terrain));
        }
        self
    }
}
