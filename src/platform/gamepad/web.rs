//! Gamepads through the Gamepad API, which offers no events: one reading a frame.

use super::{PadId, PadReading, PadReadings};
use crate::platform::page;

pub(super) struct GamepadDriver;

impl GamepadDriver {
    pub(super) fn open() -> Self {
        Self
    }

    pub(super) fn rumble(&mut self, pad: PadId, strength: f32, milliseconds: u32) {
        page::flashguard_rumble(pad.0, strength, milliseconds);
    }

    pub(super) fn read(&mut self, mut take: impl FnMut(PadReadings)) {
        let connected =
            page::read_gamepads().into_iter().enumerate().filter(|(_, own)| own[0] > 0.0);
        let readings = connected.map(|(index, [_, buttons, x, y, look_x, look_y])| {
            (
                PadId(index),
                PadReading { buttons: buttons as u32, stick: [x, -y], look: [look_x, -look_y] },
            )
        });
        take(readings.collect());
    }
}
