//! Gamepads through gilrs. There is a reading after each event, so no brief tap is missed.

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, Gilrs};
use strum::IntoEnumIterator;

use super::{PadButton, PadId, PadReading, PadReadings};

/// Empty where the system cannot list its gamepads; the keyboard still works there.
pub(super) struct GamepadDriver {
    gilrs: Option<Gilrs>,
    /// Each stops when it is dropped.
    rumbles: BTreeMap<PadId, Effect>,
}

impl GamepadDriver {
    pub(super) fn open() -> Self {
        Self { gilrs: Gilrs::new().ok(), rumbles: BTreeMap::new() }
    }

    pub(super) fn rumble(&mut self, pad: PadId, strength: f32, milliseconds: u32) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let pads: Vec<_> = gilrs
            .gamepads()
            .filter(|&(id, own)| PadId(id.into()) == pad && own.is_ff_supported())
            .map(|(id, _)| id)
            .collect();
        let (magnitude, play_for) =
            ((strength * f32::from(u16::MAX)) as u16, Ticks::from_ms(milliseconds));
        let shake = BaseEffect {
            kind: BaseEffectType::Strong { magnitude },
            scheduling: Replay { play_for, ..Replay::default() },
            ..BaseEffect::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(shake)
            .repeat(Repeat::For(play_for))
            .gamepads(&pads)
            .finish(gilrs);
        self.rumbles
            .extend(effect.ok().filter(|effect| effect.play().is_ok()).map(|effect| (pad, effect)));
    }

    pub(super) fn read(&mut self, mut take: impl FnMut(PadReadings)) {
        let Some(gilrs) = &mut self.gilrs else { return };
        while gilrs.next_event().is_some() {
            take(readings(gilrs));
        }
        take(readings(gilrs));
    }
}

fn readings(gilrs: &Gilrs) -> PadReadings {
    let all = gilrs.gamepads().map(|(id, pad)| {
        let down = PadButton::iter().filter(|&button| pad.is_pressed(in_gilrs(button)));
        let reading = PadReading {
            buttons: down.map(PadButton::bit).sum(),
            stick: [Axis::LeftStickX, Axis::LeftStickY].map(|axis| pad.value(axis)),
            look: [Axis::RightStickX, Axis::RightStickY].map(|axis| pad.value(axis)),
        };
        (PadId(id.into()), reading)
    });
    all.collect()
}

fn in_gilrs(button: PadButton) -> Button {
    match button {
        PadButton::South => Button::South,
        PadButton::East => Button::East,
        PadButton::West => Button::West,
        PadButton::North => Button::North,
        PadButton::LeftBumper => Button::LeftTrigger,
        PadButton::RightBumper => Button::RightTrigger,
        PadButton::LeftTrigger => Button::LeftTrigger2,
        PadButton::RightTrigger => Button::RightTrigger2,
        PadButton::Select => Button::Select,
        PadButton::Start => Button::Start,
        PadButton::LeftStick => Button::LeftThumb,
        PadButton::RightStick => Button::RightThumb,
        PadButton::Up => Button::DPadUp,
        PadButton::Down => Button::DPadDown,
        PadButton::Left => Button::DPadLeft,
        PadButton::Right => Button::DPadRight,
    }
}
