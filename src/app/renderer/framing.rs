//! What the camera has to show, and the zoom and the place from which it all fits.

use std::ops::Range;

use macroquad::prelude::{FloatExt, Rect, Vec2, vec2};

use super::coordinates::FLOOR;
use crate::app::gfx::VIEW;

/// The closest that the camera comes. Fighters and floors are rasterised for it.
pub(super) const MOST_ZOOM: f32 = 1.3;
/// The point of the view that zooming holds still: the front edge of the floor, just above the HUD.
pub(super) const ZOOM_PIVOT: Vec2 = vec2(VIEW.w / 2.0, FLOOR + 16.0);
/// How much the hero counts against the boss in where the camera points.
const HERO_WEIGHT: f32 = 0.6;
/// The least room between the hero and the edge of the view, where the arena allows.
pub(super) const HERO_ROOM: f32 = 64.0;
/// The room that is left above what must be in sight, for a shake or a lean.
const ROOM_ABOVE: f32 = 22.0;
/// The room that is left beside a foe or a warning.
const SIDE_ROOM: f32 = 20.0;
/// The height of the view that is left above everything, for the HUD.
const HEADROOM: f32 = 40.0;

/// What the camera follows, in the arena.
#[derive(Clone, Debug)]
pub(super) struct Subjects {
    pub hero: Rect,
    pub partner: Option<Rect>,
    /// What the rules count as on screen.
    pub sight: Rect,
    /// How far to her right the camera looks ahead.
    pub lead: f32,
    pub boss: Rect,
    /// The other foes, and shots on their way to her.
    pub others: Vec<Rect>,
    /// The stretches of ground that are marked as dangerous.
    pub warnings: Vec<Range<f32>>,
    /// The height of the hero's feet, and that of whatever is under them.
    pub height: f32,
    pub ground: f32,
}

impl Subjects {
    /// Two points on the floor.
    pub fn on_the_floor(hero: f32, boss: f32) -> Self {
        let [hero, boss] = [hero, boss].map(|x| Rect::new(x, FLOOR, 0.0, 0.0));
        let (others, warnings) = Default::default();
        Self {
            hero,
            partner: None,
            sight: hero,
            lead: 0.0,
            boss,
            others,
            warnings,
            height: 0.0,
            ground: 0.0,
        }
    }

    /// From the most important to the least, each with the room that it needs.
    fn spans(&self) -> impl DoubleEndedIterator<Item = Range<f32>> {
        let roomy = |span: Range<f32>, room| span.start - room..span.end + room;
        let heroes = [self.hero].into_iter().chain(self.partner).map(|hero| hero.center().x);
        let foes = [&self.boss].into_iter().chain(&self.others).map(|foe| foe.left()..foe.right());
        let rest = self.warnings.iter().cloned().chain(foes);
        heroes
            .map(move |hero| roomy(hero..hero, HERO_ROOM))
            .chain(rest.map(move |span| roomy(span, SIDE_ROOM)))
    }

    /// The closest zoom at which all is in view, when the view has gone up by `rise`.
    pub fn closest_zoom(&self, rise: f32) -> f32 {
        let (left, right) = self.spans().fold((f32::MAX, f32::MIN), |(left, right), span| {
            (left.min(span.start), right.max(span.end))
        });
        let top = [&self.hero, &self.boss]
            .into_iter()
            .chain(&self.partner)
            .chain(&self.others)
            .map(Rect::top);
        let height = ZOOM_PIVOT.y - rise - top.fold(FLOOR, f32::min);
        (VIEW.w / (right - left))
            .min((ZOOM_PIVOT.y - HEADROOM) / height.max(1.0))
            .clamp(1.0, MOST_ZOOM)
    }

    /// How far the view must go up to show the boss's head.
    pub fn rise_for_boss(&self) -> f32 {
        HEADROOM - self.boss.top()
    }

    /// How far it must go up, at this `zoom`, to show the top of her sight.
    pub fn least_rise(&self, zoom: f32) -> f32 {
        (ZOOM_PIVOT.y - self.sight.top() + ROOM_ABOVE - ZOOM_PIVOT.y / zoom).max(0.0)
    }

    /// The x to put in the middle of the view. If not all fits, the least important is left out.
    pub fn focus(&self, zoom: f32) -> f32 {
        let half = VIEW.w / 2.0 / zoom;
        let heroes = self.partner.map_or(self.hero, |partner| partner.combine_with(self.hero));
        let between = self.boss.center().x.lerp(heroes.center().x, HERO_WEIGHT) + self.lead;
        self.spans().rev().fold(between, |focus, span| {
            let (one, other) = (span.end - half, span.start + half);
            focus.clamp(one.min(other), one.max(other))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn duel() -> Subjects {
        Subjects::on_the_floor(300.0, 400.0)
    }

    #[test]
    fn a_duel_is_seen_from_close_and_a_flier_or_a_far_foe_from_far() {
        let flier = Subjects { boss: Rect::new(400.0, ZOOM_PIVOT.y - 219.2, 0.0, 0.0), ..duel() };
        let zooms = [duel(), flier, Subjects::on_the_floor(100.0, 700.0)];
        assert_eq!(zooms.map(|subjects| subjects.closest_zoom(0.0)), [MOST_ZOOM, 1.25, 1.0]);
    }

    #[test]
    fn the_camera_points_nearer_the_hero_and_ahead_of_her() {
        assert_eq!(
            [duel(), Subjects { lead: 30.0, ..duel() }].map(|subjects| subjects.focus(1.0)),
            [340.0, 370.0]
        );
    }

    #[test]
    fn a_warning_comes_before_the_boss_and_the_hero_before_both() {
        let warned =
            |from: f32| Subjects { warnings: vec![from..from + 50.0], ..duel() }.focus(1.0);
        assert_eq!([warned(-240.0), warned(-2000.0)], [60.0, 44.0]);
    }
}
