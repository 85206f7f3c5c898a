//! A finished fight or battle, as the result screen tells it.

use std::sync::Arc;

use super::{Journal, Recording, Timeline};
use crate::combat::{Mode, NextRank, Outcome, Tally};
use crate::content::{Content, Goals, Member, Skill};
use crate::language::Message;

#[derive(Clone)]
pub struct Summary {
    pub content: Arc<Content>,
    /// Who or what was fought.
    pub heading: Message,
    pub mode: Mode,
    /// Taken over or staged.
    pub is_practice: bool,
    /// The one to show.
    pub star: Member,
    pub outcome: Outcome,
    pub tally: Tally,
    /// If two played, what each did.
    pub shares: Vec<Tally>,
    pub goals: Goals,
    pub timeline: Timeline,
}

impl Summary {
    pub fn of_fight(recording: &Recording) -> Option<Self> {
        let (rules, scene) = (recording.fight().rules(), recording.fight().scene());
        let (name, title) = rules.challenge.names(&rules.content);
        // A stage's title is a motto, which does not read as part of its name.
        let mut names = vec![name, if rules.challenge.stage().is_some() { "" } else { title }];
        names.retain(|name| !name.is_empty());
        Some(Self {
            content: Arc::clone(&rules.content),
            heading: Message::list(names.into_iter().map(Message::content)),
            mode: Mode::Fight,
            is_practice: recording.is_practice(),
            star: rules.setup.party.iter().find(|member| member.hero == scene.hero.kit.id)?.clone(),
            outcome: recording.fight().outcome()?,
            tally: scene.tally,
            shares: if recording.is_coop() { recording.fight().tallies() } else { Vec::new() },
            goals: rules.challenge.goals(),
            timeline: recording.timeline().clone(),
        })
    }

    pub fn of_battle(journal: &Journal) -> Option<Self> {
        let rules = &journal.battle().rules;
        Some(Self {
            content: Arc::clone(&rules.content),
            heading: rules.name(),
            mode: Mode::Battle,
            is_practice: journal.log().is_taken_over,
            star: rules.deployment.party.first()?.clone(),
            outcome: journal.outcome()?,
            tally: journal.battle().tally(),
            shares: Vec::new(),
            goals: rules.scenario.goals.into(),
            timeline: journal.timeline(),
        })
    }

    pub fn next_rank(&self) -> Option<NextRank> {
        NextRank::after(&self.tally, &self.goals, &self.content.tuning().score)
    }

    /// The attack that hurt the party most.
    pub fn worst_attack(&self) -> Option<&Skill> {
        self.timeline.damage_taken().first().map(|worst| &*self.content.skills[&worst.of])
    }
}
