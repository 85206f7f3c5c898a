//! No gamepads: the build left out the `gamepad` feature.

use super::{PadId, PadReadings};

pub(super) struct GamepadDriver;

impl GamepadDriver {
    pub(super) fn open() -> Self {
        Self
    }

    pub(super) fn rumble(&mut self, _pad: PadId, _strength: f32, _milliseconds: u32) {}

    pub(super) fn read(&mut self, mut take: impl FnMut(PadReadings)) {
        take(PadReadings::new());
    }
}
