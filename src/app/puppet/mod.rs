//! Characters as jointed SVG parts: posing them, animating them and drawing them.
//!
//! Invariant: animation follows the rules' ticks and never feeds back into them.

mod animator;
mod clip;
mod figure;
mod footing;
mod mesh;
#[cfg(not(target_arch = "wasm32"))]
mod painter;
mod poster;
mod rig;
mod solve;
mod stance;
#[cfg(not(target_arch = "wasm32"))]
mod still;
#[cfg(test)]
mod tests;
mod trail;

use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Affine2, Color, Rect, Vec2, WHITE, vec2};

use crate::app::gfx::{ArtError, Gfx, Paint, Sprite, Svg};
use crate::combat::Combatant;
use crate::content::presentation::puppet::Puppet;
use crate::content::presentation::puppet::{self as schema, ROOT};
use crate::content::{Content, Id, Loadout, Unit};
pub use animator::{Animator, Motion};
pub use clip::ClipTiming;
pub use figure::Figure;
use figure::PartArt;
#[cfg(not(target_arch = "wasm32"))]
pub use painter::{Painter, skia};
pub use poster::Poster;
use rig::{Rig, point};

/// A rim is the silhouette drawn this many times, in a ring.
const RIM_COPIES: u8 = 10;

/// A puppet, with the drawings that its gear puts in place of its parts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Costume {
    puppet: Id<Puppet>,
    gear: Vec<String>,
}

impl Costume {
    pub fn plain(puppet: &Id<Puppet>) -> Self {
        Self { puppet: puppet.clone(), gear: Vec::new() }
    }

    pub fn of(unit: &Unit, loadout: &Loadout, content: &Content) -> Self {
        let puppet =
            loadout.puppet(unit, content).cloned().unwrap_or_else(|| crate::content::DUMMY.into());
        let gear = loadout.gear.iter().flat_map(|id| &content.gear[id].shows);
        Self { puppet, gear: gear.cloned().collect() }
    }

    pub fn worn_by(combatant: &Combatant) -> Self {
        Self::of(&combatant.unit, &combatant.loadout, combatant.content())
    }
}

/// One character's rig, with its drawings rasterised for one size.
pub struct LoadedPuppet {
    data: Arc<schema::Puppet>,
    rig: Rc<Rig>,
    /// By drawing: its picture and its silhouette.
    sprites: Vec<[Option<PartArt<Sprite>>; 2]>,
}

impl LoadedPuppet {
    /// Queues the art, to be drawn up to `zoom` times its size in a fight.
    pub fn load(
        gfx: &mut Gfx,
        content: &Content,
        costume: &Costume,
        zoom: f32,
    ) -> Result<Rc<Self>, ArtError> {
        let data = Arc::clone(&content.puppets[&costume.puppet]);
        let text = content.art(&data.art).unwrap_or_default();
        let rig = Rig::new(&data, text).expect("loading has checked the skeleton");
        let svg = Svg::parse(text)?;
        let mut sprites = Vec::new();
        let drawings = &rig.skeleton.drawings;
        for (index, own) in drawings.iter().enumerate() {
            let worn =
                drawings.iter().find(|gear| gear.part == index && costume.gear.contains(&gear.id));
            let drawing = worn.unwrap_or(own);
            let frame = rig.skeleton.parts[drawing.part].frame;
            let mut load = |id: Option<&String>| {
                let sprite = id.map(|id| gfx.load_part(&svg, id, frame, zoom)).transpose()?;
                Ok::<_, ArtError>(
                    sprite.map(|sprite| PartArt::new(&rig, index, sprite.clone(), sprite.bounds())),
                )
            };
            sprites.push([
                load((!drawing.blank).then_some(&drawing.id))?,
                load(drawing.ink.as_ref())?,
            ]);
        }
        Ok(Rc::new(Self { data, rig: Rc::new(rig), sprites }))
    }

    /// This character's own effect or sound in place of a stock one.
    pub fn restyle(&self, stock: &str) -> Option<&str> {
        self.data.restyles.get(stock).map(|id| &**id)
    }

    pub fn is_ready(&self) -> bool {
        self.sprites.iter().flatten().flatten().all(|art| art.picture.is_ready())
    }

    /// Has its art rasterised before any other that is waiting.
    pub fn hurry(&self, gfx: &mut Gfx) {
        self.sprites.iter().flatten().flatten().for_each(|art| gfx.hurry(&art.picture));
    }

    pub fn animator(&self) -> Animator {
        Animator::new(&self.rig)
    }

    /// The clip of this name, or the one that stands in for it, or else `idle`.
    pub fn clip_for<'a>(&'a self, name: &'a str) -> &'a str {
        let own = self.data.clips.contains_key(name).then_some(name);
        own.or(self.data.on_grid.get(name).map(String::as_str)).unwrap_or("idle")
    }

    /// The tick on which a clip's first blow lands.
    pub fn impact(&self, clip: &str) -> Option<f32> {
        let clip = self.data.clips.get(clip)?;
        clip.blows.first().copied().or(clip.phases.map(|phases| phases.0)).map(f32::from)
    }

    /// The tick of a clip's last key.
    pub fn clip_length(&self, clip: &str) -> f32 {
        self.data.clips.get(clip).map_or(0.0, |clip| clip.length().into())
    }

    /// The part that wears the warning for a clip's blow, counted from 0.
    pub fn tell(&self, clip: &str, blow: usize) -> &str {
        let tells = self.data.clips.get(clip).map_or(&[][..], |clip| &clip.tells);
        tells.get(blow).or(tells.last()).map_or(ROOT, String::as_str)
    }

    /// What a figure covers, with the origin.
    pub fn bounds(&self, figure: &Figure) -> Rect {
        let corners = figure.pieces().flat_map(|piece| {
            let Some(art) = &self.sprites[piece.drawing][0] else { return Vec::new() };
            if let Some(mesh) = &art.mesh {
                return figure.bend(&piece, mesh);
            }
            let (middle, half) = (art.bounds.center(), art.bounds.size() / 2.0);
            let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            sides.map(|side| piece.place.transform_point2(middle + side * half)).into()
        });
        corners.fold(Rect::default(), |all, at| all.combine_with(Rect::new(at.x, at.y, 0.0, 0.0)))
    }

    /// All silhouettes go first, which gives the figure one heavy contour.
    pub fn draw(&self, gfx: &mut Gfx, figure: &Figure, paint: impl Into<Paint>) {
        self.draw_layer(gfx, figure, 1, WHITE.into());
        self.draw_layer(gfx, figure, 0, paint.into());
    }

    /// The figure's shape in one flat colour, for an after-image.
    pub fn draw_shape(&self, gfx: &mut Gfx, figure: &Figure, colour: Color) {
        self.draw_layer(gfx, figure, 1, Paint::flash(colour, 1.0));
    }

    /// A border of `width` that shows once the figure is drawn over it.
    pub fn draw_rim(&self, gfx: &mut Gfx, figure: &Figure, width: f32, colour: Color) {
        for copy in 0..RIM_COPIES {
            let angle = f32::from(copy) * std::f32::consts::TAU / f32::from(RIM_COPIES);
            gfx.moved(Vec2::from_angle(angle) * width, |gfx| self.draw_shape(gfx, figure, colour));
        }
    }

    /// Draws the portrait for `mood`, or else the calm one, to fill `radius` about the origin.
    pub fn draw_portrait(&self, gfx: &mut Gfx, mood: &str, radius: f32, facing: f32) {
        let portraits = &self.data.portraits;
        let Some(portrait) = portraits.get(mood).or(portraits.get("calm")) else { return };
        let figure = Figure::new(&self.rig, self.rig.stance(&self.data, &portrait.poses));
        let crop = Affine2::from_scale(vec2(facing, 1.0) * radius / portrait.radius)
            * Affine2::from_translation(-point(portrait.centre));
        gfx.transformed(crop, |gfx| self.draw(gfx, &figure, WHITE));
    }

    fn draw_layer(&self, gfx: &mut Gfx, figure: &Figure, layer: usize, paint: Paint) {
        for piece in figure.pieces() {
            let Some(art) = &self.sprites[piece.drawing][layer] else { continue };
            gfx.faded(piece.opacity, |gfx| match &art.mesh {
                Some(mesh) => {
                    let places = figure.bend(&piece, mesh);
                    gfx.mesh(
                        &art.picture,
                        places.into_iter().zip(&mesh.vertices),
                        &mesh.triangles,
                        paint,
                    )
                }
                None => gfx.sprite(&art.picture, piece.place, paint),
            });
        }
    }
}
