//! Asks for a puppet's art: as much of it as its purpose needs, at one size.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::Vec2;

use super::figure::PartArt;
use super::rig::{Rig, point};
use super::stance::Stance;
use super::{Costume, Figure, LoadedPuppet, USUAL_RIM, ring};
use crate::app::gfx::{ArtError, Gfx, Svg};
use crate::content::Content;
use crate::content::presentation::puppet::{Puppet, ROOT};

/// The share of a portrait that is the face, and not hair, hat or shoulders.
const FACE_SHARE: f32 = 0.7;

/// What a puppet will be drawn as. A drawing that this has no use for draws as nothing.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    Anything,
    /// The same, with the usual rim painted beforehand, which takes more memory and fewer triangles.
    Hero,
    Portraits,
    /// These clips, or those that stand in for them.
    Clips(&'a [&'a str]),
}

impl Purpose<'_> {
    /// The drawings that it can show.
    fn drawings(self, rig: &Rig, data: &Puppet) -> BTreeSet<usize> {
        let stances: Vec<Stance> = match self {
            Self::Anything | Self::Hero => return (0..rig.skeleton.drawings.len()).collect(),
            Self::Portraits => data.portraits.values().map(|own| rig.stance(&own.poses)).collect(),
            Self::Clips(names) => {
                let clips = names.iter().filter_map(|name| rig.clips.get(clip_for(data, name)));
                clips.flat_map(|clip| clip.stances(rig)).chain([&rig.rest]).cloned().collect()
            }
        };
        let shown = stances.into_iter().flat_map(|stance| stance.outfit.shown).flatten();
        shown.flat_map(|own| [own, rig.blinks.get(&own).copied().unwrap_or(own)]).collect()
    }
}

/// The clip of this name, or the one that stands in for it, or else `idle`.
pub(super) fn clip_for<'a>(data: &'a Puppet, name: &'a str) -> &'a str {
    let own = data.clips.contains_key(name).then_some(name);
    own.or(data.on_grid.get(name).map(String::as_str)).unwrap_or("idle")
}

impl LoadedPuppet {
    /// Queues the art, to be drawn up to `zoom` times its size in a fight.
    pub fn load(
        gfx: &mut Gfx,
        content: &Content,
        costume: &Costume,
        zoom: f32,
    ) -> Result<Rc<Self>, ArtError> {
        Self::load_for(Purpose::Anything, gfx, content, costume, zoom)
    }

    pub fn load_for(
        purpose: Purpose<'_>,
        gfx: &mut Gfx,
        content: &Content,
        costume: &Costume,
        zoom: f32,
    ) -> Result<Rc<Self>, ArtError> {
        let data = Arc::clone(&content.puppets[&costume.puppet]);
        let text = content.art(&data.art).unwrap_or_default();
        Self::from_picture(gfx, data, (text, &costume.gear), (zoom, purpose))
    }

    /// The same for a puppet that has been checked against the `text` of its picture. `worn` are the
    /// drawings of its gear.
    pub fn from_picture(
        gfx: &mut Gfx,
        data: Arc<Puppet>,
        (text, worn): (&str, &[String]),
        (zoom, purpose): (f32, Purpose<'_>),
    ) -> Result<Rc<Self>, ArtError> {
        let rig = Rig::new(&data, text).expect("loading has checked the skeleton");
        let (svg, wanted) = (Svg::parse(text)?, purpose.drawings(&rig, &data));
        let (drawings, has_rim) = (&rig.skeleton.drawings, matches!(purpose, Purpose::Hero));
        let mut sprites = Vec::new();
        for (index, own) in drawings.iter().enumerate() {
            let gear = drawings.iter().find(|gear| gear.part == index && worn.contains(&gear.id));
            let drawing = gear.unwrap_or(own);
            let frame = rig.skeleton.parts[drawing.part].frame;
            let mut load = |id: Option<&String>, copies: &[Vec2]| {
                let Some(id) = id.filter(|_| wanted.contains(&index)) else { return Ok(None) };
                let sprite = gfx.load_part(&svg, id, frame, (zoom, copies))?;
                Ok::<_, ArtError>(Some(PartArt::new(&rig, index, sprite.clone(), sprite.bounds())))
            };
            sprites.push([
                load((!drawing.blank).then_some(&drawing.id), &[Vec2::ZERO])?,
                load(drawing.ink.as_ref(), &[Vec2::ZERO])?,
                load(drawing.ink.as_ref().filter(|_| has_rim), &ring(USUAL_RIM))?,
            ]);
        }
        let rig = Rc::new(rig);
        let face = data.portraits.get("calm").and_then(|portrait| {
            let sitter = Figure::new(&rig, rig.stance(&portrait.poses));
            let (part, frame) = (["face", "head", ROOT].into_iter())
                .find_map(|part| Some((part, sitter.frame_of(part)?)))?;
            let middle = frame.inverse().transform_point2(point(portrait.centre));
            Some((part, middle, portrait.radius * FACE_SHARE))
        });
        Ok(Rc::new(Self { data, rig, sprites: sprites.into(), has_rim, face }))
    }
}
