//! Records a fight or a battle, stores it, and proves it by playing it again.
//!
//! Invariant: a replay carries all the rules content that it could reach, so it verifies whatever
//! has been rebalanced since.

mod battle;
mod fight;
mod file;
mod shelf;
mod summary;
#[cfg(test)]
mod tests;
mod timeline;
mod turns;

use std::sync::Arc;

use serde::Serialize;

use crate::combat::Outcome;
use crate::content::{Content, Difficulty, Id, RULES_VERSION};
pub use battle::{Journal, Log};
pub use fight::Recording;
pub use shelf::{Category, Entry, Shelf};
pub use summary::Summary;
pub use timeline::{Beat, Moment, Share, Timeline};
pub use turns::Turn;

/// Why a replay cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The file is something else.
    #[error("this is not a Flashguard replay")]
    NotAReplay,
    /// It needs a later release.
    #[error("the replay was made by a newer release ({0}); update the game to open it")]
    Newer(String),
    /// It is cut short or corrupt, or holds something impossible.
    #[error("the replay is damaged: {0}")]
    Damaged(String),
    /// It can be played, but gives another fight than the one that it records.
    #[error("the replay does not match its inputs: {0}")]
    Diverged(String),
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Replay {
    Fight(Box<fight::FightReplay>),
    Battle(Box<battle::BattleReplay>),
}

/// What a replay says of itself, before it has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub fight: Id,
    pub is_battle: bool,
    pub difficulty: Difficulty,
    pub outcome: Outcome,
    /// Taken over, or staged.
    pub is_practice: bool,
    /// It began with the wounds of an earlier fight.
    pub is_from_a_rush: bool,
}

/// A fight or a battle, with all that has happened in it.
#[derive(Clone)]
pub enum Run {
    Fight(Box<Recording>),
    Battle(Box<Journal>),
}

impl Run {
    /// Once it is over.
    pub fn replay(&self) -> Option<Replay> {
        match self {
            Self::Fight(recording) => recording.replay(),
            Self::Battle(journal) => journal.replay(),
        }
    }

    /// Once it is over.
    pub fn summary(&self) -> Option<Summary> {
        match self {
            Self::Fight(recording) => Summary::of_fight(recording),
            Self::Battle(journal) => Summary::of_battle(journal),
        }
    }
}

impl Replay {
    /// Plays it again on its own content, and compares all that was recorded.
    pub fn verify(&self) -> Result<Outcome, ReplayError> {
        self.play(&Arc::new(self.carried()?)).map(|_| self.label().outcome)
    }

    /// Verifies it on content that can be drawn: its own rules, in the art that is `installed`.
    pub fn open(&self, installed: &Arc<Content>) -> Result<Run, ReplayError> {
        match self.is_altered(installed) {
            true => self.play(&Arc::new(self.carried()?.dressed_from(installed))),
            false => self.play(installed),
        }
    }

    /// Whether any rule that it can reach differs from the `installed` one.
    pub fn is_altered(&self, installed: &Arc<Content>) -> bool {
        // An earlier release may have spelt the same rules otherwise.
        let respelt = || self.reached_in(&Arc::new(self.carried().ok()?));
        self.reached_in(installed).is_none_or(|it| it != self.content() && Some(it) != respelt())
    }

    pub fn label(&self) -> Label {
        match self {
            Self::Fight(replay) => replay.label(),
            Self::Battle(replay) => replay.label(),
        }
    }

    pub fn timeline(&self) -> &Timeline {
        match self {
            Self::Fight(replay) => &replay.timeline,
            Self::Battle(replay) => &replay.timeline,
        }
    }

    fn play(&self, content: &Arc<Content>) -> Result<Run, ReplayError> {
        match self {
            Self::Fight(replay) => replay.play(content).map(|it| Run::Fight(Box::new(it))),
            Self::Battle(replay) => replay.play(content).map(|it| Run::Battle(Box::new(it))),
        }
    }

    fn reached_in(&self, content: &Arc<Content>) -> Option<String> {
        match self {
            Self::Fight(replay) => replay.reached_in(content),
            Self::Battle(replay) => replay.reached_in(content),
        }
    }

    /// The one content document that it carries.
    fn content(&self) -> &str {
        match self {
            Self::Fight(replay) => &replay.content,
            Self::Battle(replay) => &replay.content,
        }
    }

    fn carried(&self) -> Result<Content, ReplayError> {
        let rules_version = match self {
            Self::Fight(replay) => replay.rules_version,
            Self::Battle(replay) => replay.rules_version,
        };
        Content::carried(self.content(), rules_version)
            .map_err(|problems| damaged(problems.list()[0].summary()))
    }
}

fn damaged(cause: impl ToString) -> ReplayError {
    // A parser quotes what it refuses, however long that is.
    let cause = String::from_iter(cause.to_string().chars().take(500));
    ReplayError::Damaged(crate::base::printable(&cause))
}
