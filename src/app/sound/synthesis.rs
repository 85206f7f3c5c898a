//! Turns a recipe into stereo frames, a slice at a time, because the web has no threads.
//!
//! Whatever the recipe, the result starts and ends in silence and its highest sample is `peak`.

use std::sync::Arc;

use super::SAMPLE_RATE;
use super::note::{self, SynthNote};
use super::oscillator::saturate;
use super::reverb::{self, Space};
use crate::content::presentation::sound::Sound;

/// Samples made in one step: a fraction of a millisecond's work.
const SLICE: usize = 4096;
/// The pole of the filter that takes out any offset from zero, and the rumble under 25 Hz.
const OFFSET_POLE: f32 = 0.995;
/// Frames at the end over which whatever is left fades away.
const FADE_OUT: usize = 256;

/// The frames in `sound`.
pub(super) fn length(sound: &Sound) -> usize {
    let ends = sound.layers.iter().flat_map(|layer| {
        layer.notes.iter().map(|&(start, _)| frame_at(start) + note::length(layer))
    });
    ends.max().unwrap_or(0) + frame_at(reverb::tail_seconds(sound)) + FADE_OUT
}

fn frame_at(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE) as usize
}

/// A sound part of the way through being made.
#[derive(Debug)]
pub(super) struct Synthesis {
    sound: Arc<Sound>,
    frames: Vec<[f32; 2]>,
    /// The layer and note numbers of what is still to be mixed in; the last is next.
    unplayed: Vec<(usize, usize)>,
    note: Option<SynthNote>,
    space: Space,
    offset: [f32; 2],
    loudest: f32,
    /// How many frames have had echo and reverb added, and how many have been normalised.
    surrounded: usize,
    levelled: usize,
}

impl Synthesis {
    pub(super) fn new(sound: Arc<Sound>) -> Self {
        let layers = sound.layers.iter().enumerate();
        let notes = layers.flat_map(|(at, layer)| (0..layer.notes.len()).map(move |n| (at, n)));
        Self {
            frames: vec![[0.0; 2]; length(&sound)],
            unplayed: notes.collect(),
            note: None,
            space: Space::new(&sound),
            offset: [0.0; 2],
            loudest: f32::MIN_POSITIVE,
            surrounded: 0,
            levelled: 0,
            sound,
        }
    }

    pub(super) fn sound(&self) -> &Arc<Sound> {
        &self.sound
    }

    /// Does a slice of the work, and gives the frames once they are finished.
    pub(super) fn step(&mut self) -> Option<&[[f32; 2]]> {
        if let Some(&(layer, note)) = self.unplayed.last() {
            self.play_slice(layer, note);
        } else if self.surrounded < self.frames.len() {
            self.surround_slice();
        } else {
            self.level_slice();
        }
        (self.levelled == self.frames.len()).then_some(&self.frames)
    }

    fn play_slice(&mut self, layer_number: usize, note_number: usize) {
        let layer = &self.sound.layers[layer_number];
        let (start, semitones) = layer.notes[note_number];
        let seed = self.unplayed.len() as u32;
        let note = self.note.get_or_insert_with(|| SynthNote::new(layer, semitones, seed));
        if !note.extend(layer, SLICE) {
            return;
        }
        // Levels are peaks, so a designer can move a filter without having to balance again.
        let peak = note.samples.iter().fold(f32::EPSILON, |peak, sample| sample.abs().max(peak));
        let pan = if note_number.is_multiple_of(2) { layer.pan } else { -layer.pan };
        let gains = [1.0 - pan, 1.0 + pan].map(|share| share.sqrt() * layer.level / peak);
        for (frame, sample) in self.frames[frame_at(start)..].iter_mut().zip(&note.samples) {
            *frame = [frame[0] + sample * gains[0], frame[1] + sample * gains[1]];
        }
        self.note = None;
        self.unplayed.pop();
    }

    fn surround_slice(&mut self) {
        let length = self.frames.len();
        for frame in self.frames[self.surrounded..].iter_mut().take(SLICE) {
            self.space.surround(frame);
            self.surrounded += 1;
            let fade = ((length - self.surrounded) as f32 / FADE_OUT as f32).min(1.0);
            for (sample, offset) in frame.iter_mut().zip(&mut self.offset) {
                *offset += (1.0 - OFFSET_POLE) * (*sample - *offset);
                *sample = (*sample - *offset) * fade;
                self.loudest = self.loudest.max(sample.abs());
            }
        }
    }

    fn level_slice(&mut self) {
        // So slight a drive is as good as none, and saves a special case.
        let drive = self.sound.punch.max(0.01);
        let gain = self.sound.peak / saturate(drive);
        for frame in self.frames[self.levelled..].iter_mut().take(SLICE) {
            *frame = frame.map(|sample| saturate(sample / self.loudest * drive) * gain);
            self.levelled += 1;
        }
    }
}

#[cfg(test)]
pub(super) mod tests;
