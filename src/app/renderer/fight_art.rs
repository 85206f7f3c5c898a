//! Loads the puppets, sceneries and sheets of one fight, for all who may appear in it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use super::actor::Actor;
use super::art::LoadedSheets;
use super::backdrop::Backdrop;
use super::framing::MOST_ZOOM;
use super::scenery_shelf::SceneryShelf;
use crate::action::{FightRules, FighterView, Scene};
use crate::app::gfx::{ArtError, Gfx};
use crate::app::puppet::{Costume, LoadedPuppet, Purpose};
use crate::combat::Combatant;
use crate::content::presentation::needs;
use crate::content::presentation::sound::Sound;
use crate::content::{Arena, Content, Id, Prize, Secret};

/// A hero's largest portrait is twice the size of her head in the fight.
const HERO_ZOOM: f32 = 2.0;
/// The radius of the face in a Special's band.
const CUT_IN_FACE: f32 = 26.4;

/// All that one fight is drawn with. It outlives an attempt, so that a retry loads nothing.
pub struct FightArt {
    pub content: Arc<Content>,
    pub(super) puppets: BTreeMap<Costume, Rc<LoadedPuppet>>,
    /// Whoever is to be met at each of a stage's secrets.
    pub(super) people: BTreeMap<Id<Secret>, Rc<LoadedPuppet>>,
    /// By arena.
    pub(super) backdrops: BTreeMap<Id<Arena>, Backdrop>,
    pub(super) sheets: LoadedSheets,
    /// All that the fight can play.
    pub sounds: Vec<Arc<Sound>>,
}

impl FightArt {
    pub fn load(gfx: &mut Gfx, rules: &FightRules, start: &Scene) -> Result<Rc<Self>, ArtError> {
        let (content, reached) = (Arc::clone(&rules.content), rules.reached());
        let (mut backdrops, mut shelf) = (BTreeMap::new(), SceneryShelf::new(&content));
        for arena in &reached.arenas {
            let scenery = &content.sceneries[&arena.scenery];
            backdrops
                .insert(arena.id.clone(), Backdrop::load(gfx, &mut shelf, scenery, Some(arena))?);
        }
        let foes = reached
            .foes
            .iter()
            .map(|foe| Costume::of(&content.units[&foe.unit], &foe.loadout, &content));
        let most_zoom = if start.stage.is_some() { 1.0 } else { MOST_ZOOM };
        let mut zooms: BTreeMap<_, _> = foes.map(|costume| (costume, most_zoom)).collect();
        for bond in &reached.bonds {
            // Large enough for the face in its Special's band.
            let face = content.puppets[&bond.puppet]
                .portraits
                .get("calm")
                .map_or(1.0, |portrait| CUT_IN_FACE / portrait.radius);
            zooms.insert(Costume::plain(&bond.puppet), face.clamp(MOST_ZOOM, HERO_ZOOM));
        }
        let guest = rules.setup.members().skip(rules.setup.party.len());
        let guest = guest.map(|own| Costume::of(content.unit_of(own), &own.loadout, &content));
        let mut puppets = BTreeMap::new();
        for costume in BTreeSet::from_iter(start.party().map(Costume::worn_by).chain(guest)) {
            let puppet = LoadedPuppet::load_for(Purpose::Hero, gfx, &content, &costume, HERO_ZOOM)?;
            zooms.remove(&costume);
            puppets.insert(costume, puppet);
        }
        for (costume, zoom) in zooms {
            puppets.insert(costume.clone(), LoadedPuppet::load(gfx, &content, &costume, zoom)?);
        }
        let mut people = BTreeMap::new();
        for secret in rules.arena.secrets().filter_map(|id| content.secrets.get(id)) {
            // A replay may carry rules that lack the bond.
            if let Prize::Bond(id, _) = &secret.gives
                && let Some(bond) = content.bonds.get(id)
            {
                let costume = Costume::plain(&bond.puppet);
                people.insert(secret.id.clone(), LoadedPuppet::load(gfx, &content, &costume, 1.0)?);
            }
        }
        let sheets = LoadedSheets::load(gfx, &mut shelf, &reached)?;
        Ok(Rc::new(Self {
            people,
            sheets,
            sounds: needs::sounds(&content, &reached),
            backdrops,
            puppets,
            content,
        }))
    }

    pub fn puppet(&self, combatant: &Combatant) -> &Rc<LoadedPuppet> {
        &self.puppets[&Costume::worn_by(combatant)]
    }

    /// Whoever is seen in a fighter's place: a bond during its Special, or else the fighter.
    pub(super) fn actor(&self, view: &FighterView) -> Actor {
        let stand_in = view.stand_in().map(|bond| &self.puppets[&Costume::plain(&bond.puppet)]);
        Actor::new(stand_in.unwrap_or(self.puppet(&view.combatant)), view)
    }
}
