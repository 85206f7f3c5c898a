//! The particles that effects throw out.
//!
//! Invariant: there are never more than [`MOST`], and they move only on a tick.

use std::sync::Arc;

use macroquad::prelude::{Affine2, FloatExt, Vec2, vec2};

use super::art::{LoadedSheets, colour};
use super::effect_rng::EffectRng;
use crate::app::easing::{ease_out, frame, share, stretched};
use crate::app::gfx::Gfx;
use crate::content::presentation::effect::{Emitter, Orientation, ParticleEffect};

/// The oldest give way beyond this.
const MOST: usize = 600;

/// Where and how an effect is played.
#[derive(Clone, Copy)]
pub(super) struct Throw {
    pub at: Vec2,
    /// 1 if the effect's forward is to the right, and -1 if it is to the left.
    pub facing: f32,
    pub size: f32,
    /// Whether it marks a hit or a guard, as against being part of a move or of the weather.
    pub is_impact: bool,
}

impl Throw {
    pub fn new(at: Vec2, facing: f32) -> Self {
        Self { at, facing, size: 1.0, is_impact: false }
    }
}

/// What decides the layer that a particle is drawn in.
#[derive(Clone, Copy)]
pub(super) struct ParticleRole {
    pub is_behind: bool,
    pub is_impact: bool,
    /// The ticks since its effect was played.
    pub since: f32,
}

#[derive(Debug)]
struct Particle {
    effect: Arc<ParticleEffect>,
    emitter: usize,
    /// In the arena, with y down.
    at: Vec2,
    velocity: Vec2,
    facing: f32,
    /// In ticks; below zero while it waits to show.
    age: f32,
    life: f32,
    size: f32,
    /// Radians clockwise, as if it faced right.
    angle: f32,
    spin: f32,
    is_impact: bool,
    delay: f32,
}

impl Particle {
    fn emitter(&self) -> &Emitter {
        &self.effect.emitters[self.emitter]
    }
}

#[derive(Debug, Default)]
pub(super) struct Particles(Vec<Particle>);

impl Particles {
    pub fn throw(&mut self, effect: &Arc<ParticleEffect>, throw: Throw, dice: &mut EffectRng) {
        let Throw { at, facing, size, is_impact } = throw;
        let to_arena = vec2(facing, -1.0) * size;
        for (index, emitter) in effect.emitters.iter().enumerate() {
            for number in 0..emitter.count {
                let slot = (number as f32 + dice.within((0.1, 0.9))) / emitter.count as f32;
                let heading = emitter.angle.0.lerp(emitter.angle.1, slot).to_radians();
                let direction = Vec2::from_angle(heading);
                let start = Vec2::from(emitter.offset)
                    + dice.in_box(emitter.area.into())
                    + direction * emitter.radius;
                let (speed, delay) = (dice.within(emitter.speed), dice.ticks(emitter.delay) as f32);
                self.0.push(Particle {
                    effect: Arc::clone(effect),
                    emitter: index,
                    at: at + start * to_arena,
                    velocity: direction * speed * to_arena,
                    facing,
                    is_impact,
                    delay,
                    age: -delay,
                    life: dice.ticks(emitter.life) as f32,
                    size: size * (1.0 - dice.within((0.0, emitter.vary))),
                    angle: match emitter.turn {
                        Orientation::Upright => 0.0,
                        Orientation::Random => dice.either_way(std::f32::consts::PI),
                        Orientation::Heading if speed < 0.0 => std::f32::consts::PI - heading,
                        Orientation::Heading => -heading,
                    },
                    spin: dice.either_way(emitter.spin).to_radians(),
                });
            }
        }
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|particle| {
            if particle.age >= 0.0 {
                let &Emitter { gravity, drag, .. } = particle.emitter();
                particle.at += particle.velocity;
                particle.velocity = particle.velocity * (1.0 - drag) + vec2(0.0, gravity);
            }
            particle.age += 1.0;
            particle.age < particle.life
        });
    }

    /// Draws each, `blend` of a tick further on, with the opacity that its role is given.
    pub fn draw(
        &self,
        gfx: &mut Gfx,
        sheets: &LoadedSheets,
        blend: f32,
        opacity: impl Fn(ParticleRole) -> f32,
    ) {
        for particle in self.0.iter().filter(|particle| particle.age >= 0.0) {
            let (emitter, age) = (particle.emitter(), particle.age + blend);
            let (is_behind, is_impact) = (emitter.behind, particle.is_impact);
            let opacity =
                opacity(ParticleRole { is_behind, is_impact, since: age + particle.delay });
            if opacity <= 0.0 {
                continue;
            }
            let lived = age / particle.life;
            let Some(sprite) = frame(&emitter.sprites, lived) else { continue };
            let size = emitter.size.0.lerp(emitter.size.1, grown(emitter, lived)) * particle.size;
            let scale = vec2(particle.facing, emitter.squash) * size;
            let place = stretched(particle.at + particle.velocity * blend, scale)
                * Affine2::from_angle(particle.angle + particle.spin * age);
            let tint = colour(emitter.tint);
            let opacity = opacity * tint.a * (1.0 - share(lived, 1.0 - emitter.fade, 1.0));
            sheets.draw(gfx, &particle.effect.sheet, sprite, place, tint.with_alpha(opacity));
        }
    }
}

/// What grows bursts out at once; what shrinks dwindles evenly.
fn grown(emitter: &Emitter, lived: f32) -> f32 {
    if emitter.size.1 > emitter.size.0 { ease_out(lived) } else { lived }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn thrown(emitter: Emitter, facing: f32, times: usize) -> Particles {
        let emitters = vec![emitter];
        let effect =
            Arc::new(ParticleEffect { id: "test".into(), sheet: "".into(), shake: 0.0, emitters });
        let mut particles = Particles::default();
        for _ in 0..times {
            particles.throw(
                &effect,
                Throw::new(vec2(100.0, 200.0), facing),
                &mut EffectRng::default(),
            );
        }
        particles
    }

    #[test]
    fn a_particle_flies_forward_slows_and_falls() {
        let emitter = Emitter {
            offset: (10.0, 20.0),
            angle: (0.0, 0.0),
            speed: (4.0, 4.0),
            drag: 0.5,
            gravity: 1.0,
            ..Emitter::default()
        };
        let mut particles = thrown(emitter, -1.0, 1);
        particles.tick();
        particles.tick();
        assert_eq!(particles.0[0].at, vec2(84.0, 181.0));
    }

    #[test]
    fn a_particle_lasts_its_delay_and_its_life() {
        let emitter = Emitter { delay: (2, 2), life: (3, 3), ..Emitter::default() };
        let mut particles = thrown(emitter, 1.0, 1);
        let left = [(); 5].map(|()| {
            particles.tick();
            particles.0.len()
        });
        assert_eq!(left, [1, 1, 1, 1, 0]);
    }

    #[test]
    fn a_flood_of_effects_is_capped() {
        assert_eq!(thrown(Emitter { count: 64, ..Emitter::default() }, 1.0, 20).0.len(), 600);
    }
}
