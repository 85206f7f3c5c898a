//! Which key or gamepad button means which action.
//!
//! All three schemes are live at once, so nobody has to choose one before playing. That is why no
//! key may mean one fighting action in one scheme and a different one in another.

use macroquad::input::KeyCode;
use strum::{EnumCount, EnumIter, IntoEnumIterator};

use crate::platform::gamepad::PadButton;

/// Something the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter)]
pub(crate) enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Attack,
    Guard,
    Dash,
    Skill,
    Special,
    Tag,
    Pause,
    Retry,
    Inspect,
    Confirm,
    Back,
}

/// A way to hold the game. Prompts name the buttons of the one used last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
pub(crate) enum Scheme {
    /// The right hand steers and the left fights.
    #[default]
    Arrows,
    /// The left hand steers and the right fights.
    Wasd,
    Gamepad,
}

/// One physical thing that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Key(KeyCode),
    Pad(PadButton),
}

/// An action, its label in prompts, and the sources that give it. The label names the first.
type Binding = (Action, &'static str, &'static [Source]);

use Source::{Key, Pad};

/// Jump, attack and guard each have a finger to themselves, so a guard is never a reach.
const ARROWS: &[Binding] = &[
    (Action::Left, "←", &[Key(KeyCode::Left)]),
    (Action::Right, "→", &[Key(KeyCode::Right)]),
    (Action::Up, "↑", &[Key(KeyCode::Up)]),
    (Action::Down, "↓", &[Key(KeyCode::Down)]),
    // A QWERTZ keyboard swaps Y and Z, and only some systems report the swap.
    (Action::Jump, "Z", &[Key(KeyCode::Z), Key(KeyCode::Y), Key(KeyCode::Space)]),
    (Action::Attack, "X", &[Key(KeyCode::X)]),
    (Action::Guard, "C", &[Key(KeyCode::C)]),
    (Action::Dash, "Shift", &[Key(KeyCode::LeftShift)]),
    (Action::Skill, "V", &[Key(KeyCode::V)]),
    (Action::Special, "F", &[Key(KeyCode::F)]),
    (
        Action::Confirm,
        "Enter",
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

const WASD: &[Binding] = &[
    (Action::Left, "A", &[Key(KeyCode::A)]),
    (Action::Right, "D", &[Key(KeyCode::D)]),
    (Action::Up, "W", &[Key(KeyCode::W)]),
    (Action::Down, "S", &[Key(KeyCode::S)]),
    (Action::Jump, "Space", &[Key(KeyCode::Space)]),
    (Action::Attack, "J", &[Key(KeyCode::J)]),
    (Action::Guard, "K", &[Key(KeyCode::K)]),
    (Action::Dash, "L", &[Key(KeyCode::L), Key(KeyCode::LeftShift)]),
    (Action::Skill, "I", &[Key(KeyCode::I)]),
    (Action::Special, "O", &[Key(KeyCode::O)]),
    (Action::Confirm, "Enter", &[Key(KeyCode::Enter), Key(KeyCode::KpEnter), Key(KeyCode::Space)]),
    TAG_KEYS,
    PAUSE_KEYS,
    RETRY_KEYS,
    INSPECT_KEYS,
    BACK_KEYS,
];

const TAG_KEYS: Binding = (Action::Tag, "Q", &[Key(KeyCode::Q)]);
const PAUSE_KEYS: Binding = (Action::Pause, "Esc", &[Key(KeyCode::Escape), Key(KeyCode::P)]);
const RETRY_KEYS: Binding = (Action::Retry, "R", &[Key(KeyCode::R)]);
const INSPECT_KEYS: Binding = (Action::Inspect, "Tab", &[Key(KeyCode::Tab)]);
const BACK_KEYS: Binding = (Action::Back, "Esc", &[Key(KeyCode::Escape), Key(KeyCode::Backspace)]);

/// Guard is on a bumper, which has no travel and leaves the thumb free to strike back.
const GAMEPAD: &[Binding] = &[
    (Action::Left, "←", &[Pad(PadButton::Left)]),
    (Action::Right, "→", &[Pad(PadButton::Right)]),
    (Action::Up, "↑", &[Pad(PadButton::Up)]),
    (Action::Down, "↓", &[Pad(PadButton::Down)]),
    (Action::Jump, "A", &[Pad(PadButton::South)]),
    (Action::Attack, "X", &[Pad(PadButton::West)]),
    (Action::Guard, "LB", &[Pad(PadButton::LeftBumper)]),
    (Action::Tag, "RB", &[Pad(PadButton::RightBumper)]),
    (Action::Dash, "B", &[Pad(PadButton::East), Pad(PadButton::RightTrigger)]),
    (Action::Skill, "Y", &[Pad(PadButton::North)]),
    (Action::Special, "LT", &[Pad(PadButton::LeftTrigger)]),
    (Action::Confirm, "A", &[Pad(PadButton::South)]),
    (Action::Pause, "Start", &[Pad(PadButton::Start)]),
    (Action::Retry, "Select", &[Pad(PadButton::Select)]),
    (Action::Inspect, "L3", &[Pad(PadButton::LeftStick)]),
    (Action::Back, "B", &[Pad(PadButton::East)]),
];

impl Scheme {
    /// What a prompt calls the button that gives `action` in this scheme.
    pub(crate) fn label(self, action: Action) -> &'static str {
        let binding = self.bindings().iter().find(|(bound, ..)| *bound == action);
        binding.map_or("?", |(_, label, _)| label)
    }

    /// The actions that `source` gives in this scheme.
    pub(super) fn actions(self, source: Source) -> impl Iterator<Item = Action> {
        let bound = self.bindings().iter().filter(move |(.., sources)| sources.contains(&source));
        bound.map(|(action, ..)| *action)
    }

    pub(super) fn uses(self, source: Source) -> bool {
        self.actions(source).next().is_some()
    }

    fn bindings(self) -> &'static [Binding] {
        match self {
            Self::Arrows => ARROWS,
            Self::Wasd => WASD,
            Self::Gamepad => GAMEPAD,
        }
    }
}

impl Source {
    /// Whether holding this gives `action`, in any scheme.
    pub(super) fn gives(self, action: Action) -> bool {
        Scheme::iter().any(|scheme| scheme.actions(self).any(|given| given == action))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scheme_binds_every_action_once() {
        for scheme in Scheme::iter() {
            for action in Action::iter() {
                let rows = scheme.bindings().iter().filter(|(bound, ..)| *bound == action);
                assert_eq!(rows.count(), 1, "{action:?} in {scheme:?}");
            }
        }
    }

    #[test]
    fn no_source_gives_two_fighting_actions() {
        let fighting = || Action::iter().filter(|a| !matches!(a, Action::Confirm | Action::Back));
        for (.., sources) in Scheme::iter().flat_map(Scheme::bindings) {
            for source in *sources {
                let given: Vec<_> = fighting().filter(|&action| source.gives(action)).collect();
                assert!(given.len() <= 1, "{source:?} gives {given:?}");
            }
        }
    }
}
