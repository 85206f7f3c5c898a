//! The fairness proof: every attack has a way out that a person could play. `docs/fairness.md` says
//! exactly what it covers.
//!
//! Invariant: the proof is cut into lemmas that share nothing, so it finds the same on any number
//! of threads.

mod case;
mod failure;
mod reach;
mod safe_spot;
mod search;
mod stances;
#[cfg(test)]
mod tests;
mod threat;
mod whole_fight;

use std::collections::BTreeSet;
use std::sync::Arc;

use strum::IntoEnumIterator;

use crate::action::{FoePlacement, Routine, ScriptedAttack, Setup, Staging};
use crate::base::{Point, Ticks};
use crate::content::{
    Content, Difficulty, Effect, Encounter, Foe, Hero, Id, Loadout, Member, Offset, Phase, Skill,
    Units,
};
use case::Case;
pub use case::demonstrate;
pub use failure::ProofFailure;
use search::Habits;
pub(super) use search::Struck;
use stances::{AttackerPlace, StandingRoom};

/// What follows an attack is tried from one place in this many, and from other ones at each difficulty.
const FOLLOWED_EVERY: usize = 8;
/// How far behind a foe the hero can get while it turns, in units.
const CROSSED: i32 = 130;
/// A lemma stops after this many flaws, since a search that fails is slow.
const MOST_FLAWS: usize = 2;

/// A part of the proof: one hero, and one foe in one of its phases.
pub struct Lemma {
    fight: Arc<Encounter>,
    boss_phase: usize,
    hero: Id<Hero>,
    foe: Id<Foe>,
    phase: usize,
    claim: Claim,
}

enum Claim {
    /// The attack can be answered, and so can whatever follows it.
    Answers { skill: Id<Skill>, difficulty: Difficulty, stance: AttackerPlace, is_crowded: bool },
    /// The weak point can be struck while the foe does this.
    Reaches(Routine),
    /// The phase's entrance and opening can be answered from end to end.
    Opens { difficulty: Difficulty, stance: AttackerPlace },
    /// The attack can hit someone.
    Threatens(Id<Skill>),
    /// There is nowhere to stand and win in safety, through all the phases.
    NoSafeSpot(Difficulty),
}

#[derive(Default)]
pub struct ProofResult {
    pub cases: u64,
    pub flaws: Vec<ProofFailure>,
}

/// The whole proof for one fight, for every hero who can enter it.
pub fn lemmas(fight: &Arc<Encounter>, content: &Content) -> Vec<Lemma> {
    let (cast, mut lemmas) = (fight.cast(content), Vec::new());
    let heroes =
        Vec::from_iter(content.heroes.iter().filter(|hero| fight.has_room_for(hero, content)));
    for boss_phase in 0..content.foes[&fight.boss].phases.len() {
        for (&foe, hero) in cast.iter().flat_map(|foe| heroes.iter().map(move |hero| (foe, hero))) {
            let (is_boss, phases) = (*foe == fight.boss, &content.foes[foe].phases);
            for phase in (0..phases.len()).filter(|&phase| !is_boss || phase == boss_phase) {
                let mut claims = claims(&phases[phase], is_boss, cast.len() > 1);
                if is_boss && boss_phase == 0 {
                    claims.extend(Difficulty::iter().map(Claim::NoSafeSpot));
                }
                let moves = Difficulty::iter().flat_map(|level| phases[phase].moves(level));
                let attacks =
                    moves.filter(|&id| content.skills[id].action.blows().next().is_some());
                claims.extend(
                    BTreeSet::from_iter(attacks).into_iter().cloned().map(Claim::Threatens),
                );

                lemmas.extend(claims.into_iter().map(|claim| Lemma {
                    fight: Arc::clone(fight),
                    boss_phase,
                    hero: hero.id.clone(),
                    foe: foe.clone(),
                    phase,
                    claim,
                }));
            }
        }
    }
    lemmas
}

fn claims(phase: &Phase, is_boss: bool, has_company: bool) -> Vec<Claim> {
    let mut claims = vec![Claim::Reaches(Routine::Still), Claim::Reaches(Routine::Floored)];
    for difficulty in Difficulty::iter() {
        // Any two moves in a row are proved below.
        if is_boss && phase.scripted_moves(difficulty).count() > 2 {
            claims.extend(AttackerPlace::iter().map(|stance| Claim::Opens { difficulty, stance }));
        }
        for skill in phase.moves(difficulty) {
            for stance in AttackerPlace::iter() {
                let claim = |is_crowded| Claim::Answers {
                    skill: skill.clone(),
                    difficulty,
                    stance,
                    is_crowded,
                };
                // Only a boss is tried alone: a lesser foe always has its boss beside it.
                let in_a_crowd = has_company && (!is_boss || stance == AttackerPlace::Middle);
                claims.extend(is_boss.then(|| claim(false)));
                claims.extend(in_a_crowd.then(|| claim(true)));
            }
        }
    }
    claims
}

impl Lemma {
    /// The attack that it is about, if it is about just one.
    pub fn attack(&self) -> Option<&Id<Skill>> {
        match &self.claim {
            Claim::Answers { skill, .. } | Claim::Threatens(skill) => Some(skill),
            Claim::Reaches(_) | Claim::Opens { .. } | Claim::NoSafeSpot(_) => None,
        }
    }

    pub fn prove(&self, content: &Arc<Content>) -> ProofResult {
        match &self.claim {
            Claim::Reaches(routine) => self.prove_reach(routine, content),
            &Claim::Opens { difficulty, stance } => self.prove_opening(difficulty, stance, content),
            Claim::Threatens(skill) => self.prove_threat(skill, content),
            &Claim::NoSafeSpot(difficulty) => self.prove_no_safe_spot(difficulty, content),
            &Claim::Answers { ref skill, difficulty, stance, is_crowded } => {
                self.prove_answers(skill, difficulty, (stance, is_crowded), content)
            }
        }
    }

    fn ground<'a>(&self, content: &'a Content) -> StandingRoom<'a> {
        StandingRoom {
            arena: &content.arenas[self.fight.arena_in(self.boss_phase)],
            hero: content.heroes[&self.hero].size,
        }
    }

    fn shortest_rest(&self, difficulty: Difficulty, content: &Content) -> Ticks {
        let (least, _) = content.foes[&self.foe].phases[self.phase].rest;
        least * content.tuning().at(difficulty).rest / 100
    }

    fn mark(&self, stance: AttackerPlace, content: &Content) -> FoePlacement {
        let x = self.ground(content).x_of(&content.foes[&self.foe], stance);
        let looks_at = Units::clamped(x.0 - 1);
        FoePlacement { foe: self.foe.clone(), phase: self.phase, x, looks_at }
    }

    /// The hero, with no gear, at `place`. Returns too which of the marks is the lemma's own foe.
    fn stage(
        &self,
        own: FoePlacement,
        others: Vec<FoePlacement>,
        place: Offset,
        content: &Content,
    ) -> (Setup, usize) {
        let (mut marks, index) = (others, usize::from(self.foe != self.fight.boss));
        marks.insert(index, own);
        let unit = &content.units[&content.heroes[&self.hero].unit];
        let level =
            self.fight.party[0].loadout.level.min(Loadout::default().caps_in(unit, content).level);
        let setup = Setup {
            party: vec![Member {
                hero: self.hero.clone(),
                loadout: Loadout { level, ..Loadout::default() },
            }],
            mercenary: None,
            staging: Some(Staging {
                hero: place,
                marks,
                routine: Routine::Still,
                is_endless: true,
                holds_phase: true,
                is_harsh: true,
                lasts: None,
            }),
            ..Setup::new(content, &self.fight.id, 0).expect("a lemma is made from its content")
        };
        (setup, index)
    }

    fn prove_reach(&self, routine: &Routine, content: &Arc<Content>) -> ProofResult {
        let own = self.mark(AttackerPlace::Middle, content);
        let far =
            self.ground(content).x_of(&content.foes[&self.fight.boss], AttackerPlace::RightWall);
        let boss = FoePlacement {
            foe: self.fight.boss.clone(),
            phase: self.boss_phase,
            x: far,
            looks_at: own.x,
        };
        let others = Vec::from_iter((self.foe != self.fight.boss).then_some(boss));
        let start = Offset(self.ground(content).arena.hero_start, Units(0));
        let (mut setup, mark) = self.stage(own, others, start, content);
        setup.staging.iter_mut().for_each(|staging| staging.routine = routine.clone());
        let flaw = (!reach::reaches(content, &setup, mark))
            .then(|| ProofFailure::out_of_reach(setup, mark));
        ProofResult { cases: 1, flaws: Vec::from_iter(flaw) }
    }

    /// Whether the foe at `x` can begin `skill` with the hero at `place`.
    fn allows(
        &self,
        skill: &Id<Skill>,
        (x, place): (Units, Offset),
        difficulty: Difficulty,
        content: &Content,
    ) -> bool {
        let target = place.point() - Point::new(x.length(), Point::ZERO.y);
        content.foes[&self.foe].phases[self.phase].allows(skill, None, target, difficulty)
    }

    fn places(
        &self,
        skill: &Id<Skill>,
        difficulty: Difficulty,
        stance: AttackerPlace,
        content: &Content,
    ) -> Vec<Offset> {
        let own = self.mark(stance, content);
        let is_behind = |place: Offset| (1..=CROSSED).contains(&(place.0.0 - own.x.0));
        let mut places = self.ground(content).places(&own, skill, content);
        places.retain(|&place| {
            self.allows(skill, (own.x, place), difficulty, content)
                && (stance != AttackerPlace::Crossed || is_behind(place))
        });
        places
    }

    fn prove_answers(
        &self,
        skill: &Id<Skill>,
        difficulty: Difficulty,
        (stance, is_crowded): (AttackerPlace, bool),
        content: &Arc<Content>,
    ) -> ProofResult {
        let (ground, own) = (self.ground(content), self.mark(stance, content));
        let cast = self.fight.cast(content).into_iter().filter(|&id| is_crowded && *id != self.foe);
        let cast = cast.take(crate::content::MOST_ESCORTS);
        let others: Vec<_> =
            cast.map(|id| (id, if *id == self.fight.boss { self.boss_phase } else { 0 })).collect();
        let places = self.places(skill, difficulty, stance, content);
        let followed = (3 * difficulty as usize) % places.len().clamp(1, FOLLOWED_EVERY);
        let mut effects = content.skills[skill].effects.iter();
        let afflicts =
            effects.any(|effect| matches!(effect, Effect::Inflict(_) | Effect::Debuff(_)));
        let rest = self.shortest_rest(difficulty, content);
        let (mut finding, mut habits) = (ProofResult::default(), Habits::default());
        for (nth, &place) in places.iter().enumerate() {
            let looks_at = if stance == AttackerPlace::Crossed { own.looks_at } else { place.0 };
            let own = FoePlacement { looks_at, ..own.clone() };
            let crowd = ground.crowd(&others, place, &own, content);
            let (mut setup, mark) = self.stage(own.clone(), crowd, place, content);
            setup.difficulty = difficulty;
            let acts = vec![ScriptedAttack { mark, skill: skill.clone() }];
            setup.staging.iter_mut().for_each(|staging| {
                staging.routine = Routine::Script { acts: acts.clone(), rest, repeats: false }
            });
            let is_followed = nth % FOLLOWED_EVERY == followed
                && (!is_crowded
                    || matches!(stance, AttackerPlace::Middle | AttackerPlace::Cornering));
            // By itself, an attack plays alike at every difficulty that has it.
            let is_new = !Difficulty::iter().any(|easier| {
                easier < difficulty && self.allows(skill, (own.x, place), easier, content)
            });
            let variants = [(is_new || is_followed).then_some(false), afflicts.then_some(true)];
            for takes_a_hit in variants.into_iter().flatten() {
                // The boss's own sequences are proved without the crowd.
                let is_wanted = |&follower: &usize| {
                    (takes_a_hit || is_followed) && !(is_crowded && follower == 0 && mark == 0)
                };
                let followers = (0..=others.len()).filter(is_wanted).collect();
                let case = Case { content, setup: setup.clone(), takes_a_hit, followers };
                match case.settle(&mut habits) {
                    Ok(cases) => finding.cases += cases,
                    Err(trap) => {
                        finding.cases += 1;
                        finding.flaws.push(ProofFailure::trapped(&case, mark, skill, *trap));
                    }
                }
            }
            if finding.flaws.len() >= MOST_FLAWS {
                break;
            }
        }
        finding
    }
}
