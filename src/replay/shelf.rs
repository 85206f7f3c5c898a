//! The replays that are kept: the latest runs, the best of each kind, and any that were saved by name.
//!
//! Invariant: the files are the only record, so there is no index to fall out of step. Only a file
//! that the shelf named itself, and could read, is ever removed.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Label, Replay};
use crate::base::Store;
use crate::content::{Content, Difficulty, Id};

const FOLDER: &str = "replays";
const ENDING: &str = ".replay";
/// Begins the names that the shelf gives, which then count up.
const PREFIX: &str = "run-";
const MOST_RECENT: usize = 20;

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    pub label: Label,
    /// It was made with other content than what is installed.
    pub is_altered: bool,
    /// Its place in the order of play, if the shelf named it.
    number: Option<u32>,
}

#[derive(Default)]
pub struct Shelf {
    /// The newest first, and then those with names of their own.
    entries: Vec<Entry>,
    next_number: u32,
    /// Each file that cannot be used, with the reason.
    pub troubles: Vec<String>,
}

fn number_in(name: &str) -> Option<u32> {
    name.strip_prefix(PREFIX)?.strip_suffix(ENDING)?.parse().ok().filter(|&it| it < u32::MAX / 2)
}

/// Runs of one category compete for one record.
#[derive(PartialEq, Eq)]
pub struct Category {
    pub fight: Id,
    pub is_battle: bool,
    pub difficulty: Difficulty,
    pub is_assisted: bool,
}

impl From<&Label> for Category {
    fn from(it: &Label) -> Self {
        Self {
            fight: it.fight.clone(),
            is_battle: it.is_battle,
            difficulty: it.difficulty,
            is_assisted: it.outcome.assisted,
        }
    }
}

impl Label {
    /// A name to save it under.
    pub fn file_name(&self) -> String {
        let fight: String = self
            .fight
            .chars()
            .filter(|it| it.is_ascii_alphanumeric() || *it == '-')
            .take(40)
            .collect();
        let result = self
            .outcome
            .rank
            .map_or("lost".to_owned(), |rank| format!("{rank}-{}", self.outcome.total));
        let checksum: String =
            self.outcome.checksum.chars().filter(char::is_ascii_hexdigit).take(6).collect();
        format!("{fight}-{result}-{checksum}{ENDING}")
    }
}

impl Entry {
    fn can_be_best(&self) -> bool {
        self.label.outcome.won && !self.label.is_practice && !self.label.is_from_a_rush
    }

    pub fn read(&self, store: &impl Store) -> Result<Replay, String> {
        read(store, &self.name)
    }
}

fn read(store: &impl Store, name: &str) -> Result<Replay, String> {
    let bytes = store.read(&format!("{FOLDER}/{name}"))?.ok_or("the file is gone")?;
    Replay::from_bytes(&bytes).map_err(|error| error.to_string())
}

impl Shelf {
    pub const FOLDER: &str = FOLDER;

    /// A file that somebody else put there is believed only once it has been played again.
    pub fn open(store: &impl Store, content: &Arc<Content>) -> Self {
        let mut shelf = Self::default();
        let names = store.list(FOLDER).unwrap_or_else(|cause| {
            shelf.troubles.push(format!("The replays cannot be listed: {cause}."));
            Vec::new()
        });
        for name in names
            .into_iter()
            .filter(|it| it.to_ascii_lowercase().ends_with(ENDING) && !it.starts_with('.'))
        {
            let number = number_in(&name);
            shelf.next_number = shelf.next_number.max(number.map_or(0, |it| it + 1));
            let verified = |replay: Replay| match number {
                Some(_) => Ok(replay),
                None => replay.verify().map(|_| replay).map_err(|error| error.to_string()),
            };
            match read(store, &name).and_then(verified) {
                Ok(replay) => shelf.add(name, &replay, content),
                Err(cause) => shelf.troubles.push(format!("{name}: {cause}.")),
            }
        }
        shelf
    }

    fn add(&mut self, name: String, replay: &Replay, content: &Arc<Content>) {
        self.entries.retain(|it| it.name != name);
        self.entries.push(Entry {
            number: number_in(&name),
            name,
            label: replay.label(),
            is_altered: replay.is_altered(content),
        });
        self.entries
            .sort_by(|a, b| (Reverse(a.number), &a.name).cmp(&(Reverse(b.number), &b.name)));
    }

    /// Keeps a run that has been played or verified, and lets go of what is no longer recent or best.
    pub fn keep(
        &mut self,
        replay: &Replay,
        store: &mut impl Store,
        content: &Arc<Content>,
    ) -> Result<(), String> {
        let label = replay.label();
        if self.recent().any(|it| it.label == label) {
            return Ok(());
        }
        // Another window may have kept runs meanwhile.
        let taken = store.list(FOLDER)?.iter().filter_map(|it| number_in(it)).max();
        let number = self.next_number.max(taken.map_or(1, |it| it + 1));
        let name = format!("{PREFIX}{number:06}{ENDING}");
        store.write(&format!("{FOLDER}/{name}"), &replay.to_bytes())?;
        self.next_number = number + 1;
        self.add(name, replay, content);
        let old = self.entries.iter().filter(|it| it.number.is_some()).skip(MOST_RECENT);
        for name in Vec::from_iter(old.filter(|it| !self.is_best(it)).map(|it| it.name.clone())) {
            store.remove(&format!("{FOLDER}/{name}"))?;
            self.entries.retain(|it| it.name != name);
        }
        Ok(())
    }

    /// Keeps a run for good, and returns its name in the store.
    pub fn save(
        &mut self,
        replay: &Replay,
        store: &mut impl Store,
        content: &Arc<Content>,
    ) -> Result<String, String> {
        let name = replay.label().file_name();
        let path = format!("{FOLDER}/{name}");
        store.write(&path, &replay.to_bytes())?;
        self.add(name, replay, content);
        Ok(path)
    }

    pub fn recent(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|it| it.number.is_some()).take(MOST_RECENT)
    }

    pub fn saved(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|it| it.number.is_none())
    }

    /// The records, and the bests that were made with other content, which are kept but are no records.
    pub fn bests(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|it| self.is_best(it))
    }

    pub fn record_for(&self, category: &Category) -> Option<&Entry> {
        self.best(category, false)
    }

    fn is_best(&self, entry: &Entry) -> bool {
        self.best(&(&entry.label).into(), entry.is_altered)
            .is_some_and(|best| best.name == entry.name)
    }

    /// Time breaks a tie, and after that the earlier run keeps its place.
    fn best(&self, category: &Category, is_altered: bool) -> Option<&Entry> {
        let rivals = self.entries.iter().filter(|it| {
            it.can_be_best()
                && it.is_altered == is_altered
                && Category::from(&it.label) == *category
        });
        rivals.max_by_key(|it| {
            (it.label.outcome.total, Reverse(it.label.outcome.ticks), it.number.is_some())
        })
    }
}
