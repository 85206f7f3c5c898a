//! The ways into a fight or a battle from the map, each with its own party, and what follows a win.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Arrival, Record, Save};
use crate::action::{Carried, Setup};
use crate::base::Ticks;
use crate::combat::{Mode, Rank, Victory};
use crate::content::{
    Content, Difficulty, Encounter, Hero, Id, Member, Scenario, SetupError, Skirmish, Stage,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mission {
    /// With the player's party, for rewards.
    Story(Id<Encounter>),
    /// The same, straight from its stage.
    Door(Arrival),
    /// From its start.
    Stage(Id<Stage>),
    /// A stage from its last checkpoint, if it has one. That sets no record.
    Checkpoint(Id<Stage>),
    /// With the party that the fight is meant for, so that scores compare.
    Trial(Id<Encounter>),
    Rush(Rush),
    /// Of the tutorial, counted from 0.
    Lesson(usize),
    /// Of the tactics mode.
    Battle(Id<Scenario>),
    /// It belongs to no slot. Its records are among the replays.
    Skirmish(Skirmish),
}

/// Every boss in turn, with the whole party and one fight's elixirs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rush {
    pub fights_won: usize,
    /// The score and the time of those fights together.
    pub total: u32,
    pub ticks: Ticks,
    /// That of the first fight holds for all.
    difficulty: Option<Difficulty>,
    is_assisted: bool,
    is_coop: bool,
    /// After the first fight: the HP of each hero who has not fallen, and the elixirs.
    left: Option<(BTreeMap<Id<Hero>, i32>, u32)>,
}

impl Rush {
    pub(super) fn after(
        &self,
        victory: &Victory,
        difficulty: Difficulty,
        content: &Content,
    ) -> Self {
        let heal = content.tuning().growth.rush_heal_percent;
        let mut standing: Vec<_> =
            victory.party.iter().filter(|(_, hero)| !hero.is_fallen()).collect();
        // A win beats a loss on the same tick, so someone has to get up and go on.
        if standing.is_empty() {
            standing.extend(victory.party.first());
        }
        let healed = standing
            .into_iter()
            .map(|(member, hero)| (member.hero.clone(), hero.hp() + hero.share_of_hp(heal)));
        Self {
            fights_won: self.fights_won + 1,
            total: self.total.saturating_add(victory.outcome.total),
            ticks: self.ticks.saturating_add(victory.outcome.ticks),
            difficulty: Some(difficulty),
            is_assisted: self.is_assisted || victory.outcome.assisted,
            is_coop: self.is_coop || victory.is_coop,
            left: Some((healed.collect(), victory.elixirs)),
        }
    }

    /// Puts in `setup` those of `party` who still stand, as the last fight left them.
    fn bring(&self, party: Vec<Member>, setup: &mut Setup) {
        (setup.party, setup.difficulty) = (party, self.difficulty.unwrap_or(setup.difficulty));
        if let Some((hp, elixirs)) = &self.left {
            setup.party.retain(|member| hp.contains_key(&member.hero));
            let hp = setup.party.iter().map(|member| hp[&member.hero]).collect();
            setup.carried = Some(Carried { hp, ap: Vec::new(), sp: Vec::new(), elixirs: *elixirs });
        }
    }

    /// Once every boss is beaten. Its rank is that of the mean score.
    pub(super) fn record(&self, content: &Content) -> Option<Record> {
        (self.fights_won == content.campaign().len()).then(|| Record {
            rank: Rank::of(self.total / self.fights_won as u32, &content.tuning().score),
            total: self.total,
            ticks: self.ticks,
            is_rewound: false,
            is_assisted: self.is_assisted,
            is_coop: self.is_coop,
        })
    }
}

impl Mission {
    /// The skirmish, the battle or the stage of this name, or else the fight, outside the story.
    pub fn named(id: &str, seed: Option<u64>, content: &Content) -> Self {
        let any = Skirmish { seed: seed.unwrap_or(1), ..Skirmish::default() };
        if let Some(skirmish) = Skirmish::named(id, any, content) {
            Self::Skirmish(skirmish)
        } else if content.battles.get(id).is_some() {
            Self::Battle(id.into())
        } else if content.stages.get(id).is_some() {
            Self::Stage(id.into())
        } else {
            Self::Trial(id.into())
        }
    }

    /// With no save, a fight has the party that it is meant for, and a Boss Rush the last boss's.
    pub fn setup(&self, content: &Content, seed: u64) -> Result<Setup, SetupError> {
        let id: &str = match self {
            Self::Story(id) | Self::Trial(id) | Self::Door(Arrival { fight: id, .. }) => id,
            Self::Stage(id) | Self::Checkpoint(id) => id,
            _ => self.fight(content).map_or("", |fight| &fight.id),
        };
        let mut setup = Setup::new(content, id, seed)?;
        if let (Self::Rush(rush), Some(last)) = (self, content.campaign().last()) {
            rush.bring(last.party.clone(), &mut setup);
        }
        Ok(setup)
    }

    pub fn mode(&self) -> Mode {
        if matches!(self, Self::Battle(_) | Self::Skirmish(_)) { Mode::Battle } else { Mode::Fight }
    }

    pub fn fight<'a>(&self, content: &'a Content) -> Option<&'a Arc<Encounter>> {
        match self {
            Self::Story(id) | Self::Trial(id) | Self::Door(Arrival { fight: id, .. }) => {
                content.fights.get(id)
            }
            Self::Rush(rush) => content.campaign().get(rush.fights_won).copied(),
            Self::Lesson(index) => content.lessons().get(*index).copied(),
            Self::Battle(_) | Self::Skirmish(_) | Self::Stage(_) | Self::Checkpoint(_) => None,
        }
    }

    pub fn stage(&self) -> Option<&Id<Stage>> {
        match self {
            Self::Stage(id) | Self::Checkpoint(id) => Some(id),
            _ => None,
        }
    }

    /// What follows a win, if anything does.
    pub fn next(
        &self,
        victory: &Victory,
        difficulty: Difficulty,
        content: &Content,
    ) -> Option<Self> {
        let next = match self {
            Self::Story(_) | Self::Door(_) | Self::Trial(_) => return None,
            Self::Battle(_) | Self::Skirmish(_) => return None,
            Self::Stage(id) | Self::Checkpoint(id) => {
                let fight = content.stages.get(id)?.leads_to.as_ref()?;
                Self::Door(Arrival::after(victory, fight, content))
            }
            Self::Rush(rush) => Self::Rush(rush.after(victory, difficulty, content)),
            Self::Lesson(index) => Self::Lesson(index + 1),
        };
        next.fight(content).is_some().then_some(next)
    }

    /// What a retry plays: a Boss Rush starts over.
    pub fn again(&self) -> Self {
        match self {
            Self::Rush(_) => Self::Rush(Rush::default()),
            other => other.clone(),
        }
    }
}

impl Save {
    /// Who would go if it were begun now, or for a suspended battle, who are in it.
    pub fn party_for(&self, mission: &Mission, content: &Content) -> Vec<Member> {
        let mut party = match mission {
            Mission::Battle(id) if let Some(deployment) = self.suspended(id) => {
                deployment.party.clone()
            }
            Mission::Battle(id) => {
                self.deployment(id, content, 0).map_or(Vec::new(), |going| going.party)
            }
            _ => self.setup(mission, content, 0).map_or(Vec::new(), |setup| setup.party),
        };
        // A suspended battle may hold someone whom the content no longer has.
        party.retain(|Member { hero, .. }| {
            content.heroes.get(hero).is_some() || content.units.get(hero).is_some()
        });
        party
    }

    pub fn setup(
        &self,
        mission: &Mission,
        content: &Content,
        seed: u64,
    ) -> Result<Setup, SetupError> {
        let mut setup = Setup { difficulty: self.difficulty, ..mission.setup(content, seed)? };
        match mission {
            Mission::Story(id) => setup.party = self.party(content.fights.find(id)?, content),
            Mission::Door(arrival) => {
                let fight = content.fights.find(&arrival.fight)?;
                setup.party = self.party(fight, content);
                arrival.bring(&mut setup, fight.elixirs);
            }
            Mission::Stage(id) | Mission::Checkpoint(id) => {
                setup.party = self.party_on(content.stages.find(id)?, content);
                let resumes = matches!(mission, Mission::Checkpoint(_));
                setup.resumes_at = self.checkpoint(id).filter(|_| resumes);
            }
            Mission::Trial(_) | Mission::Battle(_) | Mission::Skirmish(_) => {}
            Mission::Lesson(_) => setup.difficulty = Difficulty::Normal,
            Mission::Rush(rush) => {
                rush.bring(self.party(self.frontier(content), content), &mut setup)
            }
        }
        Ok(setup)
    }
}
