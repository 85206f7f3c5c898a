//! Lays a look on a hitbox.
//!
//! Invariant: a smear or a standing look is sized by the hitbox, so what is seen to reach is what
//! reaches, however the rules are retuned.

use macroquad::prelude::{Affine2, Rect, Vec2, vec2};

use super::art::{LoadedSheets, colour};
use crate::app::easing::{frame, stretched, wave};
use crate::app::gfx::Gfx;
use crate::content::presentation::look::{Fit, Look, SMEAR_BOX};

/// In ticks; no whole number, so that it does not keep step with a flip-book.
const FLICKER_PERIOD: f32 = 5.3;

/// Something that can hit, on one frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    /// In the arena, with y down.
    pub hitbox: Rect,
    /// The way that it travels, or that its owner faces.
    pub heading: Vec2,
    /// For a beam: its two ends, and its width.
    pub beam: Option<([Vec2; 2], f32)>,
    /// In ticks.
    pub age: f32,
    /// How far through its life it is, from 0 to 1.
    pub lived: f32,
    /// Empowered, or reflected.
    pub charged: bool,
}

impl Sighting {
    /// Where a look's effects are played.
    pub fn anchor(&self, fit: Fit) -> Vec2 {
        match fit {
            _ if let Some(([_, end], _)) = self.beam => end,
            Fit::Flying | Fit::Smear => self.hitbox.center(),
            Fit::Standing(..) => vec2(self.hitbox.center().x, self.hitbox.bottom()),
        }
    }

    pub fn facing(&self) -> f32 {
        if self.heading.x < 0.0 { -1.0 } else { 1.0 }
    }

    /// From a look's own space to the arena.
    fn placing(&self, fit: Fit) -> Affine2 {
        let (at, mirror) = (self.anchor(fit), vec2(self.facing(), 1.0));
        match fit {
            Fit::Smear if let Some(([from, to], width)) = self.beam => {
                let size = vec2(from.distance(to), width) / SMEAR_BOX;
                Affine2::from_scale_angle_translation(
                    size,
                    (to - from).to_angle(),
                    from.midpoint(to),
                )
            }
            Fit::Flying => {
                stretched(at, mirror) * Affine2::from_angle((self.heading * mirror).to_angle())
            }
            Fit::Standing(width, height) => {
                stretched(at, mirror * self.hitbox.size() / vec2(width, height))
            }
            Fit::Smear => stretched(at, mirror * self.hitbox.size() / SMEAR_BOX),
        }
    }
}

pub(super) fn draw(gfx: &mut Gfx, sheets: &LoadedSheets, look: &Look, seen: &Sighting) {
    for part in &look.parts {
        let charged = seen.charged && !part.charged.is_empty();
        let frames = if charged { &part.charged } else { &part.sprites };
        let looped = |every| (seen.age / (every as usize * frames.len()) as f32).fract();
        let Some(sprite) = frame(frames, part.every.map_or(seen.lived, looped)) else { continue };
        let size = 1.0 + part.flicker * wave(seen.age, FLICKER_PERIOD);
        let own = Affine2::from_scale_angle_translation(
            Vec2::from(part.scale) * size,
            -(part.angle + part.spin * seen.age).to_radians(),
            Vec2::ZERO,
        );
        sheets.draw(gfx, &look.sheet, sprite, seen.placing(look.fit) * own, colour(part.tint));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placed(fit: Fit, heading: Vec2, point: Vec2) -> Vec2 {
        let hitbox = Rect::new(100.0, 200.0, 40.0, 20.0);
        let seen = Sighting { hitbox, heading, beam: None, age: 0.0, lived: 0.0, charged: false };
        seen.placing(fit).transform_point2(point).round()
    }

    #[test]
    fn the_front_corner_of_a_smear_is_that_of_its_hitbox() {
        assert_eq!(placed(Fit::Smear, Vec2::X, vec2(40.0, -40.0)), vec2(140.0, 200.0));
        assert_eq!(placed(Fit::Smear, -Vec2::X, vec2(40.0, -40.0)), vec2(100.0, 200.0));
    }

    #[test]
    fn a_standing_look_keeps_its_feet_on_the_bottom_edge() {
        assert_eq!(placed(Fit::Standing(20.0, 40.0), Vec2::X, Vec2::ZERO), vec2(120.0, 220.0));
        assert_eq!(
            placed(Fit::Standing(20.0, 40.0), Vec2::X, vec2(10.0, -40.0)),
            vec2(140.0, 200.0)
        );
    }

    #[test]
    fn a_flying_look_points_the_way_it_travels() {
        assert_eq!(placed(Fit::Flying, vec2(-3.0, 4.0), vec2(10.0, 0.0)), vec2(114.0, 218.0));
    }
}
