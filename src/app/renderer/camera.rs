//! Where the view looks: it follows the fighters, closes in and pulls back, shakes, and leans in on
//! big moments.
//!
//! Invariant: the scene's `sight`, round the hero, is always in view.
//! The view keeps to the arena's [`Track`], unless a change
//! of arena has left her outside the walls, and shakes by no more than [`MOST_SHAKE`], which is the
//! margin that the scenery is drawn with. Less zoom only ever adds to what is seen.

use std::ops::Range;

use macroquad::prelude::{Affine2, FloatExt, Rect, Vec2, vec2};

use super::framing::{HERO_ROOM, Subjects, ZOOM_PIVOT};
use crate::app::easing::{stretched, wave};
use crate::app::gfx::VIEW;

pub(super) const MOST_SHAKE: f32 = 8.0;
/// The share of the way to its goal that the camera moves in a tick: usually, and for a warning.
const FOLLOW: f32 = 0.07;
const HURRY: f32 = 0.24;
/// The same for the zoom.
const ZOOM_FOLLOW: f32 = 0.16;
/// It closes in only after this many ticks with room to spare, and by this much a tick. Any sooner
/// or faster, and it would pump with every raised arm.
const PATIENCE: f32 = 100.0;
const CLOSING: f32 = 0.002;
/// The room that the hero has at the edge of the view even when she is outside the walls.
const LEAST_HERO_ROOM: f32 = 24.0;
/// The view rises once she has stood higher than this, where a jump would take her out of it.
const HIGHEST_PERCH: f32 = 130.0;
/// It rises for a boss that is higher still, but keeps this much in view under her.
const FOOTROOM: f32 = 36.0;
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

    /// The camera can scroll further when it sees less.
    fn at(self, zoom: f32) -> Self {
        Self { least: self.least - cropped(zoom), most: self.most + cropped(zoom) }
    }

    fn hold(self, scroll: f32) -> f32 {
        scroll.clamp(self.least, self.most)
    }

    pub fn length(self) -> f32 {
        self.most - self.least
    }

    pub fn middle(self) -> f32 {
        self.least.midpoint(self.most)
    }
}

/// How much less of the arena is seen at each side of the view at this `zoom`.
pub(super) fn cropped(zoom: f32) -> f32 {
    VIEW.w / 2.0 * (1.0 - zoom.recip())
}

/// The camera on one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shot {
    /// The arena's x at the left of the view, before any zoom.
    pub scroll: f32,
    /// The part of `scroll` that only the zoom makes room for.
    overscan: f32,
    /// The zoom, less one.
    closeness: f32,
    /// How far the view has gone up from the floor.
    pub rise: f32,
    pub shake: Vec2,
    /// A brief magnification on top of the zoom, less one.
    lean: f32,
    /// The point of the view that leaning in holds still.
    pivot: Vec2,
}

impl Shot {
    fn at(place: Vec2) -> Self {
        Self { scroll: place.x, rise: place.y, ..Self::default() }
    }

    /// From a plane that scrolls by `parallax` to the view. The fighters are on the plane of 1.
    pub fn plane(&self, parallax: f32) -> Affine2 {
        let nearness = parallax.min(1.0);
        let shift = self.shake * nearness + vec2(-self.scroll * parallax, self.rise);
        // Far planes keep their size: it is right for depth, and scaling them costs the most.
        let about = |pivot: Vec2, more: f32| match parallax < 1.0 {
            true => Affine2::IDENTITY,
            false => stretched(-pivot * more, Vec2::splat(1.0 + more)),
        };
        about(self.pivot, self.lean)
            * about(ZOOM_PIVOT, self.closeness)
            * Affine2::from_translation(shift)
    }

    /// The part of the view that an area of the arena covers.
    pub fn show(&self, area: Rect) -> Rect {
        moved(area, self.plane(1.0))
    }

    /// The part of a plane with this `parallax` that is in view.
    pub fn seen(&self, parallax: f32) -> Rect {
        moved(VIEW, self.plane(parallax).inverse())
    }
}

fn moved(area: Rect, by: Affine2) -> Rect {
    let (corner, size) = (by.transform_point2(area.point()), by.transform_vector2(area.size()));
    Rect::new(corner.x, corner.y, size.x, size.y)
}

#[derive(Debug)]
pub(super) struct Camera {
    /// The height that the hero last stood at, or less if she has fallen since.
    perch: f32,
    before: Shot,
    now: Shot,
    /// The zoom that it is making for, and the ticks for which it could have been closer.
    wanted_zoom: f32,
    idle: f32,
    /// The reach of the shake, in view units.
    tremor: f32,
    clock: f32,
}

impl Camera {
    pub fn new(track: Track, subjects: &Subjects) -> Self {
        let (perch, rise) = (subjects.ground, (subjects.ground - HIGHEST_PERCH).max(0.0));
        let zoom = subjects.closest_zoom(rise);
        let scroll = track.at(zoom).hold(subjects.focus(zoom) - VIEW.w / 2.0);
        let now = Shot { scroll, rise, closeness: zoom - 1.0, ..Shot::default() };
        let mut camera =
            Self { perch, before: now, now, wanted_zoom: zoom, idle: 0.0, tremor: 0.0, clock: 0.0 };
        camera.follow(track, subjects);
        Self { before: camera.now, ..camera }
    }

    /// Zooms and scrolls by one tick.
    fn follow(&mut self, track: Track, subjects: &Subjects) {
        let (was, closest) = (1.0 + self.now.closeness, subjects.closest_zoom(self.now.rise));
        self.idle = if closest <= self.wanted_zoom { 0.0 } else { self.idle + 1.0 };
        self.wanted_zoom =
            closest.min(self.wanted_zoom + CLOSING * f32::from(self.idle > PATIENCE));
        let zoom = was.lerp(self.wanted_zoom, ZOOM_FOLLOW);
        // A change of arena may leave it off the track, and it then eases back.
        let astray = (self.now.scroll - track.at(was).hold(self.now.scroll)) * (1.0 - FOLLOW);
        let Track { least, most } = track.at(zoom);
        let allowed = Track { least: least + astray.min(0.0), most: most + astray.max(0.0) };

        let goal = track.at(zoom).hold(subjects.focus(zoom) - VIEW.w / 2.0);
        let pace = if subjects.warnings.is_empty() { FOLLOW } else { HURRY };
        let with_room = |scroll: f32, room: f32| {
            let heroes = subjects.partner.into_iter().chain([subjects.hero]);
            heroes.map(|hero| hero.center().x).fold(scroll, |scroll, hero| {
                scroll.clamp(hero + room + cropped(zoom) - VIEW.w, hero - room - cropped(zoom))
            })
        };
        let on_track = allowed.hold(with_room(self.now.scroll.lerp(goal, pace), HERO_ROOM));
        let scroll = with_room(on_track, LEAST_HERO_ROOM);
        let overscan = (scroll - track.hold(scroll)).clamp(-cropped(zoom), cropped(zoom));
        self.now = Shot { scroll, overscan, closeness: zoom - 1.0, ..self.now };
    }

    /// With no zoom, where a stage's scrolling has it: `place` is the scroll and the rise.
    pub fn at(place: Vec2) -> Self {
        let now = Shot::at(place);
        Self { perch: 0.0, before: now, now, wanted_zoom: 1.0, idle: 0.0, tremor: 0.0, clock: 0.0 }
    }

    /// A tick in a stage.
    pub fn tick_to(&mut self, place: Vec2) {
        self.before = self.now;
        self.now = Shot::at(place);
        self.tremble();
    }

    fn tremble(&mut self) {
        self.clock += 1.0;
        let swing = SHAKE_PERIODS.to_array().map(|period| wave(self.clock, period));
        self.now.shake = Vec2::from(swing) * self.tremor;
        self.tremor = if self.tremor > LEAST_SHAKE { self.tremor * SHAKE_KEPT } else { 0.0 };
    }

    pub fn tick(&mut self, track: Track, subjects: &Subjects) {
        self.before = self.now;
        self.follow(track, subjects);
        let &Subjects { height, ground, .. } = subjects;
        self.perch = if height == ground { height } else { self.perch.min(height) };
        let for_boss = subjects.rise_for_boss().min(self.perch - FOOTROOM);
        let rise = self.now.rise.lerp((self.perch - HIGHEST_PERCH).max(for_boss).max(0.0), FOLLOW);
        // She falls, and can be thrown, faster than the view follows.
        let least = subjects.least_rise(1.0 + self.now.closeness);
        self.now.rise = if rise > LEAST_RISE { rise.min(height) } else { 0.0 }.max(least);
        self.tremble();
        // A lean crops the view, so it gives way to a warning at the edge.
        let seen = self.now.seen(1.0);
        let cuts = |mark: &Range<f32>| mark.start < seen.left() || mark.end > seen.right();
        let leans = self.now.lean > LEAST_LEAN && !subjects.warnings.iter().any(cuts);
        self.now.lean = if leans { self.now.lean * LEAN_KEPT } else { 0.0 };
    }

    /// Shakes do not add up: the strongest one wins.
    pub fn shake(&mut self, reach: f32) {
        self.tremor = self.tremor.max(reach.min(MOST_SHAKE));
    }

    /// Magnifies by `lean` about a point of the arena, then lets go.
    pub fn lean_in(&mut self, at: Vec2, lean: f32) {
        if lean > self.now.lean {
            let pivot = self.now.plane(1.0).transform_point2(at).clamp(Vec2::ZERO, VIEW.size());
            // Blending the pivot by the lean that is left keeps the picture from jumping.
            self.now.pivot = pivot.lerp(self.now.pivot, self.now.lean / lean);
            self.now.lean = lean;
        }
    }

    pub fn tremor(&self) -> f32 {
        self.tremor
    }

    /// `strength`, from 0 to 1, scales the zoom, and every shake and lean.
    pub fn shot(&self, blend: f32, strength: f32) -> Shot {
        let (before, now, strength) = (self.before, self.now, strength.clamp(0.0, 1.0));
        let overscan = before.overscan.lerp(now.overscan, blend);
        Shot {
            scroll: before.scroll.lerp(now.scroll, blend) - overscan * (1.0 - strength),
            overscan: overscan * strength,
            closeness: before.closeness.lerp(now.closeness, blend) * strength,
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

    const ARENA: Range<f32> = 0.0..760.0;

    fn camera_over(span: Range<f32>, hero: f32, boss: f32) -> Camera {
        Camera::new(Track::over(span), &Subjects::on_the_floor(hero, boss))
    }

    /// The left and the right of what is seen, with the comfort setting at `strength`.
    fn edges(camera: &Camera, strength: f32) -> [f32; 2] {
        let seen = camera.shot(1.0, strength).seen(1.0);
        [seen.left().round(), seen.right().round()]
    }

    #[test]
    fn the_camera_stops_at_the_ends_of_the_arena_at_any_zoom() {
        let (left, right) = (camera_over(ARENA, 32.0, 100.0), camera_over(ARENA, 728.0, 600.0));
        assert_eq!([edges(&left, 1.0), edges(&left, 0.0)], [[0.0, 492.0], [0.0, 640.0]]);
        assert_eq!([edges(&right, 1.0), edges(&right, 0.0)], [[268.0, 760.0], [120.0, 760.0]]);
        assert!(edges(&left, 0.5)[0] >= 0.0 && edges(&right, 0.5)[1] <= 760.0);
        assert_eq!(edges(&camera_over(-900.0..-100.0, -868.0, -800.0), 1.0)[0], -900.0);
    }

    #[test]
    fn an_arena_that_is_narrower_than_the_view_is_centred() {
        assert_eq!(edges(&camera_over(0.0..400.0, 390.0, 390.0), 0.0), [-120.0, 520.0]);
    }

    #[test]
    fn it_pulls_back_at_once_without_passing_a_wall_and_waits_before_it_closes_in() {
        let mut camera = camera_over(ARENA, 32.0, 100.0);
        let mut edges_after = |ticks, boss| {
            for _ in 0..ticks {
                camera.tick(Track::over(ARENA), &Subjects::on_the_floor(32.0, boss));
                assert!(edges(&camera, 1.0)[0] >= 0.0);
            }
            edges(&camera, 1.0)[1]
        };
        assert!(edges_after(15, 700.0) > 620.0);
        assert_eq!([edges_after(90, 100.0), edges_after(300, 100.0)], [640.0, 492.0]);
    }

    #[test]
    fn a_change_of_arena_keeps_the_hero_in_view_while_the_wall_shoves_her_in() {
        let (mut camera, track) = (camera_over(ARENA, 100.0, 100.0), Track::over(2000.0..2760.0));
        for tick in 0..700u16 {
            let hero = (100.0 + 6.0 * f32::from(tick)).min(2032.0);
            camera.tick(track, &Subjects::on_the_floor(hero, 2100.0));
            for [left, right] in [edges(&camera, 0.0), edges(&camera, 1.0)] {
                assert!((left + 23.0..right - 23.0).contains(&hero), "tick {tick}");
            }
        }
        assert_eq!(edges(&camera, 1.0)[0], 2000.0);
    }

    #[test]
    fn the_view_rises_for_a_high_platform_but_not_for_a_jump() {
        let mut camera = camera_over(ARENA, 300.0, 300.0);
        let mut top_after = |height, ground| {
            let subjects = Subjects { height, ground, ..Subjects::on_the_floor(300.0, 300.0) };
            (0..200).for_each(|_| camera.tick(Track::over(ARENA), &subjects));
            camera.shot(1.0, 0.0).seen(1.0).top().round()
        };
        assert_eq!([top_after(120.0, 120.0), top_after(260.0, 120.0)], [0.0, 0.0]);
        assert_eq!([top_after(400.0, 400.0), top_after(0.0, 0.0)], [-270.0, 0.0]);
    }

    #[test]
    fn a_hero_who_outruns_the_camera_drags_it_along() {
        let mut camera = camera_over(0.0..3000.0, 100.0, 100.0);
        camera.tick(Track::over(0.0..3000.0), &Subjects::on_the_floor(2000.0, 100.0));
        assert_eq!(edges(&camera, 1.0)[1], 2000.0 + HERO_ROOM);
    }

    #[test]
    fn shakes_stay_within_the_margin_and_die_away() {
        let mut camera = camera_over(ARENA, 32.0, 32.0);
        let still = camera.shot(1.0, 1.0).plane(1.0);
        camera.shake(100.0);
        camera.lean_in(vec2(50.0, 50.0), 0.05);
        let reaches = [(); 40].map(|()| {
            camera.tick(Track::over(ARENA), &Subjects::on_the_floor(32.0, 32.0));
            camera.shot(1.0, 1.0).shake.abs().max_element()
        });
        assert!(reaches[0] > 4.0 && reaches.iter().all(|&reach| reach <= 8.0));
        assert_eq!(camera.shot(1.0, 1.0).plane(1.0), still);
    }

    #[test]
    fn a_strength_of_zero_keeps_the_picture_still_and_unzoomed() {
        let mut camera = camera_over(ARENA, 32.0, 32.0);
        camera.shake(6.0);
        camera.lean_in(vec2(50.0, 50.0), 0.05);
        camera.tick(Track::over(ARENA), &Subjects::on_the_floor(32.0, 32.0));
        assert_eq!(camera.shot(1.0, 0.0).plane(1.0), Affine2::IDENTITY);
    }
}
