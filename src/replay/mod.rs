//! Records a fight or a battle, stores it, and proves it by playing it again.
//!
//! Invariant: a replay carries all the rules content that it could reach, so it verifies whatever
//! has been rebalanced since.

mod battle;
mod fight;
mod file;
mod summary;
#[cfg(test)]
mod tests;
mod timeline;

use std::sync::Arc;

use serde::Serialize;

use crate::combat::Outcome;
use crate::content::{Content, SourceFile};
pub use battle::{Journal, Log};
pub use fight::Recording;
pub use summary::Summary;
pub use timeline::{Beat, Moment, Timeline};

/// Goes up whenever the same content and inputs would give another fight.
const RULES_VERSION: u32 = 1;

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

impl Replay {
    /// Plays it again on its own content, and compares all that was recorded.
    pub fn verify(&self) -> Result<Outcome, ReplayError> {
        match self {
            Self::Fight(replay) => replay.verify(),
            Self::Battle(replay) => replay.verify(),
        }
    }
}

/// Loads the one content document that a replay carries.
fn carried(content: &str) -> Result<Arc<Content>, ReplayError> {
    Content::load(vec![vec![SourceFile::new("content.ron", content)]])
        .map(Arc::new)
        .map_err(|problems| damaged(problems.list()[0].summary()))
}

fn damaged(cause: impl ToString) -> ReplayError {
    // A parser quotes what it refuses, however long that is.
    let cause = String::from_iter(cause.to_string().chars().take(500));
    ReplayError::Damaged(crate::base::printable(&cause))
}
