//! The battle's camera. It frames what matters by itself, until the player zooms or pans it.
//!
//! Invariant: left to itself, it keeps every subject in view and out from under the panels.

use macroquad::prelude::{Affine2, Rect, Vec2, vec2};

use crate::app::easing::approach;
use crate::app::gfx::{VIEW, placed};

/// The least and the most that the player can zoom to.
const ZOOMS: (f32, f32) = (0.5, 2.4);
/// The steps of the Zoom button, which then hands the camera back.
const ZOOM_STEPS: [f32; 2] = [1.7, 2.4];
/// The most that it zooms in by itself, for the whole battle.
pub const WIDE: f32 = 1.4;
/// How much closer it comes for an action.
const PUSH: f32 = 1.35;
/// It stays as it is while that is no smaller than this share of the best zoom.
const GOOD_ENOUGH: f32 = 0.85;
/// Where it likes the middle of its subjects to be, and how finely it looks for another place.
const MIDDLE: Vec2 = vec2(316.0, 186.0);
const STEP: f32 = 10.0;
const RATE: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub zoom: f32,
    /// Where the board's origin is in the view.
    offset: Vec2,
}

impl Shot {
    fn centred(on: Vec2, zoom: f32) -> Self {
        Self { zoom, offset: MIDDLE - on * zoom }
    }

    pub fn transform(self) -> Affine2 {
        placed(self.offset, 0.0, self.zoom)
    }

    pub fn to_board(self, point: Vec2) -> Vec2 {
        (point - self.offset) / self.zoom
    }

    pub fn in_view(self, area: Rect) -> Rect {
        let Rect { x, y, w, h } = area;
        Rect::new(x * self.zoom, y * self.zoom, w * self.zoom, h * self.zoom).offset(self.offset)
    }

    pub fn shows(self, subjects: &[Rect], panels: &[Rect]) -> bool {
        subjects.iter().map(|&subject| self.in_view(subject)).all(|seen| {
            VIEW.combine_with(seen) == VIEW && !panels.iter().any(|panel| panel.overlaps(&seen))
        })
    }

    /// At this zoom, the one that shows them with the least panning from `self`.
    fn panned_to(self, subjects: &[Rect], panels: &[Rect]) -> Option<Self> {
        let all = self.in_view(subjects.iter().copied().reduce(Rect::combine_with)?);
        let steps = |start: f32, slack: f32| {
            (-start / STEP).ceil() as i32..=((slack - start) / STEP).floor() as i32
        };
        let (across, down) = (steps(all.x, VIEW.w - all.w), steps(all.y, VIEW.h - all.h));
        let mut pans = Vec::from_iter(across.flat_map(|x| down.clone().map(move |y| (x, y))));
        pans.sort_by_key(|(x, y)| x * x + y * y);
        let panned =
            |(x, y)| Self { offset: self.offset + vec2(x as f32, y as f32) * STEP, ..self };
        pans.into_iter().map(panned).find(|shot| shot.shows(subjects, panels))
    }

    /// The closest that shows them, up to the `largest` zoom.
    pub fn fitting(subjects: &[Rect], panels: &[Rect], largest: f32) -> Option<Self> {
        let middle = subjects.iter().copied().reduce(Rect::combine_with)?.center();
        let zooms = std::iter::successors(Some(largest), |zoom| Some(zoom * 0.96));
        let mut shots =
            zooms.take_while(|&zoom| zoom > 0.3).map(|zoom| Self::centred(middle, zoom));
        shots.find_map(|shot| shot.panned_to(subjects, panels))
    }
}

pub struct BoardCamera {
    pub now: Shot,
    /// Where it rests between actions.
    rest: Shot,
    /// Where it goes for the action that is being shown.
    close_up: Option<Shot>,
    /// The player has set the zoom.
    is_manual: bool,
    /// It has been cut, so the next framing is taken at once.
    is_cut: bool,
}

impl BoardCamera {
    pub fn new(board: Rect) -> Self {
        let rest = Shot::centred(board.center(), 1.0);
        Self { now: rest, rest, close_up: None, is_manual: false, is_cut: true }
    }

    /// For a board that has been turned.
    pub fn cut(&mut self, on: Vec2) {
        (self.rest, self.close_up, self.is_cut) = (Shot::centred(on, self.rest.zoom), None, true);
    }

    /// Takes in `all`. If the player has set the zoom, it only pans, and only to show the `chief`.
    pub fn frame(&mut self, (all, chief): (&[Rect], &[Rect]), panels: &[Rect]) {
        let shot = match self.is_manual {
            true => self.rest.panned_to(chief, panels),
            false => Shot::fitting(all, panels, WIDE).map(|best| {
                let may_stay = !self.is_cut && self.rest.zoom >= best.zoom * GOOD_ENOUGH;
                may_stay.then(|| self.rest.panned_to(all, panels)).flatten().unwrap_or(best)
            }),
        };
        self.rest = shot.unwrap_or(self.rest);
        if std::mem::take(&mut self.is_cut) {
            self.now = self.rest;
        }
    }

    /// Unless it `moves_in`, it only makes sure that they are seen.
    pub fn show_action(&mut self, subjects: &[Rect], panels: &[Rect], moves_in: bool) {
        self.close_up = match moves_in {
            true => Shot::fitting(subjects, panels, (self.rest.zoom * PUSH).min(ZOOMS.1)),
            false => self.rest.panned_to(subjects, panels),
        };
    }

    pub fn end_action(&mut self) {
        self.close_up = None;
    }

    /// Zooms about a point of the view, and pans. Some of the `board` always stays in the middle.
    pub fn steer(&mut self, (about, factor): (Vec2, f32), shift: Vec2, board: Rect) {
        let zoom = (self.now.zoom * factor).clamp(ZOOMS.0.min(self.now.zoom), ZOOMS.1);
        let shot = Shot { zoom, offset: about - self.now.to_board(about) * zoom + shift };
        let middle = shot.to_board(MIDDLE).clamp(board.point(), board.point() + board.size());
        self.rest = Shot::centred(middle, zoom);
        (self.now, self.close_up, self.is_manual) = (self.rest, None, true);
    }

    pub fn step_zoom(&mut self, on: Vec2) {
        let next = ZOOM_STEPS.into_iter().find(|&zoom| zoom > self.rest.zoom + 0.1);
        self.is_manual = next.is_some();
        self.rest = Shot::centred(on, next.unwrap_or(0.0).max(0.3));
    }

    pub fn update(&mut self, seconds: f32) {
        let (goal, share) = (self.close_up.unwrap_or(self.rest), approach(0.0, 1.0, RATE, seconds));
        let zoom = self.now.zoom + (goal.zoom - self.now.zoom) * share;
        self.now = Shot { zoom, offset: self.now.offset.lerp(goal.offset, share) };
        if self.now.offset.distance(goal.offset) < 0.3 && (zoom - goal.zoom).abs() < 0.002 {
            self.now = goal;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: Rect = Rect { x: -200.0, y: 0.0, w: 400.0, h: 200.0 };

    #[test]
    fn a_zoom_keeps_the_point_under_the_pointer_and_no_pan_loses_the_board() {
        let (mut camera, pointer) = (BoardCamera::new(BOARD), vec2(400.0, 200.0));
        let under = camera.now.to_board(pointer);
        camera.steer((pointer, 1.5), Vec2::ZERO, BOARD);
        assert_eq!(camera.now.zoom, 1.5);
        assert!(camera.now.to_board(pointer).distance(under) < 0.01);
        camera.steer((pointer, 99.0), vec2(9e3, 9e3), BOARD);
        assert_eq!(camera.now.zoom, ZOOMS.1);
        assert!(camera.now.to_board(MIDDLE).distance(BOARD.point()) < 0.01);
    }

    #[test]
    fn the_players_zoom_is_kept_until_the_button_hands_it_back() {
        let (mut camera, unit) = (BoardCamera::new(BOARD), [Rect::new(150.0, 150.0, 30.0, 40.0)]);
        let zooms = [(); 3].map(|()| {
            camera.step_zoom(Vec2::ZERO);
            camera.frame((&unit, &unit), &[]);
            camera.update(9.0);
            assert!(camera.now.shows(&unit, &[]));
            camera.now.zoom
        });
        assert_eq!(zooms, [1.7, 2.4, WIDE]);
    }
}
