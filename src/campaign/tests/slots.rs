//! Slots in a store that is shared, full, damaged or from another release.

use super::window::{Machine, released, released_save};
use super::*;

fn json(bytes: &[u8]) -> serde_json::Value {
    serde_json::from_slice(bytes).unwrap()
}

fn set_coins(playthrough: &mut Playthrough, coins: u32) {
    playthrough.change(move |save, _| save.coins = coins);
}

/// Slot 1 has two coins, and its previous copy one.
fn saved_twice() -> Machine {
    let machine = Machine::default();
    [1, 2].into_iter().for_each(|coins| set_coins(&mut machine.window(1), coins));
    machine
}

fn trouble(playthrough: &Playthrough) -> String {
    playthrough.slot().unwrap().trouble().map(|trouble| trouble.to_string()).unwrap_or_default()
}

#[test]
fn every_version_1_save_opens_whole_and_keeps_ids_that_the_content_lacks() {
    let with_strange_ids = include_bytes!("../../../tests/fixtures/save-v1.json").to_vec();
    let files = ["slot-1.json", "slot-2.json", "mods/starter/slot-1.json"];
    for file in
        files.map(|name| released(&format!("home/{name}"))).into_iter().chain([with_strange_ids])
    {
        let machine = Machine::default();
        machine.put("slot-1.json", &file);
        let [mut old, mut new] =
            [file, machine.window(1).export(1).unwrap()].map(|bytes| json(&bytes)["save"].take());
        let logs =
            new["suspended"].as_object().unwrap().values().map(|battle| battle["log"].clone());
        assert_eq!(
            Vec::from_iter(logs),
            Vec::from_iter(Some(old["suspended"].take()).filter(|log| !log.is_null()))
        );
        new["suspended"].take();
        new.as_object_mut().unwrap().retain(|field, _| field != "paid_wins" && field != "travels");
        assert_eq!(new, old);
    }
}

#[test]
fn a_stale_window_changes_the_newer_save_and_loses_no_win() {
    let machine = Machine::default();
    let (mut first, mut second) = (machine.window(1), machine.window(1));
    first.win(story("tannur"), 1);
    [Difficulty::Hard, Difficulty::Easy].into_iter().for_each(|level| second.set_difficulty(level));
    let save = machine.stored(1);
    assert_eq!((save.fights_won(), save.coins, save.difficulty), (1, 300, Difficulty::Easy));
    assert_eq!(json(&machine.store.borrow().files["slot-1.previous.json"])["save"]["coins"], 300);
}

#[test]
fn a_stale_slot_list_and_an_import_beside_an_open_window_lose_nothing() {
    let machine = saved_twice();
    let (mut at_the_title, mut on_the_map) = (machine.open(&Content::shipped()), machine.window(1));
    machine.open(&Content::shipped()).import(1, &released("home/slot-1.json")).unwrap();
    at_the_title.play_slot(1);
    assert_eq!(at_the_title.save().unwrap().coins, 20_000);
    on_the_map.set_difficulty(Difficulty::Hard);
    assert_eq!(machine.stored(1), Save { difficulty: Difficulty::Hard, ..released_save(1) });
}

#[test]
fn an_offer_that_another_window_has_taken_is_not_paid_for_or_undone() {
    let machine = Machine::with_released(&["slot-1.json"]);
    let (bead, offer) = (Ware::Talisman("stoic-bead".into()), Offer::Buy(Price::Coins(100)));
    let taken = [machine.window(1), machine.window(1)]
        .map(|mut window| window.choose(&"nadira".into(), &bead, offer));
    let save = machine.stored(1);
    assert_eq!(
        (taken, save.coins, save.holder(&bead)),
        ([true, false], 19_900, Some(&"nadira".into()))
    );
}

#[test]
fn a_save_that_is_imported_over_or_erased_is_kept_and_can_be_restored() {
    let machine = saved_twice();
    let mut window = machine.window(1);
    let backup = window.import(1, &released("home/slot-1.json")).unwrap();
    assert_eq!(backup.as_deref(), Some("backups/slot-1-1.json"));
    window.erase(1).unwrap();
    assert_eq!(machine.stored(1), Save::default());
    // Play pushes both out of the previous copy.
    [7, 8].into_iter().for_each(|coins| set_coins(&mut window, coins));
    let coins = |window: &mut Playthrough| {
        Vec::from_iter(window.backups(1).iter().map(|backup| backup.save.coins))
    };
    assert_eq!(coins(&mut window), [20_000, 2, 7]);
    let oldest = window.backups(1).remove(1);
    window.restore(1, &oldest).unwrap();
    assert_eq!((machine.stored(1).coins, coins(&mut window)), (2, vec![8, 20_000]));
}

#[test]
fn an_import_with_no_room_for_the_backup_or_the_save_changes_nothing() {
    for writes in 0..3 {
        let machine = saved_twice();
        machine.store.borrow_mut().writes_left = Some(writes);
        let mut window = machine.window(1);
        window.import(1, &released("home/slot-1.json")).unwrap_err();
        assert_eq!([window.save().unwrap().coins, machine.stored(1).coins], [2, 2]);
    }
}

#[test]
fn with_the_store_full_progress_is_reported_kept_past_the_title_exported_and_saved_later() {
    let machine = saved_twice();
    let mut window = machine.window(1);
    machine.set_full(true);
    window.win(story("tannur"), 1);
    assert!(
        window.take_notices()[0]
            .to_string()
            .starts_with("Progress in slot 1 is not saved: the disk is full")
    );
    window.leave_slot();
    assert!(window.has_unsaved_progress());
    assert_eq!(json(&window.export(1).unwrap())["save"]["coins"], 302);

    machine.set_full(false);
    set_coins(&mut machine.window(1), 50);
    window.sync();
    assert!(!window.has_unsaved_progress());
    assert_eq!((machine.stored(1).coins, machine.window(1).library().bests().count()), (350, 1));
}

#[test]
fn an_unsaved_win_that_is_exported_and_imported_elsewhere_is_not_paid_again_when_it_is_saved() {
    let machine = Machine::default();
    let mut window = machine.window(1);
    machine.set_full(true);
    window.win(story("tannur"), 1);
    let file = window.export(1).unwrap();
    machine.set_full(false);
    machine.window(1).import(1, &file).unwrap();
    window.sync();
    assert_eq!((machine.stored(1).coins, window.has_unsaved_progress()), (300, false));
}

#[test]
fn a_save_cut_short_anywhere_falls_back_to_the_copy_says_so_and_is_set_aside() {
    let whole = saved_twice().store.borrow().files["slot-1.json"].clone();
    for length in 0..whole.len() {
        let machine = saved_twice();
        machine.put("slot-1.json", &whole[..length]);
        let mut window = machine.window(1);
        assert!(
            window.save().unwrap().coins == 1 && trouble(&window).contains("the copy before it")
        );
        set_coins(&mut window, 3);
        let files = &machine.store.borrow().files;
        assert_eq!((&files["slot-1.json.damaged-1"][..], files.len()), (&whole[..length], 3));
        assert_eq!(json(&files["slot-1.previous.json"])["save"]["coins"], 1);
    }
}

#[test]
fn exporting_a_damaged_slot_says_that_it_is_damaged() {
    let machine = Machine::default();
    machine.put("slot-1.json", b"{");
    let why = machine.window(1).export(1).unwrap_err().to_string();
    assert!(
        why.starts_with("Slot 1 is damaged (it is cut short)")
            && why.ends_with("slot-1.json.damaged-1"),
        "{why}"
    );
    assert_eq!(machine.window(1).export(2).unwrap_err().to_string(), "slot 2 is empty");
}

#[test]
fn a_save_from_a_newer_release_is_never_overwritten_even_by_a_window_that_was_open() {
    let machine = saved_twice();
    let open_already = machine.window(1);
    machine.put("slot-1.json", br#"{"version": 99, "moons": 3}"#);
    let before = machine.store.borrow().files.clone();
    for mut window in [open_already, machine.window(1)] {
        set_coins(&mut window, 3);
        assert!(trouble(&window).ends_with("it is from a newer release."));
        window.erase(1).unwrap_err();
    }
    assert_eq!(machine.store.borrow().files, before);
}

#[test]
fn a_damaged_save_that_cannot_be_set_aside_is_never_overwritten() {
    let machine = Machine::default();
    machine.put("slot-1.json", b"{");
    for copy in 1..=u8::MAX {
        machine.put(&format!("slot-1.json.damaged-{copy}"), b"another");
    }
    set_coins(&mut machine.window(1), 3);
    assert_eq!(machine.store.borrow().files["slot-1.json"], b"{");
}

#[test]
fn stopping_after_any_write_loses_at_most_the_last_change_and_is_reported() {
    for (writes, coins, is_reported) in [(0, 2, true), (1, 2, true), (2, 3, false)] {
        let machine = saved_twice();
        machine.store.borrow_mut().writes_left = Some(writes);
        let mut window = machine.window(1);
        set_coins(&mut window, 3);
        assert_eq!((!trouble(&window).is_empty(), machine.stored(1).coins), (is_reported, coins));
    }
}

#[test]
fn a_file_that_cannot_be_imported_is_refused_in_plain_words() {
    let whole = released("home/slot-1.json");
    let not_a_save = "it is not a Flashguard save";
    let cases: [(&[u8], &str); _] = [
        (b"", "the file is empty"),
        (b"Dear diary", not_a_save),
        (b"PK\x03\x04\0\xff", not_a_save),
        (b"{}", not_a_save),
        (br#"{"version": 1, "speed": 100}"#, not_a_save),
        (&whole[..whole.len() / 2], "it is cut short"),
        (b"{\"version\": 2, \"save\": {\0\0", "part of the save is garbled"),
        (br#"{"version": 2, "save": {"coins": "many"}}"#, "part of the save cannot be read: "),
        (br#"{"version": 99}"#, "it is from a newer release; update the game"),
    ];
    for (bytes, reason) in cases {
        let refusal = Machine::default().window(1).import(1, bytes).unwrap_err().to_string();
        assert!(refusal.starts_with(reason), "{reason}: {refusal}");
    }
}
