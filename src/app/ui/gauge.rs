//! Gauges, and the easing that lets the eye follow a change in one.
//!
//! Invariant: a loss shows at once, so a gauge never claims more than there is.

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};

use super::palette::{CREAM, GOLD, Ramp, TROUGH};
use crate::app::easing::approach;
use crate::app::gfx::{Gfx, INK, Role, mix};

/// Seconds that a loss stays marked before it drains, so a string of hits reads as one loss.
const TRAIL_HOLD: f32 = 0.55;
/// Whole gauges a second.
const TRAIL_SPEED: f32 = 0.45;

/// How full a gauge looks, from 0 to 1, as it follows the true value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Level {
    shown: f32,
    /// Where it was before its latest losses.
    pub trail: f32,
    hold: f32,
}

impl Level {
    /// At rest at `share`.
    pub fn at(share: f32) -> Self {
        Self { shown: share, trail: share, hold: 0.0 }
    }

    /// Moves toward `share` over `seconds`.
    pub fn follow(&mut self, share: f32, seconds: f32) {
        if share < self.shown {
            (self.shown, self.hold) = (share, TRAIL_HOLD);
        } else {
            self.shown = approach(self.shown, share, 10.0, seconds);
            self.hold -= seconds;
        }
        let drained = if self.hold > 0.0 { 0.0 } else { TRAIL_SPEED * seconds };
        self.trail = (self.trail - drained).max(self.shown);
    }
}

/// A glossy bar in a gold frame.
#[derive(Clone, Copy, Debug)]
pub struct Gauge {
    pub area: Rect,
    pub ramp: Ramp,
    /// How far the top edge is pushed right, as a share of the height.
    pub slant: f32,
    /// How many equal parts it is notched into.
    pub parts: u32,
    /// From 0 to 1: how far the fill is turned white.
    pub flash: f32,
}

impl Gauge {
    pub const fn new(area: Rect, ramp: Ramp) -> Self {
        Self { area, ramp, slant: 0.45, parts: 1, flash: 0.0 }
    }

    pub fn draw(&self, gfx: &mut Gfx, level: Level) {
        let frame = self.band((0.0, 1.0), (0.0, 1.0));
        let edge = (self.area.h * 0.12).clamp(0.55, 0.85);
        gfx.outline(&frame, edge + 2.2, INK);
        gfx.polygon(&frame, TROUGH);
        let shown = level.shown.clamp(0.0, 1.0);
        if level.trail > shown {
            gfx.polygon(&self.band((shown, level.trail.min(1.0)), (0.0, 1.0)), CREAM);
        }
        if shown > 0.0 {
            let lit = |colour: Color| mix(colour, WHITE, self.flash);
            let Ramp { light, base, shade } = self.ramp;
            for (rows, colour) in [((0.0, 1.0), base), ((0.68, 1.0), shade), ((0.16, 0.36), light)]
            {
                let [a, b, c, d] = self.band((0.0, shown), rows);
                let (dull, bright) = (lit(mix(colour, shade, 0.35)), lit(colour));
                gfx.shaded_polygon(&[(a, dull), (b, bright), (c, bright), (d, dull)]);
            }
        }
        for notch in 1..self.parts {
            let share = notch as f32 / self.parts as f32;
            gfx.polyline(&[self.point(share, 0.0), self.point(share, 1.0)], 1.0, INK);
        }
        gfx.outline(&frame, edge, mix(GOLD, WHITE, self.flash));
    }

    /// Has the tray of an upright window show it too.
    pub fn offer(&self, gfx: &mut Gfx, level: Level, name: &str, figure: &str) {
        let Ramp { light, base, shade } = self.ramp;
        let role = Role::Gauge { share: level.shown, colours: [light, base, shade] };
        gfx.offer(role, self.area, &[name, figure]);
    }

    /// The point `along` the gauge and `down` it, both from 0 to 1.
    pub fn point(&self, along: f32, down: f32) -> Vec2 {
        let lean = self.slant * self.area.h * (1.0 - down);
        self.area.point() + vec2(along * self.area.w + lean, down * self.area.h)
    }

    fn band(&self, (from, to): (f32, f32), (top, bottom): (f32, f32)) -> [Vec2; 4] {
        [(from, top), (to, top), (to, bottom), (from, bottom)].map(|(x, y)| self.point(x, y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loss_shows_at_once_and_its_trail_waits_before_draining() {
        let mut level = Level::at(1.0);
        level.follow(0.5, 0.016);
        level.follow(0.5, 0.5);
        assert_eq!((level.shown, level.trail), (0.5, 1.0));
        level.follow(0.5, 0.2);
        assert!((level.trail - 0.91).abs() < 1e-6);
        level.follow(0.5, 5.0);
        assert_eq!(level.trail, 0.5);
    }

    #[test]
    fn a_gain_fills_gradually() {
        let mut level = Level::at(0.0);
        level.follow(1.0, 0.016);
        assert!((0.1..0.2).contains(&level.shown));
    }
}
