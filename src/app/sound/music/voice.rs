//! One source of one note: a vibrating body under an envelope.
//!
//! The level moves in straight lines from exactly 0 to exactly 0, so no note can click.

use super::resonators::Vibration;
use super::{BLOCK, BLOCK_SECONDS};
use crate::app::sound::oscillator::Noise;
use crate::app::sound::reverb::SILENCE;
use crate::content::presentation::music::{Note, Source};

/// The share of its level at which a voice is let go: -48 dB, long since lost under the others.
const SPENT: f32 = 0.004;

pub(super) struct InstrumentVoice {
    vibration: Vibration,
    loudness: f32,
    /// How far through its attack it is, from 0 to 1, and how far that moves in a block.
    risen: f32,
    rise: f32,
    /// How much is left of it, and what share of that survives a block: always, and once released.
    left: f32,
    ring: f32,
    release: f32,
    blocks_held: u32,
    /// At the end of the last block.
    gain: f32,
}

impl InstrumentVoice {
    pub(super) fn new(note: &Note, source: &Source, force: f32, noise: Noise) -> Self {
        let surviving =
            |fall: Option<f32>| fall.map_or(1.0, |seconds| SILENCE.powf(BLOCK_SECONDS / seconds));
        Self {
            vibration: Vibration::new(note, source, force, noise),
            loudness: source.level * force,
            risen: 0.0,
            rise: BLOCK_SECONDS / source.attack.max(BLOCK_SECONDS),
            left: 1.0,
            ring: surviving(source.ring),
            release: surviving(note.instrument.release),
            blocks_held: (note.seconds / BLOCK_SECONDS) as u32,
            gain: 0.0,
        }
    }

    /// Adds its next block to `mix`, and says whether there is any more of it.
    pub(super) fn add_to(&mut self, mix: &mut [f32; BLOCK]) -> bool {
        self.risen = (self.risen + self.rise).min(1.0);
        self.left *= if self.blocks_held > 0 { self.ring } else { self.ring * self.release };
        self.blocks_held = self.blocks_held.saturating_sub(1);
        let goes_on = self.left > SPENT;
        let envelope = if goes_on { self.risen * (2.0 - self.risen) * self.left } else { 0.0 };
        let mut gain = std::mem::replace(&mut self.gain, envelope * self.loudness);
        let slope = (self.gain - gain) / BLOCK as f32;
        let mut samples = [0.0; BLOCK];
        self.vibration.fill(&mut samples, envelope);
        for (mixed, sample) in mix.iter_mut().zip(&samples) {
            gain += slope;
            *mixed += sample * gain;
        }
        goes_on
    }
}
