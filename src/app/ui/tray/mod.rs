//! The tray under the picture of an upright window. It shows again, large enough to read and to tap,
//! what the screen's widgets and panels held on the last frame.
//!
//! Invariant: it knows no screen. A tap on it becomes a click on the same thing in the picture, so
//! both do just the same.

mod items;
mod layout;
mod picture;
mod reading;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::app::gfx::{ArtError, Gfx, VIEW, placed};
use crate::app::input::Pointer;
use crate::content::Content;
use items::{Effect, TARGET, Target};
use layout::Pane;
use picture::TrayArt;

/// In points: how far a press may slide and still be a tap.
const SLOP: f32 = 9.0;
/// The share of its speed that a flung pane keeps after a second.
const GLIDE: f32 = 0.03;

#[derive(Clone, Copy, Default)]
struct Scroll {
    offset: f32,
    /// In points a second.
    speed: f32,
}

enum Press {
    /// It may yet be a tap. With where it began, its pane, and its target.
    Resting(Vec2, Option<usize>, Option<Target>),
    /// With the finger's last height.
    Scrolling(Option<usize>, f32),
    Sliding(Effect),
}

#[derive(Default)]
pub struct Tray {
    /// With the content that it is from.
    art: Option<(Arc<Content>, TrayArt)>,
    panes: [Pane; 4],
    scrolls: [Scroll; 4],
    press: Option<Press>,
    /// In view units: all that it takes taps in, and the size of a point.
    area: Rect,
    point: f32,
}

impl Effect {
    /// The place in the picture that stands for a finger `x` along its pane's column.
    fn pointer(self, x: f32) -> Pointer {
        let (position, row) = match self {
            Self::Click(at, row) => (at, row),
            Self::Slide((left, right), bar) => {
                let share = ((x - left) / (right - left)).clamp(0.0, 1.0);
                (vec2(bar.x + bar.w * share, bar.center().y), None)
            }
        };
        Pointer { position, row, moved: true, ..Pointer::default() }
    }
}

impl Tray {
    /// Asks for its art, the first time that the window is upright.
    pub fn load(&mut self, gfx: &mut Gfx, content: &Arc<Content>) -> Result<(), ArtError> {
        let has_it = self.art.as_ref().is_some_and(|(from, _)| Arc::ptr_eq(from, content));
        if gfx.view().is_upright() && !has_it {
            self.art = Some((Arc::clone(content), TrayArt::load(gfx, content)?));
        }
        Ok(())
    }

    /// Lays out the last frame's transcript, down to the touch controls if they begin at some height.
    pub fn arrange(
        &mut self,
        gfx: &Gfx,
        text_scale: f32,
        controls_top: Option<f32>,
        is_a_fight: bool,
    ) {
        let view = gfx.view();
        if !view.is_upright() {
            (self.area, self.panes, self.press) = Default::default();
            return;
        }
        let foot = controls_top.unwrap_or(view.window().bottom());
        (self.area, self.point) = (Rect { y: VIEW.h, h: foot - VIEW.h, ..VIEW }, view.point());
        let size = self.area.size() / self.point;
        let panes = layout::panes(gfx, gfx.transcript(), size, text_scale, is_a_fight);
        for ((old, new), scroll) in self.panes.iter().zip(&panes).zip(&mut self.scrolls) {
            let first = |pane: &Pane| pane.column.lines.first().map(|line| line.text.clone());
            let is_another = first(old) != first(new);
            if is_another {
                *scroll = Scroll::default();
            }
            let has_moved = is_another || old.column.focus != new.column.focus;
            if let Some((top, foot)) = new.column.focus.filter(|_| has_moved) {
                scroll.offset = scroll.offset.max(foot - new.inside().h).min(top);
            }
            scroll.offset = scroll.offset.clamp(0.0, new.most_scroll());
        }
        self.panes = panes;
    }

    /// Returns what the screen is to see in place of `pointer`, unless that is not the tray's.
    pub fn update(&mut self, pointer: Pointer, seconds: f32) -> Option<Pointer> {
        let at = (pointer.position - self.area.point()) / self.point;
        let is_over = self.area.contains(pointer.position);
        let pane = self.panes.iter().position(|pane| pane.area.contains(at));
        if pointer.clicked {
            let target = pane.and_then(|pane| self.target_at(pane, at));
            self.press = is_over.then_some(Press::Resting(at, pane, target));
        }
        for (index, scroll) in self.scrolls.iter_mut().enumerate() {
            scroll.speed *= if self.press.is_some() { 0.5 } else { GLIDE.powf(seconds) };
            let glide = if self.press.is_some() { 0.0 } else { scroll.speed * seconds };
            scroll.offset += glide + pointer.wheel * TARGET * f32::from(pane == Some(index));
        }
        let idle = Pointer { position: pointer.position, ..Pointer::default() };
        let seen = match self.press.take() {
            Some(press) => Some(self.follow(press, at, idle, pointer.is_down, seconds)),
            // A drag that began in the picture stays with the picture.
            None => (is_over && !pointer.is_down).then_some(idle),
        };
        for (scroll, pane) in self.scrolls.iter_mut().zip(&self.panes) {
            scroll.offset = scroll.offset.clamp(0.0, pane.most_scroll());
        }
        seen
    }

    fn follow(
        &mut self,
        press: Press,
        at: Vec2,
        idle: Pointer,
        is_down: bool,
        seconds: f32,
    ) -> Pointer {
        // Only the choices have sliders.
        let x = at.x - self.panes[1].inside().x;
        let (press, seen) = match press {
            Press::Resting(from, pane, target) if from.distance(at) > SLOP => {
                let is_across = (at.x - from.x).abs() > (at.y - from.y).abs();
                match target.map(|target| target.effect) {
                    Some(slider @ Effect::Slide(..)) if is_across => (
                        Press::Sliding(slider),
                        Pointer { clicked: true, is_down, ..slider.pointer(x) },
                    ),
                    _ => {
                        return self.follow(
                            Press::Scrolling(pane, from.y),
                            at,
                            idle,
                            is_down,
                            seconds,
                        );
                    }
                }
            }
            Press::Resting(.., target) if !is_down => {
                // A tap on nothing is one too: it skips an entrance, or turns to the next line.
                let pointer = target.map_or(idle, |target| target.effect.pointer(x));
                return Pointer { clicked: true, ..pointer };
            }
            resting @ Press::Resting(..) => (resting, idle),
            Press::Scrolling(pane, last) => {
                if let Some(scroll) = pane.map(|pane| &mut self.scrolls[pane]) {
                    scroll.offset += last - at.y;
                    scroll.speed += 0.5 * (last - at.y) / seconds.max(0.004);
                }
                (Press::Scrolling(pane, at.y), idle)
            }
            Press::Sliding(slider) => {
                (Press::Sliding(slider), Pointer { is_down, ..slider.pointer(x) })
            }
        };
        self.press = is_down.then_some(press);
        seen
    }

    /// From a pane's column to the tray.
    fn shift(&self, pane: usize) -> Vec2 {
        self.panes[pane].inside().point() - vec2(0.0, self.scrolls[pane].offset)
    }

    fn target_at(&self, pane: usize, at: Vec2) -> Option<Target> {
        let (targets, at) = (&self.panes[pane].column.targets, at - self.shift(pane));
        let is_inside = self.panes[pane].inside().contains(at + self.shift(pane));
        targets.iter().find(|target| is_inside && target.area.contains(at)).cloned()
    }

    /// The name of each target whose middle shows, and where that is in view units.
    pub fn places(&self) -> impl Iterator<Item = (String, Vec2)> {
        self.panes.iter().enumerate().flat_map(move |(index, pane)| {
            pane.column.targets.iter().filter_map(move |target| {
                let at = target.area.center() + self.shift(index);
                let place = (target.name.clone(), self.area.point() + at * self.point);
                pane.inside().contains(at).then_some(place)
            })
        })
    }

    /// It draws outside the view.
    pub fn draw(&self, gfx: &mut Gfx) {
        let view = gfx.view();
        let Some((_, art)) = self.art.as_ref().filter(|_| view.is_upright()) else { return };
        gfx.transformed(placed(vec2(0.0, VIEW.h), 0.0, view.point()), |gfx| {
            picture::draw_wall(gfx, vec2(VIEW.w, view.window().bottom() - VIEW.h) / view.point());
            for (index, pane) in self.panes.iter().enumerate() {
                let pressed = match &self.press {
                    Some(Press::Resting(_, own, Some(target))) if *own == Some(index) => {
                        Some(target.area)
                    }
                    _ => None,
                };
                art.draw_pane(gfx, pane, self.scrolls[index].offset, pressed);
            }
        });
    }
}
