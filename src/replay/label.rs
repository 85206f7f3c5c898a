//! What a replay says of itself before it is played: which run it is, whose, and from when.

use serde::{Deserialize, Serialize};

use crate::base::Checksum;
use crate::combat::{Mode, Outcome};
use crate::content::{Difficulty, Id, Level, Skirmish};

/// A number that tells one player's runs from another's, and says nothing else about her.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerId(String);

impl PlayerId {
    pub fn from_entropy(entropy: u64) -> Self {
        Self(format!("{:016x}", Checksum::default().bits(entropy).finish()))
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        Some(Self(text.trim().to_owned())).filter(|id| !id.0.is_empty())
    }
}

impl std::fmt::Display for PlayerId {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Author {
    Player {
        id: PlayerId,
        /// In seconds since the start of 1970.
        played_at: u64,
        /// It raced a run with a party or rules that the player does not have, so it sets no record.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_borrowed: bool,
    },
    /// With its name.
    Bot(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub fight: Id<Level>,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub outcome: Outcome,
    /// Taken over, or staged.
    pub is_practice: bool,
    /// It began with the wounds of an earlier fight or stage, or at a checkpoint.
    pub is_continued: bool,
    pub is_coop: bool,
    pub author: Option<Author>,
}

impl Label {
    pub fn skirmish(&self) -> Option<Skirmish> {
        Skirmish::of_battle(&self.fight, self.difficulty).filter(|_| self.mode == Mode::Battle)
    }

    pub fn played_at(&self) -> Option<u64> {
        match self.author {
            Some(Author::Player { played_at, .. }) => Some(played_at),
            _ => None,
        }
    }

    pub fn is_borrowed(&self) -> bool {
        matches!(self.author, Some(Author::Player { is_borrowed: true, .. }))
    }

    /// Whether it is a win that could be its author's best.
    pub(super) fn is_ranked(&self) -> bool {
        self.outcome.won && !self.is_practice && !self.is_continued && !self.is_borrowed()
    }

    /// A name to save it under.
    pub fn file_name(&self) -> String {
        let plain =
            self.fight.chars().filter(|letter| letter.is_ascii_alphanumeric() || *letter == '-');
        let fight = String::from_iter(plain.take(40));
        let Outcome { rank, total, checksum, .. } = &self.outcome;
        let result = rank.map_or("lost".to_owned(), |rank| format!("{rank}-{total}"));
        let checksum = String::from_iter(checksum.chars().filter(char::is_ascii_hexdigit).take(6));
        format!("{fight}-{result}-{checksum}.replay")
    }
}
