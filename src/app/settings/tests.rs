//! Reading settings that are old, damaged or newer, and writing them beside another window.

use macroquad::input::KeyCode;

use super::*;
use crate::app::input::{Action, InputSource, Scheme};
use crate::base::{Dice, DiceStream, Memory, seeds};

const FIXTURE: &[u8] = include_bytes!("../../../tests/fixtures/settings-v1.json");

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
fn a_setting_that_the_file_leaves_out_while_unused_comes_and_goes() {
    let mut store = holding(FIXTURE);
    let (mut settings, _) = Settings::load(&mut store);
    for language in [Some("pt-BR".to_owned()), None] {
        let edited = Settings { language: language.clone(), ..settings.clone() };
        settings.change_to(edited, &mut store).unwrap();
        assert_eq!(Settings::load(&mut store).0.language, language);
        assert_eq!(settings.language, language);
    }
    assert!(!str::from_utf8(&store.files[FILE]).unwrap().contains("language"));
}

#[test]
fn delays_become_ticks_at_the_games_speed() {
    let hers = Settings { sight_delay: Some(30), ..Settings::default() };
    let mut own = Settings { sight_delay: Some(100), ..Settings::default() };
    assert_eq!(own.delays(&hers), Delays { presses: [6, 2], sound: 0 });
    (own.speed, own.sound_delay) = (50, Some(300));
    assert_eq!(own.delays(&hers), Delays { presses: [3, 1], sound: 6 });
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
