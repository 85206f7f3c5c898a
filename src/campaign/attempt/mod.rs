//! One go at a fight or a battle: what it starts from, and what comes of it.

mod ending;
mod start;

use std::rc::Rc;

use super::suspended::{AttemptId, StoredRules, SuspendedBattle};
use super::{Gains, Mission, Rush, Viewing};
use crate::combat::Assists;
use crate::content::{Id, Offset, Scenario, SetupError};
use crate::language::Message;
use crate::replay::{Log, Recording, Run};

/// Why a fight or a battle is being played.
#[derive(Clone)]
pub enum Occasion {
    Mission(Mission),
    /// It goes on from a moment of a replay, as practice.
    TakeOver(Rc<Run>),
    /// The fight of a replay again, against its ghost.
    Race(Rc<Viewing>),
}

/// How a fight begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Entrance,
    AtOnce,
}

/// Where the player goes next, once any scene that is due has been shown.
#[derive(Clone)]
pub enum Destination {
    Title,
    /// With where the player has just been.
    Map(Option<Mission>),
    Play(Occasion, Opening),
    /// To the screen from which a replay was taken over or raced.
    Back,
}

impl Destination {
    pub fn enter(mission: Mission) -> Self {
        Self::Play(Occasion::Mission(mission), Opening::Entrance)
    }
}

#[derive(Clone, Default)]
pub struct StartOptions {
    /// With none, each attempt has new dice.
    pub seed: Option<u64>,
    pub assists: Assists,
    /// Those of a second player, if there is one.
    pub partner: Option<Assists>,
    /// Whether every fight is raced against the ghost of its record.
    pub wants_ghost: bool,
    /// Whether a bot plays whatever mission belongs to no slot.
    pub has_bot: bool,
    /// For a designer's edit: the boss's phase to begin in, as practice.
    pub phase: usize,
    /// For a designer's edit: where in a stage to begin.
    pub place: Option<Offset>,
    /// For a designer's edit: the battle to play again on the edited content, as far as that allows.
    pub edited_battle: Option<Log>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartRefusal {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{}", self.message())]
    NoGhost,
    /// The battle stays suspended until it is given up.
    #[error("{}", self.message())]
    CannotResume { battle: Id<Scenario>, why: Message },
}

impl StartRefusal {
    pub fn message(&self) -> Message {
        match self {
            Self::Setup(error) => error.to_string().into(),
            Self::NoGhost => msg!("trouble-no-ghost"),
            Self::CannotResume { why, .. } => msg!("trouble-cannot-resume", cause = why),
        }
    }
}

pub struct Start {
    pub run: Run,
    pub attempt: Attempt,
    pub ghost: Option<GhostRun>,
}

/// The run whose hero is shown beside the player's.
pub struct GhostRun {
    pub recording: Recording,
    /// Whether it is the player's record.
    pub is_best: bool,
}

/// What a win is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// EP and loot.
    Rewards,
    /// How it stands, with this fight if it is won, and how many bosses there are.
    Rush(Rush, usize),
    Trial,
    Skirmish,
    Lesson,
    Race,
    Practice,
    /// It was started outside any slot.
    NoSave,
    /// Another window resumed the same battle, and won it first.
    AlreadyPaid,
}

/// What came of an attempt.
#[derive(Clone)]
pub struct AttemptResult {
    pub viewing: Viewing,
    pub stakes: Stakes,
    pub gains: Gains,
    /// The next lesson, the next boss of a Boss Rush, or the boss behind a stage's exit.
    pub next: Option<Mission>,
}

#[derive(Clone)]
pub struct Attempt {
    pub occasion: Occasion,
    pub is_played_by_bot: bool,
    /// Whether the player is new to it, and so gets its prompts and tips.
    pub is_first_time: bool,
    id: AttemptId,
    stakes: Stakes,
    /// The number of the slot that it counts for.
    slot: Option<usize>,
    /// For a battle that counts for a slot.
    suspension: Option<Suspension>,
    /// The last checkpoint of a stage that she reached or began at.
    checkpoint: Option<Offset>,
    /// How many of the coins that she has gathered are in the save already.
    banked_coins: u32,
    ending: Option<AttemptResult>,
}

#[derive(Clone)]
struct Suspension {
    rules: StoredRules,
    /// What this window last read from the save, or wrote to it.
    known: Option<SuspendedBattle>,
    /// Another window has played on from that, so this one no longer saves.
    is_outdated: bool,
}

impl Occasion {
    pub fn mission(&self) -> Option<&Mission> {
        if let Self::Mission(mission) = self { Some(mission) } else { None }
    }
}

impl Attempt {
    /// A retry goes straight in, but a Boss Rush starts over. A lost stage goes on from its
    /// checkpoint, and a boss is met again at its door with all HP.
    pub fn retry(&self) -> Destination {
        let at_once = |mission| Destination::Play(Occasion::Mission(mission), Opening::AtOnce);
        let is_lost = self.ending.as_ref().is_some_and(|ending| !ending.viewing.label.outcome.won);
        match self.occasion.mission() {
            Some(Mission::Door(arrival)) => at_once(Mission::Door(arrival.rested())),
            Some(Mission::Stage(id) | Mission::Checkpoint(id)) => at_once(match self.checkpoint {
                Some(_) if is_lost => Mission::Checkpoint(id.clone()),
                _ => Mission::Stage(id.clone()),
            }),
            Some(mission) if mission.again() != *mission => Destination::enter(mission.again()),
            _ => Destination::Play(self.occasion.clone(), Opening::AtOnce),
        }
    }

    /// The other way to retry a stage that is still under way, once she has reached a checkpoint.
    pub fn retry_from_checkpoint(&self) -> Option<Destination> {
        self.checkpoint.filter(|_| self.ending.is_none())?;
        let stage = self.occasion.mission()?.stage()?.clone();
        Some(Destination::Play(Occasion::Mission(Mission::Checkpoint(stage)), Opening::AtOnce))
    }

    /// Where leaving it leads.
    pub fn home(&self) -> Destination {
        let mission = self.occasion.mission();
        mission.map_or(Destination::Back, |mission| Destination::Map(Some(mission.again())))
    }

    /// Where going on from its end leads.
    pub fn onward(&self) -> Destination {
        let next = self.ending.as_ref().and_then(|ending| ending.next.clone());
        next.map_or_else(|| self.home(), Destination::enter)
    }

    pub fn stakes(&self) -> &Stakes {
        self.ending.as_ref().map_or(&self.stakes, |ending| &ending.stakes)
    }

    pub fn ending(&self) -> Option<&AttemptResult> {
        self.ending.as_ref()
    }

    pub fn can_suspend(&self) -> bool {
        self.suspension.is_some()
    }

    /// Whether it is a battle that another window has played on, and so is no longer saved from here.
    pub fn is_outdated(&self) -> bool {
        self.suspension.as_ref().is_some_and(|suspension| suspension.is_outdated)
    }

    /// The wins of a Boss Rush that retrying or leaving now would throw away.
    pub fn rush_wins_at_stake(&self) -> usize {
        let goes_on = self.ending.as_ref().is_none_or(|ending| ending.next.is_some());
        match self.stakes() {
            Stakes::Rush(rush, _) if goes_on => rush.fights_won,
            _ => 0,
        }
    }
}
