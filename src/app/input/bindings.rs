//! Which key or gamepad button means which action, and changing that.
//!
//! Invariant: in every scheme every action has a source, and no source gives two actions that could
//! be wanted at once. So no change can lock the player out. All schemes are live together.

use std::collections::BTreeMap;

use macroquad::input::KeyCode;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount, EnumIter, IntoEnumIterator};

use super::defaults;
use crate::language::Message;
use crate::platform::gamepad::PadButton;

/// Something the player can ask for.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumCount,
    EnumIter,
    Display,
    Serialize,
    Deserialize,
)]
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

/// A set of bindings for one way of playing. Prompts name the buttons of the one used last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Scheme {
    /// The right hand steers and the left fights.
    #[default]
    Arrows,
    /// The left hand steers and the right fights.
    Wasd,
    Gamepad,
    /// Its buttons are drawn on the screen, and cannot be rebound.
    Touch,
}

/// One physical thing that can be held down. A key is named by its place on a QWERTY keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum InputSource {
    Key(KeyCode),
    Pad(PadButton),
    Touch(Action),
}

impl Action {
    pub(crate) fn label(self) -> Message {
        match self {
            Self::Left => msg!("action-left"),
            Self::Right => msg!("action-right"),
            Self::Up => msg!("action-up"),
            Self::Down => msg!("action-down"),
            Self::Jump => msg!("action-jump"),
            Self::Attack => msg!("action-attack"),
            Self::Guard => msg!("action-guard"),
            Self::Dash => msg!("action-dash"),
            Self::Skill => msg!("action-skill"),
            Self::Special => msg!("action-special"),
            Self::Tag => msg!("action-tag"),
            Self::Pause => msg!("action-pause"),
            Self::Retry => msg!("action-retry"),
            Self::Inspect => msg!("action-inspect"),
            Self::Confirm => msg!("action-confirm"),
            Self::Back => msg!("action-back"),
        }
    }

    /// Whether it is one of the hero's action buttons, from Jump to Tag. Directions are not.
    pub(super) fn is_a_fighting_button(self) -> bool {
        (Self::Jump..=Self::Tag).contains(&self)
    }

    pub(super) fn is_for_menus(self) -> bool {
        matches!(self, Self::Confirm | Self::Back)
    }

    /// What only a fight reads can share a source with what only a menu reads.
    fn clashes_with(self, other: Self) -> bool {
        let can_share = |a: Self, b: Self| {
            (a.is_for_menus() && b.is_a_fighting_button()) || (a, b) == (Self::Back, Self::Pause)
        };
        self != other && !can_share(self, other) && !can_share(other, self)
    }
}

impl Scheme {
    pub(crate) const BOUND: [Self; 3] = [Self::Arrows, Self::Wasd, Self::Gamepad];

    pub(crate) fn takes(self, source: InputSource) -> bool {
        match source {
            InputSource::Key(key) => {
                matches!(self, Self::Arrows | Self::Wasd) && super::names::KEYS.contains(&key)
            }
            InputSource::Pad(_) => self == Self::Gamepad,
            InputSource::Touch(_) => false,
        }
    }

    fn defaults(self) -> BTreeMap<Action, Vec<InputSource>> {
        let bindings = match self {
            Self::Arrows => defaults::ARROWS,
            Self::Wasd => defaults::WASD,
            Self::Gamepad => defaults::GAMEPAD,
            Self::Touch => &[],
        };
        bindings.iter().map(|(action, sources)| (*action, sources.to_vec())).collect()
    }
}

type BindingTable = BTreeMap<Scheme, BTreeMap<Action, Vec<InputSource>>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BindingTable")]
pub(crate) struct Keymap(BindingTable);

impl Default for Keymap {
    fn default() -> Self {
        Self(Scheme::BOUND.map(|scheme| (scheme, scheme.defaults())).into())
    }
}

impl TryFrom<BindingTable> for Keymap {
    type Error = Message;

    fn try_from(table: BindingTable) -> Result<Self, Message> {
        let keymap = Self(table);
        for (scheme, action) in Scheme::BOUND
            .into_iter()
            .flat_map(|scheme| Action::iter().map(move |action| (scheme, action)))
        {
            let sources = keymap.sources(scheme, action);
            if sources.is_empty() || !sources.iter().all(|&source| scheme.takes(source)) {
                return Err(msg!("binding-would-lack", action = action.label()));
            }
            if let Some(other) = sources.iter().find_map(|&source| keymap.clash(action, source)) {
                let (action, other) = (action.label(), other.label());
                return Err(msg!("binding-would-share", action = action, other = other));
            }
        }
        Ok(keymap)
    }
}

impl Keymap {
    /// With these keys in place of those that move the hero. It is for fighting, and not for menus.
    pub(super) fn with_only_keys(&self, keys: &BTreeMap<Action, InputSource>) -> Self {
        let mut table = self.0.clone();
        table.remove(&Scheme::Wasd);
        let bindings = table.entry(Scheme::Arrows).or_default();
        bindings.extend(keys.iter().map(|(&action, &key)| (action, vec![key])));
        Self(table)
    }

    pub(crate) fn sources(&self, scheme: Scheme, action: Action) -> &[InputSource] {
        self.0.get(&scheme).and_then(|bindings| bindings.get(&action)).map_or(&[], Vec::as_slice)
    }

    /// Whether holding `source` gives `action`, in any scheme.
    pub(super) fn gives(&self, source: InputSource, action: Action) -> bool {
        source == InputSource::Touch(action)
            || Scheme::BOUND.iter().any(|&scheme| self.sources(scheme, action).contains(&source))
    }

    /// What `source` does in a fight, if that is not for the hero to do.
    pub(crate) fn command_on(&self, source: InputSource) -> Option<Action> {
        [Action::Pause, Action::Retry, Action::Inspect]
            .into_iter()
            .find(|&action| self.gives(source, action))
    }

    pub(super) fn uses(&self, scheme: Scheme, source: InputSource) -> bool {
        Action::iter().any(|action| self.sources(scheme, action).contains(&source))
    }

    /// The action that would clash if `source` gave `action`.
    pub(crate) fn clash(&self, action: Action, source: InputSource) -> Option<Action> {
        Action::iter().find(|&other| action.clashes_with(other) && self.gives(source, other))
    }

    /// With `source` alone for `action` in `scheme`. Any clashing action loses `source`. If that
    /// leaves it unbound, it takes the source that `action` had.
    pub(crate) fn with(
        &self,
        scheme: Scheme,
        action: Action,
        source: InputSource,
    ) -> Result<Self, Message> {
        let (mut table, former) = (self.0.clone(), self.sources(scheme, action).to_vec());
        for (bound_in, bindings) in &mut table {
            for (&other, sources) in bindings {
                if (*bound_in, other) == (scheme, action) {
                    *sources = vec![source];
                } else if action.clashes_with(other) && sources.contains(&source) {
                    sources.retain(|&bound| bound != source);
                    sources.extend(former.first().filter(|_| sources.is_empty()));
                }
            }
        }
        // The source that was handed over may give `action` in the other keyboard scheme too.
        let swapped = Self(table.clone());
        for sources in table.values_mut().filter_map(|bindings| bindings.get_mut(&action)) {
            sources.retain(|&bound| bound == source || swapped.clash(action, bound).is_none());
            sources.extend(sources.is_empty().then_some(source));
        }
        table.try_into()
    }

    /// The two keyboard schemes share keys, so restoring one restores both.
    pub(crate) fn restore(&mut self, scheme: Scheme) {
        let is_gamepad = |scheme| scheme == Scheme::Gamepad;
        for other in
            Scheme::BOUND.into_iter().filter(|&other| is_gamepad(other) == is_gamepad(scheme))
        {
            self.0.insert(other, other.defaults());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::InputSource::{Key, Pad};
    use super::*;
    use crate::base::{Dice, DiceStream, seeds};

    #[test]
    fn the_defaults_bind_every_action_without_a_clash() {
        assert_eq!(Keymap::try_from(Keymap::default().0), Ok(Keymap::default()));
    }

    #[test]
    fn a_key_that_is_taken_is_named_and_then_swapped() {
        let (usual, c) = (Keymap::default(), Key(KeyCode::C));
        assert_eq!(usual.clash(Action::Attack, c), Some(Action::Guard));
        let swapped = usual.with(Scheme::Arrows, Action::Attack, c).unwrap();
        assert_eq!(
            [Action::Attack, Action::Guard].map(|action| swapped.sources(Scheme::Arrows, action)),
            [[c], [Key(KeyCode::X)]]
        );
        let retry = usual.with(Scheme::Arrows, Action::Tag, Key(KeyCode::R)).unwrap();
        assert_eq!(retry.sources(Scheme::Wasd, Action::Retry), [Key(KeyCode::Q)]);
    }

    #[test]
    fn a_fighting_button_may_share_with_confirm_but_a_direction_may_not() {
        let south = Pad(PadButton::South);
        let keymap = Keymap::default().with(Scheme::Gamepad, Action::Attack, south).unwrap();
        assert!(keymap.gives(south, Action::Attack) && keymap.gives(south, Action::Confirm));
        assert!(
            !keymap
                .with(Scheme::Gamepad, Action::Left, south)
                .is_ok_and(|keymap| keymap.gives(south, Action::Confirm))
        );
    }

    #[test]
    fn no_run_of_changes_leaves_a_menu_action_without_a_button_of_its_own() {
        let usual = Keymap::default();
        let sources: Vec<_> =
            usual.0.values().flat_map(|bindings| bindings.values().flatten().copied()).collect();
        let (actions, mut accepted) = (Vec::from_iter(Action::iter()), 0);
        let needed =
            [Action::Left, Action::Right, Action::Up, Action::Down, Action::Confirm, Action::Back];
        for seed in seeds(3) {
            let (mut keymap, mut dice) = (usual.clone(), Dice::new(seed, DiceStream::Bot));
            for _ in 0..200 {
                let [scheme, action, source] = [3, actions.len(), sources.len()]
                    .map(|count| dice.below(count as u32) as usize);
                let Ok(changed) =
                    keymap.with(Scheme::BOUND[scheme], actions[action], sources[source])
                else {
                    continue;
                };
                (keymap, accepted) = (changed, accepted + 1);
                for (scheme, action) in Scheme::BOUND
                    .into_iter()
                    .flat_map(|scheme| needed.map(|action| (scheme, action)))
                {
                    let source = keymap.sources(scheme, action)[0];
                    assert_eq!(
                        needed.iter().filter(|&&other| keymap.gives(source, other)).count(),
                        1,
                        "seed {seed}"
                    );
                }
            }
        }
        assert!(accepted > 200, "{accepted}");
    }
}
