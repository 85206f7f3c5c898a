//! For tests: a keyboard with no window.

use macroquad::input::KeyCode;

use super::{Controls, InputSource};

impl Controls {
    /// Begins a frame, in which `key` is tapped.
    pub(crate) fn begin_frame_tapping(&mut self, key: Option<KeyCode>, seconds: f32) {
        self.begin_frame(seconds);
        for is_down in [true, false] {
            key.into_iter().for_each(|key| self.set(InputSource::Key(key), is_down));
        }
    }
}
