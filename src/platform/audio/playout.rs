//! A desktop's stream: frames go from the game's thread to kira's through a queue that never locks.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};

/// In seconds: the most that can wait, and how long it takes to fade when about to run dry.
const CAPACITY: usize = 2;
const EDGE: f32 = 0.02;

/// Sound that plays as it is pushed. If it runs dry it fades, and comes back with the next push.
pub(crate) struct Stream {
    frames: SyncSender<Frame>,
    shared: Arc<PlayoutState>,
    rate: f32,
}

#[derive(Default)]
struct PlayoutState {
    queued: AtomicUsize,
    /// The frames over which to fade away; 0 until it is stopped.
    last_frames: AtomicUsize,
}

/// The end of a stream that kira holds.
pub(super) struct Playout {
    frames: Receiver<Frame>,
    shared: Arc<PlayoutState>,
    rate: f32,
    /// The frames on either side of the moment, which is `between` of the way across the middle two.
    window: [Frame; 4],
    between: f64,
    /// Gains from 0 to 1: one that shuts as the queue empties, and one that falls after a stop.
    gate: f32,
    fade: f32,
}

pub(super) fn open(rate: u32) -> (Stream, Playout) {
    let (sender, frames) = sync_channel(CAPACITY * rate as usize);
    let (shared, rate) = (Arc::<PlayoutState>::default(), rate as f32);
    let stream = Stream { frames: sender, shared: Arc::clone(&shared), rate };
    let window = [Frame::ZERO; 4];
    (stream, Playout { frames, shared, rate, window, between: 0.0, gate: 0.0, fade: 1.0 })
}

impl Stream {
    /// The frames that have been pushed and not yet played.
    pub(crate) fn queued(&self) -> usize {
        self.shared.queued.load(SeqCst)
    }

    pub(crate) fn push(&mut self, frames: &[[f32; 2]]) {
        let send =
            |&&[left, right]: &&[f32; 2]| self.frames.try_send(Frame { left, right }).is_ok();
        let sent = frames.iter().take_while(send).count();
        self.shared.queued.fetch_add(sent, SeqCst);
    }

    pub(crate) fn stop(self, fade_seconds: f32) {
        self.shared.last_frames.store(((fade_seconds * self.rate) as usize).max(1), SeqCst);
    }
}

impl Playout {
    fn next_frame(&mut self) -> Frame {
        let last_frames = self.shared.last_frames.load(SeqCst);
        if last_frames > 0 {
            self.fade = (self.fade - 1.0 / last_frames as f32).max(0.0);
        }
        // Only this thread takes from the count, so it cannot fall in between.
        let queued = self.shared.queued.load(SeqCst);
        let edge = EDGE * self.rate;
        self.gate = (self.gate + 1.0 / edge).min(queued as f32 / edge).min(1.0);
        if queued == 0 {
            return Frame::ZERO;
        }
        self.shared.queued.fetch_sub(1, SeqCst);
        self.frames.try_recv().unwrap_or(Frame::ZERO) * self.gate * self.fade
    }
}

impl Sound for Playout {
    fn process(&mut self, out: &mut [Frame], seconds_a_frame: f64, _info: &Info) {
        for frame in out {
            self.between += seconds_a_frame * f64::from(self.rate);
            while self.between >= 1.0 {
                self.between -= 1.0;
                let [_, before, from, to] = self.window;
                self.window = [before, from, to, self.next_frame()];
            }
            let [before, from, to, after] = self.window;
            *frame = interpolate_frame(before, from, to, after, self.between as f32);
        }
    }

    fn finished(&self) -> bool {
        self.fade == 0.0
    }
}

impl SoundData for Playout {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
