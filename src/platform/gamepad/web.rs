//! Gamepads through the Gamepad API, which offers no events: one reading a frame.

use super::PadReading;
use crate::platform::page;

pub(super) struct GamepadDriver;

impl GamepadDriver {
    pub(super) fn open() -> Self {
        Self
    }

    pub(super) fn rumble(&mut self, strength: f32, milliseconds: u32) {
        page::flashguard_rumble(strength, milliseconds);
    }

    pub(super) fn read(&mut self, mut take: impl FnMut(PadReading)) {
        let [connected, buttons, x, y, look_x, look_y] = page::read_gamepads();
        take(PadReading {
            connected: connected as u32,
            buttons: buttons as u32,
            stick: [x, -y],
            look: [look_x, -look_y],
        });
    }
}
