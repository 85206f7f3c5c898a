//! An arena's scenery on screen: its layers, their props, the arena's own terrain, and the heat
//! of the last phase.
//!
//! Invariant: only the first layer is opaque, and it is drawn twice only while the heat is rising,
//! since fill rate is what limits software GL.

mod loading;

use std::collections::BTreeMap;
use std::sync::Arc;

use macroquad::prelude::{Affine2, Color, Rect, Vec2, WHITE, vec2};

use super::art::colour;
use super::camera::{Shot, Track};
use super::layout::{OVERHANG, SceneryLayout};
use super::pieces::PiecePainter;
use super::plain_terrain::{PlainTerrain, bays, grid};
use super::tiling::WidthFit;
use crate::app::easing::{share, stretched, wave};
use crate::app::gfx::{BackdropLayer, Gfx, INK, Sheet, Sprite, VIEW, mix};
use crate::content::presentation::scenery::{Prop, Scenery};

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
/// As the view rises, the first layer sinks only until the part that the floor hid is out of sight.
const MOST_SKY_RISE: f32 = 80.0;
/// In a stage: the share of their parallax that layers keep, since she goes so far; how far they are
/// lifted at its foot; the rise over which they sink; and where they fade away.
const STAGE_PARALLAX: f32 = 0.5;
const STAGE_LIFT: f32 = 24.0;
const STAGE_CLIMB: f32 = 700.0;
const HAZE: Rect = Rect { x: -1.0, y: 226.0, w: VIEW.w + 2.0, h: 56.0 };
/// A scenery's platform prop is used for others of at least this share of its width.
const LEAST_SQUEEZE: f32 = 0.7;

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

/// A layer's picture, and the one that replaces it when hot.
struct Plane {
    cool: BackdropLayer,
    hot: Option<BackdropLayer>,
    fit: WidthFit,
}

pub(super) struct Backdrop {
    pub scenery: Arc<Scenery>,
    layout: SceneryLayout,
    layers: Vec<Plane>,
    front_fit: WidthFit,
    sprites: BTreeMap<String, Sprite>,
    tile_sprites: BTreeMap<String, Sprite>,
    fixtures: Option<Sheet>,
    is_stage: bool,
}

impl Backdrop {
    pub fn track(&self) -> Track {
        self.layout.track
    }

    /// Draws all that is behind the fighters.
    pub fn draw(&self, gfx: &mut Gfx, shot: &Shot, air: Air) {
        match self.is_stage {
            true => self.draw_distance(gfx, shot, air),
            false => self.draw_layers(gfx, shot, air, self.layers.len()),
        }
        self.draw_terrain(gfx, shot, air);
    }

    /// Behind a stage, the first layer stands still. The rest repeat for ever, every other copy
    /// mirrored, and sink as the view rises.
    fn draw_distance(&self, gfx: &mut Gfx, shot: &Shot, air: Air) {
        let lift = vec2(0.0, STAGE_LIFT * (share(shot.rise, 0.0, STAGE_CLIMB) - 1.0));
        gfx.hidden_below(HAZE.bottom() + lift.y, |gfx| self.draw_repeating(gfx, shot, air, lift));
        let haze = Color::from_vec(self.haze().to_vec() * air.light().to_vec());
        gfx.wash(HAZE.offset(lift), haze.with_alpha(0.0), haze);
        gfx.wash(
            Rect { y: HAZE.bottom() + lift.y - 1.0, h: VIEW.h, ..HAZE },
            haze,
            mix(haze, INK, 0.9),
        );
    }

    fn draw_repeating(&self, gfx: &mut Gfx, shot: &Shot, air: Air, lift: Vec2) {
        self.draw_layers(gfx, &Shot::default(), air, 1);
        for (depth, (layer, plane)) in
            self.scenery.layers.iter().zip(&self.layers).enumerate().skip(1)
        {
            let (width, tint) = (self.layout.plane_width(layer.parallax), self.tint(air, depth));
            let scroll = shot.scroll * layer.parallax * STAGE_PARALLAX;
            let copies = Vec::from_iter(grid(-scroll, width, 0.0..VIEW.w).map(|(nth, x)| {
                let mirror = if nth % 2 == 0 { 1.0 } else { -1.0 };
                (
                    x..x + width,
                    stretched(
                        lift + vec2(x + width * (1.0 - mirror) / 2.0, 0.0),
                        vec2(mirror, 1.0),
                    ),
                )
            }));
            copies
                .iter()
                .for_each(|(span, at)| gfx.layer_strip(&plane.cool, *at, Some(span), tint));
            for (span, at) in &copies {
                let outline =
                    [(span.start, 0.0), (span.end, 0.0), (span.end, VIEW.h), (span.start, VIEW.h)];
                gfx.clipped(&outline.map(Vec2::from), |gfx| {
                    gfx.transformed(*at, |gfx| {
                        self.draw_props(gfx, &layer.props, (layer.parallax, &plane.fit), air, tint)
                    })
                });
            }
        }
    }

    pub fn haze(&self) -> Color {
        self.scenery.haze.map_or(self.layout.stone, colour)
    }

    /// Draws the furthest `count` layers.
    pub fn draw_layers(&self, gfx: &mut Gfx, shot: &Shot, air: Air, count: usize) {
        let count = count.min(self.layers.len());
        for depth in 0..count {
            let horizons = (depth + 1..count).filter_map(|near| self.horizon(shot, air, near));
            let horizon = horizons.fold(VIEW.h, f32::min);
            gfx.hidden_below(horizon, |gfx| self.draw_layer(gfx, shot, air, depth));
            self.draw_props_of(gfx, shot, air, depth);
        }
    }

    /// The height in the view below which a layer hides all that is behind it.
    fn horizon(&self, shot: &Shot, air: Air, depth: usize) -> Option<f32> {
        let (Plane { cool, hot, .. }, layer) = (&self.layers[depth], &self.scenery.layers[depth]);
        let shown = hot.as_ref().filter(|_| air.heat >= 1.0).unwrap_or(cool);
        let solid =
            shown.solid_part().filter(|_| hot.is_some() || self.tint(air, depth).a >= 1.0)?;
        let plane = self.shot_for(shot, depth).plane(layer.parallax);
        let [top, bottom] =
            [solid.top(), solid.bottom()].map(|y| plane.transform_point2(vec2(0.0, y)).y);
        let is_whole = solid.left() <= -OVERHANG
            && solid.right() >= self.layout.plane_width(layer.parallax) + OVERHANG;
        (is_whole && bottom >= VIEW.h).then_some(top)
    }

    /// Draws it as it fades away. No layer then hides a prop, so the props share one draw call.
    pub fn draw_passing(&self, gfx: &mut Gfx, shot: &Shot, air: Air) {
        (0..self.layers.len()).for_each(|depth| self.draw_layer(gfx, shot, air, depth));
        (0..self.layers.len()).for_each(|depth| self.draw_props_of(gfx, shot, air, depth));
        self.draw_terrain(gfx, shot, air);
    }

    fn tint(&self, air: Air, depth: usize) -> Color {
        let layer = &self.scenery.layers[depth];
        let usual = layer.tint.map_or(WHITE, colour);
        let hot = layer.hot_tint.map_or(usual, colour);
        Color::from_vec(mix(usual, hot, air.heat).to_vec() * air.light().to_vec())
    }

    /// The camera as one layer sees it.
    fn shot_for(&self, shot: &Shot, depth: usize) -> Shot {
        let mut shot = *shot;
        if self.scenery.layers[depth].parallax < 1.0 {
            shot.scroll = self.layout.distant_scroll(shot.scroll);
            if depth == 0 {
                shot.rise = shot.rise.min(MOST_SKY_RISE);
            }
        }
        shot
    }

    fn draw_layer(&self, gfx: &mut Gfx, shot: &Shot, air: Air, depth: usize) {
        let (Plane { cool, hot, fit }, shot) = (&self.layers[depth], self.shot_for(shot, depth));
        let parallax = self.scenery.layers[depth].parallax;
        let seen = shot.seen(parallax);
        let strips = fit.strips_in(&(seen.left()..seen.right()));
        gfx.transformed(shot.plane(parallax), |gfx| {
            let mut draw = |layer, tint| {
                for strip in &strips {
                    if depth == 0 && shot.rise > 1.0 {
                        // Above the top of the sky is its mirror image.
                        let above = stretched(vec2(0.0, -2.0 * OVERHANG), vec2(1.0, -1.0));
                        gfx.layer_strip(layer, above * strip.placement(), Some(&strip.span), tint);
                    }
                    gfx.layer_strip(layer, strip.placement(), Some(&strip.span), tint);
                }
            };
            let Some(hot) = hot else { return draw(cool, self.tint(air, depth)) };
            if air.heat < 1.0 {
                draw(cool, air.light());
            }
            if air.heat > 0.0 {
                draw(hot, air.light().with_alpha(air.heat));
            }
        });
    }

    fn draw_props_of(&self, gfx: &mut Gfx, shot: &Shot, air: Air, depth: usize) {
        let (layer, fit) = (&self.scenery.layers[depth], &self.layers[depth].fit);
        gfx.transformed(self.shot_for(shot, depth).plane(layer.parallax), |gfx| {
            self.draw_props(gfx, &layer.props, (layer.parallax, fit), air, self.tint(air, depth));
        });
    }

    /// Draws what is before the fighters.
    pub fn draw_front(&self, gfx: &mut Gfx, shot: &Shot, air: Air) {
        if self.is_stage {
            return;
        }
        gfx.transformed(shot.plane(FRONT_PARALLAX), |gfx| {
            self.draw_props(
                gfx,
                &self.scenery.front,
                (FRONT_PARALLAX, &self.front_fit),
                air,
                WHITE,
            );
        });
    }

    fn draw_props(
        &self,
        gfx: &mut Gfx,
        props: &[Prop],
        (parallax, fit): (f32, &WidthFit),
        air: Air,
        tint: Color,
    ) {
        let width = self.layout.plane_width(parallax);
        for prop in props {
            for (copy, &(x, y)) in prop.at.iter().enumerate() {
                if parallax == 1.0 && self.layout.hides_prop(vec2(x, y)) {
                    continue;
                }
                let at = vec2(drifted(x, prop.drift * air.clock, width), y);
                let (sprite, pose) = self.posed(prop, copy, air);
                for placement in fit.placements_of(at.x) {
                    gfx.sprite(sprite, placement * Affine2::from_translation(at) * pose, tint);
                }
            }
        }
    }

    /// The present frame of one copy of a prop, and its size and swing about its anchor.
    fn posed(&self, prop: &Prop, copy: usize, air: Air) -> (&Sprite, Affine2) {
        let clock = air.clock + copy as f32 * OUT_OF_STEP;
        let frame = (clock / prop.every as f32) as usize % prop.sprites.len();
        let swing = wave(clock, SWAY_PERIOD) + wave(clock, RATTLE_PERIOD) * air.rattle;
        let size = 1.0 - prop.twinkle * (0.5 + wave(clock, TWINKLE_PERIOD) / 2.0);
        let (scale, angle) = (Vec2::from(prop.scale) * size, (prop.sway * swing).to_radians());
        let pose = Affine2::from_scale_angle_translation(scale, angle, Vec2::ZERO);
        (&self.sprites[&prop.sprites[frame]], pose)
    }

    /// The prop that the scenery uses as a platform, if it has one, with that platform's width.
    fn platform_prop(&self) -> Option<(&Prop, f32)> {
        let floors = self.scenery.layers.iter().filter(|layer| layer.parallax == 1.0);
        floors.flat_map(|layer| &layer.props).find_map(|prop| {
            let is_under_it = |surface: &&Rect| prop.at.contains(&surface.center().into());
            Some((prop, self.layout.painted_platforms.iter().find(is_under_it)?.w))
        })
    }

    fn masonry(&self, shot: &Shot, air: Air) -> PlainTerrain {
        let floor = self.scenery.layers.iter().position(|layer| layer.parallax == 1.0);
        let light = floor.map_or(air.light(), |depth| self.tint(air, depth)).with_alpha(1.0);
        PlainTerrain { stone: self.layout.stone, light, seen: shot.seen(1.0) }
    }

    /// `lag` is the share of the last tick's movement that is yet to be shown.
    pub fn piece_painter(&self, shot: &Shot, air: Air, lag: f32) -> PiecePainter<'_> {
        PiecePainter {
            plain: self.masonry(shot, air),
            scenery: &self.scenery,
            sprites: &self.tile_sprites,
            fixtures: self.fixtures.as_ref(),
            is_stage: self.is_stage,
            clock: air.clock,
            lag,
        }
    }

    /// Draws whatever the arena has and the scenery's art lacks.
    fn draw_terrain(&self, gfx: &mut Gfx, shot: &Shot, air: Air) {
        let SceneryLayout { has_floor, walls, platforms, blocks, .. } = &self.layout;
        let (masonry, prop) = (self.masonry(shot, air), self.platform_prop());
        let light = masonry.light;
        gfx.transformed(shot.plane(1.0), |gfx| {
            if !has_floor {
                masonry.floor_and_walls(gfx, walls);
            }
            blocks.iter().for_each(|&block| masonry.block(gfx, block));
            for &surface in platforms {
                let fits = |&(_, width): &(_, f32)| surface.w >= LEAST_SQUEEZE * width;
                let Some((prop, width)) = prop.filter(fits) else {
                    masonry.platform(gfx, surface);
                    continue;
                };
                for (copy, bay) in
                    bays(surface, width).enumerate().filter(|&(_, bay)| masonry.sees(bay))
                {
                    let (sprite, pose) = self.posed(prop, copy, air);
                    gfx.sprite(
                        sprite,
                        stretched(bay.center(), vec2(bay.w / width, 1.0)) * pose,
                        light,
                    );
                }
            }
        });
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
