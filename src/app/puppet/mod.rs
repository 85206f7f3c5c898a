//! Characters as jointed SVG parts: posing them, animating them and drawing them.
//!
//! Invariant: animation follows the rules' ticks and never feeds back into them.

mod animator;
mod clip;
mod figure;
mod footing;
#[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
mod grip;
mod loading;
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

use crate::app::gfx::{Gfx, Paint, Sprite};
use crate::combat::Combatant;
use crate::content::presentation::puppet::Puppet;
use crate::content::presentation::puppet::{self as schema, ROOT};
use crate::content::{Content, Id, Loadout, Skill, Unit};
pub use animator::{Animator, Motion};
pub use clip::ClipTiming;
pub use figure::Figure;
use figure::{PartArt, Piece};
#[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
pub use grip::Grip;
pub use loading::Purpose;
#[cfg(not(target_arch = "wasm32"))]
pub use painter::Painter;
pub use poster::Poster;
use rig::{Rig, point};

/// A rim is the silhouette drawn in a ring: this many times, for each unit of its width.
const RIM_COPIES: f32 = 4.0;
/// The width of the rim that a hero always has in a fight.
const USUAL_RIM: f32 = 1.0;

/// Where the copies of a silhouette go, to give it a rim of `width`.
fn ring(width: f32) -> Vec<Vec2> {
    let copies = if width > 0.0 { (RIM_COPIES * width).ceil().max(3.0) } else { 1.0 };
    let angle = |copy: u8| (f32::from(copy) + 0.5) * std::f32::consts::TAU / copies;
    (0..copies as u8).map(|copy| Vec2::from_angle(angle(copy)) * width.max(0.0)).collect()
}

/// A puppet, with the drawings that its gear puts in place of its parts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Costume {
    pub puppet: Id<Puppet>,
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
    /// By drawing: its picture, its silhouette, and if it `has_rim`, that with the usual rim.
    sprites: Rc<[[Option<PartArt<Sprite>>; 3]]>,
    has_rim: bool,
    /// The part that the face is on, its middle in that part's coordinates, and half its width.
    face: Option<(&'static str, Vec2, f32)>,
}

impl LoadedPuppet {
    /// What a figure's face covers: the middle of its calm portrait, wherever that has moved.
    pub fn face(&self, figure: &Figure) -> Option<Rect> {
        let (part, middle, half) = self.face?;
        let half = half * figure.size;
        let corner = figure.frame_of(part)?.transform_point2(middle) - half;
        Some(Rect::new(corner.x, corner.y, 2.0 * half, 2.0 * half))
    }

    /// The light and the dark of this character's own colours.
    pub fn colours(&self) -> Option<(Color, Color)> {
        self.data.colours.map(|(light, dark)| (light.0.into(), dark.0.into()))
    }

    /// The clip for one of its skills in a fight.
    pub fn clip_of<'a>(&'a self, skill: &'a Skill) -> &'a str {
        self.data.plays.get(&*skill.id).map_or(skill.clip(), String::as_str)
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

    pub fn has_clip(&self, name: &str) -> bool {
        self.data.clips.contains_key(name)
    }

    /// The clip of this name, or the one that stands in for it, or else `idle`.
    pub fn clip_for<'a>(&'a self, name: &'a str) -> &'a str {
        loading::clip_for(&self.data, name)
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

    /// A clip at a tick, warped to a move's `timing` as it is in a fight.
    pub fn frame(&self, clip: &str, tick: f32, timing: Option<&ClipTiming>) -> Figure {
        Figure::of_clip(&self.rig, clip, tick, timing)
    }

    /// What a figure covers, with its feet.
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
        let dot = |at: Vec2| Rect::new(at.x, at.y, 0.0, 0.0);
        corners.fold(dot(figure.feet), |all, at| all.combine_with(dot(at)))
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
        let painted = if self.has_rim { USUAL_RIM } else { 0.0 };
        let (layer, paint) = (1 + usize::from(self.has_rim), Paint::flash(colour, 1.0));
        for offset in ring(width - painted) {
            gfx.moved(offset, |gfx| self.draw_layer(gfx, figure, layer, paint));
        }
    }

    /// Draws the portrait for `mood`, or else the calm one, to fill `radius` about the origin.
    pub fn draw_portrait(&self, gfx: &mut Gfx, mood: &str, radius: f32, facing: f32) {
        let portraits = &self.data.portraits;
        let Some(portrait) = portraits.get(mood).or(portraits.get("calm")) else { return };
        let figure = Figure::new(&self.rig, self.rig.stance(&portrait.poses));
        let crop = Affine2::from_scale(vec2(facing, 1.0) * radius / portrait.radius)
            * Affine2::from_translation(-point(portrait.centre));
        gfx.transformed(crop, |gfx| self.draw(gfx, &figure, WHITE));
    }

    fn draw_layer(&self, gfx: &mut Gfx, figure: &Figure, layer: usize, paint: Paint) {
        figure.pieces().for_each(|piece| self.draw_piece(gfx, figure, &piece, layer, paint));
    }

    fn draw_piece(
        &self,
        gfx: &mut Gfx,
        figure: &Figure,
        piece: &Piece,
        layer: usize,
        paint: Paint,
    ) {
        if let Some(art) = &self.sprites[piece.drawing][layer] {
            gfx.faded(piece.opacity, |gfx| match &art.mesh {
                Some(_) if !art.picture.is_ready() => {}
                Some(mesh) => {
                    let has_colour = |cell| art.picture.has_colour_in(cell);
                    let triangles = art.filled.get_or_init(|| mesh.triangles_where(has_colour));
                    let places = figure.bend(piece, mesh).into_iter().zip(&mesh.vertices);
                    gfx.mesh(&art.picture, places, triangles, paint)
                }
                None => gfx.sprite(&art.picture, piece.place, paint),
            });
        }
    }
}
