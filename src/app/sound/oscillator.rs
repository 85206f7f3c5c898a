//! The raw waves. Phases are counted in turns, from 0 up to 1.
//!
//! Sharp corners are rounded and partials past the limit of hearing are dropped, because either
//! would fold back as a whistle.

use std::f32::consts::TAU;

use super::SAMPLE_RATE;
use crate::content::presentation::sound::Wave;

/// Each partial's frequency against the pitch, and its level. Higher ones die sooner.
const BELL: [(f32, f32); PARTIALS] =
    [(1.0, 1.0), (1.004, 0.35), (2.0, 0.4), (3.01, 0.22), (4.17, 0.2), (5.43, 0.12)];
const METAL: [(f32, f32); PARTIALS] =
    [(1.0, 1.0), (1.47, 0.8), (2.09, 0.85), (2.76, 0.7), (3.93, 0.55), (5.4, 0.45)];
const PARTIALS: usize = 6;

/// In turns a sample: 14 kHz.
const HIGHEST_STEP: f32 = 14_000.0 / SAMPLE_RATE;
/// What is left of a pop after each sample, so that it lasts about a millisecond.
const POP_DECAY: f32 = 0.96;

/// White noise from a xorshift generator: the same for the same seed.
#[derive(Clone, Debug)]
pub(super) struct Noise(u32);

impl Noise {
    pub(super) fn new(seed: u32) -> Self {
        Self(seed.wrapping_add(1).wrapping_mul(0x9E37_79B9) | 1)
    }

    /// Another generator, whose numbers have nothing to do with this one's.
    pub(super) fn fork(&mut self) -> Self {
        Self::new(self.sample().to_bits())
    }

    /// From -1 to 1.
    #[inline]
    pub(super) fn sample(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0.cast_signed() as f32 / i32::MAX as f32
    }
}

#[derive(Debug)]
pub(super) struct Oscillator {
    wave: Wave,
    phases: [f32; PARTIALS],
    noise: Noise,
    pop: f32,
}

impl Oscillator {
    pub(super) fn new(wave: Wave, seed: u32) -> Self {
        // A crackle opens with a pop, so that even a sparse one is never silent.
        Self { wave, phases: [0.0; PARTIALS], noise: Noise::new(seed), pop: 0.5 }
    }

    /// The next sample, `step` turns on, with the phase bent by `bend` turns. `brightness` falls
    /// from 1 to 0 as the note dies.
    pub(super) fn sample(&mut self, step: f32, bend: f32, brightness: f32) -> f32 {
        let step = step.min(HIGHEST_STEP);
        match self.wave {
            Wave::Sine => sine(self.turn(0, step) + bend),
            Wave::Triangle => triangle(self.turn(0, step) + bend),
            Wave::Saw => saw(self.turn(0, step) + bend, step),
            Wave::Square => {
                let phase = self.turn(0, step) + bend;
                saw(phase, step) - saw(phase + 0.5, step)
            }
            Wave::Bell => self.partials(BELL, step, bend, brightness),
            Wave::Metal => self.partials(METAL, step, bend, brightness),
            Wave::Noise => self.noise.sample(),
            Wave::Crackle => {
                self.pop *= POP_DECAY;
                if self.noise.sample().abs() < step {
                    self.pop = self.noise.sample();
                }
                self.pop * self.noise.sample()
            }
        }
    }

    fn turn(&mut self, partial: usize, step: f32) -> f32 {
        self.phases[partial] = wrap(self.phases[partial] + step);
        self.phases[partial]
    }

    fn partials(
        &mut self,
        partials: [(f32, f32); PARTIALS],
        step: f32,
        bend: f32,
        brightness: f32,
    ) -> f32 {
        let (mut sum, mut left) = (0.0, 1.0);
        for (partial, (ratio, level)) in partials.into_iter().enumerate() {
            if step * ratio <= HIGHEST_STEP {
                sum += level * left * sine(self.turn(partial, step * ratio) + bend);
            }
            left *= 0.5 + 0.5 * brightness;
        }
        sum / 2.0
    }
}

/// The part of `turns` past a whole number; it must be over -8. `floor` is a slow call on x86-64.
pub(super) fn wrap(turns: f32) -> f32 {
    turns - ((turns + 8.0) as i32 - 8) as f32
}

/// Within 0.0002 of the true sine, and several times quicker in a browser.
pub(super) fn sine(turns: f32) -> f32 {
    let angle = triangle(turns) * TAU / 4.0;
    let squared = angle * angle;
    angle * (1.0 - squared / 6.0 * (1.0 - squared / 20.0 * (1.0 - squared / 42.0)))
}

fn triangle(turns: f32) -> f32 {
    1.0 - 4.0 * (wrap(turns + 0.25) - 0.5).abs()
}

/// A ramp whose drop is spread over a `step` on either side.
fn saw(turns: f32, step: f32) -> f32 {
    let phase = wrap(turns + 0.5);
    let just_after = (1.0 - phase / step).max(0.0);
    let just_before = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + just_after * just_after - just_before * just_before
}

/// Squeezes any number into -1 to 1, leaving small ones nearly as they are.
pub(super) fn saturate(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_is_a_sine() {
        for turns in (-200..200).map(|hundredths| hundredths as f32 / 100.0) {
            assert!((sine(turns) - (turns * TAU).sin()).abs() < 2e-4, "at {turns}");
        }
    }

    #[test]
    fn every_plain_wave_repeats_at_its_pitch() {
        for wave in [Wave::Sine, Wave::Triangle, Wave::Saw, Wave::Square] {
            let mut oscillator = Oscillator::new(wave, 0);
            let samples: Vec<_> = (0..1050).map(|_| oscillator.sample(0.01, 0.1, 1.0)).collect();
            let rises = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
            assert_eq!(rises.count(), 10, "{wave:?}");
        }
    }
}
