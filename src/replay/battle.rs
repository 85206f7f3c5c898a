//! The replay of a battle: every command of both sides, so that no change to a script can break it.
//!
//! Invariant: going back puts the dice back too, so the same command then gives the same result.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{RULES_VERSION, Replay, ReplayError, Timeline, carried, damaged};
use crate::combat::{Outcome, Victory};
use crate::content::{Content, SetupError};
use crate::tactics::{Battle, Command, Deployment, Illegal};

/// All that it takes to get a battle to where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Log {
    pub deployment: Deployment,
    pub commands: Vec<Command>,
    pub is_rewound: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BattleReplay {
    rules_version: u32,
    log: Log,
    /// One content document, in RON.
    content: String,
    /// One for each command.
    checksums: Vec<String>,
    outcome: Outcome,
    timeline: Timeline,
}

/// A battle that writes itself down as it is played, and can go back.
pub struct Journal {
    log: Log,
    /// How it stood before each command.
    past: Vec<Battle>,
    battle: Battle,
}

impl Journal {
    /// `battle` must have had no command yet.
    pub fn new(battle: Battle) -> Self {
        let log = Log {
            deployment: battle.rules.deployment.clone(),
            commands: Vec::new(),
            is_rewound: false,
        };
        Self { log, past: Vec::new(), battle }
    }

    /// Plays a log as far as the content still allows it.
    pub fn resume(content: &Arc<Content>, log: &Log) -> Result<Self, SetupError> {
        let mut journal = Self::new(Battle::new(content, log.deployment.clone())?);
        _ = log.commands.iter().try_for_each(|command| journal.apply(command));
        journal.log.is_rewound = log.is_rewound;
        Ok(journal)
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// How it stood at the start, and after each command.
    pub fn history(&self) -> impl Iterator<Item = &Battle> {
        self.past.iter().chain([&self.battle])
    }

    pub fn apply(&mut self, command: &Command) -> Result<(), Illegal> {
        let before = self.battle.clone();
        self.battle.apply(command)?;
        self.past.push(before);
        self.log.commands.push(command.clone());
        Ok(())
    }

    /// Whether the last command was the player's own move, in the turn that is still going.
    pub fn can_undo(&self) -> bool {
        matches!(self.log.commands.last(), Some(Command::Move(_)))
            && self.battle.awaits_the_player()
            && self.battle.turn().is_some_and(|it| it.has_moved)
    }

    /// Takes back a move, for nothing.
    pub fn undo(&mut self) {
        if self.can_undo() {
            self.go_back_to(self.past.len() - 1);
        }
    }

    /// The start of the player's last turn in which anything was done.
    fn rewind_point(&self) -> Option<usize> {
        self.past.iter().rposition(|it| {
            it.awaits_the_player()
                && it.turn().is_some_and(|turn| !turn.has_moved && !turn.has_acted)
        })
    }

    pub fn can_rewind(&self) -> bool {
        self.rewind_point().is_some()
    }

    /// Takes back a turn, which marks the battle.
    pub fn rewind(&mut self) {
        if let Some(point) = self.rewind_point() {
            self.go_back_to(point);
            self.log.is_rewound = true;
        }
    }

    fn go_back_to(&mut self, commands: usize) {
        self.log.commands.truncate(commands);
        if let Some(battle) = self.past.drain(commands..).next() {
            self.battle = battle;
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Some(Outcome { rewound: self.log.is_rewound, ..self.battle.outcome()? })
    }

    pub fn victory(&self) -> Option<Victory> {
        Some(Victory { outcome: self.outcome()?, ..self.battle.victory()? })
    }

    pub fn timeline(&self) -> Timeline {
        Timeline::of_battle(&Vec::from_iter(self.history()))
    }

    fn checksums(&self) -> Vec<String> {
        self.history().skip(1).map(|it| format!("{:016x}", it.checksum())).collect()
    }

    /// The replay, once the battle is over.
    pub fn replay(&self) -> Option<Replay> {
        let rules = &self.battle.rules;
        Some(Replay::Battle(Box::new(BattleReplay {
            rules_version: RULES_VERSION,
            outcome: self.outcome()?,
            log: self.log.clone(),
            content: rules
                .content
                .reached_in_battle(&rules.scenario, &rules.deployment.party)
                .to_ron(),
            checksums: self.checksums(),
            timeline: self.timeline(),
        })))
    }
}

impl BattleReplay {
    pub(super) fn verify(&self) -> Result<Outcome, ReplayError> {
        let diverged = |how: &str| Err(ReplayError::Diverged(how.to_owned()));
        let again = Journal::resume(&carried(&self.content)?, &self.log).map_err(damaged)?;
        match again.outcome() {
            _ if again.log != self.log => {
                diverged(&format!("command {} is not legal", again.past.len() + 1))
            }
            None => diverged("they end before the battle does"),
            Some(_) if again.checksums() != self.checksums => diverged("the checksums differ"),
            Some(outcome) if outcome != self.outcome => diverged("the results differ"),
            Some(_) if again.timeline() != self.timeline => diverged("the timelines differ"),
            Some(outcome) => Ok(outcome),
        }
    }
}
