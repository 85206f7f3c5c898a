//! A save slot in a store, which other windows and the command line may be writing to as well.
//!
//! A change is a function of the save. It is applied to what the store holds at that moment, and if
//! the write fails it waits, to be applied again to whatever the store holds later.
//!
//! Invariant: a stale copy never replaces a newer one, and nothing is overwritten that could not be
//! read, unless it has first been set aside.

use super::Save;
use super::save_file::{self, Unusable};
use crate::base::Store;
use crate::language::Message;

pub const SLOTS: usize = 3;
/// Where a save goes when it is replaced or erased.
const BACKUPS: &str = "backups";

type SaveEdit = Box<dyn Fn(&mut Save)>;

/// A save that a slot once held, and that can be restored.
#[derive(Clone, Debug)]
pub struct Backup {
    /// In the store.
    pub name: String,
    /// Counts up as saves are replaced or erased. The copy from before the last change has none.
    pub number: Option<u32>,
    pub save: Save,
}

pub struct SaveSlot {
    /// Counted from 1.
    pub number: usize,
    /// What the store held, with the `unsaved` changes.
    save: Save,
    /// The slot's file as it was last read or written, to tell whether anyone else has touched it.
    known_file: Option<Option<Vec<u8>>>,
    unsaved: Vec<SaveEdit>,
    /// What was wrong with the slot's file, and what was done about it.
    damage: Option<Message>,
    /// Why the store could not be read or written, the last time that it was tried.
    failure: Option<Message>,
}

impl SaveSlot {
    pub fn open(store: &mut dyn Store, number: usize) -> Self {
        let (save, unsaved) = Default::default();
        let mut slot =
            Self { number, save, known_file: None, unsaved, damage: None, failure: None };
        slot.sync(store);
        slot
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn is_empty(&self) -> bool {
        self.save == Save::default()
    }

    pub fn has_unsaved_changes(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// What the player should be told about it.
    pub fn trouble(&self) -> Option<Message> {
        self.unpunctuated_trouble().map(|words| msg!("sentence", words = words))
    }

    fn unpunctuated_trouble(&self) -> Option<Message> {
        let number = self.number;
        match &self.failure {
            Some(cause) if self.has_unsaved_changes() => {
                Some(msg!("trouble-slot-not-saved", slot = number, cause = cause))
            }
            Some(cause) => Some(msg!("trouble-slot-locked", slot = number, cause = cause)),
            None => self.damage.clone(),
        }
    }

    /// The file, and the copy from before its last change.
    fn names(&self) -> [String; 2] {
        ["json", "previous.json"].map(|ending| format!("slot-{}.{ending}", self.number))
    }

    /// Loads what others have written, and tries again to write what is unsaved.
    pub fn sync(&mut self, store: &mut dyn Store) {
        let _lock = self.has_unsaved_changes().then(|| store.lock());
        self.failure = self.read(store).and_then(|()| self.write_unsaved(store)).err();
    }

    /// Returns what `edit` gave. A failed write becomes the slot's trouble, and play goes on.
    pub fn change<R>(
        &mut self,
        store: &mut dyn Store,
        edit: impl Fn(&mut Save) -> R + 'static,
    ) -> R {
        let _lock = store.lock();
        let read = self.read(store);
        let before = self.save.clone();
        let result = edit(&mut self.save);
        if self.save != before {
            self.unsaved.push(Box::new(move |save| drop(edit(save))));
        }
        self.failure = read.and_then(|()| self.write_unsaved(store)).err();
        result
    }

    /// An error is a reason to leave the slot's files alone.
    fn read(&mut self, store: &mut dyn Store) -> Result<(), Message> {
        let [current, previous] = self.names();
        let file = store.read(&current)?;
        if self.known_file.as_ref() == Some(&file) {
            return Ok(());
        }
        let mut damage = None;
        let mut stored = salvage(store, &current, file.as_deref(), &mut damage)?;
        if stored.is_none() {
            let copy = store.read(&previous)?;
            stored = salvage(store, &previous, copy.as_deref(), &mut damage)?;
        }
        self.damage = damage.map(|(why, aside)| match stored {
            Some(_) => msg!("trouble-slot-rescued", slot = self.number, cause = why, file = aside),
            None => msg!("trouble-slot-damaged", slot = self.number, cause = why, file = aside),
        });
        // With nothing usable in the store, what this window has is all that there is.
        if let Some(mut save) = stored {
            self.unsaved.iter().for_each(|change| change(&mut save));
            self.save = save;
        }
        self.known_file = Some(file);
        Ok(())
    }

    fn write_unsaved(&mut self, store: &mut dyn Store) -> Result<(), Message> {
        if self.has_unsaved_changes() { self.write(store, self.save.clone()) } else { Ok(()) }
    }

    /// Call it under the lock, straight after [`Self::read`].
    fn write(&mut self, store: &mut dyn Store, save: Save) -> Result<(), Message> {
        let ([current, previous], bytes) = (self.names(), save_file::to_bytes(&save)?);
        if let (Some(Some(old)), None) = (&self.known_file, &self.damage) {
            // Where there is room for only one of the two, the save itself must have it.
            _ = store.write(&previous, old);
        }
        store.write(&current, &bytes)?;
        (self.save, self.known_file) = (save, Some(Some(bytes)));
        (self.unsaved, self.damage, self.failure) = Default::default();
        Ok(())
    }

    /// The slot as a file, with whatever could not be written to the store.
    pub fn export(&self) -> Result<Vec<u8>, Message> {
        match self.unpunctuated_trouble() {
            _ if !self.is_empty() => save_file::to_bytes(&self.save),
            Some(trouble) => Err(trouble),
            None => Err(msg!("trouble-slot-empty", slot = self.number)),
        }
    }

    /// Replaces the slot with a file. Returns the name of the backup of what it held, if anything.
    pub fn import(
        &mut self,
        store: &mut dyn Store,
        bytes: &[u8],
    ) -> Result<Option<String>, Message> {
        let save = save_file::from_bytes(bytes).map_err(|unusable| match unusable {
            Unusable::Damaged(why) => why,
            Unusable::Newer => msg!("trouble-save-newer"),
        })?;
        self.replace(store, save)
    }

    /// What the slot held becomes a backup.
    pub fn erase(&mut self, store: &mut dyn Store) -> Result<(), Message> {
        self.replace(store, Save::default()).map(drop)
    }

    /// The backup and the slot's save change places.
    pub fn restore(&mut self, store: &mut dyn Store, backup: &Backup) -> Result<(), Message> {
        let made = self.replace(store, backup.save.clone())?;
        // A backup that stays behind does no harm. Its name may hold another by now.
        if backup.number.is_some() && made.as_ref() != Some(&backup.name) {
            let _lock = store.lock();
            if read_save(store, &backup.name).as_ref() == Some(&backup.save) {
                _ = store.remove(&backup.name);
            }
        }
        Ok(())
    }

    fn replace(&mut self, store: &mut dyn Store, new: Save) -> Result<Option<String>, Message> {
        let (_lock, number) = (store.lock(), self.number);
        self.read(store)
            .map_err(|cause| msg!("trouble-slot-untouched", slot = number, cause = cause))?;
        let is_lost = !self.is_empty() && self.save != new;
        let backup = is_lost.then(|| self.back_up(store)).transpose()?;
        self.write(store, new).map(|()| backup)
    }

    fn back_up(&self, store: &mut dyn Store) -> Result<String, Message> {
        let taken = self.backup_names(store)?;
        let is_same =
            |(_, name): &&(u32, String)| read_save(store, name).as_ref() == Some(&self.save);
        if let Some((_, name)) = taken.iter().find(is_same) {
            return Ok(name.clone());
        }
        let last = taken.first().map_or(0, |(number, _)| *number);
        let next = last.checked_add(1).ok_or(msg!("trouble-no-backup-number"))?;
        let name = format!("{BACKUPS}/slot-{}-{next}.json", self.number);
        store.write(&name, &save_file::to_bytes(&self.save)?)?;
        Ok(name)
    }

    /// Each with its number, the newest first.
    fn backup_names(&self, store: &dyn Store) -> Result<Vec<(u32, String)>, Message> {
        let prefix = format!("slot-{}-", self.number);
        let numbered = |name: String| {
            let number = name.strip_prefix(&prefix)?.strip_suffix(".json")?.parse().ok()?;
            Some((number, format!("{BACKUPS}/{name}")))
        };
        let mut names = Vec::from_iter(store.list(BACKUPS)?.into_iter().filter_map(numbered));
        names.sort_by(|a, b| b.cmp(a));
        Ok(names)
    }

    /// All that it could be restored to: the backups, newest first, and then the previous copy.
    pub fn backups(&self, store: &dyn Store) -> Vec<Backup> {
        let [_, previous] = self.names();
        let numbered = self.backup_names(store).unwrap_or_default().into_iter();
        let mut backups: Vec<Backup> = Vec::new();
        for (number, name) in numbered.map(|(n, name)| (Some(n), name)).chain([(None, previous)]) {
            let is_news = |save: &Save| {
                *save != self.save
                    && *save != Save::default()
                    && backups.iter().all(|listed| listed.save != *save)
            };
            if let Some(save) = read_save(store, &name).filter(is_news) {
                backups.push(Backup { name, number, save });
            }
        }
        backups
    }
}

fn read_save(store: &dyn Store, name: &str) -> Option<Save> {
    save_file::from_bytes(&store.read(name).ok()??).ok()
}

/// The save in `file`, if it holds one. A damaged file is set aside, and the first such is noted in
/// `damage`: what is wrong, and where it went.
fn salvage(
    store: &mut dyn Store,
    name: &str,
    file: Option<&[u8]>,
    damage: &mut Option<(Message, String)>,
) -> Result<Option<Save>, Message> {
    let Some(bytes) = file else { return Ok(None) };
    match save_file::from_bytes(bytes) {
        Ok(save) => Ok(Some(save)),
        Err(Unusable::Newer) => Err(msg!("trouble-newer")),
        Err(Unusable::Damaged(why)) => {
            let aside = store.set_aside(name, bytes)?;
            damage.get_or_insert((why, aside));
            Ok(None)
        }
    }
}
