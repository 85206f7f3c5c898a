//! The art that outlives a screen, so that going back to one loads nothing.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::map::MapArt;
use crate::action::Fight;
use crate::app::gfx::{ArtError, Gfx};
use crate::app::puppet::{Costume, LoadedPuppet, Poster, Purpose};
use crate::app::renderer::FightArt;
use crate::content::{Content, Encounter, Id, Member};

#[derive(Default)]
pub struct ArtCache {
    /// Heroes' puppets, rasterised at the large size of the title and result screens.
    posters: BTreeMap<Costume, Rc<LoadedPuppet>>,
    map: Option<Rc<MapArt>>,
    /// For the last fight and party that were asked for.
    fight: Option<(Id<Encounter>, Vec<Member>, Rc<FightArt>)>,
}

impl ArtCache {
    pub fn poster(
        &mut self,
        gfx: &mut Gfx,
        content: &Content,
        costume: &Costume,
    ) -> Result<Rc<LoadedPuppet>, ArtError> {
        if !self.posters.contains_key(costume) {
            let clips = Purpose::Clips(&["title", "victory", "defeat"]);
            let poster = LoadedPuppet::load_for(clips, gfx, content, costume, Poster::ZOOM * 1.15)?;
            self.posters.insert(costume.clone(), poster);
        }
        Ok(Rc::clone(&self.posters[costume]))
    }

    /// For behind a loading bar. It lets go of the last fight's art, since the next is likely another.
    pub fn map(&mut self, gfx: &mut Gfx, content: &Content) -> Result<Rc<MapArt>, ArtError> {
        let art = match (self.map.take(), self.fight.take()) {
            (Some(art), _) => art,
            // The staples would keep the fight's whole page in memory.
            (None, Some(_)) => gfx.load_with_staples(|gfx| MapArt::load(gfx, content))?,
            (None, None) => MapArt::load(gfx, content)?,
        };
        Ok(Rc::clone(self.map.insert(art)))
    }

    /// Begins on the map's art while another screen is shown, unless a fight's is in its way.
    pub fn expect_the_map(&mut self, gfx: &mut Gfx, content: &Content) -> Result<(), ArtError> {
        if self.fight.is_none() {
            self.map(gfx, content)?;
        }
        Ok(())
    }

    /// Lets go of the posters and the map, to make room.
    pub fn fight(&mut self, gfx: &mut Gfx, fight: &Fight) -> Result<Rc<FightArt>, ArtError> {
        let (rules, start) = (fight.rules(), fight.scene());
        let (id, party) = (&rules.setup.fight, &Vec::from_iter(rules.setup.members().cloned()));
        let kept = self
            .fight
            .take()
            .filter(|kept| {
                (&kept.0, &kept.1) == (id, party) && Arc::ptr_eq(&kept.2.content, &rules.content)
            })
            .map(|(.., art)| art);
        let art = kept
            .map_or_else(|| gfx.load_with_staples(|gfx| FightArt::load(gfx, rules, &start)), Ok)?;
        self.posters.clear();
        self.map = None;
        self.fight = Some((id.clone(), party.clone(), Rc::clone(&art)));
        Ok(art)
    }
}
