//! Draws the platforms, blocks, floor and walls that a scenery has no art for, at any size.
//!
//! Invariant: the lit top edge of each is exactly where the rules have a fighter stand, and only
//! what is in view is drawn, however large the arena.

use std::f32::consts::TAU;
use std::ops::Range;

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::coordinates::FLOOR;
use crate::app::gfx::{Gfx, INK, VIEW, mix, rgb};

const LIT_EDGE: Color = rgb(0xfff4dc);
const GOLD: Color = rgb(0xf2b846);
const DARK_GOLD: Color = rgb(0xb9622a);
/// The usual width of a platform. A longer one is made of several bays of about this width.
const BAY: f32 = 80.0;
const BRICK: Vec2 = vec2(28.0, 14.0);
/// The floor is seen from a little above, so its surface runs from behind the feet to before them.
const FLOOR_SURFACE: Range<f32> = FLOOR - 14.0..FLOOR + 14.0;
/// Further than anything can be from the middle of an arena.
const FAR: f32 = 30_000.0;

/// `surface` cut into equal parts, each as near to `width` as can be.
pub(super) fn bays(surface: Rect, width: f32) -> impl Iterator<Item = Rect> {
    let count = (surface.w / width).round().max(1.0);
    let w = surface.w / count;
    (0..count as u32).map(move |bay| Rect { x: surface.x + w * bay as f32, w, ..surface })
}

/// The multiples of `step` from `origin` that cover `span`, each with its number.
pub(super) fn grid(origin: f32, step: f32, span: Range<f32>) -> impl Iterator<Item = (i32, f32)> {
    let [first, last] = [span.start, span.end].map(|at| ((at - origin) / step).floor() as i32);
    (first..=last).map(move |count| (count, origin + step * count as f32))
}

pub(super) fn grown(area: Rect, by: f32) -> Rect {
    Rect::new(area.x - by, area.y - by, area.w + 2.0 * by, area.h + 2.0 * by)
}

pub(super) struct PlainTerrain {
    pub stone: Color,
    /// What every colour is multiplied by.
    pub light: Color,
    /// The part of the arena that is in view.
    pub seen: Rect,
}

impl PlainTerrain {
    pub fn sees(&self, area: Rect) -> bool {
        grown(self.seen, BAY).overlaps(&area)
    }

    fn lit(&self, colour: Color) -> Color {
        Color::from_vec(colour.to_vec() * self.light.to_vec())
    }

    fn shade(&self, amount: f32) -> Color {
        mix(self.stone, INK, amount)
    }

    fn highlight(&self, amount: f32) -> Color {
        mix(self.stone, LIT_EDGE, amount)
    }

    fn fill(&self, gfx: &mut Gfx, area: Rect, colour: Color) {
        let Some(Rect { x, y, w, h }) = area.intersect(grown(self.seen, 2.0)) else { return };
        let corners = [vec2(x, y), vec2(x + w, y), vec2(x + w, y + h), vec2(x, y + h)];
        gfx.polygon(&corners, self.lit(colour));
    }

    /// An eight-point star of gold, with a jewel in it.
    fn star(&self, gfx: &mut Gfx, centre: Vec2, radius: f32) {
        for (radius, colour) in [(radius + 1.2, INK), (radius, GOLD)] {
            for turn in [0.0, 0.5] {
                let corner =
                    |side: f32| centre + Vec2::from_angle(TAU * (side + turn) / 4.0) * radius;
                gfx.polygon(&[0.0, 1.0, 2.0, 3.0].map(corner), self.lit(colour));
            }
        }
        gfx.disc(centre, radius * 0.42, self.lit(rgb(0x17c9b8)));
    }

    /// An inked band of gold, whose top `lit_height` is brighter.
    fn trim(&self, gfx: &mut Gfx, area: Rect, lit_height: f32) {
        self.fill(gfx, grown(area, 1.1), INK);
        self.fill(gfx, area, DARK_GOLD);
        self.fill(gfx, Rect { h: area.h * 0.82, ..area }, GOLD);
        self.fill(gfx, Rect { h: lit_height.min(area.h), ..area }, LIT_EDGE);
    }

    /// A thin floating ledge under `surface`.
    pub fn platform(&self, gfx: &mut Gfx, surface: Rect) {
        for bay in bays(surface, BAY).filter(|&bay| self.sees(bay)) {
            let (middle, depth) = (vec2(bay.center().x, bay.y + 5.0), (bay.w / BAY).min(1.0));
            let tiers = [(0.26, 0.16, 15.0), (0.47, 0.36, 8.0)].map(|(top, bottom, drop)| {
                [(-top, 0.0), (top, 0.0), (bottom, drop), (-bottom, drop)]
                    .map(|(x, y)| middle + vec2(x * bay.w, y * depth))
            });
            for (tier @ [a, b, c, d], darkness) in tiers.into_iter().zip([0.3, 0.0]) {
                gfx.outline(&tier, 2.2, self.lit(INK));
                gfx.polygon(&tier, self.lit(self.shade(darkness + 0.15)));
                let lit_side = mix(self.highlight(0.14), INK, darkness);
                gfx.polygon(&[a, a.lerp(b, 0.58), d.lerp(c, 0.52), d], self.lit(lit_side));
            }
            self.star(gfx, middle + vec2(0.0, 13.0 * depth), 5.5 * depth);
        }
        self.trim(gfx, Rect { h: 5.5, ..surface }, 2.6);
    }

    /// A solid mass of brickwork. Whatever of it is under the floor is left out.
    pub fn block(&self, gfx: &mut Gfx, block: Rect) {
        let block = Rect { h: block.h.min(FLOOR - block.y), ..block };
        if block.h > 0.0 && self.sees(block) {
            self.mass(gfx, block);
        }
    }

    /// A wedge, whose `outline` starts with the two ends of its sloping edge.
    pub fn ramp(&self, gfx: &mut Gfx, outline: [Vec2; 4]) {
        gfx.polygon(&outline, self.lit(self.shade(0.2)));
        let edge = |down: f32| [outline[0], outline[1]].map(|end| end + vec2(0.0, down));
        for (down, width, colour) in [(2.5, 7.4, INK), (2.5, 5.2, GOLD), (1.2, 2.4, LIT_EDGE)] {
            gfx.polyline(&edge(down), width, self.lit(colour));
        }
    }

    /// The same brickwork as a block, wherever it lies.
    pub fn mass(&self, gfx: &mut Gfx, block: Rect) {
        self.brickwork(gfx, block);
        if block.h >= 16.0 {
            self.trim(gfx, Rect { y: block.bottom() - 3.0, h: 3.0, ..block }, 0.8);
        }
        self.trim(gfx, Rect { h: block.h.min(5.5), ..block }, 2.6);
        if block.size().min_element() >= 30.0 {
            let middle = block.y + (block.h / 2.0 + 1.5).max(block.h - 32.0);
            for bay in bays(Rect { y: middle, h: 0.0, ..block }, BAY).filter(|&bay| self.sees(bay))
            {
                self.star(gfx, bay.center(), 7.0);
            }
        }
    }

    fn brickwork(&self, gfx: &mut Gfx, mass: Rect) {
        self.fill(gfx, grown(mass, 1.1), INK);
        self.fill(gfx, mass, self.shade(0.45));
        let Some(seen) = mass.intersect(self.seen) else { return };
        for (course, y) in grid(mass.y + 6.0, BRICK.y, seen.top()..seen.bottom()) {
            let origin = mass.center().x + BRICK.x / 2.0 * (course % 2) as f32;
            for (place, x) in grid(origin, BRICK.x, seen.left()..seen.right()) {
                // A few tones, in an order that shows no pattern.
                let tone = (place * 7 + course * 3 + place * course).rem_euclid(5) as f32;
                let face = mix(self.shade(0.12), self.highlight(0.1), tone / 4.0);
                let brick = Rect::new(x + 0.5, y + 0.5, BRICK.x - 1.0, BRICK.y - 1.0);
                let top = Rect { h: 1.4, ..brick };
                for (part, colour) in [(brick, face), (top, self.highlight(0.25))] {
                    part.intersect(mass).into_iter().for_each(|part| self.fill(gfx, part, colour));
                }
            }
        }
        let side = (mass.w / 4.0).min(4.0);
        self.fill(gfx, Rect { w: side / 2.0, ..mass }, self.highlight(0.45));
        self.fill(gfx, Rect { x: mass.right() - side, w: side, ..mass }, INK.with_alpha(0.35));
    }

    /// The floor, and a wall beyond each end of `walls`.
    pub fn floor_and_walls(&self, gfx: &mut Gfx, walls: &Range<f32>) {
        let Range { start: back, end: front } = FLOOR_SURFACE;
        let across = |y: f32, h: f32| Rect::new(-FAR, y, 2.0 * FAR, h);
        self.fill(gfx, across(back, front - back), self.highlight(0.5));
        for (row, y) in [(0, back), (1, FLOOR)] {
            let tiles = grid(0.0, 2.0 * BRICK.x, self.seen.left()..self.seen.right());
            for (_, x) in tiles.filter(|(place, _)| (place + row) % 2 == 0) {
                self.fill(gfx, Rect::new(x, y, 2.0 * BRICK.x, FLOOR - back), self.highlight(0.42));
            }
        }
        for left in [walls.start - FAR, walls.end] {
            self.brickwork(gfx, Rect::new(left, -FAR, FAR, FAR + front));
        }
        self.fill(gfx, across(front, VIEW.h), self.shade(0.55));
        self.trim(gfx, across(front, 3.0), 1.2);
    }
}
