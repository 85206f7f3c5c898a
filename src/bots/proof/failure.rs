//! A case that the proof could not settle: in words, as JSON, and as a replay of the best try.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::case::{Case, Trap};
use super::reach;
use super::safe_spot::Camping;
use super::search::Miss;
use crate::action::{Fight, Routine, Setup, Staging};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::bots::gesture::InputPlan;
use crate::content::{Content, Difficulty, Encounter, Foe, Hero, Id, LONGEST, Skill};
use crate::replay::{Recording, Replay};

/// How long the replay of a safe spot or a harmless attack lasts.
const SHOWN: Ticks = 20 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FlawKind {
    Attack,
    BackToBack,
    /// After taking a hit that carries a status.
    Status,
    WeakPoint,
    StaggeredWeakPoint,
    /// A phase's fixed first moves, taken together.
    Opening,
    SafeSpot,
    HarmlessAttack,
}

#[derive(Clone, Debug, Serialize)]
pub struct ProofFailure {
    pub kind: FlawKind,
    pub boss: Id<Encounter>,
    /// The boss's, counted from 1.
    pub phase: usize,
    pub difficulty: Difficulty,
    pub hero: Id<Hero>,
    /// Who began it, and from which x.
    pub foe: Id<Foe>,
    pub foe_x: i32,
    /// The blow that ended the best try, which may be the ground's or a follow-up's.
    pub hit_by: Option<Id<Skill>>,
    /// The last attack of the case, and any that came before it.
    pub attack: Option<Id<Skill>>,
    pub after: Option<Id<Skill>>,
    /// Where the hero started: her x, and the height of her feet.
    pub place: (i32, i32),
    #[serde(skip)]
    setup: Setup,
    #[serde(skip)]
    plan: InputPlan,
    /// What she does at a safe spot, in place of the plan.
    #[serde(skip)]
    camping: Option<Camping>,
}

impl ProofFailure {
    fn new(kind: FlawKind, mut setup: Setup, mark: usize, lasts: Ticks) -> Self {
        let staging: &mut Staging = setup.staging.as_mut().expect("a case is staged");
        staging.lasts = Some(lasts.min(LONGEST));
        Self {
            kind,
            boss: setup.fight.clone(),
            phase: staging.marks[0].phase + 1,
            difficulty: setup.difficulty,
            hero: setup.party[0].hero.clone(),
            foe: staging.marks[mark].foe.clone(),
            foe_x: staging.marks[mark].x.0,
            hit_by: None,
            attack: None,
            after: None,
            place: (staging.hero.0.0, staging.hero.1.0),
            plan: InputPlan::default(),
            camping: None,
            setup,
        }
    }

    pub(super) fn out_of_reach(setup: Setup, mark: usize) -> Self {
        let is_floored =
            setup.staging.as_ref().is_some_and(|staging| staging.routine == Routine::Floored);
        let kind = if is_floored { FlawKind::StaggeredWeakPoint } else { FlawKind::WeakPoint };
        Self::new(kind, setup, mark, reach::SETTLING + reach::TRY)
    }

    pub(super) fn trapped(
        case: &Case<'_>,
        mark: usize,
        first: &Id<Skill>,
        Trap { second, miss }: Trap,
    ) -> Self {
        let mut setup = case.setup.clone();
        if let Some(Staging { routine: Routine::Script { acts, .. }, .. }) = &mut setup.staging {
            acts.extend(second.clone());
        }
        let kind = match (case.takes_a_hit, &second) {
            (true, _) => FlawKind::Status,
            (false, Some(_)) => FlawKind::BackToBack,
            (false, None) => FlawKind::Attack,
        };
        Self {
            after: (kind != FlawKind::Attack).then(|| first.clone()),
            attack: Some(second.map_or(first.clone(), |act| act.skill)),
            plan: miss.plan,
            hit_by: Some(miss.struck.skill),
            ..Self::new(kind, setup, mark, miss.struck.tick + TICKS_PER_SECOND)
        }
    }

    pub(super) fn in_opening(setup: Setup, Miss { plan, struck }: Miss) -> Self {
        let flaw = Self::new(FlawKind::Opening, setup, 0, struck.tick + TICKS_PER_SECOND);
        Self { attack: Some(struck.skill), plan, ..flaw }
    }

    pub(super) fn harmless(setup: Setup, mark: usize, skill: &Id<Skill>) -> Self {
        Self {
            attack: Some(skill.clone()),
            ..Self::new(FlawKind::HarmlessAttack, setup, mark, SHOWN)
        }
    }

    pub(super) fn safe_spot(setup: Setup, camping: Camping) -> Self {
        Self { camping: Some(camping), ..Self::new(FlawKind::SafeSpot, setup, 0, SHOWN) }
    }

    /// Whether it is about where the hero stood.
    #[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
    pub fn is_of_a_place(&self) -> bool {
        use FlawKind::{HarmlessAttack, StaggeredWeakPoint, WeakPoint};
        !matches!(self.kind, WeakPoint | StaggeredWeakPoint | HarmlessAttack)
    }

    pub fn replay(&self, content: &Arc<Content>) -> Option<Replay> {
        self.best_try(content)?.replay()
    }

    /// The try that got furthest.
    pub fn best_try(&self, content: &Arc<Content>) -> Option<Recording> {
        let mut recording = Recording::new(Fight::new(content, self.setup.clone()).ok()?);
        while !recording.fight().is_over() {
            let fight = recording.fight();
            let camped = self.camping.map(|camping| camping.input(fight));
            recording.step(camped.unwrap_or(self.plan.input(fight.ticks())));
        }
        Some(recording)
    }
}

impl fmt::Display for ProofFailure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { boss, phase, difficulty, hero, foe, foe_x, place: (x, height), .. } = self;
        let [attack, after] =
            [&self.attack, &self.after].map(|id| id.as_deref().unwrap_or_default());
        write!(out, "{boss}, phase {phase}: {hero} ")?;
        match self.kind {
            FlawKind::WeakPoint => return write!(out, "cannot reach the weak point of `{foe}`"),
            FlawKind::StaggeredWeakPoint => {
                return write!(out, "cannot reach the weak point of `{foe}` while it is staggered");
            }
            FlawKind::HarmlessAttack => return write!(out, "cannot be hit by `{attack}` anywhere"),
            FlawKind::SafeSpot => write!(out, "can win without ever being threatened"),
            FlawKind::Opening => write!(out, "has no way through the opening, past `{attack}`,"),
            FlawKind::Attack => write!(out, "has no way out of `{attack}`"),
            FlawKind::BackToBack => {
                write!(out, "has no way out of `{attack}` right after `{after}`")
            }
            FlawKind::Status => write!(out, "has no way out of `{attack}` once `{after}` has hit"),
        }?;
        write!(out, " on {difficulty}, from x {x} and height {height}, with `{foe}` at x {foe_x}")?;
        match self.hit_by.as_deref().filter(|&skill| skill != attack) {
            Some(skill) => write!(out, "; the best try is hit by `{skill}`"),
            None => Ok(()),
        }
    }
}
