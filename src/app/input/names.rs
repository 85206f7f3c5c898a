//! What keys and buttons are called: in the settings file, and on each kind of keyboard.

use macroquad::input::KeyCode;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::bindings::InputSource;
use crate::language::Message;
use crate::platform::gamepad::PadButton;

/// It cancels the wait for a key, so only restoring the usual bindings can bind it.
pub(crate) const CANCEL_KEY: InputSource = InputSource::Key(KeyCode::Escape);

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
pub(crate) enum KeyboardLayout {
    #[default]
    Qwerty,
    Azerty,
    Qwertz,
}

impl KeyboardLayout {
    pub(crate) fn title(self) -> String {
        match self {
            Self::Qwerty => tr!("layout-qwerty"),
            Self::Azerty => tr!("layout-azerty"),
            Self::Qwertz => tr!("layout-qwertz"),
        }
    }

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
    pub(crate) fn name(self, source: InputSource) -> Message {
        match source {
            InputSource::Key(place) => key_name(self.printed_on(place)),
            InputSource::Pad(button) => button_name(button),
            InputSource::Touch(action) => action.label(),
        }
    }

    /// Its [`Self::name`] in the player's language.
    pub(crate) fn label(self, source: InputSource) -> String {
        self.name(source).local()
    }
}

fn key_name(key: KeyCode) -> Message {
    let on_the_pad = |key: Message| msg!("key-number-pad", key = key);
    match key {
        KeyCode::Space => msg!("key-space"),
        KeyCode::Enter => msg!("key-enter"),
        KeyCode::Escape => msg!("key-escape"),
        KeyCode::Tab => msg!("key-tab"),
        KeyCode::Backspace => msg!("key-backspace"),
        KeyCode::LeftShift => msg!("key-shift"),
        KeyCode::RightShift => msg!("key-right-shift"),
        KeyCode::LeftControl => msg!("key-control"),
        KeyCode::RightControl => msg!("key-right-control"),
        KeyCode::LeftAlt => msg!("key-alt"),
        KeyCode::RightAlt => msg!("key-right-alt"),
        KeyCode::CapsLock => msg!("key-caps-lock"),
        KeyCode::Insert => msg!("key-insert"),
        KeyCode::Delete => msg!("key-delete"),
        KeyCode::Home => msg!("key-home"),
        KeyCode::End => msg!("key-end"),
        KeyCode::PageUp => msg!("key-page-up"),
        KeyCode::PageDown => msg!("key-page-down"),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        KeyCode::Apostrophe => "'".into(),
        KeyCode::Comma => ",".into(),
        KeyCode::Minus => "-".into(),
        KeyCode::Period => ".".into(),
        KeyCode::Slash => "/".into(),
        KeyCode::Semicolon => ";".into(),
        KeyCode::Equal => "=".into(),
        KeyCode::LeftBracket => "[".into(),
        KeyCode::RightBracket => "]".into(),
        KeyCode::Backslash => "\\".into(),
        KeyCode::GraveAccent => "`".into(),
        KeyCode::KpDecimal => on_the_pad(".".into()),
        KeyCode::KpDivide => on_the_pad("/".into()),
        KeyCode::KpMultiply => on_the_pad("*".into()),
        KeyCode::KpSubtract => on_the_pad("-".into()),
        KeyCode::KpAdd => on_the_pad("+".into()),
        KeyCode::KpEnter => on_the_pad(msg!("key-enter")),
        // A letter, a digit or a function key, which the settings file names by what is on it.
        _ => match String::from(InputSource::Key(key)) {
            name if name.starts_with("Kp") => on_the_pad(name.trim_start_matches("Kp").into()),
            name => name.trim_start_matches("Key").into(),
        },
    }
}

fn button_name(button: PadButton) -> Message {
    match button {
        PadButton::Left => "←".into(),
        PadButton::Right => "→".into(),
        PadButton::Up => "↑".into(),
        PadButton::Down => "↓".into(),
        PadButton::South => "A".into(),
        PadButton::East => "B".into(),
        PadButton::West => "X".into(),
        PadButton::North => "Y".into(),
        PadButton::LeftStick => "L3".into(),
        PadButton::RightStick => "R3".into(),
        PadButton::LeftBumper => msg!("key-pad-left-bumper"),
        PadButton::RightBumper => msg!("key-pad-right-bumper"),
        PadButton::LeftTrigger => msg!("key-pad-left-trigger"),
        PadButton::RightTrigger => msg!("key-pad-right-trigger"),
        PadButton::Select => msg!("key-pad-select"),
        PadButton::Start => msg!("key-pad-start"),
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
    fn every_key_has_a_name_of_its_own_as_it_is_printed() {
        let label = |&key| KeyboardLayout::Qwerty.label(InputSource::Key(key));
        assert_eq!(std::collections::BTreeSet::from_iter(KEYS.iter().map(label)).len(), KEYS.len());
        let some = [KeyCode::Slash, KeyCode::K, KeyCode::Key7, KeyCode::Kp7, KeyCode::KpEnter];
        assert_eq!(some.each_ref().map(label), ["/", "K", "7", "Num 7", "Num Enter"]);
    }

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
