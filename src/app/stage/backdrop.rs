//! An arena's scenery on screen: its layers, their props, and the heat of the last phase.
//!
//! Invariant: only the first layer is opaque, and it is drawn twice only while the heat is rising,
//! since fill rate is what limits software GL.

use std::collections::BTreeMap;
use std::sync::Arc;

use macroquad::prelude::{Affine2, Color, Rect, Vec2, WHITE, vec2};

use super::art::{colour, svg};
use super::camera::{MOST_SHAKE, Shot};
use super::curve::wave;
use crate::app::gfx::{ArtError, Gfx, Layer, Sprite, VIEW, mix};
use crate::content::show::scenery::{Prop, Scenery};
use crate::content::{Content, Id};

/// Props before the fighters scroll this much faster than the floor.
const FRONT_PARALLAX: f32 = 1.2;
/// In ticks.
const SWAY_PERIOD: f32 = 170.0;
const RATTLE_PERIOD: f32 = 44.0;
const TWINKLE_PERIOD: f32 = 130.0;
/// Ticks by which each copy of a prop is ahead of the last.
const OUT_OF_STEP: f32 = 47.0;
/// How far beyond the view a drifting prop goes before it comes round.
const DRIFT_MARGIN: f32 = 120.0;

/// The state of the air on one frame.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Air {
    /// In ticks.
    pub clock: f32,
    /// From 0 to 1.
    pub heat: f32,
    /// How hard the ground was lately shaken: 1 doubles a prop's swing.
    pub rattle: f32,
    /// From 0 to 1: how far the scenery is darkened to set off the fighters.
    pub gloom: f32,
}

/// What full gloom multiplies the scenery by.
const GLOOM: Color = Color::new(0.3, 0.26, 0.48, 1.0);

impl Air {
    fn light(self) -> Color {
        mix(WHITE, GLOOM, self.gloom)
    }
}

pub(super) struct Backdrop {
    pub scenery: Arc<Scenery>,
    /// By layer: its picture, and the one that replaces it when hot.
    layers: Vec<(Layer, Option<Layer>)>,
    sprites: BTreeMap<Id, Sprite>,
    /// The most that the camera scrolls.
    range: f32,
}

impl Backdrop {
    pub fn load(
        gfx: &mut Gfx,
        content: &Content,
        scenery: &Arc<Scenery>,
        arena_width: f32,
    ) -> Result<Self, ArtError> {
        let svg = svg(content, &scenery.sheet)?;
        let range = (arena_width - VIEW.w).max(0.0);
        let mut layers = Vec::new();
        for layer in &scenery.layers {
            let size = VIEW.size() + vec2(range * layer.parallax, 0.0) + 2.0 * MOST_SHAKE;
            let seen = Rect::new(-MOST_SHAKE, -MOST_SHAKE, size.x, size.y);
            let mut load = |group: &Id| gfx.load_layer(&svg, &[group], seen);
            layers.push((load(&layer.group)?, layer.hot.as_ref().map(load).transpose()?));
        }
        let mut sprites = BTreeMap::new();
        let props = scenery.layers.iter().flat_map(|layer| &layer.props).chain(&scenery.front);
        for id in props.flat_map(|prop| &prop.sprites) {
            if !sprites.contains_key(id) {
                sprites.insert(id.clone(), gfx.load_sprite(&svg, id, 1.0)?);
            }
        }
        Ok(Self { scenery: Arc::clone(scenery), layers, sprites, range })
    }

    /// Draws all that is behind the fighters.
    pub fn draw(&self, gfx: &mut Gfx, shot: &Shot, air: Air) {
        self.draw_layers(gfx, shot, air, self.layers.len());
    }

    /// Draws the furthest `count` layers.
    pub fn draw_layers(&self, gfx: &mut Gfx, shot: &Shot, air: Air, count: usize) {
        for depth in 0..count.min(self.layers.len()) {
            self.draw_layer(gfx, shot, air, depth);
            self.draw_props_of(gfx, shot, air, depth);
        }
    }

    /// Draws it as it fades away. No layer then hides a prop, so the props share one draw call.
    pub fn draw_passing(&self, gfx: &mut Gfx, shot: &Shot, air: Air) {
        (0..self.layers.len()).for_each(|depth| self.draw_layer(gfx, shot, air, depth));
        (0..self.layers.len()).for_each(|depth| self.draw_props_of(gfx, shot, air, depth));
    }

    fn tint(&self, air: Air, depth: usize) -> Color {
        let hot_tint = self.scenery.layers[depth].hot_tint.map_or(WHITE, colour);
        Color::from_vec(mix(WHITE, hot_tint, air.heat).to_vec() * air.light().to_vec())
    }

    fn draw_layer(&self, gfx: &mut Gfx, shot: &Shot, air: Air, depth: usize) {
        let (cool, hot) = &self.layers[depth];
        gfx.transformed(shot.plane(self.scenery.layers[depth].parallax), |gfx| {
            let Some(hot) = hot else { return gfx.layer(cool, Vec2::ZERO, self.tint(air, depth)) };
            if air.heat < 1.0 {
                gfx.layer(cool, Vec2::ZERO, air.light());
            }
            if air.heat > 0.0 {
                gfx.layer(hot, Vec2::ZERO, air.light().with_alpha(air.heat));
            }
        });
    }

    fn draw_props_of(&self, gfx: &mut Gfx, shot: &Shot, air: Air, depth: usize) {
        let layer = &self.scenery.layers[depth];
        gfx.transformed(shot.plane(layer.parallax), |gfx| {
            self.draw_props(gfx, &layer.props, layer.parallax, air, self.tint(air, depth));
        });
    }

    /// Draws what is before the fighters.
    pub fn draw_front(&self, gfx: &mut Gfx, shot: &Shot, air: Air) {
        gfx.transformed(shot.plane(FRONT_PARALLAX), |gfx| {
            self.draw_props(gfx, &self.scenery.front, FRONT_PARALLAX, air, WHITE);
        });
    }

    fn draw_props(&self, gfx: &mut Gfx, props: &[Prop], parallax: f32, air: Air, tint: Color) {
        let width = VIEW.w + self.range * parallax;
        for prop in props {
            for (copy, &(x, y)) in prop.at.iter().enumerate() {
                let clock = air.clock + copy as f32 * OUT_OF_STEP;
                let frame = (clock / prop.every as f32) as usize % prop.sprites.len();
                let swing = wave(clock, SWAY_PERIOD) + wave(clock, RATTLE_PERIOD) * air.rattle;
                let size = 1.0 - prop.twinkle * (0.5 + wave(clock, TWINKLE_PERIOD) / 2.0);
                let place = Affine2::from_scale_angle_translation(
                    Vec2::from(prop.scale) * size,
                    (prop.sway * swing).to_radians(),
                    vec2(drifted(x, prop.drift * air.clock, width), y),
                );
                gfx.sprite(&self.sprites[&prop.sprites[frame]], place, tint);
            }
        }
    }
}

/// Where a prop is after drifting `by` on a layer of this `width`.
fn drifted(x: f32, by: f32, width: f32) -> f32 {
    (x + by + DRIFT_MARGIN).rem_euclid(width + 2.0 * DRIFT_MARGIN) - DRIFT_MARGIN
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drifting_prop_comes_round_out_of_sight() {
        assert_eq!(drifted(600.0, 150.0, 640.0), 750.0);
        assert_eq!(drifted(600.0, 170.0, 640.0), -110.0);
        assert_eq!(drifted(0.0, -130.0, 640.0), 750.0);
    }
}
