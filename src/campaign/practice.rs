//! What the practice room offers: any boss, phase or single attack, or the dummy.

use std::sync::Arc;

use crate::action::{FoePlacement, Routine, ScriptedAttack, Setup, Staging};
use crate::base::Ticks;
use crate::content::{
    Content, DUMMY, Difficulty, Encounter, Foe, Hero, Id, Loadout, Member, Offset, SetupError,
    Skill, Span, Units,
};

/// Between repeats of one attack: long enough to get back into place.
const REST: Ticks = 70;
/// How far from the attacker the hero starts, in units, if the attack allows it.
const DISTANCE: i32 = 170;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub fight: Id<Encounter>,
    /// The boss's, counted from 0.
    pub phase: usize,
    /// With none, the foes choose for themselves.
    pub attack: Option<Attack>,
    pub hero: Id<Hero>,
    pub difficulty: Difficulty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    pub foe: Id<Foe>,
    pub skill: Id<Skill>,
}

impl Exercise {
    /// The whole first phase, with the hero who leads the fight's own party.
    pub fn new(fight: &Encounter) -> Self {
        Self {
            fight: fight.id.clone(),
            phase: 0,
            attack: None,
            hero: fight.party[0].hero.clone(),
            difficulty: Difficulty::Normal,
        }
    }

    /// The bosses, and then the dummy.
    pub fn fights(content: &Content) -> Vec<&Arc<Encounter>> {
        content.campaign().into_iter().chain(content.fights.get(DUMMY)).collect()
    }

    /// Resets any choice that the other choices, or the content, no longer allow.
    pub fn mend(&mut self, content: &Content) {
        if content.fights.get(&self.fight).is_none() || content.heroes.get(&self.hero).is_none() {
            *self = Self::new(Self::fights(content)[0]);
        }
        self.phase = self.phase.min(self.phases(content) - 1);
        let attacks = self.attacks(content);
        self.attack.take_if(|attack| !attacks.contains(attack));
    }

    pub fn phases(&self, content: &Content) -> usize {
        content.foes[&content.fights[&self.fight].boss].phases.len()
    }

    fn phase_of(&self, foe: &Id<Foe>, content: &Content) -> usize {
        if *foe == content.fights[&self.fight].boss { self.phase } else { 0 }
    }

    /// The moves that can hurt in this phase: the boss's, and then the lesser foes'.
    pub fn attacks(&self, content: &Content) -> Vec<Attack> {
        let of = |foe: &Id<Foe>| {
            let moves = content.foes[foe].phases[self.phase_of(foe, content)]
                .moves(self.difficulty)
                .into_iter();
            let harmful = moves.filter(|id| content.skills[id].action.blows().next().is_some());
            Vec::from_iter(harmful.map(|skill| Attack { foe: foe.clone(), skill: skill.clone() }))
        };
        content.fights[&self.fight].cast(content).into_iter().flat_map(of).collect()
    }

    /// As the hero is in this fight, or else in the first that she joins.
    fn member(&self, content: &Content) -> Member {
        let fights = [&content.fights[&self.fight]].into_iter().chain(content.campaign());
        let known =
            fights.flat_map(|fight| &fight.party).find(|member| member.hero == self.hero).cloned();
        known.unwrap_or_else(|| Member {
            hero: self.hero.clone(),
            loadout: Loadout { level: 1, ..Loadout::default() },
        })
    }

    /// Nobody can fall, and an attack is repeated for as long as the player likes.
    pub fn setup(&self, content: &Content, seed: u64) -> Result<Setup, SetupError> {
        self.staged(self.attack.as_ref(), true, content, seed)
    }

    /// One attack, at once and only once.
    pub fn demonstration(&self, attack: &Attack, content: &Content) -> Result<Setup, SetupError> {
        self.staged(Some(attack), false, content, 0)
    }

    fn staged(
        &self,
        attack: Option<&Attack>,
        repeats: bool,
        content: &Content,
        seed: u64,
    ) -> Result<Setup, SetupError> {
        let (setup, fight) =
            (Setup::new(content, &self.fight, seed)?, &content.fights[&self.fight]);
        let mut staging =
            Staging { is_endless: true, ..Staging::at_phase(fight, self.phase, content) };
        if &*self.fight == DUMMY {
            staging.routine = Routine::Still;
        }
        if let Some(Attack { foe, skill }) = attack {
            let (kit, boss) = (&content.foes[foe], staging.marks[0].clone());
            let phase = self.phase_of(foe, content);
            let own = FoePlacement { foe: foe.clone(), phase, ..boss.clone() };
            let pick = kit.phases[own.phase].picks.iter().find(|pick| pick.skill == *skill);
            // Three quarters of the way out, so that she is neither on top of it nor out of reach.
            let range =
                pick.and_then(|pick| pick.range).map(|Span(near, far)| (near.0 + far.0 * 3) / 4);
            let lowest = pick.and_then(|pick| pick.height).map_or(0, |Span(lowest, _)| lowest.0);
            let height =
                Units::clamped(if !repeats && lowest > 0 { lowest + 80 } else { boss.y.0 });
            let toward_hero = (staging.hero.0.0 - boss.x.0).signum();
            let distance = range.unwrap_or(DISTANCE).min(DISTANCE);
            staging.hero = Offset(Units::clamped(boss.x.0 + toward_hero * distance), height);
            let aside =
                FoePlacement { x: Units::clamped(boss.x.0 - toward_hero * DISTANCE), ..boss };
            staging.marks =
                (*foe != fight.boss).then_some(aside).into_iter().chain([own]).collect();
            let acts = vec![ScriptedAttack::by(staging.marks.len() - 1, skill)];
            staging.routine = Routine::Script { acts, rest: REST, repeats };
        }
        let party = vec![self.member(content)];
        Ok(Setup { party, difficulty: self.difficulty, staging: Some(staging), ..setup })
    }
}
