//! Why a replay cannot be used.

use crate::language::Message;

/// Why a replay cannot be used, in English.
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

/// A [`ReplayError`] that can be said in any language.
#[derive(Debug, PartialEq, Eq)]
pub enum ReplayFault {
    NotAReplay,
    Newer(Message),
    Damaged(Message),
    Diverged(Message),
}

impl ReplayFault {
    fn message(&self) -> Message {
        match self {
            Self::NotAReplay => msg!("trouble-not-a-replay"),
            Self::Newer(version) => msg!("trouble-replay-newer", version = version),
            Self::Damaged(cause) => msg!("trouble-replay-damaged", cause = cause),
            Self::Diverged(cause) => msg!("trouble-replay-diverged", cause = cause),
        }
    }
}

impl From<ReplayFault> for Message {
    fn from(error: ReplayFault) -> Self {
        error.message()
    }
}

impl std::fmt::Display for ReplayFault {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message().fmt(formatter)
    }
}

impl std::error::Error for ReplayFault {}

impl From<ReplayFault> for ReplayError {
    fn from(fault: ReplayFault) -> Self {
        match fault {
            ReplayFault::NotAReplay => Self::NotAReplay,
            ReplayFault::Newer(version) => Self::Newer(version.to_string()),
            ReplayFault::Damaged(cause) => Self::Damaged(cause.to_string()),
            ReplayFault::Diverged(cause) => Self::Diverged(cause.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_reads_what_a_player_would_in_english() {
        let with = [ReplayFault::Newer, ReplayFault::Damaged, ReplayFault::Diverged];
        let faults = with.map(|fault| fault(msg!("loading")));
        for fault in faults.into_iter().chain([ReplayFault::NotAReplay]) {
            assert_eq!(fault.to_string(), ReplayError::from(fault).to_string());
        }
    }
}
