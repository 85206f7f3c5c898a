//! The claims that are about more than one or two attacks: a whole opening can be answered, no
//! attack is harmless, and no spot is safe.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::case::Case;
use super::safe_spot::Camping;
use super::search::Habits;
use super::stances::{AttackerPlace, StandingRoom};
use super::threat::threatens;
use super::{FOLLOWED_EVERY, Lemma, MOST_FLAWS, ProofFailure, ProofResult};
use crate::action::{Routine, ScriptedAttack, Setup, Staging};
use crate::content::{Content, Difficulty, Id, Offset, Skill};

impl Lemma {
    /// The lemma's foe plays these `skills` in order from `stance`, with the hero at `place`.
    fn scripted(
        &self,
        skills: &[&Id<Skill>],
        (difficulty, stance): (Difficulty, AttackerPlace),
        (place, room): (Offset, &StandingRoom),
        content: &Content,
    ) -> (Setup, usize) {
        let mut own = self.mark(stance, room, content);
        own.looks_at = if stance == AttackerPlace::Crossed { own.looks_at } else { place.0 };
        let boss = [(&self.fight.boss, self.boss_phase)];
        let others = if self.foe == self.fight.boss { &[][..] } else { &boss };
        let others = room.crowd(others, place, &own, content);
        let (mut setup, mark) = self.stage(own, others, (place, room), content);
        let acts = skills.iter().map(|&skill| ScriptedAttack::by(mark, skill));
        let rest = self.shortest_rest(difficulty, content);
        setup.difficulty = difficulty;
        setup.staging.iter_mut().for_each(|staging| {
            staging.routine = Routine::Script { acts: acts.clone().collect(), rest, repeats: false }
        });
        (setup, mark)
    }

    /// An opening is the same every time, so she may learn all of it by heart.
    pub(super) fn prove_opening(
        &self,
        difficulty: Difficulty,
        stance: AttackerPlace,
        content: &Arc<Content>,
    ) -> ProofResult {
        let phase = &content.foes[&self.foe].phases[self.phase];
        let skills = Vec::from_iter(phase.scripted_moves(difficulty));
        let (mut result, mut habits) = (ProofResult::default(), Habits::default());
        let rooms = self.rooms(content);
        let places = self.places(skills[0], (difficulty, stance), &rooms[..1], content);
        for &place in places.iter().step_by(FOLLOWED_EVERY) {
            let (setup, _) = self.scripted(&skills, (difficulty, stance), place, content);
            let case = Case { content, setup, takes_a_hit: false, followers: Vec::new() };
            result.cases += 1;
            if let Err(trap) = case.settle(&mut habits) {
                result.flaws.push(ProofFailure::in_opening(case.setup, trap.miss));
            }
            if result.flaws.len() >= MOST_FLAWS {
                break;
            }
        }
        result
    }

    pub(super) fn prove_threat(&self, skill: &Id<Skill>, content: &Arc<Content>) -> ProofResult {
        let (mut first, rooms) = (None, self.rooms(content));
        for difficulty in Difficulty::iter() {
            for stance in self.stances(&rooms[0], content) {
                for place in self.places(skill, (difficulty, stance), &rooms, content) {
                    let (setup, mark) =
                        self.scripted(&[skill], (difficulty, stance), place, content);
                    if threatens(content, setup.clone(), place.1) {
                        return ProofResult { cases: 1, flaws: Vec::new() };
                    }
                    first.get_or_insert((setup, mark));
                }
            }
        }
        let flaw = first.map(|(setup, mark)| ProofFailure::harmless(setup, mark, skill));
        ProofResult { cases: 1, flaws: Vec::from_iter(flaw) }
    }

    /// A spot is safe only if one way of camping there works in every phase.
    pub(super) fn prove_no_safe_spot(
        &self,
        difficulty: Difficulty,
        content: &Arc<Content>,
    ) -> ProofResult {
        let room = &self.rooms(content)[0];
        let setup = |phase: usize, place: Offset| {
            let mut marks = Staging::at_phase(&self.fight, phase, content).marks;
            let boss = marks.remove(0);
            let (mut setup, _) = self.stage(boss, marks, (place, room), content);
            setup.staging.iter_mut().for_each(|staging| staging.routine = Routine::Own);
            Setup { difficulty, ..setup }
        };
        let phases = 0..content.foes[&self.fight.boss].phases.len();
        let spots = room.footholds();
        let mut tries = spots.iter().flat_map(|&spot| Camping::ALL.map(|camping| (spot, camping)));
        let safe = tries.find(|&(spot, camping)| {
            phases.clone().all(|phase| camping.is_safe(content, setup(phase, spot)))
        });
        let flaw = safe.map(|(spot, camping)| ProofFailure::safe_spot(setup(0, spot), camping));
        ProofResult { cases: spots.len() as u64, flaws: Vec::from_iter(flaw) }
    }
}
