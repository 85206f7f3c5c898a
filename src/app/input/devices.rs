//! Feeds the keyboard, pointer, fingers and gamepads into [`Controls`].
//!
//! It replays the window's events in order, because macroquad's per-frame key sets lose the order
//! of a release and a press, and say nothing of the focus.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use strum::IntoEnumIterator;

use super::Action;
use super::bindings::InputSource;
use super::controls::{Controls, Pointer};
use super::places::Places;
use super::seats::Device;
use crate::app::gfx::View;
use crate::platform::desktop::{self, Visibility};
use crate::platform::gamepad::{Gamepads, PadEvent};

/// X11 names a key by what is printed on it. Every other system names it by its place. Where
/// its places cannot be found, the keyboard in the settings stands in.
const NAMES_KEYS_BY_PRINT: bool = cfg!(target_os = "linux");

/// What the window reports for one notch of a wheel. A trackpad reports many small parts of it.
const NOTCH: f32 = if cfg!(target_arch = "wasm32") {
    100.0
} else if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    30.0
} else {
    1.0
};

/// The open input devices. There is one for the life of the window.
pub(crate) struct Devices {
    subscriber: usize,
    gamepads: Gamepads,
    places: Option<Places>,
    focused: bool,
    was_upright: bool,
    visibility: Visibility,
    is_stirred: bool,
}

fn is_upright() -> bool {
    let (width, height) = macroquad::miniquad::window::screen_size();
    height > width
}

impl Devices {
    /// Starts listening. The window must be open.
    pub(crate) fn open() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            gamepads: Gamepads::open(),
            places: Places::open(),
            focused: true,
            was_upright: is_upright(),
            visibility: Visibility::default(),
            is_stirred: false,
        }
    }

    /// Brings `controls` up to date, at the start of a frame that comes `seconds` after the last.
    pub(crate) fn poll(&mut self, controls: &mut Controls, seconds: f32) {
        controls.begin_frame(seconds);
        let felt = |own: &mut Controls| std::mem::take(&mut own.rumble) * f32::from(own.has_rumble);
        let (alone, apart) = (felt(controls), Vec::from_iter(controls.seats.each().map(felt)));
        for (player, strength) in [(0, alone)].into_iter().chain(apart.into_iter().enumerate()) {
            if let Some(pad) = controls.seats.pad_of(player).filter(|_| strength > 0.0) {
                self.gamepads.rumble(pad, strength);
            }
        }
        let mut listener = Listener {
            controls,
            places: self.places.as_mut(),
            focused: &mut self.focused,
            has_heard: false,
        };
        repeat_all_miniquad_input(&mut listener, self.subscriber);
        let has_heard = listener.has_heard;
        let has_turned = std::mem::replace(&mut self.was_upright, is_upright()) != self.was_upright;
        if self.visibility.has_just_gone(seconds) || has_turned {
            controls.interrupt();
        }
        self.is_stirred = has_heard;
        for (pad, event) in self.gamepads.poll() {
            self.is_stirred = true;
            match event {
                // Unlike keys, a gamepad reaches every program, whichever has the focus.
                PadEvent::Button(button, down) => {
                    controls.hear(Device::Pad(pad), InputSource::Pad(button), down && self.focused);
                }
                PadEvent::Plugged => controls.seats.plug(pad),
                PadEvent::Unplugged if controls.seats.unplug(pad) => controls.interrupt(),
                PadEvent::Unplugged => {}
            }
        }
        let [x, y] = if self.focused { self.gamepads.look() } else { [0.0; 2] };
        controls.look = vec2(x, -y);
        let Pointer { moved, clicked, is_down, .. } = controls.pointer;
        self.is_stirred |=
            moved || clicked || is_down || Action::iter().any(|own| controls.held(own));
    }

    /// Whether anything was touched since the frame before.
    pub(crate) fn is_stirred(&self) -> bool {
        self.is_stirred
    }

    /// Whether the window is minimised, or on another desktop.
    pub(crate) fn is_hidden(&self) -> bool {
        self.visibility.is_hidden
    }
}

struct Listener<'a> {
    controls: &'a mut Controls,
    places: Option<&'a mut Places>,
    focused: &'a mut bool,
    /// Of a key, a finger or the wheel.
    has_heard: bool,
}

impl Listener<'_> {
    fn key(&self, key: KeyCode) -> InputSource {
        let is_by_print = NAMES_KEYS_BY_PRINT && self.places.is_none();
        InputSource::Key(if is_by_print { self.controls.layout.place_of(key) } else { key })
    }
}

impl EventHandler for Listener<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, character: char, _modifiers: KeyMods, _repeat: bool) {
        self.places.iter_mut().for_each(|places| places.note_typed(character));
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        self.has_heard = true;
        let key = self.places.as_mut().map_or(key, |places| places.press(key));
        // A shortcut is the system's, and macOS never reports the release of a key under Command.
        if matches!(key, KeyCode::LeftSuper | KeyCode::RightSuper) {
            self.controls.let_go_of_keys();
        } else if !modifiers.logo {
            // A nameless key's release goes unheard if the key is down again by the time we ask.
            if self.places.is_some() && !is_repeat {
                self.controls.hear(Device::Keyboard, self.key(key), false);
            }
            self.controls.hear(Device::Keyboard, self.key(key), true);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        for key in self.places.as_mut().map_or(vec![key], |places| places.release(key)) {
            self.controls.hear(Device::Keyboard, self.key(key), false);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let (pointer, at) = (&mut self.controls.pointer, View::of_window().locate(vec2(x, y)));
        pointer.moved |= pointer.position != at;
        pointer.position = at;
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.has_heard = true;
        let view = View::of_window();
        if self.controls.touch(&view, phase, id, view.locate(vec2(x, y))) {
            return;
        }
        match phase {
            TouchPhase::Started => self.mouse_button_down_event(MouseButton::Left, x, y),
            TouchPhase::Moved => self.mouse_motion_event(x, y),
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.mouse_button_up_event(MouseButton::Left, x, y)
            }
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.controls.pointer.clicked |= button == MouseButton::Left;
        self.controls.pointer.is_down |= button == MouseButton::Left;
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        self.controls.pointer.is_down &= button != MouseButton::Left;
    }

    /// Some systems speed a wheel up, so each event counts as one notch at most.
    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.has_heard = true;
        self.controls.pointer.wheel -= (y / NOTCH).clamp(-1.0, 1.0);
    }

    /// miniquad reports any loss of focus under this name.
    fn window_minimized_event(&mut self) {
        *self.focused = desktop::keeps_the_focus();
        self.places.iter_mut().for_each(|places| places.forget());
        self.controls.interrupt();
    }

    fn window_restored_event(&mut self) {
        *self.focused = true;
    }
}
