//! The replays that are kept: the player's latest and best runs, and files that were saved or opened.
//!
//! Invariant: the files are the only record, so there is no index to fall out of step. Only the
//! player's own runs can be bests, and only her own numbered runs are ever removed unasked.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Author, Label, PlayerId, Replay};
use crate::base::{Checksum, Store, decode};
use crate::combat::Mode;
use crate::content::{Content, Difficulty, Id, Level, RulesDigest, Skirmish};
use crate::language::Message;

const ENDING: &str = ".replay";
/// Begins the name of each run that is played here. A number follows, which counts up.
const PLAYED: &str = "run-";
/// Begins the name of each file that was opened from elsewhere.
const OPENED: &str = "opened-";
/// It lies among the replays, so that they stay the player's wherever the folder is copied to.
const PLAYER_FILE: &str = "replays/player-id.txt";
const MOST_RECENT: usize = 20;

/// How a replay came to be in the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Listing {
    /// With its place in the order of play. The newest sorts first.
    Played(Reverse<u32>),
    Saved,
    Opened,
}

#[derive(Clone, Debug)]
pub struct ReplayEntry {
    pub name: String,
    pub label: Label,
    pub listing: Listing,
    /// Whether the player of this library played it.
    pub is_own: bool,
    /// Its rules are not the ones that are installed.
    pub has_other_rules: bool,
    rules: RulesDigest,
    /// Of the file's bytes.
    fingerprint: u64,
}

/// Runs of one category compete for one record. All skirmishes of one size count as one fight.
#[derive(PartialEq, Eq)]
pub struct Category {
    pub fight: Id<Level>,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub is_assisted: bool,
    pub is_coop: bool,
}

impl Category {
    pub fn of_skirmish(Skirmish { size, difficulty, .. }: Skirmish, is_assisted: bool) -> Self {
        Self {
            fight: size.family().as_str().into(),
            mode: Mode::Battle,
            difficulty,
            is_assisted,
            is_coop: false,
        }
    }
}

impl From<&Label> for Category {
    fn from(label: &Label) -> Self {
        if let Some(skirmish) = label.skirmish() {
            return Self::of_skirmish(skirmish, label.outcome.assisted);
        }
        Self {
            fight: label.fight.clone(),
            mode: label.mode,
            difficulty: label.difficulty,
            is_assisted: label.outcome.assisted,
            is_coop: label.is_coop,
        }
    }
}

impl ReplayEntry {
    /// Whether it can be a best.
    pub fn is_ranked(&self) -> bool {
        self.is_own && self.label.is_ranked()
    }

    /// Time breaks a tie, and after that the earlier run keeps its place.
    fn merit(&self) -> impl Ord {
        let is_played = matches!(self.listing, Listing::Played(_));
        (self.label.outcome.total, Reverse(self.label.outcome.ticks), is_played, self.listing)
    }

    /// Two runs with different gear reach different rules, but compete if those that they share agree.
    fn competes_with(&self, other: &Self) -> bool {
        Category::from(&self.label) == Category::from(&other.label)
            && self.has_other_rules == other.has_other_rules
            && self.rules.agrees_with(&other.rules)
    }

    pub fn bytes(&self, store: &dyn Store) -> Result<Vec<u8>, Message> {
        let bytes = store.read(&path(&self.name))?;
        let unchanged = bytes.filter(|bytes| fingerprint(bytes) == self.fingerprint);
        unchanged.ok_or(msg!("trouble-file-gone"))
    }

    pub fn read(&self, store: &dyn Store) -> Result<Replay, Message> {
        Ok(Replay::from_bytes(&self.bytes(store)?)?)
    }
}

fn path(name: &str) -> String {
    format!("{}/{name}", ReplayLibrary::FOLDER)
}

fn fingerprint(bytes: &[u8]) -> u64 {
    Checksum::default().bytes(bytes).finish()
}

fn number_in(name: &str) -> Option<u32> {
    let number = name.strip_prefix(PLAYED)?.strip_suffix(ENDING)?.parse().ok()?;
    (number < u32::MAX / 2).then_some(number)
}

pub struct ReplayLibrary {
    content: Arc<Content>,
    /// The one in the store. Until there is one, the one that will be written.
    player: PlayerId,
    entries: Vec<ReplayEntry>,
    /// Each file that cannot be used: its fingerprint, and a sentence with the reason.
    unusable: Vec<(u64, Message)>,
}

impl ReplayLibrary {
    pub const FOLDER: &str = "replays";

    /// It is empty until [`Self::refresh`]. `new_player` is used if the store has no player yet.
    pub fn new(content: &Arc<Content>, new_player: PlayerId) -> Self {
        let (entries, unusable) = Default::default();
        Self { content: Arc::clone(content), player: new_player, entries, unusable }
    }

    pub fn player(&self) -> &PlayerId {
        &self.player
    }

    /// An unsigned run is the player's only if the library has it as one that she played.
    pub fn is_own(&self, label: &Label) -> bool {
        matches!(&label.author, Some(Author::Player { id, .. }) if *id == self.player)
            || self.entries.iter().any(|entry| entry.is_own && entry.label == *label)
    }

    /// Updates the list from the files in the store. Only new files are parsed.
    pub fn refresh(&mut self, store: &dyn Store) -> Result<(), Message> {
        if let Some(player) = stored_player(store)?.filter(|stored| *stored != self.player) {
            *self = Self::new(&self.content, player);
        }
        let mut names = store.list(Self::FOLDER)?;
        names.retain(|name| name.to_ascii_lowercase().ends_with(ENDING) && !name.starts_with('.'));
        let (known, known_unusable) =
            (std::mem::take(&mut self.entries), std::mem::take(&mut self.unusable));
        for name in names {
            let bytes = match store.read(&path(&name)) {
                Ok(Some(bytes)) => bytes,
                Ok(None) => continue,
                Err(cause) => {
                    self.unusable.push((0, msg!("records-unusable", file = &name, cause = cause)));
                    continue;
                }
            };
            let stamp = fingerprint(&bytes);
            if let Some(entry) =
                known.iter().find(|old| (old.fingerprint, &old.name) == (stamp, &name))
            {
                self.entries.push(entry.clone());
            } else if let Some(trouble) = known_unusable.iter().find(|(old, _)| *old == stamp) {
                self.unusable.push(trouble.clone());
            } else {
                match self.entry(&name, &bytes) {
                    Ok(entry) => self.entries.push(entry),
                    Err(cause) => self
                        .unusable
                        .push((stamp, msg!("records-unusable", file = &name, cause = cause))),
                }
            }
        }
        self.entries.sort_by_cached_key(|entry| {
            (entry.listing, Reverse(entry.label.played_at()), entry.name.clone())
        });
        Ok(())
    }

    /// A file that was not played here is believed only once it has been played again.
    fn entry(&self, name: &str, bytes: &[u8]) -> Result<ReplayEntry, super::ReplayFault> {
        let replay = Replay::from_bytes(bytes)?;
        let (label, number) = (replay.label(), number_in(name));
        let is_own = match &label.author {
            Some(Author::Player { id, .. }) => *id == self.player,
            Some(Author::Bot(_)) => false,
            // A replay with no author is the player's only if it has a numbered run's name.
            None => number.is_some(),
        };
        let listing = match number {
            Some(number) if is_own => Listing::Played(Reverse(number)),
            _ if name.starts_with(OPENED) || (label.author.is_some() && !is_own) => Listing::Opened,
            _ => Listing::Saved,
        };
        if !matches!(listing, Listing::Played(_)) {
            replay.verify()?;
        }
        let (rules, has_other_rules) = replay.compare_rules(&self.content)?;
        let (name, fingerprint) = (name.to_owned(), fingerprint(bytes));
        Ok(ReplayEntry { name, label, listing, is_own, has_other_rules, rules, fingerprint })
    }

    /// Keeps a run that the player has just played, and lets go of what is no longer recent or best.
    pub fn keep(&mut self, store: &mut dyn Store, replay: &mut Replay) -> Result<(), Message> {
        let _lock = store.lock();
        self.refresh(store)?;
        if stored_player(store)?.is_none() {
            store.write(PLAYER_FILE, self.player.to_string().as_bytes())?;
        }
        replay.credit_to(&self.player);
        let last = store.list(Self::FOLDER)?.iter().filter_map(|name| number_in(name)).max();
        let name = format!("{PLAYED}{:06}{ENDING}", last.map_or(1, |number| number + 1));
        store.write(&path(&name), &replay.to_bytes())?;
        // The run is kept, whatever becomes of the tidying.
        _ = self.refresh(store).and_then(|()| self.remove_old_runs(store));
        Ok(())
    }

    fn remove_old_runs(&mut self, store: &mut dyn Store) -> Result<(), Message> {
        let old = self.played().skip(MOST_RECENT).filter(|entry| !self.is_best(entry));
        for name in Vec::from_iter(old.map(|entry| entry.name.clone())) {
            store.remove(&path(&name))?;
            self.entries.retain(|entry| entry.name != name);
        }
        Ok(())
    }

    /// Keeps a replay's file for good, and returns its name in the store.
    pub fn save(
        &mut self,
        store: &mut dyn Store,
        label: &Label,
        bytes: &[u8],
    ) -> Result<String, Message> {
        let name = Self::write_beside(store, &label.file_name(), bytes)?;
        self.refresh(store).map(|()| name)
    }

    /// Lists a file from elsewhere among the opened ones, unless that run is here already.
    pub fn take_in(
        &mut self,
        store: &mut dyn Store,
        label: &Label,
        bytes: &[u8],
    ) -> Result<(), Message> {
        self.refresh(store)?;
        if self.entries.iter().all(|entry| entry.label != *label) {
            Self::write_beside(store, &format!("{OPENED}{}", label.file_name()), bytes)?;
        }
        self.refresh(store)
    }

    /// Writes under `name`, or under a numbered name if another file has that one.
    fn write_beside(store: &mut dyn Store, name: &str, bytes: &[u8]) -> Result<String, Message> {
        let (_lock, stem) = (store.lock(), name.trim_end_matches(ENDING));
        let numbered = (2..=u8::MAX).map(|copy| path(&format!("{stem}-{copy}{ENDING}")));
        let written = store.write_new(&mut [path(name)].into_iter().chain(numbered), bytes)?;
        written.ok_or_else(|| msg!("trouble-name-taken", file = name))
    }

    /// Only while its name still holds the run that the entry stands for.
    pub fn delete(&mut self, store: &mut dyn Store, entry: &ReplayEntry) -> Result<(), Message> {
        let _lock = store.lock();
        entry.bytes(store)?;
        store.remove(&path(&entry.name))?;
        self.refresh(store)
    }

    /// Each file that cannot be used, with the reason.
    pub fn troubles(&self) -> impl Iterator<Item = &Message> {
        self.unusable.iter().map(|(_, sentence)| sentence)
    }

    fn played(&self) -> impl Iterator<Item = &ReplayEntry> {
        self.entries.iter().filter(|entry| matches!(entry.listing, Listing::Played(_)))
    }

    pub fn recent(&self) -> impl Iterator<Item = &ReplayEntry> {
        self.played().take(MOST_RECENT)
    }

    pub fn listed(&self, listing: Listing) -> impl Iterator<Item = &ReplayEntry> {
        self.entries.iter().filter(move |entry| entry.listing == listing)
    }

    /// The records, and the best under each earlier set of rules.
    pub fn bests(&self) -> impl Iterator<Item = &ReplayEntry> {
        self.entries.iter().filter(|entry| self.is_best(entry))
    }

    fn is_best(&self, entry: &ReplayEntry) -> bool {
        let rivals =
            self.entries.iter().filter(|rival| rival.is_ranked() && rival.competes_with(entry));
        entry.is_ranked()
            && rivals.max_by_key(|rival| rival.merit()).is_some_and(|best| best.name == entry.name)
    }

    /// The player's best win under the installed rules, leaving out the run `besides`.
    pub fn record_for(&self, category: &Category, besides: Option<&Label>) -> Option<&ReplayEntry> {
        let wins = self.entries.iter().filter(|entry| {
            entry.is_ranked()
                && !entry.has_other_rules
                && Category::from(&entry.label) == *category
                && Some(&entry.label) != besides
        });
        wins.max_by_key(|entry| entry.merit())
    }

    pub fn is_record(&self, label: &Label) -> bool {
        self.record_for(&label.into(), None).is_some_and(|record| record.label == *label)
    }
}

fn stored_player(store: &dyn Store) -> Result<Option<PlayerId>, Message> {
    let text = store.read(PLAYER_FILE)?.and_then(|bytes| decode(&bytes).ok());
    Ok(text.and_then(|text| PlayerId::parse(&text)))
}
