//! One attack from one place, and then each attack that can follow it.
//!
//! Invariant: the hero never sees the future. One answer to the first attack has to serve whatever
//! follows. Until the second has been warned of for [`REACTION`] ticks, she may only retime her guards.

use std::sync::Arc;

use super::search::{Habits, Miss, REACTION, Reaction, Struck, search};
use crate::action::{Fight, Routine, ScriptedAttack, Setup, Snapshot, Staging};
use crate::base::{Point, Ticks};
use crate::bots::gesture::InputPlan;
use crate::content::{Condition, Content, Id, Skill};

/// How many clean answers to the first attack are tried before the case counts as a trap.
const MOST_ANSWERS: usize = 12;
/// The search for the second attack starts this much before it, where a guard may need retiming.
const RETIMING: Ticks = 12;
/// At how many moments of one attack another may begin, where foes do not take turns.
const OVERLAPS: Ticks = 4;
/// A foe that has not begun a move after this long never will.
const PATIENCE: Ticks = 1_200;

pub(super) struct Case<'a> {
    pub content: &'a Arc<Content>,
    /// It is staged, with a script of the first attack.
    pub setup: Setup,
    /// The hero takes the attack's first blow, and any status with it, before she answers.
    pub takes_a_hit: bool,
    /// The marks of the foes whose attacks are to follow.
    pub followers: Vec<usize>,
}

/// A case with no way out.
pub(super) struct Trap {
    pub second: Option<ScriptedAttack>,
    pub miss: Miss,
}

impl Case<'_> {
    pub fn staging(&self) -> &Staging {
        self.setup.staging.as_ref().expect("a case is staged")
    }

    fn first(&self) -> Option<&ScriptedAttack> {
        match &self.staging().routine {
            Routine::Script { acts, .. } => acts.first(),
            _ => None,
        }
    }

    /// Returns how many attacks were answered.
    pub fn settle(&self, habits: &mut Habits) -> Result<u64, Box<Trap>> {
        let mut fight =
            Fight::new(self.content, self.setup.clone()).expect("a case is made from its content");
        let idle = InputPlan::default();
        let hit = self.takes_a_hit.then(|| {
            play_until(&mut fight, &idle, |fight| {
                Struck::in_last_step(fight).is_some() || fight.is_quiet()
            })
        });
        if hit.is_some() && Struck::in_last_step(&fight).is_none() {
            return Ok(0);
        }
        // The warning shows from the first step.
        let (start, free) = (Snapshot::of(&fight), fight.ticks().max(1) + REACTION);
        let (mut verdict, mut answers) = (None, 0);
        let judge = &mut |plan: &InputPlan, habits: &mut Habits| {
            answers += 1;
            let followed = self.follow(&start, plan, free, habits);
            let is_settled = followed.is_ok() || answers == MOST_ANSWERS;
            if followed.is_ok() || verdict.is_none() {
                verdict = Some(followed);
            }
            is_settled
        };
        let found = search(fight, &idle, Reaction { until: free, has_seen: None }, habits, judge);
        match (verdict, found) {
            (Some(verdict), _) => verdict.map(|followers| followers + 1),
            (None, Err(Some(miss))) => Err(Box::new(Trap { second: None, miss })),
            (None, _) => unreachable!("a search ends in an answer or a miss"),
        }
    }

    /// Answers every attack that can follow the first, once that has been answered with `plan`.
    fn follow(
        &self,
        start: &Snapshot,
        plan: &InputPlan,
        free: Ticks,
        habits: &mut Habits,
    ) -> Result<u64, Box<Trap>> {
        let mut answered = 0;
        for &mark in &self.followers {
            let waits = self.waits(mark).into_iter();
            for (second, mut fight, begins) in
                waits.flat_map(|wait| self.seconds(start, plan, (mark, wait)))
            {
                fight.direct(second.clone());
                let first = self.first().map(|first| &first.skill);
                let has_seen = first.filter(|&skill| *skill != second.skill && !self.takes_a_hit);
                let reaction = Reaction { until: free.max(begins + REACTION), has_seen };
                if let Err(Some(miss)) = search(fight, plan, reaction, habits, &mut |_, _| true) {
                    return Err(Box::new(Trap { second: Some(second), miss }));
                }
                answered += 1;
            }
        }
        Ok(answered)
    }

    /// The steps before which the foe at `mark` is to hold back. If it need not wait its turn, it
    /// is tried at several moments of the first attack.
    fn waits(&self, mark: usize) -> Vec<Ticks> {
        let is_free =
            |mark: usize| self.content.foes[&self.staging().marks[mark].foe].attacks_freely;
        match self
            .first()
            .filter(|first| first.mark != mark && (is_free(mark) || is_free(first.mark)))
        {
            Some(first) => {
                let length = self.content.skills[&first.skill].action.recovery_start();
                (0..OVERLAPS).map(|nth| length * nth / OVERLAPS).collect()
            }
            None => vec![0],
        }
    }

    /// Each attack that the foe at `mark` could pick next, with the fight shortly before it and the
    /// step on which it begins.
    fn seconds(
        &self,
        start: &Snapshot,
        plan: &InputPlan,
        (mark, not_before): (usize, Ticks),
    ) -> Vec<(ScriptedAttack, Fight, Ticks)> {
        let (staged, difficulty) = (&self.staging().marks[mark], self.setup.difficulty);
        let phase = &self.content.foes[&staged.foe].phases[staged.phase];
        let act = |skill: &Id<Skill>| ScriptedAttack { mark, skill: skill.clone(), not_before };
        // When a foe may begin does not depend on what it begins.
        let mut probe = start.clone().restore();
        probe.direct(act(&phase.fallback));
        let has_begun = play_until(&mut probe, plan, |fight| fight.has_played_script());
        let (scene, begins) = (probe.scene(), probe.ticks());
        let Some(foe) = scene.foes().nth(mark).filter(|_| has_begun) else { return Vec::new() };
        let target = scene.hero.fighter.feet - Point::new(foe.fighter.feet.x, Point::ZERO.y);
        let bulk = foe.kit.push_box.standing().shifted(foe.fighter.feet);
        let may_hold = |condition: &Condition| {
            scene.terrain.verdict(condition, scene.hero.fighter.hurt_area, bulk) != Some(false)
        };
        let after = self.first().filter(|first| first.mark == mark).map(|first| &first.skill);
        let mut before = start.clone().restore();
        // A hit on the way here is left for the search to find and report.
        let mut hit = false;
        while before.ticks() + RETIMING < begins && !hit && !before.is_over() {
            before.step(plan.input(before.ticks()));
            hit = Struck::in_last_step(&before).is_some();
        }
        let before = if hit { start.clone() } else { Snapshot::of(&before) };
        let threatens = |id: &&Id<Skill>| self.content.skills[id].action.threatens();
        let moves = phase.moves(difficulty).into_iter().filter(threatens);
        moves
            .filter(|id| phase.allows(id, after, (target, may_hold), difficulty))
            .map(|id| (act(id), before.clone().restore(), begins))
            .collect()
    }
}

/// Returns whether `is_reached` came true after some step.
pub(super) fn play_until(
    fight: &mut Fight,
    plan: &InputPlan,
    mut is_reached: impl FnMut(&mut Fight) -> bool,
) -> bool {
    (0..PATIENCE).any(|_| {
        fight.step(plan.input(fight.ticks()));
        is_reached(fight)
    })
}
