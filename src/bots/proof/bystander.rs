//! The claim that an attack which is aimed at one hero leaves the other a way out.

use std::sync::Arc;

use super::case::Case;
use super::search::Habits;
use super::stances::AttackerPlace;
use super::{Claim, Lemma, MOST_FLAWS, ProofFailure, ProofResult};
use crate::action::{FoePlacement, Routine, ScriptedAttack};
use crate::content::{Content, Difficulty, Id, Skill};

/// For each attack and each place of the foe: how many places it is aimed at, and from how many
/// others it is answered each time.
const AIMS: usize = 2;
const BYSTANDERS: usize = 5;

/// `count` of `all`, evenly spread, from a start that moves on with `turn`.
fn spread<T>(all: Vec<T>, count: usize, turn: usize) -> impl Iterator<Item = T> {
    let step = all.len().div_ceil(count).max(1);
    all.into_iter().skip(turn % step).step_by(step)
}

impl Lemma {
    /// The same attack aimed at a partner, at the first difficulty that has it.
    pub fn for_two(self, content: &Content) -> Option<Self> {
        let Claim::Answers { ref skill, difficulty, stance, is_crowded } = self.claim else {
            return None;
        };
        let has_it = |level: &Difficulty| self.own_phase(content).moves(*level).contains(&skill);
        let first = <Difficulty as strum::IntoEnumIterator>::iter().find(has_it);
        let is_wanted = first == Some(difficulty) && is_crowded == (self.foe != self.fight.boss);
        let claim = Claim::SparesBystander { skill: skill.clone(), difficulty, stance };
        is_wanted.then_some(Self { claim, ..self })
    }

    pub(super) fn prove_bystander(
        &self,
        skill: &Id<Skill>,
        (difficulty, stance): (Difficulty, AttackerPlace),
        content: &Arc<Content>,
    ) -> ProofResult {
        let rooms = self.rooms(content);
        let boss = Vec::from_iter(
            (self.foe != self.fight.boss).then_some((&self.fight.boss, self.boss_phase)),
        );
        let (mut finding, mut habits) = (ProofResult::default(), Habits::default());
        let aims = self.places(skill, (difficulty, stance), &rooms, content);
        for (turn, (aim, room)) in spread(aims, AIMS, 1).enumerate() {
            let own = self.mark(stance, room, content);
            let looks_at = if stance == AttackerPlace::Crossed { own.looks_at } else { aim.0 };
            let own = FoePlacement { looks_at, ..own };
            for place in spread(room.places(&own, skill, content), BYSTANDERS, 2 + 3 * turn) {
                let crowd = room.crowd(&boss, place, &own, content);
                let (mut setup, mark) = self.stage(own.clone(), crowd, (place, room), content);
                setup.difficulty = difficulty;
                if let Some(staging) = &mut setup.staging {
                    let (acts, rest) = (
                        vec![ScriptedAttack::by(mark, skill)],
                        self.shortest_rest(difficulty, content),
                    );
                    staging.routine = Routine::Script { acts, rest, repeats: false };
                    staging.variation.decoy = Some(aim);
                }
                let case = Case { content, setup, takes_a_hit: false, followers: Vec::new() };
                finding.cases += 1;
                if let Err(trap) = case.settle(&mut habits) {
                    finding.flaws.push(ProofFailure::trapped(&case, mark, skill, *trap));
                }
                if finding.flaws.len() >= MOST_FLAWS {
                    return finding;
                }
            }
        }
        finding
    }
}
