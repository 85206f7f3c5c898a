//! Looks for a plan that takes no hit: play on until a blow lands, try each gesture against that
//! blow, and go on from any that gets further.
//!
//! Invariant: a plan counts only once the real rules have played it clean at every one of [`SHIFTS`].

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::action::{Fight, Happening, Snapshot};
use crate::base::{Facing, Ticks};
use crate::bots::gesture::{Gesture, InputPlan};
use crate::combat::Side;
use crate::content::{Answer, Id, Skill, Threat};

/// The ticks of a warning in which the hero does nothing.
pub(super) const REACTION: Ticks = 24;
/// A plan must still work this much earlier or later.
pub(super) const SLACK: Ticks = 2;
/// On time first, and then the likeliest to fail.
const SHIFTS: [i32; 5] = [0, -2, 2, -1, 1];
/// The steps of the rules that one search may take before it gives up.
const BUDGET: u32 = 250_000;
/// How long after the last blow she is followed, if she has not come to rest: she may be on an updraught.
const SETTLING: Ticks = 240;
/// The steps from one snapshot to the next.
const STRIDE: Ticks = 12;
/// A gesture has dealt with a blow if the next comes at least this much later.
const HEADWAY: Ticks = 6;
/// How many like gestures are followed up against one blow. More would only fail alike.
const MOST_ALIKE: usize = 2;
const MOST_HABITS: usize = 4;

/// A blow that reached the hero.
#[derive(Clone, Debug)]
pub(in crate::bots) struct Struck {
    pub tick: Ticks,
    pub skill: Id<Skill>,
    pub threat: Threat,
    pub answer: Answer,
    pub away: Facing,
    /// It came from a harmful body or from the ground, which stay where they are.
    pub is_touch: bool,
    /// It came from hurting ground or a pit.
    pub is_ground: bool,
    /// The arena has pieces, so there may be other ground to get to.
    has_terrain: bool,
}

impl Struck {
    /// In the fight's last step. One that Shield cancelled or that only carried a status counts too.
    pub fn in_last_step(fight: &Fight) -> Option<Self> {
        Self::of_player(0, fight)
    }

    pub fn of_player(player: usize, fight: &Fight) -> Option<Self> {
        fight.events_of(player).find_map(|event| {
            let Happening::Reached(Side::Party, skill, threat) = &event.what else { return None };
            let (pieces, mut foes) =
                (&fight.terrain().arena.pieces, fight.rules().content.foes.iter());
            let is_ground = pieces.iter().any(|piece| piece.harm() == Some(&skill.id));
            Some(Self {
                tick: fight.ticks(),
                skill: skill.id.clone(),
                threat: *threat,
                answer: skill.action.answer,
                away: event.facing,
                is_touch: is_ground || foes.any(|foe| foe.harmful_body.as_ref() == Some(&skill.id)),
                is_ground,
                has_terrain: !pieces.is_empty(),
            })
        })
    }

    /// Every gesture that is worth trying against it, each with its lead.
    pub fn gestures(&self) -> Vec<(Gesture, Ticks)> {
        let mut all = Gesture::against(self.threat, self.answer, self.away);
        if self.has_terrain {
            let at = if self.is_ground { 0 } else { all.len() };
            all.splice(at..at, Gesture::over_terrain(self.away));
            // Last, since off a thin platform it is only a short jump.
            all.extend([(Gesture::Drop, 24), (Gesture::Drop, 44)]);
        }
        all
    }
}

/// By attack: the gestures that last worked against it, each with its lead.
#[derive(Default)]
pub(super) struct Habits(BTreeMap<Id<Skill>, Vec<(Gesture, Ticks)>>);

impl Habits {
    fn learn(&mut self, skill: &Id<Skill>, habit: (Gesture, Ticks)) {
        let habits = self.0.entry(skill.clone()).or_default();
        habits.retain(|old| *old != habit);
        habits.insert(0, habit);
        habits.truncate(MOST_HABITS);
    }

    fn against(&self, blow: &Struck) -> Vec<(Gesture, Ticks)> {
        let mut all = blow.gestures();
        let habits = self.0.get(&blow.skill).map_or(&[][..], Vec::as_slice);
        let recency = |option: &(Gesture, Ticks)| habits.iter().position(|habit| habit == option);
        all.sort_by_key(|option| {
            (option.0 != Gesture::Guard, recency(option).unwrap_or(MOST_HABITS))
        });
        all
    }
}

/// One playing of a plan.
struct Take {
    plan: InputPlan,
    /// From before its last gesture, in order.
    snapshots: Vec<Snapshot>,
    struck: Option<Struck>,
}

/// One gesture added to a plan, as far as it has been played.
struct Attempt {
    gesture: Gesture,
    start: Ticks,
    /// One for each of the first [`SHIFTS`].
    takes: Vec<Rc<Take>>,
    /// The search has gone on from it, and found nothing.
    is_dead_end: bool,
}

/// The plan that got furthest, and the blow that ended it.
#[derive(Clone, Debug)]
pub(super) struct Miss {
    pub plan: InputPlan,
    pub struck: Struck,
}

/// Says whether a clean plan will do. It is lent the habits, for searches of its own.
pub(super) type Judge<'a> = &'a mut dyn FnMut(&InputPlan, &mut Habits) -> bool;

/// What the hero cannot answer yet.
#[derive(Clone, Copy)]
pub(super) struct Reaction<'a> {
    /// No gesture begins sooner, even when it is played early.
    pub until: Ticks,
    /// An earlier attack, whose blows she may guard at any time, since hit-stop shifts them.
    pub has_seen: Option<&'a Id<Skill>>,
}

struct Search<'a, 'j> {
    reaction: Reaction<'a>,
    habits: &'a mut Habits,
    judge: Judge<'j>,
    budget: u32,
    furthest: Option<Miss>,
}

/// Extends `plan` until `fight` goes quiet with no hit and the `judge` is content. A failure has no
/// miss if only the judge stood in the way.
pub(super) fn search(
    fight: Fight,
    plan: &InputPlan,
    reaction: Reaction<'_>,
    habits: &mut Habits,
    judge: Judge<'_>,
) -> Result<(), Option<Miss>> {
    let (from, mut search) =
        (fight.ticks() + SLACK, Search { reaction, habits, judge, budget: BUDGET, furthest: None });
    let take = Rc::new(search.play(fight, plan.clone()));
    match search.go_on(&vec![take; SHIFTS.len()], from) {
        true => Ok(()),
        false => Err(search.furthest),
    }
}

impl Search<'_, '_> {
    fn play(&mut self, mut fight: Fight, plan: InputPlan) -> Take {
        let (first, mut snapshots, mut struck) = (fight.ticks(), Vec::new(), None);
        let mut patience = SETTLING;
        while struck.is_none() && !fight.is_over() {
            if fight.is_quiet() {
                if patience == 0 || fight.has_settled() {
                    break;
                }
                patience -= 1;
            }
            if (fight.ticks() - first).is_multiple_of(STRIDE) {
                snapshots.push(Snapshot::of(&fight));
            }
            fight.step(plan.input(fight.ticks()));
            struck = Struck::in_last_step(&fight);
        }
        if snapshots.is_empty() {
            snapshots.push(Snapshot::of(&fight));
        }
        self.budget = self.budget.saturating_sub(1 + fight.ticks() - first);
        Take { plan, snapshots, struck }
    }

    /// `takes` are one plan at each of the shifts. No further gesture may begin before `from`.
    fn go_on(&mut self, takes: &[Rc<Take>], from: Ticks) -> bool {
        let hits = takes.iter().filter_map(|take| Some((take, take.struck.as_ref()?)));
        let Some((worst, blow)) = hits.min_by_key(|(_, blow)| blow.tick) else {
            return (self.judge)(&takes[0].plan, self.habits);
        };
        if self.furthest.as_ref().is_none_or(|miss| miss.struck.tick < blow.tick) {
            self.furthest = Some(Miss { plan: worst.plan.clone(), struck: blow.clone() });
        }
        // First only what gets further. Then also what only runs into another attack's blow instead.
        let mut attempts = Vec::<Attempt>::new();
        [None, Some(&blow.skill)].into_iter().any(|only| {
            let (mut tried, mut followed) = (Vec::new(), Vec::<Gesture>::new());
            self.habits.against(blow).into_iter().any(|(gesture, lead)| {
                let is_seen =
                    gesture == Gesture::Guard && self.reaction.has_seen == Some(&blow.skill);
                let earliest = if is_seen { 0 } else { self.reaction.until + SLACK };
                let start = blow.tick.saturating_sub(lead).max(from).max(earliest);
                let is_stale = tried.contains(&(gesture, start))
                    || followed.iter().filter(|other| other.is_like(gesture)).count() >= MOST_ALIKE;
                if self.budget == 0 || start + SLACK >= blow.tick || is_stale {
                    return false;
                }
                tried.push((gesture, start));
                let is_headway = |next: &Struck| {
                    // Jumping in place only delays contact with a harmful body, so it is not progress.
                    let is_put_off = only.is_none() && blow.is_touch && next.skill == blow.skill;
                    (next.tick >= blow.tick + HEADWAY && !is_put_off)
                        || only.is_some_and(|skill| {
                            *skill != next.skill && next.tick >= start + 2 * HEADWAY
                        })
                };
                let known =
                    attempts.iter().position(|own| (own.gesture, own.start) == (gesture, start));
                let attempt = match known {
                    Some(known) => &mut attempts[known],
                    None => attempts.push_mut(Attempt {
                        gesture,
                        start,
                        takes: Vec::new(),
                        is_dead_end: false,
                    }),
                };
                if !self.attempt(takes, attempt, is_headway) {
                    return false;
                }
                followed.push(gesture);
                attempt.is_dead_end =
                    attempt.is_dead_end || !self.go_on(&attempt.takes, start + HEADWAY);
                if !attempt.is_dead_end {
                    self.habits.learn(&blow.skill, (gesture, lead));
                }
                !attempt.is_dead_end
            })
        })
    }

    /// Adds the gesture to each take, and stops at one that then takes a hit that is no headway.
    /// Returns whether none does.
    fn attempt(
        &mut self,
        takes: &[Rc<Take>],
        attempt: &mut Attempt,
        is_headway: impl Fn(&Struck) -> bool,
    ) -> bool {
        takes.iter().zip(SHIFTS).enumerate().all(|(nth, (take, shift))| {
            if attempt.takes.len() == nth {
                let start = attempt.start.saturating_add_signed(shift);
                let plan = take.plan.then(start, attempt.gesture);
                let before = take.snapshots.iter().rfind(|snapshot| snapshot.ticks() <= start);
                let Some(before) = before.filter(|_| plan.is_playable()) else { return false };
                attempt.takes.push(Rc::new(self.play(before.clone().restore(), plan)));
            }
            attempt.takes[nth].struck.as_ref().is_none_or(&is_headway)
        })
    }
}
