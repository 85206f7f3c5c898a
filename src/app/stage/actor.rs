//! A fighter on the stage: which clip fits what it is doing, shown smoothly between ticks.

use std::collections::VecDeque;
use std::rc::Rc;

use macroquad::prelude::{FloatExt, Vec2};

use super::coordinates::{sign, spot, units};
use crate::action::{Activity, FighterView, FoeView};
use crate::app::puppet::{Animator, ClipTiming, Figure, LoadedPuppet, Motion};
use crate::base::{Length, Ticks};
use crate::content::Status;
use crate::content::presentation::puppet::ClipCue;

/// Units a tick below which a fighter counts as standing.
const STILL: f32 = 0.4;
/// After-images are left every few ticks, and last this many.
const GHOST_EVERY: Ticks = 3;
pub(super) const GHOST_TICKS: f32 = 12.0;

/// A clip, and where in it the rules are if they time it.
pub(super) struct ClipChoice {
    clip: String,
    timed: Option<(Ticks, ClipTiming)>,
}

impl ClipChoice {
    pub fn named(clip: &str) -> Self {
        Self { clip: clip.to_owned(), timed: None }
    }

    fn timed(clip: &str, view: &FighterView, timing: ClipTiming) -> Self {
        Self { clip: clip.to_owned(), timed: Some((view.elapsed, timing)) }
    }

    fn performed(view: &FighterView) -> Option<Self> {
        let Activity::Performing(performance) = &view.activity else { return None };
        Some(Self::timed(
            performance.skill.clip(),
            view,
            ClipTiming::of(&performance.skill.action, view.lasts?),
        ))
    }

    /// `flourish` is a reaction that she shows for as long as she has nothing else to do.
    pub fn of_hero(hero: &FighterView, flourish: Option<&str>) -> Self {
        let forward = units(hero.facing.forward(hero.velocity.x));
        let clip = match hero.activity {
            Activity::Down => "down",
            Activity::Stunned => "stunned",
            Activity::Hurt if hero.grounded => "hurt",
            Activity::Hurt => "knockback",
            Activity::Dashing => "dash",
            Activity::Crouching => "crouch",
            Activity::Guarding if hero.grounded => {
                flourish.filter(|clip| matches!(*clip, "block" | "flash-guard")).unwrap_or("guard")
            }
            Activity::Guarding => "air-guard",
            _ if hero.velocity.y > Length::ZERO => "jump",
            _ if !hero.grounded => "fall",
            _ if forward > STILL => "run",
            _ if forward < -STILL => flourish.unwrap_or("skid"),
            _ => flourish.unwrap_or("idle"),
        };
        Self::performed(hero).unwrap_or_else(|| Self::named(clip))
    }

    pub fn of_foe(foe: &FoeView, has_won: bool) -> Self {
        let view = &foe.fighter;
        Self::performed(view).unwrap_or_else(|| match view.activity {
            Activity::Down => Self::named("death"),
            Activity::Stunned => Self::named("stunned"),
            Activity::Turning => Self::named("turn"),
            Activity::Recoiling => Self::timed("recoil", view, ClipTiming::lasting(foe.kit.recoil)),
            Activity::Staggered => {
                Self::timed("stagger", view, ClipTiming::lasting(foe.kit.stagger.ticks))
            }
            _ if has_won => Self::named("gloat"),
            _ if units(view.velocity.x).abs() > STILL => Self::named("walk"),
            _ => Self::named("idle"),
        })
    }
}

pub(super) struct Actor {
    pub puppet: Rc<LoadedPuppet>,
    animator: Animator,
    part: ClipChoice,
    /// On the tick before last, and on the last.
    feet: [Vec2; 2],
    tick: [f32; 2],
    facing: f32,
    /// With the ticks that it has left.
    flourish: Option<(&'static str, f32)>,
    /// Stopped, or stone: it holds the pose that it had.
    is_still: bool,
    /// The ticks since it was hit, and since a blow glanced off it.
    pub struck: f32,
    pub glanced: f32,
    /// With their ages.
    pub ghosts: VecDeque<(Figure, f32)>,
}

impl Actor {
    pub fn new(puppet: &Rc<LoadedPuppet>, view: &FighterView) -> Self {
        Self {
            puppet: Rc::clone(puppet),
            animator: puppet.animator(),
            part: ClipChoice::named("idle"),
            feet: [spot(view.feet); 2],
            tick: [0.0; 2],
            facing: sign(view.facing),
            flourish: None,
            is_still: false,
            struck: super::LONG_AGO,
            glanced: super::LONG_AGO,
            ghosts: VecDeque::new(),
        }
    }

    pub fn react(&mut self, clip: &'static str) {
        self.flourish = Some((clip, self.puppet.clip_length(clip)));
    }

    pub fn dress_for(&mut self, foe: &FoeView) {
        let entrance = foe.kit.phases[foe.phase].entrance.as_ref();
        let is_entering = matches!(&foe.fighter.activity, Activity::Performing(it) if Some(&it.skill.id) == entrance);
        self.animator.is_in_last_phase = foe.is_in_last_phase() && !is_entering;
    }

    pub fn flourish(&self) -> Option<&'static str> {
        self.flourish.map(|(clip, _)| clip)
    }

    pub fn tick(&mut self, view: &FighterView, part: ClipChoice, is_frozen: bool) {
        (self.struck, self.glanced) = (self.struck + 1.0, self.glanced + 1.0);
        self.feet = [self.feet[1], spot(view.feet)];
        self.is_still = view.combatant.has(Status::Stop) || view.combatant.has(Status::Petrify);
        if self.is_still {
            self.ghosts.clear();
            return self.tick = [self.tick[1]; 2];
        }
        let step = f32::from(!is_frozen);
        let is_new = part.clip != self.part.clip;
        let now = match &part.timed {
            Some((elapsed, _)) => *elapsed as f32,
            None if is_new => 0.0,
            None => self.tick[1] + step,
        };
        self.tick = [if is_new { now } else { self.tick[1].min(now) }, now];
        self.facing = sign(view.facing);
        self.flourish.take_if(|(clip, left)| {
            *left -= step;
            *left <= 0.0 || *clip != part.clip
        });
        self.part = part;

        self.ghosts.retain_mut(|(_, age)| {
            *age += 1.0;
            *age < GHOST_TICKS
        });
        if matches!(view.activity, Activity::Dashing)
            && view.elapsed % GHOST_EVERY == 1
            && !is_frozen
        {
            self.ghosts.push_back((self.figure().clone(), 0.0));
        }
    }

    /// Poses it for a frame that is `ticks` after the last, and returns the cues passed.
    pub fn animate(&mut self, ticks: f32, blend: f32) -> Vec<ClipCue> {
        let motion = Motion {
            clip: &self.part.clip,
            tick: self.tick[0].lerp(self.tick[1], blend),
            timing: self.part.timed.as_ref().map(|(_, timing)| timing),
            feet: self.feet[0].lerp(self.feet[1], blend),
            facing: self.facing,
            slope: Some(0.0),
        };
        self.animator.advance(motion, if self.is_still { 0.0 } else { ticks })
    }

    /// The ticks since a death's last key; below zero before that, and while it lives.
    pub fn dead_for(&self) -> f32 {
        if self.part.clip == "death" {
            self.tick[1] - self.puppet.clip_length("death")
        } else {
            -1.0
        }
    }

    pub fn figure(&self) -> &Figure {
        self.animator.figure()
    }

    /// Where the part is that will deal the next blow.
    pub fn tell(&self) -> Vec2 {
        let dealt =
            |(now, timing): &(Ticks, ClipTiming)| timing.blows.partition_point(|at| at <= now);
        let part = self.puppet.tell(&self.part.clip, self.part.timed.as_ref().map_or(0, dealt));
        self.figure().locate(part).unwrap_or(self.feet[1])
    }
}
