//! Where the view looks: it follows the fighters, shakes, and leans in on big moments.
//!
//! Invariant: the hero is always in view, and the view leaves the arena by no more than
//! [`MOST_SHAKE`], which is the margin that the scenery is drawn with.

use macroquad::prelude::{Affine2, FloatExt, Vec2, vec2};

use super::curve::wave;
use crate::app::gfx::VIEW;

pub(super) const MOST_SHAKE: f32 = 8.0;
/// How much the hero counts against the boss in where the camera points.
const HERO_WEIGHT: f32 = 0.6;
/// The share of the way to its goal that the camera moves in a tick.
const FOLLOW: f32 = 0.07;
/// The least room between the hero and the edge of the view, where the arena allows.
const HERO_ROOM: f32 = 72.0;
/// What is left of a shake, and of a lean, after a tick.
const SHAKE_KEPT: f32 = 0.86;
const LEAN_KEPT: f32 = 0.87;
/// Ticks to a swing, across and up; unrelated, so that a shake traces no figure.
const SHAKE_PERIODS: Vec2 = vec2(5.3, 4.1);
/// Below these a shake or a lean stops, so that layers are again copied pixel for pixel.
const LEAST_SHAKE: f32 = 0.2;
const LEAST_LEAN: f32 = 0.002;

/// The camera on one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shot {
    /// The arena's x at the left of the view.
    pub scroll: f32,
    pub shake: Vec2,
    /// The magnification, less one.
    lean: f32,
    /// The point of the view that leaning in holds still.
    pivot: Vec2,
}

impl Shot {
    /// From a plane that scrolls by `parallax` to the view. The fighters are on the plane of 1.
    pub fn plane(&self, parallax: f32) -> Affine2 {
        let nearness = parallax.min(1.0);
        // Far planes keep their size: it is right for depth, and scaling them costs the most.
        let zoom = if parallax < 1.0 { 1.0 } else { 1.0 + self.lean };
        let shift = self.shake * nearness - vec2(self.scroll * parallax, 0.0);
        let translation = self.pivot + (shift - self.pivot) * zoom;
        Affine2::from_scale_angle_translation(Vec2::splat(zoom), 0.0, translation)
    }
}

#[derive(Debug)]
pub(super) struct Camera {
    /// The most that it can scroll.
    range: f32,
    before: Shot,
    now: Shot,
    /// The reach of the shake, in view units.
    tremor: f32,
    clock: f32,
}

impl Camera {
    pub fn new(arena_width: f32, hero: f32, boss: f32) -> Self {
        let (range, shot) = ((arena_width - VIEW.w).max(0.0), Shot::default());
        let mut camera = Self { range, before: shot, now: shot, tremor: 0.0, clock: 0.0 };
        camera.now.scroll = camera.held(Self::goal(hero, boss), hero);
        camera.before = camera.now;
        camera
    }

    fn goal(hero: f32, boss: f32) -> f32 {
        boss.lerp(hero, HERO_WEIGHT) - VIEW.w / 2.0
    }

    fn held(&self, scroll: f32, hero: f32) -> f32 {
        scroll.clamp(hero + HERO_ROOM - VIEW.w, hero - HERO_ROOM).clamp(0.0, self.range)
    }

    /// Takes the x of both fighters.
    pub fn tick(&mut self, hero: f32, boss: f32) {
        self.before = self.now;
        self.clock += 1.0;
        let goal = Self::goal(hero, boss).clamp(0.0, self.range);
        self.now.scroll = self.held(self.now.scroll.lerp(goal, FOLLOW), hero);
        let swing = SHAKE_PERIODS.to_array().map(|period| wave(self.clock, period));
        self.now.shake = Vec2::from(swing) * self.tremor;
        self.tremor = if self.tremor > LEAST_SHAKE { self.tremor * SHAKE_KEPT } else { 0.0 };
        self.now.lean = if self.now.lean > LEAST_LEAN { self.now.lean * LEAN_KEPT } else { 0.0 };
    }

    /// Shakes do not add up: the strongest one wins.
    pub fn shake(&mut self, reach: f32) {
        self.tremor = self.tremor.max(reach.min(MOST_SHAKE));
    }

    /// Magnifies by `lean` about a point of the arena, then lets go.
    pub fn lean_in(&mut self, at: Vec2, lean: f32) {
        if lean > self.now.lean {
            let pivot = (at - vec2(self.now.scroll, 0.0)).clamp(Vec2::ZERO, VIEW.size());
            // Blending the pivot by the lean that is left keeps the picture from jumping.
            self.now.pivot = pivot.lerp(self.now.pivot, self.now.lean / lean);
            self.now.lean = lean;
        }
    }

    pub fn scroll(&self) -> f32 {
        self.now.scroll
    }

    pub fn tremor(&self) -> f32 {
        self.tremor
    }

    /// `strength`, from 0 to 1, scales every shake and lean.
    pub fn shot(&self, blend: f32, strength: f32) -> Shot {
        let (before, now, strength) = (self.before, self.now, strength.clamp(0.0, 1.0));
        Shot {
            scroll: before.scroll.lerp(now.scroll, blend),
            shake: before.shake.lerp(now.shake, blend) * strength,
            lean: before.lean.lerp(now.lean, blend) * strength,
            pivot: now.pivot,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_camera_points_between_the_fighters_nearer_the_hero() {
        // 0.6 * 300 + 0.4 * 500 is 380, less half the view.
        assert!((Camera::new(760.0, 300.0, 500.0).scroll() - 60.0).abs() < 0.01);
    }

    #[test]
    fn the_camera_stops_at_the_ends_of_the_arena() {
        assert_eq!(Camera::new(760.0, 32.0, 100.0).scroll(), 0.0);
        assert_eq!(Camera::new(760.0, 728.0, 600.0).scroll(), 120.0);
        assert_eq!(Camera::new(400.0, 390.0, 390.0).scroll(), 0.0);
    }

    #[test]
    fn a_hero_who_outruns_the_camera_drags_it_along() {
        let mut camera = Camera::new(3000.0, 100.0, 100.0);
        camera.tick(2000.0, 100.0);
        assert_eq!(camera.scroll(), 1432.0);
    }

    #[test]
    fn shakes_stay_within_the_margin_and_die_away() {
        let mut camera = Camera::new(760.0, 0.0, 0.0);
        camera.shake(100.0);
        camera.lean_in(vec2(50.0, 50.0), 0.05);
        let reaches = [(); 40].map(|()| {
            camera.tick(0.0, 0.0);
            camera.shot(1.0, 1.0).shake.abs().max_element()
        });
        assert!(reaches[0] > 4.0 && reaches.iter().all(|&reach| reach <= 8.0));
        assert_eq!(camera.shot(1.0, 1.0).plane(1.0), Affine2::IDENTITY);
    }

    #[test]
    fn a_strength_of_zero_keeps_the_picture_still() {
        let mut camera = Camera::new(760.0, 0.0, 0.0);
        camera.shake(6.0);
        camera.lean_in(vec2(50.0, 50.0), 0.05);
        camera.tick(0.0, 0.0);
        assert_eq!(camera.shot(1.0, 0.0).plane(1.0), Affine2::IDENTITY);
    }
}
