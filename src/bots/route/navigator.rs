//! Takes a hero to a goal from wherever she really is, a few stunts at a time.
//!
//! Invariant: it sets off only on stunts that it has played on her model as far as a place where she
//! can wait. It thinks again as soon as she is not where it expected.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};
use std::sync::Arc;

use super::Survey;
use super::place::{Place, can_wait};
use super::stunt::Landing;
use super::surveyor::{SLACK, cost_of};
use crate::action::{Button, Input};
use crate::base::{Length, Rect, Ticks};
use crate::bots::body::{BodyModel, Physique};

/// How many of a place's best stunts a quick search tries.
const SHORTLIST: usize = 5;
/// The places that a quick search goes on from, and a wide one.
const QUICK: usize = 20;
const WIDE: usize = 40;
/// Between one search and the next while she waits, and after how many of them one is wide.
const PAUSE: usize = 6;
const WIDE_EVERY: u32 = 12;
/// She waits only where nothing will reach her for this long.
const SAFE_FOR: usize = 36;
/// She may be this far from where it expected before it thinks again.
const DRIFT: Length = Length::units(2);

/// A survey, and how far each of its places is from a goal.
pub(in crate::bots) struct Guide {
    pub survey: Arc<Survey>,
    pub distances: Vec<Option<Ticks>>,
    /// Pieces, any one of which will do.
    goals: Vec<usize>,
}

impl Guide {
    pub fn to(goals: Vec<usize>, survey: &Arc<Survey>) -> Self {
        Self { distances: survey.distances_to(&goals), survey: Arc::clone(survey), goals }
    }

    fn distance(&self, model: &BodyModel) -> Option<Ticks> {
        self.distances[self.survey.node_of(model)?]
    }

    /// The stunts to try from where she is, and waiting.
    fn stunts_from(&self, model: &BodyModel, is_wide: bool) -> Vec<usize> {
        // In flight she has a speed, which the survey's places leave out.
        let is_flying = !model.body.grounded && model.agility.support.is_none();
        let Some(node) = self.survey.node_of(model).filter(|_| !is_wide && !is_flying) else {
            return (0..self.survey.stunts.len()).collect();
        };
        let mut best = Vec::from_iter(self.survey.nodes[node].links.iter().filter_map(|link| {
            let arrives = link.touches.iter().any(|piece| self.goals.contains(piece));
            let rest = if arrives { 0 } else { self.distances[link.to?]? };
            (Some(rest) < self.distances[node]).then_some((link.cost + rest, link.stunt))
        }));
        best.sort_unstable();
        let mut seen = BTreeSet::new();
        let distinct = best.into_iter().map(|(_, stunt)| stunt).filter(|&stunt| seen.insert(stunt));
        distinct.take(SHORTLIST).chain((!can_wait(model)).then_some(0)).collect()
    }
}

/// What a traveller keeps clear of, besides pits and spikes.
#[derive(Clone, Copy)]
pub(in crate::bots) struct Wariness<'a> {
    /// The room that she leaves beside ground that hurts. With none, she walks right through it.
    pub berth: Option<Length>,
    /// Whether anything else would meet her model on this step from now.
    pub is_struck: &'a dyn Fn(usize, &BodyModel) -> bool,
}

impl Wariness<'_> {
    fn allows(self, step: usize, model: &BodyModel) -> bool {
        let burns =
            self.berth.is_some_and(|by| model.terrain.hurts(model.body.area().grown(by), SLACK));
        !(burns || (self.is_struck)(step, model))
    }
}

/// Inputs, each with her body after it.
type Steps = Vec<(Input, Rect)>;

/// Stunts that have been tried, one after another.
struct Try {
    model: BodyModel,
    steps: Steps,
    cost: Ticks,
    /// To the goal, which is 0 once she has touched it.
    left: Ticks,
}

#[derive(Default)]
pub(in crate::bots) struct Navigator {
    plan: VecDeque<(Input, Rect)>,
    expected: Option<Rect>,
    /// The searches in a row that have found no way on.
    failures: u32,
}

impl Navigator {
    /// Where it means her to be on each of the coming steps.
    pub fn trace(&self) -> impl Iterator<Item = Rect> {
        self.expected.into_iter().chain(self.plan.iter().map(|&(_, body)| body))
    }

    pub fn forget_plan(&mut self) {
        self.plan.clear();
    }

    /// For how many steps it has found no way on.
    pub fn stuck_for(&self) -> usize {
        self.failures as usize * PAUSE
    }

    pub fn has_plan_for(&self, model: &BodyModel) -> bool {
        let off_by = |expected: Rect| (expected.feet() - model.body.feet).magnitude();
        !self.plan.is_empty() && self.expected.is_some_and(|expected| off_by(expected) <= DRIFT)
    }

    /// The input for the next step of the plan.
    pub fn next(&mut self) -> Input {
        let step = self.plan.pop_front();
        self.expected = step.map(|(_, body)| body);
        step.map_or(Input::NONE, |(input, _)| input)
    }

    pub fn plan(
        &mut self,
        guide: &Guide,
        model: &BodyModel,
        physique: &Physique<'_>,
        wariness: Wariness<'_>,
    ) {
        let search = Search { guide, physique, wariness };
        let (here, is_wide) = (guide.distance(model), self.failures % WIDE_EVERY == WIDE_EVERY - 1);
        let onward = here.and_then(|here| search.run(model, here, is_wide));
        self.failures = if onward.is_some() { 0 } else { self.failures + 1 };
        let waits = || search.wait(model).filter(|_| here.is_some());
        let anywhere = || search.run(model, Ticks::MAX, true);
        self.plan = onward
            .or_else(waits)
            .or_else(anywhere)
            .unwrap_or_else(|| search.last_resort(model))
            .into();
    }

    /// Makes the plan's first jump so many ticks `early`. She sees what came of it `reaction` later.
    pub fn mistime(
        &mut self,
        early: i32,
        reaction: Ticks,
        model: &BodyModel,
        physique: &Physique<'_>,
    ) {
        let held = Vec::from_iter(self.plan.iter().map(|(input, _)| input.holds(Button::Jump)));
        let Some(press) = held.iter().position(|&holds| holds) else { return };
        let early = early.min(press as i32) as isize;
        if early == 0 || model.last.holds(Button::Jump) {
            return;
        }
        self.plan.truncate(press + reaction as usize);
        let mut model = model.clone();
        for (step, (input, body)) in self.plan.iter_mut().enumerate() {
            let holds =
                step.checked_add_signed(early).is_some_and(|then| held.get(then) == Some(&true));
            *input = if holds { input.with(Button::Jump) } else { input.without(Button::Jump) };
            model.step(*input, physique);
            *body = model.body.area();
        }
    }
}

#[derive(Clone, Copy)]
struct Search<'a> {
    guide: &'a Guide,
    physique: &'a Physique<'a>,
    wariness: Wariness<'a>,
}

impl Search<'_> {
    /// The quickest way that it finds to a place to wait at which is `within` this of the goal.
    fn run(self, model: &BodyModel, within: Ticks, is_wide: bool) -> Option<Steps> {
        let mut tries =
            vec![Try { model: model.clone(), steps: Vec::new(), cost: 0, left: within }];
        let (mut open, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), BTreeSet::new());
        for _ in 0..if is_wide { WIDE } else { QUICK } {
            let Reverse((_, at)) = open.pop()?;
            let Try { model, steps, left, .. } = &tries[at];
            if at > 0 && (*left == 0 || (*left < within && can_wait(model))) {
                return Some(steps.clone());
            }
            for stunt in self.guide.stunts_from(model, is_wide && at == 0) {
                let Ok(next) = self.extend(&tries[at], stunt) else { continue };
                if seen.insert((Place::of(&next.model), next.left, next.steps.len() / 10)) {
                    // Leaning on the distance finds a good way soon, which matters more than the best.
                    open.push(Reverse((next.cost + next.left + next.left / 4, tries.len())));
                    tries.push(next);
                }
            }
        }
        None
    }

    /// A stunt that fails gives its steps as far as they went.
    fn extend(self, from: &Try, stunt: usize) -> Result<Try, Steps> {
        let (stunt, mut model) = (self.guide.survey.stunts[stunt], from.model.clone());
        let (mut steps, mut arrives) = (from.steps.clone(), false);
        let landing = stunt.play(&mut model, self.physique, |input, model| {
            let body = model.body.area();
            steps.push((input, body));
            arrives = self
                .guide
                .goals
                .iter()
                .any(|&goal| model.terrain.arena.pieces[goal].area.rect().overlaps(body));
            !arrives && self.wariness.allows(steps.len() - 1, model)
        });
        let left = match landing {
            Landing::Stopped if arrives => Some(0),
            Landing::At(_) => self.guide.distance(&model),
            _ => None,
        };
        let Some(left) = left else { return Err(steps) };
        let cost = from.cost + cost_of(&stunt, (steps.len() - from.steps.len()) as Ticks, &model);
        Ok(Try { model, steps, cost, left })
    }

    /// A short pause, if it is safe to stay.
    fn wait(self, model: &BodyModel) -> Option<Steps> {
        let (mut model, mut steps) = (model.clone(), Vec::new());
        for step in 0..SAFE_FOR {
            model.step(Input::NONE, self.physique);
            steps.push((Input::NONE, model.body.area()));
            if !(can_wait(&model) && self.wariness.allows(step, &model)) {
                return None;
            }
        }
        steps.truncate(PAUSE);
        Some(steps)
    }

    /// The start of whichever stunt lands her nearest the goal, or else puts off harm the longest.
    fn last_resort(self, model: &BodyModel) -> Steps {
        let start = Try { model: model.clone(), steps: Vec::new(), cost: 0, left: 0 };
        let bold = Self { wariness: Wariness { berth: None, is_struck: &|_, _| false }, ..self };
        let tried =
            (0..self.guide.survey.stunts.len()).map(|stunt| match bold.extend(&start, stunt) {
                Ok(landed) => (landed.left, Reverse(0), landed.steps),
                Err(steps) => (Ticks::MAX, Reverse(steps.len()), steps),
            });
        let best = tried.min_by_key(|&(left, lasts, _)| (left, lasts));
        best.map(|(.., steps)| steps).unwrap_or_default()
    }
}
