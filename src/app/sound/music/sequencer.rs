//! Plays a score in a loop: starts its notes, mixes its parts, and adds reverb.

use super::voice::InstrumentVoice;
use super::{BLOCK, BLOCK_SECONDS};
use crate::app::sound::oscillator::Noise;
use crate::app::sound::reverb::Hall;
use crate::content::presentation::music::{Part, Piece, Role, Score};

/// Sources that may ring at once, which bounds the work. A note with no room is left out.
pub(super) const MOST_VOICES: usize = 128;
/// By how much of its force a note may be lighter, so that no two strokes are quite alike.
const UNEVENNESS: f32 = 0.12;
/// An offset far too faint to hear. It keeps a silent reverb out of denormal floats, which are slow.
const ANTI_DENORMAL: f32 = 1e-12;

pub(super) struct Sequencer {
    score: Score,
    channels: Vec<Channel>,
    hall: Hall,
    /// Blocks since the top of the piece.
    block: usize,
    next_note: usize,
    is_lifted: bool,
}

/// One part's sounding voices, and its levels in the mix.
struct Channel {
    voices: Vec<InstrumentVoice>,
    is_lift: bool,
    /// To the left, to the right and to the hall.
    gains: [f32; 3],
}

impl Channel {
    fn new(part: &Part) -> Self {
        let to_hall = match part.role {
            Role::Melody | Role::Harmony => 1.0,
            Role::Drums => 0.35,
            Role::Bass => 0.0,
        };
        let shares = [(1.0 - part.pan).sqrt(), (1.0 + part.pan).sqrt(), to_hall];
        Self {
            voices: Vec::new(),
            is_lift: part.lift,
            gains: shares.map(|share| share * part.level),
        }
    }
}

impl Sequencer {
    pub(super) fn new(piece: &Piece, score: Score) -> Self {
        Self {
            score,
            channels: piece.parts.iter().map(Channel::new).collect(),
            hall: Hall::new(piece.reverb),
            block: 0,
            next_note: 0,
            is_lifted: false,
        }
    }

    /// The lift's parts join, or leave, with the first note on a beat after `wants_lift` changes.
    pub(super) fn next_block(&mut self, wants_lift: bool) -> [[f32; 2]; BLOCK] {
        self.start_notes(wants_lift);
        let mut mix = [[0.0, 0.0, ANTI_DENORMAL]; BLOCK];
        for channel in self.channels.iter_mut().filter(|channel| !channel.voices.is_empty()) {
            let mut samples = [0.0; BLOCK];
            channel.voices.retain_mut(|voice| voice.add_to(&mut samples));
            let [to_left, to_right, to_hall] = channel.gains;
            for ([left, right, hall], sample) in mix.iter_mut().zip(samples) {
                *left += sample * to_left;
                *right += sample * to_right;
                *hall += sample * to_hall;
            }
        }
        mix.map(|[left, right, sent]| {
            let rung = self.hall.ring(sent);
            [left + rung[0], right + rung[1]]
        })
    }

    pub(super) fn voices(&self) -> usize {
        self.channels.iter().map(|channel| channel.voices.len()).sum()
    }

    fn start_notes(&mut self, wants_lift: bool) {
        if self.block >= (self.score.seconds / BLOCK_SECONDS).round() as usize {
            (self.block, self.next_note) = (0, 0);
        }
        self.block += 1;
        let until = self.block as f32 * BLOCK_SECONDS;
        while let Some(note) =
            self.score.notes.get(self.next_note).filter(|note| note.start < until)
        {
            self.next_note += 1;
            if note.is_on_beat {
                self.is_lifted = wants_lift;
            }
            let has_room = self.voices() + note.instrument.sources.len() <= MOST_VOICES;
            let channel = &mut self.channels[note.part];
            if has_room && (self.is_lifted || !channel.is_lift) {
                // Seeded by the note, so that every time round is the same.
                let mut dice = Noise::new(self.next_note as u32);
                let force = note.force * (1.0 - UNEVENNESS * dice.sample().abs());
                let sources = note.instrument.sources.iter();
                channel.voices.extend(
                    sources.map(|source| InstrumentVoice::new(note, source, force, dice.fork())),
                );
            }
        }
    }
}

#[cfg(test)]
impl Sequencer {
    /// Goes on from `seconds` into the piece, with nothing ringing.
    pub(super) fn skipping_to(mut self, seconds: f32) -> Self {
        self.block = (seconds / BLOCK_SECONDS).round() as usize;
        self.next_note = self.score.notes.partition_point(|note| note.start < seconds);
        self
    }
}
