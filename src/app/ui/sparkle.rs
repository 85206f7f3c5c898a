//! Celebration: rays, twinkles and confetti.
//!
//! Invariant: each is a function of time alone, so there are no particles to keep.

use std::f32::consts::{PI, TAU};

use macroquad::prelude::{Affine2, Color, Rect, Vec2, WHITE, vec2};

use super::palette::{GOLD, MINT, PINK};
use super::{Art, Theme};
use crate::app::gfx::{Gfx, placed};

const RAYS: u32 = 14;

/// A wheel of light that turns slowly and fades toward its rim.
pub fn rays(gfx: &mut Gfx, centre: Vec2, radius: f32, time: f32, colour: Color) {
    let step = TAU / RAYS as f32;
    for ray in 0..RAYS {
        let angle = time * 0.12 + ray as f32 * step;
        let rim = |angle: f32| (centre + Vec2::from_angle(angle) * radius, colour.with_alpha(0.0));
        gfx.shaded_polygon(&[(centre, colour), rim(angle), rim(angle + step / 2.0)]);
    }
}

/// A number from 0 to 1 that looks random but is fixed by its arguments.
fn rng(index: u32, salt: u32) -> f32 {
    let mut bits = index.wrapping_mul(0x9e37_79b9) ^ salt.wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    ((bits ^ (bits >> 13)) & 0xffff) as f32 / 65536.0
}

impl Theme {
    /// `count` glints that swell, fade and come back elsewhere in `area`.
    pub fn twinkles(&self, gfx: &mut Gfx, area: Rect, count: u32, size: f32, time: f32) {
        for glint in 0..count {
            let life = time * 0.7 + glint as f32 / count as f32;
            let round = life as u32 * 3;
            let at = area.point() + area.size() * vec2(rng(glint, round), rng(glint, round + 1));
            let swell = (life.fract() * PI).sin().powi(3) * (0.5 + rng(glint, round + 2) / 2.0);
            self.draw(gfx, Art::Twinkle, placed(at, 0.0, swell * size), WHITE);
        }
    }

    /// `count` scraps of paper that start above `area` and flutter down it for ever.
    pub fn confetti(&self, gfx: &mut Gfx, area: Rect, count: u32, time: f32) {
        for scrap in 0..count {
            let [across, delay, speed, spin] = [0, 1, 2, 3].map(|salt| rng(scrap, salt + 7));
            let fallen = time * (0.14 + 0.12 * speed) + 0.6 * (1.0 - (-time * 3.0).exp()) - delay;
            if fallen < 0.0 {
                continue;
            }
            let turn = time * (2.0 + 4.0 * spin) + across * TAU;
            let at = area.point() + area.size() * vec2(across, fallen.fract());
            let flutter = Affine2::from_scale_angle_translation(
                vec2(0.8, 0.8 * turn.cos()),
                turn * 0.4,
                at + vec2((turn * 0.5).sin() * 6.0, 0.0),
            );
            let colour = [GOLD, PINK.base, MINT, WHITE][scrap as usize % 4];
            self.draw(gfx, Art::Confetti, flutter, colour);
        }
    }
}
