//! How a foe reacts: the conditions on a pick, and the moves that follow up on another.

use serde::{Deserialize, Serialize};

use super::skill::check_performable;
use crate::content::{Content, Difficulty, Foe, Id, Piece, Report, Skill, Span, limits};

/// Something that must hold for a pick to be made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Condition {
    /// The hero stands on a piece of this name, is in one, or is beside a mark.
    HeroAt(Id<Piece>),
    /// The same for the foe.
    FoeAt(Id<Piece>),
    /// The hero's feet are this far above the foe's.
    Above(Span),
    /// Some piece of this name is there, or none is.
    On(Id<Piece>),
    Off(Id<Piece>),
    /// A foe of this kind is standing, or none is.
    With(Id<Foe>),
    Without(Id<Foe>),
    /// The hero has done this at least so many times in the last five seconds.
    Keeps(Habit, usize),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, strum::EnumCount)]
pub enum Habit {
    Jumping,
    Dashing,
    Guarding,
    Attacking,
}

/// A move that takes the place of another's recovery.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FollowUp {
    pub after: Id<Skill>,
    pub on: Trigger,
    pub skill: Id<Skill>,
    /// Only at these difficulties. Default: all.
    #[serde(default)]
    pub difficulties: Vec<Difficulty>,
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumCount)]
pub enum Trigger {
    Hit,
    Block,
    FlashGuard,
    /// None of the others had come about when its recovery began.
    Miss,
    /// The foe was struck in a counter stance, or in its recovery.
    Struck,
}

impl Condition {
    /// The piece that it is about.
    pub fn piece(&self) -> Option<&Id<Piece>> {
        match self {
            Self::HeroAt(name) | Self::FoeAt(name) | Self::On(name) | Self::Off(name) => Some(name),
            _ => None,
        }
    }

    pub(super) fn check(&self, content: &Content, report: &mut Report<'_>) {
        match self {
            Self::Above(span) => span.check(report),
            Self::Keeps(_, count) => report.within(*count, 1..=limits::HABIT_COUNT),
            Self::With(foe) | Self::Without(foe) => _ = report.refers(foe, &content.foes),
            Self::HeroAt(_) | Self::FoeAt(_) | Self::On(_) | Self::Off(_) => {}
        }
    }
}

impl FollowUp {
    pub fn is_for(&self, difficulty: Difficulty) -> bool {
        self.difficulties.is_empty() || self.difficulties.contains(&difficulty)
    }

    /// `all` are those of its phase. A chain must end, so that it can be proved whole.
    pub(super) fn check(&self, all: &[Self], content: &Content, report: &mut Report<'_>) {
        report.field("after").refers(&self.after, &content.skills);
        check_performable(&self.skill, content, &mut report.field("skill"));
        let (mut reached, mut looked_at) = (vec![&self.skill], 0);
        while let Some(&skill) = reached.get(looked_at) {
            for next in all.iter().filter(|next| next.after == *skill) {
                if !reached.contains(&&next.skill) {
                    reached.push(&next.skill);
                }
            }
            looked_at += 1;
        }
        if reached.contains(&&self.after) {
            let message = format!("the follow-ups of `{}` lead back to it", self.after);
            report.field("skill").problem(message, "end the chain with another move");
        }
    }
}
