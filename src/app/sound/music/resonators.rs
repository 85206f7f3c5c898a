//! The things that vibrate: a string, a pipe, a partial of something struck, and a rattle.
//!
//! Each is about as strong as the others at any pitch, and leaves the top of the spectrum empty.

use std::f32::consts::{LN_2, PI, TAU};

use super::{BLOCK, BLOCK_SECONDS, SAMPLE_RATE};
use crate::app::sound::note::Resonator;
use crate::app::sound::oscillator::{Noise, sine, wrap};
use crate::content::presentation::music::{Body, Note, Source};
use crate::content::presentation::sound::Pass;

/// In hertz. Partials above it are left out.
const HIGHEST: f32 = 11_000.0;

pub(super) enum Vibration {
    PluckedString(PluckedString),
    Pipe(Pipe),
    Partial(Partial),
    Rattle(Rattle),
}

impl Vibration {
    pub(super) fn new(note: &Note, source: &Source, force: f32, mut noise: Noise) -> Self {
        let hertz = 440.0 * (((note.pitch - 69) as f32 + source.detune / 100.0) / 12.0).exp2();
        match source.body {
            Body::Plucked { brightness, place } => {
                let brightness = brightness * (0.3 + 0.7 * force);
                Self::PluckedString(PluckedString::new(hertz, brightness, place, noise))
            }
            Body::Blown { ref harmonics, breath, vibrato, slide } => Self::Pipe(Pipe {
                cycle: Pipe::cycle(harmonics, hertz),
                step: hertz / SAMPLE_RATE,
                phase: noise.sample().abs(),
                seconds: 0.0,
                bend: if slide > 0.0 { note.bend } else { 0.0 },
                // After `slide` seconds, a twentieth of the bend is left.
                bend_kept: (-3.0 * BLOCK_SECONDS / slide.max(BLOCK_SECONDS)).exp(),
                vibrato,
                vibrato_rate: 5.4 + 0.5 * noise.sample(),
                mellowed: 0.0,
                breath,
                air: Rattle::new((2.0 * hertz).clamp(900.0, 4000.0), 1.4, noise),
            }),
            Body::Struck { ratio, drop } => Self::Partial(Partial {
                step: if hertz * ratio < HIGHEST { hertz * ratio / SAMPLE_RATE } else { 0.0 },
                phase: 0.0,
                tension: (drop / 12.0).exp2() - 1.0,
            }),
            Body::Shaken { hertz, q } => Self::Rattle(Rattle::new(hertz, q, noise)),
        }
    }

    /// Makes the next block, for a note that is at `envelope` of its full level.
    pub(super) fn fill(&mut self, samples: &mut [f32; BLOCK], envelope: f32) {
        match self {
            Self::PluckedString(string) => string.fill(samples),
            Self::Pipe(pipe) => pipe.fill(samples, envelope),
            Self::Partial(partial) => partial.fill(samples),
            Self::Rattle(rattle) => rattle.add_to(samples, 1.0),
        }
    }
}

/// A Karplus-Strong string: one cycle goes round a loop that dulls it a little each time.
pub(super) struct PluckedString {
    cycle: Vec<f32>,
    place: usize,
    /// The share of each neighbour in a sample as it goes round, and the last two samples.
    dulling: f32,
    recent: [f32; 2],
    /// An all-pass filter that delays by the part of a sample that the cycle lacks to be in tune.
    tuning: f32,
    tuner: f32,
    tone: Resonator,
    /// In hertz: where the tone's cutoff settles, and how far above that it still is.
    cutoff: f32,
    twang: f32,
}

impl PluckedString {
    /// In decibels a second: how much faster than the fundamental a partial at 3 kHz dies.
    const TREBLE_LOSS: f32 = 45.0;
    /// The factor by which the twang decays in each block. It is mostly gone in a fifth of a second.
    const TWANG_KEPT: f32 = 0.991;

    fn new(hertz: f32, brightness: f32, place: f32, mut noise: Noise) -> Self {
        // The dulling delays by one sample, and the tuner by a half to one and a half.
        let period = SAMPLE_RATE / hertz;
        let length = (period - 1.5) as usize;
        let lacking = period - 1.0 - length as f32;
        // A plucked string drives the bridge with a pulse, whose width is the pluck's position.
        let width = place * (1.0 + 0.1 * noise.sample()) * length as f32;
        let pulse = |index| (width - index as f32).clamp(0.0, 1.0) + 0.25 * noise.sample();
        let mut cycle: Vec<f32> = (0..length).map(pulse).collect();
        let mean = cycle.iter().sum::<f32>() / length as f32;
        // A pick is not a point, so the pulse's edges are rounded.
        let mut before = cycle[length - 1];
        for sample in &mut cycle {
            *sample = 0.5 * (*sample + std::mem::replace(&mut before, *sample)) - mean;
        }
        let cutoff = (0.45 * brightness).max(1.5 * hertz);
        Self {
            cycle,
            place: 0,
            dulling: (Self::TREBLE_LOSS / (3.0 * hertz)).min(0.25),
            recent: [0.0; 2],
            tuning: (1.0 - lacking) / (1.0 + lacking),
            tuner: 0.0,
            tone: Resonator::default(),
            cutoff,
            twang: (brightness - cutoff).max(0.0),
        }
    }

    fn fill(&mut self, samples: &mut [f32; BLOCK]) {
        self.tone.tune(self.cutoff + self.twang, 0.7);
        self.twang = (self.twang * Self::TWANG_KEPT).max(1.0);
        for sample in samples {
            let (newest, [middle, oldest]) = (self.cycle[self.place], self.recent);
            let dulled = middle + self.dulling * (newest + oldest - 2.0 * middle);
            let tuned = self.tuning * dulled + self.tuner;
            self.tuner = dulled - self.tuning * tuned;
            self.recent = [newest, middle];
            self.cycle[self.place] = tuned;
            self.place = if self.place + 1 == self.cycle.len() { 0 } else { self.place + 1 };
            *sample = self.tone.pass(Pass::Low, newest);
        }
    }
}

/// A steady cycle that bends into its pitch, wavers, and is duller when it is softer.
pub(super) struct Pipe {
    /// Ends with its first sample again.
    cycle: Vec<f32>,
    /// In turns a sample, and turns.
    step: f32,
    phase: f32,
    seconds: f32,
    /// In semitones, with the share of it that survives a block.
    bend: f32,
    bend_kept: f32,
    vibrato: f32,
    vibrato_rate: f32,
    mellowed: f32,
    breath: f32,
    air: Rattle,
}

impl Pipe {
    const CYCLE: usize = 256;

    fn cycle(harmonics: &[f32], hertz: f32) -> Vec<f32> {
        let heard = &harmonics[..harmonics.len().min((HIGHEST / hertz) as usize)];
        let strength = heard.iter().map(|level| level * level).sum::<f32>().sqrt().max(0.01);
        let mut cycle = vec![0.0; Self::CYCLE + 1];
        for (number, level) in (1..).map(|number| number as f32).zip(heard) {
            // Harmonics that all started together would make a spike, which wastes headroom.
            let offset = number * number / (2 * heard.len()) as f32;
            for (index, sample) in cycle.iter_mut().enumerate() {
                let turns = number * index as f32 / Self::CYCLE as f32 + offset;
                *sample += 0.5 * level / strength * sine(turns);
            }
        }
        cycle
    }

    fn fill(&mut self, samples: &mut [f32; BLOCK], envelope: f32) {
        self.seconds += BLOCK_SECONDS;
        self.bend = if self.bend.abs() > 1e-3 { self.bend * self.bend_kept } else { 0.0 };
        // A player holds a note straight for a moment before letting it waver.
        let depth = self.vibrato * ((self.seconds - 0.12) / 0.35).clamp(0.0, 1.0);
        let semitones = self.bend + depth * sine(self.vibrato_rate * self.seconds);
        // A straight line is near enough to the true curve over so few semitones.
        let step = self.step * (1.0 + semitones * LN_2 / 12.0);
        let openness = (TAU * step * (1.5 + 5.0 * envelope * envelope)).min(1.0);
        for sample in samples.iter_mut() {
            self.phase += step;
            if self.phase >= 1.0 {
                self.phase -= 1.0;
            }
            let place = self.phase * Self::CYCLE as f32;
            let index = (place as i32 as usize).min(Self::CYCLE - 1);
            let (from, to) = (self.cycle[index], self.cycle[index + 1]);
            let raw = from + (to - from) * (place - index as i32 as f32);
            self.mellowed += openness * (raw - self.mellowed);
            *sample = self.mellowed;
        }
        if self.breath > 0.0 {
            // There is most air at the start, before the tone has formed.
            self.air.add_to(samples, self.breath * (1.0 + 2.0 / (1.0 + 25.0 * self.seconds)));
        }
    }
}

/// A sine that starts sharp and settles.
pub(super) struct Partial {
    /// In turns a sample, and turns.
    step: f32,
    phase: f32,
    /// By what share of its frequency it is still sharp.
    tension: f32,
}

impl Partial {
    /// The factor by which the tension decays in each block. It is mostly gone in 50 ms.
    const TENSION_KEPT: f32 = 0.95;

    fn fill(&mut self, samples: &mut [f32; BLOCK]) {
        let step = (self.step * (1.0 + self.tension)).min(HIGHEST / SAMPLE_RATE);
        self.tension = (self.tension * Self::TENSION_KEPT).max(1e-6);
        // Each sample of a sine follows from the two before it, far quicker than from its phase.
        let turn = 2.0 * (TAU * step).cos();
        let [mut last, mut now] =
            [self.phase - step, self.phase].map(|phase| 0.5 * (TAU * phase).sin());
        for sample in samples {
            *sample = now;
            (last, now) = (now, turn * now - last);
        }
        self.phase = wrap(self.phase + step * BLOCK as f32);
    }
}

/// A band of noise.
pub(super) struct Rattle {
    noise: Noise,
    last: f32,
    band: Resonator,
    /// Makes up for what the band leaves out.
    gain: f32,
}

impl Rattle {
    fn new(hertz: f32, q: f32, noise: Noise) -> Self {
        let mut band = Resonator::default();
        band.tune(hertz, q);
        Self { noise, last: 0.0, band, gain: 0.6 / (PI * q * hertz / SAMPLE_RATE).sqrt() }
    }

    fn add_to(&mut self, samples: &mut [f32; BLOCK], level: f32) {
        for sample in samples {
            let fresh = self.noise.sample();
            let smoothed = 0.5 * (fresh + std::mem::replace(&mut self.last, fresh));
            *sample += self.band.pass(Pass::Band, smoothed) * self.gain * level;
        }
    }
}
