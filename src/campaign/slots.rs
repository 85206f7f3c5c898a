//! Saves in a store, with the copy before each kept beside it.
//!
//! Invariant: nothing that could not be read is ever overwritten, unless it has first been set aside.

use serde::{Deserialize, Serialize};

use super::Save;
use crate::base::{Store, decode, printable};

pub const SLOTS: usize = 3;
const FORMAT_VERSION: u32 = 1;
/// A finished campaign with a battle suspended takes a hundredth of this.
const MOST_BYTES: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    save: T,
}

enum Reading {
    Missing,
    Good(Box<Save>),
    /// With what is wrong.
    Damaged(Vec<u8>, String),
}

/// An error is a reason to leave the slot alone.
fn read(store: &impl Store, name: &str) -> Result<Reading, String> {
    store.read(name)?.map_or(Ok(Reading::Missing), parse)
}

fn to_bytes(save: &Save) -> Vec<u8> {
    serde_json::to_vec_pretty(&Stored { version: FORMAT_VERSION, save })
        .expect("a save is plain data")
}

fn parse(bytes: Vec<u8>) -> Result<Reading, String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let text = match decode(&bytes) {
        Ok(text) if text.len() <= MOST_BYTES => text,
        Ok(_) => return Ok(Reading::Damaged(bytes, "it is larger than 4 MB".to_owned())),
        Err(unreadable) => return Ok(Reading::Damaged(bytes, unreadable.why)),
    };
    let json = text.as_bytes();
    if serde_json::from_slice(json).is_ok_and(|Versioned { version }| version > FORMAT_VERSION) {
        return Err("it is from a newer release".to_owned());
    }
    Ok(match serde_json::from_slice::<Stored<Box<Save>>>(json) {
        Ok(stored) if stored.version == FORMAT_VERSION => Reading::Good(stored.save),
        Ok(stored) => Reading::Damaged(bytes, format!("there is no version {}", stored.version)),
        Err(why) => Reading::Damaged(bytes, printable(&why.to_string())),
    })
}

#[derive(Clone, Debug)]
pub struct Slot {
    /// Counted from 1.
    pub number: usize,
    pub save: Save,
    /// What the player should be told about it.
    pub trouble: Option<String>,
    /// It can be played, but is never written to.
    is_locked: bool,
}

impl Slot {
    fn names(&self) -> [String; 2] {
        ["json", "previous.json"].map(|ending| format!("slot-{}.{ending}", self.number))
    }

    pub fn open(store: &mut impl Store, number: usize) -> Self {
        let mut slot = Self { number, save: Save::default(), trouble: None, is_locked: false };
        if let Err(cause) = slot.load(store) {
            slot.is_locked = true;
            slot.trouble =
                Some(format!("Slot {number} is left untouched and will not be saved to: {cause}."));
        }
        slot
    }

    fn load(&mut self, store: &mut impl Store) -> Result<(), String> {
        let (number, mut is_damaged) = (self.number, false);
        for name in self.names() {
            match read(store, &name)? {
                Reading::Good(save) => {
                    self.save = *save;
                    self.trouble = is_damaged.then(|| {
                        format!("Slot {number} was damaged, so the copy before it is used.")
                    });
                    return Ok(());
                }
                Reading::Damaged(bytes, _) => {
                    store.set_aside(&name, &bytes)?;
                    is_damaged = true;
                }
                Reading::Missing => {}
            }
        }
        self.trouble = is_damaged.then(|| {
            format!("Slot {number} was damaged. It is set aside, and the slot starts anew.")
        });
        Ok(())
    }

    /// A failure becomes the slot's trouble, and play goes on.
    pub fn write(&mut self, store: &mut impl Store) {
        if !self.is_locked {
            self.trouble =
                self.try_write(store).err().map(|cause| format!("Progress is not saved: {cause}."));
        }
    }

    /// The slot as a file.
    pub fn export(&self) -> Result<Vec<u8>, String> {
        self.refuse_if_locked()?;
        (self.save != Save::default())
            .then(|| to_bytes(&self.save))
            .ok_or(format!("slot {} is empty", self.number))
    }

    /// Replaces the slot with a file. What it held becomes its previous copy.
    pub fn import(&mut self, bytes: &[u8], store: &mut impl Store) -> Result<(), String> {
        self.refuse_if_locked()?;
        self.save = match parse(bytes.to_vec())? {
            Reading::Good(save) => *save,
            Reading::Damaged(_, why) => {
                return Err(format!("it is not a Flashguard save, or it is damaged: {why}"));
            }
            Reading::Missing => return Err("it is empty".to_owned()),
        };
        self.try_write(store)
    }

    fn refuse_if_locked(&self) -> Result<(), String> {
        self.trouble.clone().filter(|_| self.is_locked).map_or(Ok(()), Err)
    }

    fn try_write(&self, store: &mut impl Store) -> Result<(), String> {
        let [current, previous] = self.names();
        match &read(store, &current)? {
            Reading::Good(old) => store.write(&previous, &to_bytes(old))?,
            Reading::Damaged(bytes, _) => store.set_aside(&current, bytes)?,
            Reading::Missing => {}
        }
        store.write(&current, &to_bytes(&self.save))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Memory;

    fn save_coins(store: &mut Memory, coins: u32) -> Slot {
        let mut slot = Slot::open(store, 1);
        slot.save.coins = coins;
        slot.write(store);
        slot
    }

    fn saved_twice() -> Memory {
        let mut store = Memory::default();
        [1, 2].into_iter().for_each(|coins| _ = save_coins(&mut store, coins));
        store
    }

    #[test]
    fn the_version_1_fixture_opens_whole_and_keeps_ids_that_the_content_lacks() {
        let fixture = include_bytes!("../../tests/fixtures/save-v1.json");
        let mut store = Memory {
            files: [("slot-1.json".to_owned(), fixture.to_vec())].into(),
            writes_left: None,
        };
        let mut slot = Slot::open(&mut store, 1);
        assert_eq!(
            (
                slot.save.coins,
                slot.save.record(&crate::campaign::Venture::Story("tannur".into())).unwrap().total,
                &slot.trouble
            ),
            (300, 9_650, &None)
        );
        slot.write(&mut store);
        let value = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
        assert_eq!(value(&store.files["slot-1.json"]), value(fixture));
    }

    #[test]
    fn a_save_cut_short_anywhere_falls_back_to_the_copy_says_so_and_is_set_aside() {
        let whole = saved_twice().files["slot-1.json"].clone();
        for length in 0..whole.len() {
            let mut store = saved_twice();
            store.files.insert("slot-1.json".to_owned(), whole[..length].to_vec());
            let slot = Slot::open(&mut store, 1);
            assert!(slot.save.coins == 1 && slot.trouble.unwrap().contains("the copy before it"));
            save_coins(&mut store, 3);
            assert_eq!(
                (&store.files["slot-1.json.damaged-1"][..], store.files.len()),
                (&whole[..length], 3)
            );
        }
    }

    #[test]
    fn a_save_from_a_newer_release_is_never_overwritten() {
        let mut store = saved_twice();
        store.files.insert("slot-1.json".to_owned(), br#"{"version": 2, "moons": 3}"#.to_vec());
        let before = store.files.clone();
        assert!(
            save_coins(&mut store, 3).trouble.unwrap().ends_with("it is from a newer release.")
        );
        assert_eq!(store.files, before);
    }

    #[test]
    fn a_damaged_save_that_cannot_be_set_aside_is_never_overwritten() {
        let mut store = Memory {
            files: [("slot-1.json".to_owned(), b"{".to_vec())].into(),
            writes_left: Some(0),
        };
        let mut slot = Slot::open(&mut store, 1);
        store.writes_left = None;
        slot.write(&mut store);
        assert_eq!(store.files["slot-1.json"], b"{");
    }

    #[test]
    fn stopping_after_any_write_loses_at_most_the_last_change_and_is_reported() {
        for (writes, coins, is_reported) in [(0, 2, true), (1, 2, true), (2, 3, false)] {
            let mut store = Memory { writes_left: Some(writes), ..saved_twice() };
            assert_eq!(save_coins(&mut store, 3).trouble.is_some(), is_reported);
            assert_eq!(Slot::open(&mut store, 1).save.coins, coins);
        }
    }
}
