//! One note of one layer: oscillator, drive, filter and envelope, in that order.
//!
//! The envelope comes last and runs from exactly 0 to exactly 0, so no note can click.

use std::f32::consts::{PI, TAU};

use super::SAMPLE_RATE;
use super::oscillator::{Oscillator, saturate, sine, wrap};
use crate::content::presentation::sound::{Pass, SoundLayer, Wobble};

/// Pitch and cutoff move once in this many samples, which is too often to hear as steps.
const BLOCK: usize = 16;

/// A note part of the way through being made.
#[derive(Debug)]
pub(super) struct SynthNote {
    /// The note's frequencies against the layer's.
    transposition: f32,
    oscillator: Oscillator,
    fm_phase: f32,
    filter: Resonator,
    pub(super) samples: Vec<f32>,
}

impl SynthNote {
    pub(super) fn new(layer: &SoundLayer, semitones: f32, seed: u32) -> Self {
        Self {
            transposition: (semitones / 12.0).exp2(),
            oscillator: Oscillator::new(layer.wave, seed),
            fm_phase: 0.0,
            filter: Resonator::default(),
            samples: Vec::with_capacity(length(layer)),
        }
    }

    /// Makes about `count` more samples, and says whether the note is now whole.
    pub(super) fn extend(&mut self, layer: &SoundLayer, count: usize) -> bool {
        let length = length(layer);
        let goal = length.min(self.samples.len() + count);
        while self.samples.len() < goal {
            self.add_block(layer, BLOCK.min(length - self.samples.len()));
        }
        self.samples.len() == length
    }

    fn add_block(&mut self, layer: &SoundLayer, count: usize) {
        let start = self.samples.len();
        let seconds = start as f32 / SAMPLE_RATE;
        let progress = seconds / layer.seconds();
        let vibrato =
            layer.vibrato.map_or(0.0, |Wobble { rate, depth }| depth * sine(rate * seconds));
        let pitch = glide(&layer.pitch, progress) * self.transposition * (vibrato / 12.0).exp2();
        let step = pitch / SAMPLE_RATE;
        if let Some(filter) = &layer.filter {
            self.filter.tune(glide(&filter.cutoff, progress) * self.transposition, filter.q);
        }
        for seconds in (start..start + count).map(|index| index as f32 / SAMPLE_RATE) {
            let (level, brightness) = envelope(layer, seconds);
            let bend = layer.fm.map_or(0.0, |fm| {
                self.fm_phase = wrap(self.fm_phase + step * fm.ratio);
                sine(self.fm_phase) * fm.depth / TAU * brightness * brightness
            });
            let mut sample = self.oscillator.sample(step, bend, brightness);
            if layer.drive > 0.0 {
                sample = saturate(sample * layer.drive);
            }
            if let Some(filter) = &layer.filter {
                sample = self.filter.pass(filter.pass, sample);
            }
            let dip = layer.tremolo.map_or(0.0, |Wobble { rate, depth }| {
                depth * (0.5 - 0.5 * sine(rate * seconds + 0.25))
            });
            self.samples.push(sample * level * (1.0 - dip));
        }
    }
}

/// The samples in one note of `layer`.
pub(super) fn length(layer: &SoundLayer) -> usize {
    (layer.seconds() * SAMPLE_RATE) as usize
}

/// The level at `seconds` into a note, and how much of its decay is still to come.
fn envelope(layer: &SoundLayer, seconds: f32) -> (f32, f32) {
    let risen = (seconds / layer.attack).min(1.0);
    let left = ((layer.seconds() - seconds) / layer.decay).clamp(0.0, 1.0);
    (risen * risen * (3.0 - 2.0 * risen) * left * left * left, left)
}

/// The frequency at `progress` (0 to 1) through `points`, moving by even musical steps.
fn glide(points: &[f32], progress: f32) -> f32 {
    let place = progress * points.len().saturating_sub(1) as f32;
    match points.get(place as usize..).unwrap_or_default() {
        [from, to, ..] => from * (to / from).powf(place.fract()),
        [last] => *last,
        [] => 0.0,
    }
}

/// A two-pole state-variable filter with trapezoidal integrators, stable under any sweep.
#[derive(Debug, Default)]
pub(super) struct Resonator {
    /// How far the integrators move in one sample.
    gain: f32,
    damping: f32,
    band_state: f32,
    low_state: f32,
}

impl Resonator {
    pub(super) fn tune(&mut self, cutoff: f32, q: f32) {
        self.gain = (PI * (cutoff / SAMPLE_RATE).min(0.45)).tan();
        self.damping = 1.0 / q;
    }

    #[inline]
    pub(super) fn pass(&mut self, pass: Pass, sample: f32) -> f32 {
        let Self { gain, damping, band_state, low_state } = *self;
        let scale = 1.0 / (1.0 + gain * (gain + damping));
        let high = (sample - (damping + gain) * band_state - low_state) * scale;
        let band = gain * high + band_state;
        let low = gain * band + low_state;
        self.band_state = gain * high + band;
        self.low_state = gain * band + low;
        match pass {
            Pass::Low => low,
            Pass::Band => band,
            Pass::High => high,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glide_is_an_octave_up_halfway_through_two() {
        assert_eq!(
            [0.0, 0.25, 0.5, 1.0].map(|at| glide(&[100.0, 400.0, 50.0], at)),
            [100.0, 200.0, 400.0, 50.0]
        );
    }

    #[test]
    fn each_filter_keeps_its_own_band() {
        let kept = |pass, hertz: f32| {
            let mut filter = Resonator::default();
            filter.tune(1000.0, 1.0);
            let tone = (0..8000).map(|index| sine(hertz * index as f32 / SAMPLE_RATE));
            let filtered: Vec<_> = tone.map(|sample| filter.pass(pass, sample)).collect();
            filtered[4000..].iter().any(|sample| *sample > 0.5)
        };
        let bands = |pass| [100.0, 1000.0, 10_000.0].map(|hertz| kept(pass, hertz));
        assert_eq!(bands(Pass::Low), [true, true, false]);
        assert_eq!(bands(Pass::Band), [false, true, false]);
        assert_eq!(bands(Pass::High), [false, true, true]);
    }
}
