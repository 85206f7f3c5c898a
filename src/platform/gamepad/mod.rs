//! Gamepads, each with plain buttons.
//!
//! The left stick presses the same four directions as the d-pad.
//! Events come from comparing whole readings, so a pad that vanishes lets go of all it held.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(all(not(target_arch = "wasm32"), feature = "gamepad"), path = "desktop.rs")]
#[cfg_attr(all(not(target_arch = "wasm32"), not(feature = "gamepad")), path = "absent.rs")]
mod driver;

use std::collections::BTreeMap;

use strum::{EnumIter, IntoEnumIterator};

/// How far the stick must lean, of 1, to press left or right. Worn sticks rest as far out as 0.25.
const SIDEWAYS_LEAN: f32 = 0.4;
/// The same for up and down. It is further, so that a run a little off level is not a crouch.
const VERTICAL_LEAN: f32 = 0.6;
/// How far the right stick must lean to count at all.
const LOOK_LEAN: f32 = 0.3;
/// Hysteresis: a direction is released only this far below its threshold, so that it cannot flicker.
const SLACK: f32 = 0.1;

const RUMBLE_MILLISECONDS: u32 = 140;

/// A button by its place, in the order of the W3C standard layout. The number is its bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub(crate) enum PadButton {
    South = 0,
    East = 1,
    West = 2,
    North = 3,
    LeftBumper = 4,
    RightBumper = 5,
    LeftTrigger = 6,
    RightTrigger = 7,
    Select = 8,
    Start = 9,
    LeftStick = 10,
    RightStick = 11,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

impl PadButton {
    fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// The system's number for a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PadId(pub usize);

/// A change on a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadEvent {
    /// A button went down (true) or up.
    Button(PadButton, bool),
    Plugged,
    Unplugged,
}

/// One pad at one moment.
#[derive(Clone, Copy, Debug, Default)]
struct PadReading {
    /// The bits of the buttons that are down.
    buttons: u32,
    /// The left stick: x to the right and y up, each from -1 to 1.
    stick: [f32; 2],
    /// The same for the right stick.
    look: [f32; 2],
}

/// Those that are connected.
type PadReadings = BTreeMap<PadId, PadReading>;

/// A pad as of the last reading.
#[derive(Debug, Default)]
struct PadState {
    down: u32,
    look: [f32; 2],
}

#[derive(Debug, Default)]
struct PadStates(BTreeMap<PadId, PadState>);

impl PadStates {
    /// Takes in `readings`, and adds what changed to `events`.
    fn update(&mut self, readings: &PadReadings, events: &mut Vec<(PadId, PadEvent)>) {
        for &pad in readings.keys() {
            self.0.entry(pad).or_insert_with(|| {
                events.push((pad, PadEvent::Plugged));
                PadState::default()
            });
        }
        self.0.retain(|&pad, state| {
            let reading = readings.get(&pad);
            state.update(reading.copied().unwrap_or_default(), |event| events.push((pad, event)));
            events.extend(reading.is_none().then_some((pad, PadEvent::Unplugged)));
            reading.is_some()
        });
    }
}

impl PadState {
    fn update(&mut self, reading: PadReading, mut report: impl FnMut(PadEvent)) {
        let [x, y] = reading.stick;
        for button in PadButton::iter() {
            let was_down = self.down & button.bit() != 0;
            let past_dead_zone = match button {
                PadButton::Left => -x - SIDEWAYS_LEAN,
                PadButton::Right => x - SIDEWAYS_LEAN,
                PadButton::Up => y - VERTICAL_LEAN,
                PadButton::Down => -y - VERTICAL_LEAN,
                _ => f32::NEG_INFINITY,
            };
            let leaning = past_dead_zone >= if was_down { -SLACK } else { 0.0 };
            let down = leaning || reading.buttons & button.bit() != 0;
            if down != was_down {
                self.down ^= button.bit();
                report(PadEvent::Button(button, down));
            }
        }
        let is_leaning = reading.look[0].hypot(reading.look[1]) > LOOK_LEAN;
        self.look = if is_leaning { reading.look } else { [0.0; 2] };
    }
}

/// Whatever gamepads there are, now or later. Having none is not an error.
pub(crate) struct Gamepads {
    driver: driver::GamepadDriver,
    states: PadStates,
}

impl Gamepads {
    pub(crate) fn open() -> Self {
        Self { driver: driver::GamepadDriver::open(), states: PadStates::default() }
    }

    /// Shakes it briefly, if it can be shaken. `strength` is from 0 to 1.
    pub(crate) fn rumble(&mut self, pad: PadId, strength: f32) {
        self.driver.rumble(pad, strength, RUMBLE_MILLISECONDS);
    }

    /// How a right stick leaned at the last poll, with y up.
    pub(crate) fn look(&self) -> [f32; 2] {
        self.states
            .0
            .values()
            .map(|pad| pad.look)
            .find(|&look| look != [0.0; 2])
            .unwrap_or_default()
    }

    /// What has changed since the last call, oldest first.
    pub(crate) fn poll(&mut self) -> Vec<(PadId, PadEvent)> {
        let mut events = Vec::new();
        self.driver.read(|readings| self.states.update(&readings, &mut events));
        events
    }
}

#[cfg(test)]
mod tests {
    use super::PadButton::{Down, Left, Right, South};
    use super::PadEvent::{Button, Unplugged};
    use super::*;

    /// Of one pad, once it has been plugged in.
    fn events(readings: &[Option<PadReading>]) -> Vec<PadEvent> {
        let (mut states, mut events) = (PadStates::default(), Vec::new());
        for reading in readings {
            states.update(&reading.map(|own| (PadId(0), own)).into_iter().collect(), &mut events);
        }
        events.into_iter().map(|(_, event)| event).skip(1).collect()
    }

    fn lean(x: f32, y: f32) -> Option<PadReading> {
        Some(PadReading { stick: [x, y], ..PadReading::default() })
    }

    #[test]
    fn a_drifting_stick_presses_nothing() {
        assert_eq!(events(&[lean(0.39, -0.59), lean(-0.39, 0.59), lean(f32::NAN, 0.0)]), []);
    }

    #[test]
    fn a_stick_that_trembles_at_the_edge_presses_once() {
        let trembling = [0.41, 0.35, 0.41, 0.31, 0.29].map(|x| lean(x, 0.0));
        assert_eq!(events(&trembling), [Button(Right, true), Button(Right, false)]);
    }

    #[test]
    fn a_diagonal_presses_both_directions() {
        assert_eq!(events(&[lean(-0.7, -0.7)]), [Button(Down, true), Button(Left, true)]);
    }

    #[test]
    fn an_unplugged_pad_lets_go() {
        let playing = lean(1.0, 0.0).map(|leaning| PadReading { buttons: 0b1, ..leaning });
        let after = &events(&[playing, None])[2..];
        assert_eq!(after, [Button(South, false), Button(Right, false), Unplugged]);
    }
}
