//! What keys and buttons are called: in the settings file, and on each kind of keyboard.

use macroquad::input::KeyCode;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, IntoEnumIterator};

use super::bindings::InputSource;
use crate::platform::gamepad::PadButton;

/// The keys that can be bound.
#[rustfmt::skip]
pub(super) const KEYS: &[KeyCode] = {
    use KeyCode::*;
    &[
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Key0,
        Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6,
        Kp7, Kp8, Kp9, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, Space, Enter, Escape,
        Tab, Backspace, Left, Right, Up, Down, LeftShift, RightShift, LeftControl, RightControl,
        LeftAlt, RightAlt, CapsLock, Insert, Delete, Home, End, PageUp, PageDown, Apostrophe,
        Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, RightBracket, Backslash,
        GraveAccent, KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter,
    ]
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumIter)]
#[strum(serialize_all = "UPPERCASE")]
pub(crate) enum KeyboardLayout {
    #[default]
    Qwerty,
    Azerty,
    Qwertz,
}

impl KeyboardLayout {
    /// Each key that is not where QWERTY has it: its place, and what is printed on it.
    fn moved(self) -> &'static [(KeyCode, KeyCode)] {
        use KeyCode::*;
        match self {
            Self::Qwerty => &[],
            Self::Azerty => {
                &[(Q, A), (A, Q), (W, Z), (Z, W), (Semicolon, M), (M, Comma), (Comma, Semicolon)]
            }
            Self::Qwertz => &[(Y, Z), (Z, Y)],
        }
    }

    /// The place of the key that has this printed on it.
    pub(super) fn place_of(self, printed: KeyCode) -> KeyCode {
        self.moved()
            .iter()
            .find(|(_, print)| *print == printed)
            .map_or(printed, |&(place, _)| place)
    }

    fn printed_on(self, place: KeyCode) -> KeyCode {
        self.moved().iter().find(|(at, _)| *at == place).map_or(place, |&(_, print)| print)
    }

    /// What a prompt calls it.
    pub(crate) fn label(self, source: InputSource) -> String {
        use {KeyCode as Key, PadButton as Pad};
        let source = match source {
            InputSource::Key(place) => InputSource::Key(self.printed_on(place)),
            other => other,
        };
        let short = match source {
            InputSource::Key(Key::Left) | InputSource::Pad(Pad::Left) => "←",
            InputSource::Key(Key::Right) | InputSource::Pad(Pad::Right) => "→",
            InputSource::Key(Key::Up) | InputSource::Pad(Pad::Up) => "↑",
            InputSource::Key(Key::Down) | InputSource::Pad(Pad::Down) => "↓",
            InputSource::Key(Key::Escape) => "Esc",
            InputSource::Key(Key::LeftShift) => "Shift",
            InputSource::Key(Key::LeftControl) => "Ctrl",
            InputSource::Key(Key::LeftAlt) => "Alt",
            InputSource::Key(Key::Comma) => ",",
            InputSource::Key(Key::Period) => ".",
            InputSource::Key(Key::Semicolon) => ";",
            InputSource::Key(key) => {
                return format!("{key:?}").replace("Key", "").replace("Kp", "Num ");
            }
            InputSource::Pad(Pad::South) => "A",
            InputSource::Pad(Pad::East) => "B",
            InputSource::Pad(Pad::West) => "X",
            InputSource::Pad(Pad::North) => "Y",
            InputSource::Pad(Pad::LeftBumper) => "LB",
            InputSource::Pad(Pad::RightBumper) => "RB",
            InputSource::Pad(Pad::LeftTrigger) => "LT",
            InputSource::Pad(Pad::RightTrigger) => "RT",
            InputSource::Pad(Pad::Select) => "Select",
            InputSource::Pad(Pad::Start) => "Start",
            InputSource::Pad(Pad::LeftStick) => "L3",
            InputSource::Pad(Pad::RightStick) => "R3",
            InputSource::Touch(action) => return action.to_string(),
        };
        short.to_owned()
    }
}

impl From<InputSource> for String {
    fn from(source: InputSource) -> Self {
        match source {
            InputSource::Key(key) => format!("{key:?}"),
            InputSource::Pad(button) => format!("Pad{button:?}"),
            InputSource::Touch(action) => format!("Touch{action}"),
        }
    }
}

impl TryFrom<String> for InputSource {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let mut all = KEYS.iter().copied().map(Self::Key).chain(PadButton::iter().map(Self::Pad));
        all.find(|&source| String::from(source) == name)
            .ok_or_else(|| format!("there is no key or button {name:?}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wasd_is_zqsd_on_azerty_whether_the_system_reports_places_or_letters() {
        let wasd = [KeyCode::W, KeyCode::A, KeyCode::S, KeyCode::D];
        assert_eq!(
            wasd.map(|key| KeyboardLayout::Azerty.label(InputSource::Key(key))).concat(),
            "ZQSD"
        );
        assert_eq!(
            [KeyCode::Z, KeyCode::Q, KeyCode::S, KeyCode::D]
                .map(|key| KeyboardLayout::Azerty.place_of(key)),
            wasd
        );
        assert_eq!(KeyboardLayout::Qwertz.label(InputSource::Key(KeyCode::Z)), "Y");
    }
}
