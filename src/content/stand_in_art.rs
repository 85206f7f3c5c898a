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
        let sceneries = self
            .arenas
            .iter()
            .map(|arena| &arena.scenery)
            .chain(self.battles.iter().map(|battle| &battle.scenery));
        self.sceneries.stand_in(sceneries, "yard");
        let bare: Vec<_> = self
            .terrains
            .iter()
            .filter(|terrain| self.art(&terrain.sheet).is_none())
            .map(|terrain| terrain.id.clone())
            .collect();
        for id in bare {
            let terrain = Terrain {
                sheet: Terrain::SHEET.into(),
                ground: "sand".into(),
                ..Terrain::clone(&self.terrains[&id])
            };
            self.terrains.replace(&id, Arc::new(terrain));
        }
        self
    }
}
