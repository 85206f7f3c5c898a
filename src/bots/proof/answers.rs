//! The claim that one attack can be answered from every place, and so can whatever follows it.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::case::Case;
use super::search::Habits;
use super::stances::AttackerPlace;
use super::{FOLLOWED_EVERY, Lemma, ProofFailure, ProofResult};
use crate::action::{FoePlacement, Routine, ScriptedAttack};
use crate::content::{Content, Difficulty, Effect, Id, MOST_ESCORTS, Offset, Skill, Trigger};

impl Lemma {
    /// Each way that the attack can go: whether she takes its hit, and the follow-up that is forced.
    /// Without one, the rules make whichever her answer earns.
    fn branches(
        &self,
        skill: &Id<Skill>,
        difficulty: Difficulty,
        content: &Content,
    ) -> Vec<(bool, Option<Trigger>)> {
        let mut effects = content.skills[skill].effects.iter();
        let afflicts =
            effects.any(|effect| matches!(effect, Effect::Inflict(_) | Effect::Debuff(_)));
        let mut branches = vec![(false, None)];
        branches.extend(afflicts.then_some((true, None)));
        let follow_ups = self.own_phase(content).follow_ups.iter();
        for next in follow_ups.filter(|next| next.after == *skill && next.is_for(difficulty)) {
            let branch =
                if next.on == Trigger::Hit { (true, None) } else { (false, Some(next.on)) };
            if !branches.contains(&branch) {
                branches.push(branch);
            }
        }
        branches
    }

    /// After each place, `goes_on` is given that place and all the flaws so far.
    pub(super) fn prove_answers(
        &self,
        skill: &Id<Skill>,
        difficulty: Difficulty,
        (stance, is_crowded): (AttackerPlace, bool),
        content: &Arc<Content>,
        goes_on: &mut dyn FnMut(Offset, &[ProofFailure]) -> bool,
    ) -> ProofResult {
        let rooms = self.rooms(content);
        let cast = self.fight.cast(content).into_iter().filter(|&id| is_crowded && *id != self.foe);
        let phase_of = |id: &Id<_>| if *id == self.fight.boss { self.boss_phase } else { 0 };
        let others = Vec::from_iter(cast.take(MOST_ESCORTS).map(|id| (id, phase_of(id))));
        let places = self.places(skill, (difficulty, stance), &rooms, content);
        let followed = (3 * difficulty as usize) % places.len().clamp(1, FOLLOWED_EVERY);
        let rest = self.shortest_rest(difficulty, content);
        let (mut finding, mut habits) = (ProofResult::default(), Habits::default());
        for (nth, &(place, room)) in places.iter().enumerate() {
            let own = self.mark(stance, room, content);
            let looks_at = if stance == AttackerPlace::Crossed { own.looks_at } else { place.0 };
            let own = FoePlacement { looks_at, ..own };
            let crowd = room.crowd(&others, place, &own, content);
            let (mut setup, mark) = self.stage(own.clone(), crowd, (place, room), content);
            setup.difficulty = difficulty;
            let is_followed = nth % FOLLOWED_EVERY == followed
                && (!is_crowded
                    || matches!(stance, AttackerPlace::Middle | AttackerPlace::Cornering));
            for (takes_a_hit, forced) in self.branches(skill, difficulty, content) {
                // By itself, an attack plays alike at every difficulty that has it.
                let is_new = !Difficulty::iter().any(|easier| {
                    easier < difficulty
                        && self.allows(skill, (&own, place, room), easier, content)
                        && self.branches(skill, easier, content).contains(&(takes_a_hit, forced))
                });
                if !(is_new || is_followed || takes_a_hit) {
                    continue;
                }
                if let Some(staging) = &mut setup.staging {
                    let acts = vec![ScriptedAttack::by(mark, skill)];
                    staging.routine = Routine::Script { acts, rest, repeats: false };
                    staging.variation.forced = forced;
                }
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
            if !goes_on(place, &finding.flaws) {
                break;
            }
        }
        finding
    }
}
