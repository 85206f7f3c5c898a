//! What keys and buttons are called: in the settings file, and on each kind of keyboard.

use macroquad::input::KeyCode;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::bindings::Source;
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

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumIter,
)]
#[strum(serialize_all = "UPPERCASE")]
pub(crate) enum Layout {
    #[default]
    Qwerty,
    Azerty,
    Qwertz,
}

impl Layout {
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
        self.moved().iter().find(|it| it.1 == printed).map_or(printed, |it| it.0)
    }

    /// What a prompt calls it.
    pub(crate) fn label(self, source: Source) -> String {
        use {KeyCode as Key, PadButton as Pad};
        let source = match source {
            Source::Key(place) => {
                Source::Key(self.moved().iter().find(|it| it.0 == place).map_or(place, |it| it.1))
            }
            other => other,
        };
        let short = match source {
            Source::Key(Key::Left) | Source::Pad(Pad::Left) => "←",
            Source::Key(Key::Right) | Source::Pad(Pad::Right) => "→",
            Source::Key(Key::Up) | Source::Pad(Pad::Up) => "↑",
            Source::Key(Key::Down) | Source::Pad(Pad::Down) => "↓",
            Source::Key(Key::Escape) => "Esc",
            Source::Key(Key::LeftShift) => "Shift",
            Source::Key(Key::LeftControl) => "Ctrl",
            Source::Key(Key::LeftAlt) => "Alt",
            Source::Key(Key::Comma) => ",",
            Source::Key(Key::Period) => ".",
            Source::Key(Key::Semicolon) => ";",
            Source::Key(key) => return format!("{key:?}").replace("Key", "").replace("Kp", "Num "),
            Source::Pad(Pad::South) => "A",
            Source::Pad(Pad::East) => "B",
            Source::Pad(Pad::West) => "X",
            Source::Pad(Pad::North) => "Y",
            Source::Pad(Pad::LeftBumper) => "LB",
            Source::Pad(Pad::RightBumper) => "RB",
            Source::Pad(Pad::LeftTrigger) => "LT",
            Source::Pad(Pad::RightTrigger) => "RT",
            Source::Pad(Pad::Select) => "Select",
            Source::Pad(Pad::Start) => "Start",
            Source::Pad(Pad::LeftStick) => "L3",
            Source::Pad(Pad::RightStick) => "R3",
            Source::Touch(action) => return action.to_string(),
        };
        short.to_owned()
    }
}

impl From<Source> for String {
    fn from(source: Source) -> Self {
        match source {
            Source::Key(key) => format!("{key:?}"),
            Source::Pad(button) => format!("Pad{button:?}"),
            Source::Touch(action) => format!("Touch{action}"),
        }
    }
}

impl TryFrom<String> for Source {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let mut all = KEYS.iter().copied().map(Self::Key).chain(PadButton::iter().map(Self::Pad));
        all.find(|&it| String::from(it) == name)
            .ok_or_else(|| format!("there is no key or button {name:?}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wasd_is_zqsd_on_azerty_whether_the_system_reports_places_or_letters() {
        let wasd = [KeyCode::W, KeyCode::A, KeyCode::S, KeyCode::D];
        assert_eq!(wasd.map(|it| Layout::Azerty.label(Source::Key(it))).concat(), "ZQSD");
        assert_eq!(
            [KeyCode::Z, KeyCode::Q, KeyCode::S, KeyCode::D].map(|it| Layout::Azerty.place_of(it)),
            wasd
        );
        assert_eq!(Layout::Qwertz.label(Source::Key(KeyCode::Z)), "Y");
    }
}
