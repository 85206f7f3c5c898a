//! Feeds the keyboard, pointer and gamepads into [`Controls`].
//!
//! It replays the window's events in order, because macroquad's per-frame key sets lose the order
//! of a release and a press, and say nothing of the focus.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::bindings::{Scheme, Source};
use super::controls::Controls;
use crate::platform::gamepad::{Gamepads, PadEvent};

/// The open input devices. There is one for the life of the window.
pub(crate) struct Devices {
    subscriber: usize,
    gamepads: Gamepads,
    focused: bool,
}

impl Devices {
    /// Starts listening. The window must be open.
    pub(crate) fn open() -> Self {
        Self { subscriber: register_input_subscriber(), gamepads: Gamepads::open(), focused: true }
    }

    /// Brings `controls` up to date, at the start of a frame that comes `seconds` after the last.
    pub(crate) fn poll(&mut self, controls: &mut Controls, seconds: f32) {
        controls.begin_frame(seconds);
        let mut listener = Listener { controls, focused: &mut self.focused };
        repeat_all_miniquad_input(&mut listener, self.subscriber);
        for event in self.gamepads.poll() {
            match event {
                // Unlike keys, a gamepad reaches every program, whichever has the focus.
                PadEvent::Button(button, down) => {
                    controls.set(Source::Pad(button), down && self.focused);
                }
                PadEvent::Unplugged if controls.scheme() == Scheme::Gamepad => controls.interrupt(),
                PadEvent::Unplugged => {}
            }
        }
    }
}

struct Listener<'a> {
    controls: &'a mut Controls,
    focused: &'a mut bool,
}

impl EventHandler for Listener<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        // A shortcut is the system's, and macOS never reports the release of a key under Command.
        if !modifiers.logo {
            self.controls.set(Source::Key(key), true);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.controls.set(Source::Key(key), false);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let pointer = &mut self.controls.pointer;
        pointer.moved |= pointer.position != vec2(x, y);
        pointer.position = vec2(x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.controls.pointer.clicked |= button == MouseButton::Left;
        self.controls.pointer.is_down |= button == MouseButton::Left;
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        self.controls.pointer.is_down &= button != MouseButton::Left;
    }

    /// A notch is 1 on some systems and 120 on others, so each event counts as one at most.
    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.controls.pointer.wheel -= y.clamp(-1.0, 1.0);
    }

    /// miniquad reports any loss of focus under this name.
    fn window_minimized_event(&mut self) {
        *self.focused = false;
        self.controls.interrupt();
    }

    fn window_restored_event(&mut self) {
        *self.focused = true;
    }
}
