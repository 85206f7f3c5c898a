//! The wall clock, for pacing frames and budgeting work. The rules never read it.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod driver;

pub(crate) use driver::{rest, seconds};

/// In seconds. Where vsync is not honoured, this keeps the game to 250 frames a second.
const SHORTEST_FRAME: f64 = 0.004;

/// Measures frames, and keeps them from running flat out.
#[derive(Debug)]
pub(crate) struct FrameClock {
    frame_began: f64,
}

impl FrameClock {
    pub(crate) fn start() -> Self {
        Self { frame_began: seconds() }
    }

    /// Begins a frame, after a rest if the last one was very short, and returns how many seconds
    /// that one took. The answer is never negative, but a stall can make it huge.
    pub(crate) fn begin_frame(&mut self) -> f32 {
        driver::rest_until(self.frame_began + SHORTEST_FRAME);
        let last_began = std::mem::replace(&mut self.frame_began, seconds());
        (self.frame_began - last_began) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn empty_frames_are_held_to_250_a_second() {
        let mut clock = FrameClock::start();
        let total: f32 = (0..25).map(|_| clock.begin_frame()).sum();
        assert!(total > 0.099, "25 frames took {total} s");
    }
}
