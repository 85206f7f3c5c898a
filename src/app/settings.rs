//! The player's settings, and the file that they are kept in.
//!
//! Invariant: no settings file stops the game from starting, and one that cannot be read is never
//! overwritten until it has been set aside.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::input::{KeyboardLayout, Keymap, Placements, SharedKeys, Toggles};
use crate::base::{Store, TICKS_PER_SECOND};
use crate::combat::Assists;
use crate::language::Message;
use crate::platform::motion::prefers_reduced_motion;
use crate::replay::{Delays, MOST_DELAY};

const FILE: &str = "settings.json";
/// A second player's. Only her assists, delay by sight, rumble and bindings are used.
const PARTNERS_FILE: &str = "settings-2.json";
const FORMAT_VERSION: u32 = 1;

/// The numbers are percents, except `wider_flash_guard`, which is in ticks, and the delays, which
/// are in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// Its tag. With none, the system's language is spoken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub speed: u32,
    pub wider_flash_guard: u32,
    pub damage_taken: u32,
    /// From the picture to the arrival of a press, and the same from a sound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sight_delay: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound_delay: Option<u32>,
    pub toggles: Toggles,
    pub shake: u32,
    pub flash: u32,
    pub text_size: u32,
    pub effects_volume: u32,
    pub music_volume: u32,
    pub fullscreen: bool,
    /// Whether the scenery keeps its resolution however late the frames run.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub sharp_scenery: bool,
    pub rumble: bool,
    /// Whether every fight is raced against the ghost of its record.
    pub ghost: bool,
    pub layout: KeyboardLayout,
    pub bindings: Keymap,
    #[serde(skip_serializing_if = "Placements::are_usual")]
    pub touch: Placements,
    /// Both players' keys. Only the second player's file has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shared_keys: Option<SharedKeys>,
    #[serde(skip)]
    is_partners: bool,
    /// The stored file is unreadable or from a newer release, so it is never written.
    #[serde(skip)]
    is_locked: bool,
    /// The values that are changed but not yet written, by their JSON pointers.
    #[serde(skip)]
    unsaved: BTreeMap<String, Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: FORMAT_VERSION,
            language: None,
            speed: 100,
            wider_flash_guard: 0,
            damage_taken: 100,
            sight_delay: None,
            sound_delay: None,
            toggles: Toggles::default(),
            shake: 100,
            flash: 100,
            text_size: 100,
            effects_volume: 100,
            music_volume: 90,
            fullscreen: false,
            sharp_scenery: false,
            rumble: true,
            ghost: false,
            layout: KeyboardLayout::default(),
            bindings: Keymap::default(),
            touch: Placements::default(),
            shared_keys: None,
            is_partners: false,
            is_locked: false,
            unsaved: BTreeMap::new(),
        }
    }
}

/// The least and the most of a number, and the step that its control moves by.
#[derive(Clone, Copy)]
pub struct Dial(u32, u32, u32);

impl Dial {
    pub const SPEED: Self = Self(50, 100, 10);
    pub const WIDER_FLASH_GUARD: Self = Self(0, 20, 2);
    pub const DAMAGE: Self = Self(0, 100, 25);
    pub const TEXT_SIZE: Self = Self(100, 130, 15);
    pub const SLIDER: Self = Self(0, 100, 10);
    pub const SIGHT_DELAY: Self = Self(0, MOST_DELAY * 1000 / TICKS_PER_SECOND, 10);
    pub const SOUND_DELAY: Self = Self(0, 350, 10);

    pub fn most(self) -> u32 {
        self.1
    }

    pub fn step(self) -> u32 {
        self.2
    }

    pub fn turn(self, value: &mut u32, by: i32) {
        *value = value.saturating_add_signed(by * self.2 as i32).clamp(self.0, self.1);
    }
}

impl Settings {
    pub fn assists(&self) -> Assists {
        Assists {
            wider_flash_guard: self.wider_flash_guard,
            less_damage: 100 - self.damage_taken as i32,
        }
    }

    /// For this player and a `partner`. A slowed fight has fewer ticks in the same time.
    pub fn delays(&self, partner: &Self) -> Delays {
        let ticks = |delay: u32| (delay * self.speed * TICKS_PER_SECOND + 50_000) / 100_000;
        let presses = [self, partner].map(|own| ticks(own.sight_delay.unwrap_or(0)));
        let sound = self.sound_delay.map_or(0, |delay| ticks(delay) as i32 - presses[0] as i32);
        Delays { presses, sound }
    }

    /// The share of their usual speed that fights run at.
    pub fn pace(&self) -> f32 {
        self.speed as f32 / 100.0
    }

    /// The defaults for a player who has asked their system for reduced motion.
    fn gentle() -> Self {
        Self { shake: 0, flash: 30, ..Self::default() }
    }

    /// With a sentence for the player, if the file could not be used.
    pub fn load(store: &mut impl Store) -> (Self, Option<String>) {
        let defaults = if prefers_reduced_motion() { Self::gentle() } else { Self::default() };
        let (settings, trouble) = Self::load_or(store, &defaults);
        (settings, trouble.map(|trouble| trouble.local()))
    }

    pub fn load_partners(store: &mut impl Store) -> (Self, Option<String>) {
        let shared_keys = Some(SharedKeys::default());
        let (settings, trouble) =
            Self::load_or(store, &Self { is_partners: true, shared_keys, ..Self::default() });
        (settings, trouble.map(|trouble| trouble.local()))
    }

    fn file(&self) -> &'static str {
        if self.is_partners { PARTNERS_FILE } else { FILE }
    }

    /// Gives `defaults` when no usable settings are stored.
    fn load_or(store: &mut impl Store, defaults: &Self) -> (Self, Option<Message>) {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let locked = |why: Message| {
            (Self { is_locked: true, ..defaults.clone() }, Some(msg!("settings-locked", why = why)))
        };
        let bytes = match store.read(defaults.file()) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return (defaults.clone(), None),
            Err(cause) => return locked(cause.into()),
        };
        let json = crate::base::decode(&bytes).map_err(|_| msg!("settings-not-text"));
        let version = json.as_ref().ok().and_then(|text| serde_json::from_str(text).ok());
        if version.is_some_and(|Versioned { version }| version > FORMAT_VERSION) {
            return locked(msg!("settings-newer"));
        }
        match json
            .and_then(|text| serde_json::from_str(&text).map_err(misread))
            .and_then(Self::checked)
        {
            Ok(settings) => {
                let shared_keys = settings.shared_keys.clone().or(defaults.shared_keys.clone());
                (Self { is_partners: defaults.is_partners, shared_keys, ..settings }, None)
            }
            Err(why) => match store
                .set_aside(defaults.file(), &bytes)
                .and_then(|_| store.remove(defaults.file()))
            {
                Ok(()) => (defaults.clone(), Some(msg!("settings-damaged", why = why))),
                Err(cause) => locked(cause.into()),
            },
        }
    }

    fn checked(self) -> Result<Self, Message> {
        let numbers = [
            ("version", self.version, Dial(1, FORMAT_VERSION, 1)),
            ("speed", self.speed, Dial::SPEED),
            ("wider_flash_guard", self.wider_flash_guard, Dial::WIDER_FLASH_GUARD),
            ("damage_taken", self.damage_taken, Dial::DAMAGE),
            ("sight_delay", self.sight_delay.unwrap_or(0), Dial::SIGHT_DELAY),
            ("sound_delay", self.sound_delay.unwrap_or(0), Dial::SOUND_DELAY),
            ("text_size", self.text_size, Dial::TEXT_SIZE),
            ("shake", self.shake, Dial::SLIDER),
            ("flash", self.flash, Dial::SLIDER),
            ("effects_volume", self.effects_volume, Dial::SLIDER),
            ("music_volume", self.music_volume, Dial::SLIDER),
        ];
        match numbers
            .into_iter()
            .find(|&(_, value, Dial(least, most, _))| !(least..=most).contains(&value))
        {
            Some((name, value, Dial(least, most, _))) => Err(msg!(
                "settings-out-of-range",
                name = name,
                value = value,
                least = least,
                most = most
            )),
            None => Ok(self),
        }
    }

    /// Adopts `edited`, and writes only what differs over the file as it is now. So a setting that
    /// another window has changed meanwhile is kept, and takes effect here too.
    pub fn change_to(&mut self, edited: Self, store: &mut impl Store) -> Result<(), Message> {
        let mut unsaved = std::mem::take(&mut self.unsaved);
        note_differences("", &self.to_json(), &edited.to_json(), &mut unsaved);
        *self = Self { unsaved, ..edited };
        let _lock = store.lock();
        let (stored, trouble) = Self::load_or(store, self);
        if stored.is_locked {
            // The player was told of one that was locked from the start.
            return trouble.filter(|_| !self.is_locked).map_or(Ok(()), Err);
        }
        let mut json = stored.to_json();
        for (pointer, value) in &self.unsaved {
            put(&mut json, pointer, value);
        }
        // Each window's keys may be fine alone and clash together. The later choice then holds.
        let merged: Self = serde_json::from_value(json.clone()).or_else(|_| {
            json["bindings"] = self.to_json()["bindings"].take();
            serde_json::from_value(json).map_err(misread)
        })?;
        store.write(
            self.file(),
            &serde_json::to_vec_pretty(&merged).expect("settings are plain data"),
        )?;
        *self = Self { fullscreen: self.fullscreen, is_partners: self.is_partners, ..merged };
        Ok(())
    }

    fn to_json(&self) -> Value {
        serde_json::to_value(self).expect("settings are plain data")
    }
}

fn misread(error: serde_json::Error) -> Message {
    msg!("settings-misread", line = error.line())
}

/// Sets the value at a JSON pointer, though the file has left it out so far. A null leaves it out.
fn put(json: &mut Value, pointer: &str, value: &Value) {
    let Some((path, name)) = pointer.rsplit_once('/') else { return };
    let holder = path.split('/').skip(1).fold(json, |json, name| &mut json[name]);
    match value {
        Value::Null => _ = holder.as_object_mut().map(|fields| fields.remove(name)),
        _ => holder[name] = value.clone(),
    }
}

/// Notes each value that differs, by its JSON pointer. One that `after` leaves out is noted as null.
fn note_differences(
    pointer: &str,
    before: &Value,
    after: &Value,
    notes: &mut BTreeMap<String, Value>,
) {
    let mut names = [before, after].into_iter().filter_map(Value::as_object).flatten().peekable();
    if names.peek().is_none() && before != after {
        notes.insert(pointer.to_owned(), after.clone());
    }
    for (name, _) in names {
        note_differences(&format!("{pointer}/{name}"), &before[name], &after[name], notes);
    }
}

#[cfg(test)]
mod tests;
