//! Each player's keys, while two share one keyboard.
//!
//! Invariant: each has one key for every button of her hero's, and no key is used twice.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::bindings::{Action, InputSource, Keymap, Scheme};
use super::defaults;

type Halves = [BTreeMap<Action, InputSource>; 2];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Halves")]
pub(crate) struct SharedKeys(Halves);

impl Default for SharedKeys {
    fn default() -> Self {
        let half = |keys: [_; _]| Self::actions().zip(keys.map(InputSource::Key)).collect();
        Self([half(defaults::LEFT_HALF), half(defaults::RIGHT_HALF)])
    }
}

impl TryFrom<Halves> for SharedKeys {
    type Error = String;

    fn try_from(halves: Halves) -> Result<Self, String> {
        let keys = Self(halves);
        for (player, half) in keys.0.iter().enumerate() {
            if !half.keys().copied().eq(Self::actions()) {
                return Err(format!("player {} needs one key for each button", player + 1));
            }
            for (&action, &key) in half {
                if !Scheme::Arrows.takes(key) || keys.holder(key) != Some((player, action)) {
                    return Err(format!("player {}'s {action} has no key of its own", player + 1));
                }
            }
        }
        Ok(keys)
    }
}

impl SharedKeys {
    /// Those that each player has a key for. The rest are for whoever presses them.
    pub(crate) fn actions() -> impl Iterator<Item = Action> {
        Action::iter().filter(|&action| action <= Action::Tag)
    }

    pub(crate) fn key(&self, player: usize, action: Action) -> InputSource {
        self.0[player][&action]
    }

    /// Whose key it is, and what for.
    pub(crate) fn holder(&self, key: InputSource) -> Option<(usize, Action)> {
        self.0.iter().enumerate().find_map(|(player, half)| {
            half.iter().find(|&(_, &own)| own == key).map(|(&action, _)| (player, action))
        })
    }

    /// Whoever had the `key` gets the one that it replaces.
    pub(crate) fn bind(&mut self, player: usize, action: Action, key: InputSource) {
        if let Some((holder, other)) = self.holder(key) {
            let former = self.key(player, action);
            self.0[holder].insert(other, former);
        }
        self.0[player].insert(action, key);
    }

    /// A player's keys, and the rest of what she has bound for herself.
    pub(super) fn keymap(&self, player: usize, own: &Keymap) -> Keymap {
        own.with_only_keys(&self.0[player])
    }
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode;

    use super::*;

    #[test]
    fn the_usual_keys_are_whole_and_leave_pause_retry_and_inspect_free() {
        let keys = SharedKeys::try_from(SharedKeys::default().0).unwrap();
        for action in [Action::Pause, Action::Retry, Action::Inspect] {
            let usual = Keymap::default();
            assert!(
                usual.sources(Scheme::Arrows, action).iter().all(|&key| keys.holder(key).is_none())
            );
        }
    }

    #[test]
    fn a_key_of_the_other_players_is_swapped_and_a_file_that_uses_one_twice_is_refused() {
        let (mut keys, [f, m]) =
            (SharedKeys::default(), [KeyCode::F, KeyCode::M].map(InputSource::Key));
        keys.bind(1, Action::Jump, f);
        assert_eq!([keys.key(1, Action::Jump), keys.key(0, Action::Attack)], [f, m]);
        keys.0[1].insert(Action::Tag, m);
        assert_eq!(
            SharedKeys::try_from(keys.0),
            Err("player 2's Tag has no key of its own".into())
        );
    }
}
