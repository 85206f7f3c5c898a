//! The save slot that is being played, kept in step with the platform's storage.

use crate::campaign::{SLOTS, Save, Slot};
use crate::platform::storage::Storage;

pub fn open_slots() -> Vec<Slot> {
    (1..=SLOTS).map(|number| Slot::open(&mut Storage::Progress, number)).collect()
}

/// Every change goes through here, so that every change is saved.
pub fn change<R>(slot: &mut Slot, edit: impl FnOnce(&mut Save) -> R) -> R {
    let before = slot.save.clone();
    let result = edit(&mut slot.save);
    if slot.save != before {
        slot.write(&mut Storage::Progress);
    }
    result
}
