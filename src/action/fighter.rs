//! What heroes and foes have in common: a combatant, a barrier, and one thing that they are doing.

use std::sync::Arc;

use hecs::{Query, World};

use super::body::Body;
use super::context::{Context, Serial};
use super::foe::Foe;
use super::hero::Hero;
use crate::base::{Length, Point, Rect, Ticks, count_down};
use crate::combat::Combatant;
use crate::content::{Cue, Skill, Verb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Party,
    Foes,
}

/// Why a skill is being performed, which decides what it earns and what can follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// This strike of the ground string, counted from 0.
    String(usize),
    CrouchStrike,
    AirStrike,
    Skill,
    Special,
    FoeAttack,
}

impl Role {
    pub fn is_normal_strike(self) -> bool {
        matches!(self, Self::String(_) | Self::CrouchStrike | Self::AirStrike)
    }
}

#[derive(Clone, Debug)]
pub enum Activity {
    /// Standing, running or in the air.
    Free,
    Crouching,
    Dashing,
    Guarding,
    Hurt,
    Turning,
    Recoiling,
    Staggered,
    Down,
    Performing(Performance),
}

#[derive(Clone, Debug)]
pub struct Performance {
    pub skill: Arc<Skill>,
    pub role: Role,
    /// Begun within the second after a Flash Guard.
    pub empowered: bool,
    /// A guard has stopped its drive.
    pub(super) halted: bool,
    /// Where its leap set off from, and the x that it comes down on.
    pub(super) leap: Option<(Point, Length)>,
}

impl Performance {
    /// The verbs that hold on tick `now`, each with the ticks since its cue.
    pub(super) fn verbs_at(&self, now: Ticks) -> impl Iterator<Item = (Ticks, &Verb)> {
        self.skill.action.cues.iter().filter_map(move |Cue(at, verb)| {
            now.checked_sub(*at).filter(|&age| age < verb.ticks()).map(|age| (age, verb))
        })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Fighter {
    pub serial: Serial,
    pub side: Side,
    pub combatant: Combatant,
    /// About the feet.
    pub hurt_box: Rect,
    pub barrier: Ticks,
    pub activity: Activity,
    /// Ticks since the activity began.
    pub elapsed: Ticks,
    /// With none, the activity lasts until something ends it.
    pub lasts: Option<Ticks>,
    /// Counts activities, so that a hitbox can tell when the swing that made it is over.
    pub act: u32,
}

#[derive(Query)]
pub(super) struct FighterRow<'a> {
    pub body: &'a mut Body,
    pub fighter: &'a mut Fighter,
}

impl Fighter {
    pub fn new(serial: Serial, side: Side, combatant: Combatant, hurt_box: Rect) -> Self {
        let activity = Activity::Free;
        Self {
            serial,
            side,
            combatant,
            hurt_box,
            barrier: 0,
            activity,
            elapsed: 0,
            lasts: None,
            act: 0,
        }
    }

    pub fn in_order(world: &mut World) -> Vec<FighterRow<'_>> {
        let mut rows: Vec<_> = world.query_mut::<FighterRow>().into_iter().collect();
        rows.sort_by_key(|row| row.fighter.serial);
        rows
    }

    pub fn begin(&mut self, activity: Activity, lasts: Option<Ticks>) {
        (self.activity, self.elapsed, self.lasts) = (activity, 0, lasts);
        self.act += 1;
    }

    pub fn go_free(&mut self) {
        self.begin(Activity::Free, None);
    }

    pub fn perform(&mut self, skill: &Arc<Skill>, role: Role, empowered: bool) {
        let performance =
            Performance { skill: Arc::clone(skill), role, empowered, halted: false, leap: None };
        self.begin(Activity::Performing(performance), Some(skill.action.length()));
    }

    /// Starts a new tick, and returns the activity that has just run out, if one has.
    pub fn advance(&mut self) -> Option<Activity> {
        self.elapsed += 1;
        self.lasts.is_some_and(|lasts| self.elapsed >= lasts).then(|| {
            let finished = self.activity.clone();
            self.go_free();
            finished
        })
    }

    pub fn touch_down(&mut self) {
        if self.performance().is_some_and(|it| it.skill.action.ends_on_landing) {
            self.go_free();
        }
    }

    pub fn performance(&self) -> Option<&Performance> {
        match &self.activity {
            Activity::Performing(performance) => Some(performance),
            _ => None,
        }
    }

    /// How many ticks into a move's recovery the fighter is.
    pub fn recovering_for(&self) -> Option<Ticks> {
        self.elapsed.checked_sub(self.performance()?.skill.action.recovery_start())
    }

    pub fn is_under(&self, is_verb: impl Fn(&Verb) -> bool) -> bool {
        self.performance()
            .is_some_and(|it| it.verbs_at(self.elapsed).any(|(_, verb)| is_verb(verb)))
    }

    /// Whether blows and bodies can touch the fighter at all.
    pub fn is_present(&self) -> bool {
        self.combatant.is_alive() && !self.is_under(|verb| matches!(verb, Verb::Protect { .. }))
    }

    pub fn raise_barrier(&mut self, ticks: Ticks) {
        self.barrier = self.barrier.max(ticks);
    }
}

/// Ends the tick: every timer loses one.
pub(super) fn age(world: &mut World, context: &mut Context) {
    context.progress.buttons.age();
    for (body, fighter, hero, foe) in
        world.query_mut::<(&Body, &mut Fighter, Option<&mut Hero>, Option<&mut Foe>)>()
    {
        count_down(&mut fighter.barrier);
        if let Some(hero) = hero {
            hero.age(body, &context.rules.tuning);
        }
        if let Some(foe) = foe {
            foe.age();
        }
    }
}

/// Ends the fight for everyone: the fallen stay down, and the rest drop what they were doing.
pub(super) fn stand_down(world: &mut World) {
    for fighter in world.query_mut::<&mut Fighter>() {
        fighter.barrier = 0;
        if fighter.combatant.is_alive() {
            fighter.go_free();
        } else {
            fighter.lasts = None;
        }
    }
}
