//! Records a fight or a battle, stores it, and proves it by playing it again.
//!
//! Invariant: a replay carries all the rules content that it could reach, so it verifies whatever
//! has been rebalanced since.

mod battle;
mod delay;
mod error;
mod fight;
mod file;
mod label;
mod library;
mod rules;
mod summary;
#[cfg(test)]
mod tests;
mod timeline;
mod turns;

use std::sync::Arc;

use serde::Serialize;

use crate::combat::Outcome;
use crate::content::{Content, Document, RULES_VERSION, RulesDigest};
pub use battle::{Journal, Log};
pub use delay::{Backdater, Delays, MOST_DELAY};
pub use error::{ReplayError, ReplayFault};
pub use fight::Recording;
pub use label::{Author, Label, PlayerId};
pub use library::{Category, Listing, ReplayEntry, ReplayLibrary};
pub use rules::CarriedRules;
pub use summary::Summary;
pub use timeline::{Moment, MomentKind, Share, Timeline};
pub use turns::TurnAccount;

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Replay {
    Fight(Box<fight::FightReplay>),
    Battle(Box<battle::BattleReplay>),
}

/// A fight or a battle, with all that has happened in it.
#[derive(Clone)]
pub enum Run {
    Fight(Box<Recording>),
    Battle(Box<Journal>),
}

impl Run {
    /// Whether it was taken over or staged, and so earns nothing.
    pub fn is_practice(&self) -> bool {
        match self {
            Self::Fight(recording) => recording.is_practice(),
            Self::Battle(journal) => journal.log().is_taken_over,
        }
    }

    /// Whether it is a lesson of the tutorial.
    pub fn is_a_drill(&self) -> bool {
        matches!(self, Self::Fight(recording) if recording.fight().rules().drill().is_some())
    }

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
    pub fn verify(&self) -> Result<Outcome, ReplayFault> {
        self.play(&Arc::new(self.carried()?)).map(|_| self.label().outcome)
    }

    /// Verifies it on content that can be drawn: the `installed` content if that plays the same, and
    /// otherwise its own rules in the installed art.
    pub fn open(&self, installed: &Arc<Content>) -> Result<Run, ReplayFault> {
        match (!self.has_other_rules(installed)).then(|| self.play(installed)) {
            Some(Ok(run)) => Ok(run),
            _ => self.play(&Arc::new(self.carried()?.dressed_from(installed))),
        }
    }

    /// Whether any rule that it can reach differs from the `installed` one. Names and art do not count.
    pub fn has_other_rules(&self, installed: &Arc<Content>) -> bool {
        self.compare_rules(installed).map_or(true, |(_, differs)| differs)
    }

    /// The digest of the rules that it was played under, and whether the `installed` ones differ.
    fn compare_rules(&self, installed: &Arc<Content>) -> Result<(RulesDigest, bool), ReplayFault> {
        let today = self.reached_in(installed).ok();
        // Most runs carry the very text that today's content gives, which then need not be parsed.
        let is_same_text = |today: &&Document| {
            self.rules_version() == RULES_VERSION && today.to_ron() == self.content()
        };
        if let Some(today) = today.as_ref().filter(is_same_text) {
            return Ok((today.rules_digest(), false));
        }
        let own = self.reached_in(&Arc::new(self.carried()?))?.rules_digest();
        let differs = today.is_none_or(|today| today.rules_digest() != own);
        Ok((own, differs))
    }

    pub fn sign(&mut self, author: Author) {
        *self.author_mut() = Some(author);
    }

    /// For a run that was signed before the player's id had been stored.
    fn credit_to(&mut self, player: &PlayerId) {
        if let Some(Author::Player { id, .. }) = self.author_mut() {
            id.clone_from(player);
        }
    }

    fn author_mut(&mut self) -> &mut Option<Author> {
        match self {
            Self::Fight(replay) => &mut replay.author,
            Self::Battle(replay) => &mut replay.author,
        }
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

    fn play(&self, content: &Arc<Content>) -> Result<Run, ReplayFault> {
        match self {
            Self::Fight(replay) => replay.play(content).map(|run| Run::Fight(Box::new(run))),
            Self::Battle(replay) => replay.play(content).map(|run| Run::Battle(Box::new(run))),
        }
    }

    fn reached_in(&self, content: &Arc<Content>) -> Result<Document, ReplayFault> {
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

    fn rules_version(&self) -> u32 {
        match self {
            Self::Fight(replay) => replay.rules_version,
            Self::Battle(replay) => replay.rules_version,
        }
    }

    fn carried(&self) -> Result<Content, ReplayFault> {
        Content::carried(self.content(), self.rules_version())
            .map_err(|problems| damaged(problems.list()[0].summary()))
    }
}

/// For a cause that is in the words of a parser or of a check.
fn damaged(cause: impl ToString) -> ReplayFault {
    // A parser quotes what it refuses, however long that is.
    let cause = String::from_iter(cause.to_string().chars().take(500));
    ReplayFault::Damaged(crate::base::printable(&cause).into())
}
