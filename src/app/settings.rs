//! The player's settings, and the file that they are kept in.
//!
//! Invariant: no settings file stops the game from starting, and one that cannot be read is never
//! overwritten until it has been set aside.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::input::{KeyboardLayout, Keymap, SharedKeys, Toggles};
use crate::base::Store;
use crate::combat::Assists;
use crate::platform::motion::prefers_reduced_motion;

const FILE: &str = "settings.json";
/// A second player's. Only her assists, rumble and bindings are used.
const PARTNERS_FILE: &str = "settings-2.json";
const FORMAT_VERSION: u32 = 1;

/// The numbers are percents, except `wider_flash_guard`, which is in ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    pub speed: u32,
    pub wider_flash_guard: u32,
    pub damage_taken: u32,
    pub toggles: Toggles,
    pub shake: u32,
    pub flash: u32,
    pub text_size: u32,
    pub effects_volume: u32,
    pub music_volume: u32,
    pub fullscreen: bool,
    pub rumble: bool,
    /// Whether every fight is raced against the ghost of its record.
    pub ghost: bool,
    pub layout: KeyboardLayout,
    pub bindings: Keymap,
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
            speed: 100,
            wider_flash_guard: 0,
            damage_taken: 100,
            toggles: Toggles::default(),
            shake: 100,
            flash: 100,
            text_size: 100,
            effects_volume: 100,
            music_volume: 90,
            fullscreen: false,
            rumble: true,
            ghost: false,
            layout: KeyboardLayout::default(),
            bindings: Keymap::default(),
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
        Self::load_or(store, &defaults)
    }

    pub fn load_partners(store: &mut impl Store) -> (Self, Option<String>) {
        let shared_keys = Some(SharedKeys::default());
        Self::load_or(store, &Self { is_partners: true, shared_keys, ..Self::default() })
    }

    fn file(&self) -> &'static str {
        if self.is_partners { PARTNERS_FILE } else { FILE }
    }

    /// Gives `defaults` when no usable settings are stored.
    fn load_or(store: &mut impl Store, defaults: &Self) -> (Self, Option<String>) {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let locked = |why: String| {
            (
                Self { is_locked: true, ..defaults.clone() },
                Some(format!("The settings are left untouched and will not be saved: {why}.")),
            )
        };
        let bytes = match store.read(defaults.file()) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return (defaults.clone(), None),
            Err(cause) => return locked(cause),
        };
        let json = crate::base::decode(&bytes).map_err(|unreadable| unreadable.why.to_string());
        let version = json.as_ref().ok().and_then(|text| serde_json::from_str(text).ok());
        if version.is_some_and(|Versioned { version }| version > FORMAT_VERSION) {
            return locked("they are from a newer release".to_owned());
        }
        match json
            .and_then(|text| serde_json::from_str(&text).map_err(|error| error.to_string()))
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
                Ok(()) => (
                    defaults.clone(),
                    Some(format!(
                        "The settings were damaged, so they are set aside and start anew: {why}."
                    )),
                ),
                Err(cause) => locked(cause),
            },
        }
    }

    fn checked(self) -> Result<Self, String> {
        let numbers = [
            ("version", self.version, Dial(1, FORMAT_VERSION, 1)),
            ("speed", self.speed, Dial::SPEED),
            ("wider_flash_guard", self.wider_flash_guard, Dial::WIDER_FLASH_GUARD),
            ("damage_taken", self.damage_taken, Dial::DAMAGE),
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
            Some((name, value, Dial(least, most, _))) => {
                Err(format!("`{name}` is {value}, but must be from {least} to {most}"))
            }
            None => Ok(self),
        }
    }

    /// Adopts `edited`, and writes only what differs over the file as it is now. So a setting that
    /// another window has changed meanwhile is kept, and takes effect here too.
    pub fn change_to(&mut self, edited: Self, store: &mut impl Store) -> Result<(), String> {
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
            json.pointer_mut(pointer).into_iter().for_each(|old| old.clone_from(value));
        }
        // Each window's keys may be fine alone and clash together. The later choice then holds.
        let merged: Self = serde_json::from_value(json.clone()).or_else(|_| {
            json["bindings"] = self.to_json()["bindings"].take();
            serde_json::from_value(json).map_err(|error| error.to_string())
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

/// Notes each value of `after` that `before` does not have, by its JSON pointer.
fn note_differences(
    pointer: &str,
    before: &Value,
    after: &Value,
    notes: &mut BTreeMap<String, Value>,
) {
    match after.as_object() {
        Some(fields) => fields.iter().for_each(|(name, value)| {
            note_differences(&format!("{pointer}/{name}"), &before[name], value, notes);
        }),
        None if before != after => _ = notes.insert(pointer.to_owned(), after.clone()),
        None => {}
    }
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode;

    use super::*;
    use crate::app::input::{Action, InputSource, Scheme};
    use crate::base::{Dice, DiceStream, Memory, seeds};

    const FIXTURE: &[u8] = include_bytes!("../../tests/fixtures/settings-v1.json");

    fn holding(bytes: &[u8]) -> Memory {
        Memory { files: [(FILE.to_owned(), bytes.to_vec())].into(), writes_left: None }
    }

    #[test]
    fn a_second_players_settings_are_kept_apart_however_often_they_change() {
        let mut store = holding(FIXTURE);
        let (mut hers, _) = Settings::load_partners(&mut store);
        for damage_taken in [50, 25] {
            hers.change_to(Settings { damage_taken, ..hers.clone() }, &mut store).unwrap();
        }
        let (mut edited, b) = (hers.clone(), InputSource::Key(KeyCode::B));
        edited.shared_keys.as_mut().unwrap().bind(0, Action::Jump, b);
        hers.change_to(edited, &mut store).unwrap();
        let keys = Settings::load_partners(&mut store).0.shared_keys.unwrap();
        assert_eq!(keys.holder(b), Some((0, Action::Jump)));
        assert_eq!(Settings::load_partners(&mut store).0.assists().less_damage, 75);
        assert_eq!(store.files[FILE], FIXTURE);
    }

    #[test]
    fn the_version_1_fixture_opens_whole() {
        let mut store = holding(FIXTURE);
        let (settings, trouble) = Settings::load(&mut store);
        assert_eq!(
            (settings.speed, settings.assists().less_damage, settings.layout, trouble),
            (80, 25, KeyboardLayout::Azerty, None)
        );
        settings.clone().change_to(settings, &mut store).unwrap();
        let value = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
        assert_eq!(value(&store.files[FILE]), value(FIXTURE));
    }

    #[test]
    fn a_file_saved_again_by_notepad_opens() {
        let text = format!("\u{feff}{}", str::from_utf8(FIXTURE).unwrap().replace('\n', "\r\n"));
        let wide = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [text.as_bytes(), &wide] {
            let (settings, trouble) = Settings::load(&mut holding(bytes));
            assert_eq!((settings.speed, trouble), (80, None));
        }
    }

    #[test]
    fn a_wrong_value_is_named_and_the_file_is_kept() {
        let mut store = holding(br#"{"speed": 5}"#);
        let (settings, trouble) = Settings::load(&mut store);
        assert!(trouble.unwrap().ends_with("`speed` is 5, but must be from 50 to 100."));
        assert_eq!(
            (settings, &store.files["settings.json.damaged-1"][..]),
            (Settings::default(), &br#"{"speed": 5}"#[..])
        );
    }

    #[test]
    fn gentle_defaults_apply_only_while_no_usable_settings_are_stored() {
        let comfort = |mut store: Memory| {
            let (settings, _) = Settings::load_or(&mut store, &Settings::gentle());
            (settings.shake, settings.flash)
        };
        assert_eq!(comfort(Memory::default()), (0, 30));
        assert_eq!(comfort(holding(b"damaged")), (0, 30));
        assert_eq!(comfort(holding(br#"{"version": 2}"#)), (0, 30));
        assert_eq!(comfort(holding(br#"{"shake": 100, "flash": 80}"#)), (100, 80));
    }

    #[test]
    fn a_newer_file_is_never_overwritten() {
        let mut store = holding(br#"{"version": 2, "moons": 3}"#);
        let (mut settings, _) = Settings::load(&mut store);
        settings.change_to(Settings { speed: 50, ..settings.clone() }, &mut store).unwrap();
        assert_eq!(store.files, holding(br#"{"version": 2, "moons": 3}"#).files);
    }

    #[test]
    fn a_stale_window_writes_only_what_it_changed_even_after_a_failed_write() {
        let mut store = Memory::default();
        let [mut first, mut second] = [(); 2].map(|()| Settings::load(&mut store).0);
        let bound = |from: &Settings, action, key| {
            from.bindings.with(Scheme::Arrows, action, InputSource::Key(key)).unwrap()
        };
        store.writes_left = Some(0);
        second.change_to(Settings { shake: 20, ..second.clone() }, &mut store).unwrap_err();
        store.writes_left = None;
        let bindings = bound(&first, Action::Attack, KeyCode::B);
        first.change_to(Settings { speed: 70, bindings, ..first.clone() }, &mut store).unwrap();
        let bindings = bound(&second, Action::Guard, KeyCode::N);
        second.change_to(Settings { bindings, ..second.clone() }, &mut store).unwrap();
        let (stored, _) = Settings::load(&mut store);
        assert_eq!((stored.speed, stored.shake), (70, 20));
        assert_eq!(stored.bindings, bound(&first, Action::Guard, KeyCode::N));
        assert_eq!(second, stored);
    }

    #[test]
    fn a_mutated_file_gives_usable_settings_and_is_never_lost() {
        let mut refused = 0;
        for seed in seeds(400) {
            let (mut dice, mut bytes) = (Dice::new(seed, DiceStream::Bot), FIXTURE.to_vec());
            let [at, from] = [(); 2].map(|()| dice.below(bytes.len() as u32) as usize);
            match dice.below(4) {
                0 => bytes.truncate(at),
                1 => bytes[at] = dice.below(256) as u8,
                2 => bytes.insert(at, b'0' + dice.below(10) as u8),
                _ => drop(bytes.drain(at.min(from)..at.max(from))),
            }
            let mut store = holding(&bytes);
            let (settings, trouble) = Settings::load(&mut store);
            refused += u32::from(trouble.is_some());
            assert!(
                settings.checked().is_ok() && store.files.values().any(|file| *file == bytes),
                "seed {seed}"
            );
        }
        assert!(refused > 200, "{refused}");
    }
}
