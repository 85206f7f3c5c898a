//! Decides how much music to make in each drawn frame, so that it neither runs dry nor stalls one.
//!
//! A frame makes at most twice its own length and a little more. So the work is the same small
//! share of the time at any frame rate, and what a stall used up is made good over many frames.

use super::sequencer::Sequencer;
use super::{BLOCK, SAMPLE_RATE};

/// In seconds, how far ahead of playback the music is made. It is the longest stall that leaves no
/// gap, and also how late a lift (the extra parts of a boss's last phase) can start.
const LEAD: f32 = 1.5;
/// Seconds that are gathered before a silent stream starts, so that it does not at once run dry.
/// Gathering takes more than one frame, so a new screen's slow first frame is over by then.
const HEAD_START: f32 = 0.5;
/// Seconds that are gathered before they are handed to a running stream. Each batch has a cost on
/// the web.
const BATCH: f32 = 0.1;
/// Seconds that a frame may make beyond twice its length, and the most that any may make.
const EXTRA: f32 = 0.02;
const MOST_A_FRAME: f32 = 0.4;
/// Seconds over which a piece comes in.
const FADE_IN: f32 = 0.25;

pub(super) struct Feed {
    sequencer: Sequencer,
    gathered: Vec<[f32; 2]>,
    /// From 0 to 1.
    faded_in: f32,
}

impl Feed {
    pub(super) fn new(sequencer: Sequencer) -> Self {
        Self { sequencer, gathered: Vec::new(), faded_in: 0.0 }
    }

    /// Does the work of a frame that took `elapsed` seconds, for a stream with `queued` frames left.
    pub(super) fn supply(
        &mut self,
        queued: usize,
        elapsed: f32,
        is_lifted: bool,
        push: impl FnOnce(&[[f32; 2]]),
    ) {
        let frames = |seconds: f32| (seconds * SAMPLE_RATE) as usize;
        let room = frames(LEAD).saturating_sub(queued + self.gathered.len());
        let share = frames((2.0 * elapsed + EXTRA).min(MOST_A_FRAME));
        for _ in 0..room.min(share) / BLOCK {
            for frame in self.sequencer.next_block(is_lifted) {
                self.faded_in = (self.faded_in + 1.0 / (FADE_IN * SAMPLE_RATE)).min(1.0);
                self.gathered.push(frame.map(|sample| sample * self.faded_in));
            }
        }
        if self.gathered.len() >= frames(if queued == 0 { HEAD_START } else { BATCH }) {
            push(&self.gathered);
            self.gathered.clear();
        }
    }
}
