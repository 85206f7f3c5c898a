//! The renderer's own dice, so that no effect can shift a roll of the rules.

use macroquad::math::{Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::base::Ticks;

#[derive(Debug)]
pub(super) struct EffectRng(Xoshiro256PlusPlus);

/// Always the same seed, so that a replay looks the same each time it is watched.
impl Default for EffectRng {
    fn default() -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(0))
    }
}

impl EffectRng {
    pub fn within(&mut self, (least, most): (f32, f32)) -> f32 {
        least + (most - least) * self.0.random::<f32>()
    }

    pub fn ticks(&mut self, (least, most): (Ticks, Ticks)) -> Ticks {
        self.0.random_range(least..=most)
    }

    pub fn either_way(&mut self, most: f32) -> f32 {
        self.within((-most, most))
    }

    /// A point in the box that reaches `half` from the origin.
    pub fn in_box(&mut self, half: Vec2) -> Vec2 {
        vec2(self.either_way(half.x), self.either_way(half.y))
    }
}
