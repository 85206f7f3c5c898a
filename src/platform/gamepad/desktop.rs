//! Gamepads through gilrs. There is a reading after each event, so no brief tap is missed.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, Gilrs};
use strum::IntoEnumIterator;

use super::{PadButton, PadReading};

/// Empty where the system cannot list its gamepads; the keyboard still works there.
pub(super) struct GamepadDriver {
    gilrs: Option<Gilrs>,
    /// It stops when it is dropped.
    rumble: Option<Effect>,
}

impl GamepadDriver {
    pub(super) fn open() -> Self {
        Self { gilrs: Gilrs::new().ok(), rumble: None }
    }

    pub(super) fn rumble(&mut self, strength: f32, milliseconds: u32) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let pads: Vec<_> =
            gilrs.gamepads().filter(|(_, pad)| pad.is_ff_supported()).map(|(id, _)| id).collect();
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
        self.rumble = effect.ok().filter(|effect| effect.play().is_ok());
    }

    pub(super) fn read(&mut self, mut take: impl FnMut(PadReading)) {
        let Some(gilrs) = &mut self.gilrs else { return };
        while gilrs.next_event().is_some() {
            take(reading(gilrs));
        }
        take(reading(gilrs));
    }
}

fn reading(gilrs: &Gilrs) -> PadReading {
    let lean = |[x, y]: [f32; 2]| x.hypot(y);
    let mut all = PadReading::default();
    for (_, pad) in gilrs.gamepads() {
        all.connected += 1;
        for button in PadButton::iter().filter(|&button| pad.is_pressed(in_gilrs(button))) {
            all.buttons |= button.bit();
        }
        let sticks = [
            (&mut all.stick, [Axis::LeftStickX, Axis::LeftStickY]),
            (&mut all.look, [Axis::RightStickX, Axis::RightStickY]),
        ];
        for (furthest, axes) in sticks {
            let stick = axes.map(|axis| pad.value(axis));
            if lean(stick) > lean(*furthest) {
                *furthest = stick;
            }
        }
    }
    all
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
