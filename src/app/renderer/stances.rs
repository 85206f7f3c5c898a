//! Shows what a foe is doing that is no blow: a shield, a counter stance, a pull.

use macroquad::prelude::{Rect, WHITE, vec2};

use super::Renderer;
use super::art::Stock;
use super::coordinates::{area, sign, units};
use crate::action::FoeView;
use crate::app::easing::{pop, share, stretched, wave};
use crate::app::gfx::{Gfx, rgb};
use crate::content::Verb;

/// The width of the `barrier` sprite, and the height of the `guard-arc`.
const BARRIER_SPRITE: f32 = 80.0;
const ARC_SPRITE: f32 = 56.0;
/// How many streaks show a pull, and how far to each side of the hero they reach.
const STREAKS: u8 = 14;
const STREAK_REACH: f32 = 190.0;

impl Renderer {
    /// A dome round a foe, over its `body`.
    pub(super) fn draw_dome(&self, gfx: &mut Gfx, body: Rect, opacity: f32) {
        let at = stretched(body.center(), body.size() * vec2(1.45, 1.2) / BARRIER_SPRITE);
        self.art.sheets.stock(gfx, Stock::Barrier, at, WHITE.with_alpha(opacity));
    }

    pub(super) fn draw_stances(&self, gfx: &mut Gfx, foe: &FoeView) {
        let body = area(foe.fighter.hurt_area);
        if foe.is_shielded && foe.fighter.is_present {
            self.draw_dome(gfx, body, 0.6 + 0.08 * wave(self.clock, 50.0));
            let shields = |other: &&FoeView| {
                other.fighter.is_present
                    && foe.kit.phases[foe.phase].shielded_by.contains(&other.kit.id)
            };
            for totem in self.scene.foes().filter(shields) {
                let (from, to) = (area(totem.fighter.hurt_area).center(), body.center());
                gfx.polyline(&[from, to], 1.6, rgb(0x5ff3ff).with_alpha(0.55));
                gfx.disc(from.lerp(to, (self.clock / 45.0).fract()), 2.6, WHITE);
            }
        }
        for (age, verb) in foe.fighter.verbs() {
            match verb {
                Verb::Counter { .. } => {
                    let (facing, size) = (
                        sign(foe.fighter.facing),
                        body.h / ARC_SPRITE * pop(share(age as f32, -2.0, 6.0)),
                    );
                    let at = body.center() + vec2(facing * body.w * 0.4, 0.0);
                    self.art.sheets.stock(
                        gfx,
                        Stock::GuardArc,
                        stretched(at, vec2(facing, 1.0) * size),
                        rgb(0xff5a6e),
                    );
                }
                Verb::Pull { speed, .. } => {
                    self.draw_pull(gfx, body, units(speed.per_tick()), age as f32)
                }
                _ => {}
            }
        }
    }

    fn draw_pull(&self, gfx: &mut Gfx, puller: Rect, speed: f32, age: f32) {
        let hero = area(self.scene.hero.fighter.hurt_area).center();
        let velocity = speed * (puller.center().x - hero.x).signum() * 3.0;
        for nth in (0..STREAKS).map(f32::from) {
            let along = (nth * 0.618 + velocity * age / (2.0 * STREAK_REACH)).rem_euclid(1.0);
            let at = hero + vec2((along * 2.0 - 1.0) * STREAK_REACH, 20.0 - nth * 7.0);
            let opacity = (along.min(1.0 - along) * 3.0).min(0.6) * share(age, 0.0, 10.0);
            gfx.polyline(
                &[at, at - vec2(velocity.signum() * 30.0, 0.0)],
                1.4,
                WHITE.with_alpha(opacity),
            );
        }
    }
}
