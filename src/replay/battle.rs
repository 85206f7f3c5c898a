//! The replay of a battle: every command of both sides, so that no change to a script can break it.
//!
//! Invariant: going back puts the dice back too, so the same command then gives the same result.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Author, Label, RULES_VERSION, Replay, ReplayFault, Timeline, damaged};
use crate::combat::{Mode, Outcome, Victory};
use crate::content::{Content, Document, SetupError};
use crate::tactics::{Battle, Command, Deployment, Illegal};

/// All that it takes to get a battle to where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Log {
    pub deployment: Deployment,
    pub commands: Vec<Command>,
    pub is_rewound: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_taken_over: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BattleReplay {
    pub(super) rules_version: u32,
    log: Log,
    /// One content document, in RON.
    pub(super) content: String,
    /// One for each command.
    checksums: Vec<String>,
    outcome: Outcome,
    pub(super) timeline: Timeline,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) author: Option<Author>,
}

/// A battle that writes itself down as it is played, and can go back.
#[derive(Clone)]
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
            is_taken_over: false,
        };
        Self { log, past: Vec::new(), battle }
    }

    /// Plays a log as far as the content still allows it.
    pub fn resume(content: &Arc<Content>, log: &Log) -> Result<Self, SetupError> {
        let mut journal = Self::new(Battle::new(content, log.deployment.clone())?);
        _ = log.commands.iter().try_for_each(|command| journal.apply(command));
        (journal.log.is_rewound, journal.log.is_taken_over) = (log.is_rewound, log.is_taken_over);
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

    /// How it stood after this many commands, or after all of them.
    pub fn after(&self, commands: usize) -> &Battle {
        self.past.get(commands).unwrap_or(&self.battle)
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
            && self.battle.turn().is_some_and(|turn| turn.has_moved)
    }

    /// Takes back a move, for nothing.
    pub fn undo(&mut self) {
        if self.can_undo() {
            self.go_back_to(self.past.len() - 1);
        }
    }

    /// The start of the player's last turn in which anything was done. A win is final, since it is
    /// paid as it happens.
    fn rewind_point(&self) -> Option<usize> {
        if self.battle.won() == Some(true) {
            return None;
        }
        self.past.iter().rposition(|battle| {
            battle.awaits_the_player()
                && battle.turn().is_some_and(|turn| !turn.has_moved && !turn.has_acted)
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

    /// Its first `commands`, to be played on from as practice. It always leaves one to give.
    pub fn taken_over(&self, commands: usize) -> Self {
        let mut journal = self.clone();
        journal.go_back_to(commands.min(self.past.len().saturating_sub(1)));
        journal.log.is_taken_over = true;
        journal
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
        self.history().skip(1).map(|battle| format!("{:016x}", battle.checksum())).collect()
    }

    /// The replay, once the battle is over.
    pub fn replay(&self) -> Option<Replay> {
        Some(Replay::Battle(Box::new(BattleReplay {
            rules_version: RULES_VERSION,
            outcome: self.outcome()?,
            log: self.log.clone(),
            content: reached(&self.battle).to_ron(),
            author: None,
            checksums: self.checksums(),
            timeline: self.timeline(),
        })))
    }
}

pub(super) fn reached(battle: &Battle) -> Document {
    let rules = &battle.rules;
    rules.content.reached_in_battle(&rules.scenario, &rules.deployment.party)
}

impl BattleReplay {
    /// All that its battle would reach in `content`, if it can be played there.
    pub(super) fn reached_in(&self, content: &Arc<Content>) -> Result<Document, ReplayFault> {
        Ok(reached(&Battle::new(content, self.log.deployment.clone()).map_err(damaged)?))
    }

    pub(super) fn label(&self) -> Label {
        Label {
            fight: self.log.deployment.battle.cast(),
            mode: Mode::Battle,
            difficulty: self.log.deployment.difficulty,
            outcome: self.outcome.clone(),
            is_practice: self.log.is_taken_over,
            is_continued: false,
            is_coop: false,
            author: self.author.clone(),
        }
    }

    /// Plays it again on `content`, and compares all that was recorded.
    pub(super) fn play(&self, content: &Arc<Content>) -> Result<Journal, ReplayFault> {
        let diverged = |how| Err(ReplayFault::Diverged(how));
        let again = Journal::resume(content, &self.log).map_err(damaged)?;
        match again.outcome() {
            _ if again.log != self.log => diverged(msg!(
                "trouble-replay-command",
                number = (again.past.len() + 1).to_string()
            )),
            None => diverged(msg!("trouble-replay-commands-stop")),
            Some(_) if again.checksums() != self.checksums => {
                diverged(msg!("trouble-replay-checksums"))
            }
            Some(outcome) if outcome != self.outcome => diverged(msg!("trouble-replay-results")),
            Some(_) if again.timeline() != self.timeline => {
                diverged(msg!("trouble-replay-timelines"))
            }
            Some(_) => Ok(again),
        }
    }
}
