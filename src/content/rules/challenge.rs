//! What is played in real time: a boss fight or a stage, and all that the two have in common.

use std::sync::Arc;

use super::encounter::check_members;
use crate::content::{Arena, Content, Encounter, Goals, Id, Member, Mercenary, Report, Stage};

#[derive(Clone, Debug)]
pub enum Challenge {
    Boss(Arc<Encounter>),
    Stage(Arc<Stage>),
}

/// A field that both have.
macro_rules! of_either {
    ($challenge:expr, $own:ident => $value:expr) => {
        match $challenge {
            Challenge::Boss($own) => $value,
            Challenge::Stage($own) => $value,
        }
    };
}

impl Challenge {
    pub fn encounter(&self) -> Option<&Arc<Encounter>> {
        if let Self::Boss(encounter) = self { Some(encounter) } else { None }
    }

    pub fn stage(&self) -> Option<&Arc<Stage>> {
        if let Self::Stage(stage) = self { Some(stage) } else { None }
    }

    /// No fight and stage share one.
    pub fn id(&self) -> Id<Encounter> {
        of_either!(self, own => own.id.cast())
    }

    /// The one that it starts in.
    pub fn arena(&self) -> &Id<Arena> {
        of_either!(self, own => &own.arena)
    }

    pub fn party(&self) -> &[Member] {
        of_either!(self, own => &own.party)
    }

    pub fn elixirs(&self) -> u32 {
        of_either!(self, own => own.elixirs)
    }

    pub fn enemy_ep(&self) -> u32 {
        of_either!(self, own => own.enemy_ep)
    }

    pub fn goals(&self) -> Goals {
        match self {
            Self::Boss(encounter) => encounter.goals,
            Self::Stage(stage) => stage.goals.into(),
        }
    }

    /// The name and the title of the stage, or of the boss.
    pub fn names<'a>(&'a self, content: &'a Content) -> (&'a str, &'a str) {
        match self {
            Self::Boss(encounter) => {
                let boss = content.boss_of(encounter);
                (&boss.name, &boss.title)
            }
            Self::Stage(stage) => (&stage.name, &stage.title),
        }
    }

    pub fn check_party(
        &self,
        party: &[Member],
        mercenary: Option<&Mercenary>,
        content: &Content,
        report: &mut Report<'_>,
    ) {
        match self {
            Self::Boss(encounter) => encounter.check_party(party, mercenary, content, report),
            Self::Stage(_) => {
                check_members(party, content, report, |_, _| {});
                mercenary.inspect(|hired| hired.check(content, &mut report.field("mercenary")));
            }
        }
    }
}
