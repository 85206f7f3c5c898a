//! The bindings that the game comes with.

use macroquad::input::KeyCode;

use super::bindings::{Action, InputSource};
use crate::platform::gamepad::PadButton;

/// An action, and the sources that give it. Prompts name the first.
pub(super) type Binding = (Action, &'static [InputSource]);

use InputSource::{Key, Pad};

/// Jump, attack and guard each lie under their own finger, so the hand never moves to guard.
pub(super) const ARROWS: &[Binding] = &[
    (Action::Left, &[Key(KeyCode::Left)]),
    (Action::Right, &[Key(KeyCode::Right)]),
    (Action::Up, &[Key(KeyCode::Up)]),
    (Action::Down, &[Key(KeyCode::Down)]),
    // A QWERTZ keyboard swaps Y and Z, so both jump until the layout has been set.
    (Action::Jump, &[Key(KeyCode::Z), Key(KeyCode::Y), Key(KeyCode::Space)]),
    (Action::Attack, &[Key(KeyCode::X)]),
    (Action::Guard, &[Key(KeyCode::C)]),
    (Action::Dash, &[Key(KeyCode::LeftShift)]),
    (Action::Skill, &[Key(KeyCode::V)]),
    (Action::Special, &[Key(KeyCode::F)]),
    (
        Action::Confirm,
        &[
            Key(KeyCode::Enter),
            Key(KeyCode::KpEnter),
            Key(KeyCode::Space),
            Key(KeyCode::Z),
            Key(KeyCode::Y),
        ],
    ),
    TAG_KEYS,
    PAUSE_KEYS,
    RETRY_KEYS,
    INSPECT_KEYS,
    BACK_KEYS,
];

pub(super) const WASD: &[Binding] = &[
    (Action::Left, &[Key(KeyCode::A)]),
    (Action::Right, &[Key(KeyCode::D)]),
    (Action::Up, &[Key(KeyCode::W)]),
    (Action::Down, &[Key(KeyCode::S)]),
    (Action::Jump, &[Key(KeyCode::Space)]),
    (Action::Attack, &[Key(KeyCode::J)]),
    (Action::Guard, &[Key(KeyCode::K)]),
    (Action::Dash, &[Key(KeyCode::L), Key(KeyCode::LeftShift)]),
    (Action::Skill, &[Key(KeyCode::I)]),
    (Action::Special, &[Key(KeyCode::O)]),
    (Action::Confirm, &[Key(KeyCode::Enter), Key(KeyCode::KpEnter), Key(KeyCode::Space)]),
    TAG_KEYS,
    PAUSE_KEYS,
    RETRY_KEYS,
    INSPECT_KEYS,
    BACK_KEYS,
];

/// For two players at one keyboard, in the order of the actions from Left to Tag.
pub(super) const LEFT_HALF: [KeyCode; 11] = [
    KeyCode::A,
    KeyCode::D,
    KeyCode::W,
    KeyCode::S,
    KeyCode::Space,
    KeyCode::F,
    KeyCode::G,
    KeyCode::LeftShift,
    KeyCode::C,
    KeyCode::V,
    KeyCode::Q,
];
pub(super) const RIGHT_HALF: [KeyCode; 11] = [
    KeyCode::Left,
    KeyCode::Right,
    KeyCode::Up,
    KeyCode::Down,
    KeyCode::M,
    KeyCode::Comma,
    KeyCode::Period,
    KeyCode::RightShift,
    KeyCode::K,
    KeyCode::L,
    KeyCode::J,
];

const TAG_KEYS: Binding = (Action::Tag, &[Key(KeyCode::Q)]);
const PAUSE_KEYS: Binding = (Action::Pause, &[Key(KeyCode::Escape), Key(KeyCode::P)]);
const RETRY_KEYS: Binding = (Action::Retry, &[Key(KeyCode::R)]);
const INSPECT_KEYS: Binding = (Action::Inspect, &[Key(KeyCode::Tab)]);
const BACK_KEYS: Binding = (Action::Back, &[Key(KeyCode::Escape), Key(KeyCode::Backspace)]);

/// Guard is on a bumper, which has no travel and leaves the thumb free to strike back.
pub(super) const GAMEPAD: &[Binding] = &[
    (Action::Left, &[Pad(PadButton::Left)]),
    (Action::Right, &[Pad(PadButton::Right)]),
    (Action::Up, &[Pad(PadButton::Up)]),
    (Action::Down, &[Pad(PadButton::Down)]),
    (Action::Jump, &[Pad(PadButton::South)]),
    (Action::Attack, &[Pad(PadButton::West)]),
    (Action::Guard, &[Pad(PadButton::LeftBumper)]),
    (Action::Tag, &[Pad(PadButton::RightBumper)]),
    (Action::Dash, &[Pad(PadButton::East), Pad(PadButton::RightTrigger)]),
    (Action::Skill, &[Pad(PadButton::North)]),
    (Action::Special, &[Pad(PadButton::LeftTrigger)]),
    (Action::Confirm, &[Pad(PadButton::South)]),
    (Action::Pause, &[Pad(PadButton::Start)]),
    (Action::Retry, &[Pad(PadButton::Select)]),
    (Action::Inspect, &[Pad(PadButton::LeftStick)]),
    (Action::Back, &[Pad(PadButton::East)]),
];
