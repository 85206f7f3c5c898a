//! The Combo counter, with the best so far and its progress to the boss's goal.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use crate::app::easing::{approach, jolt, span};
use crate::app::gfx::{Gfx, TextStyle, mix, placed};
use crate::app::ui::palette::{AMBER, DIM, PINK, RED};
use crate::app::ui::{Gauge, Level, Theme};

/// One hit is not yet a combo.
const SHORTEST: u32 = 2;
/// Seconds that a broken combo takes to fall away.
const FALL: f32 = 0.6;
/// Seconds from one jump of the digits to the next, at least, so that a flurry does not strobe.
const BETWEEN_JUMPS: f32 = 0.4;
const PLACE: Vec2 = vec2(578.0, 28.0);
const TILT: f32 = -0.085;

pub struct ComboCounter {
    hits: u32,
    best: u32,
    goal: u32,
    /// Seconds since the digits last jumped.
    age: f32,
    /// From 0, off screen, to 1.
    presence: f32,
    progress: Level,
    /// The last combo to be broken, and the seconds since.
    broken: Option<(u32, f32)>,
}

impl ComboCounter {
    pub fn new(goal: u32) -> Self {
        let progress = Level::default();
        Self { hits: 0, best: 0, goal, age: f32::INFINITY, presence: 0.0, progress, broken: None }
    }

    pub fn update(&mut self, hits: u32, best: u32, seconds: f32) {
        self.age =
            if hits > self.hits && self.age >= BETWEEN_JUMPS { 0.0 } else { self.age + seconds };
        self.broken = match hits < self.hits && self.hits >= SHORTEST {
            true => Some((self.hits, 0.0)),
            false => self
                .broken
                .map(|(hits, age)| (hits, age + seconds))
                .filter(|broken| broken.1 < FALL),
        };
        (self.hits, self.best) = (hits, best);
        self.presence = approach(
            self.presence,
            f32::from(hits >= SHORTEST || self.broken.is_some()),
            14.0,
            seconds,
        );
        self.progress.follow((hits as f32 / self.goal.max(1) as f32).min(1.0), seconds);
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme) {
        if self.presence < 0.01 {
            return;
        }
        let at = PLACE + vec2(120.0 * (1.0 - self.presence), 0.0);
        let ramp = if self.hits >= self.goal { PINK } else { AMBER };
        let (pop, counts) = (jolt(self.age, 0.22), self.hits >= SHORTEST);
        let digits = TextStyle::heavy(24.0).outlined().right().tracked(-2.0);
        gfx.transformed(placed(at, TILT, 1.0), |gfx| {
            let bar = Gauge { flash: pop, ..Gauge::new(Rect::new(-34.0, 18.0, 84.0, 3.6), ramp) };
            bar.draw(gfx, self.progress);
            let best = theme.label(6.0, 52.0).outlined();
            let record = self.hits == self.best;
            let best = best.coloured(if record { ramp.light } else { DIM });
            gfx.text(&tr!("hud-best-combo", hits = self.best), vec2(4.0, 7.0), &best);
            if counts {
                gfx.text(&tr!("hud-combo"), vec2(3.0, -6.0), &theme.heading(9.0, 52.0).outlined());
                let lit = |colour| mix(colour, WHITE, 0.4 * pop);
                let style = digits.gradient(lit(ramp.light), lit(ramp.shade));
                gfx.transformed(placed(Vec2::ZERO, -0.12 * pop, 1.0 + 0.3 * pop), |gfx| {
                    gfx.text(&self.hits.to_string(), Vec2::ZERO, &style)
                });
            }
            if let Some((hits, age)) = self.broken {
                let falling = placed(vec2(-14.0 * age, 190.0 * age * age - 36.0 * age), -age, 1.0);
                let style = digits.gradient(RED.light, RED.shade);
                gfx.faded(1.0 - span(age, FALL / 2.0, FALL / 2.0), |gfx| {
                    gfx.transformed(falling, |gfx| gfx.text(&hits.to_string(), Vec2::ZERO, &style));
                });
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_combo_falls_away_but_a_single_hit_does_not() {
        let mut counter = ComboCounter::new(20);
        for hits in [1, 0] {
            counter.update(hits, 1, 0.016);
        }
        assert_eq!(counter.broken, None);
        for hits in [7, 0] {
            counter.update(hits, 7, 0.016);
        }
        assert_eq!(counter.broken, Some((7, 0.0)));
        counter.update(0, 7, 0.6);
        assert_eq!(counter.broken, None);
    }
}
