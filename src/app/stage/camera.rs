//! Where the view looks: it follows the fighters, shakes, and leans in on big moments.
//!
//! Invariant: the hero is always in view. The view keeps to the arena's [`Track`], unless a change
//! of arena has left her outside the walls, and shakes by no more than [`MOST_SHAKE`], which is the
//! margin that the scenery is drawn with.

use std::ops::Range;

use macroquad::prelude::{Affine2, FloatExt, Rect, Vec2, vec2};

use crate::app::easing::wave;
use crate::app::gfx::VIEW;

pub(super) const MOST_SHAKE: f32 = 8.0;
/// How much the hero counts against the boss in where the camera points.
const HERO_WEIGHT: f32 = 0.6;
/// The share of the way to its goal that the camera moves in a tick.
const FOLLOW: f32 = 0.07;
/// The least room between the hero and the edge of the view, where the arena allows.
const HERO_ROOM: f32 = 72.0;
/// The room that she has there even when she is outside the walls.
const LEAST_HERO_ROOM: f32 = 24.0;
/// The view rises once she has stood higher than this, where a jump would take her out of it.
const HIGHEST_PERCH: f32 = 130.0;
/// What is left of a shake, and of a lean, after a tick.
const SHAKE_KEPT: f32 = 0.86;
const LEAN_KEPT: f32 = 0.87;
/// Ticks to a swing, across and up; unrelated, so that a shake traces no figure.
const SHAKE_PERIODS: Vec2 = vec2(5.3, 4.1);
/// Below these a shake, a lean or a rise stops, so that layers are again copied pixel for pixel.
const LEAST_SHAKE: f32 = 0.2;
const LEAST_LEAN: f32 = 0.002;
const LEAST_RISE: f32 = 0.05;

/// The least and the most that the camera scrolls in an arena.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Track {
    pub least: f32,
    most: f32,
}

impl Track {
    /// It shows all of `span`, which is centred if it is narrower than the view.
    pub fn over(span: Range<f32>) -> Self {
        let centred = (span.start + span.end - VIEW.w) / 2.0;
        Self { least: span.start.min(centred), most: (span.end - VIEW.w).max(centred) }
    }

    pub fn length(self) -> f32 {
        self.most - self.least
    }

    pub fn middle(self) -> f32 {
        self.least.midpoint(self.most)
    }
}

/// What the camera follows.
#[derive(Clone, Copy)]
pub(super) struct Subjects {
    /// The x of each.
    pub hero: f32,
    pub boss: f32,
    /// The height of the hero's feet, and that of whatever is under them.
    pub height: f32,
    pub ground: f32,
}

impl Subjects {
    pub fn on_the_floor(hero: f32, boss: f32) -> Self {
        Self { hero, boss, height: 0.0, ground: 0.0 }
    }
}

/// The camera on one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shot {
    /// The arena's x at the left of the view.
    pub scroll: f32,
    /// How far the view has gone up from the floor.
    pub rise: f32,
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
        let shift = self.shake * nearness + vec2(-self.scroll * parallax, self.rise);
        let translation = self.pivot + (shift - self.pivot) * zoom;
        Affine2::from_scale_angle_translation(Vec2::splat(zoom), 0.0, translation)
    }

    /// The part of a plane with this `parallax` that is in view.
    pub fn seen(&self, parallax: f32) -> Rect {
        let from_view = self.plane(parallax).inverse();
        let (corner, size) = (from_view.translation, from_view.transform_vector2(VIEW.size()));
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}

#[derive(Debug)]
pub(super) struct Camera {
    /// The height that the hero last stood at, or less if she has fallen since.
    perch: f32,
    before: Shot,
    now: Shot,
    /// The reach of the shake, in view units.
    tremor: f32,
    clock: f32,
}

impl Camera {
    pub fn new(track: Track, subjects: Subjects) -> Self {
        let goal = Self::goal(track, subjects);
        let (scroll, perch) = (Self::held(goal, track, subjects.hero), subjects.ground);
        let shot = Shot { scroll, rise: (perch - HIGHEST_PERCH).max(0.0), ..Shot::default() };
        Self { perch, before: shot, now: shot, tremor: 0.0, clock: 0.0 }
    }

    fn goal(track: Track, Subjects { hero, boss, .. }: Subjects) -> f32 {
        (boss.lerp(hero, HERO_WEIGHT) - VIEW.w / 2.0).clamp(track.least, track.most)
    }

    /// A `scroll` that is off the track is left to ease back onto it.
    fn held(scroll: f32, track: Track, hero: f32) -> f32 {
        let with_room = |scroll: f32, room: f32| scroll.clamp(hero + room - VIEW.w, hero - room);
        let on_track =
            with_room(scroll, HERO_ROOM).clamp(track.least.min(scroll), track.most.max(scroll));
        with_room(on_track, LEAST_HERO_ROOM)
    }

    pub fn tick(&mut self, track: Track, subjects: Subjects) {
        self.before = self.now;
        self.clock += 1.0;
        let scroll = self.now.scroll.lerp(Self::goal(track, subjects), FOLLOW);
        self.now.scroll = Self::held(scroll, track, subjects.hero);
        let Subjects { height, ground, .. } = subjects;
        self.perch = if height == ground { height } else { self.perch.min(height) };
        let rise = self.now.rise.lerp((self.perch - HIGHEST_PERCH).max(0.0), FOLLOW);
        // She falls faster than the view follows.
        self.now.rise = if rise > LEAST_RISE { rise.min(height) } else { 0.0 };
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
            let pivot = (at - self.corner()).clamp(Vec2::ZERO, VIEW.size());
            // Blending the pivot by the lean that is left keeps the picture from jumping.
            self.now.pivot = pivot.lerp(self.now.pivot, self.now.lean / lean);
            self.now.lean = lean;
        }
    }

    /// The point of the arena at the top left of the view.
    pub fn corner(&self) -> Vec2 {
        vec2(self.now.scroll, -self.now.rise)
    }

    pub fn tremor(&self) -> f32 {
        self.tremor
    }

    /// `strength`, from 0 to 1, scales every shake and lean.
    pub fn shot(&self, blend: f32, strength: f32) -> Shot {
        let (before, now, strength) = (self.before, self.now, strength.clamp(0.0, 1.0));
        Shot {
            scroll: before.scroll.lerp(now.scroll, blend),
            rise: before.rise.lerp(now.rise, blend),
            shake: before.shake.lerp(now.shake, blend) * strength,
            lean: before.lean.lerp(now.lean, blend) * strength,
            pivot: now.pivot,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera_over(span: Range<f32>, hero: f32, boss: f32) -> Camera {
        Camera::new(Track::over(span), Subjects::on_the_floor(hero, boss))
    }

    #[test]
    fn the_camera_points_between_the_fighters_nearer_the_hero() {
        // 0.6 * 300 + 0.4 * 500 is 380, less half the view.
        assert!((camera_over(0.0..760.0, 300.0, 500.0).corner().x - 60.0).abs() < 0.01);
    }

    #[test]
    fn the_camera_stops_at_the_ends_of_the_arena() {
        assert_eq!(camera_over(0.0..760.0, 32.0, 100.0).corner().x, 0.0);
        assert_eq!(camera_over(0.0..760.0, 728.0, 600.0).corner().x, 120.0);
        assert_eq!(camera_over(-900.0..-100.0, -868.0, -800.0).corner().x, -900.0);
    }

    #[test]
    fn an_arena_that_is_narrower_than_the_view_is_centred() {
        assert_eq!(camera_over(0.0..400.0, 390.0, 390.0).corner().x, -120.0);
    }

    #[test]
    fn a_change_of_arena_keeps_the_hero_in_view_while_the_wall_shoves_her_in() {
        let (mut camera, track) =
            (camera_over(0.0..760.0, 100.0, 100.0), Track::over(2000.0..2760.0));
        for tick in 0..500u16 {
            let hero = (100.0 + 6.0 * f32::from(tick)).min(2032.0);
            camera.tick(track, Subjects::on_the_floor(hero, 2100.0));
            assert!((23.9..616.1).contains(&(hero - camera.corner().x)), "tick {tick}");
        }
        assert!((camera.corner().x - 2000.0).abs() < 0.1);
    }

    #[test]
    fn the_view_rises_for_a_high_platform_but_not_for_a_jump() {
        let (mut camera, track) = (camera_over(0.0..760.0, 300.0, 300.0), Track::over(0.0..760.0));
        let mut top_after = |height, ground| {
            let subjects = Subjects { hero: 300.0, boss: 300.0, height, ground };
            (0..200).for_each(|_| camera.tick(track, subjects));
            camera.corner().y.round()
        };
        assert_eq!([top_after(120.0, 120.0), top_after(260.0, 120.0)], [0.0, 0.0]);
        assert_eq!([top_after(400.0, 400.0), top_after(0.0, 0.0)], [-270.0, 0.0]);
    }

    #[test]
    fn a_hero_who_outruns_the_camera_drags_it_along() {
        let mut camera = camera_over(0.0..3000.0, 100.0, 100.0);
        camera.tick(Track::over(0.0..3000.0), Subjects::on_the_floor(2000.0, 100.0));
        assert_eq!(camera.corner().x, 1432.0);
    }

    #[test]
    fn shakes_stay_within_the_margin_and_die_away() {
        let mut camera = camera_over(0.0..760.0, 32.0, 32.0);
        camera.shake(100.0);
        camera.lean_in(vec2(50.0, 50.0), 0.05);
        let reaches = [(); 40].map(|()| {
            camera.tick(Track::over(0.0..760.0), Subjects::on_the_floor(32.0, 32.0));
            camera.shot(1.0, 1.0).shake.abs().max_element()
        });
        assert!(reaches[0] > 4.0 && reaches.iter().all(|&reach| reach <= 8.0));
        assert_eq!(camera.shot(1.0, 1.0).plane(1.0), Affine2::IDENTITY);
    }

    #[test]
    fn a_strength_of_zero_keeps_the_picture_still() {
        let mut camera = camera_over(0.0..760.0, 32.0, 32.0);
        camera.shake(6.0);
        camera.lean_in(vec2(50.0, 50.0), 0.05);
        camera.tick(Track::over(0.0..760.0), Subjects::on_the_floor(32.0, 32.0));
        assert_eq!(camera.shot(1.0, 0.0).plane(1.0), Affine2::IDENTITY);
    }
}
