//! Battles that were left unfinished. Each carries its rules, so it resumes on the very same board.
//!
//! Invariant: an attempt is paid once, however many windows have resumed it.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::Save;
use crate::base::Checksum;
use crate::content::{Content, Id, Scenario};
use crate::language::Message;
use crate::replay::{CarriedRules, Journal, Log};
use crate::tactics::Deployment;

/// Far more than anyone wins while a second window still holds one of them.
const REMEMBERED_WINS: usize = 64;

/// Tells one attempt at a fight or a battle from every other. Suspending and resuming keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct AttemptId(String);

impl AttemptId {
    pub fn new(seed: u64, began_at: u64) -> Self {
        Self(format!("{:016x}", Checksum::default().bits(seed).bits(began_at).finish()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SuspendedBattle {
    pub attempt: AttemptId,
    pub log: Log,
    pub rules: StoredRules,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredRules {
    /// Those that the first release shipped, under any mod that is installed.
    FirstRelease,
    /// [`CarriedRules`] as bytes, in base 64.
    Carried(Arc<str>),
}

impl StoredRules {
    pub fn of(journal: &Journal) -> Self {
        Self::Carried(BASE64_STANDARD.encode(journal.carried_rules().to_bytes()).into())
    }
}

impl SuspendedBattle {
    pub fn of_first_release(log: Log) -> Self {
        let attempt = AttemptId::new(log.deployment.seed, 0);
        Self { attempt, log, rules: StoredRules::FirstRelease }
    }

    /// An error says why it cannot be brought back to where it was left.
    pub fn resume(&self, installed: &Arc<Content>) -> Result<Journal, Message> {
        let rules = match &self.rules {
            StoredRules::FirstRelease => CarriedRules::of_first_release(installed, &self.log)?,
            StoredRules::Carried(text) => {
                let bytes =
                    BASE64_STANDARD.decode(&**text).map_err(|_| msg!("trouble-battle-damaged"))?;
                CarriedRules::from_bytes(&bytes)?
            }
        };
        rules.resume(&self.log, installed)
    }
}

impl Save {
    /// Who is in the suspended battle of this id, and at which difficulty.
    pub fn suspended(&self, battle: &Id<Scenario>) -> Option<&Deployment> {
        self.suspended.get(battle).map(|suspended| &suspended.log.deployment)
    }

    /// Puts `new` in the place of `known`, which is what this window last read or wrote. It refuses,
    /// and returns false, if another window has moved on from that or has won the battle.
    pub(super) fn replace_suspended(
        &mut self,
        battle: &Id<Scenario>,
        known: Option<&SuspendedBattle>,
        new: Option<&SuspendedBattle>,
    ) -> bool {
        let is_outdated = self.suspended.get(battle).is_some_and(|stored| Some(stored) != known)
            || new.is_some_and(|new| self.paid_wins.contains(&new.attempt));
        if !is_outdated {
            self.suspended.remove(battle);
            self.suspended.extend(new.map(|new| (battle.clone(), new.clone())));
        }
        !is_outdated
    }

    /// Ends an attempt that was won. Returns whether it is still to be paid.
    pub(super) fn claim_win(&mut self, attempt: &AttemptId) -> bool {
        self.suspended.retain(|_, suspended| suspended.attempt != *attempt);
        if self.paid_wins.contains(attempt) {
            return false;
        }
        self.paid_wins.push(attempt.clone());
        self.paid_wins.drain(..self.paid_wins.len().saturating_sub(REMEMBERED_WINS));
        true
    }
}
