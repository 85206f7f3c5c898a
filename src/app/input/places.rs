//! Finds the place of each key on X11, which names keys by what its first layout prints on them.
//!
//! A key with no Latin letter or sign has no name at all. It is known by the character that it types,
//! which comes just before it, and its release by asking which keys are still down.

use macroquad::input::KeyCode;

use crate::platform::desktop::Keyboard;

/// The keys that a layout moves, and the character of each.
#[rustfmt::skip]
const KEYS: [KeyCode; 47] = {
    use KeyCode::*;
    [
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Key0, Key1,
        Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Minus, Equal, LeftBracket, RightBracket,
        Semicolon, Apostrophe, GraveAccent, Backslash, Comma, Period, Slash,
    ]
};
const CHARACTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789-=[];'`\\,./";

fn character_of(key: KeyCode) -> Option<char> {
    KEYS.into_iter().zip(CHARACTERS.chars()).find(|own| own.0 == key).map(|own| own.1)
}

fn key_of(character: char) -> Option<KeyCode> {
    KEYS.into_iter().zip(CHARACTERS.chars()).find(|own| own.1 == character).map(|own| own.0)
}

pub(super) struct Places {
    keyboard: Keyboard,
    typed: Option<char>,
    /// Each key that is down, by its name and by its place.
    held: Vec<(KeyCode, KeyCode)>,
}

impl Places {
    pub(super) fn open() -> Option<Self> {
        Some(Self { keyboard: Keyboard::open()?, typed: None, held: Vec::new() })
    }

    pub(super) fn note_typed(&mut self, character: char) {
        self.typed = Some(character);
    }

    /// No release is heard once the focus is lost.
    pub(super) fn forget(&mut self) {
        self.held.clear();
    }

    pub(super) fn press(&mut self, name: KeyCode) -> KeyCode {
        let (typed, printed) = (self.typed.take(), character_of(name));
        if printed.is_none() && name != KeyCode::Unknown {
            return name;
        }
        let mut layout = self.keyboard.layout();
        layout.retain(|(_, types)| {
            let first = types.first().copied().flatten();
            match printed {
                Some(_) => first == printed,
                None => {
                    first.and_then(key_of).is_none() && (typed.is_none() || types.contains(&typed))
                }
            }
        });
        // Several keys may type it, and a dead key types nothing.
        if layout.len() > 1 || printed.or(typed).is_none() {
            let down = self.keyboard.held();
            let is_known = |place| self.held.iter().any(|own| Some(own.1) == key_of(place));
            layout.retain(|(place, _)| down.contains(place));
            layout.sort_by_key(|(place, _)| is_known(*place));
        }
        let place = layout.first().and_then(|(place, _)| key_of(*place)).unwrap_or(name);
        if place != KeyCode::Unknown && !self.held.contains(&(name, place)) {
            self.held.push((name, place));
        }
        place
    }

    /// The layout may have changed since the press, so a name that no held key has lets go of all
    /// that are no longer down.
    pub(super) fn release(&mut self, name: KeyCode) -> Vec<KeyCode> {
        let namesakes = self.held.iter().filter(|own| own.0 == name).count();
        if namesakes == 0 && name != KeyCode::Unknown && character_of(name).is_none() {
            return vec![name];
        }
        let down = Vec::from_iter(self.keyboard.held().into_iter().filter_map(key_of));
        let is_named = |own: &(_, _)| own.0 == name && namesakes == 1 && name != KeyCode::Unknown;
        let is_lost = |own: &(_, _)| (namesakes == 0 || own.0 == name) && !down.contains(&own.1);
        let released = self.held.extract_if(.., |own| is_named(own) || is_lost(own));
        released.map(|(_, place)| place).collect()
    }
}
