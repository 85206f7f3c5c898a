//! Keeping the player's runs, and opening replays to watch or race.

use std::sync::Arc;

use super::Playthrough;
use crate::combat::Outcome;
use crate::language::Message;
use crate::replay::{Label, Recording, Replay, ReplayEntry, ReplayLibrary, Run, Timeline};

/// As many finished runs as wait for a store that is full. Past that the lowest score goes.
const MOST_UNKEPT: usize = 100;

/// The win of the player's that a run is compared with.
#[derive(Clone, Debug)]
pub struct Rival {
    pub outcome: Outcome,
    pub timeline: Timeline,
    /// If not, the run that it is compared with is the record, and this is the next best.
    pub is_record: bool,
}

/// A finished run, ready to be watched.
#[derive(Clone)]
pub struct Viewing {
    pub run: Run,
    pub label: Label,
    /// Its replay file.
    pub bytes: Arc<[u8]>,
    pub rival: Option<Rival>,
    /// Whether the player played it.
    pub is_own: bool,
    pub has_other_rules: bool,
}

impl Viewing {
    /// Only a whole real-time fight has a ghost.
    pub fn recording_to_race(&self) -> Option<&Recording> {
        match &self.run {
            Run::Fight(recording) if !recording.is_practice() => Some(recording),
            _ => None,
        }
    }

    /// Whether a race against it would be fought with someone else's party, or under other rules.
    pub(super) fn is_borrowed(&self) -> bool {
        !self.is_own || self.has_other_rules || self.label.is_borrowed()
    }
}

impl Playthrough {
    /// The kept replays, as the store has them now.
    pub fn library(&mut self) -> &ReplayLibrary {
        if let Err(cause) = self.library.refresh(&*self.store) {
            self.tell(msg!("records-not-listed", cause = cause));
        }
        &self.library
    }

    /// Returns it as it was signed.
    pub(super) fn keep(&mut self, mut replay: Replay) -> Replay {
        let kept = self
            .keep_waiting_runs()
            .and_then(|()| self.library.keep(&mut *self.store, &mut replay));
        if let Err(cause) = kept {
            self.tell(msg!("records-not-saved", cause = cause));
            if self.unkept.len() == MOST_UNKEPT {
                let least = self.unkept.iter().enumerate();
                let least = least.min_by_key(|(_, waiting)| waiting.label().outcome.total);
                self.unkept.remove(least.map_or(0, |(index, _)| index));
            }
            self.unkept.push(replay.clone());
        }
        replay
    }

    pub(super) fn keep_waiting_runs(&mut self) -> Result<(), Message> {
        while let Some(replay) = self.unkept.first_mut() {
            self.library.keep(&mut *self.store, replay)?;
            self.unkept.remove(0);
        }
        Ok(())
    }

    /// Opens one of the library's.
    pub fn view(&self, entry: &ReplayEntry) -> Result<Viewing, Message> {
        let bytes = entry.bytes(&*self.store)?;
        let replay = Replay::from_bytes(&bytes)?;
        let run = replay.open(&self.content)?;
        Ok(self.viewing(run, &replay, bytes, entry.is_own))
    }

    /// Opens a replay file from anywhere. Its score is worked out again, and only then is it listed.
    pub fn view_file(&mut self, bytes: &[u8]) -> Result<Viewing, Message> {
        let replay = Replay::from_bytes(bytes)?;
        let run = replay.open(&self.content)?;
        let label = replay.label();
        if let Err(cause) = self.library.take_in(&mut *self.store, &label, bytes) {
            self.tell(msg!("records-not-added", cause = cause));
        }
        Ok(self.viewing(run, &replay, bytes.to_vec(), self.library.is_own(&label)))
    }

    pub(super) fn viewing(
        &self,
        run: Run,
        replay: &Replay,
        bytes: Vec<u8>,
        is_own: bool,
    ) -> Viewing {
        let label = replay.label();
        let rival = self.library.record_for(&(&label).into(), Some(&label)).and_then(|entry| {
            let timeline = entry.read(&*self.store).ok()?.timeline().clone();
            let is_record = self.library.is_record(&entry.label);
            Some(Rival { outcome: entry.label.outcome.clone(), timeline, is_record })
        });
        let has_other_rules = replay.has_other_rules(&self.content);
        Viewing { run, label, bytes: bytes.into(), rival, is_own, has_other_rules }
    }

    /// Keeps a replay for good, and returns its name in the store.
    pub fn save_replay(&mut self, viewing: &Viewing) -> Result<String, Message> {
        self.library.save(&mut *self.store, &viewing.label, &viewing.bytes)
    }

    pub fn delete_replay(&mut self, entry: &ReplayEntry) -> Result<(), Message> {
        self.library.delete(&mut *self.store, entry)
    }
}
